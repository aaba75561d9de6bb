import { nameKey } from '../names.ts';
import type { Manner } from '../units/card.ts';
import { isNone, numberIn, stillHeld, strengthOf, type Weapon } from '../units/card.ts';
import { itemName, weaponsOf } from '../units/carried.ts';
import { combined, type Effects } from '../units/effects.ts';
import { type ModelGroup, plainestFirst } from '../units/model-groups.ts';
import { effectsOf } from '../units/reading.ts';
import type { Situation } from '../units/row.ts';
import type { Troop } from '../units/troop.ts';
import { effectsOfModel, effectsOfTroop } from '../units/troop-rules.ts';
import type { Attack } from './attack.ts';
import { statOf } from './target.ts';
import { BARE_HANDS, isBlank, mannerOf, typeLineOf } from './weapon-groups.ts';

/** What a model may attack with that has no profile on its card. */
export const INNATE = {
  bareHands: BARE_HANDS,
  hammerOfWrath: { ...BARE_HANDS, name: 'Hammer of Wrath' },
  krakGrenades: { ...BARE_HANDS, name: 'Krak grenades', strength: '6', ap: '3', type: 'Melee, Detonation' },
  breacherCharge: { ...BARE_HANDS, name: 'Breacher charge', strength: '10', ap: '2', type: 'Melee, Detonation' },
} as const satisfies Record<string, Weapon>;

/** Points at a weapon without naming it, so that it can be stored apart from the card. */
export interface WeaponRef {
  readonly unit: number;
  readonly revision: number;
  /** Its place on the card. */
  readonly weapon: number | keyof typeof INNATE;
}

/** A weapon that the living models of one kind could use. */
export interface Carrying {
  readonly group: ModelGroup;
  readonly weapon: Weapon;
  readonly ref: WeaponRef;
  /** How many of it they hold between them. */
  readonly held: number;
}

/** Some models of one kind, attacking with one weapon. */
export interface Use<Reason extends string = string> extends Carrying {
  /** How many of the weapon are fired, or how many models strike. */
  readonly copies: number;
  /** For one copy. */
  readonly attack: Attack;
  readonly reasons: readonly Reason[];
  /** The numbers that other rules would give, to tell which of its own changed one. */
  numbersWith(rules: Effects): unknown;
}

/** The weapons that a player has picked, and those that single-weapon orders have used. Each is given by its key. */
export interface WeaponChoice {
  /** Whoever carries one of these uses it, the first before the second. The rest use their best. */
  readonly weapons?: readonly string[];
  /** With no `models`, all who carry it. */
  readonly used?: readonly { readonly weapon: string; readonly models?: number }[];
}

/** The same as the key of its `WeaponGroup`, where it has one. */
export function keyOf({ unit, weapon }: WeaponRef, manner: Manner): string {
  return typeof weapon === 'number' ? `${manner.charAt(0)}${unit}.${weapon}` : weapon;
}

/** Like weapons go by their name, so a key stands for all of them, even once its own bearer is dead. */
export function nameBehind({ groups }: Troop, key: string): string | null {
  if (Object.hasOwn(INNATE, key)) return nameKey(INNATE[key as keyof typeof INNATE].name);
  const [, unit, bare, index] = /^[sf](\d+)\.(k?)(\d+)$/.exec(key) ?? [];
  const card = groups.find((group) => group.unit.id === Number(unit))?.card;
  const weapon = bare ? BARE_HANDS : card?.weapons[Number(index)];
  return card && weapon ? nameKey(weapon.name) : null;
}

export function innate(group: ModelGroup, weapon: keyof typeof INNATE): Carrying {
  const ref = { unit: group.unit.id, revision: group.revision, weapon };
  return { group, weapon: INNATE[weapon], ref, held: group.left ?? 0 };
}

/** On a card stored by 0.2.0, the weapons of the unit as a whole are with its commonest kind. */
export function carriedBy(group: ModelGroup): Carrying[] {
  const { card, unit, revision, kind, left, index } = group;
  const most = Math.max(...card.kinds.map(({ count }) => count ?? 0));
  const isCommonest = card.kinds.findIndex(({ count }) => (count ?? 0) === most) === index;
  const shared = card.weapons.flatMap((weapon, index) =>
    isCommonest && weapon.bearer === null ? { weapon, index } : [],
  );
  return [...weaponsOf(card, index), ...shared].map(({ weapon, index }) => ({
    group,
    weapon,
    ref: { unit: unit.id, revision, weapon: index },
    held: stillHeld(weapon.count, kind, left),
  }));
}

