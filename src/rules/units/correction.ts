import { clip, nameKey, tidyName } from '../names.ts';
import { ok, type Result, refuse } from '../result.ts';
import { MAX_NAME } from './army.ts';
import {
  type Card,
  type Kind,
  MAX_KINDS,
  MAX_MODELS,
  MAX_RULES,
  MAX_TYPE_LINE,
  MAX_WEAPONS,
  NO_WEAPON,
  STATS,
  type Stat,
  type Weapon,
} from './card.ts';
import { itemName, parted } from './carried.ts';
import { answered, type DoubtAnswer, doubtKey, withoutDoubts } from './doubts.ts';
import { splitRules } from './reading.ts';
import type { UnitRefusal } from './refusal.ts';

/** A change to a card, as it was typed. An index one past the last adds a kind or a weapon. */
export type Correction = Readonly<
  | { of: 'kind'; index: number; count: number; stats: string; name?: string; type?: string; rules?: string }
  /** With no `count`, it has as many as it had. */
  | { of: 'weapon'; index: number; name: string; count?: number; profile: string; bearer?: number }
  /** For every model. Null takes it away. */
  | { of: 'invulnerable'; save: number | null }
  /** Takes the place of any rule of that name, whatever is in its brackets. */
  | { of: 'rule'; name: string; has: boolean }
  | { of: 'doubt'; key: string; answer: DoubtAnswer }
>;

type Corrected = Result<Card, UnitRefusal>;

/** Reads `WS4 BS 4, Sv3+` by the labels given, in any case and order. */
export function readLabelled<L extends string>(
  typed: string,
  labels: readonly L[],
): Result<Partial<Record<L, string>>, UnitRefusal> {
  const names = labels.toSorted((a, b) => b.length - a.length).join('|');
  const entry = new RegExp(
    `(?<![a-z])(${names})[ :=]*(\\d?D\\d(?:\\+\\d)?|\\d{1,3}(?!\\d)["”″]?\\+{0,2}\\*?|[-*])`,
    'gi',
  );
  const read: Partial<Record<L, string>> = {};
  const rest = typed.replace(entry, (_, label: string, value: string) => {
    const known = labels.find((each) => each.toLowerCase() === label.toLowerCase());
    if (known) read[known] = value.replace('++', '+');
    return ' ';
  });
  const unread = rest.replace(/[\s,;·]+/g, ' ').trim();
  return unread ? refuse({ reason: 'notNumbers', typed: unread, labels }) : ok(read);
}

