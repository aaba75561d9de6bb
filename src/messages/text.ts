import { COMPUTER } from '../rules/campaign/levels.ts';
import type { Cases } from '../rules/cases.ts';
import { byCase } from '../rules/cases.ts';
import type { Die, FacesRefusal } from '../rules/dice.ts';
import { clip, tidyName } from '../rules/names.ts';

/** Makes what a user typed show as typed: no formatting, link, mention or emoji code. */
export function plain(typed: string): string {
  return typed
    .replace(/[\\*_~`|[\]<>@#:/]/g, '\\$&')
    .replace(/^[-+]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

/** Our Markdown as bare text, for the map page. It undoes `plain`, and gives a mention in the words of `called`. */
export function unmarked(markdown: string, called: (userId: string) => string = () => 'a player'): string {
  return markdown.replace(
    /\\(.)|<@(\w+)>|\*\*|~~|`|^(?:-#|#+|>) /gm,
    (_, typed?: string, userId?: string) => typed ?? (userId ? called(userId) : ''),
  );
}

/** Shows a user their own input back, inside a refusal. */
export function quoted(typed: string): string {
  return `“${plain(clip(tidyName(typed), 60))}”`;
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

export type Wording<R extends { reason: string }, Rest extends unknown[] = []> = Cases<R, 'reason', string, Rest>;

export function worded<R extends { reason: string }, Rest extends unknown[] = []>(
  wording: Wording<R, Rest>,
): (refusal: R, ...rest: Rest) => string {
  return byCase('reason', wording);
}

export const FACES_REFUSALS = {
  impossibleFace: ({ typed, sides }) =>
    `${quoted(typed)} is not a face of a D${sides}. Type each die by itself, such as \`3 5\`, or leave \`dice\` out and I will roll.`,
  leftOverFaces: ({ faces }) =>
    `This needs fewer dice than you typed: ${count(faces.length, 'face')} left over (${clip(faces.join(' '), 60)}). Send it again without.`,
} satisfies Wording<FacesRefusal>;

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
