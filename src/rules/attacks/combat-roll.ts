import type { Dice } from '../dice.ts';
import { rulesBehind } from '../units/effects.ts';
import type { Loss } from '../units/harm.ts';
import { type FallBack, fearOf, type MoraleCheck, rollFallBack } from '../units/morale.ts';
import { paceOf } from '../units/movement.ts';
import { afterLosses, lossesBetween, modelsIn, type Troop } from '../units/troop.ts';
import { effectsOfTroop } from '../units/troop-rules.ts';
import type { Attack } from './attack.ts';
import { type BlowReason, strikersAt } from './blows.ts';
import { type Combat, type Fighter, ranksIn, stepsOf } from './combat.ts';
import { type CombatResult, resultOf, standingOf } from './combat-result.ts';
import { rollMoraleCheck } from './instil-order.ts';
import { attackOf, explain } from './pools.ts';
import { isWipedOut, lossesAt, type Ranks, tollAt } from './ranks.ts';
import { type AttackRoll, rollOnRanks } from './roll.ts';
import { maySweep, rollSweep, type SweepRoll } from './sweeping-advance.ts';
import { type Concussion, rollConcussion, type WeaponRoll } from './volley-roll.ts';

export interface StrikeRoll extends WeaponRoll<BlowReason> {
  readonly step: number;
  /** Places among the combatants. */
  readonly by: number;
  readonly at: number;
}

/** What became of one combatant. */
export interface Fate {
  /** `free` has no foe left, and may Consolidate. One that is `swept` is destroyed, whatever its `losses`. */
  readonly end: 'locked' | 'free' | 'fallsBack' | 'swept' | 'slain';
  readonly losses: readonly Loss[];
  readonly slain: number;
  readonly concussion: Concussion | null;
  /** Null unless it lost, or if it had Braced. */
  readonly morale: MoraleCheck | null;
  readonly sweep: SweepRoll | null;
  readonly fallBack: FallBack | null;
  /** In inches. */
  readonly consolidate: number;
}

/** Plain data, which names no weapon or model. */
export interface CombatRoll extends CombatResult {
  /** In the order that they were rolled, the highest step first. */
  readonly strikes: readonly StrikeRoll[];
  /** The rules that changed the result. */
  readonly changedBy: readonly string[];
  /** One for each combatant. */
  readonly fates: readonly Fate[];
}

/** A combatant as the round goes on. */
interface Progress {
  readonly fighter: Fighter;
  readonly ranks: Ranks;
  state: number;
  survivors: Troop;
  readonly suffered: { attack: Attack; roll: AttackRoll }[];
  concussion: Concussion | null;
  morale: MoraleCheck | null;
  sweep: SweepRoll | null;
}

function rollBlows(dice: Dice, combat: Combat, all: readonly Progress[]): StrikeRoll[] {
  return stepsOf(combat).flatMap((strikes) => {
    // The blows of one step fall together, so a model slain in it still strikes.
    const before = all.map(({ state }) => state);
    return strikes.flatMap(({ step, by, at, pool }) => {
      const own = all[by];
      const enemy = all[at];
      if (!own || !enemy || isWipedOut(enemy.ranks, before[at] ?? 0)) return [];
      const attack = attackOf(pool, (blow) => strikersAt(blow, own.ranks, before[by] ?? 0));
      if (attack.count === 0) return [];
      const { roll, after } = rollOnRanks(dice, attack, enemy.ranks, enemy.state);
      enemy.state = after;
      enemy.suffered.push({ attack, roll });
      return { ...explain(pool), copies: attack.bearers ?? 0, step, by, at, roll };
    });
  });
}

function isAlive({ survivors }: Progress): boolean {
  return modelsIn(survivors) > 0;
}

function stands(one: Progress): boolean {
  return isAlive(one) && !one.morale?.breaks;
}

/** Dice are taken in this order: each step's blows, Concussive, Morale, Sweeping Advances and falling back. */
export function rollCombat(dice: Dice, combat: Combat): CombatRoll {
  const { field } = combat;
  const untested = { concussion: null, morale: null, sweep: null };
  const all = combat.fighters.map(
    (fighter, place): Progress => ({
      fighter,
      ranks: ranksIn(combat, fighter, place),
      state: 0,
      survivors: fighter.troop,
      suffered: [],
      ...untested,
    }),
  );
  const foesOf = ({ fighter }: Progress): Progress[] => fighter.foes.flatMap((foe) => all[foe] ?? []);
  const strikes = rollBlows(dice, combat, all);
  for (const one of all) {
    one.survivors = afterLosses(one.fighter.troop, lossesAt(one.ranks, one.state));
    one.concussion = rollConcussion(dice, one.survivors, field, one.suffered);
  }

  const standings = all.map(({ fighter, survivors }) => standingOf(fighter.troop, survivors));
  const lost = all.map(({ fighter, ranks, state }) => tollAt(ranks, state).lost + (fighter.troop.lostAlready ?? 0));
  const result = resultOf(standings, lost);
  const losers = all.filter(({ fighter }) => result.winner !== null && fighter.troop.side !== result.winner);
  for (const one of losers.filter(
    (each) => isAlive(each) && !each.fighter.troop.braced && foesOf(each).some(isAlive),
  )) {
    // The slain cause no Fear.
    const feared = Math.max(...foesOf(one).map(({ survivors }) => fearOf(survivors)));
    one.morale = rollMoraleCheck(dice, { ...one.survivors, feared }, field, result.margin);
    one.survivors = afterLosses(one.survivors, one.morale.crumbling?.losses ?? []);
  }

  const isBroken = ({ morale }: Progress): boolean => morale?.breaks === true;
  const sweepers = all.filter(
    (one) => stands(one) && foesOf(one).some(isBroken) && !foesOf(one).some(stands) && maySweep(one.survivors),
  );
  const chased = losers.filter((one) => isBroken(one) && foesOf(one).some((foe) => sweepers.includes(foe)));
  for (const one of sweepers) one.sweep = rollSweep(dice, one.survivors, 'winner');
  for (const one of chased) one.sweep = rollSweep(dice, one.survivors, 'loser');

  const endOf = (one: Progress): Fate['end'] => {
    if (!isAlive(one)) return 'slain';
    if (!isBroken(one)) return foesOf(one).some(stands) ? 'locked' : 'free';
    return foesOf(one).some(({ sweep }) => sweep && sweep.total > (one.sweep?.total ?? 0)) ? 'swept' : 'fallsBack';
  };
  const fates = all.map((one): Fate => {
    const { fighter, survivors, concussion, morale, sweep } = one;
    const end = endOf(one);
    return {
      end,
      losses: lossesBetween(fighter.troop, survivors),
      slain: modelsIn(fighter.troop) - modelsIn(survivors),
      concussion,
      morale,
      sweep,
      fallBack: end === 'fallsBack' ? rollFallBack(dice, survivors) : null,
      consolidate: end === 'free' ? (paceOf(survivors, field).consolidate ?? 0) : 0,
    };
  });
  const drawn = result.scores[0] === result.scores[1] && result.margin > 0;
  const tieBreakers = drawn
    ? all.flatMap(({ survivors }) => rulesBehind(effectsOfTroop(survivors), ['winsDraws']))
    : [];
  const changedBy = [...new Set([...standings.flatMap((each) => each.changedBy), ...tieBreakers])];
  return { ...result, strikes, changedBy, fates };
}
