import type { Attack } from './attack.ts';
import { strikersAt } from './blows.ts';
import type { Strike } from './combat.ts';
import { countsOf, strikeOf } from './expected-harm.ts';
import { attackOf } from './pools.ts';
import { strikeOnRanks } from './precision.ts';
import { isSplit, isWipedOut, type Ranks, tollAt } from './ranks.ts';
import { Spread } from './spread.ts';

/** An outcome that is less likely than this is not followed. */
const UNLIKELY = 1e-7;

/** The chance of each state that a combatant's ranks may be in, from `first` up. */
interface Chances {
  readonly first: number;
  readonly chances: readonly number[];
}

/** With what to expect that they add to its losses. */
export interface Outcomes extends Chances {
  readonly lost: number;
  readonly slain: number;
  readonly wipedOut: number;
}

function trimmed(chances: ArrayLike<number>, offset: number): Chances {
  let first = 0;
  let last = chances.length - 1;
  while (first < last && (chances[first] ?? 0) < UNLIKELY) first++;
  while (last > first && (chances[last] ?? 0) < UNLIKELY) last--;
  const kept: number[] = [];
  for (let index = first; index <= last; index++) kept.push(chances[index] ?? 0);
  return { first: offset + first, chances: kept };
}

function diceOf({ pool }: Strike, own: Ranks, state: number): number {
  return pool.reduce((all, blow) => all + strikersAt(blow, own, state) * blow.attack.count, 0);
}

/** One weapon's blows, by the state of its `own` unit and that of its target. Each is worked out once. */
function blowsOf(strike: Strike, own: Ranks, target: Ranks): (state: number, start: number) => Chances {
  const { pool } = strike;
  const inOrder = strikeOf(attackOf(pool));
  const onRanks = strikeOnRanks(attackOf(pool), target, UNLIKELY);
  const from = new Spread(target.tolls.length);
  const spreadOf = (attack: Attack): ((start: number) => Spread) => {
    if (isSplit(target)) return onRanks(attack);
    const counts = countsOf(attack);
    return (start) => inOrder(from.clear().addAt(start, 1), counts);
  };
  const byDice: { spreadFrom: (start: number) => Spread; byStart: Chances[] }[] = [];
  return (state, start) => {
    const dice = diceOf(strike, own, state);
    if (dice === 0 || isWipedOut(target, start)) return { first: start, chances: [1] };
    byDice[dice] ??= { spreadFrom: spreadOf(attackOf(pool, (blow) => strikersAt(blow, own, state))), byStart: [] };
    const { spreadFrom, byStart } = byDice[dice];
    byStart[start] ??= trimmed(spreadFrom(start).chances, 0);
    return byStart[start];
  };
}

function followedBy({ first, chances }: Chances, next: (start: number) => Chances): Chances {
  const after: number[] = [];
  for (let index = 0; index < chances.length; index++) {
    if (!chances[index]) continue;
    const more = next(first + index);
    const offset = more.first - first;
    while (after.length < offset + more.chances.length) after.push(0);
    for (let ahead = 0; ahead < more.chances.length; ahead++)
      after[offset + ahead] = (after[offset + ahead] ?? 0) + (chances[index] ?? 0) * (more.chances[ahead] ?? 0);
  }
  return trimmed(after, first);
}

function summed({ first, chances }: Chances, start: number, ranks: Ranks): Outcomes {
  const outcomes = { first, chances, lost: 0, slain: 0, wipedOut: 0 };
  const before = tollAt(ranks, start);
  for (let state = Math.max(first, start + 1); state < first + chances.length; state++) {
    const chance = chances[state - first] ?? 0;
    const { lost, slain } = tollAt(ranks, state);
    outcomes.lost += chance * (lost - before.lost);
    outcomes.slain += chance * (slain - before.slain);
    if (isWipedOut(ranks, state)) outcomes.wipedOut = chance;
  }
  return outcomes;
}

/** What one step's `strikes` at one combatant may do to it, given the state of each as the step began. */
export function outcomesOf(
  strikes: readonly Strike[],
  at: number,
  ranksAt: (place: number) => Ranks,
): (before: readonly number[]) => Outcomes {
  const target = ranksAt(at);
  const weapons = strikes.map((strike) => ({ by: strike.by, blows: blowsOf(strike, ranksAt(strike.by), target) }));
  const known = new Map<string, Outcomes>();
  return (before) => {
    const start = before[at] ?? 0;
    let key = String(start);
    for (const strike of strikes) key += ` ${diceOf(strike, ranksAt(strike.by), before[strike.by] ?? 0)}`;
    let outcomes = known.get(key);
    if (!outcomes) {
      let chances: Chances = { first: start, chances: [1] };
      for (const { by, blows } of weapons) chances = followedBy(chances, (state) => blows(before[by] ?? 0, state));
      outcomes = summed(chances, start, target);
      known.set(key, outcomes);
    }
    return outcomes;
  };
}
