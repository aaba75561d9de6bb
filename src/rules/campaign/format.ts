import type { Goal } from '../deck/goals.ts';
import type { MissionType } from '../mission/scenario.ts';
import type { Side, Winner } from '../side.ts';
import type { Ending, Ship } from './ships.ts';

/** What a mission takes from the club event that it is a table of. Its round is the mission's number. */
export interface EventTable {
  readonly ship: Ship;
  readonly table: number;
  /** Explosive Cargo went up in an earlier round. */
  readonly cargoBlown: boolean;
}

export type Format = Readonly<
  { kind: 'campaign'; ship: Ship } | { kind: 'mission'; event?: EventTable } | { kind: 'free' }
>;

export function eventTableOf(format: Format): EventTable | null {
  return (format.kind === 'mission' && format.event) || null;
}

/** How a game finished. A one-off mission has a winner but no ending; an abandoned game has neither. */
export interface Finish {
  readonly winner: Winner | null;
  readonly ending: Ending | null;
}

export interface OneOff {
  readonly type: MissionType;
  readonly goal: Goal | null;
  readonly lead: Side | null;
}

export type GameOrder = Readonly<{ kind: 'campaign'; ship: Ship } | ({ kind: 'mission' } & OneOff)>;
