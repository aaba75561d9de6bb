import { seeded } from '../rules/dice.ts';
import type { Floor } from '../rules/geometry/floor.ts';
import { distanceBetween, INCH, type Spot } from '../rules/geometry/spot.ts';
import { isInVacuum } from '../rules/skirmish/board.ts';
import { TOUCHING } from '../rules/skirmish/structures.ts';
import { remembered } from '../rules/units/remembered.ts';
import { assignmentsOn, prospectOf, worthOfAssignment } from './assignments.ts';
import { bestOf } from './best.ts';
import { careOn } from './caution.ts';
import { type Goal, goalsOf } from './goals.ts';
import { blowsAtObjective, OBJECTIVE, shotsAt } from './profiles.ts';
import { distancesTo, type Square, walkFrom } from './squares.ts';
import type { Counter, Table } from './table.ts';
import { type Aim, dangerTo, worthOfAttack } from './threats.ts';
import { chanceOfDestroying, rangeInSight } from './unit-worth.ts';

// What it is worth, in Victory Points, for a unit to end its move at a spot.

export interface Stand {
  readonly spot: Spot;
  readonly square: Square;
  /** With the doors as they would be. */
  readonly floor: Floor;
  readonly gait: 'still' | 'moved' | 'ran';
}

type Wrecking = Extract<Goal, { kind: 'wreck' }>;

/** More than any danger, since a unit that has left is in none. */
const SAFELY_AWAY = 100;
const IN_VACUUM = 0.06;
/** Counters nearer together than this cannot be told apart on the map, and share every Blast. */
const ELBOW_ROOM = 1.9 * INCH;
const CROWDED = 0.1;
const ON_A_FRIEND = 3;
/** The range at which a unit's worth against an enemy is judged, and to which it closes. */
const CLOSE_RANGE = 6 * INCH;
const FURTHEST_PREY = 60 * INCH;
/** Even against an enemy that it is no match for, a unit with nothing else to do moves up to help. */
const LEAST_APPETITE = 0.25;
const KEENNESS = 1;
const KEENNESS_ON_GUARD = 0.6;
const KEENNESS_ON_AN_ERRAND = 0.3;
/** An assignment that promises less than this is no reason to keep out of a fight. */
const HOPELESS = 0.05;
/** To wait does not make the way any safer, so a unit that must get somewhere heeds only this share of a danger. */
const HEED_WHEN_ESCAPING = 0.35;
const HEED_WHEN_WRECKING = 0.7;

export const wreckingsOn = remembered((table: Table): Wrecking[] =>
  goalsOf(table, table.seen.side).filter((goal) => goal.kind === 'wreck'),
);

export function worthOfWrecking(table: Table, { points, objective }: Wrecking, hullPoints: number): number {
  const times = hullPoints / objective.hullPoints;
  const later = table.turnsLeft.attacker >= 1 ? 0.7 : 0.3;
  return points * (later * Math.min(1, times) + (1 - later) * chanceOfDestroying(times));
}

/** Its `aim` is null if the best is to attack an objective, or if there is nothing to attack. */
function bestAttackFrom(table: Table, unit: Counter, { spot, floor, gait }: Stand): { worth: number; aim: Aim | null } {
  let best: ReturnType<typeof bestAttackFrom> = { worth: 0, aim: null };
  if (gait === 'ran') return best;
  for (const enemy of table.enemies) {
    const range = rangeInSight(table, floor, unit, spot, enemy.spot);
    if (range === null) continue;
    const worth = worthOfAttack(table, unit, enemy, range, gait === 'moved');
    if (worth > best.worth) best = { worth, aim: { target: enemy, range } };
  }
  for (const goal of wreckingsOn(table)) {
    const range = rangeInSight(table, floor, unit, spot, goal.objective.spot);
    if (range === null) continue;
    const shots = shotsAt(unit.profile, OBJECTIVE, range, gait === 'moved');
    const blows = range <= TOUCHING ? blowsAtObjective(unit.profile) : 0;
    const harm = shots.allowsCharge ? shots.harm + blows : Math.max(shots.harm, blows);
    const worth = worthOfWrecking(table, goal, harm * unit.share);
    if (worth > best.worth) best = { worth, aim: null };
  }
  return best;
}

