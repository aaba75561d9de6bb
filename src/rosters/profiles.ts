import { clip } from '../rules/names.ts';
import { MAX_NAME } from '../rules/units/army.ts';
import { type Kind, MAX_TYPE_LINE, type Stat, type Weapon } from '../rules/units/card.ts';
import { grantedRules, readSaves, type Saves } from './grants.ts';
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
  /** Whom the wording of its option gives it to, if it says. */
  readonly takers: 'all' | 'some' | null;
}

export const NO_PROFILES: Profiles = { bodies: [], weapons: [], rules: [], wargear: [], saves: [], takers: null };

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
const FOR_ALL = /\b(?:(?:all|every) models?|(?:entire|whole) (?:unit|squad))\b/i;
const FOR_SOME = /\b(?:one|any|up to \w+)\b.{0,60}\bmay\b|\bfor every\b|\b1 in \d/i;

const nameOf = (part: Part): string => clip(shortLine(textOf(part, 'name')), MAX_NAME);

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

function savesOf(part: Part): Saves | never[] {
  const name = nameOf(part);
  return readSaves(name, NAMED_SAVE.test(name) ? name : descriptionOf(part)) ?? [];
}

function takersOf(selection: Part): Profiles['takers'] {
  const wording = `${shortLine(textOf(selection, 'group'))} ${nameOf(selection)}`;
  if (FOR_SOME.test(wording)) return 'some';
  return FOR_ALL.test(wording) ? 'all' : null;
}

/** `second` says that the list is of the second edition, whose numbers alone can be used. */
export function profilesOf(selection: Part, second: boolean): Profiles {
  const profiles = partsOf(selection, 'profiles').slice(0, MOST_PROFILES);
  const bodies = profiles.filter(isBody);
  const weapons = profiles.filter((each) => /\bweapons?\b/i.test(profileType(each)));
  const others = profiles.filter((each) => !bodies.includes(each) && !weapons.includes(each));
  const wargear = others.filter((each) => /^wargear/i.test(profileType(each)));
  // A weapon's rules stand on its own line, and are not its bearer's.
  const own = weapons.length > 0 && bodies.length === 0 ? [] : partsOf(selection, 'rules').slice(0, MOST_PROFILES);
  const names = [...own, ...others].map(nameOf).filter(Boolean);
  // A psychic power or a Reaction gives nothing until it is used.
  const lasting = [...own, ...others].filter((each) => !/psychic|reaction/i.test(profileType(each)));
  const granted = second ? wargear.map(descriptionOf).flatMap(grantedRules) : [];
  return {
    bodies: bodies.map((body) => bodyOf(body, second)),
    weapons: weapons.map((weapon) => weaponOf(weapon, second)),
    rules: [...granted, ...names.filter((name) => !NAMED_SAVE.test(name))],
    wargear: wargear.map(nameOf),
    saves: second ? lasting.flatMap(savesOf) : [],
    takers: takersOf(selection),
  };
}
