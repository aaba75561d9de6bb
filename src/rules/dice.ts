import { ok, type Result, refuse } from './result.ts';

/** A whole number from 0 up to, but not including, `count`. */
export type Chance = (count: number) => number;

export interface Die {
  readonly face: number;
  /** Rolled on the table and typed in. */
  readonly entered?: true;
}

export interface Dice {
  roll(sides: number): Die;
  /** Chance that no face typed by a player may decide: shuffles and directions. */
  readonly pick: Chance;
  /** Entered faces that no rule has asked for. */
  leftOver(): readonly number[];
}

/** Hands out the entered faces in order, then rolls. */
export function tray(chance: Chance, entered: readonly number[] = []): Dice {
  const waiting = [...entered];
  return {
    pick: chance,
    leftOver: () => waiting,
    roll(sides: number): Die {
      const face = waiting.shift();
      return face === undefined ? { face: chance(sides) + 1 } : { face, entered: true };
    },
  };
}

export type FacesRefusal =
  | { readonly reason: 'impossibleFace'; readonly typed: string; readonly sides: number }
  | { readonly reason: 'leftOverFaces'; readonly faces: readonly number[] };

/** Reads `3 5`, `3,5` or `3+5`. */
export function parseFaces(text: string, sides: number): Result<number[], FacesRefusal> {
  const words = text
    .normalize('NFKC')
    .split(/[\s,;+&/]+|\.(?!\d)/)
    .filter((word) => word !== '' && word !== 'and');
  const typed = words.find((word) => !/^\d+$/.test(word) || Number(word) < 1 || Number(word) > sides);
  return typed === undefined ? ok(words.map(Number)) : refuse({ reason: 'impossibleFace', typed, sides });
}

/** Runs a rule on the faces that a player typed, and refuses any that it had no use for. */
export function withFaces<T, R>(
  chance: Chance,
  typed: string | null,
  sides: number,
  rule: (dice: Dice) => Result<T, R>,
): Result<T, R | FacesRefusal> {
  const faces = typed ? parseFaces(typed, sides) : ok([]);
  if (!faces.ok) return faces;
  const dice = tray(chance, faces.value);
  const outcome = rule(dice);
  return outcome.ok && dice.leftOver().length > 0
    ? refuse({ reason: 'leftOverFaces', faces: dice.leftOver() })
    : outcome;
}

export function rollMany(dice: Dice, count: number, sides = 6): Die[] {
  return Array.from({ length: count }, () => dice.roll(sides));
}

export function sum(faces: readonly Die[]): number {
  return faces.reduce((total, die) => total + die.face, 0);
}

export function shuffle<T>(items: readonly T[], chance: Chance): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(chance(left.length), 1));
}

/** Mulberry32. Players share seeds, so this sequence is part of the public interface. */
export function seeded(seed: number): Chance {
  let state = seed | 0;
  return (count: number): number => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * count);
  };
}

export function d3({ face }: Die): number {
  return Math.ceil(face / 2);
}

export function holdsDice(value: unknown): boolean {
  return typeof value === 'object' && value !== null && ('face' in value || Object.values(value).some(holdsDice));
}