const WEAPON_PROFILE =
  /^(?:(\d{1,3}["”″]?|template|hellstorm|-)[ ,]+)?S(?:tr)? ?(user|[+x×-]? ?\d{1,2}x?|\d?D\d|\*)[ ,]+AP ?([1-6*-]|D\d)(?:[ ,]+(.*))?$/i;

const tidy = (typed: string, limit = MAX_NAME): string => clip(tidyName(typed), limit);

function checkCount(count: number, least: number): UnitRefusal | null {
  const inRange = Number.isInteger(count) && count >= least && count <= MAX_MODELS;
  return inRange ? null : { reason: 'outOfRange', typed: String(count), least, most: MAX_MODELS };
}

function checkStats(stats: Partial<Record<Stat, string>>): UnitRefusal | null {
  for (const [stat, printed] of Object.entries(stats)) {
    const [least, most] = stat === 'Sv' || stat.startsWith('Inv') ? [2, 6] : [0, 40];
    const value = Number.parseInt(printed, 10);
    if (value < least || value > most) return { reason: 'outOfRange', typed: `${stat}${printed}`, least, most };
  }
  return null;
}

function put<T>(items: readonly T[], index: number, item: T): T[] {
  return index < items.length ? items.with(index, item) : [...items, item];
}

function correctKind(card: Card, { index, count, ...typed }: Correction & { of: 'kind' }): Corrected {
  if (index > card.kinds.length || index >= MAX_KINDS) return refuse({ reason: 'cardFull' });
  const stats = readLabelled(tidyName(typed.stats), STATS);
  if (!stats.ok) return stats;
  const refusal = checkCount(count, 1) ?? checkStats(stats.value);
  if (refusal) return refuse(refusal);
  const old = card.kinds[index];
  const rules = typed.rules === undefined ? (old?.rules ?? []) : splitRules(typed.rules).map((rule) => tidy(rule));
  const kind: Kind = {
    ...old,
    count,
    name: tidy(typed.name ?? old?.name ?? ''),
    type: tidy(typed.type ?? old?.type ?? ''),
    stats: stats.value,
    rules: rules.slice(0, MAX_RULES),
  };
  const kinds = put(card.kinds, index, kind).map((each) =>
    old && each !== kind && awaitsSameNumbers(each, old) ? { ...each, stats: kind.stats } : each,
  );
  // Where every model had a weapon, every model still has.
  const models = old?.count;
  const weapons = card.weapons.map((weapon) =>
    models && weapon.bearer === index && weapon.count % models === 0
      ? { ...weapon, count: Math.min((weapon.count / models) * count, MAX_MODELS) }
      : weapon,
  );
  return ok({ ...card, kinds, weapons });
}

/** Models that another edition gives the same numbers are asked for this edition's once. */
function awaitsSameNumbers(kind: Kind, filled: Kind): boolean {
  const numbers = ({ foreign }: Kind): string | undefined => foreign?.match(/\b\w+ \d+\+?/g)?.join();
  return Object.keys(kind.stats).length === 0 && numbers(kind) !== undefined && numbers(kind) === numbers(filled);
}

/** Models of whom only some have a weapon become two kinds, so that a casualty takes its weapon with it. */
function tiedToBearers(card: Card, index: number): Card {
  const weapon = card.weapons[index];
  if (!weapon || weapon.bearer === null || weapon.count === 0) return card;
  if (weapon.count >= (card.kinds[weapon.bearer]?.count ?? 0)) return card;
  const without = { ...card, weapons: card.weapons.with(index, { ...weapon, count: 0 }) };
  const apart = parted(without, weapon.bearer, weapon.count);
  const tied = { ...apart, weapons: apart.weapons.with(index, { ...weapon, bearer: card.kinds.length }) };
  return fits(tied) ? tied : card;
}

function fits({ kinds, weapons }: Card): boolean {
  return kinds.length <= MAX_KINDS && weapons.length <= MAX_WEAPONS;
}

/** A weapon whose count is 0 keeps its place, since attacks name it by that. Its profile changes for all who carry it. */
function correctWeapon(card: Card, { index, ...typed }: Correction & { of: 'weapon' }): Corrected {
  if (index > card.weapons.length || index >= MAX_WEAPONS) return refuse({ reason: 'cardFull' });
  const [whole, range = '-', strength = '', ap = '', type = ''] = WEAPON_PROFILE.exec(tidyName(typed.profile)) ?? [];
  if (!whole) return refuse({ reason: 'notAProfile', typed: typed.profile });
  const old = card.weapons[index] ?? { ...NO_WEAPON, bearer: typed.bearer ?? commonestKind(card) };
  const count = typed.count ?? old.count;
  const refusal = checkCount(count, 0);
  if (refusal) return refuse(refusal);
  const name = tidy(typed.name) || 'Weapon';
  const profile = { range, strength, ap, type: tidy(type, MAX_TYPE_LINE) };
  const lineOf = (weapon: Weapon): string => JSON.stringify({ ...weapon, count: 0, bearer: 0 });
  // A new name makes it another weapon, for these models alone.
  const shared = card.weapons.map((each) =>
    name === old.name && lineOf(each) === lineOf(old) ? { ...each, ...profile } : each,
  );
  const changed = { ...card, weapons: put(shared, index, { ...old, ...profile, name, count }) };
  if (typed.count === undefined) return ok(changed);
  const settled = withoutDoubts(changed, (doubt) => doubt.about === 'count' && doubt.name === itemName(old));
  return ok(index < card.weapons.length && count === old.count ? settled : tiedToBearers(settled, index));
}

function commonestKind({ kinds }: Card): number {
  const counts = kinds.map(({ count }) => count ?? 0);
  return counts.indexOf(Math.max(...counts));
}

function correct(card: Card, correction: Correction): Corrected {
  switch (correction.of) {
    case 'kind':
      return correctKind(card, correction);
    case 'weapon':
      return correctWeapon(card, correction);
    case 'invulnerable': {
      const Inv = correction.save === null ? '-' : `${correction.save}+`;
      const refusal = checkStats({ Inv });
      const kinds = card.kinds.map((kind) => {
        const { InvShooting, InvMelee, ...stats } = kind.stats;
        return { ...kind, stats: { ...(correction.save === null ? stats : kind.stats), Inv } };
      });
      return refusal ? refuse(refusal) : ok(withoutDoubts({ ...card, kinds }, ({ about }) => about === 'save'));
    }
    case 'doubt': {
      const doubt = card.doubts?.find((each) => doubtKey(each) === correction.key);
      const settled = answered(card, doubt, correction.answer);
      if (!settled) return refuse({ reason: 'outdated' });
      return fits(settled) ? ok(settled) : refuse({ reason: 'cardFull' });
    }
    case 'rule': {
      const stem = (rule: string): string => nameKey(rule.replace(/\(.*/, ''));
      const others = (rules: readonly string[]): string[] =>
        rules.filter((rule) => stem(rule) !== stem(correction.name));
      const rules = [...(correction.has ? [tidy(correction.name)] : []), ...others(card.rules)].slice(0, MAX_RULES);
      const kinds = card.kinds.map((kind) => ({ ...kind, rules: others(kind.rules) }));
      const settles = stem(correction.name) === 'feel no pain';
      return ok(withoutDoubts({ ...card, rules, kinds }, ({ about }) => settles && about === 'feelNoPain'));
    }
  }
}

export function corrected(card: Card, corrections: readonly Correction[]): Corrected {
  return corrections.reduce<Corrected>((so, each) => (so.ok ? correct(so.value, each) : so), ok(card));
}
