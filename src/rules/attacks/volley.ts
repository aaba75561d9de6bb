import { nameKey } from '../names.ts';
import type { Manner } from '../units/card.ts';
import type { Harm } from '../units/harm.ts';
import { lossesFrom } from '../units/model-groups.ts';
import { afterLosses, type Battlefield, type Troop } from '../units/troop.ts';
import { notAppliedTo } from '../units/troop-rules.ts';
import type { Attack } from './attack.ts';
import { woundsLeftIn } from './expected-harm.ts';
import { testsStrength } from './forced-tests.ts';
import { pins } from './needs.ts';
import { attackOf, inPools, type Pool } from './pools.ts';
import { preciseOn } from './precision.ts';
import { hasLeaders } from './ranks.ts';
import { type Striking, type Struck, struckIn } from './troop-target.ts';
import { typeLineOf } from './weapon-groups.ts';
import { keyOf, type Option, type Use, type WeaponRef } from './weapon-use.ts';

export type FireReason = 'snapShots' | 'wallOfDeath' | 'halfRange' | 'rangeUnknown';

export interface Shot<Reason extends string = FireReason> extends Use<Reason> {
  /** Wall of Death: each Template scores a roll of this die in hits, and the attack's `count` is the most that can be. */
  readonly hitsDie: 3 | 6 | null;
  /** Its wounds fall where the attacker likes. */
  readonly picksTargets: boolean;
  readonly barsCharge: boolean;
}

/** Secret, and never stored: one unit's attacks on one target that does not strike back. */
export interface Volley<Reason extends string = FireReason> {
  readonly manner: Manner;
  readonly troop: Troop;
  readonly enemy: Troop;
  readonly field: Battlefield;
  readonly striking: Striking;
  readonly struck: Struck;
  readonly chosen: readonly Option<Shot<Reason>>[];
  /** All that could have been chosen. */
  readonly offered: readonly Option<Shot<Reason>>[];
  /** Weapons that are left out, since their profiles are blank or have a `*` or a `D6`. */
  readonly unread: readonly WeaponRef[];
}

/** The Wounds or Hull Points to expect the target to lose, roughly and at almost no cost. */
export function estimateVolley({ chosen, struck }: Volley<string>): number {
  const harm = chosen.reduce((total, option) => total + option.harm * option.use.copies, 0);
  return Math.min(harm, woundsLeftIn(struck.target));
}

export function allowsCharge({ chosen }: Volley<string>): boolean {
  return !chosen.some(({ use }) => use.barsCharge);
}

export interface WeaponOffer extends WeaponRef {
  readonly key: string;
  /** The Wounds to expect of one model's use of it, roughly. */
  readonly harm: number;
  readonly chosen: boolean;
}

/** Each weapon that a player could pick, once, with the best first. */
export function weaponsOffered(
  { offered, chosen }: { readonly offered: readonly Option<Use>[]; readonly chosen: readonly Option<Use>[] },
  manner: Manner,
): WeaponOffer[] {
  const nameOf = ({ use }: Option<Use>): string => nameKey(use.weapon.name);
  const best = offered.toSorted((a, b) => b.harm - a.harm);
  return best
    .filter((option, index) => best.findIndex((each) => nameOf(each) === nameOf(option)) === index)
    .map((option) => ({
      ...option.use.ref,
      key: keyOf(option.use.ref, manner),
      harm: option.harm,
      chosen: chosen.some((each) => nameOf(each) === nameOf(option)),
    }));
}

/** The rules of a troop and of the weapons that it uses that could have changed the order, as its card writes them. */
export function notAppliedIn(troop: Troop, chosen: readonly Option<Use>[], manner: Manner): string[] {
  const onWeapons = chosen.flatMap(({ use }) => typeLineOf(use.weapon).notAppliedIn(manner));
  return [...new Set([...onWeapons, ...notAppliedTo(troop, manner)])];
}

/** On the hull a Blast calls for Strength tests instead. */
export function callsForPinning(attack: Attack): boolean {
  return pins(attack) && !testsStrength(attack);
}

/** Pools whose wounds are placed alike: all on the leaders, those of its precise hits, or none. */
export interface Part<R extends string> {
  readonly picks: 'all' | 'precise' | 'none';
  readonly pools: readonly Pool<Shot<R>>[];
}

/** The attacker says which wounds are saved first: those that it may place, and in each part those that pin. */
export function partsOf<R extends string>({ chosen, struck }: Volley<R>): Part<R>[] {
  const uses = chosen.map(({ use }) => use);
  const preciseFrom = ({ attack }: Shot<R>): number | null => (hasLeaders(struck) ? preciseOn(attack) : null);
  const pools = inPools(uses, (use) => [use.picksTargets, use.hitsDie, preciseFrom(use)]).sort(
    ([a], [b]) => Number(callsForPinning(b.attack)) - Number(callsForPinning(a.attack)),
  );
  const others = pools.filter(([use]) => !use.picksTargets);
  const parts: Part<R>[] = [
    { picks: 'all', pools: pools.filter(([use]) => use.picksTargets) },
    ...others.filter(([use]) => preciseFrom(use)).map((pool): Part<R> => ({ picks: 'precise', pools: [pool] })),
    { picks: 'none', pools: others.filter(([use]) => !preciseFrom(use)) },
  ];
  return parts.filter((part) => part.pools.length > 0);
}

/** The target as it stands after some losses. Its Toughness and its rules stay as they were when the order was given. */
export function restruck({ struck, striking }: Volley<string>, enemy: Troop, leadersFirst: boolean): Struck {
  const now = struckIn(enemy, 1, { ...striking, leadersFirst });
  if (!now.ok) return struck;
  return { falling: now.value.falling, target: { ...struck.target, models: now.value.target.models } };
}

export function aimedAt(pool: Pool<Shot<string>>, { target }: Struck): Attack {
  return { ...attackOf(pool), target };
}

export function afterHarm(enemy: Troop, { falling }: Struck, harm: Harm): Troop {
  return afterLosses(enemy, lossesFrom(falling, harm));
}

/** A unit that is Pinned already, or falling back, takes no further test. */
export function mayBePinned({ enemy, struck }: Volley<string>): boolean {
  return !enemy.pinned && !enemy.fallingBack && struck.target.armour === null;
}

/** The worst Shell Shock among the weapons that pin. */
export function shellShockOf({ chosen }: Volley<string>): number {
  return Math.max(
    0,
    ...chosen.map(({ use: { attack } }) => (callsForPinning(attack) ? (attack.rules.shellShock ?? 0) : 0)),
  );
}
