// A club event: two teams fight over one ship, with each of its missions played on many tables at once.

import type { Reached } from '../campaign/campaign.ts';
import { DEFAULT_RULINGS, type Rulings } from '../campaign/rulings.ts';
import { missionCount, type Ship } from '../campaign/ships.ts';
import { type BySide, SIDES, type Side, type Winner } from '../side.ts';

export const MAX_PLAYERS = 64;

/** The number of whoever started the event. */
export const STARTER = 0;

/** Anyone who has signed up. Which user that is, is stored apart. */
export interface Entrant {
  readonly id: number;
  /** Their team now, or when they left. */
  readonly side: Side;
  /** They are to be paired in the next round. */
  readonly signedUp: boolean;
}

/** Who plays at one table. The first on each side has the seat, and a second shares it. */
export type Pairing = BySide<readonly number[]>;

export interface Lineup {
  readonly pairings: readonly Pairing[];
  readonly sittingOut: readonly number[];
}

export interface TableResult {
  readonly winner: Winner;
  /** Null if they were not counted. */
  readonly victoryPoints: BySide<number> | null;
}

export interface Correction {
  readonly side: Side;
  readonly winner: Winner;
}

export interface Table {
  /** Counted from 1. */
  readonly number: number;
  readonly players: Pairing;
  /** What the table's own game said when the round closed, or what its players have settled on since. */
  readonly reported: TableResult | null;
  /** The side whose word that is, if it is one side's. */
  readonly reportedBy: Side | null;
  /** The other side has declined to let a host close the round on it. */
  readonly declined: boolean;
  /** When a host closed the round on their own side's word for it, with no answer from their opponent. */
  readonly unansweredAt: number | null;
  /** Another result that one side has put forward since the round closed. */
  readonly correction: Correction | null;
  /** What a host has entered, which comes first. */
  readonly entered: TableResult | null;
  readonly cargoBlown: boolean;
}

export interface Round {
  /** Counted from 1. */
  readonly number: number;
  readonly mission: Reached;
  readonly tables: readonly Table[];
  readonly sittingOut: readonly number[];
  /** The next round has been called, or the event played to its end. */
  readonly closed: boolean;
}

/** A host's request to close the round while their own table is unfinished, or has only their side's word for its result. */
export interface CloseRequest {
  readonly asker: number;
  readonly table: number;
  /** Any of them may answer. */
  readonly opponents: readonly number[];
  /** For the next round, as the host saw it. Null after Salvation. */
  readonly lineup: Lineup | null;
  /** In milliseconds. */
  readonly at: number;
}

export interface ClubEvent {
  readonly ship: Ship;
  readonly rulings: Rulings;
  /** Settles ties between pairings, so that a host who looks twice sees the same ones. */
  readonly seed: number;
  readonly entrants: readonly Entrant[];
  readonly forgotten: readonly number[];
  readonly rounds: readonly Round[];
  /** The next round's pairings, if a host has changed them. */
  readonly arranged: Lineup | null;
  /** Its `id` is the number of requests made so far. */
  readonly request: (CloseRequest & { readonly id: number }) | null;
  readonly requestsMade: number;
  readonly end: 'played' | 'calledOff' | null;
}

/** What an event's journal records. */
export type ClubChange = Readonly<
  | { type: 'eventStarted'; ship: Ship; rulings: Rulings; seed: number }
  | { type: 'signedUp'; player: number; side: Side }
  | { type: 'withdrew' | 'forgotten'; player: number }
  | { type: 'lineupArranged'; lineup: Lineup }
  | { type: 'closeAsked'; request: CloseRequest }
  | { type: 'closeAnswered'; accepted: boolean }
  | { type: 'closeWithdrawn' }
  | { type: 'roundCalled'; mission: Reached; lineup: Lineup }
  /** For the round in play. */
  | { type: 'tableReported'; table: number; result: TableResult | null; cargoBlown: boolean; by?: Side }
  | { type: 'closedUnanswered'; table: number; at: number }
  | { type: 'correctionProposed'; round: number; table: number; correction: Correction }
  /** By the table's players. With no result, it is disputed and counts as drawn. */
  | { type: 'resultCorrected'; round: number; table: number; result: TableResult | null }
  /** With no result, the table's own counts again. */
  | { type: 'resultEntered'; round: number; table: number; result: TableResult | null }
  | { type: 'eventEnded' | 'eventCalledOff' }
>;

export const NEW_EVENT: ClubEvent = {
  ship: 'frigate',
  rulings: DEFAULT_RULINGS,
  seed: 0,
  entrants: [],
  forgotten: [],
  rounds: [],
  arranged: null,
  request: null,
  requestsMade: 0,
  end: null,
};

/** A new result starts with nothing said about it. */
const UNQUESTIONED = { reportedBy: null, declined: false, unansweredAt: null, correction: null } as const;

