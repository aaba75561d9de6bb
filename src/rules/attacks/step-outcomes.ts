import { strikersIn } from './blows.ts';
import type { Strike } from './combat.ts';
import { countsOf, strikeOf } from './expected-harm.ts';
import { attackOf } from './pools.ts';
import { Spread } from './spread.ts';

/** An outcome that is less likely than this is not followed. */
const UNLIKELY = 1e-7;

/** For each combatant, how many models are slain at each total of Wounds lost. */
export type Tolls = readonly (readonly number[])[];

/** The chance of each total of Wounds that a combatant may have lost, from `first` up. */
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

/** One weapon's blows, by how many of its unit are slain and what its target has lost. Each is worked out once. */
function blowsOf({ pool }: Strike, totals: number): (slain: number, start: number) => Chances {
  const strike = strikeOf(attackOf(pool));
  const byStrikers: { counts: readonly number[]; byStart: Chances[] }[] = [];
  const from = new Spread(totals);
  return (slain, start) => {
    const strikers = pool.reduce((all, blow) => all + strikersIn(blow, slain), 0);
    if (strikers === 0 || start === totals - 1) return { first: start, chances: [1] };
    byStrikers[strikers] ??= { counts: countsOf(attackOf(pool, (blow) => strikersIn(blow, slain))), byStart: [] };
    const { counts, byStart } = byStrikers[strikers];
    byStart[start] ??= trimmed(strike(from.clear().addAt(start, 1), counts).chances, 0);
    return byStart[start];
  };
}

function followedBy({ first, chances }: Chances, next: (start: number) => Chances): Chances {
  const after: number[] = [];
  for (let index = 0; index < chances.length; index++) {
    const more = next(first + index);
    const offset = more.first - first;
    while (after.length < offset + more.chances.length) after.push(0);
    for (let ahead = 0; ahead < more.chances.length; ahead++)
      after[offset + ahead] = (after[offset + ahead] ?? 0) + (chances[index] ?? 0) * (more.chances[ahead] ?? 0);
  }
  return trimmed(after, first);
}

function summed({ first, chances }: Chances, start: number, toll: readonly number[]): Outcomes {
  const outcomes = { first, chances, lost: 0, slain: 0, wipedOut: 0 };
  for (let total = Math.max(first, start + 1); total < first + chances.length; total++) {
    const chance = chances[total - first] ?? 0;
    outcomes.lost += chance * (total - start);
    outcomes.slain += chance * ((toll[total] ?? 0) - (toll[start] ?? 0));
    if (total === toll.length - 1) outcomes.wipedOut = chance;
  }
  return outcomes;
}

/** What one step's `strikes` at one combatant may do to it, given what each combatant had lost as the step began. */
export function outcomesOf(
  strikes: readonly Strike[],
  at: number,
  tolls: Tolls,
): (before: readonly number[]) => Outcomes {
  const toll = tolls[at] ?? [];
  const weapons = strikes.map((strike) => ({ strike, blows: blowsOf(strike, toll.length) }));
  const known = new Map<string, Outcomes>();
  return (before) => {
    const start = before[at] ?? 0;
    const slainOf = ({ by }: Strike): number => tolls[by]?.[before[by] ?? 0] ?? 0;
    let key = String(start);
    for (const strike of strikes)
      key += ` ${strike.pool.reduce((all, blow) => all + strikersIn(blow, slainOf(strike)), 0)}`;
    let outcomes = known.get(key);
    if (!outcomes) {
      let chances: Chances = { first: start, chances: [1] };
      for (const { strike, blows } of weapons) chances = followedBy(chances, (total) => blows(slainOf(strike), total));
      outcomes = summed(chances, start, toll);
      known.set(key, outcomes);
    }
    return outcomes;
  };
}
