import { barToDispute, type DisputeBar } from '../fair-play/policy.ts';
import { ok, type Result, refuse } from '../result.ts';
import type { FieldChange, FieldEvent } from './field.ts';
import type { FieldMove } from './history.ts';
import type { FieldPast } from './past.ts';
import { playersOn } from './players.ts';

export type DisputeRefusal =
  | { readonly reason: DisputeBar | 'notEnded' | 'battleSince' }
  /** Asks first, since so many `changes` have been made after the ending. */
  | { readonly reason: 'setsAside'; readonly asOf: number; readonly changes: number };

export interface Dispute {
  readonly asOf: number;
  /** The revision up to which the sender has agreed to set later changes aside. */
  readonly agreedUpTo?: number;
}

const FIGHTING: readonly FieldEvent['type'][] = ['vesselMoved', 'vesselFired', 'vesselMarked', 'roundStarted'];

function isFoughtOver(since: readonly FieldMove[]): boolean {
  const start = since.findIndex(({ event }) => event.type === 'battleStarted' || event.type === 'battleReopened');
  const fighting = start < 0 ? [] : since.slice(start).filter(({ event }) => FIGHTING.includes(event.type));
  return new Set(fighting.map(({ pilot }) => pilot)).size > 1;
}

/**
 * Reopens the last ending up to revision `asOf`, with no Accept. The field goes back to how it stood then, by a change
 * of its own, so that an undo gives back whatever has been set up since.
 */
export function dispute(
  past: FieldPast,
  { asOf, agreedUpTo = asOf }: Dispute,
  pilot: number | null,
  now: number,
): Result<FieldChange, DisputeRefusal> {
  const endedAt = past.lastEnding(asOf);
  const [ending, ...since] = endedAt === null ? [] : past.changesFrom(endedAt);
  if (!ending || ending.revision !== endedAt) return refuse({ reason: 'notEnded' });
  if (since.some(({ event }) => event.type === 'battleReopened' && event.ending === ending.revision)) {
    return refuse({ reason: 'notEnded' });
  }
  const field = past.fieldBefore(ending.revision);
  const side = [ending.pilot, ...playersOn(field)].find((each) => each === pilot) ?? null;
  const reason = barToDispute({ at: ending.at, reportedBy: ending.pilot, agreed: false }, side, now);
  if (reason) return refuse({ reason });
  if (isFoughtOver(since)) return refuse({ reason: 'battleSince' });
  if (since.some(({ revision }) => revision > agreedUpTo))
    return refuse({ reason: 'setsAside', asOf, changes: since.length });
  return ok({ type: 'battleReopened', ending: ending.revision, field });
}
