import { numberIn } from '../cards/card.ts';
import { plainestFirst, type Rank } from '../cards/squad.ts';
import { combined, unitEffects } from '../units/effects.ts';
import { rulesOfModel } from '../units/model-rules.ts';
import { type Arm, typeLineOf } from './arms.ts';
import type { Firer } from './attack.ts';
import type { Changes } from './order.ts';
import { effectsOfRank, victimOf } from './target.ts';
import { rulesInAttack, type WeaponRules } from './weapon-rules.ts';

/** The weapon's rules, those that all its bearers bring to it, and what their unit can see. */
export function rulesOfArm({ weapon, manner, bearers }: Arm, unit: readonly Rank[], halfRange: boolean): WeaponRules {
  const melee = manner === 'fight';
  const [own = [], ...others] = bearers.map(({ rank }) => rulesOfModel(rank.card, rank.kind).held);
  const wielded = own
    .filter(({ row }) => row.wielded === 'always' || (row.wielded === 'inMelee' && melee))
    .filter(({ row }) => others.every((held) => held.some((rule) => rule.row === row)));
  const { seesInTheDark, ignoresShrouded, sources } = unitEffects(unit.map((rank) => effectsOfRank(rank)));
  const unweakened = bearers.every(({ rank }) => effectsOfRank(rank).unweakened);
  return combined([
    rulesInAttack([...typeLineOf(weapon).held, ...wielded], { melee, halfRange }),
    { seesInTheDark, ignoresShrouded, unweakened, sources },
  ]);
}

/** One entry for each model that fires. If fewer are given by hand, the plainest come first. */
export function firingRanks({ bearers }: Arm, { models }: Changes): Rank[] {
  return plainestFirst(bearers.flatMap((each) => Array<Rank>(each.models).fill(each.rank))).slice(0, models);
}

/** None, unless the cards give every one's save. */
export function firersOf(arm: Arm, unit: readonly Rank[], turn: number, changes: Changes): Firer[] {
  const ranks = firingRanks(arm, changes);
  const isVehicle = ({ kind }: Rank): boolean => numberIn(kind.stats.Front) !== null;
  if (!ranks.every((rank) => isVehicle(rank) || rank.kind.stats.Sv)) return [];
  const shared = unitEffects(unit.map((rank) => effectsOfRank(rank)));
  return [...new Set(ranks)].flatMap((rank) => {
    const firer = { victim: victimOf(rank, isVehicle(rank) ? {} : shared, turn), vehicle: isVehicle(rank) };
    return ranks.filter((each) => each === rank).map(() => firer);
  });
}
