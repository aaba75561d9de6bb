import type { Dice } from '../dice.ts';
import { ok, type Result, refuse } from '../result.ts';
import {
  type Attack,
  type AttackConditions,
  CLEAR,
  PLAIN_ATTACK,
  PLAIN_TARGET,
  type Target,
  UNPROTECTED,
  type Victim,
} from './attack.ts';
import { type AttackRoll, rollAttack } from './roll.ts';
import { readTypeLine } from './weapon-rules.ts';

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
  toughness: null,
  armour: null,
  save: null,
  invulnerable: null,
  leadership: null,
  strength: null,
  wounds: null,
  heavy: false,
  packs: false,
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
  // Each model is hit once, so one with Wounds to spare lives through all but Instant Death.
  const wounds = (profile.wounds ?? 1) > 1 ? count + 1 : 1;
  // The unit's size is unknown, so it has more models than were hit.
  const models = Array<Victim>(count + 1).fill({ ...UNPROTECTED, wounds, save, invulnerable, rules });
  const target = { ...PLAIN_TARGET, models, toughness, armour, leadership, rules, strength: profile.strength };
  return hazardAttack(source, count, target, { ...CLEAR, hull, dark });
}

export function resolveHits(dice: Dice, hits: Hits): Result<AttackRoll, HitsRefusal> {
  const { toughness, armour } = hits.profile;
  if (armour === null)
    return toughness === null ? refuse({ reason: 'noTarget' }) : ok(rollAttack(dice, attackOf(hits)));
  // No Armour Value is as low as a die's face, so the player meant an armour save.
  if (armour <= 6) return refuse({ reason: 'saveAsArmour', armour });
  if (toughness !== null) return refuse({ reason: 'twoTargets' });
  const options = NOT_FOR_VEHICLES.filter((option) => hits.profile[option]);
  return options.length > 0 ? refuse({ reason: 'notForVehicles', options }) : ok(rollAttack(dice, attackOf(hits)));
}
