import { EVENT_VERSION, type Move } from '../rules/events.ts';
import { type Game, NEW_GAME, replay } from '../rules/game.ts';
import type { Db } from './database.ts';

/** Raise this whenever `Game` changes shape: each game is then rebuilt from its moves. */
const STATE_VERSION = 1;

export interface Place {
  readonly guildId: string;
  readonly channelId: string;
  readonly channelName: string | null;
}

export interface StoredGame extends Place {
  readonly id: number;
  readonly game: Game;
}

export interface StoredMove extends Move {
  readonly interactionId: string;
  readonly at: number;
}

type GameRow = Omit<StoredGame, 'game'> & { readonly state: string | null };
type MoveRow = Omit<StoredMove, 'events'> & { readonly events: string };

const GAMES = `
  SELECT id, guild_id AS guildId, channel_id AS channelId, channel_name AS channelName, state
  FROM games LEFT JOIN states ON game_id = id AND version = ${STATE_VERSION}`;
const IS_CURRENT = 'id = (SELECT max(id) FROM games AS others WHERE others.channel_id = games.channel_id)';
const MOVES = 'SELECT step, player, side, interaction_id AS interactionId, at, events FROM moves WHERE game_id = ?';

function toGame(db: Db, { state, ...row }: GameRow): StoredGame {
  return { ...row, game: state === null ? replay(movesOf(db, row.id)) : (JSON.parse(state) as Game) };
}

function toMove(row: MoveRow): StoredMove {
  return { ...row, events: JSON.parse(row.events) as Move['events'] };
}

function findGames(db: Db, where: string, value: string | number): StoredGame[] {
  return db.all<GameRow>(`${GAMES} WHERE ${where}`, value).map((row) => toGame(db, row));
}

export function currentGame(db: Db, channelId: string): StoredGame | undefined {
  return findGames(db, 'channel_id = ? ORDER BY id DESC LIMIT 1', channelId)[0];
}

export function gameBefore(db: Db, channelId: string, id: number): number | null {
  const sql = 'SELECT max(id) AS id FROM games WHERE channel_id = ? AND id < ?';
  return db.get<{ id: number | null }>(sql, channelId, id)?.id ?? null;
}

export function gameById(db: Db, id: number): StoredGame | undefined {
  return findGames(db, 'id = ?', id)[0];
}

export function currentGamesOfServer(db: Db, guildId: string): StoredGame[] {
  return findGames(db, `guild_id = ? AND ${IS_CURRENT}`, guildId);
}

/** Every game that the user has played in, newest first. */
export function gamesOfUser(db: Db, userId: string): StoredGame[] {
  return findGames(db, 'id IN (SELECT game_id FROM players WHERE user_id = ?) ORDER BY id DESC', userId);
}

export function createGame(db: Db, { guildId, channelId, channelName }: Place): StoredGame {
  const sql = 'INSERT INTO games (guild_id, channel_id, channel_name) VALUES (?, ?, ?)';
  const id = Number(db.run(sql, guildId, channelId, channelName).lastInsertRowid);
  return { id, guildId, channelId, channelName, game: NEW_GAME };
}

export function deleteGamesOfChannel(db: Db, channelId: string): number {
  return db.run('DELETE FROM games WHERE channel_id = ?', channelId).changes;
}

export function appendMove(db: Db, gameId: number, move: StoredMove): void {
  db.run(
    `INSERT INTO moves (game_id, seq, step, player, side, interaction_id, at, version, events)
     VALUES (?, (SELECT coalesce(max(seq), 0) + 1 FROM moves WHERE game_id = ?), ?, ?, ?, ?, ?, ?, ?)`,
    ...[gameId, gameId, move.step, move.player, move.side, move.interactionId, move.at],
    ...[EVENT_VERSION, JSON.stringify(move.events)],
  );
}

export function saveState(db: Db, gameId: number, game: Game): void {
  db.run(
    `INSERT INTO states (game_id, version, state) VALUES (?, ?, ?)
     ON CONFLICT DO UPDATE SET version = excluded.version, state = excluded.state`,
    ...[gameId, STATE_VERSION, JSON.stringify(game)],
  );
}

export function movesOf(db: Db, gameId: number): StoredMove[] {
  return db.all<MoveRow>(`${MOVES} ORDER BY seq`, gameId).map(toMove);
}

/** Searches from the end, where the steps that are asked for lie. */
export function moveAt(db: Db, gameId: number, step: number): StoredMove | undefined {
  const row = db.get<MoveRow>(`${MOVES} AND step = ? ORDER BY seq DESC LIMIT 1`, gameId, step);
  return row && toMove(row);
}

/** Private moves are left out, or idle time would show when an army was being edited. */
export function lastPublicMoveAt(db: Db, gameId: number): number {
  const sql = 'SELECT at FROM moves WHERE game_id = ? AND step IS NOT NULL ORDER BY seq DESC LIMIT 1';
  return db.get<{ at: number }>(sql, gameId)?.at ?? 0;
}
