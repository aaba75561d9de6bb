import { parseNumbers } from '../numbers.ts';
import { type Result, refuse } from '../result.ts';
import { MAX_BLIP } from './blip.ts';
import type { SkirmishRefusal } from './refusal.ts';

export function parseBlipNumbers(typed: string): Result<number[], SkirmishRefusal> {
  const numbers = parseNumbers(typed, 'blip', MAX_BLIP);
  return numbers.ok ? numbers : refuse({ reason: 'notBlipNumbers', typed: numbers.refusal });
}
