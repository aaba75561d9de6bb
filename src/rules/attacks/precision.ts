import type { Attack } from './attack.ts';
import { countsOf, strikeOf, unharmed } from './expected-harm.ts';
import { diceOfBearer } from './master-crafted.ts';
import { FACES, type HitNeeds, hitNeeds, secondChance } from './needs.ts';
import { isWipedOut, type Ranks, stateAfter, targetAt } from './ranks.ts';
import { NEGLIGIBLE, Spread } from './spread.ts';

/** The least face on which a hit is a Precision Shot or Strike. Null if none can be. */
export function preciseOn(attack: Attack): number | null {
  const { melee, preciseShotsOn, preciseStrikesOn } = attack.rules;
  const on = melee ? preciseStrikesOn : preciseShotsOn;
  return on && !attack.snap && hitNeeds(attack) ? on : null;
}

/** One way that a die to hit can end. It `spends` its bearer's Master-crafted re-roll, or does not. */
interface Way {
  readonly precise: number;
  readonly ordinary: number;
  readonly spends: boolean;
  chance: number;
}

function waysOf(needs: HitNeeds, on: number, inHand: boolean): Way[] {
  const ways = new Map<string, Way>();
  for (const first of FACES) {
    const second = secondChance(first, needs, inHand);
    for (const face of second ? FACES : [first]) {
      const hits = face >= (second ?? needs).on;
      const end = { precise: Number(hits && face >= on), ordinary: Number(hits && face < on) };
      const spends = second?.usesOwn === true;
      const key = [end.precise, end.ordinary, spends].join();
      const way = ways.get(key) ?? { ...end, spends, chance: 0 };
      way.chance += second ? 1 / 36 : 1 / 6;
      ways.set(key, way);
    }
  }
  return [...ways.values()];
}

/** For each number of precise hits, the chance that they come with each number of ordinary ones. */
function hitChances(attack: Attack, needs: HitNeeds, on: number): Spread[] {
  const empty = (): Spread[] => Array.from({ length: attack.count + 1 }, () => new Spread(attack.count + 1));
  const whileFresh = waysOf(needs, on, true);
  const onceSpent = waysOf(needs, on, false);
  let now = { fresh: empty(), spent: empty() };
  let next = { fresh: empty(), spent: empty() };
  const follow = (rows: readonly Spread[], ways: readonly Way[], unspending: readonly Spread[]): void => {
    for (const [precise, row] of rows.entries()) {
      for (const way of ways) {
        const into = (way.spends ? next.spent : unspending)[precise + way.precise];
        for (let ordinary = row.lowest; ordinary <= row.highest; ordinary++)
          into?.addAt(ordinary + way.ordinary, (row.chances[ordinary] ?? 0) * way.chance);
      }
      row.clear();
    }
  };
  now.fresh[0]?.addAt(0, 1);
  for (let bearer = 0; bearer < (attack.bearers ?? 1); bearer++) {
    for (let die = 0; die < diceOfBearer(attack, bearer); die++) {
      follow(now.fresh, whileFresh, next.fresh);
      follow(now.spent, onceSpent, next.spent);
      const emptied = now;
      now = next;
      next = emptied;
    }
    // The next bearer has a re-roll of its own.
    for (const [precise, row] of now.spent.entries()) {
      now.fresh[precise]?.add(row, 1);
      row.clear();
    }
  }
  return now.fresh;
}

/** Gives the exact chance of each state of a target's ranks after an attack, from one state before it. */
export function strikeOnRanks(attack: Attack, ranks: Ranks): (start: number) => Spread {
  const needs = hitNeeds(attack);
  const on = preciseOn(attack);
  const strikeAt = (struck: Attack, state: number, precise: boolean): ((counts: readonly number[]) => Spread) => {
    if (isWipedOut(ranks, state))
      return (counts) =>
        new Spread(1).addAt(
          0,
          counts.reduce((a, b) => a + b),
        );
    const target = targetAt(ranks, state, precise);
    const strike = strikeOf({ ...struck, target });
    return (counts) => strike(unharmed(target), counts);
  };
  const addOrdinary = (into: Spread, struck: Attack, state: number, counts: readonly number[]): Spread => {
    const { chances, unsaved } = strikeAt(struck, state, false)(counts);
    for (const [lost, chance] of chances.entries()) into.addAt(stateAfter(ranks, state, false, lost), chance);
    into.unsaved += unsaved;
    return into;
  };
  if (!needs || !on) {
    const counts = countsOf(attack);
    return (start) => addOrdinary(new Spread(ranks.tolls.length), attack, start, counts);
  }

  const rows = hitChances(attack, needs, on);
  const landed = { ...attack, skill: null };
  return (start) => {
    const after = new Spread(ranks.tolls.length);
    const strikePrecisely = strikeAt(landed, start, true);
    // By the Wounds lost to precise hits, the chance of each number of ordinary hits still to fall.
    const due = new Map<number, Spread>();
    for (const [precise, row] of rows.entries()) {
      const share = row.chances.reduce((a, b) => a + b);
      if (share < NEGLIGIBLE) continue;
      const { chances, unsaved } = strikePrecisely([...Array<number>(precise).fill(0), 1]);
      after.unsaved += share * unsaved;
      for (const [lost, chance] of chances.entries()) {
        if (share * chance >= NEGLIGIBLE) due.set(lost, (due.get(lost) ?? new Spread(rows.length)).add(row, chance));
      }
    }
    for (const [lost, { chances, highest }] of due)
      addOrdinary(after, landed, stateAfter(ranks, start, true, lost), [...chances.subarray(0, highest + 1)]);
    return after;
  };
}
