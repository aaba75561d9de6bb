// Carries a table's turn and result to its event, in the transaction of the move that changed them.

import { seated } from '../../rules/campaign/seats.ts';
import { sideAt, type TableResult } from '../../rules/club/event.ts';
import { eventById } from '../../store/club-events.ts';
import { noteProgress, tableOfGame } from '../../store/club-tables.ts';
import { type GameJournal, gameById } from '../../store/games.ts';
import { debtOf } from '../../store/outbox.ts';
import { eventOwner } from '../../store/post-owners.ts';
import { contradicts } from '../../views/count.ts';
import { publicView } from '../../views/public.ts';
import { sheetOf } from '../../views/sheet.ts';
import type { Submission } from '../request.ts';
import { ClubMatch } from './match.ts';
import { oweEventUpdates, oweTablePost } from './owed.ts';
import { isInPlay } from './tables.ts';

/** Victory Points count only if the table finished its count, and that bears the result out. */
function resultAt(game: GameJournal): TableResult | null {
  const winner = game.state.finish?.winner;
  if (!winner) return null;
  const sheet = sheetOf(publicView(game.record));
  return { winner, victoryPoints: sheet?.counted && !contradicts(sheet, winner) ? sheet.totals : null };
}

function followTable(request: Submission, gameId: number): void {
  const { db } = request;
  const row = tableOfGame(db, gameId);
  const game = row && gameById(db, gameId);
  if (!row || !game) return;
  const { finish, mission, cargoBlownIn } = game.state;
  const outcome = finish && (finish.winner ?? 'abandoned');
  const journal = (outcome !== row.outcome || mission.turn !== row.turn) && eventById(db, row.eventId);
  if (!journal) return;
  noteProgress(db, row, { turn: mission.turn, outcome });
  const counts = isInPlay(journal, row);
  // An edit that is only waiting for its time will show this turn too, so the post need not be worded again now.
  if (counts && debtOf(db, eventOwner(journal.id))?.tries !== 0) oweEventUpdates(request, journal);
  if (outcome === row.outcome) return;

  const table = row.number;
  const result = resultAt(game);
  const cargoBlown = cargoBlownIn === mission.id;
  const { players, entered } = journal.state.rounds[row.round - 1]?.tables[table - 1] ?? {};
  const { userId } = request.actor;
  // The pairing comes first, so that a change of seats in the game cannot pass a report off as the opponent's.
  const paired = players && sideAt(players, journal.playerOf(userId));
  const by = paired ?? seated(game.state.seats, game.playerOf(userId))?.side;
  if (counts) new ClubMatch(request, journal).settle([{ type: 'tableReported', table, result, cargoBlown, by }]);
  if (!counts) oweTablePost(request, row, { kind: 'tableNote', table, note: 'roundClosed' });
  else if (entered && entered.winner !== outcome)
    oweTablePost(request, row, { kind: 'tableNote', table, note: 'hostEntered' });
}

/** To be called after any action, so that no way of ending or reopening a game can leave its event behind. */
export function followTables(request: Submission): void {
  const changed = request.news.flatMap(({ game, audience }) => (game !== null && audience === 'public' ? game : []));
  for (const gameId of new Set(changed)) followTable(request, gameId);
}
