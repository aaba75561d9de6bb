// Club events' part in forgetting a user and in deleting a channel's games.

import { tableOf } from '../../rules/club/event.ts';
import { DISPUTE_MS } from '../../rules/fair-play/policy.ts';
import { deleteEvent, type EventJournal, eventsOfChannel, eventsOfUser } from '../../store/club-events.ts';
import { tablesOfEvent } from '../../store/club-tables.ts';
import { type GameJournal, gameById } from '../../store/games.ts';
import { dropPasses } from '../../store/passes.ts';
import { gameOwner } from '../../store/post-owners.ts';
import { dropReceiptsOf } from '../../store/receipts.ts';
import { strandPostsOf } from '../../store/stray-posts.ts';
import type { Submission } from '../request.ts';
import { ClubMatch } from './match.ts';

export function forgetInEvents(request: Submission): void {
  for (const journal of eventsOfUser(request.db, request.actor.userId)) {
    const match = new ClubMatch(request, journal);
    const player = match.enrol();
    match.settle([{ type: 'forgotten', player }]);
    journal.erase(player);
  }
}

function gamesOf({ db }: Submission, { id }: EventJournal): GameJournal[] {
  return tablesOfEvent(db, id).flatMap(({ gameId }) => gameById(db, gameId ?? 0) ?? []);
}

/** The games of the tables of the channel's events, wherever they are played. */
export function gamesOfEventsIn(request: Submission, channelId: string): GameJournal[] {
  return eventsOfChannel(request.db, channelId).flatMap((journal) => gamesOf(request, journal));
}

/** Whether the actor has played in an event there that is still on, or has changed in the last seven days. */
export function hasStakeInEvent({ db, actor, at }: Submission, channelId: string): boolean {
  return eventsOfChannel(db, channelId).some((journal) => {
    const { rounds, end } = journal.state;
    const hasPlayed = rounds.some((round) => tableOf(round, journal.playerOf(actor.userId)));
    return hasPlayed && (!end || at - (journal.moveAt(journal.length)?.at ?? 0) < DISPUTE_MS);
  });
}

/** Gives how many games went with them. */
export function deleteEventsIn(request: Submission, channelId: string): number {
  const { db } = request;
  for (const game of gamesOfEventsIn(request, channelId)) {
    strandPostsOf(db, gameOwner(game.id));
    dropPasses(db, 'game_id', String(game.id));
    dropReceiptsOf(db, 'game_id', String(game.id));
  }
  return eventsOfChannel(db, channelId).reduce((games, { id }) => games + deleteEvent(db, id), 0);
}
