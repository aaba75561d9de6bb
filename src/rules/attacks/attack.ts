import type { Effects } from '../units/effects.ts';
import type { WeaponRules } from './weapon-rules.ts';

/** In one roll. */
export const MOST_DICE = 200;

/** One model of those that can be hurt. Each number is the roll that it needs. */
export interface Victim {
  /** Those that it has left; a vehicle's Hull Points. */
  readonly wounds: number;
  readonly save: number | null;
  readonly invulnerable: number | null;
  /** Its own, for Instant Death. Null if it is the unit's. */
  readonly toughness: number | null;
  readonly rules: Effects;
}

export const UNPROTECTED: Victim = { wounds: 1, save: null, invulnerable: null, toughness: null, rules: {} };

export interface Target {
  /** In the order that they take wounds. */
  readonly models: readonly Victim[];
  readonly weaponSkill: number | null;
  readonly toughness: number | null;
  /** An Armour Value, in place of Toughness. */
  readonly armour: number | null;
  readonly cover: number | null;
  readonly leadership: number | null;
  readonly strength: number | null;
  /** Those that hold for the unit as a whole. */
  readonly rules: Effects;
}

export const PLAIN_TARGET: Target = {
  models: [UNPROTECTED],
  weaponSkill: null,
  toughness: null,
  armour: null,
  cover: null,
  leadership: null,
  strength: null,
  rules: {},
};

/** A model that suffers if its weapon Gets Hot. */
export interface Firer {
  readonly victim: Victim;
  readonly vehicle: boolean;
}

/** As they are where the target stands. */
export interface AttackConditions {
  readonly dark: boolean;
  readonly coldVoid: boolean;
  readonly hull: boolean;
}

export const CLEAR: AttackConditions = { dark: false, coldVoid: false, hull: false };

/** One weapon against one unit, with every number known. */
export interface Attack {
  /** Dice to hit or, with no roll to hit, the models hit. */
  readonly count: number;
  /** Weapon Skill in close combat, or else Ballistic Skill. Null for hits that nobody aimed. */
  readonly skill: number | null;
  readonly strength: number;
  readonly ap: number | null;
  readonly rules: WeaponRules;
  /** The model's own Strength, where that is known. */
  readonly ownStrength: number | null;
  /** How many Blasts or Templates were fired. */
  readonly markers: number;
  /** How many models share the dice, for Master-crafted. One if it is not given. */
  readonly bearers?: number;
  /** Its `skill` is that of Snap Shots, which the dark does not lower. */
  readonly snap?: boolean;
  /** They share the shots, in this order. With none, the saves against Gets Hot are left to the table. */
  readonly firers: readonly Firer[];
  readonly target: Target;
  readonly conditions: AttackConditions;
}

export const PLAIN_ATTACK: Attack = {
  count: 1,
  skill: null,
  strength: 1,
  ap: null,
  rules: {},
  ownStrength: null,
  markers: 1,
  firers: [],
  target: PLAIN_TARGET,
  conditions: CLEAR,
};

export interface TooManyDice {
  readonly reason: 'tooManyDice';
  readonly count: number;
}

/** Brutal multiplies the saves, which are a roll too. */
export function checkDice({ count, markers, rules, target }: Attack): TooManyDice | null {
  const most = Math.max(count * (target.armour === null ? (rules.woundsEach ?? 1) : 1), markers);
  return most > MOST_DICE ? { reason: 'tooManyDice', count: most } : null;
}

/** The model that takes the next wound once so many are dead. Wounds past the last model are saved as it would. */
export function nextVictim({ models }: Target, slain: number): Victim {
  return models[Math.min(slain, models.length - 1)] ?? UNPROTECTED;
}

/** An Eternal Warrior has no need to. */
export function isDeflecting(victim: Victim | undefined): boolean {
  return victim?.rules.deflects === true && !victim.rules.eternalWarrior;
}
