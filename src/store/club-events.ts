import QuickLRU from 'quick-lru';
import { type ClubChange, type ClubEvent, evolveEvent, NEW_EVENT, STARTER } from '../rules/club/event.ts';
import type { EventRecord, Person } from '../views/club.ts';
import { tablesOfEvent } from './club-tables.ts';
import type { Db, Value } from './database.ts';
import type { Journal, Place, Written } from './journal.ts';
import { CLUB_CHANGES } from './schemas/club.ts';

/** `head` tells the latest move from any other, even from one in its place that was rolled back. */
type EventRow = Readonly<{ id: number; guildId: string; channelId: string; head: string | null }>;
type Replayed = Readonly<{ head: string | null; length: number; state: ClubEvent }>;

export type ClubMove = Readonly<{ player: number | null; at: number; changes: readonly ClubChange[] }>;

const EVENTS_IN_MEMORY = 50;
const EVENTS = `
  SELECT id, guild_id AS guildId, channel_id AS channelId,
    (SELECT seq || ' ' || interaction_id FROM club_moves WHERE event_id = club_events.id ORDER BY seq DESC LIMIT 1) AS head
  FROM club_events`;

const remembered = new WeakMap<Db, QuickLRU<number, Replayed>>();

/** A club event's journal. */
export class EventJournal implements Journal<ClubEvent, ClubChange> {
  readonly id: number;
  readonly guildId: string;
  readonly channelId: string;
  readonly #db: Db;
  #now: Replayed;

  constructor(db: Db, { id, guildId, channelId, head }: EventRow) {
    this.#db = db;
    this.id = id;
    this.guildId = guildId;
    this.channelId = channelId;
    const known = remembered.get(db)?.get(id);
    this.#now = known?.head === head ? known : this.#replay(head);
  }

  get state(): ClubEvent {
    return this.#now.state;
  }

  get length(): number {
    return this.#now.length;
  }

  /** The event as it stands now, to draw views from. */
  get record(): EventRecord {
    const { id, guildId, channelId } = this;
    const sql = 'SELECT id, user_id AS userId, name FROM club_people WHERE event_id = ? ORDER BY id';
    return {
      id,
      guildId,
      channelId,
      name: this.#db.value('SELECT name FROM club_events WHERE id = ?', id),
      event: this.state,
      people: this.#db.all<Person>(sql, id),
      tables: tablesOfEvent(this.#db, id),
    };
  }

  playerOf(userId: string): number | null {
    return this.#db.value('SELECT id FROM club_people WHERE event_id = ? AND user_id = ?', this.id, userId);
  }

  userOf(player: number): string | null {
    return this.#db.value('SELECT user_id FROM club_people WHERE event_id = ? AND id = ?', this.id, player);
  }

  enrol(userId: string): number {
    const known = this.playerOf(userId);
    if (known !== null) return known;
    const player = this.#db.value<number>('SELECT count(*) FROM club_people WHERE event_id = ?', this.id) ?? 0;
    this.#db.run('INSERT INTO club_people (event_id, id, user_id) VALUES (?, ?, ?)', this.id, player, userId);
    return player;
  }

  saveName(player: number, name: string): void {
    this.#db.run('UPDATE club_people SET name = ? WHERE event_id = ? AND id = ?', name, this.id, player);
  }

  /** Leaves the player's number in the moves, with nothing to say who that was. The starter typed the ship's name. */
  erase(player: number): void {
    this.#db.run('UPDATE club_people SET user_id = NULL, name = NULL WHERE event_id = ? AND id = ?', this.id, player);
    if (player === STARTER) this.#db.run('UPDATE club_events SET name = NULL WHERE id = ?', this.id);
  }

  append({ player, events, requestId, at }: Written<ClubChange>): void {
    const length = this.length + 1;
    const row = [this.id, length, player, requestId, at, CLUB_CHANGES.version, CLUB_CHANGES.write(events)];
    this.#db.run('INSERT INTO club_moves VALUES (?, ?, ?, ?, ?, ?, ?)', ...row);
    this.#now = this.#remember({
      head: `${length} ${requestId}`,
      length,
      state: events.reduce(evolveEvent, this.state),
    });
  }

  /** Counted from 1. */
  moveAt(seq: number): ClubMove | undefined {
    return this.#moves(seq, seq)[0];
  }

  #moves(first: number, last: number): ClubMove[] {
    const sql =
      'SELECT player, at, version, changes FROM club_moves WHERE event_id = ? AND seq BETWEEN ? AND ? ORDER BY seq';
    return this.#db
      .all<Omit<ClubMove, 'changes'> & { version: number; changes: string }>(sql, this.id, first, last)
      .map(({ player, at, version, changes }) => ({ player, at, changes: CLUB_CHANGES.read(version, changes) }));
  }

  #replay(head: string | null): Replayed {
    const moves = this.#moves(1, Number.MAX_SAFE_INTEGER);
    const state = moves.flatMap(({ changes }) => changes).reduce(evolveEvent, NEW_EVENT);
    return this.#remember({ head, length: moves.length, state });
  }

  #remember(now: Replayed): Replayed {
    const events = remembered.get(this.#db) ?? new QuickLRU<number, Replayed>({ maxSize: EVENTS_IN_MEMORY });
    remembered.set(this.#db, events.set(this.id, now));
    return now;
  }
}

function findEvents(db: Db, where: string, ...values: Value[]): EventJournal[] {
  return db.all<EventRow>(`${EVENTS} WHERE ${where}`, ...values).map((row) => new EventJournal(db, row));
}

export function eventById(db: Db, id: number): EventJournal | undefined {
  return findEvents(db, 'id = ?', id)[0];
}

export function currentEvent(db: Db, channelId: string): EventJournal | undefined {
  return findEvents(db, 'channel_id = ? ORDER BY id DESC LIMIT 1', channelId)[0];
}

export function eventsOfChannel(db: Db, channelId: string): EventJournal[] {
  return findEvents(db, 'channel_id = ?', channelId);
}

/** Newest first. */
export function eventsOfUser(db: Db, userId: string): EventJournal[] {
  return findEvents(db, 'id IN (SELECT event_id FROM club_people WHERE user_id = ?) ORDER BY id DESC', userId);
}

export function createEvent(db: Db, { guildId, channelId }: Place, name: string | null): EventJournal {
  const sql = 'INSERT INTO club_events (guild_id, channel_id, name) VALUES (?, ?, ?)';
  const id = Number(db.run(sql, guildId, channelId, name).lastInsertRowid);
  return new EventJournal(db, { id, guildId, channelId, head: null });
}

/** Its tables' games go with it. Gives how many there were. */
export function deleteEvent(db: Db, id: number): number {
  const games = db.run('DELETE FROM games WHERE id IN (SELECT game_id FROM club_tables WHERE event_id = ?)', id);
  db.run('DELETE FROM club_events WHERE id = ?', id);
  return games.changes;
}
