import type { Db } from './database.ts';

export function holdList<List>(db: Db, userId: string, interactionId: string, list: List): void {
  const sql = 'REPLACE INTO held_lists (user_id, interaction_id, list) VALUES (?, ?, ?)';
  db.run(sql, userId, interactionId, JSON.stringify(list));
}

/** Null when it has been used, or a newer list has taken its place. */
export function takeHeldList<List>(db: Db, userId: string, interactionId: string): List | null {
  const sql = 'DELETE FROM held_lists WHERE user_id = ? AND interaction_id = ? RETURNING list';
  const row = db.get<{ list: string }>(sql, userId, interactionId);
  return row ? (JSON.parse(row.list) as List) : null;
}

export function dropHeldList(db: Db, userId: string): void {
  db.run('DELETE FROM held_lists WHERE user_id = ?', userId);
}
