// Finds the club event that an action is for, and plays the action in it.

import type { Ship } from '../../rules/campaign/ships.ts';
import type { ClubAction } from '../../rules/club/actions.ts';
import { roundInPlay, tableOf } from '../../rules/club/event.ts';
import type { ClubRefusal } from '../../rules/club/refusal.ts';
import type { Intent } from '../../rules/intent.ts';
import { clip, tidyName } from '../../rules/names.ts';
import { ok, type Result } from '../../rules/result.ts';
import { MAX_NAME } from '../../rules/units/army.ts';
import { createEvent, currentEvent, type EventJournal, eventById, eventsOfUser } from '../../store/club-events.ts';
import type { TableKey } from '../../store/club-tables.ts';
import type { Place } from '../../store/journal.ts';
import { serverRulings } from '../../store/server-rulings.ts';
import { mayOpenGame } from '../limits.ts';
import type { Verdict } from '../match.ts';
import { type GameRef, type Rejection, reject, type Submission } from '../request.ts';
import { type Club, ClubMatch } from './match.ts';
import { channelDeleted, fetchTable, threadOpened, threadsRefused } from './tables.ts';

export type { ClubViews } from './match.ts';

const SEEDS = 2 ** 30;

export type EventAction = Intent &
  Readonly<
    | ClubAction
    | { type: 'startEvent'; ship: Ship; name: string }
    /** Brings the sender's table to the place: only if it has no channel, unless it is to `move`. */
    | { type: 'fetchTable'; move: boolean }
    /**
     * Sent by the bot itself and not by a user, once it has opened a table's thread. The request's place is that
     * thread.
     */
    | { type: 'threadOpened'; table: TableKey }
    | { type: 'threadsRefused' }
  >;

/** Sent by the bot itself when the channel or thread has been deleted. */
export type ChannelDeleted = Intent & Readonly<{ type: 'channelDeleted' }>;

const EVENT_ACTIONS: Readonly<Record<(EventAction | ChannelDeleted)['type'], true>> = {
  startEvent: true,
  signUp: true,
  withdraw: true,
  answerClose: true,
  dropPlayer: true,
  swapPlayers: true,
  shareSeat: true,
  closeRound: true,
  enterResult: true,
  proposeResult: true,
  callOff: true,
  fetchTable: true,
  threadOpened: true,
  threadsRefused: true,
  channelDeleted: true,
};

export function isEventAction(action: { readonly type: string }): action is EventAction | ChannelDeleted {
  return action.type in EVENT_ACTIONS;
}

/** The channel's own event comes first, unless the actor wants their table and has one only in another. */
function eventFor({ db, actor }: Submission, place: Place, wantsTable: boolean): EventJournal | undefined {
  const here = currentEvent(db, place.channelId);
  if (here && !wantsTable) return here;
  const own = eventsOfUser(db, actor.userId).filter(({ guildId, state }) => guildId === place.guildId && !state.end);
  const hasTable = (journal: EventJournal): boolean =>
    tableOf(roundInPlay(journal.state), journal.playerOf(actor.userId)) !== undefined;
  return (here && hasTable(here) ? here : own.find(hasTable)) ?? here ?? own[0];
}

export function findClubMatch(
  request: Submission,
  { place, event }: GameRef,
  wantsTable = false,
): Result<ClubMatch, Rejection<ClubRefusal, never>> {
  const journal = place && (event === undefined ? eventFor(request, place, wantsTable) : eventById(request.db, event));
  return journal && journal.guildId === place?.guildId
    ? ok(new ClubMatch(request, journal))
    : reject({ reason: 'noEvent' });
}

function done(match: ClubMatch): Verdict<Club> {
  const views = match.views();
  return ok({ views, before: views, events: [], repeat: null });
}

function startEvent(request: Submission, place: Place, ship: Ship, name: string): Verdict<Club> {
  const { db, chance } = request;
  const current = currentEvent(db, place.channelId);
  if (current && !current.state.end)
    return reject({ reason: 'eventInProgress' }, new ClubMatch(request, current).views());
  if (!mayOpenGame(request)) return reject({ reason: 'tooManyGames' });
  const match = new ClubMatch(request, createEvent(db, place, clip(tidyName(name), MAX_NAME) || null));
  match.enrol();
  match.settle([{ type: 'eventStarted', ship, rulings: serverRulings(db, place.guildId), seed: chance(SEEDS) }]);
  return done(match);
}

export function playInEvent(
  request: Submission,
  ref: GameRef,
  action: EventAction | ChannelDeleted,
): Verdict<Club> | Result<void, never> {
  const { place } = ref;
  if (!place) return reject({ reason: 'noEvent' });
  if (action.type === 'channelDeleted') return ok(channelDeleted(request, place));
  if (action.type === 'startEvent') return startEvent(request, place, action.ship, action.name);
  const found = findClubMatch(request, ref, action.type === 'fetchTable');
  if (!found.ok) return found;
  const match = found.value;
  switch (action.type) {
    case 'fetchTable': {
      const refusal = fetchTable(request, match, place, action.move);
      return refusal ? reject(refusal, match.views()) : done(match);
    }
    case 'threadOpened':
      threadOpened(request, match.journal, action.table, place);
      return done(match);
    case 'threadsRefused':
      threadsRefused(request, match.journal);
      return done(match);
    default:
      return match.play(action);
  }
}
