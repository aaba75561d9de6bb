import type { Db } from './database.ts';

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
