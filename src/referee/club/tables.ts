// Giving each table of a club event a game, and a channel or thread to play it in.

import { startEventTable } from '../../rules/campaign/campaign.ts';
import { join, takeSeat } from '../../rules/campaign/seating.ts';
import { seated } from '../../rules/campaign/seats.ts';
import { type Round, roundInPlay, type Table, tableOf } from '../../rules/club/event.ts';
import type { ClubRefusal } from '../../rules/club/refusal.ts';
import { isCargoBlown, isUnfinished } from '../../rules/club/results.ts';
import { SIDES } from '../../rules/side.ts';
import { type EventJournal, eventById } from '../../store/club-events.ts';
import {
  forgoThreads,
  moveGame,
  placeTable,
  type TableKey,
  type TableRow,
  tableAt,
  tableOfGame,
  tablesIn,
  tablesWantingThreads,
  unplaceTable,
} from '../../store/club-tables.ts';
import { createGame, type GameJournal, gameById } from '../../store/games.ts';
import type { Place } from '../../store/journal.ts';
import { eventOwner } from '../../store/post-owners.ts';
import { dropReceipt } from '../../store/receipts.ts';
import { liveMatch } from '../boarding/find.ts';
import { BoardingMatch } from '../boarding/match.ts';
import { oweReshuffle } from '../boarding/owed.ts';
import { owePost } from '../owed.ts';
import type { Submission } from '../request.ts';
import type { ClubMatch } from './match.ts';
import { oweEventUpdates, oweTablePost } from './owed.ts';

/** The same request, made for someone else. They wait for no reply, so it leaves no receipt. */
function onBehalfOf(request: Submission, userId: string): Submission {
  return { ...request, actor: { userId, organiser: false }, answers: (receipt) => dropReceipt(request.db, receipt) };
}

/** The latest game of this event in which the player had an army of their own, and not a team-mate's. */
function gameWithArmy({ db }: Submission, journal: EventJournal, player: number, userId: string): number | undefined {
  const games = journal.state.rounds.flatMap((round) => {
    const row = tableAt(db, { eventId: journal.id, round: round.number, number: tableOf(round, player)?.number ?? 0 });
    return gameById(db, row?.gameId ?? 0) ?? [];
  });
  return games.findLast((game) => {
    const { seats, armies } = game.state;
    const me = seated(seats, game.playerOf(userId));
    return me && seats.owners[me.army] === me.id && armies[me.army]?.units.length;
  })?.id;
}

/** A second player on a side only asks for the seat, since its army is its owner's to share. */
function beginGame(request: Submission, journal: EventJournal, round: Round, table: Table, place: Place): GameJournal {
  const { ship, rulings, rounds } = journal.state;
  const game = createGame(request.db, place);
  const byNobody = new BoardingMatch(onBehalfOf(request, ''), game);
  const event = { ship, table: table.number, cargoBlown: isCargoBlown(rounds.slice(0, -1)) };
  byNobody.settle(startEventTable(event, round.number, round.mission, rulings));
  for (const side of SIDES) {
    for (const player of table.players[side]) {
      const userId = journal.userOf(player);
      if (userId === null) continue;
      const isShared = game.state.seats.players.some((each) => each.side === side);
      byNobody.settle((isShared ? join : takeSeat)(game.state, game.enrol(userId), side));
      const earlier = isShared ? undefined : gameWithArmy(request, journal, player, userId);
      if (earlier === undefined) continue;
      new BoardingMatch(onBehalfOf(request, userId), game).play({ type: 'reuseArmy', game: earlier, anyway: true });
    }
  }
  return game;
}

/** Begins the table's game there or, if it has one already, moves it there. */
function bringTable(request: Submission, journal: EventJournal, row: TableRow, place: Place): void {
  const { db } = request;
  const round = roundInPlay(journal.state);
  const table = round?.tables[row.number - 1];
  if (!round || !table) return;
  const displaced = liveMatch(request, place);
  if (row.gameId !== null) moveGame(db, row.gameId, place);
  const game = gameById(db, row.gameId ?? 0) ?? beginGame(request, journal, round, table, place);
  if (displaced) oweReshuffle(request, displaced.journal);
  placeTable(db, row, game.id, place.channelId);
  const placed = tableAt(db, row);
  oweTablePost(request, placed, { kind: 'tableOpened', moved: row.gameId !== null });
  for (const { kind, player } of game.state.seats.requests) {
    if (kind === 'team') oweTablePost(request, placed, { kind: 'seatToShare', player });
  }
  oweEventUpdates(request, journal);
}

export function isInPlay({ state }: EventJournal, { round }: TableKey): boolean {
  return roundInPlay(state)?.number === round;
}

/** No game is on there, or only a table whose round is over. */
function isFree(request: Submission, place: Place): boolean {
  const live = liveMatch(request, place);
  const row = live && tableOfGame(request.db, live.journal.id);
  const journal = row && eventById(request.db, row.eventId);
  return !live || Boolean(row && journal && !isInPlay(journal, row));
}

/** Brings the actor's table to the place. Unless it is to `move`, one that has a channel already stays there. */
export function fetchTable(request: Submission, match: ClubMatch, place: Place, move: boolean): ClubRefusal | null {
  const { journal, event, player } = match;
  const round = roundInPlay(event);
  if (!round) return { reason: event.end ? 'eventOver' : 'noRoundYet' };
  const table = tableOf(round, player);
  const row = table && tableAt(request.db, { eventId: journal.id, round: round.number, number: table.number });
  if (!row) return { reason: round.sittingOut.some((each) => each === player) ? 'sittingOut' : 'noTable' };
  if (row.channelId === place.channelId || (row.channelId !== null && !move)) return null;
  // A new game could overwrite the result of the one that an organiser deleted.
  if (row.gameId === null && row.outcome !== null && row.outcome !== 'abandoned') return { reason: 'gameDeleted' };
  const awaitsThread = row.askedAt !== null || (row.wantsThread && place.channelId === journal.channelId);
  if (awaitsThread) return { reason: 'threadOnItsWay' };
  if (!isFree(request, place)) return { reason: 'channelInUse' };
  bringTable(request, journal, row, place);
  return null;
}

export function threadOpened(request: Submission, journal: EventJournal, table: TableKey, thread: Place): void {
  const row = tableAt(request.db, table);
  if (row?.wantsThread) bringTable(request, journal, row, thread);
}

/** The players who were waiting for threads are called to open their tables themselves. */
export function threadsRefused(request: Submission, journal: EventJournal): void {
  const waiting = tablesWantingThreads(request.db).filter(({ eventId }) => eventId === journal.id);
  if (waiting.length === 0) return;
  forgoThreads(request.db, journal.id);
  const tables = waiting.map(({ number }) => number);
  owePost(request, eventOwner(journal.id), null, { kind: 'noThreads', round: journal.state.rounds.length, tables });
  oweEventUpdates(request, journal);
}

/** The games stay. One that is still being played is given a new thread. */
export function channelDeleted(request: Submission, { channelId }: Place): void {
  for (const row of tablesIn(request.db, channelId)) {
    const journal = eventById(request.db, row.eventId);
    const table = journal?.state.rounds[row.round - 1]?.tables[row.number - 1];
    if (!journal || !table) continue;
    unplaceTable(request.db, row, isInPlay(journal, row) && isUnfinished(table));
    oweEventUpdates(request, journal);
  }
}
