// Where each table of a club event is played, and whether it is still waiting for a thread.

import type { TableProgress } from '../views/club.ts';
import type { Db, Value } from './database.ts';
import type { Place } from './journal.ts';
import { gameOwner } from './post-owners.ts';
import { strandPostsOf } from './stray-posts.ts';

export interface TableKey {
  readonly eventId: number;
  readonly round: number;
  readonly number: number;
}

export interface TableRow extends TableKey, TableProgress {
  readonly gameId: number | null;
  /** When Discord was asked for its thread, while it is not known whether one was made. */
  readonly askedAt: number | null;
}

function tablesWhere(db: Db, where: string, ...values: Value[]): TableRow[] {
  const sql = `
    SELECT event_id AS eventId, round, number, game_id AS gameId, channel_id AS channelId, turn, outcome,
      wants_thread AS wantsThread, asked_at AS askedAt
    FROM club_tables WHERE ${where} ORDER BY event_id, round, number`;
  return db.all<Omit<TableRow, 'wantsThread'> & { wantsThread: number }>(sql, ...values).map((row) => ({
    ...row,
    channelId: row.gameId === null ? null : row.channelId,
    wantsThread: row.wantsThread > 0,
  }));
}

const ONE_TABLE = 'event_id = ? AND round = ? AND number = ?';

function update(db: Db, { eventId, round, number }: TableKey, assignments: string, ...values: Value[]): void {
  db.run(`UPDATE club_tables SET ${assignments} WHERE ${ONE_TABLE}`, ...values, eventId, round, number);
}

export function tableAt(db: Db, { eventId, round, number }: TableKey): TableRow | undefined {
  return tablesWhere(db, ONE_TABLE, eventId, round, number)[0];
}

export function tablesOfEvent(db: Db, eventId: number): TableRow[] {
  return tablesWhere(db, 'event_id = ?', eventId);
}

export function tableOfGame(db: Db, gameId: number): TableRow | undefined {
  return tablesWhere(db, 'game_id = ?', gameId)[0];
}

export function tablesIn(db: Db, channelId: string): TableRow[] {
  return tablesWhere(db, 'channel_id = ?', channelId);
}

export function tablesWantingThreads(db: Db): TableRow[] {
  return tablesWhere(db, 'wants_thread');
}

/** Those of each event's latest round that have a channel and no result. */
export function tablesBeingPlayed(db: Db): TableRow[] {
  const latest = 'SELECT max(round) FROM club_tables AS others WHERE others.event_id = club_tables.event_id';
  return tablesWhere(
    db,
    `channel_id IS NOT NULL AND coalesce(outcome, 'abandoned') = 'abandoned' AND round = (${latest})`,
  );
}

export function addTable(db: Db, { eventId, round, number }: TableKey): void {
  db.run('INSERT INTO club_tables (event_id, round, number) VALUES (?, ?, ?)', eventId, round, number);
}

export function placeTable(db: Db, table: TableKey, gameId: number, channelId: string): void {
  update(db, table, 'game_id = ?, channel_id = ?, wants_thread = 0, asked_at = NULL', gameId, channelId);
}

export function unplaceTable(db: Db, table: TableKey, wantsThread: boolean): void {
  update(db, table, 'channel_id = NULL, wants_thread = ?', Number(wantsThread));
}

export function noteProgress(db: Db, table: TableKey, { turn, outcome }: Pick<TableRow, 'turn' | 'outcome'>): void {
  update(db, table, 'turn = ?, outcome = ?', turn, outcome);
}

export function noteThreadAsked(db: Db, table: TableKey, at: number | null): void {
  update(db, table, 'asked_at = ?', at);
}

export function forgoThreads(db: Db, eventId: number): void {
  db.run('UPDATE club_tables SET wants_thread = 0, asked_at = NULL WHERE event_id = ? AND wants_thread', eventId);
}

/** Makes a game the current one of another channel. Any post that names a unit in the old one is to be deleted. */
export function moveGame(db: Db, gameId: number, { channelId, channelName }: Place): void {
  const owner = gameOwner(gameId);
  strandPostsOf(db, owner);
  db.run('DELETE FROM posts WHERE owner = ? AND user_id IS NULL', owner);
  db.run('UPDATE post_owners SET channel_id = ? WHERE key = ?', channelId, owner);
  db.run('UPDATE map_passes SET channel_id = ? WHERE game_id = ?', channelId, gameId);
  const above = '(SELECT coalesce(max(rank), 0) + 1 FROM games WHERE channel_id = ?)';
  const sql = `UPDATE games SET channel_id = ?, channel_name = ?, rank = ${above} WHERE id = ?`;
  db.run(sql, channelId, channelName, channelId, gameId);
}
