import { afterLosses } from '../units/troop.ts';
import type { BlowReason } from './blows.ts';
import { type Combat, type CombatSide, type Fighter, ranksIn, stepsOf } from './combat.ts';
import { resultOf, type Standing, standingOf } from './combat-result.ts';
import { attackOf, type Explained, explain } from './pools.ts';
import { type Rolls, rollsOf } from './preview.ts';
import { lossesAt, type Ranks, tollAt } from './ranks.ts';
import { type Outcomes, outcomesOf } from './step-outcomes.ts';

/** Past this many ways that a round may stand, the unlikely ones are sampled. */
const MOST_CASES = 1200;
/** Its multiples fall more evenly between whole numbers than those of any other. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

export interface StrikePreview extends Explained<BlowReason>, Rolls {
  readonly step: number;
  readonly by: number;
  readonly at: number;
  /** If none of the strikers has fallen by then. */
  readonly count: number;
}

/** The same each time that it is asked for. It stops at the result, so no Brace can change it. */
export interface CombatPreview {
  readonly strikes: readonly StrikePreview[];
  /** The Wounds that side 0 takes from side 1, and loses to it. */
  readonly dealt: number;
  readonly taken: number;
  /** The chance that each side wins. */
  readonly wins: readonly [number, number];
  /** For each combatant. */
  readonly losses: readonly { readonly lost: number; readonly slain: number; readonly wipedOut: number }[];
}

/** One way that the round may stand. */
interface Case {
  /** That of each combatant's ranks. */
  readonly states: readonly number[];
  /** How many more Wounds side 1 has lost than side 0. */
  readonly lead: number;
  /** The place of the case that it came from, among those with which this step began. */
  readonly origin: number;
  chance: number;
}

function merged(cases: readonly Case[]): Case[] {
  const all = new Map<string, Case>();
  for (const each of cases) {
    const key = each.states.join();
    const same = all.get(key);
    if (same) same.chance += each.chance;
    else all.set(key, each);
  }
  return [...all.values()].map(({ states, lead, chance }, origin) => ({ states, lead, origin, chance }));
}

/**
 * Follows each case to its outcomes for one combatant. While there are few, all are kept. Otherwise the likely ones
 * are, and the rest are sampled at even intervals, so that each is kept in proportion to its chance.
 */
function branched(
  cases: readonly Case[],
  at: number,
  side: CombatSide,
  ranks: Ranks,
  outcomes: readonly Outcomes[],
): Case[] {
  const count = cases.reduce((total, { origin }) => total + (outcomes[origin]?.chances.length ?? 0), 0);
  const interval = count > MOST_CASES ? 1 / MOST_CASES : 0;
  const kept: Case[] = [];
  let whole = 0;
  // Like cases lie together, so that good and bad luck is shared evenly among them.
  const ordered = cases.toSorted((a, b) => a.lead - b.lead);
  ordered.forEach(({ states, lead, origin, chance: share }, index) => {
    const { first = 0, chances = [] } = outcomes[origin] ?? {};
    // Each case begins at another point of the interval, or all would keep the same luck.
    let passed = interval * ((0.5 + index * GOLDEN_RATIO) % 1);
    const before = tollAt(ranks, states[at] ?? 0).lost;
    for (let ahead = 0; ahead < chances.length; ahead++) {
      let chance = share * (chances[ahead] ?? 0);
      if (chance === 0) continue;
      if (chance < interval) {
        passed += chance;
        if (passed < interval) continue;
        passed -= interval;
        chance = interval;
      }
      const more = tollAt(ranks, first + ahead).lost - before;
      kept.push({
        states: states.with(at, first + ahead),
        lead: side === 1 ? lead + more : lead - more,
        origin,
        chance,
      });
      whole += chance;
    }
  });
  for (const each of kept) each.chance /= whole;
  return kept;
}

function winChances(
  fighters: readonly Fighter[],
  ranksAt: (place: number) => Ranks,
  cases: readonly Case[],
): [number, number] {
  const known = new Map<string, Standing>();
  const standingAt = ({ troop }: Fighter, place: number, state: number): Standing => {
    const ranks = ranksAt(place);
    const { rest, leaders } = tollAt(ranks, state);
    // Only which kinds of model are left can change it.
    let due = rest.slain;
    const gone = ranks.rest.falling.filter(({ left }) => {
      due -= left ?? 0;
      return due >= 0;
    });
    const key = `${place} ${gone.length} ${leaders.slain}`;
    const standing = known.get(key) ?? standingOf(troop, afterLosses(troop, lossesAt(ranks, state)));
    known.set(key, standing);
    return standing;
  };
  const wins: [number, number] = [0, 0];
  for (const { states, chance } of cases) {
    const standings = fighters.map((fighter, place) => standingAt(fighter, place, states[place] ?? 0));
    const inAll = fighters.map(
      ({ troop }, place) => tollAt(ranksAt(place), states[place] ?? 0).lost + (troop.lostAlready ?? 0),
    );
    const { winner } = resultOf(standings, inAll);
    if (winner !== null) wins[winner] += chance;
  }
  return wins;
}

export function previewCombat(combat: Combat): CombatPreview {
  const { fighters } = combat;
  const steps = stepsOf(combat);
  const ranks = fighters.map((fighter, place) => ranksIn(combat, fighter, place));
  const ranksAt = (place: number): Ranks => {
    const found = ranks[place];
    if (!found) throw new Error('No such unit is in this combat');
    return found;
  };
  const losses = fighters.map(() => ({ lost: 0, slain: 0, wipedOut: 0 }));
  let cases: Case[] = [{ states: fighters.map(() => 0), lead: 0, origin: 0, chance: 1 }];
  for (const strikes of steps) {
    const before = cases;
    for (const [at, loss] of losses.entries()) {
      const own = strikes.filter((strike) => strike.at === at);
      if (own.length === 0) continue;
      const outcomesFrom = outcomesOf(own, at, ranksAt);
      const outcomes = before.map(({ states, chance }) => {
        const each = outcomesFrom(states);
        // What this step adds is counted before any case is dropped, which keeps the sampling's error small.
        loss.lost += chance * each.lost;
        loss.slain += chance * each.slain;
        loss.wipedOut += chance * each.wipedOut;
        return each;
      });
      cases = branched(cases, at, fighters[at]?.troop.side ?? 0, ranksAt(at), outcomes);
    }
    cases = merged(cases);
  }
  const lostBy = (side: number): number =>
    losses.reduce((total, { lost }, place) => total + (fighters[place]?.troop.side === side ? lost : 0), 0);
  return {
    strikes: steps.flat().map(({ pool, ...strike }) => {
      const attack = attackOf(pool);
      return { ...strike, ...explain(pool), ...rollsOf(attack), count: attack.count };
    }),
    dealt: lostBy(1),
    taken: lostBy(0),
    wins: winChances(fighters, ranksAt, cases),
    losses,
  };
}
