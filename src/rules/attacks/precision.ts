import type { Attack } from './attack.ts';
import { binomial } from './chances.ts';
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

function sumOf(chances: Iterable<number>): number {
  let sum = 0;
  for (const chance of chances) sum += chance;
  return sum;
}

/** As `hitChances`, for dice that all roll alike and so need not be followed one at a time. */
function plainHitChances(dice: number, ways: readonly Way[]): Spread[] {
  const precise = sumOf(ways.map((way) => way.precise * way.chance));
  const ordinary = sumOf(ways.map((way) => way.ordinary * way.chance));
  return binomial(dice, precise).map((share, hits) => {
    const row = new Spread(dice + 1);
    if (share < NEGLIGIBLE) return row;
    for (const [others, chance] of binomial(dice - hits, ordinary / (1 - precise)).entries())
      row.addAt(others, share * chance);
    return row;
  });
}

/** For each number of precise hits, the chance that they come with each number of ordinary ones. */
function hitChances(attack: Attack, needs: HitNeeds, on: number): Spread[] {
  const whileFresh = waysOf(needs, on, true);
  if (!whileFresh.some(({ spends }) => spends)) return plainHitChances(attack.count, whileFresh);

  const empty = (): Spread[] => Array.from({ length: attack.count + 1 }, () => new Spread(attack.count + 1));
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

/** What so many hits, by the chance of each number, do to a target: the chance of each number of Wounds more lost. */
type Hits = (counts: readonly number[]) => Spread;

/** Setting up a strike costs more than using it, so that on each state is kept. */
function hitsOn(attack: Attack, ranks: Ranks, precise: boolean): (state: number) => Hits {
  const hitsAt = (state: number): Hits => {
    const target = targetAt(ranks, state, precise);
    if (isWipedOut(ranks, state)) return (counts) => unharmed(target, sumOf(counts));
    const strike = strikeOf({ ...attack, target });
    const from = unharmed(target);
    return (counts) => strike(from, counts);
  };
  const known: Hits[] = [];
  return (state) => {
    known[state] ??= hitsAt(state);
    return known[state];
  };
}

/**
 * Gives the chance of each state of a target's ranks after an attack, from one state before it. One `weapon` can be
 * used for attacks with any number of its dice. It is exact, unless outcomes under some `least` chance are left out.
 */
export function strikeOnRanks(
  weapon: Attack,
  ranks: Ranks,
  least = NEGLIGIBLE,
): (attack: Attack) => (start: number) => Spread {
  const needs = hitNeeds(weapon);
  const on = preciseOn(weapon);
  const struck = on ? { ...weapon, skill: null } : weapon;
  const ordinaryAt = hitsOn(struck, ranks, false);
  const addOrdinary = (into: Spread, state: number, counts: readonly number[]): Spread => {
    const { chances, lowest, highest, unsaved } = ordinaryAt(state)(counts);
    for (let lost = lowest; lost <= highest; lost++)
      into.addAt(stateAfter(ranks, state, false, lost), chances[lost] ?? 0);
    into.unsaved += unsaved;
    return into;
  };
  if (!needs || !on) {
    return (attack) => {
      const counts = countsOf(attack);
      return (start) => addOrdinary(new Spread(ranks.tolls.length), start, counts);
    };
  }

  const preciseAt = hitsOn(struck, ranks, true);
  const known: Spread[][] = [];
  const afterPrecise = (start: number, hits: number): Spread => {
    known[start] ??= [];
    known[start][hits] ??= preciseAt(start)([...Array<number>(hits).fill(0), 1]);
    return known[start][hits];
  };
  return (attack) => {
    const rows = hitChances(attack, needs, on)
      .map((row, precise) => ({ row, precise, share: sumOf(row.chances) }))
      .filter(({ share }) => share >= least);
    return (start) => {
      const after = new Spread(ranks.tolls.length);
      // By the Wounds lost to precise hits, the chance of each number of ordinary hits still to fall.
      const due = new Map<number, Spread>();
      for (const { row, precise, share } of rows) {
        const { chances, lowest, highest, unsaved } = afterPrecise(start, precise);
        after.unsaved += share * unsaved;
        for (let lost = lowest; lost <= highest; lost++) {
          const chance = chances[lost] ?? 0;
          if (share * chance >= least) due.set(lost, (due.get(lost) ?? new Spread(attack.count + 1)).add(row, chance));
        }
      }
      for (const [lost, { chances }] of due) {
        const most = chances.findLastIndex((chance) => chance >= least);
        if (most >= 0) addOrdinary(after, stateAfter(ranks, start, true, lost), [...chances.subarray(0, most + 1)]);
      }
      return after;
    };
  };
}
