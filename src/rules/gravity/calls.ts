import { yetToActivate } from './battle.ts';
import type { Field } from './field.ts';
import { type FieldMove, standing, turnsTheRound } from './history.ts';

/**
 * Whether the round still waits on the players to whom a pilot handed over. `moves` begins with the move that handed
 * over, and runs to the present.
 */
export function isCallOpen(field: Field, moves: readonly FieldMove[]): boolean {
  const changes = standing(moves);
  const [first] = changes;
  if (!first || first !== moves[0] || changes.some(({ event }) => turnsTheRound(event))) return false;
  const waiting = yetToActivate(field);
  return waiting.length > 0 && waiting.every(({ pilot }) => pilot !== first.pilot);
}
