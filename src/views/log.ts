import type { Hazard } from '../rules/attacks/hazards.ts';
import type { Change } from '../rules/attacks/order.ts';
import type { PlainRoll } from '../rules/attacks/plain-dice.ts';
import { type AttackOutcome, summaryOf } from '../rules/attacks/roll.ts';
import type { GameEvent, Move } from '../rules/campaign/events.ts';
import { evolve, type Game, undoneSteps } from '../rules/campaign/game.ts';
import { isUndoable, type Meant } from '../rules/campaign/meanings.ts';
import type { Proposal, Question } from '../rules/campaign/question.ts';
import { replay } from '../rules/campaign/replay.ts';
import { hasSat } from '../rules/campaign/seats.ts';
import { battlefieldOf } from '../rules/mission/standing.ts';
import { findEvent } from '../rules/result.ts';
import type { Side } from '../rules/side.ts';
import type { Manner } from '../rules/units/card.ts';
import { type Directory, PUBLIC_NAMES } from './directory.ts';
import { holdsEnteredDice } from './marks.ts';
import { type OrderEntry, orderEntryOf } from './order-entries.ts';
import { type Sheet, sheetOf } from './sheet.ts';

type OpenEvent = Meant<GameEvent, { secrecy: 'open' }>;

type Refused = 'allOrNothingDeclined' | 'seatRequestDeclined';
type Reworded = 'diceRolled' | 'ventNamed' | 'seatTaken' | 'seatLeft' | 'teamMateRemoved' | 'consentAsked' | Refused;

/** A question, with those who are to answer it by user id. */
export interface PublicQuestion extends Pick<Question, 'id' | 'side' | 'proposal'> {
  readonly deciders: readonly string[];
  /** No opponent has been here, so the asker confirms. */
  readonly alone: boolean;
}

/** An event as the table saw it. */
export type PublicEvent =
  | Exclude<OpenEvent, { type: Reworded | 'ordnanceNoted' }>
  | OrderEntry
  | Readonly<
      | { type: 'consentAsked'; question: PublicQuestion }
      | (OpenEvent & { type: Refused; withdrawn: boolean })
      | { type: 'ventNamed'; turn: number; name: string | null }
      | { type: 'seatTaken' | 'seatLeft' | 'teamMateRemoved'; side: Side; userId: string | null }
      | { type: 'blipsLocked'; side: Side; count: number; seal: string; replaces: boolean }
      | { type: 'blipsRevealed' | 'blipsHidden' | 'blipsEscaped'; side: Side; blips: readonly number[] }
      | { type: 'blipsDestroyed'; side: Side; blips: readonly number[]; survived: readonly number[] }
      | { type: 'characterSlain' | 'handoverAccepted'; side: Side }
      | { type: 'blipHit'; side: Side; blip: number; source: Hazard; outcome?: AttackOutcome }
      | { type: 'characterJoined'; side: Side; from: number; to: number; emptied: boolean }
      | {
          type: 'attackMade';
          side: Side;
          step: number;
          manner: Manner;
          blip: number;
          target: number;
          outcome: AttackOutcome;
          entered?: true;
          byHand?: readonly Change[];
        }
      | { type: 'lossesRecorded' | 'cardCorrected'; side: Side; blip: number }
      | { type: 'diceRolled'; side: Side; label: string | null; roll: PlainRoll }
      | { type: 'characterLeft'; side: Side; from: number; to: number }
    >;

export interface LoggedMove {
  readonly step: number;
  readonly side: Side | null;
  /** Who made it. Null once they are forgotten, and for an organiser whose id was never stored. */
  readonly userId: string | null;
  readonly byOrganiser: boolean;
  readonly undone: boolean;
  readonly entries: readonly PublicEvent[];
  /** The victory points, after a count or a result. */
  readonly sheet: Sheet | null;
}

type Mover = Pick<Move, 'player' | 'side'>;

/** The table is not told how many models a blip has, a unit's place in its list, or the weapons in an order. */
export function publicProposal(proposal: Proposal): Proposal {
  if (proposal.kind === 'card') return { ...proposal, unit: 0 };
  if (proposal.kind === 'infringement') return { ...proposal, heldAction: null };
  return proposal.kind === 'losses' ? { ...proposal, strengths: [] } : proposal;
}

