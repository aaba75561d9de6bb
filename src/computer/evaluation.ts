import { seeded } from '../rules/dice.ts';
import type { Floor } from '../rules/geometry/floor.ts';
import { distanceBetween, INCH, type Spot } from '../rules/geometry/spot.ts';
import { isInVacuum } from '../rules/skirmish/board.ts';
import { TOUCHING } from '../rules/skirmish/structures.ts';
import { remembered } from '../rules/units/remembered.ts';
import { bestOf } from './best.ts';
import { errandsOn, worthOfErrand } from './errands.ts';
import { type Goal, goalsOf } from './goals.ts';
import { blowsAtObjective, OBJECTIVE, shotsAt } from './profiles.ts';
import { distancesTo, type Square, walkFrom } from './squares.ts';
import { chanceOfDestroying, rangeInSight } from './stakes.ts';
import type { Counter, Table } from './table.ts';
import { dangerTo, worthOfAttack } from './threats.ts';

// What it is worth, in Victory Points, for a unit to end its move at a spot.

export interface Stand {
  readonly spot: Spot;
  readonly square: Square;
  /** With the doors as they would be. */
  readonly floor: Floor;
  readonly gait: 'still' | 'moved' | 'ran';
}

type Wrecking = Extract<Goal, { kind: 'wreck' }>;

const IN_VACUUM = 0.06;
/** Counters nearer together than this cannot be told apart on the map, and share every Blast. */
const ELBOW_ROOM = 1.9 * INCH;
const CROWDED = 0.25;
/** The range at which a unit's worth against an enemy is judged, and to which it closes. */
const CLOSE_RANGE = 6 * INCH;
const FURTHEST_PREY = 60 * INCH;
const KEENNESS = 1;

export const wreckingsOn = remembered((table: Table): Wrecking[] =>
  goalsOf(table, table.seen.side).filter((goal) => goal.kind === 'wreck'),
);

export function worthOfWrecking(table: Table, { points, objective }: Wrecking, hullPoints: number): number {
  const times = hullPoints / objective.hullPoints;
  const later = table.turnsLeft.attacker >= 1 ? 0.7 : 0.3;
  return points * (later * Math.min(1, times) + (1 - later) * chanceOfDestroying(times));
}

function bestAttackFrom(table: Table, unit: Counter, { spot, floor, gait }: Stand): number {
  let best = 0;
  for (const enemy of table.enemies) {
    const range = rangeInSight(table, floor, unit, spot, enemy.spot);
    if (range !== null) best = Math.max(best, worthOfAttack(table, unit, enemy, range, gait === 'moved'));
  }
  for (const goal of wreckingsOn(table)) {
    const range = rangeInSight(table, floor, unit, spot, goal.objective.spot);
    if (range === null) continue;
    const shots = shotsAt(unit.profile, OBJECTIVE, range, gait === 'moved');
    const blows = range <= TOUCHING ? blowsAtObjective(unit.profile) : 0;
    const harm = shots.allowsCharge ? shots.harm + blows : Math.max(shots.harm, blows);
    best = Math.max(best, worthOfWrecking(table, goal, harm * unit.share));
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
      const worth = KEENNESS * Math.min(1, table.turnsLeft[unit.side]) * Math.max(0.3 * gain, gain - reply / 2);
      return { worth, distances: distancesTo(grid, grid.squareAt(enemy.spot)) };
    });
    const from = unit.spot && grid.squareAt(unit.spot);
    return bestOf(rated, ({ worth, distances }) => worth / (2 * CLOSE_RANGE + (from ? walkFrom(distances, from) : 0)));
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

/** All but the danger, which is the dear part to work out and can only lower it. */
export function promiseOf(table: Table, unit: Counter, stand: Stand): number {
  const { spot, square } = stand;
  const errand = errandsOn(table).get(unit);
  if (errand?.goal?.kind === 'escape' && errand.destination.holds(spot)) return Infinity;
  const isCrowded = table.friends.some((other) => other !== unit && distanceBetween(other.spot, spot) < ELBOW_ROOM);
  const isAirless = table.deck.state.vented.length > 0 && isInVacuum(table.mission, spot);
  return (
    (errand ? worthOfErrand(errand, spot, square) : 0) +
    (errand?.goal?.kind === 'escape' ? 0 : worthOfClosing(table, unit, square) * (errand?.goal ? 0.3 : 1)) +
    (stand.gait === 'ran' ? 0 : bestAttackFrom(table, unit, stand)) +
    whimFor(table, unit, square) -
    (isCrowded ? CROWDED : 0) -
    (isAirless ? IN_VACUUM : 0)
  );
}

export function costOfDanger(table: Table, unit: Counter, { floor, spot }: Stand): number {
  return table.habits.caution * dangerTo(table, floor, unit, spot);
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
