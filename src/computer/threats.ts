import { distanceToDoor } from '../rules/deck/places.ts';
import { type Floor, withDoorsOpen } from '../rules/geometry/floor.ts';
import { distanceBetween, INCH, type Spot } from '../rules/geometry/spot.ts';
import { isQuaking } from '../rules/skirmish/board.ts';
import { DOOR_REACH } from '../rules/skirmish/orders/door.ts';
import { chargeDistance } from '../rules/units/movement.ts';
import { remembered } from '../rules/units/remembered.ts';
import { chanceOfCharge, shotsAt } from './profiles.ts';
import { distancesTo, walkFrom } from './squares.ts';
import { rangeInSight, wholeWorthOf, worthOfCharge, worthOfHarm } from './stakes.ts';
import type { Counter, Placed, Table } from './table.ts';

// What one unit can do to another from a given spot, and the enemy's best reply to a unit that ends its move at one.

/** Beyond this no enemy is looked at, to save the work. */
const LONGEST_THREAT = 36 * INCH;
/** The share of an enemy's threat to one unit that still counts when it has a better target. */
const SECOND_CHOICE = 0.4;

/** The best of shooting, charging, or both, at a range in tenths. */
export function worthOfAttack(table: Table, unit: Counter, target: Counter, range: number, moved: boolean): number {
  const shots = shotsAt(unit.profile, target.profile, range, moved);
  const harm = target.isLocked ? 0 : shots.harm * unit.share * (unit.isShaken ? 0.3 : 1);
  const shooting = harm > 0 ? worthOfHarm(table, target, harm) : 0;
  const chance = unit.isShaken
    ? 0
    : chanceOfCharge(unit.profile, chargeDistance(range / INCH), isQuaking(table.mission));
  const charging = chance > 0 ? chance * Math.max(0, worthOfCharge(table, unit, target)) : 0;
  const both = Math.min(shooting + charging, wholeWorthOf(table, target));
  return shots.allowsCharge ? Math.max(both, charging) : Math.max(shooting, charging);
}

/** Spots spread over all that it can walk to without a Run, and the floor once it has opened the doors that it can. */
const vantagesOn = remembered((table: Table) =>
  remembered((enemy: Placed) => {
    const { grid, floor, deck } = table;
    const distances = distancesTo(grid, grid.squareAt(enemy.spot));
    const within = enemy.isShaken ? [] : grid.squares.filter((square) => walkFrom(distances, square) <= enemy.move + 5);
    const spots = within
      .filter((square) => square.door || walkFrom(distances, square) > enemy.move - 2 * INCH)
      .map(({ spot }) => spot);
    const opened = floor.shut.filter(
      (door) =>
        distanceToDoor(deck.plan, door, enemy.spot) <= enemy.move + DOOR_REACH &&
        within.some(({ spot }) => distanceToDoor(deck.plan, door, spot) <= DOOR_REACH),
    );
    return { spots, opened, floors: new Map<Floor, Floor>() };
  }),
);

function threatOf(table: Table, floor: Floor, enemy: Placed, unit: Counter, spot: Spot): number {
  if (enemy.isLocked || distanceBetween(enemy.spot, spot) > LONGEST_THREAT) return 0;
  const range = rangeInSight(table, floor, enemy, enemy.spot, spot);
  const standing = range === null ? 0 : worthOfAttack(table, enemy, unit, range, false);
  if (!table.habits.looksAhead) return standing;
  const { spots, opened, floors } = vantagesOn(table)(enemy);
  const later = floors.get(floor) ?? withDoorsOpen(floor, opened);
  floors.set(floor, later);
  let nearest = Infinity;
  for (const from of spots) {
    if (distanceBetween(from, spot) < nearest) nearest = rangeInSight(table, later, enemy, from, spot) ?? nearest;
  }
  return nearest === Infinity ? standing : Math.max(standing, worthOfAttack(table, enemy, unit, nearest, true));
}

const threatsOn = remembered((table: Table) =>
  remembered((enemy: Placed) =>
    table.friends.map((friend) => ({ friend, threat: threatOf(table, table.floor, enemy, friend, friend.spot) })),
  ),
);

/** What the enemy's next turn can be expected to cost, over and above what it could do to the rest of the army. */
export function dangerTo(table: Table, floor: Floor, unit: Counter, spot: Spot): number {
  let danger = 0;
  for (const enemy of table.enemies) {
    const threat = threatOf(table, floor, enemy, unit, spot);
    if (threat === 0) continue;
    let other = 0;
    for (const each of threatsOn(table)(enemy)) if (each.friend !== unit) other = Math.max(other, each.threat);
    danger += threat - (1 - SECOND_CHOICE) * Math.min(threat, other);
  }
  return (
    Math.min(danger, wholeWorthOf(table, unit)) * Math.min(1, table.turnsLeft[table.enemies[0]?.side ?? unit.side])
  );
}
