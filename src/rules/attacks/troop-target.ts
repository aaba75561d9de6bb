import { ok, type Result, refuse } from '../result.ts';
import type { ModelGroup } from '../units/model-groups.ts';
import { savingAgainst } from '../units/model-groups.ts';
import type { Situation } from '../units/row.ts';
import { type Battlefield, isVehicle, lackOf, livingIn, type NumbersLacking, type Troop } from '../units/troop.ts';
import { effectsOfModel } from '../units/troop-rules.ts';
import type { AttackConditions, Target } from './attack.ts';
import type { Change, Changes } from './order.ts';
import { targetOf } from './target.ts';

/** A troop as something to be hit. */
export interface Struck {
  readonly target: Target;
  /** Its kinds of model, in the order that they fall. */
  readonly falling: readonly ModelGroup[];
}

/** A save, or the like, that the target's card does not give. The attacker can supply it in `changes`. */
export type TargetRefusal = NumbersLacking | { readonly reason: 'attackLacks'; readonly changes: readonly Change[] };

export interface Striking extends Situation {
  readonly changes?: Changes;
  /** The attacker picks who is hit, and begins with the leaders. */
  readonly leadersFirst?: boolean;
}

export function conditionsAround(enemy: Troop, { dark, hull }: Battlefield): AttackConditions {
  return { dark, hull, coldVoid: hull || enemy.inVacuum === true };
}

/** `place` is the troop's among those of the order. */
export function struckIn(troop: Troop, place: number, now: Striking): Result<Struck, TargetRefusal> {
  const { changes = {}, melee = false, turn, leadersFirst } = now;
  const lack = lackOf(troop, place, (group) => (changes.wounds ? [] : [isVehicle(group) ? 'HP' : 'W']));
  if (lack) return refuse(lack);
  const living = livingIn(troop);
  const saving = savingAgainst(living, melee ? 'fight' : 'shoot');
  // A vehicle does not defend itself.
  const given = living.every(isVehicle) ? { weaponSkill: 1, ...changes } : changes;
  const effects = new Map(living.map((group, index) => [saving[index], effectsOfModel(troop, group, now)]));
  const struck = targetOf(saving, given, melee, turn, { effects: (group) => effects.get(group) ?? {}, leadersFirst });
  if (!struck.ok) return refuse({ reason: 'attackLacks', changes: struck.refusal });
  const { target, groups } = struck.value;
  const falling = (groups ?? []).flatMap((group) => living[saving.indexOf(group)] ?? []);
  const { addsWeaponSkill = 0, unweakened } = target.rules;
  const concussed = unweakened ? 0 : (troop.concussed ?? 0);
  const weaponSkill = target.weaponSkill && Math.max(1, target.weaponSkill + addsWeaponSkill - concussed);
  return ok({ target: { ...target, weaponSkill }, falling });
}

/** Rad grenades take 1 from every model's Toughness. */
export function irradiated({ target, falling }: Struck): Struck {
  if (target.rules.unweakened) return { target, falling };
  const less = (toughness: number | null): number | null => toughness && Math.max(1, toughness - 1);
  const victims = new Map(target.models.map((each) => [each, { ...each, toughness: less(each.toughness) }]));
  const models = target.models.map((each) => victims.get(each) ?? each);
  return { falling, target: { ...target, models, toughness: less(target.toughness) } };
}
