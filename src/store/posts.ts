import type { NextStep } from '../rules/mission/next-step.ts';
import type { Wait } from '../rules/mission/waits.ts';
import type { Side } from '../rules/side.ts';
import type { Db } from './database.ts';
import { POST_NAMES, POST_SUBJECT } from './schemas/posts.ts';

/** What a post is about. Its words are worked out from the game each time that it is delivered. */
export type Subject = Readonly<
  /** Of the player turn that began at step `since`. It is the whole `panel` once `/hitandrun status` has moved it. */
  | { kind: 'turn'; since: number; panel: boolean }
  /** Of a turn's post that is no longer the live one. `until` is null if it has only moved. */
  | { kind: 'pastTurn'; since: number; until: number | null }
  | { kind: 'call'; step: number; wait: Wait }
  /** Of a result or an abandonment. `by` is null for an organiser's. */
  | { kind: 'result'; step: number; by: Side | null }
  | { kind: 'nudge'; step: number; sent: number }
  | { kind: 'notice'; step: number; cue: NextStep }
  | { kind: 'sighting'; step: number; side: Side; blips: readonly number[]; cue: NextStep }
  | { kind: 'board'; cue: NextStep }
  /** Of the blip that `step` revealed. */
  | { kind: 'card'; side: Side; blip: number; step: number }
  | { kind: 'key'; deal: number; page: number }
  | { kind: 'lookup'; deal: number; blip: number }
>;

/** What Discord holds of a post. */
export interface Shown {
  /** Of its words; null if they are not known. */
  readonly digest: string | null;
  /** Marks of the names that it may be showing; null if 0.1.0 posted it. */
  readonly names: readonly string[] | null;
  /** A digest of its picture, if it is known to have one. */
  readonly picture: string | null;
}

export interface Post extends Shown {
  readonly id: number;
  readonly gameId: number;
  readonly interactionId: string;
  /** The recipient of a DM; null in the game's channel. */
  readonly userId: string | null;
  readonly subject: Subject;
  readonly status: 'live' | 'replaced' | 'undeliverable';
  readonly channelId: string | null;
  readonly messageId: string | null;
}

export function postsOf(db: Db, gameId: number): Post[] {
  const sql = `
    SELECT id, game_id AS gameId, interaction_id AS interactionId, user_id AS userId, subject, status,
      channel_id AS channelId, message_id AS messageId, digest, names, picture
    FROM posts WHERE game_id = ? ORDER BY id`;
  return db
    .all<Omit<Post, 'subject' | 'names'> & { subject: string; names: string | null }>(sql, gameId)
    .map((row) => ({
      ...row,
      subject: POST_SUBJECT.read(1, row.subject),
      names: row.names === null ? null : POST_NAMES.read(1, row.names),
    }));
}

export function addPost(db: Db, gameId: number, post: Pick<Post, 'interactionId' | 'userId' | 'subject'>): number {
  const sql = `INSERT INTO posts (game_id, interaction_id, user_id, subject, names) VALUES (?, ?, ?, ?, '[]')`;
  return Number(db.run(sql, gameId, post.interactionId, post.userId, POST_SUBJECT.write(post.subject)).lastInsertRowid);
}

export function turnPostOf(db: Db, gameId: number): (Post & { subject: { kind: 'turn' } }) | undefined {
  return postsOf(db, gameId).find((post): post is Post & { subject: { kind: 'turn' } } => post.subject.kind === 'turn');
}

export function isTurnPost(db: Db, messageId: string): boolean {
  return db.value(`SELECT 1 FROM posts WHERE message_id = ? AND subject ->> 'kind' = 'turn'`, messageId) !== null;
}

/** Owes it anew, at the foot of the channel. */
export function moveTurnPost(db: Db, id: number): void {
  const copy = `
    INSERT INTO posts (game_id, interaction_id, subject, names)
    SELECT game_id, interaction_id || '+', subject, '[]' FROM posts WHERE id = ? AND subject ->> 'kind' = 'turn'`;
  db.run(copy, id);
  db.run(`UPDATE posts SET subject = json_object('kind', 'pastTurn', 'since', 0, 'until', NULL) WHERE id = ?`, id);
}

export function changeSubject(db: Db, id: number, subject: Subject): void {
  db.run('UPDATE posts SET subject = ? WHERE id = ?', POST_SUBJECT.write(subject), id);
}

export function placePost(db: Db, id: number, channelId: string, messageId: string | null): void {
  db.run('UPDATE posts SET channel_id = ?, message_id = ? WHERE id = ?', channelId, messageId, id);
}

export function noteShown(db: Db, messageId: string, { digest, names, picture }: Shown): void {
  const sql = 'UPDATE posts SET digest = ?, names = ?, picture = ? WHERE message_id = ?';
  db.run(sql, digest, names && POST_NAMES.write(names), picture, messageId);
}

/** For one whose message has been deleted. Its interaction's id changes, or its nonce would bring the old one back. */
export function postAgain(db: Db, messageId: string): void {
  const sql = `
    UPDATE posts SET message_id = NULL, digest = NULL, names = '[]', picture = NULL, interaction_id = interaction_id || '+'
    WHERE message_id = ?`;
  db.run(sql, messageId);
}

/** Discord limits how fast DMs are opened, so a channel that has been used is used again. */
export function dmChannelOf(db: Db, userId: string): string | null {
  return db.value('SELECT channel_id FROM posts WHERE user_id = ? AND channel_id IS NOT NULL LIMIT 1', userId);
}

export function markPost(db: Db, id: number, status: Post['status']): void {
  db.run('UPDATE posts SET status = ? WHERE id = ?', status, id);
}

/** Their last edit says that a newer one exists. */
export function replacePosts(db: Db, gameId: number, kind: Subject['kind'], userId: string | null): void {
  const sql = `UPDATE posts SET status = 'replaced' WHERE game_id = ? AND subject ->> 'kind' = ? AND user_id IS ?`;
  db.run(sql, gameId, kind, userId);
}

export function dropPost(db: Db, id: number): void {
  db.run('DELETE FROM posts WHERE id = ?', id);
}

export function dropPostsTo(db: Db, gameId: number, userId: string): void {
  db.run('DELETE FROM posts WHERE game_id = ? AND user_id = ?', gameId, userId);
}
