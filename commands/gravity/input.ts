import type { CommandCall, ControlCall } from '../../src/discord/command.ts';
import { parsePoint } from '../../src/rules/geometry/measures.ts';
import type { Point } from '../../src/rules/gravity/geometry.ts';
import { parseQuantity, type Quantity } from '../../src/rules/gravity/measures.ts';
import type { GravityRefusal } from '../../src/rules/gravity/refusal.ts';
import { ok, type Result, refuse } from '../../src/rules/result.ts';

/** What was given for an option, whether in a command, a form or a button's id. Null if it was left blank. */
export type Input = (option: string) => string | null;

export type Read<T> = Result<T, GravityRefusal>;

function given(value: unknown): string | null {
  return String(value ?? '').trim() || null;
}

export function commandInput({ options }: CommandCall): Input {
  return (option: string): string | null => given(options.text(option));
}

export function controlInput({ fields }: ControlCall, args: Readonly<Record<string, unknown>>): Input {
  return (option: string): string | null => given(fields[option]?.[0] ?? args[option]);
}

export function readFlag(input: Input, option: string): boolean {
  return input(option) === 'true' || input(option) === 'yes';
}

export function readNumbers<R extends Quantity = never, O extends Quantity = never>(
  input: Input,
  required: readonly R[],
  optional: readonly O[] = [],
): Read<Record<R, number> & Partial<Record<O, number>>> {
  const missing = required.find((option) => input(option) === null);
  if (missing) return refuse({ reason: 'missing', option: missing });
  const numbers: Partial<Record<Quantity, number>> = {};
  for (const quantity of [...required, ...optional]) {
    const typed = input(quantity);
    if (typed === null) continue;
    const number = parseQuantity(quantity, typed);
    if (!number.ok) return number;
    numbers[quantity] = number.value;
  }
  return ok(numbers as Record<R, number> & Partial<Record<O, number>>);
}

export function readPoint(input: Input): Read<Point | undefined> {
  const typed = input('at');
  return typed === null ? ok(undefined) : parsePoint(typed);
}
