import type { Game } from '../../rules/campaign/game.ts';
import { hasSat, seated, seatedOn } from '../../rules/campaign/seats.ts';
import { isDisputable } from '../../rules/campaign/undo.ts';
import { findEvent } from '../../rules/result.ts';
import { SIDES } from '../../rules/side.ts';
import { type GameJournal, gamesOfUserIn } from '../../store/games.ts';
import type { Submission } from '../request.ts';

// A channel plays one game at a time. Reopening an earlier game sets aside the newer ones, which can be resumed later.

function isPlayedByBoth({ seats }: Game): boolean {
  return SIDES.every((side) => seatedOn(seats, side).some(({ acted }) => acted));
}

function isJoinedInEarnest(game: Game): boolean {
  return game.format.kind !== 'free' && isPlayedByBoth(game);
}

/** One person played it and ended it. Anyone can make such a game, so it gives no right to a table that two are using. */
export function isEndedAlone(journal: GameJournal): boolean {
  const { seats } = journal.state;
  const ender = journal.abridgedMoves().findLast(({ events }) => findEvent(events, 'gameFinished'))?.player;
  return hasSat(seats, ender) && seats.players.every(({ id, acted }) => id === ender || !acted);
}

/** A finished game can be reopened from under others while it is disputable, unless a campaign or mission has begun. */
export function mayComeForward(journal: GameJournal, now: number): boolean {
  const above = journal.gamesAbove().map(({ state }) => state);
  if (above.length === 0) return true;
  if (!isDisputable(journal.state, now) || above.some(isJoinedInEarnest)) return false;
  return !(above.some((game) => !game.finish && isPlayedByBoth(game)) && isEndedAlone(journal));
}

/** The channel's games in which the actor has a seat or, if a game is over, had one. */
function seatsIn({ db, actor }: Submission, channelId: string): GameJournal[] {
  return gamesOfUserIn(db, actor.userId, channelId).filter((journal) => {
    const { seats, finish } = journal.state;
    return (finish ? hasSat : seated)(seats, journal.playerOf(actor.userId));
  });
}

/** The actor's finished game that lies under another and can still be reopened: one that they played in, if there is one. */
export function reopenableGame(request: Submission, channelId: string): GameJournal | undefined {
  const buried = seatsIn(request, channelId).filter((journal) => journal.state.finish && !journal.isCurrent());
  const reopenable = buried.filter((journal) => mayComeForward(journal, request.at));
  return reopenable.find(({ state }) => isJoinedInEarnest(state)) ?? reopenable[0];
}

export function setAsideGame(request: Submission, channelId: string): GameJournal | undefined {
  return seatsIn(request, channelId).find(({ state }) => !state.finish);
}

/** The last campaign or mission here, if the actor has a seat in it. */
export function playedLast(request: Submission, channelId: string): GameJournal | undefined {
  const last = seatsIn(request, channelId).find(({ state }) => state.format.kind !== 'free');
  if (!last || !seated(last.state.seats, last.playerOf(request.actor.userId))) return undefined;
  return last.gamesAbove().every(({ state }) => state.format.kind === 'free') ? last : undefined;
}
