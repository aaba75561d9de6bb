import type { Battle, Tally } from '../rules/gravity/battle-state.ts';
import type { Body } from '../rules/gravity/bodies.ts';
import { type Field, type FieldChange, inMarkOrder, type Piece, type Vessel } from '../rules/gravity/field.ts';
import type { TableSize } from '../rules/gravity/geometry.ts';
import { type FieldMove, isChange, standing } from '../rules/gravity/history.ts';
import { nameOf, type Register } from '../rules/gravity/register.ts';

/** A vessel, or a player of a battle. */
export interface Piloted {
  readonly pilot: number;
}

/** This game has no secrets, so everyone has the same view. */
export interface FieldView {
  readonly revision: number;
  readonly table: TableSize;
  readonly bodies: readonly Body[];
  readonly vessels: readonly Vessel[];
  readonly tallies: readonly Tally[];
  readonly battle: Battle | null;
  /** As typed, or else "Body A" or "Vessel 3". */
  nameOf(piece: Piece): string;
  isNamed(piece: Piece): boolean;
  /** The user whom a vessel obeys, or null if it obeys anyone. */
  ownerOf(vessel: Piloted): string | null;
  /** How many came to the field before the vessel's player. It picks their colour. */
  fleetOf(vessel: Piloted): number;
}

interface StoredField {
  readonly field: Field;
  readonly register: Register;
  readonly revision: number;
  /** Every pilot that the field has had. The register alone lacks those who have been forgotten. */
  readonly pilots?: readonly number[];
}

export function viewField({ field, register, revision, pilots = [] }: StoredField): FieldView {
  const everyone = [...new Set([...pilots, ...register.users.keys(), ...field.vessels.map(({ pilot }) => pilot)])];
  return {
    revision,
    table: field.table,
    bodies: inMarkOrder(field.bodies),
    vessels: inMarkOrder(field.vessels),
    tallies: field.tallies,
    battle: field.battle,
    nameOf: (piece: Piece): string => nameOf(piece, register),
    isNamed: (piece: Piece): boolean => register.names.has(piece.id),
    ownerOf: (vessel: Piloted): string | null => register.users.get(vessel.pilot) ?? null,
    // Pilots' numbers only rise, so no newcomer moves anyone down.
    fleetOf: (vessel: Piloted): number => everyone.filter((pilot) => pilot < vessel.pilot).length,
  };
}

/** Enough of a change to say what an undo takes back. */
export interface ChangeView {
  readonly type: FieldChange['type'];
  readonly pieces: readonly Piece[];
}

function piecesIn(change: FieldChange): readonly Piece[] {
  if ('target' in change) return [change.vessel, change.target];
  if ('vessel' in change) return [change.vessel];
  if ('vessels' in change) return change.vessels;
  if ('body' in change) return [change.body];
  return 'bodies' in change ? change.bodies : [];
}

export function viewChange(change: FieldChange): ChangeView {
  return { type: change.type, pieces: piecesIn(change) };
}

/** A request to take back a change, and who must answer it. */
export interface ChangeRequest {
  readonly change: ChangeView;
  readonly asker: { readonly pilot: number; readonly userId: string };
  readonly deciders: readonly string[];
  readonly showedDice: boolean;
  /** The asker made the change. */
  readonly own: boolean;
}

export interface FieldLogEntry extends Piloted {
  readonly change: FieldChange;
  readonly undone: boolean;
}

export function viewFieldLog(moves: readonly FieldMove[]): FieldLogEntry[] {
  const stands = new Set(standing(moves));
  return moves.filter(isChange).map((move) => ({ pilot: move.pilot, change: move.event, undone: !stands.has(move) }));
}
