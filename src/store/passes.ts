import type { Side } from '../rules/side.ts';
import type { Db } from './database.ts';

/** Whose view of which game a map link gives. */
export interface Pass {
  readonly userId: string;
  readonly guildId: string;
  readonly channelId: string;
  /** Null for the channel's gravity field. */
  readonly game: number | null;
  readonly role: Side | 'pilot' | 'watcher';
}

export type PassKind = 'link' | 'pass';

/** Of each kind, for one user. The oldest make way. */
const MOST_KEPT = 40;

export function keepPass(db: Db, kind: PassKind, hash: string, pass: Pass, expiresAt: number): void {
  const { userId, guildId, channelId, game, role } = pass;
  const row = [hash, kind, userId, guildId, channelId, game, role, expiresAt];
  db.run('INSERT INTO map_passes VALUES (?, ?, ?, ?, ?, ?, ?, ?)', ...row);
  const oldest = `
    SELECT hash FROM map_passes WHERE user_id = ? AND kind = ? ORDER BY expires_at DESC, rowid DESC LIMIT -1 OFFSET ?`;
  db.run(`DELETE FROM map_passes WHERE hash IN (${oldest})`, userId, kind, MOST_KEPT);
}

export function findPass(db: Db, kind: PassKind, hash: string, now: number): Pass | undefined {
  const sql = `
    SELECT user_id AS userId, guild_id AS guildId, channel_id AS channelId, game_id AS game, role
    FROM map_passes WHERE hash = ? AND kind = ? AND expires_at > ?`;
  return db.get<Pass>(sql, hash, kind, now);
}

export function dropPasses(
  db: Db,
  by: 'hash' | 'user_id' | 'channel_id' | 'guild_id' | 'game_id',
  value: string,
): void {
  db.run(`DELETE FROM map_passes WHERE ${by} = ?`, value);
}

/** Those that show a side's secrets to someone who no longer has that seat. */
export function dropUnseatedPasses(db: Db, game: number, sideOf: (userId: string) => Side | null): void {
  const sql = `SELECT hash, user_id AS userId, role FROM map_passes WHERE game_id = ? AND role != 'watcher'`;
  for (const { hash, userId, role } of db.all<Pass & { hash: string }>(sql, game)) {
    if (sideOf(userId) !== role) dropPasses(db, 'hash', hash);
  }
}