/** The return type lets only an open event through whole: a new secret one will not compile until it is listed. */
function entryOf(event: GameEvent, by: Mover, directory: Directory): PublicEvent | null {
  switch (event.type) {
    case 'allOrNothingDeclined':
      return { type: event.type, withdrawn: by.side === 'attacker' };
    case 'seatRequestDeclined':
      return { ...event, withdrawn: by.player === event.player };
    case 'consentAsked': {
      const { id, side, proposal, asker, deciders } = event.question;
      const users = deciders.flatMap((player) => directory.userId(player) ?? []);
      return {
        type: event.type,
        question: { id, side, proposal: publicProposal(proposal), deciders: users, alone: deciders.includes(asker) },
      };
    }
    case 'playerPresent':
    case 'playerForgotten':
    case 'armyMustered':
    case 'modelsLost':
    case 'lossesNoted':
    case 'cardAmended':
    case 'correctionHeld':
    case 'ordnanceNoted':
    case 'standingOrdersSet':
      return null;
    case 'unitShot':
    case 'structureAttacked':
    case 'chargeRolled':
    case 'combatFought':
    case 'testTaken':
    case 'woundsRegained':
    case 'blastSuffered':
      return orderEntryOf(event, holdsEnteredDice(event));
    case 'consentGiven':
    case 'consentRefused':
      return { ...event, proposal: publicProposal(event.proposal) };
    case 'attackMade': {
      const { type, side, step, manner, blip, target, roll, remarks } = event;
      const outcome = summaryOf(roll, !remarks.includes('uncounted'));
      const byHand = Object.keys(event.changes) as Change[];
      const marks = { ...(holdsEnteredDice(roll) && { entered: true as const }), ...(byHand.length > 0 && { byHand }) };
      return { type, side, step, manner, blip, target, outcome, ...marks };
    }
    case 'lossesRecorded':
    case 'cardCorrected':
      return { type: event.type, side: event.side, blip: event.blip };
    case 'diceRolled':
      return { ...event, label: event.label === null ? null : directory.name(PUBLIC_NAMES, event.label) };
    case 'ventNamed':
      return { type: event.type, turn: event.turn, name: directory.name(PUBLIC_NAMES, event.name) };
    case 'seatTaken':
    case 'seatLeft':
    case 'teamMateRemoved':
      return { type: event.type, side: event.side, userId: directory.userId(event.player) };
    case 'blipsLocked': {
      const { type, side, blips, seal, replaces } = event;
      return { type, side, count: blips.length, seal, replaces };
    }
    case 'blipsRevealed':
    case 'blipsHidden':
    case 'blipsEscaped':
      return { type: event.type, side: event.side, blips: event.blips };
    case 'blipsDestroyed': {
      const where = (survives: boolean): number[] =>
        event.casualties.filter((casualty) => casualty.survives === survives).map(({ blip }) => blip);
      return { type: event.type, side: event.side, blips: where(false), survived: where(true) };
    }
    case 'blipHit': {
      const { hits, roll, inSight, together } = event.hit;
      if (together && !inSight) return null;
      const seen = inSight && { outcome: summaryOf(roll, true) };
      return { type: event.type, side: event.side, blip: event.blip, source: hits.source, ...seen };
    }
    case 'characterSlain':
    case 'handoverAccepted':
      return { type: event.type, side: event.side };
    case 'characterJoined':
      return { type: event.type, side: event.side, from: event.from, to: event.to, emptied: event.emptied };
    case 'characterLeft':
      return { type: event.type, side: event.side, from: event.from, to: event.to };
    default:
      return event satisfies OpenEvent;
  }
}

export function publicEvents(move: (Mover & Pick<Move, 'events'>) | null, directory: Directory): PublicEvent[] {
  return move?.events.flatMap((event) => entryOf(event, move, directory) ?? []) ?? [];
}

/** Only an organiser can do these with no seat, and with nobody's consent. */
function usesPowers({ player, side, events }: Move, { seats }: Game): boolean {
  if (side !== null || hasSat(seats, player) || findEvent(events, 'consentGiven')) return false;
  const seatsAnother = (findEvent(events, 'seatTaken')?.player ?? player) !== player;
  return seatsAnother || events.some(({ type }) => type === 'undone' || type === 'gameFinished');
}

function sheetAfter({ events }: Move, before: Game, { card }: Directory): Sheet | null {
  if (findEvent(events, 'tallied')) return sheetOf(battlefieldOf(events.reduce(evolve, before), card));
  return findEvent(events, 'resultReported') ? sheetOf(battlefieldOf(before, card)) : null;
}

export function logView(moves: readonly Move[], directory: Directory, from?: Game): LoggedMove[] {
  const undone = undoneSteps(moves);
  const log: LoggedMove[] = [];
  const users = new Map<number, string | null>();
  const userOf = (player: number): string | null => {
    if (!users.has(player)) users.set(player, directory.userId(player));
    return users.get(player) ?? null;
  };
  replay(
    moves,
    (move, before) => {
      const { step, side, events } = move;
      const entries = publicEvents(move, directory);
      if (step === null || entries.length === 0) return;
      // Whoever starts a game has no number in it until the move after.
      const player = findEvent(events, 'gameStarted') ? (moves[1]?.player ?? null) : move.player;
      const maker = { side, userId: player === null ? null : userOf(player), byOrganiser: usesPowers(move, before) };
      log.push({ step, ...maker, undone: undone.has(step), entries, sheet: sheetAfter(move, before, directory) });
    },
    from,
  );
  return log;
}

export type RecentMove = Pick<LoggedMove, 'step' | 'side' | 'undone' | 'entries'> & { readonly undoable: boolean };

/** The end of the log, without what only a replay could say. */
export function recentView(moves: readonly Move[], directory: Directory): RecentMove[] {
  const undone = undoneSteps(moves);
  return moves
    .map((move) => ({
      step: move.step ?? 0,
      side: move.side,
      undone: undone.has(move.step),
      undoable: isUndoable(move.events),
      entries: publicEvents(move, directory),
    }))
    .filter(({ entries }) => entries.length > 0);
}
