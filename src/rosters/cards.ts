import { clip } from '../rules/names.ts';
import { MAX_NAME } from '../rules/units/army.ts';
import type { Card, CardDoubt, Kind, Weapon } from '../rules/units/card.ts';
import { MAX_DOUBTS, MAX_KINDS, MAX_MODELS, MAX_RULES, MAX_WEAPONS } from '../rules/units/card.ts';
import { doubtKey } from '../rules/units/doubts.ts';
import { type Group, MOST_GROUPS, modelCount, type SharedOut, shareOut } from './bearers.ts';
import { type Item, itemsOf } from './gear.ts';
import { modelsIn, modelsUnder } from './nesting.ts';
import type { Body, WeaponProfile } from './profiles.ts';
import { withSaves } from './saves.ts';
import { type Selection, wordsOf } from './selection.ts';

/** A selection and what is under it, short of these models. */
function gearOf(selection: Selection, models: readonly Selection[]): Selection[] {
  const apart = new Set(models);
  const under = (parent: Selection): Selection[] =>
    apart.has(parent) ? [] : [parent, ...parent.children.flatMap(under)];
  return under(selection);
}

function bodiesOf(selection: Selection, models: readonly Selection[]): Body[] {
  return gearOf(selection, models).flatMap(({ profiles }) => profiles.bodies);
}

/** Where a list keeps several profiles together, the one whose name is most like the model's own. */
function bodyFor(selection: Selection, bodies: readonly Body[]): Body {
  const words = wordsOf(selection).map((word) => word.slice(0, 6));
  const likeness = (body: Body): number =>
    wordsOf(body).reduce((total, word) => total + (words.includes(word.slice(0, 6)) ? 2 : -1), 0);
  const [body] = bodies.slice(0, MAX_KINDS).sort((a, b) => likeness(b) - likeness(a));
  return body ?? { name: clip(selection.name, MAX_NAME), type: '', stats: {} };
}

const WEAPON_KEYS = new WeakMap<WeaponProfile, string>();

/** The same for two weapons that differ only in their count. It is remembered, since many groups share one weapon. */
function weaponKey(weapon: WeaponProfile): string {
  const { name, range, strength, ap, type, foreign } = weapon;
  const key = WEAPON_KEYS.get(weapon) ?? JSON.stringify([name, range, strength, ap, type, foreign]);
  WEAPON_KEYS.set(weapon, key);
  return key;
}

/** How many of each weapon one of these models has. */
function armsOf({ items }: Group): Map<string, { weapon: WeaponProfile; each: number }> {
  const all = new Map<string, { weapon: WeaponProfile; each: number }>();
  for (const { weapons, number } of items) {
    for (const weapon of weapons) {
      const key = weaponKey(weapon);
      all.set(key, { weapon, each: (all.get(key)?.each ?? 0) + weapon.count * number });
    }
  }
  return all;
}

function armsKey(group: Group): string {
  return [...armsOf(group)]
    .map(([key, { each }]) => `${each}${key}`)
    .sort()
    .join();
}

/** Like models that were picked one by one are one group. Only so many are kept, which keeps a huge unit quick. */
function gathered(groups: readonly Group[]): Group[] {
  const all = new Map<string, Group>();
  for (const group of groups) {
    const key =
      JSON.stringify([
        group.body,
        group.items.map(({ name, number, rules, saves, replaces }) => [name, number, rules, saves, replaces]),
      ]) + armsKey(group);
    const first = all.get(key);
    all.set(key, first ? { ...first, count: first.count + group.count } : group);
  }
  return [...all.values()].slice(0, MOST_GROUPS);
}

/** A model inside a model, such as a consul, is the same one and keeps its gear. */
function groupsOf(selection: Selection, outerBodies: readonly Body[], copies: number): SharedOut {
  const inside = modelsUnder(selection);
  const ownBodies = bodiesOf(selection, inside);
  const bodies = ownBodies.length > 0 ? ownBodies : outerBodies;
  const items = itemsOf(selection, inside, copies);
  if (inside.length === 0) {
    const count = Math.ceil(selection.number / copies);
    return shareOut([{ body: bodyFor(selection, bodies), count, items: [] }], items, true);
  }
  const inner = inside.slice(0, MAX_MODELS).map((each) => groupsOf(each, bodies, copies));
  const shared = shareOut(gathered(inner.flatMap(({ groups }) => groups)), items, false);
  return { ...shared, doubtful: [...inner, shared].flatMap(({ doubtful }) => doubtful) };
}

function distinct(names: readonly string[], most: number): string[] {
  return [...new Set(names)].slice(0, most);
}

interface Models {
  readonly kind: Kind & { readonly count: number };
  readonly group: Group;
  readonly doubts: readonly CardDoubt[];
}

function modelsOf(group: Group, unitRules: readonly string[]): Models {
  const { body, count, items } = group;
  const saves = items.flatMap((item) => item.saves);
  const { stats, doubts } = withSaves(body.stats, saves);
  const names = items.flatMap(({ rules }) => rules).filter((name) => name && !unitRules.includes(name));
  return { kind: { ...body, stats, count, rules: distinct(names, MAX_RULES) }, group, doubts };
}

