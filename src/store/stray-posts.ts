import type { Db } from './database.ts';
import type { Owner } from './post-owners.ts';

export interface StrayPost {
  readonly channelId: string;
  readonly messageId: string;
}

function strand(db: Db, column: 'post_owners.channel_id' | 'owner', value: string): void {
  const sql = `
    INSERT OR IGNORE INTO stray_posts SELECT message_id, posts.channel_id FROM post_owners JOIN posts ON owner = key
    WHERE ${column} = ? AND user_id IS NULL AND message_id IS NOT NULL AND names IS NOT '[]'`;
  db.run(sql, value);
}

/** To be called before a channel's games go, and their posts' rows with them. */
export function strandPosts(db: Db, channelId: string): void {
  strand(db, 'post_owners.channel_id', channelId);
}

/** The same for one game. */
export function strandPostsOf(db: Db, owner: Owner): void {
  strand(db, 'owner', owner);
}

export function strayPosts(db: Db): StrayPost[] {
  return db.all<StrayPost>('SELECT channel_id AS channelId, message_id AS messageId FROM stray_posts');
}

export function dropStrayPost(db: Db, { messageId }: StrayPost): void {
  db.run('DELETE FROM stray_posts WHERE message_id = ?', messageId);
}
