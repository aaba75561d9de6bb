import type { Item, Use } from './gear.ts';
import type { Body } from './profiles.ts';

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

export function modelCount(groups: readonly Group[]): number {
  return groups.reduce((total, { count }) => total + count, 0);
}

function carrying(group: Group, item: Item, number: number): Group {
  return { ...group, items: [...group.items, { ...item, number }] };
}

function ofUse({ items }: Group, use: Use): Item[] {
  return items.filter((item) => item.use === use);
}

/** Whether these models list it themselves, as well as their unit. */
function listsToo(group: Group, item: Item): boolean {
  return group.items.some(({ owner, key }) => owner !== item.owner && key === item.key);
}

/** The rank and file take it before their leader, and first those who have least of its sort. */
function giveToSome(groups: readonly Group[], item: Item, number: number): Group[] {
  const { use } = item;
  const isLeader = ({ body }: Group): number => Number(/character|sergeant/i.test(`${body.type} ${body.name}`));
  const takers = groups
    .filter((group) => !listsToo(group, item))
    .sort((a, b) => isLeader(a) - isLeader(b) || ofUse(a, use).length - ofUse(b, use).length || b.count - a.count);
  const shares = new Map<Group, number>();
  let left = number;
  for (const group of takers) {
    shares.set(group, Math.min(left, group.count));
    left -= Math.min(left, group.count);
  }
  return groups.flatMap((group) => {
    const share = shares.get(group) ?? 0;
    const parts = [{ ...group, count: group.count - share }, carrying({ ...group, count: share }, item, 1)];
    return parts.filter(({ count }) => count > 0);
  });
}

interface Given {
  readonly groups: readonly Group[];
  readonly sure: boolean;
}

/** A unit lists a weapon once both when every model has it and when one does. What they carry besides tells which. */
function giveListedOnce(groups: readonly Group[], item: Item): Given {
  const { use } = item;
  const lacking = groups.filter((group) => !listsToo(group, item));
  const unarmed = lacking.filter((group) => ofUse(group, use).length === 0);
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
  const doubtful: Item[] = [];
  let groups = start;
  // The commonest go first, so that a special weapon finds the model that was left without.
  for (const item of modelCount(start) > 1 ? items.toSorted((a, b) => b.number - a.number) : items) {
    const given = give(groups, item, totals);
    groups = given.groups;
    if (!given.sure || item.vague) doubtful.push(item);
  }
  return { groups, doubtful };
}