/** Models that are alike are one kind. With `byWeapons`, they must carry the same weapons too. */
function sorted(all: readonly Models[], byWeapons: boolean): Models[][] {
  const kinds = new Map<string, Models[]>();
  for (const models of all) {
    const { kind, group } = models;
    const key = JSON.stringify({ ...kind, count: 0, rules: kind.rules.toSorted() }) + (byWeapons ? armsKey(group) : '');
    kinds.set(key, [...(kinds.get(key) ?? []), models]);
    // There is no need to tell more apart than a card could show.
    if (byWeapons && kinds.size > MAX_KINDS) break;
  }
  return [...kinds.values()];
}

function weaponsOf(alike: readonly Models[], bearer: number): Weapon[] {
  const totals = new Map<string, { weapon: WeaponProfile; count: number }>();
  for (const { group } of alike) {
    for (const [key, { weapon, each }] of armsOf(group))
      totals.set(key, { weapon, count: (totals.get(key)?.count ?? 0) + each * group.count });
  }
  return [...totals.values()].map(({ weapon, count }) => ({
    ...weapon,
    bearer,
    count: Math.min(Math.round(count), MAX_MODELS),
  }));
}

function kindOf(alike: readonly Models[]): Models['kind'][] {
  const count = Math.min(modelCount(alike.map(({ group }) => group)), MAX_MODELS);
  return alike.slice(0, 1).map(({ kind }) => ({ ...kind, count }));
}

/** As much as a card has room for, with a note of what it has not. */
function fitted(all: readonly Models[], models: number): Pick<Card, 'kinds' | 'weapons' | 'rules'> {
  const exact = sorted(all, true);
  const fits = exact.length <= MAX_KINDS && exact.flatMap(weaponsOf).length <= MAX_WEAPONS;
  const whole = fits ? exact : sorted(all, false);
  const kinds = whole.slice(0, MAX_KINDS).flatMap(kindOf);
  const weapons = whole.slice(0, MAX_KINDS).flatMap(weaponsOf);
  const left = kinds.reduce((rest, { count }) => rest - count, models);
  const notes = [
    weapons.length > MAX_WEAPONS && `Any weapon past the first ${MAX_WEAPONS}`,
    left > 0 && `${left} more models, for which the card has no room`,
    whole.length < exact.length && 'Which model carries which weapon, for which the card has no room',
  ];
  return { kinds, weapons: weapons.slice(0, MAX_WEAPONS), rules: notes.filter((note) => note !== false) };
}

/** The card of one of a selection's `number`. `parent` is the Talon or detachment whose gear each of its models has. */
export function readCard(own: Selection, parent: Selection | null): Card | undefined {
  const siblings = parent ? modelsUnder(parent) : [];
  const inherited = parent ? itemsOf(parent, siblings, 1) : [];
  const read = groupsOf(own, parent ? bodiesOf(parent, siblings) : [], own.number);
  const forEach = inherited.map((item): Item => ({ ...item, number: 1, takers: 'all' }));
  const { groups } = shareOut(read.groups, forEach, false);

  const items = groups.flatMap((group) => group.items);
  const ofUnit = ({ owner }: Item): boolean => owner === parent || (owner === own && modelsUnder(own).length > 0);
  const everyoneHas = (name: string): boolean =>
    groups.every((group) => group.items.some(({ rules }) => rules.includes(name)));
  const unitNames = (groups[0]?.items ?? []).filter(ofUnit).flatMap(({ rules }) => rules);
  const unitRules = distinct(unitNames, MAX_RULES).filter((name) => name && everyoneHas(name));
  const models = groups.map((group) => modelsOf(group, unitRules));
  const { kinds, weapons, rules } = fitted(
    models,
    Math.max(modelCount(groups), Math.floor(modelsIn(own) / own.number)),
  );
  const hasProfile = kinds.some(({ stats, foreign }) => foreign || Object.keys(stats).length > 0);
  if (!hasProfile && weapons.length === 0) return undefined;

  // A weapon that nobody was given keeps a place, so that an answer can hand it out.
  const inDoubt = read.doubtful.slice(0, MAX_DOUBTS).flatMap((item) => item.weapons);
  const unheld = inDoubt.filter(({ name }) => !weapons.some((weapon) => weapon.name === name));
  const counts = inDoubt.map(({ name, profileOf }): CardDoubt => ({ about: 'count', name: profileOf ?? name }));
  const doubts = [...counts, ...models.flatMap((each) => each.doubts)];
  const wargear = items.flatMap((item) => item.wargear);
  return {
    kinds,
    weapons: [...weapons, ...unheld.map((weapon) => ({ ...weapon, bearer: 0, count: 0 }))].slice(0, MAX_WEAPONS),
    rules: [...rules, ...unitRules],
    wargear: distinct(wargear, MAX_RULES),
    doubts: [...new Map(doubts.map((doubt) => [doubtKey(doubt), doubt])).values()].slice(0, MAX_DOUBTS),
  };
}
