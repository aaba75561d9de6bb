import type { Db } from './database.ts';

/** A message that the whole table can read. */
export interface Telling {
  readonly channelId: string;
  readonly messageId: string;
  /** It only calls a player. */
  readonly ping: boolean;
}

/** A message that still tells of a move which has been undone. */
export interface Outdated extends Telling {
  /** Null for the channel's gravity field. */
  readonly game: number | null;
  /** The steps, or the field's revisions, of all the moves that it tells of. */
  readonly marks: readonly number[];
  /** The rows that made it owed. */
  readonly rows: readonly number[];
}

/** An undo may have come while the message was on its way, so each step is checked against the moves after `last`. */
export function noteStepsTold(db: Db, telling: Telling, game: number, first: number, last = first): void {
  const sql = `
    INSERT INTO told (channel_id, message_id, game_id, step, ping, owed)
    SELECT ?, ?, games.id, ?, ?, EXISTS (
      SELECT 1 FROM moves, json_each(events) AS event
      WHERE game_id = games.id AND seq > ? AND step > ?
        AND event.value ->> 'type' = 'undone' AND event.value ->> 'step' = ?)
    FROM games WHERE games.id = ?`;
  const { channelId, messageId, ping } = telling;
  for (let step = first; step <= last; step++) {
    db.run(sql, channelId, messageId, step, Number(ping), last, last, step, game);
  }
}

export function noteRevisionTold(db: Db, { channelId, messageId, ping }: Telling, revision: number): void {
  const sql = `
    INSERT INTO told (channel_id, message_id, revision, ping, owed)
    SELECT channel_id, ?, revision, ?, EXISTS (
      SELECT 1 FROM field_events AS later
      WHERE later.channel_id = made.channel_id AND later.revision > made.revision
        AND later.event ->> 'type' = 'changeUndone' AND later.event ->> 'revision' = made.revision)
    FROM field_events AS made WHERE channel_id = ? AND revision = ?`;
  db.run(sql, messageId, Number(ping), channelId, revision);
}

/** A ping that was sent since then goes too: what it called for was a result of that move, or has lapsed with it. */
export function oweStepRetracted(db: Db, game: number, step: number): void {
  db.run('UPDATE told SET owed = 1 WHERE game_id = ? AND step >= ? AND (step = ? OR ping)', game, step, step);
}

export function oweRevisionRetracted(db: Db, revision: number): void {
  db.run('UPDATE told SET owed = 1 WHERE revision = ?', revision);
}

export function channelsOwedRetractions(db: Db): string[] {
  return db.all<{ id: string }>('SELECT DISTINCT channel_id AS id FROM told WHERE owed').map(({ id }) => id);
}

interface Row {
  readonly id: number;
  readonly game: number | null;
  readonly mark: number;
  readonly ping: number;
  readonly owed: number;
}

export function outdatedIn(db: Db, channelId: string): Outdated[] {
  const messages = 'SELECT DISTINCT message_id AS messageId FROM told WHERE owed AND channel_id = ?';
  const ofMessage = `
    SELECT rowid AS id, game_id AS game, coalesce(step, revision) AS mark, ping, owed
    FROM told WHERE message_id = ? ORDER BY mark`;
  return db.all<{ messageId: string }>(messages, channelId).map(({ messageId }) => {
    const rows = db.all<Row>(ofMessage, messageId);
    const owed = rows.filter((row) => row.owed);
    const game = owed[0]?.game ?? null;
    return {
      channelId,
      messageId,
      game,
      ping: rows.every((row) => row.ping),
      marks: [...new Set(rows.filter((row) => row.game === game).map(({ mark }) => mark))],
      rows: owed.map(({ id }) => id),
    };
  });
}

export function settleTold(db: Db, { rows }: Outdated): void {
  db.run('UPDATE told SET owed = 0 WHERE rowid IN (SELECT value FROM json_each(?))', JSON.stringify(rows));
}

export function dropTold(db: Db, { messageId }: Telling): void {
  db.run('DELETE FROM told WHERE message_id = ?', messageId);
}
