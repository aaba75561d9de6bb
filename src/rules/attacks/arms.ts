import { isNone, NO_WEAPON, stillHeld, type Weapon } from '../cards/card.ts';
import { isAlive, type Rank } from '../cards/squad.ts';
import { nameKey } from '../names.ts';
import type { Manner } from './order.ts';
import { isMarker, readTypeLine, type TypeLine } from './weapon-rules.ts';

export interface Bearers {
  readonly rank: Rank;
  readonly models: number;
  readonly weapons: number;
}

/** One weapon, and all in a blip who use it with the same skill and strength. */
export interface Arm {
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

export function typeLineOf({ range, type }: Pick<Weapon, 'range' | 'type'>): TypeLine {
  return readTypeLine(/^(?:template|hellstorm)$/i.test(range) ? `${type}, Template` : type);
}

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

function bearersOf(rank: Rank, { count }: Weapon): Bearers {
  return { rank, models: Math.min(count, rank.left ?? count), weapons: stillHeld(count, rank.kind, rank.left) };
}

/** A melta bomb is not what a model fights with. */
function isArmed({ card, index }: Rank): boolean {
  return card.weapons.some(
    (weapon) =>
      weapon.bearer === index && weapon.count > 0 && suits(weapon, 'fight') && !typeLineOf(weapon).rules.detonation,
  );
}

function armsOfUnit(ranks: readonly Rank[], manner: Manner): Arm[] {
  const [commonest] = ranks.filter(isAlive).sort((a, b) => (b.left ?? 0) - (a.left ?? 0));
  if (!commonest) return [];
  const { card, unit } = commonest;
  const arm = (rank: Rank, weapon: Weapon, index: number | null): Arm => ({
    key: `${manner.charAt(0)}${unit.id}.${index ?? `k${rank.index}`}`,
    manner,
    weapon,
    index,
    bearers: [bearersOf(rank, weapon)],
  });
  const listed = card.weapons.flatMap((weapon, index) => {
    const rank = weapon.bearer === null ? commonest : ranks[weapon.bearer];
    return rank && isAlive(rank) && weapon.count > 0 && suits(weapon, manner) ? arm(rank, weapon, index) : [];
  });
  const bare = ranks
    .filter((rank) => manner === 'fight' && isAlive(rank) && (rank.kind.stats.A || !rank.kind.stats.Front))
    .map((rank) => arm(rank, { ...BARE_HANDS, count: rank.left ?? 1 }, null));
  // A typed list names no weapons, so there may always be one more.
  const open = card.weapons.length === 0 || commonest.kind.name === '';
  return [...listed, ...(open ? [arm(commonest, NO_WEAPON, card.weapons.length)] : []), ...bare];
}

function skillOf({ manner, bearers }: Arm): string | undefined {
  const { WS, BS, S } = bearers[0].rank.kind.stats;
  return manner === 'fight' ? WS && `${WS} ${S}` : BS;
}

function awaitsNumbers(arm: Arm): boolean {
  return isBlank(arm.weapon) || !skillOf(arm);
}

/** Arms of one likeness are offered as one. */
function likenessOf(arm: Arm, all: readonly Arm[]): string {
  const { name, range, strength, ap, type, foreign } = arm.weapon;
  // Another edition's weapon stays one choice until the numbers of all its bearers have been given.
  const isSame = ({ weapon }: Arm): boolean => weapon.name === name && weapon.foreign === foreign;
  if (foreign && all.some((each) => isSame(each) && awaitsNumbers(each))) return JSON.stringify([name, foreign]);
  const { rank } = arm.bearers[0];
  // Those with a weapon of their own are kept apart, or they would strike with it and again with the rest.
  const armed = arm.index === null && isArmed(rank);
  if (!awaitsNumbers(arm)) return JSON.stringify([nameKey(name), range, strength, ap, type, skillOf(arm), armed]);
  return arm.key;
}

export function armsOf(ranks: readonly Rank[], manner: Manner): Arm[] {
  const units = [...new Set(ranks.map(({ unit }) => unit))];
  const ranksIn = units.map((each) => ranks.filter(({ unit }) => unit === each));
  const all = ranksIn.flatMap((each) => armsOfUnit(each, manner));
  const arms = new Map<string, Arm>();
  for (const arm of all) {
    const likeness = likenessOf(arm, all);
    const first = arms.get(likeness);
    if (!first) arms.set(likeness, arm);
    // The first bearers are those whose numbers are asked for.
    else if (awaitsNumbers(arm) && !awaitsNumbers(first)) {
      arms.set(likeness, { ...arm, key: first.key, bearers: [...arm.bearers, ...first.bearers] });
    } else arms.set(likeness, { ...first, bearers: [...first.bearers, ...arm.bearers] });
  }
  return [...arms.values()].sort((a, b) => Number(a.index === null) - Number(b.index === null));
}

export function findArm(ranks: readonly Rank[], key: string): Arm | undefined {
  return armsOf(ranks, key.startsWith('f') ? 'fight' : 'shoot').find((arm) => arm.key === key);
}

export function modelsWith({ bearers }: Arm): number {
  return bearers.reduce((total, { models }) => total + models, 0);
}
