import type { BoardingAction } from '../../rules/campaign/actions.ts';
import type { Refusal } from '../../rules/campaign/refusal.ts';
import { undoTarget } from '../../rules/campaign/undo.ts';
import { afterThisTurn } from '../../rules/mission/mission.ts';
import { score, sumOf } from '../../rules/mission/score.ts';
import { turnToRoll } from '../../rules/mission/turns.ts';
import { ok, type Result } from '../../rules/result.ts';
import { dealOf } from '../../rules/skirmish/battle.ts';
import { currentGame, gameById, gamesOfUser } from '../../store/games.ts';
import type { Place } from '../../store/journal.ts';
import { SAME_BREATH_MS } from '../repeats.ts';
import type { GameRef, Moment, Rejection, Submission } from '../request.ts';
import { reject } from '../request.ts';
import { BoardingMatch } from './match.ts';
import type { Needs } from './procedure.ts';
import { reopenableGame, setAsideGame } from './set-aside.ts';
import type { BoardingViews } from './views.ts';

export type Found = Result<BoardingMatch, Rejection<Refusal, BoardingViews>>;

function hasMovedOn(match: BoardingMatch, seen: Moment): boolean {
  const { game, me } = match;
  const { mission } = game;
  // Someone with no seat is told that, and not that a key or a draft is outdated.
  const now: Omit<Moment, 'revision'> = {
    game: match.journal.id,
    mission: mission.id,
    turn: mission.turn,
    ended: mission.playerTurnsEnded,
    lastStep: game.step,
    deck: mission.deck?.id,
    deal: me ? dealOf(game, me)?.id : seen.deal,
    army: seen.army !== undefined && !me ? armyInOpenSeat(match, seen.army) : me?.army,
    wrecked: mission.wrecked.length,
    turnToRoll: turnToRoll(mission),
    next: afterThisTurn(mission),
    over: game.finish !== null,
    sum: seen.sum && sumOf(score(match.views().view)),
  };
  return (Object.keys(now) as (keyof typeof now)[]).some(
    (part) => seen[part] !== undefined && seen[part] !== now[part],
  );
}

function armyInOpenSeat(match: BoardingMatch, otherwise: number): number {
  const seat = match.views().asPlayer();
  return seat.ok ? seat.value.army : otherwise;
}

/** The games in play where the actor has a seat, newest first. */
export function matchesInPlay(request: Submission): BoardingMatch[] {
  return gamesOfUser(request.db, request.actor.userId)
    .map((journal) => new BoardingMatch(request, journal))
    .filter(({ me, game, journal }) => me && !game.finish && journal.isCurrent());
}

export function matchIn(request: Submission, channelId: string | undefined): BoardingMatch | null {
  const journal = channelId !== undefined && currentGame(request.db, channelId);
  return journal ? new BoardingMatch(request, journal) : null;
}

/** The place's game, unless it is over. */
export function liveMatch(request: Submission, place: Place | null): BoardingMatch | null {
  const match = matchIn(request, place?.channelId);
  return match?.game.finish ? null : match;
}

function findNamed(request: Submission, ref: GameRef, id: number, needs: Needs): Found {
  const current = matchIn(request, (ref.place ?? gameById(request.db, id)?.place)?.channelId);
  const journal = current?.journal.id === id ? null : gameById(request.db, id);
  // A game that was set aside is taken up again by any of its controls, once the channel is free.
  const reachable = needs === 'history' || (journal?.state.finish ? needs === 'record' : current?.game.finish);
  const here = journal && journal.place.channelId === ref.place?.channelId;
  const match = here && reachable ? new BoardingMatch(request, journal) : current;
  return match && !hasMovedOn(match, ref) ? ok(match) : reject({ reason: 'outdated' }, current?.views());
}

/** Never opens a table: where `anyTable` would, the refusal is `noGame`. */
export function findMatch(request: Submission, ref: GameRef, needs: Needs): Found {
  if (ref.game !== undefined) return findNamed(request, ref, ref.game, needs);
  if (!ref.place) {
    const [only, another] = matchesInPlay(request);
    return only && !another ? ok(only) : reject({ reason: only ? 'whichGame' : 'noSeatAnywhere' });
  }
  const match = matchIn(request, ref.place.channelId);
  const live = match && !match.game.finish;
  if (needs === 'mission')
    return live && match.game.format.kind !== 'free' ? ok(match) : reject({ reason: 'noMission' });
  if (match && (live || needs !== 'anyTable')) return ok(match);
  // A turn typed as the other player reports the last result was meant for the game that has just ended.
  const result = match?.me && match.game.lastCall.result;
  const justEnded = result && request.at - result.at < SAME_BREATH_MS && result.players[0] !== match.player;
  if (justEnded) return reject({ reason: 'gameOver' }, match.views());
  const setAside = match && setAsideGame(request, ref.place.channelId);
  return setAside ? ok(new BoardingMatch(request, setAside)) : reject({ reason: 'noGame' });
}

/** A typed undo is for the game in the channel, unless the actor has nothing at stake there and an ending to dispute. */
export function findToUndo(request: Submission, ref: GameRef, action: BoardingAction): Found {
  const found = findMatch(request, ref, 'record');
  if (!found.ok || ref.game !== undefined || !ref.place) return found;
  const { me, game, journal } = found.value;
  if (me?.acted && undoTarget(game, journal).ok) return found;
  if (!action.anyway && found.value.earlier(action)) return found;
  const buried = reopenableGame(request, ref.place.channelId);
  return buried ? ok(new BoardingMatch(request, buried)) : found;
}
