import type { Db } from './database.ts';
import type { Owner } from './post-owners.ts';
import type { Subject } from './post-subjects.ts';
import { POST_NAMES, POST_SUBJECT } from './schemas/posts.ts';

/** What Discord holds of a post. */
export interface Shown {
  /** Of its words; null if they are not known. */
  readonly digest: string | null;
  /** Digests of the units' names that it may be showing; null if they are not known. */
  readonly names: readonly string[] | null;
  /** A digest of its picture, if it is known to have one. */
  readonly picture: string | null;
}

export interface Post extends Shown {
  readonly id: number;
  readonly owner: Owner;
  readonly interactionId: string;
  /** The recipient of a DM; null in the game's channel. */
  readonly userId: string | null;
  readonly subject: Subject;
  readonly status: 'live' | 'replaced' | 'undeliverable';
  readonly channelId: string | null;
  readonly messageId: string | null;
  /** When its message was last sent or edited, if that is known. */
  readonly writtenAt: number | null;
}

type PostOn<Kind extends Subject['kind']> = Post & { readonly subject: { readonly kind: Kind } };

function postsWhere(db: Db, column: 'owner' | 'message_id', value: string): Post[] {
  const sql = `
    SELECT id, owner, interaction_id AS interactionId, user_id AS userId, subject, status,
      channel_id AS channelId, message_id AS messageId, digest, names, picture, written_at AS writtenAt
    FROM posts WHERE ${column} = ? ORDER BY id`;
  return db.all<Omit<Post, 'subject' | 'names'> & { subject: string; names: string | null }>(sql, value).map((row) => ({
    ...row,
    subject: POST_SUBJECT.read(1, row.subject),
    names: row.names === null ? null : POST_NAMES.read(1, row.names),
  }));
}

export function postsOf(db: Db, owner: Owner): Post[] {
  return postsWhere(db, 'owner', owner);
}

export function postAt(db: Db, messageId: string): Post | undefined {
  return postsWhere(db, 'message_id', messageId)[0];
}

export function hasPosts(db: Db, owner: Owner): boolean {
  return db.value('SELECT 1 FROM posts WHERE owner = ?', owner) !== null;
}

/** For a kind of which an owner has one at a time. */
export function livePostOf<Kind extends Subject['kind']>(db: Db, owner: Owner, kind: Kind): PostOn<Kind> | undefined {
  return postsOf(db, owner).find((post): post is PostOn<Kind> => post.subject.kind === kind && post.status === 'live');
}

export function addPost(db: Db, owner: Owner, post: Pick<Post, 'interactionId' | 'userId' | 'subject'>): number {
  const sql = `INSERT INTO posts (owner, interaction_id, user_id, subject, names) VALUES (?, ?, ?, ?, '[]')`;
  return Number(db.run(sql, owner, post.interactionId, post.userId, POST_SUBJECT.write(post.subject)).lastInsertRowid);
}

/** Replaces a post with a new one on the same subject, at the foot of the channel. It does nothing if the post has been retired meanwhile. */
export function movePost(db: Db, { id, subject }: Post): void {
  const isUnchanged = `id = ? AND subject ->> 'kind' = ? AND status = 'live'`;
  const copy = `
    INSERT INTO posts (owner, interaction_id, subject, names)
    SELECT owner, interaction_id || '+', subject, '[]' FROM posts WHERE ${isUnchanged}`;
  db.run(copy, id, subject.kind);
  db.run(`UPDATE posts SET status = 'replaced' WHERE ${isUnchanged}`, id, subject.kind);
}

export function changeSubject(db: Db, id: number, subject: Subject): void {
  db.run('UPDATE posts SET subject = ? WHERE id = ?', POST_SUBJECT.write(subject), id);
}

/** A post waits for the reply to its request. One that has not been sent is handed to another, so that none overtakes it. */
export function handToRequest(db: Db, id: number, interactionId: string): void {
  db.run('UPDATE posts SET interaction_id = ? WHERE id = ? AND message_id IS NULL', interactionId, id);
}

export function placePost(db: Db, id: number, channelId: string, messageId: string | null): void {
  db.run('UPDATE posts SET channel_id = ?, message_id = ? WHERE id = ?', channelId, messageId, id);
}

export function noteShown(db: Db, messageId: string, { digest, names, picture }: Shown): void {
  const sql = 'UPDATE posts SET digest = ?, names = ?, picture = ? WHERE message_id = ?';
  db.run(sql, digest, names && POST_NAMES.write(names), picture, messageId);
}

export function noteWritten(db: Db, id: number, at: number): void {
  db.run('UPDATE posts SET written_at = ? WHERE id = ?', at, id);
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
export function replacePosts(db: Db, owner: Owner, kind: Subject['kind'], userId: string | null): void {
  const sql = `UPDATE posts SET status = 'replaced' WHERE owner = ? AND subject ->> 'kind' = ? AND user_id IS ?`;
  db.run(sql, owner, kind, userId);
}

export function dropPost(db: Db, id: number): void {
  db.run('DELETE FROM posts WHERE id = ?', id);
}

export function dropPostsTo(db: Db, owner: Owner, userId: string): void {
  db.run('DELETE FROM posts WHERE owner = ? AND user_id = ?', owner, userId);
}
