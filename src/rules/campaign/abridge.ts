import { findEvent } from '../result.ts';
import type { GameEvent, Move } from './events.ts';
import { isUndoable } from './meanings.ts';

const SEATING: readonly GameEvent['type'][] = ['seatTaken', 'seatLeft', 'teamMateRemoved'];

/** Stored snapshots list the moves that were kept, so a change to what is kept means raising `STATE_VERSION`. */
const KEPT: readonly GameEvent['type'][] = [
  ...SEATING,
  'playerForgotten',
  'consentRefused',
  'missionOpened',
  'blipsLocked',
  'gameFinished',
];

/**
 * The few old moves that fair play asks about: who sat where, who said no, which deals stand, and each player's first
 * play after any change of seats. Followed by all the later moves, they give the same answers as the whole record.
 */
export function abridge<M extends Move>(moves: readonly M[]): M[] {
  const locks = new Set<number | undefined>();
  const havePlayed = new Set<number | null>();
  return moves.filter(({ step, player, events }) => {
    if (step !== null && findEvent(events, 'blipsLocked')) locks.add(step);
    const isFirstPlay = isUndoable(events) && !havePlayed.has(player);
    if (isFirstPlay) havePlayed.add(player);
    if (events.some(({ type }) => SEATING.includes(type))) havePlayed.clear();
    const undoesLock = events.some((event) => event.type === 'undone' && locks.has(event.step));
    return isFirstPlay || undoesLock || events.some(({ type }) => KEPT.includes(type));
  });
}
