// What players and hosts can do in a club event, and the rule for each.

import type { Dice } from '../dice.ts';
import { ok, refuse } from '../result.ts';
import type { BySide, Side, Winner } from '../side.ts';
import { type Proposal, proposeResult } from './corrections.ts';
import {
  type ClubEvent,
  entrantWith,
  hasRoundsLeft,
  MAX_PLAYERS,
  playersAt,
  STARTER,
  sideAt,
  type Table,
  team,
} from './event.ts';
import { nextLineup, sharing, swapped } from './pairings.ts';
import type { ClubRefusal } from './refusal.ts';
import { answerClose, type ClubDecision, closeRound } from './rounds.ts';

export type ClubAction = Readonly<
  /** With no side, for the team that is short. `name` is what the server calls them. */
  | { type: 'signUp'; side: Side | null; name: string }
  | { type: 'withdraw' }
  | { type: 'answerClose'; id: number; accept: boolean }
  /** For the sender's own table, in a round that is closed. */
  | ({ type: 'proposeResult' } & Proposal)
  | { type: 'dropPlayer'; player: number }
  | { type: 'swapPlayers'; one: number; other: number }
  /** At no table, they sit out. */
  | { type: 'shareSeat'; player: number; table: number | null }
  /** `round` is the one in play, or 0 before the first. `seen` is a digest of what the host was shown. */
  | { type: 'closeRound'; round: number; seen: string }
  /** With no winner, the table's own result counts again. */
  | { type: 'enterResult'; round: number; table: number; winner: Winner | null; victoryPoints?: BySide<number> }
  | { type: 'callOff' }
>;

export interface ClubCircumstances {
  readonly player: number | null;
  readonly organiser: boolean;
  readonly dice: Dice;
  /** In milliseconds. */
  readonly now: number;
  /** The actor's number, which they are given if they have none. */
  enrol(): number;
  /** The sides on which the actor has had a seat in that table's game, which they may have taken without being paired there. */
  sidesAt(round: number, table: number): readonly Side[];
  /** Whether anyone who has had a seat in that table's game has been forgotten. */
  isForgottenAt(round: number, table: number): boolean;
}

export type ClubActor = Omit<ClubCircumstances, 'dice' | 'now' | 'enrol'>;

export function isHost({ player, organiser }: Pick<ClubActor, 'player' | 'organiser'>): boolean {
  return organiser || player === STARTER;
}

function signUp(event: ClubEvent, player: number, wanted: Side | null): ClubDecision {
  const entrant = entrantWith(event, player);
  if (entrant?.signedUp && (wanted ?? entrant.side) === entrant.side) return ok([]);
  if (!hasRoundsLeft(event)) return refuse({ reason: 'lastRoundCalled' });
  const attackers = team(event, 'attacker').length;
  const defenders = team(event, 'defender').length;
  if (!entrant?.signedUp && attackers + defenders >= MAX_PLAYERS) return refuse({ reason: 'eventFull' });
  const short =
    attackers === defenders ? (entrant?.side ?? 'attacker') : attackers < defenders ? 'attacker' : 'defender';
  return ok([{ type: 'signedUp', player, side: wanted ?? short }]);
}

function withdraw(event: ClubEvent, player: number | null): ClubDecision {
  const entrant = entrantWith(event, player);
  return entrant?.signedUp ? ok([{ type: 'withdrew', player: entrant.id }]) : refuse({ reason: 'notSignedUp' });
}

function swapPlayers(event: ClubEvent, one: number, other: number): ClubDecision {
  const first = entrantWith(event, one);
  const second = entrantWith(event, other);
  if (!first?.signedUp || !second?.signedUp || !hasRoundsLeft(event)) return refuse({ reason: 'lineupChanged' });
  if (first.side !== second.side) return refuse({ reason: 'notTeamMates' });
  return ok([{ type: 'lineupArranged', lineup: swapped(nextLineup(event), one, other) }]);
}

function shareSeat(event: ClubEvent, player: number, table: number | null): ClubDecision {
  const entrant = entrantWith(event, player);
  if (!entrant?.signedUp || !hasRoundsLeft(event)) return refuse({ reason: 'lineupChanged' });
  const { side } = entrant;
  const lineup = nextLineup(event);
  const hasOwnSeat = lineup.pairings.some((pairing) => pairing[side][0] === player);
  if (hasOwnSeat || (table !== null && !lineup.pairings[table - 1])) return refuse({ reason: 'lineupChanged' });
  const arranged = sharing(lineup, player, side, table);
  if (arranged.pairings.some((pairing) => pairing[side].length > 2)) return refuse({ reason: 'seatShared' });
  return ok([{ type: 'lineupArranged', lineup: arranged }]);
}

/** Why the actor may not enter that table's result, if they may not. */
export function barredFromTable(event: ClubEvent, round: number, table: Table, actor: ClubActor): ClubRefusal | null {
  if (!isHost(actor)) return { reason: 'notHost' };
  if (sideAt(table.players, actor.player) || actor.sidesAt(round, table.number).length > 0)
    return { reason: 'ownTable' };
  // A forgotten player can come back as a stranger, so only the starter is known to be someone else.
  const hasForgotten =
    actor.isForgottenAt(round, table.number) ||
    playersAt(table.players).some((player) => event.forgotten.includes(player));
  return hasForgotten && actor.player !== STARTER ? { reason: 'playerForgottenAtTable' } : null;
}

function enterResult(event: ClubEvent, action: ClubAction & { type: 'enterResult' }, actor: ClubActor): ClubDecision {
  const { round, winner } = action;
  const table = event.rounds[round - 1]?.tables[action.table - 1];
  if (!table) return refuse({ reason: 'outdated' });
  const barred = barredFromTable(event, round, table, actor);
  if (barred) return refuse(barred);
  // Points that were counted for another winner would rank the players wrongly.
  const counted = [table.entered, table.reported].find((each) => each?.winner === winner)?.victoryPoints;
  const result = winner && { winner, victoryPoints: action.victoryPoints ?? counted ?? null };
  const isNews = JSON.stringify(result) !== JSON.stringify(table.entered);
  return ok(isNews ? [{ type: 'resultEntered', round, table: table.number, result }] : []);
}

export function decideInEvent(event: ClubEvent, action: ClubAction, around: ClubCircumstances): ClubDecision {
  // A wrong result can be put right even after the end.
  if (action.type === 'enterResult') return enterResult(event, action, around);
  if (action.type === 'proposeResult') return proposeResult(event, around.player, action, around.now);
  if (event.end) return refuse({ reason: 'eventOver' });
  switch (action.type) {
    case 'signUp':
      return signUp(event, around.enrol(), action.side);
    case 'withdraw':
      return withdraw(event, around.player);
    case 'answerClose':
      return answerClose(event, around.player, action, around.dice);
  }
  if (!isHost(around)) return refuse({ reason: 'notHost' });
  switch (action.type) {
    case 'dropPlayer':
      return entrantWith(event, action.player)?.signedUp ? withdraw(event, action.player) : ok([]);
    case 'swapPlayers':
      return swapPlayers(event, action.one, action.other);
    case 'shareSeat':
      return shareSeat(event, action.player, action.table);
    case 'closeRound':
      if (action.round !== event.rounds.length) return refuse({ reason: 'roundAlreadyCalled' });
      return closeRound(event, { id: around.enrol(), sidesAt: around.sidesAt }, around.dice, around.now);
    case 'callOff':
      return ok([{ type: 'eventCalledOff' }]);
  }
}
