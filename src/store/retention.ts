import type { Db } from './database.ts';
import { deleteFieldsOfServer } from './fields.ts';
import { dropPasses } from './passes.ts';

const DAY_MS = 24 * 60 * 60_000;
const KEPT_MS = { removedServer: 30 * DAY_MS, interaction: 7 * DAY_MS, held: DAY_MS };

const SERVERS = `
  SELECT guild_id AS id FROM games
  UNION SELECT guild_id FROM fields WHERE guild_id IS NOT NULL
  UNION SELECT guild_id FROM club_events
  UNION SELECT guild_id FROM server_rulings
  UNION SELECT guild_id FROM removals`;

export function cancelRemoval(db: Db, guildId: string): void {
  db.run('DELETE FROM removals WHERE guild_id = ?', guildId);
}

/** Starts the clock for each server that has data here but no longer has the bot, and stops it for the others. */
export function noteRemovals(db: Db, hasBot: (guildId: string) => boolean, now: number): void {
  for (const { id } of db.all<{ id: string }>(SERVERS)) {
    if (hasBot(id)) cancelRemoval(db, id);
    else db.run('INSERT OR IGNORE INTO removals (guild_id, at) VALUES (?, ?)', id, now);
  }
}

/** Gives how many servers were deleted. */
export function deleteRemovedServers(db: Db, now: number): number {
  const due = db.all<{ id: string }>('SELECT guild_id AS id FROM removals WHERE at <= ?', now - KEPT_MS.removedServer);
  for (const { id } of due) {
    db.run('DELETE FROM games WHERE guild_id = ?', id);
    db.run('DELETE FROM club_events WHERE guild_id = ?', id);
    db.run('DELETE FROM server_rulings WHERE guild_id = ?', id);
    deleteFieldsOfServer(db, id);
    dropPasses(db, 'guild_id', id);
    cancelRemoval(db, id);
  }
  return due.length;
}

export function pruneStale(db: Db, now: number): void {
  for (const held of ['held_lists', 'held_inputs', 'held_forms']) {
    const sql = `DELETE FROM ${held} WHERE NOT EXISTS (SELECT 1 FROM interactions WHERE id = interaction_id AND at > ?)`;
    db.run(sql, now - KEPT_MS.held);
  }
  db.run('DELETE FROM map_passes WHERE expires_at <= ?', now);
  db.run('DELETE FROM openings WHERE at < ?', now - DAY_MS);
  db.run('DELETE FROM receipts WHERE at < ?', now - KEPT_MS.interaction);
  db.run('DELETE FROM interactions WHERE at < ?', now - KEPT_MS.interaction);
}
