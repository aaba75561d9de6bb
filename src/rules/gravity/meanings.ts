import type { Meaning } from '../campaign/meanings.ts';
import type { FieldEvent } from './field.ts';

/** Nothing on a gravity field is secret, so only these two things are said of each type of event. */
const MEANINGS = {
  bodyAdded: { undo: 'play', consent: 'never' },
  bodiesRemoved: { undo: 'play', consent: 'never' },
  fieldGenerated: { undo: 'play', consent: 'never' },
  tableResized: { undo: 'play', consent: 'never' },
  vesselPlaced: { undo: 'play', consent: 'never' },
  vesselEdited: { undo: 'play', consent: 'never' },
  vesselsRemoved: { undo: 'play', consent: 'never' },
  vesselMoved: { undo: 'play', consent: 'never' },
  vesselFired: { undo: 'play', consent: 'always' },
  shotRolled: { undo: 'play', consent: 'always' },
  fleetDeployed: { undo: 'play', consent: 'never' },
  hitsCorrected: { undo: 'play', consent: 'never' },
  vesselMarked: { undo: 'play', consent: 'never' },
  battleStarted: { undo: 'play', consent: 'never' },
  roundStarted: { undo: 'play', consent: 'never' },
  battleEnded: { undo: 'play', consent: 'always' },
  battleReopened: { undo: 'play', consent: 'always' },
  undoAnswered: { undo: 'standing', consent: 'never' },
  changeUndone: { undo: 'standing', consent: 'never' },
} as const satisfies Record<FieldEvent['type'], Pick<Meaning, 'undo' | 'consent'>>;

export function isUndoableOnField({ type }: Pick<FieldEvent, 'type'>): boolean {
  return MEANINGS[type].undo === 'play';
}

/** Whether even its own maker needs consent to take it back. */
export function isBindingOnField({ type }: Pick<FieldEvent, 'type'>): boolean {
  return MEANINGS[type].consent === 'always';
}
