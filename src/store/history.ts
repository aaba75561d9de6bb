import { abridge } from '../rules/campaign/abridge.ts';
import type { Move } from '../rules/campaign/events.ts';
import { type Game, NEW_GAME, undoneSteps } from '../rules/campaign/game.ts';
import type { Db } from './database.ts';
import type { Stamp } from './journal.ts';
import { BOARDING_EVENTS, GAME_STATE } from './schemas/boarding.ts';
import { readCache } from './schemas/format.ts';
import { withUndoAsQuestion } from './upgrades/undo-0.1.0.ts';

export interface StoredMove extends Move, Stamp {
  /** Its place in the game, counted from 1. */
  readonly seq: number;
}

export type MoveRow = Omit<StoredMove, 'events'> & { readonly version: number; readonly events: string };

/** A game as it stood after so many moves. It holds no history, so a long game costs no more than a new one. */
export type Snapshot = Readonly<{ seq: number; game: Game }>;

/** The end of a game's history: a snapshot, and every move since. None of them undoes a move from before it. */
export type Tail = Readonly<{ from: Snapshot; moves: StoredMove[] }>;

/** Raise this whenever `Game` changes shape: each game is then rebuilt from its moves. */
export const STATE_VERSION = 8;
/** This many moves are read and replayed in about a hundredth of a second. */
const SNAPSHOT_EVERY = 256;
const START: Snapshot = { seq: 0, game: NEW_GAME };

export const MOVES =
  'SELECT seq, step, player, side, interaction_id AS requestId, at, version, events FROM moves WHERE game_id = ?';
const LATEST_SNAPSHOT = 'FROM snapshots WHERE game_id = ? AND version = ? AND seq <= ? ORDER BY seq DESC LIMIT 1';

export function toMove(db: Db, gameId: number, stored: MoveRow): StoredMove {
  const { version, events, ...row } = stored;
  const json = version === 1 ? withUndoAsQuestion(db, gameId, stored) : events;
  return { ...row, events: BOARDING_EVENTS.read(version, json) };
}

export function movesOf(db: Db, gameId: number, after = 0): StoredMove[] {
  return db.all<MoveRow>(`${MOVES} AND seq > ? ORDER BY seq`, gameId, after).map((row) => toMove(db, gameId, row));
}

/** Reads back from the end, twice as far each time, until it has enough or has the whole game. */
export function tailOf(db: Db, gameId: number, isEnough: (tail: Tail) => boolean = () => true): Tail {
  let upTo = Number.MAX_SAFE_INTEGER;
  for (;;) {
    const from =
      readCache(GAME_STATE, db.value(`SELECT state ${LATEST_SNAPSHOT}`, gameId, STATE_VERSION, upTo)) ?? START;
    const tail = { from, moves: movesOf(db, gameId, from.seq) };
    const replays = [...undoneSteps(tail.moves)].every((step) => step !== null && step > from.game.step);
    if (from === START || (replays && isEnough(tail))) return tail;
    upTo = from.seq - tail.moves.length - 1;
  }
}

/** What `abridge` kept of the moves up to a snapshot. */
export function abridgedUpTo(db: Db, gameId: number, seq: number): StoredMove[] {
  const kept = db.value<string>(`SELECT abridged ${LATEST_SNAPSHOT}`, gameId, STATE_VERSION, seq) ?? '[]';
  return db
    .all<MoveRow>(`${MOVES} AND seq IN (SELECT value FROM json_each(?)) ORDER BY seq`, gameId, kept)
    .map((row) => toMove(db, gameId, row));
}

export function keepSnapshotIfDue(db: Db, gameId: number, now: Snapshot): void {
  const last = db.value<number>(`SELECT seq ${LATEST_SNAPSHOT}`, gameId, STATE_VERSION, now.seq) ?? 0;
  if (now.seq - last < SNAPSHOT_EVERY) return;
  const kept = abridge([...abridgedUpTo(db, gameId, last), ...movesOf(db, gameId, last)]).map(({ seq }) => seq);
  db.run('DELETE FROM snapshots WHERE game_id = ? AND version != ?', gameId, STATE_VERSION);
  const sql = 'INSERT INTO snapshots (game_id, seq, version, abridged, state) VALUES (?, ?, ?, ?, ?)';
  db.run(sql, gameId, now.seq, STATE_VERSION, JSON.stringify(kept), JSON.stringify(now));
}
