import { numberIn } from '../units/card.ts';
import { combined, unitEffects } from '../units/effects.ts';
import { type ModelGroup, plainestFirst } from '../units/model-groups.ts';
import { rulesOfModel } from '../units/model-rules.ts';
import type { Firer } from './attack.ts';
import type { Changes } from './order.ts';
import { effectsOfGroup, victimOf } from './target.ts';
import { typeLineOf, type WeaponGroup } from './weapon-groups.ts';
import { rulesInAttack, type WeaponRules } from './weapon-rules.ts';

/** The weapon's rules, those that all its bearers bring to it, and what their unit can see. */
export function rulesOfWeaponGroup(
  { weapon, manner, bearers }: WeaponGroup,
  unit: readonly ModelGroup[],
  halfRange: boolean,
): WeaponRules {
  const melee = manner === 'fight';
  const [own = [], ...others] = bearers.map(({ group }) => rulesOfModel(group.card, group.kind).held);
  const wielded = own
    .filter(({ row }) => row.wielded === 'always' || (row.wielded === 'inMelee' && melee))
    .filter(({ row }) => others.every((held) => held.some((rule) => rule.row === row)));
  const { seesInTheDark, ignoresShrouded, sources } = unitEffects(unit.map((group) => effectsOfGroup(group)));
  const unweakened = bearers.every(({ group }) => effectsOfGroup(group).unweakened);
  return combined([
    rulesInAttack([...typeLineOf(weapon).held, ...wielded], { melee, halfRange }),
    { seesInTheDark, ignoresShrouded, unweakened, sources },
  ]);
}

/** One entry for each model that fires. If fewer are given by hand, the plainest come first. */
export function firingModels({ bearers }: WeaponGroup, { models }: Changes): ModelGroup[] {
  return plainestFirst(bearers.flatMap((each) => Array<ModelGroup>(each.models).fill(each.group))).slice(0, models);
}

/** None, unless the cards give every one's save. */
export function firersOf(
  weaponGroup: WeaponGroup,
  unit: readonly ModelGroup[],
  turn: number,
  changes: Changes,
): Firer[] {
  const groups = firingModels(weaponGroup, changes);
  const isVehicle = ({ kind }: ModelGroup): boolean => numberIn(kind.stats.Front) !== null;
  if (!groups.every((group) => isVehicle(group) || group.kind.stats.Sv)) return [];
  const shared = unitEffects(unit.map((group) => effectsOfGroup(group)));
  return [...new Set(groups)].flatMap((group) => {
    const firer = { victim: victimOf(group, isVehicle(group) ? {} : shared, turn), vehicle: isVehicle(group) };
    return groups.filter((each) => each === group).map(() => firer);
  });
}
