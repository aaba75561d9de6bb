/** A roster, force, selection, rule or profile in the shape that New Recruit's JSON gives it. XML is read into it too. */
export type Part = Readonly<Record<string, unknown>>;

export function isPart(value: unknown): value is Part {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Every list is optional: builders leave out the empty ones. */
export function partsOf(part: Part, list: string): Part[] {
  const value = part[list];
  return Array.isArray(value) ? value.filter(isPart) : [];
}

const LONGEST_TEXT = 2000;

export function textOf(part: Part, field: string): string {
  const value = part[field];
  if (typeof value !== 'string' && typeof value !== 'number') return '';
  // Rule text is pasted from books, non-breaking spaces and all.
  return String(value).slice(0, LONGEST_TEXT).replaceAll('\u00a0', ' ').trim();
}

/** The top-level names of a list builder's data files, which players mistake for their own list. */
export const CATALOGUES: readonly string[] = ['catalogue', 'gameSystem', 'dataIndex'];
