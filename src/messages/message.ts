import type { Picture } from '../pictures/svg.ts';
import { COMPUTER } from '../rules/campaign/levels.ts';
import { mention } from './text.ts';

/** The stripe down a message's side. */
export const TONES = {
  neutral: 0x8fa3bd,
  attacker: 0xff8a4c,
  defender: 0x5cc2ff,
  safe: 0x6fdc9b,
  warning: 0xffd24d,
  danger: 0xff5d5d,
} as const;
export type Tone = keyof typeof TONES;

export interface Button {
  readonly id: string;
  readonly label: string;
  readonly style: 'primary' | 'secondary' | 'success' | 'danger';
}

export interface Choice {
  readonly value: string;
  readonly label: string;
  readonly description?: string;
  readonly selected?: boolean;
}

export interface Menu {
  readonly id: string;
  readonly placeholder: string;
  /** 1 to 25. */
  readonly choices: readonly Choice[];
  readonly several?: boolean;
}

export interface TextFile {
  readonly name: string;
  readonly text: string;
}

/** Markdown, a row of controls, or something attached. */
export type Block =
  | string
  | { readonly buttons: readonly Button[] }
  | { readonly links: readonly { readonly url: string; readonly label: string }[] }
  | { readonly menu: Menu }
  | { readonly picture: Picture }
  | { readonly file: TextFile };

/**
 * Who may be shown a message: anyone; one `side`; or the whole table, but only in a post that can be edited later,
 * because it names units `inSight`.
 */
export type Audience = 'public' | 'side' | 'inSight';

export interface Message<A extends Audience = 'public'> {
  readonly audience: A;
  readonly tone: Tone;
  /** 4,000 characters of Markdown in all. */
  readonly blocks: readonly Block[];
  /** The only users whom a mention may notify. */
  readonly pings?: readonly string[];
  /** Whoever it mentions gets Discord's badge, but their phone stays quiet. */
  readonly silent?: boolean;
}

type Optional<T> = T | false | null | undefined;

export type Secret = Message<'side'>;

function composer<A extends Audience>(audience: A): (tone: Tone, ...blocks: readonly Optional<Block>[]) => Message<A> {
  return (tone, ...blocks) => ({ audience, tone, blocks: blocks.filter((block): block is Block => Boolean(block)) });
}

export const message = composer('public');
export const secret = composer('side');
export const inSight = composer('inSight');

/** Opens a message with something that must be read first. */
export function prefaced<M extends Message<Audience>>(preface: Optional<string>, rest: M): M {
  return preface ? { ...rest, blocks: [preface, ...rest.blocks] } : rest;
}

export function followedBy<M extends Message<Audience>>(first: M, last: Optional<Block>): M {
  return last ? { ...first, blocks: [...first.blocks, last] } : first;
}

export function button(id: string, label: string, style: Button['style'] = 'secondary'): Button {
  return { id, label, style };
}

/** A row of up to five buttons, or nothing when none is present. */
export function row(...buttons: readonly Optional<Button>[]): Block | null {
  const present = buttons.filter((each): each is Button => Boolean(each));
  return present.length > 0 ? { buttons: present } : null;
}

export function menu(id: string, placeholder: string, choices: readonly Choice[], several = false): Block | null {
  return choices.length > 0 ? { menu: { id, placeholder, choices, several } } : null;
}

interface Labelled {
  readonly id: string;
  /** At most 45 characters. */
  readonly label: string;
  readonly hint?: string;
  readonly optional?: boolean;
}

export type FormField =
  | (Labelled & {
      readonly kind: 'line' | 'paragraph';
      readonly value?: string;
      readonly placeholder?: string;
      readonly maxLength?: number;
    })
  | (Labelled & { readonly kind: 'menu'; readonly choices: readonly Choice[]; readonly several?: boolean })
  | (Labelled & { readonly kind: 'file' });

export interface Form {
  readonly id: string;
  readonly title: string;
  /** 1 to 5. */
  readonly fields: readonly FormField[];
}

/** The ping for a message that could not carry its own: its first line, addressed to those whom it lists. */
export function pingFor(content: Message<Audience>): Message {
  const { tone, blocks } = content;
  const pings = pingedBy(content);
  const [headline = ''] = blocks
    .filter((block) => typeof block === 'string')
    .join('\n')
    .split('\n');
  return { ...message(tone, `${pings.map(mention).join(' ')} ${headline.replace(/^#+ /, '')}`), pings };
}

/** The computer has a seat like any player, but it is no Discord user and cannot be pinged. */
export function pingedBy({ pings = [] }: Message<Audience>): string[] {
  return [...new Set(pings)].filter((userId) => userId !== COMPUTER);
}
