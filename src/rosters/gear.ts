import { mannerOf } from '../rules/attacks/weapon-groups.ts';
import { clip, nameKey } from '../rules/names.ts';
import { MAX_NAME } from '../rules/units/army.ts';
import type { Saves } from './grants.ts';
import { readWording, singular, type Wording } from './option-wording.ts';
import type { WeaponProfile } from './profiles.ts';
import { holdsModels, type Selection, wordsOf } from './selection.ts';

export type Use = 'gun' | 'pistol' | 'blade' | 'bomb' | 'wargear';

/** One thing that was picked for a model or a unit: a weapon, a piece of wargear or a rule. */
export interface Item extends Wording {
  readonly name: string;
  /** The same for two picks of one thing, whatever their options are called. */
  readonly key: string;
  readonly use: Use;
  /** The model or unit that it was picked for. */
  readonly owner: Selection;
  /** How many the list gives. */
  readonly number: number;
  /** `count` is how many one item holds, as in "2x Lascannon". */
  readonly weapons: readonly (WeaponProfile & { readonly count: number })[];
  readonly rules: readonly string[];
  readonly wargear: readonly string[];
  readonly saves: readonly Saves[];
  /** What another option would call it, to give it up. */
  readonly knownAs: readonly string[];
  /** It comes with other wargear, as a bike's gun does. */
  readonly mounted: boolean;
  /** Its name leaves open how many weapons it holds. */
  readonly vague: boolean;
}

/** Far more than any real unit has. It keeps the sharing out quick. */
const MOST_ITEMS = 80;
const MOST_HEADINGS = 7;

const NUMBER_WORDS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const COUNT = new RegExp(
  String.raw`\b([2-9]) ?[x×](?![a-z])|(?<![a-z])[x×] ?([2-9])\b|^([2-9]) |\(([2-9])\)|\b(${NUMBER_WORDS.join('|')}|pair(?:ed)?)\b(?![- ]handed|-)`,
);
/** The numbers in "For every five models, one may take up to two" count nothing that was taken. */
const WHO_MAY = /^.*\bmay\b(?:.*?\b(?:for|with)\b)?|\b(?:up to|every|in|per) \w+/g;
const SPONSONS = /\bsponsons\b|\bsponson[- ]mounted .*s$/i;
/** A squad has one of these, however many models it has. */
const ONE_TO_A_UNIT = /\b(?:vexill\w+|standard|banner|icon|vox|augury scanner)$/i;

/** The number in a name such as "2x Lascannon" or "Fist with two flamers", as far as it is about this weapon. */
function countIn(name: string, weapon: WeaponProfile): number {
  if (!/[2-9]/.test(name) && !COUNT.test(name.toLowerCase())) return 1;
  const words = wordsOf(weapon).map((word) => word.slice(0, 5));
  const likeness = (part: string): number => words.filter((word) => part.includes(word)).length;
  const parts = name
    .toLowerCase()
    .replace(WHO_MAY, '')
    .split(/ (?:and|with|w\/|&|\+) /);
  const [part = ''] = parts.sort((a, b) => likeness(b) - likeness(a));
  const found = COUNT.exec(part)?.slice(1).find(Boolean);
  if (!found) return 1;
  // A profile that is itself named as a pair already counts both.
  if (found.startsWith('pair')) return /\bpair/i.test(weapon.name) ? 1 : 2;
  return Number(found) || NUMBER_WORDS.indexOf(found) + 2;
}

function useOf(name: string, weapons: readonly WeaponProfile[]): Use {
  if (weapons.length === 0) return 'wargear';
  if (/(?:bomb|grenade|charge)s?$/i.test(name) || weapons.every(({ type }) => /detonation/i.test(type))) return 'bomb';
  const ranged = weapons.filter((weapon) => mannerOf(weapon) !== 'fight');
  if (ranged.length === 0) return 'blade';
  return ranged.every((weapon) => /pistol/i.test(`${weapon.name} ${weapon.type}`)) ? 'pistol' : 'gun';
}

/** An option with no profile or rule may still change the game, so its name is kept. */
function isBare(part: Selection): boolean {
  const { rules, weapons, saves } = part.profiles;
  const empty = rules.length + weapons.length + saves.length + part.children.length === 0;
  return empty && !holdsModels(part) && !part.traits.includes('warlord');
}

/** `above` holds the options that `part` was picked through, the nearest first. */
function itemOf(part: Selection, above: readonly Selection[], owner: Selection, copies: number): Item {
  const { weapons, rules, wargear, saves } = part.profiles;
  const name = clip(part.name, MAX_NAME);
  const [parent] = above;
  // "Two sponsons" may hold its weapon once, for both, or twice already.
  const wrapper = parent?.number === part.number && parent.children.length === 1 ? parent.name : '';
  const names = holdsModels(part) ? [] : [part.name, wrapper];
  const counts = weapons.map((weapon) => Math.max(1, ...names.map((each) => countIn(each, weapon))));
  const perModel = part.number / owner.number;
  const repeated = perModel > 1 && counts.includes(perModel);
  const sponsons = perModel === 1 && counts.every((count) => count === 1) && names.some((each) => SPONSONS.test(each));
  const single = weapons.length === 0 && ONE_TO_A_UNIT.test(name);
  const headings = [part.profiles.heading, ...above.flatMap((option) => [option.name, option.profiles.heading])];
  const wording = part === owner ? readWording('', []) : readWording(part.name, headings.slice(0, MOST_HEADINGS));
  const takers = single ? 'some' : wording.takers;
  return {
    ...wording,
    knownAs: [...new Set([name, weapons[0]?.name ?? name])].map(singular),
    name,
    key: nameKey(weapons[0]?.name ?? name),
    use: useOf(name, weapons),
    owner,
    number: Math.ceil(part.number / copies),
    weapons: weapons.map((weapon, index) => ({
      ...weapon,
      ...(weapons.length > 1 && !holdsModels(part) && { profileOf: name }),
      count: sponsons ? 2 : repeated ? 1 : (counts[index] ?? 1),
    })),
    rules: isBare(part) ? [name] : rules,
    wargear: isBare(part) && single ? [name] : wargear,
    saves,
    takers: part === owner && weapons.length === 0 ? 'all' : takers,
    mounted: above.some(({ profiles }) => profiles.wargear.length > 0),
    vague: weapons.length > 0 && (sponsons || repeated),
  };
}

/** All that was picked for `owner`, short of these `models`, in one of the `copies` of its unit. */
export function itemsOf(owner: Selection, models: readonly Selection[], copies: number): Item[] {
  const apart = new Set(models);
  const items = new Map<string, Item>();
  function visit(part: Selection, above: readonly Selection[]): void {
    if (apart.has(part) || items.size >= MOST_ITEMS) return;
    const item = itemOf(part, above, owner, copies);
    const key = JSON.stringify([item.name, item.weapons, item.rules, item.subject, item.replaces]);
    const twin = items.get(key);
    const adds = twin && (item.weapons.length > 0 || item.takers === 'some');
    items.set(key, adds ? { ...twin, number: twin.number + item.number } : (twin ?? item));
    for (const child of part.children) visit(child, part === owner ? [] : [part, ...above]);
  }
  visit(owner, []);
  return [...items.values()].filter(({ weapons, rules, saves }) => weapons.length + rules.length + saves.length > 0);
}
