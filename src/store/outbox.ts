import type { Db } from './database.ts';

export interface Debt {
  readonly interactionId: string;
  readonly tries: number;
}

/** Notes, in the transaction that caused it, that a game's posts may need sending or editing. */
export function owe(db: Db, gameId: number, interactionId: string, dueAt: number): void {
  const sql = 'REPLACE INTO outbox (game_id, interaction_id, due_at, tries) VALUES (?, ?, ?, 0)';
  db.run(sql, gameId, interactionId, dueAt);
}

export function debtOf(db: Db, gameId: number): Debt | undefined {
  return db.get<Debt>('SELECT interaction_id AS interactionId, tries FROM outbox WHERE game_id = ?', gameId);
}

/** A debt that a later interaction has renewed is left standing. */
export function settle(db: Db, gameId: number, { interactionId }: Debt): void {
  db.run('DELETE FROM outbox WHERE game_id = ? AND interaction_id = ?', gameId, interactionId);
}

export function postpone(db: Db, gameId: number, { interactionId }: Debt, dueAt: number): void {
  const sql = 'UPDATE outbox SET due_at = ?, tries = tries + 1 WHERE game_id = ? AND interaction_id = ?';
  db.run(sql, dueAt, gameId, interactionId);
}

export function gamesDue(db: Db, by: number): number[] {
  return db.all<{ id: number }>('SELECT game_id AS id FROM outbox WHERE due_at <= ?', by).map(({ id }) => id);
}

/** Play in a channel is also the best sign that an archived thread or a lost permission is back. */
export function gamesOwedAfter(db: Db, interactionId: string, channelId: string): number[] {
  const sql = 'SELECT id FROM outbox CROSS JOIN games ON id = game_id WHERE interaction_id = ? OR channel_id = ?';
  return db.all<{ id: number }>(sql, interactionId, channelId).map(({ id }) => id);
}
