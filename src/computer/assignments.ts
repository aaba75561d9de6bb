import { distanceBetween, INCH, type Spot } from '../rules/geometry/spot.ts';
import { opposite, type Side } from '../rules/side.ts';
import { remembered } from '../rules/units/remembered.ts';
import { bestOf } from './best.ts';
import { beside, type Destination, type Goal, goalsOf } from './goals.ts';
import { blowsAtObjective, OBJECTIVE, shotsAt } from './profiles.ts';
import { distancesTo, type Square, walkFrom, wayFrom } from './squares.ts';
import { type Counter, isPlaced, type Placed, type Table } from './table.ts';

// Shares a side's goals out among its units. The enemy's are shared out in the same way, to tell where it is going.

export interface Assignment {
  readonly destination: Destination;
  /** The Victory Points that this unit can expect of getting there. */
  readonly points: number;
  /** How far it can go in the turns that it has yet to begin, in tenths. */
  readonly range: number;
  /** Null for a unit that is sent to head off an enemy. */
  readonly goal: Goal | null;
}

/** How far a unit in reserve is taken to be from anywhere. */
const FROM_RESERVE = 30 * INCH;
/** The turns for which a unit can expect to be left to attack an objective. */
const TURNS_OF_WRECKING = 1.5;
/** What is left of a goal's worth to the next unit, however many have been sent. */
const SPARE_HANDS = 0.25;
/** The share of an enemy's assignment that one unit can hope to spoil. */
const SPOILED = 0.5;
/** So that a goal which is out of reach still draws a unit that has nothing better to do. */
const FAINT_PULL = 0.15 / (48 * INCH);

/** The share of an assignment's points that are as good as won, with so far still to go. */
function progress(left: number, range: number): number {
  if (left === 0) return 1;
  const used = Math.min(1, left / (1.15 * range + 1));
  return 0.9 * (1 - (used + used * used) / 2) - FAINT_PULL * Math.min(left, 100 * INCH);
}

export function worthOfAssignment({ destination, points, range }: Assignment, spot: Spot, square: Square): number {
  const walk = walkFrom(destination.distances, square);
  const left = walk < 3 * INCH && destination.holds(spot) ? 0 : walk + INCH / 2;
  return points * progress(left, range);
}

/** What it is on course to win from where it stands, counting the move that it may still have in this turn. */
export function prospectOf({ grid, seen }: Table, counter: Counter, assignment: Assignment): number {
  const range = assignment.range + (counter.side === seen.side ? counter.run / 2 : 0);
  if (!counter.spot) return assignment.points * progress(FROM_RESERVE, range);
  return worthOfAssignment({ ...assignment, range }, counter.spot, grid.squareAt(counter.spot));
}

/** The Hull Points that it can take from an objective in a turn. */
export function wreckingPowerOf({ profile, share }: Counter): number {
  return share * Math.max(blowsAtObjective(profile), shotsAt(profile, OBJECTIVE, 12 * INCH, true).harm);
}

function assignmentTo(table: Table, counter: Counter, goal: Goal): Assignment {
  const { destination } = goal;
  const range = table.turnsLeft[counter.side] * counter.run;
  if (goal.kind === 'escape') return { goal, destination, range, points: goal.points };
  if (goal.kind === 'hold')
    return { goal, destination, range, points: goal.points * (counter.isLine ? 1 : goal.others) };
  const share = Math.min(1, (TURNS_OF_WRECKING * wreckingPowerOf(counter)) / goal.objective.hullPoints);
  // A unit that has Run cannot attack, so its last turn is a walk. With no turn to come, only this one's attack counts.
  const points = goal.points * share * Math.min(1, table.turnsLeft[counter.side]);
  return { goal, destination, range: Math.max(0, range - counter.run + counter.move), points };
}

interface Offer<Task> {
  readonly counter: Counter;
  readonly task: Task;
  readonly assignment: Assignment;
  /** The share of the task that it would leave for others. */
  readonly leaves: number;
}

/** The best offer is taken first, and makes its task worth less to the rest. */
function shareOut<Task>(table: Table, offers: readonly Offer<Task>[]): Map<Counter, Assignment> {
  const assignments = new Map<Counter, Assignment>();
  const undone = new Map<Task, number>();
  const leftOf = (task: Task): number => undone.get(task) ?? 1;
  let open = offers
    .filter(({ assignment }) => assignment.points > 0)
    .map((offer) => ({ offer, prospect: prospectOf(table, offer.counter, offer.assignment) }));
  for (;;) {
    const best = bestOf(open, ({ offer, prospect }) => prospect * leftOf(offer.task));
    if (!best) return assignments;
    const { counter, task, assignment, leaves } = best.offer;
    assignments.set(counter, { ...assignment, points: assignment.points * leftOf(task) });
    undone.set(task, Math.max(SPARE_HANDS, leftOf(task) * leaves));
    open = open.filter(({ offer }) => offer.counter !== counter);
  }
}

function ownGoals(table: Table, side: Side): Map<Counter, Assignment> {
  const offers = goalsOf(table, side).flatMap((goal) =>
    table.counters[side].map((counter) => {
      const assignment = assignmentTo(table, counter, goal);
      const done = Math.max(0, prospectOf(table, counter, assignment)) / goal.points;
      return { counter, task: goal, assignment, leaves: goal.kind === 'wreck' ? 1 - done : 1 };
    }),
  );
  return shareOut(table, offers);
}

/** The objective that an enemy is making for, or the first place on its way out that this unit can reach before it. */
function placeToHeadOff(table: Table, counter: Counter, enemy: Placed, { destination, goal }: Assignment): Destination {
  if (goal?.kind === 'wreck') return beside(table, goal.objective.spot);
  const { grid } = table;
  const start = grid.squareAt(enemy.spot);
  const way = wayFrom(destination.distances, start);
  const own = counter.spot && distancesTo(grid, grid.squareAt(counter.spot));
  const isInTime = (square: Square): boolean => {
    const theirs = walkFrom(destination.distances, start) - walkFrom(destination.distances, square);
    return own !== null && walkFrom(own, square) / counter.run <= theirs / enemy.run;
  };
  const square = way.find(isInTime) ?? way.at(-1) ?? start;
  return {
    distances: distancesTo(grid, square),
    spots: [],
    holds: (spot) => distanceBetween(spot, square.spot) <= 2 * INCH,
  };
}

/** For a side that has no goal but to keep the enemy from theirs. */
function guardDuties(table: Table, side: Side, theirs: ReadonlyMap<Counter, Assignment>): Map<Counter, Assignment> {
  const offers = [...theirs].flatMap(([enemy, assignment]) => {
    if (!isPlaced(enemy) && assignment.goal?.kind !== 'wreck') return [];
    const points = SPOILED * Math.max(0.2 * assignment.points, prospectOf(table, enemy, assignment));
    return table.counters[side].map((counter) => {
      const destination = isPlaced(enemy) ? placeToHeadOff(table, counter, enemy, assignment) : assignment.destination;
      const range = Math.max(1, table.turnsLeft[side]) * counter.run;
      return { counter, task: enemy, assignment: { goal: null, destination, range, points }, leaves: 1 - SPOILED };
    });
  });
  return shareOut(table, offers);
}

export const assignmentsOn = remembered((table: Table): ReadonlyMap<Counter, Assignment> => {
  const { side } = table.seen;
  const theirs = ownGoals(table, opposite(side));
  const own = ownGoals(table, side);
  const isGuarding = goalsOf(table, side).length === 0;
  return new Map([...theirs, ...(isGuarding ? guardDuties(table, side, theirs) : own)]);
});
