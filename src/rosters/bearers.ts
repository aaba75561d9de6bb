import { MAX_KINDS } from '../rules/units/card.ts';
import { afterExchanges } from './exchanges.ts';
import type { Item, Use } from './gear.ts';
import type { Body } from './profiles.ts';
import { wordsOf } from './selection.ts';

/** Models with one profile, each of which carries the same. An item's `number` here is for one model. */
export interface Group {
  readonly body: Body;
  readonly count: number;
  readonly items: readonly Item[];
}

export interface SharedOut {
  readonly groups: readonly Group[];
  /** Those whose count the list does not settle. */
  readonly doubtful: readonly Item[];
}

/** Twice what a card can show. Parting models no further than this keeps a huge unit quick to read. */
export const MOST_GROUPS = 2 * MAX_KINDS;

export function modelCount(groups: readonly Group[]): number {
  return groups.reduce((total, { count }) => total + count, 0);
}

function carrying(group: Group, item: Item, number: number): Group {
  return { ...group, items: [...group.items, number === item.number ? item : { ...item, number }] };
}

function ofUse({ items }: Group, use: Use): Item[] {
  return items.filter((item) => item.use === use);
}

/** Whether these models list it themselves, as well as their unit. */
function listsToo(group: Group, item: Item): boolean {
  return group.items.some(({ owner, key }) => owner !== item.owner && key === item.key);
}

function isLeader({ body }: Group): boolean {
  return /character|sergeant/i.test(body.type) || /sergeant/i.test(body.name);
}

/** For a card that will say that it has no room for who carries what. Its weapons still add up. */
function giveInBulk(groups: readonly Group[], item: Item, number: number): Group[] {
  const largest = groups.reduce((most, group) => (group.count > most.count ? group : most));
  const takes = (group: Group): boolean => group === largest && item.weapons.length > 0;
  return groups.map((group) => (takes(group) ? carrying(group, item, number / group.count) : group));
}

/** The rank and file take it before their leader, and first those who have least of its sort or of what it replaces. */
function giveToSome(groups: readonly Group[], item: Item, number: number): Group[] {
  if (groups.length >= MOST_GROUPS) return giveInBulk(groups, item, number);
  const inTheWay = ({ use, knownAs }: Item): boolean =>
    item.replaces.length > 0 ? knownAs.some((name) => item.replaces.includes(name)) : use === item.use;
  const takers = groups
    .filter((group) => !listsToo(group, item))
    .map((group) => ({ group, leads: Number(isLeader(group)), has: group.items.filter(inTheWay).length }))
    .sort((a, b) => a.leads - b.leads || a.has - b.has || b.group.count - a.group.count);
  const shares = new Map<Group, number>();
  let left = number;
  for (const { group } of takers) {
    shares.set(group, Math.min(left, group.count));
    left -= Math.min(left, group.count);
  }
  const one = { ...item, number: 1 };
  return groups.flatMap((group) => {
    const share = shares.get(group) ?? 0;
    if (share === 0) return group;
    if (share === group.count) return carrying(group, one, 1);
    return [{ ...group, count: group.count - share }, carrying({ ...group, count: share }, one, 1)];
  });
}

/** The leader whom the option's heading names, as "Sergeant options" does. */
function namedLeader(groups: readonly Group[], { subject }: Item): Group | undefined {
  if (subject.length === 0) return undefined;
  const titleOf = ({ body }: Group): string => wordsOf(body).at(-1) ?? '';
  return groups.find(
    (group) =>
      group.count === 1 &&
      isLeader(group) &&
      subject.includes(titleOf(group)) &&
      !groups.some((other) => other !== group && wordsOf(other.body).includes(titleOf(group))),
  );
}

