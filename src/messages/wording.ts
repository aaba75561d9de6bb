import { byCase, type Cases } from '../rules/cases.ts';
import type { Die } from '../rules/dice.ts';
import { excerpt, mention, plain, small } from './text.ts';

// Words with no mark-up in them, which Discord and the map each draw in their own way.

/** Our own words, some that stand out, dice or a command, a name that a user typed, or a user by id. */
export type Span =
  | string
  | { readonly strong: string }
  | { readonly code: string }
  | { readonly typed: string }
  | { readonly user: string };

export interface Line {
  readonly spans: readonly Span[];
  /** A note, in smaller type. */
  readonly aside: boolean;
  /** It is set off from the lines around it, as what they speak of. */
  readonly isQuotation?: boolean;
}

/** A headline that gives the outcome, and the lines under it. */
export interface Account {
  readonly headline: string;
  readonly lines: readonly Line[];
}

type Absent = false | null | undefined | '';
type Part = Span | Line | number | Absent;

function spansOf(part: Part): readonly Span[] {
  if (typeof part === 'number') return [String(part)];
  if (!part) return [];
  return typeof part === 'object' && 'spans' in part ? part.spans : [part];
}

/** A template tag. Parts that are absent are left out. */
export function line(words: TemplateStringsArray, ...parts: readonly Part[]): Line {
  return { spans: words.flatMap((each, index) => [each, ...spansOf(parts[index])]), aside: false };
}

export function aside(words: Line | string): Line {
  return { spans: spansOf(words), aside: true };
}

export function quotation(words: Line | string): Line {
  return { spans: spansOf(words), aside: false, isQuotation: true };
}

export function code(words: string): Span {
  return { code: words };
}

export function strong(words: string): Span {
  return { strong: words };
}

export function typed(name: string): Span {
  return { typed: name };
}

/** Shows a user their own input back, inside a refusal. */
export function echoed(input: string): Line {
  return line`“${typed(excerpt(input))}”`;
}

export function present(...lines: readonly (Line | Absent)[]): Line[] {
  return lines.filter((each): each is Line => Boolean(each));
}

/** Runs the parts that are present into one line. */
export function joined(separator: string, parts: readonly Part[]): Line {
  const spans = parts.map(spansOf).filter(({ length }) => length > 0);
  return { spans: spans.flatMap((each, index) => (index > 0 ? [separator, ...each] : each)), aside: false };
}

/** Such as "A, B and C". */
export function listed(parts: readonly Part[], last: 'and' | 'or' = 'and'): Line {
  return joined(` ${last} `, [joined(', ', parts.slice(0, -1)), parts.at(-1)]);
}

/** A bare string is our own words, with nothing in them that stands out. */
export type Sentence = Line | string;

export type Sentences<R extends { reason: string }, Rest extends unknown[] = []> = Cases<R, 'reason', Sentence, Rest>;

/** Words a refusal from a table that has a row for each reason. */
export function sentences<R extends { reason: string }, Rest extends unknown[] = []>(
  table: Sentences<R, Rest>,
): (refusal: R, ...rest: Rest) => Line {
  const sentenceOf = byCase<R, 'reason', Sentence, Rest>('reason', table);
  return (refusal, ...rest) => line`${sentenceOf(refusal, ...rest)}`;
}

/** Each die by itself, with those rolled on the table marked. */
export function facesLine(dice: readonly Die[]): Line {
  const shown = (entered: boolean): Span[] =>
    dice.filter((die) => Boolean(die.entered) === entered).map(({ face }) => ({ code: String(face) }));
  return joined(' ', [...shown(true), shown(true).length > 0 && '(entered)', ...shown(false)]);
}

/** Outside Discord nobody's name is known. */
export function spanText(span: Span): string {
  if (typeof span === 'string') return span;
  if ('user' in span) return 'A player';
  if ('strong' in span) return span.strong;
  return 'code' in span ? span.code : span.typed;
}

export function textOf({ spans }: Line): string {
  return spans.map(spanText).join('');
}

function spanMarkdown(span: Span): string {
  if (typeof span === 'string') return span;
  if ('user' in span) return mention(span.user);
  if ('strong' in span) return `**${span.strong}**`;
  return 'code' in span ? `\`${span.code}\`` : plain(span.typed);
}

function lineMarkdown(each: Line): string {
  const words = each.spans.map(spanMarkdown).join('');
  if (each.isQuotation) return `> ${words}`;
  return each.aside ? small(words) : words;
}

/** Lines past `room` characters are counted, never dropped in silence. */
export function markdownOf(lines: readonly Line[], room = Infinity): string {
  let used = 0;
  const fitting = lines.map(lineMarkdown).filter((words) => {
    used += words.length + 1;
    return used <= room;
  });
  const cut = lines.length - fitting.length;
  return [...fitting, ...(cut > 0 ? [small(`There is no room here for the last ${cut} of these lines.`)] : [])].join(
    '\n',
  );
}

export function accountMarkdown({ headline, lines }: Account, room = Infinity): string {
  return [`## ${headline}`, markdownOf(lines, room)].filter(Boolean).join('\n');
}
