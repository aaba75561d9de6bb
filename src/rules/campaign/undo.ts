import { type SeatPeriod, seatedAt } from '../fair-play/attendance.ts';
import {
  barToAskingAgain,
  barToDispute,
  barToOrganiser,
  isInDisputeTime,
  wasOustedUnfairly,
} from '../fair-play/policy.ts';
import { findEvent, ok, type Result, refuse } from '../result.ts';
import type { Side } from '../side.ts';
import type { Circumstances } from './circumstances.ts';
import { askUnlessAccepted, decidersOf, declinesOf, granted, mayAnswer, withConsent } from './consent.ts';
import type { Decision, Move } from './events.ts';
import { type Game, undoneSteps } from './game.ts';
import { isBinding, isUndoable } from './meanings.ts';
import type { Refusal } from './refusal.ts';
import { attendanceOf, seatPeriodsOf } from './seat-periods.ts';
import { freeSides, mayKnowEnemyKey, type Seated, seated } from './seats.ts';

interface Undoable extends Move {
  readonly step: number;
}

export function isDisputable({ endedAt, published }: Game, now: number): boolean {
  return endedAt !== null && !published && isInDisputeTime(endedAt, now);
}

type Past = Pick<Circumstances, 'abridgedMoves' | 'afterUndo'>;

function standing(moves: readonly Move[]): Undoable[] {
  const undone = undoneSteps(moves);
  return moves.filter((move): move is Undoable => !undone.has(move.step) && isUndoable(move.events));
}

/** The latest move that can be undone and has not been. The computer's are passed over, as it would only make them again. */
export function lastStanding(moves: readonly Move[], { computer }: Game): Undoable | undefined {
  return standing(moves).findLast(({ player }) => player !== computer?.player);
}

/** Takes back that step, and the computer's reply to it. */
export function undoFrom(moves: readonly Move[], first: number): Decision {
  return ok(standing(moves).flatMap(({ step }) => (step >= first ? { type: 'undone' as const, step } : [])));
}

export function undoTarget(game: Game, past: Past): Result<Undoable, Refusal> {
  if (game.published) return refuse({ reason: 'notesPublished' });
  const target = lastStanding(past.abridgedMoves(), game);
  if (!target) return refuse({ reason: 'nothingToUndo' });
  if (!target.events.some(({ type }) => type === 'missionOpened' || type === 'blipsLocked')) return ok(target);

  const after = past.afterUndo(target.step);
  const crossed = after.seats.players.some(({ id, side }) => side && mayKnowEnemyKey(after, id, side));
  return crossed ? refuse({ reason: 'undoCrossesSides' }) : ok(target);
}

function placeOf({ step }: Undoable, moves: readonly Move[]): number {
  return moves.findLastIndex((move) => move.step === step);
}

/** Whether an undo would now take back something other than it would have at that step. */
function playedSince(moves: readonly Move[], since: number): boolean {
  return moves.some(
    ({ step, events }) => step !== null && step > since && (isUndoable(events) || findEvent(events, 'undone')),
  );
}

/** Someone has taken an open seat and changed the plan, before the side that was there first has played with them. */
function isNewcomersPlan(moves: readonly Move[], me: Seated, target: Undoable): boolean {
  const changesPlan = findEvent(target.events, 'planCleared') ?? findEvent(target.events, 'planLaid');
  const periods = seatedAt(seatPeriodsOf(moves), placeOf(target, moves));
  const mine = periods.find(({ player, side }) => player === me.id && side === me.side);
  const theirs = periods.find(({ player }) => player === target.player);
  if (!changesPlan || !mine || !theirs || theirs.seatedBy !== theirs.player || theirs.from < mine.from) return false;
  return !moves.slice(theirs.from).some(({ side, events }) => side === me.side && isUndoable(events));
}

