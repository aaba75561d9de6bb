import type { Group, SharedOut } from './bearers.ts';
import type { Item } from './gear.ts';

/**
 * Takes from each model what it gave up for something else. `listed` is what was just shared among these `models`.
 * A list often gives a whole unit its rifles once, and leaves them there when some are exchanged.
 */
export function afterExchanges(groups: readonly Group[], listed: readonly Item[], models: number): SharedOut {
  const owner = listed[0]?.owner;
  // The list has already done the sum for a lone model, and for a weapon that it counts for fewer than all.
  const isSettled = ({ key }: Item): boolean =>
    models === 1 || listed.some((each) => each.key === key && each.number > 1 && each.number < models);
  const isOpen = (taken: Item, old: Item): boolean =>
    taken.owner === old.owner ? taken.owner === owner && !isSettled(old) : taken.owner === owner || old.owner === owner;
  const doubtful = new Set<Item>();

  function givenUpFor(taken: Item, { items }: Group): Item[] {
    if (taken.replaces.length === 0 || taken.weapons.length + taken.saves.length === 0) return [];
    const isNamed = ({ knownAs }: Item): boolean => knownAs.some((name) => taken.replaces.includes(name));
    // The weapon that would be given up is often one of the choices, and means that it was kept.
    if (isNamed(taken)) return [];
    const named = items.filter((old) => isNamed(old) && isOpen(taken, old));
    if (!taken.either) return named;
    const alike = named.filter(({ use }) => use === taken.use);
    if (alike.length === 1) return alike;
    if (named.length === taken.replaces.length) for (const old of named) doubtful.add(old);
    return [];
  }

  const exchanged = groups.map((group) => {
    const gone = group.items.flatMap((taken) => givenUpFor(taken, group));
    return gone.length > 0 ? { ...group, items: group.items.filter((item) => !gone.includes(item)) } : group;
  });
  return { groups: exchanged, doubtful: [...doubtful] };
}
