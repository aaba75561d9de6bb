import { type Directory, PUBLIC_NAMES } from '../views/directory.ts';
import type { Db } from './database.ts';

export function directoryOf(db: Db, gameId: number): Directory {
  return {
    userId: (player: number): string | null =>
      db.get<{ user_id: string | null }>('SELECT user_id FROM players WHERE game_id = ? AND id = ?', gameId, player)
        ?.user_id ?? null,
    name: (army: number, id: number): string | null =>
      db.get<{ text: string }>('SELECT text FROM names WHERE game_id = ? AND army = ? AND id = ?', gameId, army, id)
        ?.text ?? null,
  };
}

export function playerOf(db: Db, gameId: number, userId: string): number | null {
  return db.get<{ id: number }>('SELECT id FROM players WHERE game_id = ? AND user_id = ?', gameId, userId)?.id ?? null;
}

export function enrol(db: Db, gameId: number, userId: string): number {
  const known = playerOf(db, gameId, userId);
  if (known !== null) return known;
  const id = db.get<{ count: number }>('SELECT count(*) AS count FROM players WHERE game_id = ?', gameId)?.count ?? 0;
  db.run('INSERT INTO players (game_id, id, user_id) VALUES (?, ?, ?)', gameId, id, userId);
  return id;
}

export interface Name {
  readonly army: number;
  readonly id: number;
  readonly author: number;
  readonly text: string;
}

export function saveName(db: Db, gameId: number, { army, id, author, text }: Name): void {
  db.run('INSERT INTO names (game_id, army, id, author, text) VALUES (?, ?, ?, ?, ?)', gameId, army, id, author, text);
}

export function saveNote(db: Db, gameId: number, step: number, army: number, text: string): void {
  db.run('INSERT INTO notes (game_id, step, army, text) VALUES (?, ?, ?, ?)', gameId, step, army, text);
}

export function noteAt(db: Db, gameId: number, step: number): string | null {
  return db.get<{ text: string }>('SELECT text FROM notes WHERE game_id = ? AND step = ?', gameId, step)?.text ?? null;
}

/** Leaves the player's number in the moves, with nothing to say who that was. */
export function erasePlayer(db: Db, gameId: number, player: number, armies: readonly number[]): void {
  db.run('UPDATE players SET user_id = NULL WHERE game_id = ? AND id = ?', gameId, player);
  db.run('DELETE FROM names WHERE game_id = ? AND army = ? AND author = ?', gameId, PUBLIC_NAMES, player);
  for (const army of armies) {
    db.run('DELETE FROM names WHERE game_id = ? AND army = ?', gameId, army);
    db.run('DELETE FROM notes WHERE game_id = ? AND army = ?', gameId, army);
  }
}
