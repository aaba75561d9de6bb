import { barrierBetween } from '../geometry/barrier.ts';
import { isClear } from '../geometry/clearance.ts';
import { type Floor, floorWithShut } from '../geometry/floor.ts';
import { legsOf } from '../geometry/path.ts';
import { regionAt } from '../geometry/regions.ts';
import type { Spot } from '../geometry/spot.ts';
import type { Plan } from './plan.ts';
import { type DeckState, doorState } from './state.ts';

const latest = new WeakMap<Plan, Floor>();
/** A look ahead goes back and forth between states of the doors, so each keeps its own floor as well. */
const ofState = new WeakMap<DeckState, Floor>();

/** The same object for as long as the plan and its shut doors stay the same. */
export function floorOf(plan: Plan, state: DeckState): Floor {
  const own = ofState.get(state);
  if (own?.plan === plan) return own;
  const shut = plan.doors.filter(({ number }) => doorState(state, number) === 'shut');
  const known = latest.get(plan);
  const isSame = known?.shut.length === shut.length && known.shut.every((door, index) => door === shut[index]);
  const floor = isSame ? known : floorWithShut(plan, shut);
  latest.set(plan, floor);
  ofState.set(state, floor);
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
