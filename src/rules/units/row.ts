import type { EffectValues } from './effects.ts';

/** What a rule may depend on. Whatever is left out does not hold. */
export interface Situation {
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
}

export const ROLL: Value = { least: 2, most: 6, better: 'lower', unit: '+' };
export const AMOUNT: Value = { least: 1, most: 6, better: 'higher', unit: '' };
export const SHOTS: Value = { least: 1, most: 999, better: 'higher', unit: '' };
export const INCHES: Value = { least: 1, most: 99, better: 'higher', unit: '"', unprinted: 0, mayVary: true };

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
  /** Some of what it does to an attack is left to the table, so it is still listed as not applied. */
  readonly partly?: true;
}
