import type { Dice, Die } from '../dice.ts';
import { ok, type Result, refuse } from '../result.ts';
import { type ArmourHits, rollPenetration } from './armour.ts';
import {
  type Attack,
  type AttackConditions,
  CLEAR,
  PLAIN_ATTACK,
  PLAIN_TARGET,
  type Target,
  UNPROTECTED,
} from './attack.ts';
import { type ForcedTest, NO_TEST, rollForcedTest } from './forced-tests.ts';
import { toWound } from './needs.ts';
import { readTypeLine } from './weapon-rules.ts';
import { rollWounds, type Saves } from './wounds.ts';

export const HAZARDS = ['quake', 'wildfire', 'collapse'] as const;
export type Hazard = (typeof HAZARDS)[number];

interface HazardProfile {
  readonly strength: number;
  readonly ap: number | null;
  readonly rending: number;
  readonly pinning: boolean;
  readonly blast: boolean;
  /** Glances any Armour Value on this roll, in place of a roll to penetrate. */
  readonly glancesOn: number | null;
}

/** Cold Void changes none of them: all are too weak for Shred, and the one Blast has Pinning already. */
export const ATTACKS: Readonly<Record<Hazard, HazardProfile>> = {
  quake: { strength: 5, ap: 5, rending: 6, pinning: true, blast: false, glancesOn: null },
  wildfire: { strength: 5, ap: 5, rending: 6, pinning: true, blast: true, glancesOn: null },
  collapse: { strength: 4, ap: null, rending: 5, pinning: false, blast: false, glancesOn: 4 },
};

/** What the player said about the unit that was hit. */
export interface UnitProfile {
  readonly toughness: number | null;
  readonly armour: number | null;
  readonly save: number | null;
  readonly invulnerable: number | null;
  readonly heavy: boolean;
  readonly leadership: number | null;
  readonly strength: number | null;
  readonly packs: boolean;
  readonly wounds: number | null;
}

export const NO_PROFILE: UnitProfile = {
  ...{ toughness: null, armour: null, save: null, invulnerable: null, leadership: null, strength: null, wounds: null },
  ...{ heavy: false, packs: false },
};

/** `count` models of one unit, hit once each. */
export interface Hits {
  readonly source: Hazard;
  readonly count: number;
  readonly hull: boolean;
  /** Under Night Fighting. The rules take it from the mission. */
  readonly dark?: boolean;
  readonly profile: UnitProfile;
}

const NOT_FOR_VEHICLES = ['save', 'heavy', 'leadership', 'strength', 'packs', 'wounds'] as const;

export type HitsRefusal =
  | { readonly reason: 'noTarget' | 'twoTargets' }
  | { readonly reason: 'saveAsArmour'; readonly armour: number }
  | { readonly reason: 'notForVehicles'; readonly options: readonly (keyof UnitProfile)[] };

export interface Wounding {
  readonly kind: 'wounds';
  readonly toughness: number;
  /** Null when only Rending can wound. */
  readonly needs: number | null;
  readonly rolls: readonly Die[];
  readonly wounds: number;
  readonly rending: number;
  readonly saves: readonly Saves[];
  /** Wounds against which no save could be rolled. */
  readonly unsavable: number;
  readonly unsaved: number;
  readonly forcedTest: ForcedTest;
}

export interface Penetration {
  readonly kind: 'armour';
  readonly armour: number;
  readonly rolls: readonly Die[];
  /** The D6 behind each Rending D3. */
  readonly rending: readonly Die[];
  /** Before saves. */
  readonly scored: ArmourHits;
  /** Against glancing hits, then against penetrating ones. */
  readonly saves: readonly Die[];
  readonly unsaved: ArmourHits;
}

/** A hazard is an attack that has already hit. */
export function hazardAttack(source: Hazard, count: number, target: Target, conditions: AttackConditions): Attack {
  const { strength, ap, rending, pinning, blast, glancesOn } = ATTACKS[source];
  const { rules: printed } = readTypeLine(`Rending (${rending}+)`);
  const rules = { ...printed, pinning, blast, glancesOn: glancesOn ?? undefined };
  return { ...PLAIN_ATTACK, count, strength, ap, rules, target, conditions };
}

function attackOf({ source, count, hull, dark = false, profile }: Hits): Attack {
  const { toughness, armour, save, invulnerable, heavy, leadership, packs } = profile;
  const rules = { heavy, packs };
  const models = [{ ...UNPROTECTED, save, invulnerable, rules }];
  const target = { ...PLAIN_TARGET, models, toughness, armour, leadership, rules, strength: profile.strength };
  return hazardAttack(source, count, target, { ...CLEAR, hull, dark });
}

function wound(dice: Dice, hits: Hits, toughness: number): Wounding {
  const attack = attackOf(hits);
  const { count, profile } = hits;
  const [volley] = rollWounds(dice, attack, count).damage.volleys;
  const { rolls = [], wounds = 0, piercing: rending = 0, saves = [], unsaved = 0 } = volley ?? {};
  const unsavable = saves.reduce((left, pool) => left - pool.rolls.length, wounds);
  // Each model is hit once, so one with Wounds to spare lives through all but Instant Death.
  const survivors = (profile.wounds ?? 1) > 1 && attack.strength < 2 * toughness ? count : count - unsaved;
  const forcedTest = unsaved > 0 ? rollForcedTest(dice, attack, survivors) : NO_TEST;
  const needs = toWound(attack.strength, toughness);
  return { kind: 'wounds', toughness, needs, rolls, wounds, rending, saves, unsavable, unsaved, forcedTest };
}

function penetrate(dice: Dice, hits: Hits, armour: number): Penetration {
  const { rolls, rending, scored, saves, unsaved } = rollPenetration(dice, attackOf(hits), hits.count).damage;
  return { kind: 'armour', armour, rolls, rending, scored, saves: saves.flatMap((pool) => pool.rolls), unsaved };
}

export function resolveHits(dice: Dice, hits: Hits): Result<Wounding | Penetration, HitsRefusal> {
  const { toughness, armour } = hits.profile;
  if (armour === null) return toughness === null ? refuse({ reason: 'noTarget' }) : ok(wound(dice, hits, toughness));
  // No Armour Value is as low as a die's face, so the player meant an armour save.
  if (armour <= 6) return refuse({ reason: 'saveAsArmour', armour });
  if (toughness !== null) return refuse({ reason: 'twoTargets' });
  const options = NOT_FOR_VEHICLES.filter((option) => hits.profile[option]);
  return options.length > 0 ? refuse({ reason: 'notForVehicles', options }) : ok(penetrate(dice, hits, armour));
}
