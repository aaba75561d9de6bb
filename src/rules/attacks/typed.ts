import type { Dice } from '../dice.ts';
import { ok, type Result, refuse } from '../result.ts';
import { effectsOf, type Held, readRule, splitRules } from '../units/reading.ts';
import { ATTACK_RULES } from '../units/rows/attacks.ts';
import {
  type Attack,
  type AttackConditions,
  checkDice,
  PLAIN_ATTACK,
  PLAIN_TARGET,
  type TooManyDice,
  UNPROTECTED,
} from './attack.ts';
import { type AttackRoll, rollAttack } from './roll.ts';
import { withMedics } from './target.ts';
import { rulesInAttack } from './weapon-rules.ts';

/** An attack given as numbers, with no card behind it. */
export interface TypedAttack {
  readonly count: number;
  readonly skill: number;
  readonly strength: number;
  readonly toughness: number;
  readonly ap: number | null;
  readonly save: number | null;
  readonly invulnerable: number | null;
  /** The target's Weapon Skill, which makes it close combat. */
  readonly against: number | null;
  /** As on a weapon's line. The target's own rules may stand among them. */
  readonly rules: string;
  readonly wounds: number | null;
}

export type TypedRefusal = TooManyDice | { readonly reason: 'meleeNeedsSkill' };

const HALF_RANGE = /^(?:within )?half range$/i;
/** Alone, `Heavy` is a weapon's type. */
const HEAVY_TARGET = /^heavy\b.*type$/i;
const COLD_VOID = /^cold void$/i;

/** A weapon's rules, a target's and the conditions share one line. Night Vision is the attackers'. */
function readLine(line: string): { weapon: Held[]; target: Held[]; notApplied: string[] } {
  const read = splitRules(line)
    .filter((written) => !HALF_RANGE.test(written) && !COLD_VOID.test(written))
    .map((written) => ({
      written,
      rule: readRule(
        written,
        (row) => ATTACK_RULES.includes(row) && (row.of !== 'weapon' || !HEAVY_TARGET.test(written)),
      ),
    }));
  const held = read.flatMap(({ rule }) => rule ?? []);
  const isWeapons = ({ row }: Held): boolean => row.of === 'weapon' || row.name === 'Night Vision';
  return {
    weapon: held.filter(isWeapons),
    target: held.filter((rule) => !isWeapons(rule)),
    notApplied: read.filter(({ rule }) => !rule || rule.row.partly?.length).map(({ written }) => written),
  };
}

export function unappliedIn(rules: string): readonly string[] {
  return readLine(rules).notApplied;
}

export function typedAttack(typed: TypedAttack, conditions: AttackConditions): Result<Attack, TypedRefusal> {
  const { count, skill, strength, toughness, ap, save, invulnerable, against } = typed;
  const line = readLine(typed.rules);
  if (effectsOf(line.weapon).melee && against === null) return refuse({ reason: 'meleeNeedsSkill' });
  const says = (pattern: RegExp): boolean => splitRules(typed.rules).some((rule) => pattern.test(rule));
  const rules = rulesInAttack(line.weapon, { melee: against !== null, halfRange: says(HALF_RANGE) });
  const attack: Attack = {
    ...PLAIN_ATTACK,
    count,
    skill,
    strength,
    ap,
    rules,
    conditions: says(COLD_VOID) ? { ...conditions, coldVoid: true } : conditions,
    markers: rules.shots ?? 1,
  };
  const excess = checkDice(attack);
  if (excess) return refuse(excess);
  // The unit's size is unknown, so it has more models than the attack can kill.
  const size = count * (rules.deflagrate ? 1 + (rules.woundsEach ?? 1) : 1) + 1;
  const defences = effectsOf(line.target);
  const victim = { ...UNPROTECTED, save, invulnerable, wounds: typed.wounds ?? 1 };
  const models = Array(size).fill({ ...victim, rules: withMedics(defences, defences) });
  const cover = defences.cover ?? null;
  return ok({
    ...attack,
    target: { ...PLAIN_TARGET, toughness, weaponSkill: against, models, cover, rules: defences },
  });
}

export function rollTyped(
  dice: Dice,
  typed: TypedAttack,
  conditions: AttackConditions,
): Result<AttackRoll, TypedRefusal> {
  const attack = typedAttack(typed, conditions);
  return attack.ok ? ok(rollAttack(dice, attack.value)) : attack;
}
