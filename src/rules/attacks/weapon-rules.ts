import type { Effects } from '../units/effects.ts';
import { effectsOf, type Held, type Reading, readRule, readRules, splitRules } from '../units/reading.ts';
import type { Row, Situation } from '../units/row.ts';

export type WeaponRules = Effects;

export interface TypeLine extends Reading {
  /** Before anything is known of the attack. They say what kind of weapon it is. */
  readonly rules: WeaponRules;
}

/** Reads `Heavy 2, Rending (6+), Sniper`. Its `notApplied` are those that an attack with this weapon alone leaves out. */
export function readTypeLine(line: string): TypeLine {
  const names = splitRules(line);
  const isWeapons = ({ of }: Row): boolean => of === 'weapon';
  const reading = readRules(names, isWeapons);
  const notApplied = names.filter(
    (name) => reading.notApplied.includes(name) || readRule(name, isWeapons)?.row.wholeUnit,
  );
  return { ...reading, notApplied, rules: effectsOf(reading.held) };
}

/** What a weapon's rules do in one attack. */
export function rulesInAttack(held: readonly Held[], now: Situation): WeaponRules {
  const { template, melee } = effectsOf(held);
  const situation = { template, melee, ...now };
  return { ...effectsOf(held, situation), melee: situation.melee };
}

export function isMarker({ blast, template }: WeaponRules): boolean {
  return Boolean(blast || template);
}
