import { nameKey } from '../names.ts';
import { isNone, type Manner, NO_WEAPON, stillHeld, type Weapon } from '../units/card.ts';
import { isAlive, type ModelGroup } from '../units/model-groups.ts';
import { remembered } from '../units/remembered.ts';
import { isMarker, readTypeLine, type TypeLine } from './weapon-rules.ts';

export interface Bearers {
  readonly group: ModelGroup;
  readonly models: number;
  readonly weapons: number;
}

/** One weapon, and all in a blip who use it with the same skill and strength. */
export interface WeaponGroup {
  readonly key: string;
  readonly manner: Manner;
  readonly weapon: Weapon;
  /** Its place on the first bearer's card, or the place that it would take. Null for bare hands. */
  readonly index: number | null;
  readonly bearers: readonly [Bearers, ...Bearers[]];
}

export const BARE_HANDS: Weapon = {
  ...NO_WEAPON,
  name: 'Basic attack',
  range: '-',
  strength: 'User',
  ap: '-',
  type: 'Melee',
};

export function isBlank({ strength }: Weapon): boolean {
  return strength === '';
}

export const typeLineOf = remembered(
  ({ range, type }: Pick<Weapon, 'range' | 'type'>): TypeLine =>
    readTypeLine(/^(?:template|hellstorm)$/i.test(range) ? `${type}, ${range}` : type),
);

/** Null for a weapon with no profile to tell by. Another edition's is told by its range, or by having none. */
export function mannerOf(weapon: Omit<Weapon, 'count' | 'bearer'>): Manner | null {
  if (weapon.strength === '') {
    if (!weapon.foreign) return null;
    return /(?:^|, )(?:r|rng|range) (?!\p{Pd}|melee)/iu.test(weapon.foreign) ? 'shoot' : 'fight';
  }
  const { rules } = typeLineOf(weapon);
  const melee = rules.melee ?? (isNone(weapon.range) && !rules.shots && !rules.rapidFire && !isMarker(rules));
  return melee ? 'fight' : 'shoot';
}

function suits(weapon: Weapon, manner: Manner): boolean {
  return (mannerOf(weapon) ?? manner) === manner;
}

function bearersOf(group: ModelGroup, { count }: Weapon): Bearers {
  return { group, models: Math.min(count, group.left ?? count), weapons: stillHeld(count, group.kind, group.left) };
}

/** A melta bomb is not what a model fights with. */
function isArmed({ card, index }: ModelGroup): boolean {
  return card.weapons.some(
    (weapon) =>
      weapon.bearer === index && weapon.count > 0 && suits(weapon, 'fight') && !typeLineOf(weapon).rules.detonation,
  );
}

function weaponGroupsOfUnit(groups: readonly ModelGroup[], manner: Manner): WeaponGroup[] {
  const [commonest] = groups.filter(isAlive).sort((a, b) => (b.left ?? 0) - (a.left ?? 0));
  if (!commonest) return [];
  const { card, unit } = commonest;
  const weaponGroup = (group: ModelGroup, weapon: Weapon, index: number | null): WeaponGroup => ({
    key: `${manner.charAt(0)}${unit.id}.${index ?? `k${group.index}`}`,
    manner,
    weapon,
    index,
    bearers: [bearersOf(group, weapon)],
  });
  const listed = card.weapons.flatMap((weapon, index) => {
    const group = weapon.bearer === null ? commonest : groups[weapon.bearer];
    return group && isAlive(group) && weapon.count > 0 && suits(weapon, manner)
      ? weaponGroup(group, weapon, index)
      : [];
  });
  const bare = groups
    .filter((group) => manner === 'fight' && isAlive(group) && (group.kind.stats.A || !group.kind.stats.Front))
    .map((group) => weaponGroup(group, { ...BARE_HANDS, count: group.left ?? 1 }, null));
  // A typed list names no weapons, so there may always be one more.
  const open = card.weapons.length === 0 || commonest.kind.name === '';
  return [...listed, ...(open ? [weaponGroup(commonest, NO_WEAPON, card.weapons.length)] : []), ...bare];
}

function skillOf({ manner, bearers }: WeaponGroup): string | undefined {
  const { WS, BS, S } = bearers[0].group.kind.stats;
  return manner === 'fight' ? WS && `${WS} ${S}` : BS;
}

function awaitsNumbers(weaponGroup: WeaponGroup): boolean {
  return isBlank(weaponGroup.weapon) || !skillOf(weaponGroup);
}

/** Groups for which this is the same are offered as one choice. */
function likenessOf(weaponGroup: WeaponGroup, all: readonly WeaponGroup[]): string {
  const { name, range, strength, ap, type, foreign } = weaponGroup.weapon;
  // Another edition's weapon stays one choice until the numbers of all its bearers have been given.
  const isSame = ({ weapon }: WeaponGroup): boolean => weapon.name === name && weapon.foreign === foreign;
  if (foreign && all.some((each) => isSame(each) && awaitsNumbers(each))) return JSON.stringify([name, foreign]);
  const { group } = weaponGroup.bearers[0];
  // Those with a weapon of their own are kept apart, or they would strike with it and again with the rest.
  const armed = weaponGroup.index === null && isArmed(group);
  if (!awaitsNumbers(weaponGroup))
    return JSON.stringify([nameKey(name), range, strength, ap, type, skillOf(weaponGroup), armed]);
  return weaponGroup.key;
}

export function weaponGroupsOf(groups: readonly ModelGroup[], manner: Manner): WeaponGroup[] {
  const units = [...new Set(groups.map(({ unit }) => unit))];
  const groupsIn = units.map((each) => groups.filter(({ unit }) => unit === each));
  const all = groupsIn.flatMap((each) => weaponGroupsOfUnit(each, manner));
  const weaponGroups = new Map<string, WeaponGroup>();
  for (const weaponGroup of all) {
    const likeness = likenessOf(weaponGroup, all);
    const first = weaponGroups.get(likeness);
    if (!first) weaponGroups.set(likeness, weaponGroup);
    // The first bearers are those whose numbers are asked for.
    else if (awaitsNumbers(weaponGroup) && !awaitsNumbers(first)) {
      weaponGroups.set(likeness, {
        ...weaponGroup,
        key: first.key,
        bearers: [...weaponGroup.bearers, ...first.bearers],
      });
    } else weaponGroups.set(likeness, { ...first, bearers: [...first.bearers, ...weaponGroup.bearers] });
  }
  return [...weaponGroups.values()].sort((a, b) => Number(a.index === null) - Number(b.index === null));
}

export function modelsWith({ bearers }: WeaponGroup): number {
  return bearers.reduce((total, { models }) => total + models, 0);
}
