import type { Db } from './database.ts';

export interface StrayPost {
  readonly channelId: string;
  readonly messageId: string;
}

/** To be called before a channel's games go, and their posts' rows with them. */
export function strandPosts(db: Db, channelId: string): void {
  const sql = `
    INSERT OR IGNORE INTO stray_posts SELECT message_id, posts.channel_id FROM post_owners JOIN posts ON owner = key
    WHERE post_owners.channel_id = ? AND user_id IS NULL AND message_id IS NOT NULL AND names IS NOT '[]'`;
  db.run(sql, channelId);
}

export function strayPosts(db: Db): StrayPost[] {
  return db.all<StrayPost>('SELECT channel_id AS channelId, message_id AS messageId FROM stray_posts');
}

export function dropStrayPost(db: Db, { messageId }: StrayPost): void {
  db.run('DELETE FROM stray_posts WHERE message_id = ?', messageId);
}
