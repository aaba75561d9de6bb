import { MAX_GAMES_A_DAY } from '../rules/limits.ts';
import { noteOpening, openingsSince } from '../store/openings.ts';
import type { Submission } from './request.ts';

/** Reading more moves than this at once would hold up other channels. */
export const LONG_GAME = 500;

const DAY_MS = 24 * 60 * 60_000;

/** Counts a new game against its opener, unless they have had their day's share. */
export function mayOpenGame({ db, actor, at }: Submission): boolean {
  if (openingsSince(db, actor.userId, at - DAY_MS) >= MAX_GAMES_A_DAY) return false;
  noteOpening(db, actor.userId, at);
  return true;
}