export function playersAt(pairing: Pairing): number[] {
  return SIDES.flatMap((side) => pairing[side]);
}

export function sideAt(pairing: Pairing, player: number | null): Side | null {
  return SIDES.find((side) => pairing[side].some((each) => each === player)) ?? null;
}

export function team({ entrants }: ClubEvent, side: Side): number[] {
  return entrants.filter((each) => each.signedUp && each.side === side).map(({ id }) => id);
}

export function entrantWith({ entrants }: ClubEvent, player: number | null): Entrant | undefined {
  return entrants.find(({ id }) => id === player);
}

export function roundInPlay({ rounds, end }: ClubEvent): Round | null {
  return end ? null : (rounds.at(-1) ?? null);
}

export function tableOf(round: Round | null, player: number | null): Table | undefined {
  return round?.tables.find(({ players }) => sideAt(players, player));
}

export function hasRoundsLeft({ ship, rounds, end }: ClubEvent): boolean {
  return !end && rounds.length < missionCount(ship);
}

/** Pairings that a host has arranged, or asked to call, were made for the teams as they were. */
function withEntrants(event: ClubEvent, entrants: readonly Entrant[]): ClubEvent {
  return { ...event, entrants, arranged: null, request: null };
}

function without(event: ClubEvent, player: number): ClubEvent {
  if (!entrantWith(event, player)?.signedUp) return event;
  const entrants = event.entrants.map((each) => (each.id === player ? { ...each, signedUp: false } : each));
  return withEntrants(event, entrants);
}

/** A request to close the round lapses if its table finishes after all, or another turns out to be unfinished. */
function withTable(event: ClubEvent, round: number, table: number, change: Partial<Table>): ClubEvent {
  const changed = (each: Round): Round => ({
    ...each,
    tables: each.tables.map((one) => (one.number === table ? { ...one, ...change } : one)),
  });
  const rounds = event.rounds.map((each) => (each.number === round ? changed(each) : each));
  const withdrawn = change.reported === null || change.entered === null;
  const lapses = round === event.rounds.length && (withdrawn || event.request?.table === table);
  return { ...event, rounds, request: lapses ? null : event.request };
}

function withRoundClosed(event: ClubEvent): ClubEvent {
  return { ...event, rounds: event.rounds.map((round) => ({ ...round, closed: true })), arranged: null, request: null };
}

function withRound(event: ClubEvent, mission: Reached, { pairings, sittingOut }: Lineup): ClubEvent {
  const unplayed = { ...UNQUESTIONED, reported: null, entered: null, cargoBlown: false };
  const tables = pairings.map((players, index) => ({ number: index + 1, players, ...unplayed }));
  const round = { number: event.rounds.length + 1, mission, tables, sittingOut, closed: false };
  return { ...event, rounds: [...event.rounds, round] };
}

export function evolveEvent(event: ClubEvent, change: ClubChange): ClubEvent {
  switch (change.type) {
    case 'eventStarted':
      return { ...event, ship: change.ship, rulings: change.rulings, seed: change.seed };
    case 'signedUp': {
      const others = event.entrants.filter(({ id }) => id !== change.player);
      return withEntrants(event, [...others, { id: change.player, side: change.side, signedUp: true }]);
    }
    case 'withdrew':
      return without(event, change.player);
    case 'forgotten':
      return { ...without(event, change.player), forgotten: [...event.forgotten, change.player], request: null };
    case 'lineupArranged':
      return { ...event, arranged: change.lineup, request: null };
    case 'closeAsked': {
      const id = event.requestsMade + 1;
      return { ...event, request: { ...change.request, id }, requestsMade: id };
    }
    case 'closeAnswered':
      return withTable(event, event.rounds.length, event.request?.table ?? 0, { declined: !change.accepted });
    case 'closeWithdrawn':
      return { ...event, request: null };
    case 'closedUnanswered':
      return withTable(event, event.rounds.length, change.table, { unansweredAt: change.at });
    case 'correctionProposed':
      return withTable(event, change.round, change.table, { correction: change.correction });
    case 'resultCorrected':
      return withTable(event, change.round, change.table, { ...UNQUESTIONED, reported: change.result });
    case 'roundCalled':
      return withRound(withRoundClosed(event), change.mission, change.lineup);
    case 'tableReported': {
      const { table, result, cargoBlown, by = null } = change;
      const report = { ...UNQUESTIONED, reported: result, reportedBy: by, cargoBlown };
      return withTable(event, event.rounds.length, table, report);
    }
    case 'resultEntered':
      return withTable(event, change.round, change.table, { entered: change.result });
    case 'eventEnded':
      return { ...withRoundClosed(event), end: 'played' };
    case 'eventCalledOff':
      return { ...event, arranged: null, request: null, end: 'calledOff' };
  }
}
