/** Ways to begin a boarding game at the club, and to read what came of it. */
import Sqlite from 'better-sqlite3';
import { expect } from 'vitest';
import { type Club, openClub } from './club.ts';
import type { Reply, Seen } from './seen.ts';

export const MINUTE = 60_000;

/** Both seats are taken, and both players have acted: `start` is such as `/mission start voidstrike`. */
export async function openGame(start: string): Promise<Club & { opening: Reply }> {
  const club = await openClub();
  const opening = await club.attacker.run(`${start} side:attacker`);
  await club.defender.run('/hitandrun join');
  return { ...club, opening };
}

/** Pictures take most of a long game's time, and the words must serve without them. */
export function withoutPictures<C extends Club>(club: C): C {
  club.world.deny(club.table, club.bot, 'AttachFiles');
  return club;
}

/** The text as it reads, without bold or code marks. */
export const words = ({ text }: Seen) => text.replace(/\*\*|`/g, '');

export const headline = (message: Seen) => words(message).split('\n')[0].replace(/^#+ /, '');

export const diceIn = ({ text }: Seen) => [...text.matchAll(/`([1-6])`/g)].map(([, face]) => face).join(' ');

/** Boarding Points, the Attacker's first. */
export function pointsIn(message: Seen) {
  return /Boarding Points\D+(\d+)\D+(\d+)/.exec(message.text)?.slice(1).map(Number);
}

export function query({ databasePath }: Club, sql: string): Record<string, unknown>[] {
  const db = new Sqlite(databasePath, { readonly: true });
  try {
    return db.prepare(sql).all() as Record<string, unknown>[];
  } finally {
    db.close();
  }
}

/** That a player has been here is noted even of a refusal. */
function stored(club: Club) {
  const tables = ['games', `moves WHERE events NOT LIKE '%playerPresent%'`, 'players', 'names', 'server_rulings'];
  return tables.map((table) => query(club, `SELECT * FROM ${table}`));
}

export async function changesNothing(club: Club, act: () => Promise<Reply>): Promise<Reply> {
  const before = stored(club);
  const reply = await act();
  expect(stored(club), reply.text).toEqual(before);
  return reply;
}

/** A refusal is private, names its cause and changes nothing. */
export async function refused(club: Club, cause: RegExp, act: () => Promise<Reply>): Promise<Reply> {
  const reply = await changesNothing(club, act);
  expect([reply.kind, reply.private], reply.text).toEqual(['message', true]);
  expect(words(reply)).toMatch(new RegExp(cause, 'i'));
  return reply;
}

/** Reports a result for a mission that was not played out, and goes ahead if the count disagrees. */
export async function reportAnyway(player: Club['attacker'], options: string): Promise<Reply> {
  const reply = await player.run(`/hitandrun result ${options}`);
  return /against the count/.test(reply.text) ? player.press(/^Go ahead/, reply) : reply;
}
