import type { Card, Kind, Weapon } from './card.ts';

/** A weapon of one kind of model. */
export interface Carried {
  readonly weapon: Weapon;
  /** Its place on the card. */
  readonly index: number;
  /** How many each model has. Less than 1 if only some do and the card does not say which. */
  readonly each: number;
}

const ARMOUR = /\barmou?r$/i;

export function weaponsOf(card: Card, bearer: number): Carried[] {
  const models = card.kinds[bearer]?.count ?? 1;
  return card.weapons.flatMap((weapon, index) =>
    weapon.bearer === bearer && weapon.count > 0 ? { weapon, index, each: weapon.count / models } : [],
  );
}

/** What each model of a kind carries besides weapons. Armour is left out, since its save is in the profile. */
export function wargearOf({ rules, wargear = [] }: Card, kind: Kind): string[] {
  return [...kind.rules, ...rules].filter((name) => wargear.includes(name) && !ARMOUR.test(name));
}

/** A weapon with several profiles goes by one name. */
export function itemName({ name, profileOf }: Weapon): string {
  return profileOf ?? name;
}

/** Parts `count` models from a kind, with all that they carry, as a new kind at the end. No place on the card moves. */
export function parted(card: Card, index: number, count: number): Card {
  const kind = card.kinds[index];
  if (!kind?.count) return card;
  const models = kind.count;
  const share = (weapon: Weapon): number => (weapon.bearer === index ? Math.floor((weapon.count * count) / models) : 0);
  const kept = card.weapons.map((weapon) => ({ ...weapon, count: weapon.count - share(weapon) }));
  const taken = card.weapons
    .filter((weapon) => share(weapon) > 0)
    .map((weapon) => ({ ...weapon, bearer: card.kinds.length, count: share(weapon) }));
  return {
    ...card,
    kinds: [...card.kinds.with(index, { ...kind, count: models - count }), { ...kind, count }],
    weapons: [...kept, ...taken],
    wargear: card.wargear ?? [],
  };
}

/** Gives a kind `count` of a weapon in all, in the place that it has on the card or in a new one. */
export function armed(card: Card, weapon: Weapon, bearer: number, count: number): Card {
  const index = card.weapons.findIndex((each) => each.bearer === bearer && each.name === weapon.name);
  const held = { ...weapon, bearer, count };
  return { ...card, weapons: index < 0 ? [...card.weapons, held] : card.weapons.with(index, held) };
}
