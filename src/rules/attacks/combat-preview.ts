import { lossesFrom } from '../units/model-groups.ts';
import { afterLosses } from '../units/troop.ts';
import { type BlowReason, strikersIn } from './blows.ts';
import { type Combat, type Fighter, type Strike, stepsOf } from './combat.ts';
import { resultOf, type Standing, standingOf } from './combat-result.ts';
import { countsOf, harmAt, strikeOf, woundsLeftIn } from './expected-harm.ts';
import { attackOf, type Explained, explain } from './pools.ts';
import { type Rolls, rollsOf } from './preview.ts';
import { Spread } from './spread.ts';

/** The most ways that a round may stand that are followed at once. Two small units never have more. */
const MOST_CASES = 600;
/** An outcome of one step that is less likely than this is not followed. */
const UNLIKELY = 1e-7;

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

/** One way that the round may stand: the Wounds that each combatant has lost, now and as this step began. */
interface Case {
  readonly lost: readonly number[];
  readonly before: readonly number[];
  chance: number;
}

interface Outcome {
  readonly total: number;
  readonly chance: number;
}

/** For each combatant, how many models are slain at each total of Wounds lost. */
type Tolls = readonly (readonly number[])[];

/** What one step's `strikes` at one combatant may do to it. Most cases share their answer with others. */
function outcomesOf(strikes: readonly Strike[], at: number, tolls: Tolls): (from: Case) => readonly Outcome[] {
  const prepared = strikes.map((each) => ({ ...each, strike: strikeOf(attackOf(each.pool)) }));
  const strikers = [...new Set(strikes.map(({ by }) => by))];
  const known = new Map<string, Outcome[]>();
  return ({ lost, before }) => {
    const slainOf = (by: number): number => tolls[by]?.[before[by] ?? 0] ?? 0;
    const start = lost[at] ?? 0;
    const totals = tolls[at]?.length ?? 1;
    const key = `${start} ${strikers.map(slainOf).join(' ')}`;
    let outcomes = known.get(key);
    if (outcomes) return outcomes;
    let spread = new Spread(totals).addAt(start, 1);
    for (const { by, pool, strike } of prepared)
      spread = strike(spread, countsOf(attackOf(pool, (blow) => strikersIn(blow, slainOf(by)))));
    outcomes = [];
    for (let total = spread.lowest; total <= spread.highest; total++) {
      const chance = spread.chances[total] ?? 0;
      if (chance >= UNLIKELY) outcomes.push({ total, chance });
    }
    known.set(key, outcomes);
    return outcomes;
  };
}

function merged(cases: readonly Case[]): Case[] {
  const all = new Map<string, Case>();
  for (const { lost, chance } of cases) {
    const key = lost.join();
    const same = all.get(key);
    if (same) same.chance += chance;
    else all.set(key, { lost, before: lost, chance });
  }
  return [...all.values()];
}

/**
 * Follows each case to its outcomes for one combatant. While there are few, all are kept. Otherwise the likely ones
 * are, and the rest are sampled at even intervals, so that each is kept in proportion to its chance.
 */
function branched(cases: readonly Case[], at: number, outcomes: readonly (readonly Outcome[])[]): Case[] {
  const count = outcomes.reduce((total, each) => total + each.length, 0);
  const interval = count > MOST_CASES ? 1 / MOST_CASES : 0;
  const kept: Case[] = [];
  let passed = interval / 2;
  for (const [index, { lost, before, chance: share }] of cases.entries()) {
    for (const outcome of outcomes[index] ?? []) {
      let chance = share * outcome.chance;
      if (chance < interval) {
        passed += chance;
        if (passed < interval) continue;
        passed -= interval;
        chance = interval;
      }
      kept.push({ lost: lost.with(at, outcome.total), before, chance });
    }
  }
  return kept;
}

function winChances(fighters: readonly Fighter[], tolls: Tolls, cases: readonly Case[]): [number, number] {
  const known = new Map<string, Standing>();
  const standingAt = ({ troop, struck }: Fighter, place: number, total: number): Standing => {
    const slain = tolls[place]?.[total] ?? 0;
    // Only which kinds of model are left can change it.
    let due = slain;
    const gone = struck.falling.filter(({ left }) => {
      due -= left ?? 0;
      return due >= 0;
    });
    const key = `${place} ${gone.length}`;
    const standing =
      known.get(key) ?? standingOf(troop, afterLosses(troop, lossesFrom(struck.falling, { slain, wounds: 0 })));
    known.set(key, standing);
    return standing;
  };
  const wins: [number, number] = [0, 0];
  for (const { lost, chance } of cases) {
    const standings = fighters.map((fighter, place) => standingAt(fighter, place, lost[place] ?? 0));
    const inAll = fighters.map(({ troop }, place) => (lost[place] ?? 0) + (troop.lostAlready ?? 0));
    const { winner } = resultOf(standings, inAll);
    if (winner !== null) wins[winner] += chance;
  }
  return wins;
}

export function previewCombat(combat: Combat): CombatPreview {
  const { fighters } = combat;
  const steps = stepsOf(combat);
  const tolls = fighters.map(({ struck: { target } }) =>
    Array.from({ length: woundsLeftIn(target) + 1 }, (_, total) => harmAt(target, total).slain),
  );
  const losses = fighters.map(() => ({ lost: 0, slain: 0, wipedOut: 0 }));
  const none = fighters.map(() => 0);
  let cases: Case[] = [{ lost: none, before: none, chance: 1 }];
  for (const strikes of steps) {
    for (const [at, loss] of losses.entries()) {
      const own = strikes.filter((strike) => strike.at === at);
      const toll = tolls[at] ?? [];
      if (own.length === 0) continue;
      const outcomes = cases.map(outcomesOf(own, at, tolls));
      // What this step adds is counted before any case is dropped, which keeps the sampling's error small.
      for (const [index, { lost, chance: share }] of cases.entries()) {
        const start = lost[at] ?? 0;
        for (const { total, chance } of outcomes[index] ?? []) {
          loss.lost += share * chance * (total - start);
          loss.slain += share * chance * ((toll[total] ?? 0) - (toll[start] ?? 0));
          if (total > start && total === toll.length - 1) loss.wipedOut += share * chance;
        }
      }
      cases = branched(cases, at, outcomes);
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
    wins: winChances(fighters, tolls, cases),
    losses,
  };
}
