import { type Effect, unitEffects } from '../units/effects.ts';
import { type ModelGroup, plainestFirst } from '../units/model-groups.ts';
import type { Situation } from '../units/row.ts';
import { isVehicle, type Troop } from '../units/troop.ts';
import type { Firer } from './attack.ts';
import type { Changes } from './order.ts';
import { effectsOfGroup, victimOf } from './target.ts';
import { typeLineOf, type WeaponGroup } from './weapon-groups.ts';
import { rulesInAttack, type WeaponRules } from './weapon-rules.ts';
import { rulesOfUse } from './weapon-use.ts';

/** The weapon's rules, and those that all its bearers bring to it. `now` adds the unit's state and its foe. */
export function rulesOfWeaponGroup(
  { weapon, manner, bearers }: WeaponGroup,
  unit: readonly ModelGroup[],
  halfRange: boolean,
  now: Situation & Pick<Troop, 'granted'> = {},
): WeaponRules {
  const troop = { ...now, groups: unit };
  const situation = { ...now, halfRange, melee: manner === 'fight' };
  const [first = {}, ...others] = bearers.map(({ group }) => rulesOfUse(troop, { group, weapon }, situation));
  const unshared = (Object.keys(first.sources ?? {}) as Effect[]).filter((effect) =>
    others.some((rules) => rules[effect] !== first[effect]),
  );
  const line = rulesInAttack(typeLineOf(weapon).held, situation);
  return { ...first, ...Object.fromEntries(unshared.map((effect) => [effect, line[effect]])) };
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
  if (!groups.every((group) => isVehicle(group) || group.kind.stats.Sv)) return [];
  const shared = unitEffects(unit.map((group) => effectsOfGroup(group)));
  return [...new Set(groups)].flatMap((group) => {
    const firer = { victim: victimOf(group, isVehicle(group) ? {} : shared, turn), vehicle: isVehicle(group) };
    return groups.filter((each) => each === group).map(() => firer);
  });
}
