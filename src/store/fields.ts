import { evolveField } from '../rules/gravity/evolve.ts';
import { EMPTY_FIELD, type Field, type FieldEvent } from '../rules/gravity/field.ts';
import { type FieldMove, replayField } from '../rules/gravity/history.ts';
import type { Register } from '../rules/gravity/register.ts';
import type { Db } from './database.ts';
import { StoredFieldPast, selectMoves } from './field-past.ts';
import { type FieldQuestion, fieldQuestionAt } from './field-questions.ts';
import type { Journal, Place, Stamp, Written } from './journal.ts';
import { readCache } from './schemas/format.ts';
import { FIELD_EVENTS, FIELD_STATE } from './schemas/gravity.ts';
import { oweRevisionRetracted } from './told.ts';

/** The journal of a channel's gravity field. One that has stored nothing has an empty field. */
export class FieldJournal implements Journal<Field, FieldEvent> {
  readonly past: StoredFieldPast;
  readonly #db: Db;
  readonly #channelId: string;
  readonly #guildId: string;
  #state: Field;

  constructor(db: Db, { channelId, guildId }: Place) {
    this.#db = db;
    this.#channelId = channelId;
    this.#guildId = guildId;
    this.past = new StoredFieldPast(db, channelId);
    const cached = db.value<string>('SELECT state FROM fields WHERE channel_id = ?', channelId);
    this.#state = cached === null ? EMPTY_FIELD : (readCache(FIELD_STATE, cached) ?? replayField(this.moves()));
  }

  get state(): Field {
    return this.#state;
  }

  get channelId(): string {
    return this.#channelId;
  }

  get databasePath(): string | null {
    return this.#db.path;
  }

  get length(): number {
    return this.#db.value('SELECT count(*) FROM field_events WHERE channel_id = ?', this.#channelId) ?? 0;
  }

  /** Everyone who has come to the field, forgotten or not. */
  pilots(): number[] {
    const sql = 'SELECT id FROM field_pilots WHERE channel_id = ?';
    return this.#db.all<{ id: number }>(sql, this.#channelId).map(({ id }) => id);
  }

  /** Of the latest event, or 0 before the first. */
  revision(): number {
    return this.#db.value('SELECT max(revision) FROM field_events WHERE channel_id = ?', this.#channelId) ?? 0;
  }

  register(): Register {
    const texts = (sql: string): Map<number, string> =>
      new Map(this.#db.all<{ id: number; text: string }>(sql, this.#channelId).map(({ id, text }) => [id, text]));
    return {
      names: texts('SELECT piece AS id, name AS text FROM field_names WHERE channel_id = ? ORDER BY piece'),
      users: texts('SELECT id, user_id AS text FROM field_pilots WHERE channel_id = ? AND user_id IS NOT NULL'),
    };
  }

  playerOf(userId: string): number | null {
    return this.#db.value('SELECT id FROM field_pilots WHERE channel_id = ? AND user_id = ?', this.#channelId, userId);
  }

  userOf(pilot: number): string | null {
    return this.#db.value('SELECT user_id FROM field_pilots WHERE id = ?', pilot);
  }

  enrol(userId: string): number {
    const known = this.playerOf(userId);
    if (known !== null) return known;
    this.#saveState();
    const sql = 'INSERT INTO field_pilots (channel_id, user_id) VALUES (?, ?)';
    return Number(this.#db.run(sql, this.#channelId, userId).lastInsertRowid);
  }

  append({ player, events, requestId, at }: Written<FieldEvent>): void {
    for (const event of events) {
      const { lastInsertRowid } = this.#db.run(
        `INSERT INTO field_events (channel_id, pilot, at, version, type, event, interaction_id)
        VALUES (?, ?, ?, ?, ?, ?, ?)`,
        this.#channelId,
        player,
        at,
        FIELD_EVENTS.version,
        event.type,
        FIELD_EVENTS.write(event),
        requestId,
      );
      this.past.note(Number(lastInsertRowid), event);
      if (event.type === 'changeUndone') {
        oweRevisionRetracted(this.#db, this.#channelId, event.revision);
        // An undone piece keeps its id, so that an old button can never act on a new piece.
        this.#state = { ...this.past.fieldBefore(), lastId: this.#state.lastId };
      } else if (event.type !== 'undoAnswered') this.#state = evolveField(this.#state, event);
    }
    this.#saveState();
  }

  /** Oldest first, starting at revision `from`. */
  moves(from = 0): (FieldMove & Stamp)[] {
    return selectMoves(this.#db, this.#channelId, 'revision >= ? ORDER BY revision', from);
  }

  /** The last few up to a revision, oldest first. */
  latest(most: number, upTo = Number.MAX_SAFE_INTEGER): (FieldMove & Stamp)[] {
    return selectMoves(this.#db, this.#channelId, 'revision <= ? ORDER BY revision DESC LIMIT ?', upTo, most).reverse();
  }

  /** Null if that revision was of a field that has been deleted. */
  eventsAfter(revision: number): FieldEvent[] | null {
    const [first, ...later] = this.moves(revision);
    return first?.revision === revision ? later.map(({ event }) => event) : null;
  }

  /** The request to undo that stands, if one does. */
  question(): FieldQuestion | null {
    return fieldQuestionAt(this.#db, this.#channelId, this.revision());
  }

  saveName(piece: number, pilot: number, name: string): void {
    this.#db.run('INSERT INTO field_names VALUES (?, ?, ?, ?)', this.#channelId, piece, pilot, name);
  }

  keepFleet(userId: string, list: string): void {
    this.#db.run('REPLACE INTO kept_fleets VALUES (?, ?, ?)', userId, this.#channelId, list);
  }

  /** From whichever field they last brought one to. */
  keptFleet(userId: string): string | null {
    return this.#db.value('SELECT list FROM kept_fleets WHERE user_id = ?', userId);
  }

  #saveState(): void {
    const sql = 'INSERT INTO fields VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET state = excluded.state';
    this.#db.run(sql, this.#channelId, this.#guildId, JSON.stringify(this.#state));
  }
}

/** The channels whose fields a user has come to. */
export function fieldsOfUser(db: Db, userId: string): string[] {
  const sql = 'SELECT channel_id AS id FROM field_pilots WHERE user_id = ?';
  return db.all<{ id: string }>(sql, userId).map(({ id }) => id);
}

/** Unlinks a user from every field and erases their fleet and names. Their pieces stay, under their marks. */
export function forgetPilot(db: Db, userId: string): void {
  db.run('DELETE FROM kept_fleets WHERE user_id = ?', userId);
  db.run('DELETE FROM field_names WHERE pilot IN (SELECT id FROM field_pilots WHERE user_id = ?)', userId);
  db.run('UPDATE field_pilots SET user_id = NULL WHERE user_id = ?', userId);
}

export function deleteField(db: Db, channelId: string): void {
  db.run('DELETE FROM fields WHERE channel_id = ?', channelId);
}

export function deleteFieldsOfServer(db: Db, guildId: string): void {
  db.run('DELETE FROM fields WHERE guild_id = ?', guildId);
}
