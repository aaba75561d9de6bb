import type { Attack } from './attack.ts';
import { FACES, type HitNeeds, hitNeeds, secondChance } from './needs.ts';

/** How many of an attack's dice belong to one of its bearers. They share them evenly, the first taking any over. */
export function diceOfBearer({ count, bearers = 1 }: Attack, bearer: number): number {
  return Math.ceil((count - bearer) / bearers);
}

function convolved(one: readonly number[], other: readonly number[]): number[] {
  const sums = Array<number>(one.length + other.length - 1).fill(0);
  for (const [some, chance] of one.entries())
    for (const [more, share] of other.entries()) sums[some + more] = (sums[some + more] ?? 0) + chance * share;
  return sums;
}

interface BearerChances {
  /** Of each number of hits, from none up. */
  readonly hits: readonly number[];
  /** How many dice to expect to end as 1s. */
  readonly ones: number;
}

/** One bearer's dice, followed one by one: `fresh` while Master-crafted's re-roll is in hand, and `spent` after. */
function bearerChances(dice: number, needs: HitNeeds): BearerChances {
  let fresh = [1];
  let spent = [0];
  let ones = 0;
  for (let rolled = 1; rolled <= dice; rolled++) {
    const next = { fresh: Array<number>(rolled + 1).fill(0), spent: Array<number>(rolled + 1).fill(0) };
    for (const before of [fresh, spent]) {
      for (const face of FACES) {
        const second = secondChance(face, needs, before === fresh);
        const hits = face >= needs.on ? 1 : Math.max(0, 7 - (second?.on ?? 7)) / 6;
        const into = before === fresh && !second?.usesOwn ? next.fresh : next.spent;
        for (const [count, chance] of before.entries()) {
          into[count] = (into[count] ?? 0) + (chance * (1 - hits)) / 6;
          into[count + 1] = (into[count + 1] ?? 0) + (chance * hits) / 6;
          ones += (chance / 6) * (second ? 1 / 6 : Number(face === 1));
        }
      }
    }
    ({ fresh, spent } = next);
  }
  return { hits: fresh.map((chance, count) => chance + (spent[count] ?? 0)), ones };
}

/** For a Master-crafted weapon, whose dice are not independent of each other. Null for any other. */
export function masterCraftedChances(attack: Attack): BearerChances | null {
  const needs = hitNeeds(attack);
  if (!needs?.oneEach) return null;
  const known = new Map<number, BearerChances>();
  let all: BearerChances = { hits: [1], ones: 0 };
  for (let bearer = 0; bearer < (attack.bearers ?? 1); bearer++) {
    const dice = diceOfBearer(attack, bearer);
    const own = known.get(dice) ?? bearerChances(dice, needs);
    known.set(dice, own);
    all = { hits: convolved(all.hits, own.hits), ones: all.ones + own.ones };
  }
  return all;
}
