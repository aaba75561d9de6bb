import type { Harm, Loss } from '../units/harm.ts';
import { lossesFrom } from '../units/model-groups.ts';
import type { Target, Victim } from './attack.ts';
import { harmAt, woundsLeftIn } from './expected-harm.ts';
import type { Struck } from './troop-target.ts';

/**
 * A target in two parts, which lose Wounds apart: its `leaders`, whom precise hits pick, and the `rest`. One number, its
 * state, says what both have lost. With no leaders set apart, that is simply the Wounds lost.
 */
export interface Ranks {
  readonly rest: Struck;
  readonly leaders: Struck;
  /** What each Wound of the leaders adds to the state: one more than the rest can lose. */
  readonly stride: number;
  /** By state. The last is that of a unit wiped out. */
  readonly tolls: readonly Toll[];
}

export interface Toll {
  readonly lost: number;
  readonly slain: number;
  readonly rest: Harm;
  readonly leaders: Harm;
}

/** Among vehicles, or models that are all of a kind, there is nobody to pick. */
export function hasLeaders({ target, falling }: Struck): boolean {
  return target.armour === null && falling.length > 1;
}

/** The leaders are the kind of model that would fall last. They are set apart only if someone `picks` them. */
export function ranksOf(struck: Struck, picks: boolean): Ranks {
  const { target, falling } = struck;
  const picked = picks && hasLeaders(struck) ? falling.slice(-1) : [];
  const others = target.models.length - (picked[0]?.left ?? 0);
  const rest = {
    falling: falling.slice(0, falling.length - picked.length),
    target: { ...target, models: target.models.slice(0, others) },
  };
  const leaders = { falling: picked, target: { ...target, models: target.models.slice(others) } };
  const harmsOf = (part: Struck): Harm[] =>
    Array.from({ length: woundsLeftIn(part.target) + 1 }, (_, total) => harmAt(part.target, total));
  const ofRest = harmsOf(rest);
  const tolls = harmsOf(leaders).flatMap((above, high) =>
    ofRest.map((below, low) => ({ lost: high + low, slain: above.slain + below.slain, rest: below, leaders: above })),
  );
  return { rest, leaders, stride: ofRest.length, tolls };
}

export function isSplit({ leaders }: Ranks): boolean {
  return leaders.falling.length > 0;
}

export function tollAt({ tolls }: Ranks, state: number): Toll {
  const toll = tolls[state];
  if (!toll) throw new Error('A unit cannot lose more Wounds than it has');
  return toll;
}

export function isWipedOut({ tolls }: Ranks, state: number): boolean {
  return state === tolls.length - 1;
}

export function lossesAt(ranks: Ranks, state: number): Loss[] {
  const { rest, leaders } = tollAt(ranks, state);
  return [...lossesFrom(ranks.rest.falling, rest), ...lossesFrom(ranks.leaders.falling, leaders)];
}

function survivorsOf({ target }: Struck, { slain, wounds }: Harm): Victim[] {
  return target.models
    .slice(slain)
    .map((model, place) => (place === 0 && wounds > 0 ? { ...model, wounds: model.wounds - wounds } : model));
}

/** Those who are left, in the order that precise or ordinary hits fall on them. */
export function targetAt(ranks: Ranks, state: number, precise: boolean): Target {
  const toll = tollAt(ranks, state);
  const rest = survivorsOf(ranks.rest, toll.rest);
  const leaders = survivorsOf(ranks.leaders, toll.leaders);
  return { ...ranks.rest.target, models: precise ? [...leaders, ...rest] : [...rest, ...leaders] };
}

/** The state once `targetAt` has lost so many more Wounds. */
export function stateAfter({ stride, tolls }: Ranks, state: number, precise: boolean, lost: number): number {
  const leftInRest = stride - 1 - (state % stride);
  const leftInLeaders = Math.floor((tolls.length - 1 - state) / stride);
  const onLeaders = precise ? Math.min(lost, leftInLeaders) : Math.max(0, lost - leftInRest);
  return state + onLeaders * stride + lost - onLeaders;
}