/** The enemy that it would do best to close with, and what that is worth. */
const preyOn = remembered((table: Table) =>
  remembered((unit: Counter) => {
    const { grid, habits } = table;
    const rated = table.enemies.map((enemy) => {
      const reply = habits.caution * worthOfAttack(table, enemy, unit, CLOSE_RANGE, true);
      const gain = worthOfAttack(table, unit, enemy, CLOSE_RANGE, true);
      const worth = Math.min(1, table.turnsLeft[unit.side]) * (LEAST_APPETITE + Math.max(0, gain - reply / 2));
      return { worth, distances: distancesTo(grid, grid.squareAt(enemy.spot)) };
    });
    const from = unit.spot && grid.squareAt(unit.spot);
    return bestOf(rated, ({ worth, distances }) => worth / (2 * CLOSE_RANGE + (from ? walkFrom(distances, from) : 0)));
  }),
);

const keennessOn = remembered((table: Table) =>
  remembered((unit: Counter): number => {
    const assignment = assignmentsOn(table).get(unit);
    if (!assignment || prospectOf(table, unit, assignment) < HOPELESS) return KEENNESS / careOn(table);
    if (!assignment.goal) return KEENNESS_ON_GUARD;
    return assignment.goal.kind === 'escape' ? 0 : KEENNESS_ON_AN_ERRAND;
  }),
);

function worthOfClosing(table: Table, unit: Counter, square: Square): number {
  const prey = preyOn(table)(unit);
  if (!prey) return 0;
  return (
    prey.worth *
    (1 - Math.min(2 * FURTHEST_PREY, Math.max(CLOSE_RANGE, walkFrom(prey.distances, square))) / FURTHEST_PREY)
  );
}

/** The same for one square all through a turn, so that a unit does not change its mind between two legs of a move. */
function whimFor({ seed, mission, habits }: Table, unit: Counter, { index }: Square): number {
  return (habits.carelessness * seeded(seed + 7919 * index + 104_729 * (unit.blip + 400 * mission.turn))(100)) / 100;
}

function costOfCrowding({ friends }: Table, unit: Counter, spot: Spot): number {
  let gap = Infinity;
  for (const other of friends) if (other !== unit) gap = Math.min(gap, distanceBetween(other.spot, spot));
  // A charge may have left two together, which is no reason for either to give up its place.
  if (gap >= ELBOW_ROOM || spot === unit.spot) return 0;
  return gap < ELBOW_ROOM / 2 ? ON_A_FRIEND : CROWDED;
}

/** All but the danger, which is the dear part to work out and can only lower it. */
export function promiseOf(table: Table, unit: Counter, stand: Stand): number {
  const { spot, square } = stand;
  const assignment = assignmentsOn(table).get(unit);
  // Only its own move takes a unit off the table, so one that was pushed to the edge has yet to leave.
  if (assignment?.goal?.kind === 'escape' && assignment.destination.holds(spot) && spot !== unit.spot)
    return SAFELY_AWAY;

  const isAirless = table.deck.state.vented.length > 0 && isInVacuum(table.mission, spot);
  return (
    (assignment ? worthOfAssignment(assignment, spot, square) : 0) +
    worthOfClosing(table, unit, square) * keennessOn(table)(unit) +
    bestAttackFrom(table, unit, stand).worth +
    (spot === unit.spot ? table.habits.carelessness : whimFor(table, unit, square)) -
    costOfCrowding(table, unit, spot) -
    (isAirless ? IN_VACUUM : 0)
  );
}

export function costOfDanger(table: Table, unit: Counter, stand: Stand): number {
  const { aim } = bestAttackFrom(table, unit, stand);
  const kind = assignmentsOn(table).get(unit)?.goal?.kind;
  const heed = kind === 'escape' ? HEED_WHEN_ESCAPING : kind === 'wreck' ? HEED_WHEN_WRECKING : 1;
  return heed * careOn(table) * table.habits.caution * dangerTo(table, stand.floor, unit, stand.spot, aim);
}

/** The best first, as far as they are asked for. Each may have a `cost` of getting there. */
export function* bestStands<S extends Stand & { readonly cost: number }>(
  table: Table,
  unit: Counter,
  stands: readonly S[],
): Generator<S> {
  const open = stands.map((stand) => ({ stand, worth: promiseOf(table, unit, stand) - stand.cost, isWeighed: false }));
  for (let best = bestOf(open, ({ worth }) => worth); best; best = bestOf(open, ({ worth }) => worth)) {
    if (best.isWeighed) yield best.stand;
    best.worth = best.isWeighed ? -Infinity : best.worth - costOfDanger(table, unit, best.stand);
    best.isWeighed = true;
  }
}
