import type { SlashCommandStringOption } from '@discordjs/builders';
import type { CommandCall, ControlCall } from '../src/discord/command.ts';
import type { Refusal } from '../src/rules/campaign/refusal.ts';
import { SIDE_NAMES } from '../src/rules/campaign/terms.ts';
import type { Result } from '../src/rules/result.ts';
import { ok, refuse } from '../src/rules/result.ts';
import { choice, text, user } from './definition.ts';

/** Long enough for every die that 100 models can need. */
export function diceOption(order: string): SlashCommandStringOption {
  return text('dice', `Faces rolled on the table, such as 3 5: ${order}`, 2000);
}

export const SEATING_OPTIONS = [
  user('opponent', 'Who takes the other seat: a player, or me for the computer. Or they can join by a button'),
  choice('side', 'Your side; random unless you choose', { ...SIDE_NAMES, random: 'Random' }),
];

export function chosen<T extends string>({ options }: CommandCall, name: string, values: readonly T[]): T | null {
  const value = options.text(name);
  return values.find((each) => each === value) ?? null;
}

/** Those options that were given. */
export function given<T>(options: { readonly [K in keyof T]: T[K] | null }): Partial<T> {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== null)) as Partial<T>;
}

export function answer({ fields }: ControlCall, field: string): string {
  return fields[field]?.join(' ').trim() ?? '';
}

/** A small whole number from a form. */
export function parseCount(typed: string): Result<number, Refusal> {
  const digits = /^(\d{1,3})(?:[.,]0*)?(?: ?\p{L}+)?$/u.exec(typed.normalize('NFKC'))?.[1];
  return digits === undefined ? refuse({ reason: 'notACount', typed }) : ok(Number(digits));
}
