import { ok, type Result, refuse } from '../result.ts';
import { type Battlefield, modelsIn, type Troop } from '../units/troop.ts';
import { bulkOf, effectsOfTroop } from '../units/troop-rules.ts';
import { type Blow, type Blows, lackInMelee, planBlows, strikersIn } from './blows.ts';
import { woundsLeftIn } from './expected-harm.ts';
import { checkOrderDice, inPools, type Pool, type TooManyOrderDice } from './pools.ts';
import { preciseOn } from './precision.ts';
import { hasLeaders, type Ranks, ranksOf } from './ranks.ts';
import { irradiated, type Struck, struckIn, type TargetRefusal } from './troop-target.ts';
import type { WeaponChoice } from './weapon-use.ts';

/** 0 is the side that gives the order. */
export type CombatSide = 0 | 1;

export interface Combatant extends Troop, WeaponChoice {
  readonly side: CombatSide;
  /** The places, among the combatants, of those that it is locked with. By default all of the other side. */
  readonly lockedWith?: readonly number[];
  /** The one of them that it strikes. By default that which it can harm most. */
  readonly strikes?: number;
  /** It passed a Brace Reaction, and so passes any check for losing this combat. */
  readonly braced?: boolean;
  /** The Wounds that it has lost in this round to single-weapon orders. They count towards the result. */
  readonly lostAlready?: number;
}

export interface Fighter extends Blows {
  readonly troop: Combatant;
  readonly struck: Struck;
  readonly foes: readonly number[];
  /** Null if it is locked with nobody. */
  readonly strikes: number | null;
}

/** Secret, and never stored: a round of combat, with every number known. */
export interface Combat {
  readonly fighters: readonly Fighter[];
  readonly field: Battlefield;
}

export type CombatRefusal = TargetRefusal | TooManyOrderDice | { readonly reason: 'noModelsLeft' };

function foesOf(troops: readonly Combatant[], place: number): number[] {
  const own = troops[place];
  return troops.flatMap((other, index) => {
    const locked = own?.lockedWith?.includes(index) ?? other.lockedWith?.includes(place) ?? true;
    return other.side !== own?.side && (locked || other.lockedWith?.includes(place)) ? index : [];
  });
}

function harmOf({ chosen }: Blows, { target }: Struck): number {
  const harm = chosen.reduce((total, option) => total + option.harm * option.use.copies, 0);
  return Math.min(harm, woundsLeftIn(target));
}

/** Who strikes whom with what, and every characteristic, is settled as the round begins. */
export function planCombat(troops: readonly Combatant[], field: Battlefield): Result<Combat, CombatRefusal> {
  const targets: Struck[] = [];
  for (const [place, troop] of troops.entries()) {
    const lack = lackInMelee(troop, place);
    if (lack) return refuse(lack);
    if (modelsIn(troop) === 0) return refuse({ reason: 'noModelsLeft' });
    const struck = struckIn(troop, place, { melee: true, turn: field.turn });
    if (!struck.ok) return struck;
    const foes = foesOf(troops, place).flatMap((foe) => troops[foe] ?? []);
    targets.push(foes.some((foe) => effectsOfTroop(foe).irradiates) ? irradiated(struck.value) : struck.value);
  }
  const bulkOn = (side: number): number =>
    troops.reduce((all, each) => all + (each.side === side ? bulkOf(each) : 0), 0);
  const fighters = troops.flatMap((troop, place): Fighter | never[] => {
    const foes = foesOf(troops, place);
    const outnumbered = bulkOn(troop.side) < bulkOn(1 - troop.side);
    const named = foes.filter((foe) => foe === troop.strikes);
    const plans = (named.length > 0 ? named : foes).flatMap((strikes) => {
      const enemy = troops[strikes];
      const struck = targets[strikes];
      if (!enemy || !struck) return [];
      const blows = planBlows({ troop, enemy, target: struck.target, field, outnumbered }, troop);
      return { blows, strikes, harm: harmOf(blows, struck) };
    });
    const [best] = plans.sort((a, b) => b.harm - a.harm);
    const struck = targets[place];
    const blows = best?.blows ?? { chosen: [], offered: [], unread: [] };
    return struck ? { ...blows, troop, struck, foes, strikes: best?.strikes ?? null } : [];
  });
  const excess = fighters.map(({ chosen }) => checkOrderDice(chosen.map(({ use }) => use))).find(Boolean);
  return excess ? refuse(excess) : ok({ fighters, field });
}

/** The blows of one weapon at one Initiative step. */
export interface Strike {
  readonly step: number;
  /** Places among the combatants. */
  readonly by: number;
  readonly at: number;
  readonly pool: Pool<Blow>;
}

/** A list for each step at which anyone strikes, the highest first. */
export function stepsOf({ fighters }: Combat): Strike[][] {
  const strikes = fighters.flatMap(({ chosen, strikes: at }, by) => {
    const uses = chosen.map(({ use }) => use);
    const struck = at === null ? undefined : fighters[at]?.struck;
    if (at === null || !struck) return [];
    const pools = inPools(uses, ({ step, attack }) => [step, hasLeaders(struck) && preciseOn(attack)]);
    return pools.map((pool) => ({ step: pool[0].step, by, at, pool }));
  });
  const steps = [...new Set(strikes.map(({ step }) => step))].sort((a, b) => b - a);
  return steps.map((step) => strikes.filter((strike) => strike.step === step));
}

/** A combatant's leaders are set apart if it faces Precision Strikes. */
export function ranksIn({ fighters }: Combat, { struck }: Fighter, place: number): Ranks {
  const picks = ({ strikes, chosen }: Fighter): boolean =>
    strikes === place && chosen.some(({ use }) => preciseOn(use.attack));
  return ranksOf(struck, fighters.some(picks));
}

/** The Wounds that each combatant can expect to lose, roughly and at almost no cost. */
export function estimateCombat({ fighters }: Combat): number[] {
  const lost = fighters.map(() => 0);
  const steps = new Set(fighters.flatMap(({ chosen }) => chosen.map(({ use }) => use.step)));
  for (const step of [...steps].sort((a, b) => b - a)) {
    const before = [...lost];
    for (const [by, { chosen, strikes, struck }] of fighters.entries()) {
      const enemy = strikes === null ? undefined : fighters[strikes];
      if (strikes === null || !enemy) continue;
      const slain = ((before[by] ?? 0) * struck.target.models.length) / woundsLeftIn(struck.target);
      const now = chosen.filter(({ use }) => use.step === step);
      const harm = now.reduce((total, option) => total + option.harm * strikersIn(option.use, slain), 0);
      lost[strikes] = Math.min((lost[strikes] ?? 0) + harm, woundsLeftIn(enemy.struck.target));
    }
  }
  return lost;
}
