import QuickLRU from 'quick-lru';
import type { GameEvent, Move } from '../rules/campaign/events.ts';
import type { Game } from '../rules/campaign/game.ts';
import { applyMove, moveBy, NEW_GAME, undoneSteps } from '../rules/campaign/game.ts';
import { afterUndo, replay } from '../rules/campaign/replay.ts';
import { lastStanding } from '../rules/campaign/undo.ts';
import { findEvent } from '../rules/result.ts';
import type { Directory } from '../views/directory.ts';
import type { GameRecord } from '../views/record.ts';
import type { Db, Value } from './database.ts';
import { directoryOf } from './directory.ts';
import type { MoveRow, Snapshot, StoredMove, Tail } from './history.ts';
import { abridgedUpTo, keepSnapshotIfDue, MOVES, movesOf, STATE_VERSION, tailOf, toMove } from './history.ts';
import type { Journal, Place, Written } from './journal.ts';
import { BOARDING_EVENTS, GAME_STATE } from './schemas/boarding.ts';
import { readCache } from './schemas/format.ts';

/** `head` tells the latest move from any other, even from one in its place that was rolled back. */
type GameRow = Place & { readonly id: number; readonly head: string | null };

/** Each write of the state is one more page to wait for, and a few moves are quickly replayed. */
const SAVE_STATE_EVERY = 16;
const GAMES_IN_MEMORY = 500;

const GAMES = `
  SELECT id, guild_id AS guildId, channel_id AS channelId, channel_name AS channelName,
    (SELECT seq || ' ' || interaction_id FROM moves WHERE game_id = games.id ORDER BY seq DESC LIMIT 1) AS head
  FROM games`;
const UPPERMOST_FIRST = 'ORDER BY rank DESC, id DESC';
const IS_CURRENT = `id = (SELECT id FROM games AS others WHERE others.channel_id = games.channel_id ${UPPERMOST_FIRST} LIMIT 1)`;
const TOP_RANK = '(SELECT coalesce(max(rank), 0) FROM games WHERE channel_id = ?)';

const lastPublicMove = (game: '?' | 'games.id'): string =>
  `SELECT at FROM moves WHERE game_id = ${game} AND step IS NOT NULL ORDER BY seq DESC LIMIT 1`;

const remembered = new WeakMap<Db, QuickLRU<number, Snapshot & Pick<GameRow, 'head'>>>();

/** A boarding game's journal. */
export class GameJournal implements Journal<Game, GameEvent> {
  readonly id: number;
  readonly place: Place;
  readonly directory: Directory;
  readonly #db: Db;
  #now: Snapshot;
  /** Kept until the next move, since one decision asks for it several times. */
  #abridged: readonly StoredMove[] | undefined;

  constructor(db: Db, { id, head, ...place }: GameRow) {
    this.#db = db;
    this.id = id;
    this.place = place;
    this.directory = directoryOf(db, id);
    const known = remembered.get(db)?.get(id);
    this.#now = known?.head === head ? known : this.#load(head);
  }

  get state(): Game {
    return this.#now.game;
  }

  /** Null for a database in memory. */
  get databasePath(): string | null {
    return this.#db.path;
  }

  get length(): number {
    return this.#now.seq;
  }

  /** The game as it stands now, to draw views from. */
  get record(): GameRecord {
    return { id: this.id, ...this.place, game: this.state, directory: this.directory };
  }

  playerOf(userId: string): number | null {
    return this.#db.value('SELECT id FROM players WHERE game_id = ? AND user_id = ?', this.id, userId);
  }

  userOf(player: number): string | null {
    return this.directory.userId(player);
  }

  enrol(userId: string): number {
    const known = this.playerOf(userId);
    if (known !== null) return known;
    const player = this.#db.value<number>('SELECT count(*) FROM players WHERE game_id = ?', this.id) ?? 0;
    this.#db.run('INSERT INTO players (game_id, id, user_id) VALUES (?, ?, ?)', this.id, player, userId);
    return player;
  }

