// Where set-up has given no zones, counters must start well apart, and it is the later one that is at fault.

import { distanceBetween, INCH, type Spot } from '../geometry/spot.ts';
import { opposite, type Side } from '../side.ts';
import { placedOn, type Tabletop } from '../skirmish/tabletop.ts';

const LEAST_GAP = 12 * INCH;

export function isNearEnemy(table: Tabletop, side: Side, spot: Spot): boolean {
  return placedOn(table, opposite(side)).some((enemy) => distanceBetween(enemy.spot, spot) <= LEAST_GAP);
}
