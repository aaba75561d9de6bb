import { combined, type Effects } from './effects.ts';
import type { Row, Situation, Value } from './row.ts';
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

function valueIn(printed: readonly string[], value: Value | undefined): number | null {
  if (!value) return printed.length === 0 ? 0 : null;
  if (printed.length === 0) return value.unprinted ?? null;
  const number = printed.length === 1 ? Number(printed[0]) : Number.NaN;
  if (Number.isNaN(number)) return value.mayVary ? 0 : null;
  return number >= value.least && number <= value.most ? number : null;
}

/** Null for a rule that is unknown there, or whose number cannot be read: it is never guessed. */
export function readRule(written: string, fits: (row: Row) => boolean = () => true): Held | null {
  // A star after a word marks a footnote, and is no value.
  const text = written
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^\*+|(?<=[\p{L})])\*+$/gu, '');
  const key = keyOf(text.replace(PRINTED_VALUE, ''));
  const { row } = BY_KEY.find((each) => (each.key === key || each.row.also?.test(key)) && fits(each.row)) ?? {};
  const value = row ? valueIn(text.match(PRINTED_VALUE) ?? [], row.value) : null;
  return row && value !== null ? { row, value } : null;
}

export function readRules(names: readonly string[], fits: (row: Row) => boolean): Reading {
  const read = names.map((written) => ({ written, rule: readRule(written, fits) }));
  return {
    held: read.flatMap(({ rule }) => rule ?? []),
    notApplied: read.filter(({ rule }) => !rule || rule.row.partly).map(({ written }) => written),
  };
}

/** Real lists now and then have a full stop for a comma. */
export function splitRules(line: string): string[] {
  return line
    .split(/[,;\n]|(?<=[\d)])\.\s/)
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
  return value ? `${row.name} (${value}${row.value?.unit})` : row.name;
}

/** Each rule once, at its better value, with all that it grants. `name` is that of the rule that was printed. */
function withGrants(held: readonly Held[]): (Held & { readonly name: string })[] {
  const best = new Map<Row, Held & { readonly name: string }>();
  const add = (rule: Held, name: string): void => {
    const old = best.get(rule.row)?.value;
    if (old !== undefined && (rule.row.value?.better === 'lower' ? old <= rule.value : old >= rule.value)) return;
    best.set(rule.row, { ...rule, name });
    for (const granted of readRules(rule.row.grants ?? [], () => true).held) add(granted, name);
  };
  for (const rule of held) add(rule, nameOf(rule));
  return [...best.values()];
}

/** What these rules do together. */
export function effectsOf(held: readonly Held[], now: Situation = {}): Effects {
  return combined(
    withGrants(held).map(({ row: { does = {} }, value, name }) => {
      const values = typeof does === 'function' ? does(value, now) : does;
      return { ...values, sources: Object.fromEntries(Object.keys(values).map((effect) => [effect, name])) };
    }),
  );
}
