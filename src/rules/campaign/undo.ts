import { findEvent, ok, type Result, refuse } from '../result.ts';
import type { Circumstances } from './actions.ts';
import { ask, declinersOf, granted, isImpartial, mayAnswer, wasRobbed, withConsent } from './consent.ts';
import type { Decision, Move } from './events.ts';
import { type Game, undoneSteps } from './game.ts';
import { isBinding, isUndoable } from './meanings.ts';
import type { Refusal } from './refusal.ts';
import type { SeatPeriod } from './seat-periods.ts';
import { seatedAt, seatPeriodsOf } from './seat-periods.ts';
import { freeSides, mayKnowEnemyKey, type Seated, seated } from './seats.ts';

export const DISPUTE_MS = 7 * 24 * 60 * 60_000;

interface Undoable extends Move {
  readonly step: number;
}

export function isDisputable({ endedAt, published }: Game, now: number): boolean {
  return endedAt !== null && !published && now - endedAt < DISPUTE_MS;
}

type Past = Pick<Circumstances, 'abridgedMoves' | 'afterUndo'>;

/** The latest move that can be undone and has not been. */
export function lastStanding(moves: readonly Move[]): Undoable | undefined {
  const undone = undoneSteps(moves);
  return moves.findLast((move): move is Undoable => !undone.has(move.step) && isUndoable(move.events));
}

export function undoTarget(game: Game, past: Past): Result<Undoable, Refusal> {
  if (game.published) return refuse({ reason: 'notesPublished' });
  const target = lastStanding(past.abridgedMoves());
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

function undoAsPlayer(game: Game, moves: readonly Move[], me: Seated, target: Undoable, now: number): Decision {
  const proposal = { kind: 'undo', step: target.step } as const;
  const undone: Decision = ok([{ type: 'undone', step: target.step }]);
  const then = seatedAt(seatPeriodsOf(moves), placeOf(target, moves));
  const sat = then.find(({ player }) => player === me.id)?.side;
  const binding = target.events.some(isBinding);
  if (findEvent(target.events, 'gameFinished')) {
    const disputes = sat !== undefined && sat !== target.side && !binding && isDisputable(game, now);
    return disputes ? undone : withConsent(game, moves, me, proposal, () => undone);
  }
  if (!binding && sat === target.side && sat === me.side) return undone;
  if (!binding && isNewcomersPlan(moves, me, target)) return undone;

  // Or a friend of the roller could come to the other side, ask, and have the roller accept.
  const isStillTheirs = (period: SeatPeriod): boolean =>
    period.side === me.side && (period.until === Infinity || wasRobbed(game, period, declinersOf(moves, proposal)));
  if (!sat && target.side !== me.side && then.some(isStillTheirs)) return refuse({ reason: 'beforeYourTime' });
  return ask(game, moves, me, proposal);
}

/** An ending can be disputed from outside by one who left a seat that stayed empty, or who was robbed of it. */
function disputesUnseated(game: Game, past: Past, player: number | null, now: number): boolean {
  const periods = seatPeriodsOf(past.abridgedMoves());
  const last = periods.findLast((period) => period.player === player);
  const ending = undoTarget(game, past);
  if (!last || !ending.ok || !isDisputable(game, now) || ending.value.events.some(isBinding)) return false;
  const waited = ending.value.player !== player && game.seats.vacatedBy[last.side] === player;
  return (waited && freeSides(game.seats).includes(last.side)) || wasRobbed(game, last, []);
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
  const undone: Decision = ok([{ type: 'undone', step: target.value.step }]);
  if (agrees) return granted(undone, waiting, player);
  if (disputes) return undone;
  if (me) return undoAsPlayer(game, moves, me, target.value, around.now);
  if (!isImpartial(game, moves, around.enrol(), placeOf(target.value, moves)))
    return refuse({ reason: 'notImpartial' });
  return declinersOf(moves, { kind: 'undo', step: target.value.step }).length > 0
    ? refuse({ reason: 'declineStands' })
    : undone;
}