export function suits({ weapon }: Carrying, manner: Manner): boolean {
  return (mannerOf(weapon) ?? manner) === manner;
}

const HEAT = /flame|melta|plasma|volkite|incinerat|infern/i;

/** The weapon's rules, its bearer's, and what their unit can see. */
export function rulesOfUse(
  troop: Troop,
  { group, weapon }: Pick<Carrying, 'group' | 'weapon'>,
  now: Situation,
): Effects {
  const line = typeLineOf(weapon);
  const situation = { ...troop, ...now, template: line.rules.template, weapon: weapon.name };
  const { seesInTheDark, ignoresShrouded, sources } = effectsOfTroop(troop);
  const rules = combined([
    effectsOf(line.held, situation),
    effectsOfModel(troop, group, situation),
    { seesInTheDark, ignoresShrouded, heat: HEAT.test(weapon.name), sources },
  ]);
  return { ...rules, melee: now.melee };
}

/** Null if either is printed as `*` or the like, or not at all. */
export function profileOf(
  { group, weapon }: Carrying,
  rules: Effects,
  turn: number,
): Pick<Attack, 'strength' | 'ownStrength' | 'ap'> | null {
  const printed = statOf(group, 'S', turn);
  const ownStrength = printed && printed + (rules.melee ? (rules.addsOwnStrength ?? 0) : 0);
  const strength = isNone(weapon.strength) ? rules.strength : strengthOf(weapon.strength, ownStrength);
  const ap = isNone(weapon.ap) ? 0 : numberIn(weapon.ap);
  return isBlank(weapon) || !strength || ap === null ? null : { strength, ownStrength, ap: ap || null };
}

/** How many copies of each weapon, by name, each kind of model has already used. The plainest models used them. */
export function usedBy(
  troop: Troop,
  { used = [] }: WeaponChoice,
  manner: Manner,
): Map<ModelGroup, Map<string, number>> {
  const spent = new Map<ModelGroup, Map<string, number>>();
  for (const { weapon: key, models = Infinity } of used) {
    const name = nameBehind(troop, key) ?? '';
    let due = models;
    for (const group of plainestFirst(troop.groups)) {
      const all = [...carriedBy(group), ...(manner === 'fight' ? [innate(group, 'bareHands')] : [])];
      const held = all.find(({ weapon }) => nameKey(weapon.name) === name)?.held ?? 0;
      const bearers = Math.min(held, group.left ?? 0);
      const users = Math.min(due, bearers);
      if (users === 0) continue;
      const byName = spent.get(group) ?? new Map<string, number>();
      spent.set(group, byName.set(name, (byName.get(name) ?? 0) + Math.ceil((users * held) / bearers)));
      due -= users;
    }
  }
  return spent;
}

export interface Option<U extends Use> {
  readonly use: U;
  /** To expect of one copy. */
  readonly harm: number;
}

/**
 * Hands out one kind's `slots`, each the use of one weapon by one model: first to the `picked` weapons, and then to the
 * most harmful. A psychic weapon needs a check that the bot does not roll, so it is used only when picked.
 */
export function allot<U extends Use>(
  options: readonly Option<U>[],
  slots: number,
  picked: readonly (string | null)[],
  used: ReadonlyMap<string, number> = new Map(),
): Option<U>[] {
  const nameOf = ({ use }: Option<U>): string => nameKey(use.weapon.name);
  const isPicked = (option: Option<U>): boolean => picked.length > 0 && picked.includes(nameOf(option));
  const place = (option: Option<U>): number => (isPicked(option) ? picked.indexOf(nameOf(option)) : picked.length);
  // A weapon with several profiles is used with one of them.
  const taken = new Map<string, number>();
  for (const option of used.size > 0 ? options : []) {
    const item = itemName(option.use.weapon);
    taken.set(item, (taken.get(item) ?? 0) + (used.get(nameOf(option)) ?? 0));
  }
  let free = slots - [...used.values()].reduce((a, b) => a + b, 0);
  return options
    .filter((option) => !option.use.attack.rules.psychic || isPicked(option))
    .sort((a, b) => place(a) - place(b) || b.harm - a.harm)
    .flatMap(({ use, harm }) => {
      const item = itemName(use.weapon);
      const copies = Math.min(free, use.held - (taken.get(item) ?? 0));
      if (copies <= 0) return [];
      free -= copies;
      taken.set(item, (taken.get(item) ?? 0) + copies);
      return { use: { ...use, copies }, harm };
    });
}
