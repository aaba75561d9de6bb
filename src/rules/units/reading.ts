import { combined, type Effects, type EffectValues } from './effects.ts';
import { remembered } from './remembered.ts';
import type { OrderKind, Row, Situation, Value } from './row.ts';
import { RULES } from './table.ts';

/** A rule that a weapon or a model has. */
export interface Held {
  readonly row: Row;
  /** 0 if it has none. */
  readonly value: number;
}

export interface Reading {
  readonly held: readonly Held[];
  /** As they were written. */
  readonly notApplied: readonly string[];
  /** Those of them that could change an order of this kind. */
  notAppliedIn(order: OrderKind): string[];
}

/** `3`, `D6`, `2D6` or `*`, wherever it stands in the name. */
const PRINTED_VALUE = /(?:\b\d?d)?\d+|\*/g;

function keyOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/\P{L}/gu, '')
    .replace(/^armorbane/, 'armourbane')
    .replace(/(?:unit)?(?:sub)?type$/, '');
}

const BY_KEY = RULES.map((row) => ({ key: keyOf(row.name), row }));

function valueIn(text: string, value: Value | undefined): number | null {
  const printed = text.match(PRINTED_VALUE) ?? [];
  if (!value) return printed.length === 0 ? 0 : null;
  if (printed.length === 0) return value.unprinted ?? null;
  const number = printed.length === 1 ? Number(printed[0]) : Number.NaN;
  if (Number.isNaN(number)) return value.mayVary ? 0 : null;
  if (value.signed) {
    // `4+ to hit` is a roll, and no modifier.
    if (/\d ?\+/.test(text) || number > value.most) return null;
    return /[\p{Pd}−] ?\d/u.test(text) ? -number : number;
  }
  return number >= value.least && number <= value.most ? number : null;
}

/** Null for a rule that is unknown there, or whose number cannot be read: it is never guessed. */
export function readRule(written: string, fits: (row: Row) => boolean = () => true): Held | null {
  // A star after a word marks a footnote, and is no value.
  const text = written
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^\*+|([\p{L})])\*+$/gu, '$1');
  const key = keyOf(text.replace(PRINTED_VALUE, ''));
  const { row } = BY_KEY.find((each) => (each.key === key || each.row.also?.test(key)) && fits(each.row)) ?? {};
  const value = row ? valueIn(text, row.value) : null;
  return row && value !== null ? { row, value } : null;
}

export function readRules(names: readonly string[], fits: (row: Row) => boolean): Reading {
  const read = names
    .filter((name) => /\p{L}/u.test(name))
    .map((written) => ({ written, rule: readRule(written, fits) }));
  return {
    held: read.flatMap(({ rule }) => rule ?? []),
    notApplied: read.filter(({ rule }) => !rule || rule.row.partly).map(({ written }) => written),
    notAppliedIn: (order) =>
      read.filter(({ rule }) => !rule || rule.row.partly?.includes(order)).map(({ written }) => written),
  };
}

/** Real lists now and then have a full stop for a comma. */
export function splitRules(line: string): string[] {
  return line
    .replace(/([\d)])\.\s/g, '$1,')
    .split(/[,;\n]/)
    .map((each) => each.trim())
    .filter((each) => each !== '' && each !== '-');
}

/** Reads `Infantry (Heavy, Line)`, or `Heavy Infantry`. A type with no row changes no attack. */
export function readUnitType(printed: string): Reading {
  const isType = ({ of }: Row): boolean => of === 'type';
  const parts = printed.replace(/super[\s\p{Pd}]*heavy/giu, '').split(/[(),;/\n]/);
  const names = parts.flatMap((part) => (readRule(part, isType) ? part.trim() : part.split(/\s+/)));
  return readRules(
    names.filter((name) => readRule(name, isType)),
    isType,
  );
}

export function nameOf({ row, value }: Held): string {
  if (row.value?.signed) return `${value < 0 ? '−' : '+'}${Math.abs(value)} ${row.name.replace(/^To/, 'to')}`;
  return value ? `${row.name} (${value}${row.value?.unit})` : row.name;
}

const grantedBy = remembered(({ grants = [] }: Row) => readRules(grants, () => true).held);

/** Each rule once, at its better value, with all that it grants. `name` is that of the rule that was printed. */
function withGrants(held: readonly Held[]): (Held & { readonly name: string })[] {
  const best = new Map<Row, Held & { readonly name: string }>();
  const add = (rule: Held, name: string): void => {
    const old = best.get(rule.row)?.value;
    if (old !== undefined && (rule.row.value?.better === 'lower' ? old <= rule.value : old >= rule.value)) return;
    best.set(rule.row, { ...rule, name });
    for (const granted of grantedBy(rule.row)) add(granted, name);
  };
  for (const rule of held) add(rule, nameOf(rule));
  return [...best.values()];
}

function sourced(values: EffectValues, name: string): Effects {
  const sources: Record<string, string[]> = {};
  for (const effect in values) sources[effect] = [name];
  return { ...values, sources };
}

/** Most rules do the same whatever the situation, and those are put together once. */
const prepared = remembered((held: readonly Held[]) => {
  const all = withGrants(held);
  return {
    fixed: combined(all.map(({ row: { does = {} }, name }) => (typeof does === 'function' ? {} : sourced(does, name)))),
    varying: all.flatMap(({ row: { does }, value, name }) =>
      typeof does === 'function' ? (now: Situation): Effects => sourced(does(value, now), name) : [],
    ),
  };
});

/** What these rules do together. */
export function effectsOf(held: readonly Held[], now: Situation = {}): Effects {
  const { fixed, varying } = prepared(held);
  return varying.length === 0 ? fixed : combined([fixed, ...varying.map((rule) => rule(now))]);
}
