import type { Field, FieldChange, FieldEvent } from './field.ts';
import type { FieldMove } from './history.ts';

export type Change = FieldMove<FieldChange>;

/** What an undo or a dispute asks about a field's record. None of it needs the whole record to be read. */
export interface FieldPast {
  /** The latest change that stands. */
  latestChange(): Change | undefined;
  /** The latest that stands before that change, and was made by someone else. */
  changeByAnotherBefore(change: Change): Change | undefined;
  /** Those that stand, from that revision on, oldest first. */
  changesFrom(revision: number): Change[];
  /** The field as the changes that stand before that revision leave it. */
  fieldBefore(revision: number): Field;
  /** Oldest first, whether they stand or not. */
  movesOfType(type: FieldEvent['type'], from: number): FieldMove[];
  /** The revision of the last ending of a battle up to that one, whether it stands or not. */
  lastEnding(upTo: number): number | null;
  /** Those who made a move before that revision, the most recent first. */
  pilotsBefore(revision: number): number[];
  /** Those who have ever placed a vessel. */
  placers(): number[];
}