/** A squad that lists 2+ armour once, beside a lesser one, bought it for those whose profile shows it or for its leader. */
function wearersOf(groups: readonly Group[], item: Item, others: readonly Item[]): Group[] {
  const armourOf = ({ saves }: Item): number => saves.find(({ armour }) => armour)?.armour ?? 0;
  const save = armourOf(item);
  if (save !== 2 || item.number > 1 || item.takers === 'all') return [];
  if (!others.some((other) => armourOf(other) > save)) return [];
  const shown = groups.filter(({ body }) => body.stats.Sv === `${save}+`);
  return shown.length > 0 ? shown : groups.filter((group) => group.count === 1 && isLeader(group));
}

interface Given {
  readonly groups: readonly Group[];
  readonly sure: boolean;
}

/** A unit lists a weapon once both when every model has it and when one does. What they carry besides tells which. */
function giveListedOnce(groups: readonly Group[], item: Item): Given {
  const { use } = item;
  const lacking = groups.filter((group) => !listsToo(group, item));
  const tookItsPlace = ({ replaces }: Item): boolean => item.knownAs.some((name) => replaces.includes(name));
  const unarmed = lacking.filter((group) => ofUse(group, use).every(tookItsPlace));
  const giveTo = (takers: readonly Group[]): Group[] =>
    groups.map((group) => (takers.includes(group) ? carrying(group, item, 1) : group));
  if (use === 'wargear' || use === 'bomb' || item.takers === 'all') return { groups: giveTo(lacking), sure: true };
  const sure = unarmed.length === lacking.length;
  if (use === 'blade') return { groups: giveTo(lacking), sure };
  // A bike's own gun gives way to the one that its rider picked.
  if (sure || item.mounted || modelCount(unarmed) * 2 > modelCount(lacking)) return { groups: giveTo(unarmed), sure };
  return { groups: giveToSome(groups, item, 1), sure: false };
}

/** `totals` says that these are one selection of models, whose other weapons are counted for them all. */
function give(groups: readonly Group[], item: Item, totals: boolean): Given {
  const models = modelCount(groups);
  const armed = item.weapons.length > 0;
  if (item.number === 1 && models > 1 && item.takers !== 'some') {
    if (!armed || !totals || item.use === 'bomb') return giveListedOnce(groups, item);
    const unarmed = groups.filter((group) => ofUse(group, item.use).length === 0);
    return { groups: giveToSome(groups, item, 1), sure: modelCount(unarmed) === 1 };
  }
  if (!armed && item.takers === 'all') return giveListedOnce(groups, item);
  const each = Math.floor(item.number / models);
  const all = groups.map((group) => (each === 0 || listsToo(group, item) ? group : carrying(group, item, each)));
  const twice = armed && !item.mounted && each > 0 && groups.some((group) => listsToo(group, item));
  return { groups: item.number % models > 0 ? giveToSome(all, item, item.number % models) : all, sure: !twice };
}

/** Gives each item to the models that carry it, and parts a group of which only some do. */
export function shareOut(start: readonly Group[], items: readonly Item[], ofOneSelection: boolean): SharedOut {
  const totals = ofOneSelection && items.some(({ weapons, number }) => weapons.length > 0 && number > 1);
  const worn = [...items, ...start.flatMap((group) => group.items)].filter(({ saves }) => saves.length > 0);
  const doubtful: Item[] = [];
  let groups = start;
  // The commonest go first and exchanges last, so that a special weapon finds the model that was left without.
  const inOrder = (a: Item, b: Item): number =>
    Math.sign(a.replaces.length) - Math.sign(b.replaces.length) || b.number - a.number;
  for (const item of modelCount(start) > 1 ? items.toSorted(inOrder) : items) {
    const leader = namedLeader(groups, item);
    const only = leader ? [leader] : wearersOf(groups, item, worn);
    const given =
      only.length > 0
        ? { groups: groups.map((each) => (only.includes(each) ? carrying(each, item, item.number) : each)), sure: true }
        : give(groups, item, totals);
    groups = given.groups;
    if (!given.sure || item.vague) doubtful.push(item);
  }
  const exchanged = afterExchanges(groups, items, modelCount(groups));
  return { groups: exchanged.groups, doubtful: [...doubtful, ...exchanged.doubtful] };
}
