// Lists, in an action's own transaction, the posts and the threads that a change to a club event calls for.

import { type ClubChange, type ClubEvent, roundInPlay } from '../../rules/club/event.ts';
import { isUnfinished } from '../../rules/club/results.ts';
import type { EventJournal } from '../../store/club-events.ts';
import { addTable, forgoThreads, type TableRow, tableAt } from '../../store/club-tables.ts';
import { eventOwner, gameOwner } from '../../store/post-owners.ts';
import type { EventSubject, TableSubject } from '../../store/post-subjects.ts';
import { owePost, oweUpdates } from '../owed.ts';
import type { Submission } from '../request.ts';

export function oweEventUpdates(request: Submission, { id, channelId }: EventJournal): void {
  oweUpdates(request, eventOwner(id));
  request.news.push({ requestId: request.requestId, channelId, game: null, event: id, audience: 'public' });
}

/** For a table that has somewhere to be played. */
export function oweTablePost(request: Submission, table: TableRow | undefined, subject: TableSubject): void {
  if (!table?.gameId || !table.channelId) return;
  owePost(request, gameOwner(table.gameId), null, subject);
  const { requestId } = request;
  request.news.push({ requestId, channelId: table.channelId, game: table.gameId, audience: 'public' });
}

/** Tells each table that was still playing that it has been counted drawn. */
function oweClosing(request: Submission, eventId: number, before: ClubEvent): void {
  for (const { number } of roundInPlay(before)?.tables.filter(isUnfinished) ?? []) {
    const table = tableAt(request.db, { eventId, round: before.rounds.length, number });
    oweTablePost(request, table, { kind: 'tableNote', table: number, note: 'countedDrawn' });
  }
}

interface Made {
  readonly before: ClubEvent;
  readonly changes: readonly ClubChange[];
  readonly by: number | null;
}

export function oweEventPosts(request: Submission, journal: EventJournal, { before, changes, by }: Made): void {
  const { id: eventId, state: event } = journal;
  const owe = (subject: EventSubject): void => owePost(request, eventOwner(eventId), null, subject);
  const notice: EventSubject = { kind: 'eventNotice', move: journal.length };
  const round = event.rounds.length;
  oweEventUpdates(request, journal);
  if (round > before.rounds.length || event.end !== before.end) forgoThreads(request.db, eventId);
  for (const change of changes) {
    switch (change.type) {
      case 'roundCalled':
        oweClosing(request, eventId, before);
        for (const index of change.lineup.pairings.keys()) addTable(request.db, { eventId, round, number: index + 1 });
        if (change.lineup.sittingOut.length > 0) owe({ kind: 'sittingOut', round });
        owe({ kind: 'eventPost', round });
        break;
      case 'eventEnded':
        oweClosing(request, eventId, before);
        owe({ kind: 'eventReport' });
        break;
      case 'closeAsked':
        owe({ kind: 'closeRequest', id: event.requestsMade });
        break;
      case 'withdrew':
        if (change.player !== by) owe(notice);
        break;
      case 'resultCorrected':
        // A dispute comes with a proposal, whose notice tells of both.
        if (change.result) owe(notice);
        break;
      case 'correctionProposed':
      case 'resultEntered':
      case 'eventCalledOff':
        owe(notice);
        break;
    }
  }
}
