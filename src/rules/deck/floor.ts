import { barrierBetween } from '../geometry/barrier.ts';
import { isClear } from '../geometry/clearance.ts';
import { type Floor, floorWithShut } from '../geometry/floor.ts';
import { legsOf } from '../geometry/path.ts';
import { regionAt } from '../geometry/regions.ts';
import type { Spot } from '../geometry/spot.ts';
import type { Plan } from './plan.ts';
import { type DeckState, doorState } from './state.ts';

const latest = new WeakMap<Plan, Floor>();

/** The same object for as long as the plan and its shut doors stay the same. */
export function floorOf(plan: Plan, state: DeckState): Floor {
  const shut = plan.doors.filter(({ number }) => doorState(state, number) === 'shut');
  const known = latest.get(plan);
  if (known?.shut.length === shut.length && known.shut.every((door, index) => door === shut[index])) return known;
  const floor = floorWithShut(plan, shut);
  latest.set(plan, floor);
  return floor;
}

/** Null if there is a way already, or if no doors would give one. */
export function doorThatWouldHelp(
  plan: Plan,
  state: DeckState,
  from: Spot,
  to: Spot,
  via: readonly Spot[] = [],
): number | null {
  const floor = floorOf(plan, state);
  const barred = legsOf([from, ...via, to]).find(
    ([a, b]) => !isClear(floor, b) || regionAt(floor, a) !== regionAt(floor, b),
  );
  return (barred && barrierBetween(floor, ...barred)?.door.number) ?? null;
}
