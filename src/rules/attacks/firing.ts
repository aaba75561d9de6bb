import { ok, type Result, refuse } from '../result.ts';
import { isNone, numberIn, type Stat, strengthOf } from '../units/card.ts';
import type { Attack } from './attack.ts';
import type { Change, Changes } from './order.ts';
import { isBlank, modelsWith, type WeaponGroup } from './weapon-groups.ts';
import { isMarker, type WeaponRules } from './weapon-rules.ts';

export type Firing = Pick<Attack, 'count' | 'skill' | 'strength' | 'ap' | 'markers'>;

/** Whether the card leaves blank something that this weapon needs. It is asked for once, and kept. */
export function leavesBlank({ weapon, manner, bearers }: WeaponGroup, rules: WeaponRules): boolean {
  const own: Stat[] = strengthOf(weapon.strength, null) === null && strengthOf(weapon.strength, 1) ? ['S'] : [];
  const needed: Stat[] = manner === 'fight' ? ['WS', 'A', ...own] : isMarker(rules) ? own : ['BS', ...own];
  const { kind } = bearers[0].group;
  return isBlank(weapon) || kind.count === null || needed.some((stat) => !kind.stats[stat]);
}

/** For each model that attacks, the best first: its blows, or how many of the weapon it fires. */
function shares(
  weaponGroup: WeaponGroup,
  { detonation }: WeaponRules,
  { models, extra = 0 }: Changes,
): (number | null)[] {
  const each = weaponGroup.bearers.flatMap(({ group, models: count, weapons }) => {
    const attacks = numberIn(group.kind.stats.A);
    const blows = detonation ? 1 : attacks && attacks + extra;
    return Array.from({ length: count }, (_, index) =>
      weaponGroup.manner === 'fight' ? blows : Math.floor((weapons + count - 1 - index) / count),
    );
  });
  const best = each.toSorted((a, b) => (b ?? 0) - (a ?? 0));
  return Array.from(
    { length: models ?? modelsWith(weaponGroup) },
    (_, index) => best[Math.min(index, best.length - 1)] ?? null,
  );
}

/** The refusal lists what is printed as `*`, `D6` or the like, and must be given for each attack. */
export function firingOf(
  weaponGroup: WeaponGroup,
  rules: WeaponRules,
  halfRange: boolean,
  changes: Changes,
): Result<Firing, Change[]> {
  const { weapon, manner } = weaponGroup;
  const { stats } = weaponGroup.bearers[0].group.kind;
  const marker = isMarker(rules);
  const perModel = shares(weaponGroup, rules, changes);
  const shots = manner === 'fight' ? 1 : rules.rapidFire ? 1 + Number(halfRange) : (rules.shots ?? null);
  const total = perModel.reduce((sum, share) => (sum === null || share === null ? null : sum + share), 0);
  const dice = changes.dice ?? (total === null || shots === null ? null : total * shots);
  const count = marker ? (changes.hits ?? null) : dice;
  const skill = marker ? null : (changes.skill ?? numberIn(manner === 'fight' ? stats.WS : stats.BS));
  const strength = changes.strength ?? strengthOf(weapon.strength, numberIn(stats.S));
  const ap = changes.ap ?? (isNone(weapon.ap) ? 0 : numberIn(weapon.ap));
  const needed = Object.entries({ [marker ? 'hits' : 'dice']: count, ...(marker ? {} : { skill }), strength, ap });
  const lacks = needed.flatMap(([change, value]) => (value === null ? (change as Change) : []));
  if (count === null || strength === null || lacks.length > 0) return refuse(lacks);
  return ok({ count, skill, strength, ap: ap || null, markers: marker ? (dice ?? perModel.length) : 0 });
}
