import { distanceToDoor } from '../rules/deck/places.ts';
import { type Floor, withDoorsOpen } from '../rules/geometry/floor.ts';
import { distanceBetween, INCH, type Spot } from '../rules/geometry/spot.ts';
import { DOOR_REACH } from '../rules/skirmish/orders/door.ts';
import { remembered } from '../rules/units/remembered.ts';
import { shotsAt } from './profiles.ts';
import { distancesTo, walkFrom } from './squares.ts';
import type { Counter, Placed, Table } from './table.ts';
import { chanceOfReaching, rangeInSight, wholeWorthOf, worthOfCharge, worthOfHarm } from './unit-worth.ts';

// What one unit can do to another from a given spot, and the enemy's best reply to a unit that ends its move at one.

/** Beyond this no enemy is looked at, to save the work. */
const LONGEST_THREAT = 36 * INCH;
/** The share of an enemy's threat to one unit that still counts when it has a better target. */
const SECOND_CHOICE = 0.4;
/** The share of other enemies' threats that a charge puts a unit beyond. */
const SHELTER_OF_COMBAT = 0.4;

/** The best of shooting, charging, or both, at a range in tenths. */
export function worthOfAttack(table: Table, unit: Counter, target: Counter, range: number, moved: boolean): number {
  const shots = shotsAt(unit.profile, target.profile, range, moved);
  const harm = target.isLocked ? 0 : shots.harm * unit.share * (unit.isShaken ? 0.3 : 1);
  const shooting = harm > 0 ? worthOfHarm(table, target, harm) : 0;
  const chance = chanceOfReaching(table, unit, range);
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

/** The attack that a unit means to make from a spot. */
export interface Aim {
  readonly target: Placed;
  readonly range: number;
}

/** The share of an enemy's threat that is left after that attack: the dead do not reply, and the locked cannot be shot. */
function threatLeftAfter(table: Table, unit: Counter, aim: Aim | null, enemy: Placed): number {
  if (!aim || !table.habits.looksAhead) return 1;
  const { target, range } = aim;
  const charges = worthOfCharge(table, unit, target) > 0 ? chanceOfReaching(table, unit, range) : 0;
  if (enemy !== target) return 1 - SHELTER_OF_COMBAT * charges;
  const harm = unit.share * shotsAt(unit.profile, target.profile, range, true).harm;
  return (1 - charges) * Math.max(0, 1 - harm / target.wounds);
}

/** What the enemy's next turn can be expected to cost, over and above what it could do to the rest of the army. */
export function dangerTo(table: Table, floor: Floor, unit: Counter, spot: Spot, aim: Aim | null): number {
  let danger = 0;
  for (const enemy of table.enemies) {
    const whole = threatOf(table, floor, enemy, unit, spot);
    if (whole === 0) continue;
    const threat = whole * threatLeftAfter(table, unit, aim, enemy);
    let other = 0;
    for (const each of threatsOn(table)(enemy)) if (each.friend !== unit) other = Math.max(other, each.threat);
    danger += threat - (1 - SECOND_CHOICE) * Math.min(threat, other);
  }
  return (
    Math.min(danger, wholeWorthOf(table, unit)) * Math.min(1, table.turnsLeft[table.enemies[0]?.side ?? unit.side])
  );
}
