import type { Db } from './database.ts';
import { oweAtOnce } from './outbox.ts';
import { fieldOwner, gameOwner, type Owner } from './post-owners.ts';

/** A message that the whole table can read. */
export interface Telling {
  readonly channelId: string;
  readonly messageId: string;
  /** It only calls a player. */
  readonly ping: boolean;
}

/** A message that still tells of a move which has been undone. */
export interface Outdated extends Telling {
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
  oweIfOutdated(db, gameOwner(game));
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
  oweIfOutdated(db, fieldOwner(channelId));
}

/** A ping that was sent since then goes too: what it called for was a result of that move, or has lapsed with it. */
export function oweStepRetracted(db: Db, game: number, step: number): void {
  db.run('UPDATE told SET owed = 1 WHERE game_id = ? AND step >= ? AND (step = ? OR ping)', game, step, step);
  oweIfOutdated(db, gameOwner(game));
}

export function oweRevisionRetracted(db: Db, channelId: string, revision: number): void {
  db.run('UPDATE told SET owed = 1 WHERE revision = ?', revision);
  oweIfOutdated(db, fieldOwner(channelId));
}

function oweIfOutdated(db: Db, owner: Owner): void {
  if (outdatedOf(db, owner).length > 0) oweAtOnce(db, owner);
}

interface Row {
  readonly id: number;
  readonly mark: number;
  readonly ping: number;
  readonly owed: number;
  readonly isOwners: number;
}

const OWNER_OF_ROW = `iif(game_id IS NULL, 'gravity ' || channel_id, 'boarding ' || game_id)`;

export function outdatedOf(db: Db, owner: Owner): Outdated[] {
  const messages = `
    SELECT DISTINCT channel_id AS channelId, message_id AS messageId FROM told WHERE owed AND ${OWNER_OF_ROW} = ?`;
  const ofMessage = `
    SELECT rowid AS id, coalesce(step, revision) AS mark, ping, owed, ${OWNER_OF_ROW} = ? AS isOwners
    FROM told WHERE message_id = ? ORDER BY mark`;
  return db.all<Omit<Telling, 'ping'>>(messages, owner).map((address) => {
    const rows = db.all<Row>(ofMessage, owner, address.messageId);
    const own = rows.filter(({ isOwners }) => isOwners);
    return {
      ...address,
      ping: rows.every(({ ping }) => ping),
      marks: [...new Set(own.map(({ mark }) => mark))],
      rows: own.filter(({ owed }) => owed).map(({ id }) => id),
    };
  });
}

export function settleTold(db: Db, { rows }: Outdated): void {
  db.run('UPDATE told SET owed = 0 WHERE rowid IN (SELECT value FROM json_each(?))', JSON.stringify(rows));
}

export function dropTold(db: Db, { messageId }: Telling): void {
  db.run('DELETE FROM told WHERE message_id = ?', messageId);
}
