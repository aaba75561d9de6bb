import type { Db } from './database.ts';

const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

export function wasHandled(db: Db, id: string): boolean {
  return db.get('SELECT 1 FROM interactions WHERE id = ?', id) !== undefined;
}

export function isUnanswered(db: Db, id: string): boolean {
  return db.get('SELECT 1 FROM interactions WHERE id = ? AND NOT answered', id) !== undefined;
}

export function recordInteraction(db: Db, id: string, at: number, answered: boolean): void {
  db.run(
    'INSERT INTO interactions (id, at, answered) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET answered = excluded.answered',
    ...[id, at, Number(answered)],
  );
}

export function pruneInteractions(db: Db, now: number): void {
  db.run('DELETE FROM interactions WHERE at < ?', now - KEPT_MS);
}
