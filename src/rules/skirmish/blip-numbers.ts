import type { Refusal } from '../campaign/refusal.ts';
import { parseNumbers } from '../numbers.ts';
import { type Result, refuse } from '../result.ts';
import { MAX_BLIP } from './blip.ts';

export function parseBlipNumbers(typed: string): Result<number[], Refusal> {
  const numbers = parseNumbers(typed, 'blip', MAX_BLIP);
  return numbers.ok ? numbers : refuse({ reason: 'notBlipNumbers', typed: numbers.refusal });
}
