import { ok, type Result, refuse } from '../result.ts';
import type { Battle, Tally, Victor } from './battle-state.ts';
import type { Body, Reading } from './bodies.ts';
import type { Flight } from './flight.ts';
import type { TableSize } from './geometry.ts';
import type { Course } from './path.ts';
import type { Aim, Pools, Roll } from './shot.ts';

export const MAX_VESSELS = 40;

/** The letters of the bodies, and so the most that a field holds even by force. No I or O: vessels carry numbers. */
export const BODY_MARKS = [...'ABCDEFGHJKLMNPQRSTUV'];

export interface VesselProfile extends Pools {
  readonly armour: number;
}

export interface Vessel extends Course, VesselProfile {
  readonly id: number;
  /** The number that it carries on the chart. */
  readonly mark: string;
  /** Whoever placed it. */
  readonly pilot: number;
}

export type Piece = Body | Vessel;

export interface Field {
  readonly table: TableSize;
  readonly bodies: readonly Body[];
  readonly vessels: readonly Vessel[];
  /** The highest id ever given to a piece. Ids are not used twice, even after an undo. */
  readonly lastId: number;
  readonly tallies: readonly Tally[];
  /** The one that is on, or else the last. */
  readonly battle: Battle | null;
}

export const EMPTY_FIELD: Field = {
  table: { width: 48, height: 48 },
  bodies: [],
  vessels: [],
  lastId: 0,
  tallies: [],
  battle: null,
};

export type FieldChange =
  | { readonly type: 'bodyAdded'; readonly body: Body }
  | { readonly type: 'bodiesRemoved'; readonly bodies: readonly Body[] }
  | { readonly type: 'fieldGenerated'; readonly seed: number; readonly bodies: readonly Body[] }
  | { readonly type: 'tableResized'; readonly table: TableSize }
  | { readonly type: 'vesselPlaced' | 'vesselEdited'; readonly vessel: Vessel }
  | { readonly type: 'vesselsRemoved'; readonly vessels: readonly Vessel[] }
  | { readonly type: 'vesselMoved'; readonly vessel: Vessel; readonly flight: Flight }
  | {
      readonly type: 'vesselFired';
      readonly vessel: Vessel;
      readonly target: Vessel;
      readonly aim: Aim;
      readonly roll: Roll;
    }
  | { readonly type: 'shotRolled'; readonly reading: Reading; readonly needs: number; readonly roll: Roll }
  | { readonly type: 'fleetDeployed'; readonly vessels: readonly Vessel[]; readonly replaced: readonly Vessel[] }
  /** With any edit that was made in the same form. */
  | { readonly type: 'hitsCorrected'; readonly vessel: Vessel; readonly hits: number }
  | { readonly type: 'vesselMarked'; readonly vessel: Vessel; readonly activated: boolean }
  | { readonly type: 'battleStarted' }
  | { readonly type: 'roundStarted'; readonly round: number }
  | { readonly type: 'battleEnded'; readonly victor: Victor }
  /** `field` is how things stood just before the ending of that revision. */
  | { readonly type: 'battleReopened'; readonly ending: number; readonly field: Field };

export type FieldEvent =
  | FieldChange
  | Readonly<{ type: 'changeUndone'; revision: number }>
  /** An Accept is followed by the undo itself. */
  | Readonly<{ type: 'undoAnswered'; revision: number; asker: number; accepted: boolean }>;

export function pieceWithId<P extends Piece>(pieces: readonly P[], id: number): Result<P, { reason: 'pieceGone' }> {
  const piece = pieces.find((each) => each.id === id);
  return piece ? ok(piece) : refuse({ reason: 'pieceGone' });
}

export function inMarkOrder<P extends Piece>(pieces: readonly P[]): P[] {
  return pieces.toSorted((a, b) => Number(a.mark) - Number(b.mark) || a.mark.localeCompare(b.mark));
}

export function except<P extends Piece>(pieces: readonly P[], gone: readonly P[]): P[] {
  return pieces.filter((piece) => !gone.some(({ id }) => id === piece.id));
}

export function withVessel(field: Field, vessel: Vessel): Field {
  return { ...field, vessels: field.vessels.map((each) => (each.id === vessel.id ? vessel : each)) };
}
