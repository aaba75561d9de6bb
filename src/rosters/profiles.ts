import { clip } from '../rules/names.ts';
import { MAX_NAME } from '../rules/units/army.ts';
import { type Kind, MAX_TYPE_LINE, type Stat, type Weapon } from '../rules/units/card.ts';
import { feelNoPainIn, type Grant, readSaves, type Saves } from './grants.ts';
import { shortLine } from './list.ts';
import { type Part, partsOf, textOf } from './part.ts';
import { isBody, profileType } from './traits.ts';

export type Body = Pick<Kind, 'name' | 'type' | 'stats' | 'foreign'>;
export type WeaponProfile = Omit<Weapon, 'count' | 'bearer'>;

/** What one selection adds to a card. */
export interface Profiles {
  readonly bodies: readonly Body[];
  readonly weapons: readonly WeaponProfile[];
  readonly rules: readonly string[];
  /** Those of its `rules` that are things to carry. */
  readonly wargear: readonly string[];
  readonly saves: readonly Saves[];
  /** The heading that it was picked under, which only New Recruit gives. */
  readonly heading: string;
}

export const NO_PROFILES: Profiles = { bodies: [], weapons: [], rules: [], wargear: [], saves: [], heading: '' };

const MOST_PROFILES = 40;
const LONGEST_VALUE = 12;

const STAT_NAMES: ReadonlyMap<string, Stat> = new Map(
  Object.entries<Stat>({
    ...{
      move: 'M',
      m: 'M',
      ws: 'WS',
      bs: 'BS',
      s: 'S',
      t: 'T',
      w: 'W',
      i: 'I',
      a: 'A',
      ld: 'Ld',
      save: 'Sv',
      sv: 'Sv',
    },
    ...{ inv: 'Inv', 'invulnerable save': 'Inv', front: 'Front', side: 'Side', rear: 'Rear', hp: 'HP' },
  }),
);

const NAMED_SAVE = /^(?:invulnerable save:? \(?[2-6]\+{1,2}\)?|[2-6]\+{1,2} invulnerable save)$/i;

const nameOf = (part: Part): string => clip(shortLine(textOf(part, 'name')), MAX_NAME);

const isWargear = (part: Part): boolean => /^wargear/i.test(profileType(part));

function valuesOf(profile: Part): [name: string, value: string][] {
  return partsOf(profile, 'characteristics')
    .slice(0, MOST_PROFILES)
    .map((each) => [nameOf(each), shortLine(textOf(each, '$text') || textOf(each, 'value'))]);
}

function printed(profile: Part): string {
  return clip(
    valuesOf(profile)
      .map((pair) => pair.join(' ').trim())
      .join(', '),
    MAX_TYPE_LINE,
  );
}

function reader(profile: Part): (name: RegExp, limit?: number) => string {
  const values = valuesOf(profile);
  return (name, limit = LONGEST_VALUE) => clip(values.find(([each]) => name.test(each))?.[1] ?? '', limit);
}

function bodyOf(profile: Part, second: boolean): Body {
  const name = nameOf(profile);
  if (!second) return { name, type: '', stats: {}, foreign: printed(profile) };
  const stats: Partial<Record<Stat, string>> = {};
  for (const [label, value] of valuesOf(profile)) {
    const stat = STAT_NAMES.get(label.toLowerCase());
    if (stat && value) stats[stat] = clip(value, LONGEST_VALUE);
  }
  const [, armour, invulnerable] = /^([2-6]\+|-) ?[/(] ?([2-6]\+)\+\)?$/.exec(stats.Sv ?? '') ?? [];
  const type = reader(profile)(/^(?:unit )?type$/i, MAX_NAME);
  return { name, type, stats: armour ? { ...stats, Sv: armour, Inv: invulnerable } : stats };
}

function weaponOf(profile: Part, second: boolean): WeaponProfile {
  const name = nameOf(profile);
  if (!second) return { name, range: '', strength: '', ap: '', type: '', foreign: printed(profile) };
  const read = reader(profile);
  const [range, strength, ap] = [read(/^range$/i), read(/^s(?:trength)?$/i), read(/^ap$/i)];
  return { name, range, strength, ap, type: read(/^type$/i, MAX_TYPE_LINE) };
}

function descriptionOf(part: Part): string {
  const values = partsOf(part, 'characteristics').slice(0, 4);
  return textOf(part, 'description') || values.map((each) => textOf(each, '$text') || textOf(each, 'value')).join('. ');
}

function isOutright({ scope }: Grant): boolean {
  return scope === 'always' || scope === 'unit';
}

function ruleFor({ roll, scope }: Grant): string {
  return `Feel No Pain (${roll}+)${scope === 'unit' ? ' for its unit' : ''}`;
}

/** A rule's text often speaks of a whole army, so only wargear is trusted to give Feel No Pain without a question. */
function doubtfulFeelNoPain(part: Part): Grant | undefined {
  if (/^feel no pain/i.test(nameOf(part))) return undefined;
  return feelNoPainIn(descriptionOf(part)).find((grant) => !(isWargear(part) && isOutright(grant)));
}

/** `name` is what the card knows it by. */
function savesOf(part: Part, name: string): Saves | never[] {
  const own = nameOf(part);
  const saves = readSaves(own, NAMED_SAVE.test(own) ? own : descriptionOf(part));
  const feelNoPain = doubtfulFeelNoPain(part);
  if (!saves && !feelNoPain) return [];
  return { armour: null, invulnerable: [], improvesTo: null, ...saves, name, ...(feelNoPain && { feelNoPain }) };
}

/** `second` says that the list is of the second edition, whose numbers alone can be used. */
export function profilesOf(selection: Part, second: boolean): Profiles {
  const profiles = partsOf(selection, 'profiles').slice(0, MOST_PROFILES);
  const bodies = profiles.filter(isBody);
  const weapons = profiles.filter((each) => /\bweapons?\b/i.test(profileType(each)));
  const others = profiles.filter((each) => !bodies.includes(each) && !weapons.includes(each));
  const wargear = others.filter(isWargear);
  const rules = partsOf(selection, 'rules').slice(0, MOST_PROFILES);
  // A weapon's rules stand on its own line, and are not its bearer's. Only a save that they grant is.
  const own = weapons.length > 0 && bodies.length === 0 ? [] : rules;
  const weaponName = nameOf(weapons[0] ?? selection);
  const names = [...own, ...others].map(nameOf).filter(Boolean);
  // A psychic power or a Reaction gives nothing until it is used.
  const lasting = [...rules, ...others].filter((each) => !/psychic|reaction/i.test(profileType(each)));
  const granted = second ? wargear.map(descriptionOf).flatMap(feelNoPainIn).filter(isOutright).map(ruleFor) : [];
  return {
    bodies: bodies.map((body) => bodyOf(body, second)),
    weapons: weapons.map((weapon) => weaponOf(weapon, second)),
    rules: [...granted, ...names.filter((name) => !NAMED_SAVE.test(name))],
    wargear: wargear.map(nameOf),
    saves: second
      ? lasting.flatMap((each) => savesOf(each, own.length > 0 || !rules.includes(each) ? nameOf(each) : weaponName))
      : [],
    heading: shortLine(textOf(selection, 'group')),
  };
}
