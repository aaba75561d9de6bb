import type { Unit } from './army.ts';
import { rulesOfModel } from './model-rules.ts';

export const MAX_KINDS = 12;
export const MAX_WEAPONS = 60;
export const MAX_DOUBTS = 6;
export const MAX_RULES = 40;
export const MAX_MODELS = 200;
export const MAX_TYPE_LINE = 200;

export const STATS = [
  'M',
  'WS',
  'BS',
  'S',
  'T',
  'W',
  'I',
  'A',
  'Ld',
  'Sv',
  'Inv',
  // Invulnerable saves that count only against shooting, or only in close combat.
  'InvShooting',
  'InvMelee',
  'Front',
  'Side',
  'Rear',
  'HP',
] as const;
export type Stat = (typeof STATS)[number];

/** Models of a unit that are alike in their profile and in all that they carry. */
export interface Kind {
  readonly name: string;
  /** Null when a typed list did not say. */
  readonly count: number | null;
  /** Such as `Infantry (Heavy, Line)`. */
  readonly type: string;
  /** As they are printed, so `*` stays `*`. */
  readonly stats: Readonly<Partial<Record<Stat, string>>>;
  readonly rules: readonly string[];
  /** A profile of another edition, which is shown and never used. */
  readonly foreign?: string;
}

export interface Weapon {
  readonly name: string;
  /** For all the models of its kind together, at full strength. */
  readonly count: number;
  /**
   * The index of the kind that carries it. Null if no one kind does: for bare hands, and on a card stored by 0.2.0
   * whose list gave it to the whole unit. That weapon passes to whichever kind has most models left, which no index can
   * say.
   */
  readonly bearer: number | null;
  readonly range: string;
  readonly strength: string;
  readonly ap: string;
  readonly type: string;
  readonly foreign?: string;
  /** The name of the weapon, if this is one of several profiles that it has. */
  readonly profileOf?: string;
}

/** What the list leaves open: how many have a weapon, or when the save or Feel No Pain of some wargear counts. */
export type CardDoubt = Readonly<
  | { about: 'count'; name: string }
  | { about: 'save' | 'feelNoPain'; name: string; roll: number | null; forUnit: boolean }
>;

/** A unit's profiles, and the names of its rules and wargear. It never holds a rule's text. */
export interface Card {
  readonly kinds: readonly Kind[];
  readonly weapons: readonly Weapon[];
  readonly rules: readonly string[];
  /** Which of the names among its own and its kinds' `rules` are things that a model carries. */
  readonly wargear?: readonly string[];
  readonly doubts?: readonly CardDoubt[];
}

/** An army's cards. With no `revision`, as they now stand. */
export type Cards = (army: number, unit: number, revision?: number) => StoredCard | null;

export interface StoredCard {
  /** 0 as mustered, and one more for each correction. */
  readonly revision: number;
  readonly card: Card;
}

export const NO_WEAPON: Weapon = { name: '', count: 1, bearer: null, range: '', strength: '', ap: '', type: '' };

/** A unit with no profiles has an empty card, of one nameless kind. */
export function cardOf(cards: Cards, army: number, { id, role, models }: Unit): StoredCard {
  const alone = role === 'character' || role === 'attachment';
  const count = models === null ? (alone ? 1 : null) : Math.min(models, MAX_MODELS);
  const kinds = [{ name: '', count, type: '', stats: {}, rules: [] }];
  return cards(army, id) ?? { revision: 0, card: { kinds, weapons: [], rules: [] } };
}

/** A plain number such as `7`, `7"` or `3+`. Anything else, such as `*` or `D6`, is null. */
export function numberIn(printed: string | undefined): number | null {
  const digits = /^(\d{1,3}) ?["”″+]?$/.exec(printed ?? '')?.[1];
  return digits === undefined ? null : Number(digits);
}

export function isNone(printed: string | undefined): boolean {
  return /^(?:\p{Pd}|none|0)$/iu.test(printed ?? '');
}

/** A weapon's Strength in the hands of a model of Strength `own`: `5`, `User`, `+1` or `x2`. */
export function strengthOf(printed: string, own: number | null): number | null {
  const bare = printed.toLowerCase().replace(/\s/g, '');
  if (/^\d{1,2}$/.test(bare)) return Number(bare) || null;
  if (own === null) return null;
  if (/^(?:as)?user$/.test(bare)) return own;
  const [, added] = /^(?:user|s)?([+-]\d)$/.exec(bare) ?? [];
  const [, before, after] = /^(?:(\d)[x×]|(?:user|s)?[x×](\d))$/.exec(bare) ?? [];
  if (added) return Math.max(1, own + Number(added));
  return (before ?? after) ? own * Number(before ?? after) : null;
}

export function unappliedOn(card: Card): string[] {
  return [...new Set(card.kinds.flatMap((kind) => rulesOfModel(card, kind).notApplied))];
}

/** Of `count` weapons that a kind began with. Where the dead may or may not have carried one, the living still do. */
export function stillHeld(count: number, kind: Kind, left: number | null): number {
  return left === null || !kind.count ? count : Math.min(count, Math.ceil(count / kind.count) * left);
}

export type Manner = 'shoot' | 'fight';