function mayDispute(
  { endedAt }: Game,
  ending: Undoable,
  reportedBy: Side | null,
  side: Side | null,
  now: number,
): boolean {
  const agreed = ending.events.some(isBinding);
  return endedAt !== null && barToDispute({ at: endedAt, reportedBy, agreed }, side, now) === null;
}

function undoAsPlayer(game: Game, moves: readonly Move[], me: Seated, target: Undoable, now: number): Decision {
  const proposal = { kind: 'undo', step: target.step } as const;
  const undone = undoFrom(moves, target.step);
  const attendance = attendanceOf(game.seats, moves);
  const declines = declinesOf(moves, proposal);
  const seatedThen = seatedAt(attendance.seats, placeOf(target, moves));
  const sideThen = seatedThen.find(({ player }) => player === me.id)?.side ?? null;
  const unlessDeclined = (asking: Decision): Decision => {
    const declined = barToAskingAgain(declines, decidersOf(game, moves, me, proposal), now);
    return declined ? refuse(declined) : asking;
  };
  if (findEvent(target.events, 'gameFinished')) {
    if (mayDispute(game, target, target.side, sideThen, now)) return undone;
    return unlessDeclined(withConsent(game, moves, me, proposal, () => undone));
  }
  const isOwn = sideThen === target.side && sideThen === me.side;
  if (!target.events.some(isBinding) && (isOwn || isNewcomersPlan(moves, me, target))) return undone;

  // A latecomer may not ask while the player who held their side then still has a say. Otherwise a friend of whoever
  // rolled could join the other side, ask, and have the roller accept.
  const stillHasSay = (period: SeatPeriod): boolean =>
    period.side === me.side && (period.until === Infinity || wasOustedUnfairly(attendance, period, declines));
  if (!sideThen && target.side !== me.side && seatedThen.some(stillHasSay)) return refuse({ reason: 'beforeYourTime' });
  return unlessDeclined(askUnlessAccepted(game, moves, me, proposal, () => undone));
}

/** Someone with no seat can dispute an ending if they left a seat that stayed empty, or were put out of it unfairly. */
function disputesUnseated(game: Game, past: Past, player: number | null, now: number): boolean {
  const attendance = attendanceOf(game.seats, past.abridgedMoves());
  const last = attendance.seats.findLast((period) => period.player === player);
  const ending = undoTarget(game, past);
  // No side is passed as the reporter, so they may dispute even an ending that their replacement reported.
  if (!last || !ending.ok || !mayDispute(game, ending.value, null, last.side, now)) return false;
  const waited = ending.value.player !== player && game.seats.vacatedBy[last.side] === player;
  return (waited && freeSides(game.seats).includes(last.side)) || wasOustedUnfairly(attendance, last, []);
}

export function askToUndo(
  game: Game,
  around: Past & Pick<Circumstances, 'player' | 'organiser' | 'now' | 'enrol'>,
  since?: number,
): Decision {
  const { player, organiser } = around;
  const me = seated(game.seats, player);
  const moves = around.abridgedMoves();
  if (since !== undefined && playedSince(moves, since)) return refuse({ reason: 'outdated' });
  const waiting = game.questions.find(({ proposal, asker }) => proposal.kind === 'undo' && asker !== player);
  const agrees = waiting && player !== null && mayAnswer(game, moves, waiting, player);
  const disputes = !me && disputesUnseated(game, around, player, around.now);
  if (!me && !organiser && !agrees && !disputes) return refuse({ reason: 'notSeated' });

  const target = undoTarget(game, around);
  if (!target.ok) return target;
  const undone = undoFrom(moves, target.value.step);
  if (agrees) return granted(undone, waiting, player);
  if (disputes) return undone;
  if (me) return undoAsPlayer(game, moves, me, target.value, around.now);
  const barred = barToOrganiser(attendanceOf(game.seats, moves), around.enrol(), {
    moment: placeOf(target.value, moves),
    declines: declinesOf(moves, { kind: 'undo', step: target.value.step }),
  });
  return barred ? refuse(barred) : undone;
}
