import { ok, type Result, refuse } from './result.ts';

/**
 * Reads `3`, `1 4 6`, `doors 1, 4 and 6` or `2-5`, in ascending order and without repeats.
 * The refusal is the word that could not be read.
 */
export function parseNumbers(typed: string, noun: string, most: number): Result<number[], string> {
  const words = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/ ?(?:\p{Pd}|\bto\b) ?/gu, '-')
    .split(/[ ,;+&#]+/)
    .filter((word) => !['', 'and', noun, `${noun}s`].includes(word));
  const numbers = new Set<number>();
  for (const word of words) {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?\.?$/.exec(word) ?? [];
    const low = Number(from);
    const high = Number(to);
    if (!(low >= 1 && low <= high && high <= most)) return refuse(word);
    for (let number = low; number <= high; number++) numbers.add(number);
  }
  return numbers.size > 0 ? ok([...numbers].sort((a, b) => a - b)) : refuse(typed);
}

export type OutOfRange = Readonly<{ reason: 'outOfRange'; typed: string; least: number; most: number }>;
