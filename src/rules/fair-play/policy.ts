// The one policy of consent: who may accept a request, when its asker is alone, what an organiser may do, how long a
// Decline stands, and who may dispute an ending. Each game says only which of its actions need consent.

import { type Attendance, everSat, type SeatPeriod, seatedAt } from './attendance.ts';

export const DISPUTE_MS = 7 * 24 * 60 * 60_000;
/** How long a declined undo must wait before it is asked for again. */
const ASK_AGAIN_MS = 10 * 60_000;
/** After this many, the answer is final. */
const MOST_DECLINES = 2;

export interface Decline {
  readonly by: number | null;
  /** In milliseconds. */
  readonly at: number;
}

/** Something that a player wants to do, and cannot without an Accept. */
export interface Request<Side = unknown> {
  readonly asker: number;
  /** The asker's side now. */
  readonly side: Side;
  /** When the thing happened that it would change; the present, if it changes nothing past. */
  readonly moment: number;
  /** Earlier refusals of the same thing, oldest first. */
  readonly declines: readonly Decline[];
  /** In a game of more than two sides, those that it concerns, which are asked before any other. */
  readonly concerns?: readonly Side[];
}

export type OrganiserRefusal = { readonly reason: 'notImpartial' | 'declineStands' };

/** `minutes` is how long the asker must wait, or null if the Decline is final. */
export type DeclinedRefusal = { readonly reason: 'declinedAlready'; readonly minutes: number | null };

function hasDeclined(declines: readonly Decline[], player: number): boolean {
  return declines.some(({ by }) => by === player);
}

/**
 * Whether an organiser has no stake in what happened at that moment. A forgotten player can come back as a stranger, so
 * nobody is impartial about what happened before a seated player was forgotten.
 */
export function isImpartial(attendance: Attendance, organiser: number | null, moment: number): boolean {
  const forgottenSince = [...attendance.forgotten].some(([player, at]) => at >= moment && everSat(attendance, player));
  return !everSat(attendance, organiser) && !forgottenSince;
}

/** Why an organiser may not do a thing without consent, or null if they may. */
export function barToOrganiser(
  attendance: Attendance,
  organiser: number | null,
  { moment, declines }: Pick<Request, 'moment' | 'declines'>,
): OrganiserRefusal | null {
  if (!isImpartial(attendance, organiser, moment)) return { reason: 'notImpartial' };
  return declines.length > 0 ? { reason: 'declineStands' } : null;
}

/**
 * Whether a player was put out of that seat after declining, or by an organiser who turns out to have a stake. Such a
 * player has not left of their own accord, so they keep their say.
 */
export function wasOustedUnfairly(attendance: Attendance, seat: SeatPeriod, declines: readonly Decline[]): boolean {
  const { present, forgotten } = attendance;
  const { player, oustedBy } = seat;
  if (oustedBy === undefined || !present.includes(player) || forgotten.has(player)) return false;
  return (
    hasDeclined(declines, player) || everSat(attendance, oustedBy) || (oustedBy !== null && forgotten.has(oustedBy))
  );
}

/** The asker, their team-mates since that moment, and all whom any of them have seated since. */
function alliesOf(seats: readonly SeatPeriod[], asker: number, side: unknown, since: number): Set<number | null> {
  const mates = seats.filter((seat) => seat.side === side && seat.until > since);
  const allies = new Set<number | null>([asker, ...mates.map(({ player }) => player)]);
  for (const { player, from, seatedBy } of seats) if (from > since && allies.has(seatedBy)) allies.add(player);
  return allies;
}

/** A player who has left a side cannot answer for it once it has played on without them. */
function leftToTeamMate(seats: readonly SeatPeriod[], { side, until }: SeatPeriod): boolean {
  return seatedAt(seats, until).some((mate) => mate.side === side && mate.from < until);
}

/**
 * The players of whom any one may accept. That is whoever sat opposite when the thing happened or, once they have left
 * of their own accord, the present opponent. It is the asker alone only if no opponent has ever been at the game, and it
 * is nobody if all who have been are forgotten or are now the asker's allies.
 */
export function whoMayAccept<Side>(attendance: Attendance<Side>, request: Request<Side>): number[] {
  const { seats, present, forgotten } = attendance;
  const { asker, moment, declines, concerns = [] } = request;
  const sideThen = seatedAt(seats, moment).find(({ player }) => player === asker)?.side ?? request.side;
  const others = seats.filter(({ player }) => player !== asker);
  const onlookers = present.filter((player) => player !== asker && !everSat(attendance, player));
  const isOpponent = ({ side }: SeatPeriod): boolean => side !== sideThen || side !== request.side;
  if (onlookers.length === 0 && !others.some((seat) => present.includes(seat.player) && isOpponent(seat))) {
    return [asker];
  }

  const stays = ({ player, side }: SeatPeriod): boolean =>
    seats.some((seat) => seat.player === player && seat.side === side && seat.until === Infinity);
  const wasOusted = (seat: SeatPeriod): boolean => wasOustedUnfairly(attendance, seat, declines);
  const allies = alliesOf(seats, asker, sideThen, moment);
  const oppositeThen = seatedAt(others, moment).filter(({ side }) => side !== sideThen);
  const opponents = others.filter(({ side, player }) => side !== request.side && !allies.has(player));
  const decliners = others.filter(({ side, player }) => side !== sideThen && hasDeclined(declines, player));
  const inOrderOfRight = [
    // Neither a team-mate nor a player whom an organiser has seated may overturn a Decline.
    decliners.filter((seat) => stays(seat) || wasOusted(seat)),
    oppositeThen.filter(({ side }) => concerns.includes(side)),
    oppositeThen.filter(wasOusted),
    oppositeThen.filter(stays),
    opponents.filter(({ until }) => until === Infinity),
    [...oppositeThen, ...opponents].filter((seat) => !leftToTeamMate(seats, seat)),
  ].map((group) => group.map(({ player }) => player));
  const reachable = [...inOrderOfRight, onlookers].map((group) => group.filter((player) => !forgotten.has(player)));
  return [...new Set(reachable.find((group) => group.length > 0))];
}

/** Why an undo may not be put to those players again yet, or null if it may. Whoever declined it can always offer it. */
export function barToAskingAgain(
  declines: readonly Decline[],
  deciders: readonly number[],
  now: number,
): DeclinedRefusal | null {
  const theirs = declines.filter(({ by }) => by !== null && deciders.includes(by));
  const last = theirs.at(-1);
  if (!last) return null;
  if (theirs.length >= MOST_DECLINES) return { reason: 'declinedAlready', minutes: null };
  const wait = last.at + ASK_AGAIN_MS - now;
  return wait > 0 ? { reason: 'declinedAlready', minutes: Math.ceil(wait / 60_000) } : null;
}

export interface Ending<Side> {
  /** In milliseconds. */
  readonly at: number;
  /** Null for an organiser. */
  readonly reportedBy: Side | null;
  /** The other side gave its Accept. */
  readonly agreed: boolean;
}

export type DisputeBar = 'ownEnding' | 'notInBattle' | 'disputeTooLate';

export function isInDisputeTime(endedAt: number, now: number): boolean {
  return now - endedAt < DISPUTE_MS;
}

/** Why a side may not reopen an ending unasked, or null if it may. `side` is null for someone who was not playing. */
export function barToDispute<Side>(ending: Ending<Side>, side: Side | null, now: number): DisputeBar | null {
  if (side === null) return 'notInBattle';
  if (side === ending.reportedBy || ending.agreed) return 'ownEnding';
  return isInDisputeTime(ending.at, now) ? null : 'disputeTooLate';
}
