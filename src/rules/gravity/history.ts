import { evolveField } from './evolve.ts';
import { EMPTY_FIELD, type Field, type FieldChange, type FieldEvent } from './field.ts';
import { isUndoableOnField } from './meanings.ts';

export interface FieldMove<E extends FieldEvent = FieldEvent> {
  /** Rises with each move and is never used twice, in any field. */
  readonly revision: number;
  readonly pilot: number;
  readonly at: number;
  readonly event: E;
}

export function isChange(move: FieldMove): move is FieldMove<FieldChange> {
  return isUndoableOnField(move.event);
}

/** The changes that have not been taken back, oldest first. */
export function standing(moves: readonly FieldMove[]): FieldMove<FieldChange>[] {
  const undone = new Set(moves.flatMap(({ event }) => (event.type === 'changeUndone' ? [event.revision] : [])));
  return moves.filter(isChange).filter(({ revision }) => !undone.has(revision));
}

export function replayField(moves: readonly FieldMove[]): Field {
  const fold = (changes: readonly FieldMove<FieldChange>[]): Field =>
    changes.reduce((field, { event }) => evolveField(field, event), EMPTY_FIELD);
  return { ...fold(standing(moves)), lastId: fold(moves.filter(isChange)).lastId };
}

export function turnsTheRound({ type }: FieldEvent): boolean {
  return type === 'battleStarted' || type === 'roundStarted' || type === 'battleEnded' || type === 'battleReopened';
}

/**
 * Whether an event could alter a move or shot that was worked out before it, for a vessel and perhaps its target.
 * The vessel's own shot counts, so that a second press of Fire rolls nothing.
 */
export function disturbs(event: FieldEvent, vesselId: number, targetId?: number): boolean {
  switch (event.type) {
    case 'shotRolled':
    case 'vesselPlaced':
    case 'vesselsRemoved':
    case 'fleetDeployed':
    case 'battleStarted':
    case 'undoAnswered':
      return false;
    case 'vesselFired':
      return targetId !== undefined && event.vessel.id === vesselId;
    case 'vesselMarked':
      return event.vessel.id === vesselId;
    case 'vesselMoved':
    case 'hitsCorrected':
    case 'vesselEdited':
      return event.vessel.id === vesselId || event.vessel.id === targetId;
    case 'bodyAdded':
    case 'bodiesRemoved':
    case 'fieldGenerated':
    case 'tableResized':
    case 'roundStarted':
    case 'battleEnded':
    case 'battleReopened':
    case 'changeUndone':
      return true;
  }
}
