import type { EffectValues } from './effects.ts';

/** What a unit has done in this player turn, and how it stands. */
export interface UnitState {
  readonly moved?: boolean;
  readonly ran?: boolean;
  /** It has lit its jump packs. */
  readonly packsLit?: boolean;
  /** Its charge succeeded. */
  readonly charged?: boolean;
  readonly wasCharged?: boolean;
  /** It was locked in combat before that charge. */
  readonly wasLocked?: boolean;
  readonly pinned?: boolean;
  readonly fallingBack?: boolean;
  /** Within 6" of one. */
  readonly nearObjective?: boolean;
  /** The combats in which its Flaymaster has seen every enemy destroyed. */
  readonly wipeouts?: number;
}

/** The unit that is attacked or charged. */
export interface Foe {
  /** Those of any of its models. */
  readonly traits: ReadonlySet<string>;
  readonly models: number;
  /** Pinned or falling back. */
  readonly shaken: boolean;
  /** By the attacking unit, counting Bulky. */
  readonly outnumbered: boolean;
  /** It has models enough for each attacker to touch two. */
  readonly surrounds: boolean;
  /** To the Legio Custodes. */
  readonly nemesis: boolean;
}

/** What a rule may depend on. Whatever is left out does not hold. */
export interface Situation extends UnitState {
  /** The model's own types and rules, in lower case and without their values. */
  readonly traits?: ReadonlySet<string>;
  readonly foe?: Foe;
  /** The name of the weapon in use. */
  readonly weapon?: string;
  /** In inches. */
  readonly range?: number;
  /** Its side has fewer models in the combat. */
  readonly outnumbered?: boolean;
  /** A friend nearby has already shot at the same target. */
  readonly supported?: boolean;
  readonly melee?: boolean;
  readonly halfRange?: boolean;
  readonly template?: boolean;
  /** The game turn, from 1. */
  readonly turn?: number;
}

/** How the number in a rule's brackets is read. */
export interface Value {
  readonly least: number;
  readonly most: number;
  /** Which stands, if the rule is given twice. */
  readonly better: 'lower' | 'higher';
  /** What is written after it. */
  readonly unit: '+' | '"' | '';
  /** What it is when none is printed. Without this, the rule is then not applied. */
  readonly unprinted?: number;
  /** The rule still applies, with a value of 0, when it is printed as `D6` or `*`. */
  readonly mayVary?: true;
  /** It is written first, with a plus or a minus. */
  readonly signed?: true;
}

export const ROLL: Value = { least: 2, most: 6, better: 'lower', unit: '+' };
export const AMOUNT: Value = { least: 1, most: 6, better: 'higher', unit: '' };
export const MODIFIER: Value = { least: -6, most: 6, better: 'higher', unit: '', signed: true };
export const SHOTS: Value = { least: 1, most: 999, better: 'higher', unit: '' };
export const INCHES: Value = { least: 1, most: 99, better: 'higher', unit: '"', unprinted: 0, mayVary: true };

export type OrderKind = 'move' | 'shoot' | 'charge' | 'fight';

/** One special rule or unit type. */
export interface Row {
  /** As players write it, without its value. Case, spaces, hyphens and brackets do not matter. */
  readonly name: string;
  /** Its other names. A pattern meets a name in lower case, with nothing left but its letters. */
  readonly also?: RegExp;
  /** Where it is printed: on a weapon's line, among a model's rules and wargear, or in a model's unit type. */
  readonly of: 'weapon' | 'model' | 'type';
  /** A model may have this weapon's rule too, and then has it in close combat or for all its attacks. */
  readonly wielded?: 'inMelee' | 'always';
  readonly value?: Value;
  /** Other rows, as they would be printed. */
  readonly grants?: readonly string[];
  readonly does?: EffectValues | ((value: number, now: Situation) => EffectValues);
  /** One model's rule serves all in its unit, or serves none of them unless all have it. */
  readonly spreads?: 'toItsUnit' | 'ifAllHaveIt';
  /** Friends within so many inches have it too. */
  readonly aura?: number;
  /** A weapon's rule that only a whole unit's order applies. */
  readonly wholeUnit?: true;
  /** Some of what it does is left to the table, so it is listed as not applied: on the card, and beside these orders. */
  readonly partly?: readonly OrderKind[];
}
