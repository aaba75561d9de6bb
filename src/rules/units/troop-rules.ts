import { numberIn } from './card.ts';
import { type Effects, unitEffects } from './effects.ts';
import { isAlive, type ModelGroup } from './model-groups.ts';
import { fitsAModel, rulesOfModel } from './model-rules.ts';
import { effectsOf, type Held, nameOf, readRules } from './reading.ts';
import { remembered } from './remembered.ts';
import type { Foe, OrderKind, Situation } from './row.ts';
import { isVehicle, livingIn, modelsIn, type Troop } from './troop.ts';

/** The rules that one kind of model has as a member of its troop. */
interface Member {
  readonly inMelee: readonly Held[];
  /** The same, less the weapons' rules that a model has only in close combat. */
  readonly otherwise: readonly Held[];
  readonly traits: ReadonlySet<string>;
}

function traitsOf(group: ModelGroup, held: readonly Held[]): Set<string> {
  const traits = new Set([
    ...group.kind.type.toLowerCase().split(/[^a-z-]+/),
    ...held.map(({ row }) => row.name.toLowerCase()),
  ]);
  if (isVehicle(group) && !traits.has('building')) traits.add('vehicle');
  if (group.unit.role === 'character' || traits.has('primarch')) traits.add('independent character').add('character');
  if (group.unit.warlord) traits.add('warlord');
  return traits;
}

function readMembers(groups: readonly ModelGroup[], granted: readonly string[]): Map<ModelGroup, Member> {
  const given = readRules(granted, fitsAModel).held;
  const ownOf = ({ card, kind }: ModelGroup): Held[] => [...rulesOfModel(card, kind).held, ...given];
  const living = groups.filter(isAlive).map(ownOf);
  const lent = living.flat().filter(({ row }) => row.spreads === 'toItsUnit');
  const holds = ({ row }: Held): boolean =>
    row.spreads !== 'ifAllHaveIt' || living.every((held) => held.some((each) => each.row === row));
  return new Map(
    groups.map((group) => {
      const inMelee = [...ownOf(group).filter(holds), ...lent];
      const otherwise = inMelee.filter(({ row }) => row.wielded !== 'inMelee');
      return [group, { inMelee, otherwise, traits: traitsOf(group, inMelee) }];
    }),
  );
}

const membersByGrants = remembered((_: readonly ModelGroup[]) => new Map<string, Map<ModelGroup, Member>>());

function memberOf({ groups, granted = [] }: Troop, group: ModelGroup): Member {
  const known = membersByGrants(groups);
  const key = granted.join();
  const members = known.get(key) ?? readMembers(groups, granted);
  known.set(key, members);
  const member = members.get(group);
  if (!member) throw new Error('That kind of model is not of this troop');
  return member;
}

function effectsIn(troop: Troop, group: ModelGroup, now: Situation): Effects {
  const { inMelee, otherwise, traits } = memberOf(troop, group);
  return effectsOf(now.melee ? inMelee : otherwise, { ...troop, ...now, traits });
}

const plainEffects = remembered((troop: Troop) => remembered((group: ModelGroup) => effectsIn(troop, group, {})));

/** What the rules of one kind of model do, given its troop's state and whatever else is known `now`. */
export function effectsOfModel(troop: Troop, group: ModelGroup, now?: Situation): Effects {
  return now ? effectsIn(troop, group, now) : plainEffects(troop)(group);
}

export function effectsOfTroopIn(troop: Troop, now?: Situation): Effects {
  return unitEffects(livingIn(troop).map((group) => effectsOfModel(troop, group, now)));
}

/** What holds for it whoever its enemy is. */
export const effectsOfTroop = remembered((troop: Troop): Effects => effectsOfTroopIn(troop));

/** How many models it counts as, to tell who outnumbers whom. */
export const bulkOf = remembered((troop: Troop): number =>
  livingIn(troop).reduce((total, group) => total + (group.left ?? 1) * (effectsOfModel(troop, group).bulk ?? 1), 0),
);

const NEMESIS_TRAITS = [
  ...['primarch', 'dreadnought', 'monstrous', 'reinforced', 'bombard', 'daemon', 'corrupted'],
  ...['super-heavy', 'unique', 'knight', 'warlord'],
];

function isMostlyElite(troop: Troop): boolean {
  return (['WS', 'BS', 'W', 'I'] as const).some((stat) => {
    const groups = troop.groups.filter(({ kind }) => (numberIn(kind.stats[stat]) ?? 0) >= 5);
    return 2 * modelsIn({ groups }) > modelsIn(troop);
  });
}

const natureOf = remembered((troop: Troop): Pick<Foe, 'traits' | 'nemesis' | 'models'> => {
  const traits = new Set(livingIn(troop).flatMap((group) => [...memberOf(troop, group).traits]));
  const nemesis = NEMESIS_TRAITS.some((trait) => traits.has(trait)) || isMostlyElite(troop);
  return { traits, nemesis, models: modelsIn(troop) };
});

/** What the rules of a troop may ask about its `enemy`. */
export function foeOf(troop: Troop, enemy: Troop): Foe {
  const nature = natureOf(enemy);
  const counted = enemy.groups.every(({ left }) => left !== null);
  return {
    ...nature,
    shaken: Boolean(enemy.pinned || enemy.fallingBack),
    outnumbered: counted && !nature.traits.has('building') && bulkOf(troop) > bulkOf(enemy),
    surrounds: nature.models >= Math.max(2, modelsIn(troop)),
  };
}

/** The rules that a troop gives to friends within so many inches, as names for their `granted`. */
export function aurasOf(troop: Troop): { rule: string; inches: number }[] {
  const held = livingIn(troop).flatMap(({ card, kind }) => rulesOfModel(card, kind).held);
  return held.flatMap((rule) => (rule.row.aura ? { rule: nameOf(rule), inches: rule.row.aura } : []));
}

/** The rules of its living models that could have changed an order of this kind, and that the bot does not apply. */
export function notAppliedTo(troop: Troop, order: OrderKind): string[] {
  const names = livingIn(troop).flatMap(({ card, kind }) => rulesOfModel(card, kind).notAppliedIn(order));
  return [...new Set([...names, ...readRules(troop.granted ?? [], fitsAModel).notAppliedIn(order)])];
}