  append({ player, events, requestId, at }: Written<GameEvent>): void {
    const move = moveBy(this.state, player, events, at);
    const seq = this.#now.seq + 1;
    this.#db.run(
      'INSERT INTO moves (game_id, seq, step, player, side, interaction_id, at, version, events) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)',
      ...[this.id, seq, move.step, player, move.side, requestId, at],
      ...[BOARDING_EVENTS.version, BOARDING_EVENTS.write(events)],
    );
    this.#now = this.#advance(this.#now, [move], `${seq} ${requestId}`);
    this.#abridged = undefined;
    if (seq % SAVE_STATE_EVERY > 0 && !findEvent(events, 'undone')) return;
    const sql = 'REPLACE INTO states (game_id, version, state) VALUES (?, ?, ?)';
    this.#db.run(sql, this.id, STATE_VERSION, JSON.stringify(this.#now));
    keepSnapshotIfDue(this.#db, this.id, this.#now);
  }

  /** All of them, which takes seconds in the longest games. */
  moves(): StoredMove[] {
    return movesOf(this.#db, this.id);
  }

  /** Every move from the one that an undo would take back, after what `abridge` keeps of the older ones. */
  abridgedMoves(): readonly StoredMove[] {
    if (this.#abridged) return this.#abridged;
    const { from, moves } = tailOf(this.#db, this.id, (tail) => lastStanding(tail.moves, this.state) !== undefined);
    this.#abridged = [...abridgedUpTo(this.#db, this.id, from.seq), ...moves];
    return this.#abridged;
  }

  /** The moves that hold an event of any of these types. SQLite finds them without the others being parsed. */
  movesWith(types: readonly GameEvent['type'][]): StoredMove[] {
    const holdsOne = `EXISTS (SELECT 1 FROM json_each(?) AS type WHERE instr(events, '"' || type.value || '"'))`;
    return this.#db
      .all<MoveRow>(`${MOVES} AND ${holdsOne} ORDER BY seq`, this.id, JSON.stringify(types))
      .map((row) => toMove(this.#db, this.id, row));
  }

  /** The moves that wrote or changed a draft. */
  musterMoves(): StoredMove[] {
    return this.movesWith(['armyMustered']);
  }

  /** The end of the history, from that step or earlier. */
  tailFrom(step: number): Tail {
    return tailOf(this.#db, this.id, ({ from }) => from.game.step < step);
  }

  afterUndo(step: number): Game {
    const { from, moves } = this.tailFrom(step);
    return afterUndo(moves, step, from.game);
  }

  /** Searches from the end, where the steps that are asked for lie. */
  moveAt(step: number | null): StoredMove | null {
    const row =
      step !== null && this.#db.get<MoveRow>(`${MOVES} AND step = ? ORDER BY seq DESC LIMIT 1`, this.id, step);
    return row ? toMove(this.#db, this.id, row) : null;
  }

  /** Oldest first. */
  lastPublicMoves(count: number, upToStep: number): StoredMove[] {
    return this.#db
      .all<MoveRow>(`${MOVES} AND step <= ? ORDER BY seq DESC LIMIT ?`, this.id, upToStep, count)
      .map((row) => toMove(this.#db, this.id, row))
      .reverse();
  }

  /** Private moves are left out, or idle time would show when an army was being edited. */
  lastPublicMoveAt(): number {
    return this.#db.value(lastPublicMove('?'), this.id) ?? 0;
  }

  gameBefore(): number | null {
    return this.#db.value('SELECT max(id) FROM games WHERE channel_id = ? AND id < ?', this.place.channelId, this.id);
  }

  isCurrent(): boolean {
    return this.#db.value(`SELECT 1 FROM games WHERE id = ? AND ${IS_CURRENT}`, this.id) !== null;
  }

  /** Makes it the channel's current game. The one that was is set aside. */
  bringForward(): void {
    this.#db.run(`UPDATE games SET rank = ${TOP_RANK} + 1 WHERE id = ?`, this.place.channelId, this.id);
  }

  /** The games of its channel that have come over it. */
  gamesAbove(): GameJournal[] {
    const where = 'channel_id = ? AND (rank, id) > (SELECT rank, id FROM games WHERE id = ?)';
    return findGames(this.#db, where, this.place.channelId, this.id);
  }

  #load(head: string | null): Snapshot {
    const sql = 'SELECT state FROM states WHERE game_id = ? AND version = ?';
    const saved = readCache(GAME_STATE, this.#db.value(sql, this.id, STATE_VERSION)) ?? { seq: 0, game: NEW_GAME };
    return this.#advance(saved, movesOf(this.#db, this.id, saved.seq), head);
  }

  #replayed(): Game {
    const { from, moves } = tailOf(this.#db, this.id);
    return replay(moves, undefined, from.game);
  }

  #advance(from: Snapshot, moves: readonly Move[], head: string | null): Snapshot {
    const game = undoneSteps(moves).size > 0 ? this.#replayed() : moves.reduce(applyMove, from.game);
    const now = { seq: from.seq + moves.length, game };
    const games = remembered.get(this.#db);
    remembered.set(this.#db, (games ?? new QuickLRU({ maxSize: GAMES_IN_MEMORY })).set(this.id, { ...now, head }));
    return now;
  }
}

function findGames(db: Db, where: string, ...values: Value[]): GameJournal[] {
  return db.all<GameRow>(`${GAMES} WHERE ${where}`, ...values).map((row) => new GameJournal(db, row));
}

export function currentGame(db: Db, channelId: string): GameJournal | undefined {
  return findGames(db, `channel_id = ? ${UPPERMOST_FIRST} LIMIT 1`, channelId)[0];
}

/** Uppermost first. A game further down than this has long been out of anyone's reach. */
export function gamesOfUserIn(db: Db, userId: string, channelId: string): GameJournal[] {
  const where = `channel_id = ? AND id IN (SELECT game_id FROM players WHERE user_id = ?) ${UPPERMOST_FIRST} LIMIT 50`;
  return findGames(db, where, channelId, userId);
}

export function gamesOfChannel(db: Db, channelId: string): GameJournal[] {
  return findGames(db, 'channel_id = ?', channelId);
}

export function gameById(db: Db, id: number): GameJournal | undefined {
  return findGames(db, 'id = ?', id)[0];
}

export function currentGamesOfServer(db: Db, guildId: string): GameJournal[] {
  return findGames(db, `guild_id = ? AND ${IS_CURRENT}`, guildId);
}

export type PastGame = Readonly<{ id: number; channelId: string; lastMoveAt: number }>;

/** The campaigns and missions that lie under a later game. None is loaded, since a club gathers them for years. */
export function pastGamesOfServer(db: Db, guildId: string): PastGame[] {
  const sql = `
    SELECT id, channel_id AS channelId, (${lastPublicMove('games.id')}) AS lastMoveAt FROM games
    WHERE guild_id = ? AND NOT ${IS_CURRENT}
      AND (SELECT events ->> '$[0].format.kind' FROM moves WHERE game_id = games.id AND seq = 1) != 'free'`;
  return db.all<PastGame>(sql, guildId);
}

/** Every game that the user has played in, newest first. */
export function gamesOfUser(db: Db, userId: string): GameJournal[] {
  return findGames(db, 'id IN (SELECT game_id FROM players WHERE user_id = ?) ORDER BY id DESC', userId);
}

/** Those of the user's games whose latest move did not end them. None is loaded. */
export function unfinishedGamesOfUser(db: Db, userId: string): number[] {
  const sql = `
    SELECT game_id AS id FROM players WHERE user_id = ? AND NOT instr(
      (SELECT events FROM moves WHERE moves.game_id = players.game_id ORDER BY seq DESC LIMIT 1), '"gameFinished"')`;
  return db.all<{ id: number }>(sql, userId).map(({ id }) => id);
}

export function createGame(db: Db, place: Place): GameJournal {
  const sql = `INSERT INTO games (guild_id, channel_id, channel_name, rank) VALUES (?, ?, ?, ${TOP_RANK})`;
  const id = Number(db.run(sql, place.guildId, place.channelId, place.channelName, place.channelId).lastInsertRowid);
  return new GameJournal(db, { id, ...place, head: null });
}

export function deleteGamesOfChannel(db: Db, channelId: string): number {
  return db.run('DELETE FROM games WHERE channel_id = ?', channelId).changes;
}
