// Words a club event's posts: those in its own channel, and those that it makes at its tables.

import QuickLRU from 'quick-lru';
import { digestOf } from '../../digest.ts';
import { teamRequestMessage } from '../../messages/campaign/seats.ts';
import {
  closeRequest,
  eventNotice,
  noThreadsCall,
  REQUEST_LAPSED,
  sittingOutCall,
} from '../../messages/club/notices.ts';
import { eventPost, isLatestPost } from '../../messages/club/post.ts';
import { eventReport } from '../../messages/club/report.ts';
import { tableNote, tableOpening } from '../../messages/club/table.ts';
import type { Message } from '../../messages/message.ts';
import { playersAt, tableOf } from '../../rules/club/event.ts';
import { type EventJournal, eventById } from '../../store/club-events.ts';
import { tableAt, tableOfGame } from '../../store/club-tables.ts';
import type { Db } from '../../store/database.ts';
import { type GameJournal, gameById } from '../../store/games.ts';
import { eventOwner } from '../../store/post-owners.ts';
import type { TableSubject } from '../../store/post-subjects.ts';
import { markPost, type Post, postsOf } from '../../store/posts.ts';
import { type EventRecord, eventView, type Person, personIn } from '../../views/club.ts';
import { publicView } from '../../views/public.ts';
import { type Author, type Compose, type Composed, WITHDRAWN } from './author.ts';

/** However many tables are playing, the event's post is edited no more often than this. */
const EDIT_GAP_MS = 5000;
const EVENTS_IN_MEMORY = 20;

function once(content: Message | null | false | undefined): Composed<'public'> {
  return content ? { message: content, lasting: false } : WITHDRAWN;
}

function composerFor(journal: EventJournal, record: EventRecord): Compose {
  const view = eventView(record);
  const person = (id: number): Person => personIn(record, id);
  const keptUp = { lasting: true, editGapMs: EDIT_GAP_MS, afterReply: true };

  function compose({ subject, status }: Post): Composed<'public'> {
    if (status !== 'live') return WITHDRAWN;
    const round = 'round' in subject && isLatestPost(view, subject.round) && view.rounds.at(-1);
    switch (subject.kind) {
      case 'eventPost':
        return { ...keptUp, message: eventPost(view, subject.round), essential: isLatestPost(view, subject.round) };
      case 'eventReport':
        return { ...keptUp, message: eventReport(view) };
      case 'sittingOut':
        return once(round && sittingOutCall(view, round));
      case 'noThreads':
        return once(round && noThreadsCall(view, round, subject.tables));
      case 'eventNotice': {
        const { player = null, changes = [] } = journal.moveAt(subject.move) ?? {};
        const change = changes.at(-1);
        return once(change && player !== null && eventNotice(view, person(player), change, person));
      }
      case 'closeRequest': {
        const { request } = record.event;
        const asking =
          request?.id === subject.id &&
          closeRequest(view, { ...request, asker: person(request.asker), opponents: request.opponents.map(person) });
        return { message: asking || REQUEST_LAPSED, prompt: true, lasting: Boolean(asking), moot: !asking };
      }
      default:
        return WITHDRAWN;
    }
  }

  const worded = new Map<string, Composed>();
  return (post) => {
    const key = JSON.stringify([post.subject, post.status]);
    const composed = worded.get(key) ?? compose(post);
    worded.set(key, composed);
    return composed;
  };
}

export function clubAuthor(db: Db): Author {
  // The courier asks several times in each delivery, and laying out the ship is slow.
  const composers = new QuickLRU<number, { digest: string; compose: Compose }>({ maxSize: EVENTS_IN_MEMORY });
  return {
    open(id) {
      const journal = eventById(db, Number(id));
      if (!journal) return null;
      const { record } = journal;
      const digest = digestOf(record);
      const known = composers.get(journal.id);
      const compose = known?.digest === digest ? known.compose : composerFor(journal, record);
      composers.set(journal.id, { digest, compose });
      return compose;
    },
    makeWayFor(id, subject) {
      const earlier = postsOf(db, eventOwner(Number(id))).filter(
        (post) => digestOf(post.subject) === digestOf(subject),
      );
      for (const post of earlier) markPost(db, post.id, 'replaced');
      return subject;
    },
  };
}

/** It goes by earlier deals, which anyone could see, and not by who has an army now, which is private. */
function wasDealtBefore(db: Db, { id: eventId, state }: EventJournal, game: GameJournal): boolean {
  const round = game.state.mission.number;
  const table = state.rounds[round - 1]?.tables[(tableOfGame(db, game.id)?.number ?? 0) - 1];
  const players = table ? playersAt(table.players) : [];
  return state.rounds.slice(0, round - 1).some((earlier) =>
    players.some((player) => {
      const row = tableAt(db, { eventId, round: earlier.number, number: tableOf(earlier, player)?.number ?? 0 });
      const played = gameById(db, row?.gameId ?? 0);
      return played && publicView(played.record).hasDealt;
    }),
  );
}

/** A post that the event makes at the table whose game this is. */
export function composeAtTable(db: Db, game: GameJournal, subject: TableSubject): Composed<'public'> {
  const view = publicView(game.record);
  switch (subject.kind) {
    case 'tableNote': {
      const table = tableOfGame(db, game.id);
      return once(table && tableNote(table.eventId, subject.note));
    }
    case 'seatToShare': {
      const request = game.state.seats.requests.find(
        ({ kind, player }) => kind === 'team' && player === subject.player,
      );
      const userId = game.userOf(subject.player);
      // Whoever has the seat has just been pinged by the table's opening.
      return once(request && userId !== null && { ...teamRequestMessage(view, userId, request), pings: [userId] });
    }
    case 'tableOpened': {
      const journal = eventById(db, tableOfGame(db, game.id)?.eventId ?? 0);
      if (!journal) return WITHDRAWN;
      const opening = { moved: subject.moved, dealtBefore: wasDealtBefore(db, journal, game) };
      return once(tableOpening(eventView(journal.record), view, opening));
    }
  }
}
