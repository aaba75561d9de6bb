import type { Db } from './database.ts';

/** A request to undo on a gravity field. It is no event there, and it stands only while the field is at that revision. */
export interface FieldQuestion {
  readonly revision: number;
  readonly asker: number;
}

export function keepFieldQuestion(db: Db, channelId: string, { revision, asker }: FieldQuestion): void {
  db.run('REPLACE INTO field_questions VALUES (?, ?, ?)', channelId, revision, asker);
}

export function fieldQuestionAt(db: Db, channelId: string, revision: number): FieldQuestion | null {
  const sql = 'SELECT revision, asker FROM field_questions WHERE channel_id = ? AND revision = ?';
  return db.get<FieldQuestion>(sql, channelId, revision) ?? null;
}

export function dropFieldQuestion(db: Db, channelId: string): void {
  db.run('DELETE FROM field_questions WHERE channel_id = ?', channelId);
}
