import type { BoardingAction } from '../../rules/campaign/actions.ts';
import type { Refusal } from '../../rules/campaign/refusal.ts';
import type { GameRef } from '../request.ts';
import type { BoardingMatch } from './match.ts';

/** An action that changes which game the channel is playing. */
export interface Change {
  /** The earlier game that comes back, or null for a new one. */
  readonly returning: number | null;
  /** The channel's game before the action. */
  readonly current: BoardingMatch;
}

/** The question to put first, unless the sender has agreed to this very change. */
export function askFirst({ agreed }: GameRef, { returning, current }: Change): Refusal | null {
  const agreement = `${returning ?? 0}.${current.journal.id}`;
  if (agreed === agreement) return null;
  return { reason: 'changesGame', agreement, returning, setAside: current.game.finish ? null : current.journal.id };
}

/** The same for an action that has been tried on a game under the current one. `inPlay` is whether that game now is. */
export function askBeforeReturning(
  ref: GameRef,
  { type }: BoardingAction,
  change: Change,
  inPlay: boolean,
): Refusal | null {
  // Resume says what it does. An undo that only asks the other side still leads to the reopening.
  return type === 'undo' || (inPlay && type !== 'resume') ? askFirst(ref, change) : null;
}
