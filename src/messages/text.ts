import { COMPUTER } from '../rules/campaign/levels.ts';
import type { Cases } from '../rules/cases.ts';
import { byCase } from '../rules/cases.ts';
import type { Die } from '../rules/dice.ts';
import { clip, tidyName } from '../rules/names.ts';

/** Makes what a user typed show as typed: no formatting, link, mention or emoji code. */
export function plain(typed: string): string {
  return typed
    .replace(/[\\*_~`|[\]<>@#:/]/g, '\\$&')
    .replace(/^[-+]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

/** As much of a user's input as a refusal shows back. */
export function excerpt(typed: string): string {
  return clip(tidyName(typed), 60);
}

/** Shows a user their own input back, inside a refusal. */
export function quoted(typed: string): string {
  return `“${plain(excerpt(typed))}”`;
}

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

const conjunction = new Intl.ListFormat('en-GB');

export function listOf(items: readonly (string | number)[]): string {
  return conjunction.format(items.map(String));
}

export function mention(userId: string): string {
  return userId === COMPUTER ? 'the computer' : `<@${userId}>`;
}

/** Joins the lines that are present. */
export function lines(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

export function small(text: string): string {
  return `-# ${text}`;
}

/** Dice as `3` `5`, with those rolled on the table marked. */
export function faces(dice: readonly Die[]): string {
  const shown = (die: Die): string => `\`${die.face}\``;
  const entered = dice.filter((die) => die.entered).length;
  if (entered === 0) return dice.map(shown).join(' ');
  // A tray hands out entered faces first, so one mark after the last of them is enough.
  const typed = `${dice.slice(0, entered).map(shown).join(' ')} (entered)`;
  return [typed, ...dice.slice(entered).map(shown)].join(' ');
}

/** For what only Discord shows, so its rows may be Markdown. What the map shows too is built with `sentences`. */
export function worded<R extends { reason: string }>(wording: Cases<R, 'reason', string>): (refusal: R) => string {
  return byCase('reason', wording);
}

export function capital(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Ascending numbers as "1–4, 7". */
export function ranges(numbers: readonly number[]): string {
  const starts = numbers.filter((number) => !numbers.includes(number - 1));
  const ends = numbers.filter((number) => !numbers.includes(number + 1));
  const run = (start: number, end = start): string =>
    end === start ? `${start}` : `${start}${end === start + 1 ? ', ' : '–'}${end}`;
  return starts.map((start, index) => run(start, ends[index])).join(', ');
}

/** For a menu, which shows none of Discord's own timestamps. */
export function utcDay(time: number): string {
  return new Date(time).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
}
