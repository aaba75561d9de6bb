import type { Db } from './database.ts';
import type { Owner } from './post-owners.ts';

/** A note that an owner's posts may need sending or editing. It stands until the courier has brought them up to date. */
export interface Debt {
  readonly interactionId: string;
  readonly tries: number;
}

/** To be called in the transaction that made the change, so that no crash can lose a post. */
export function owe(db: Db, owner: Owner, interactionId: string, dueAt: number): void {
  db.run('REPLACE INTO outbox (owner, interaction_id, due_at, tries) VALUES (?, ?, ?, 0)', owner, interactionId, dueAt);
}

/** For what no interaction is waiting on. A debt that already stands is left as it is. */
export function oweAtOnce(db: Db, owner: Owner): void {
  db.run(`INSERT OR IGNORE INTO outbox (owner, interaction_id, due_at, tries) VALUES (?, '', 0, 0)`, owner);
}

export function debtOf(db: Db, owner: Owner): Debt | undefined {
  return db.get<Debt>('SELECT interaction_id AS interactionId, tries FROM outbox WHERE owner = ?', owner);
}

/** A debt that a later interaction has renewed is left standing. */
export function settle(db: Db, owner: Owner, { interactionId }: Debt): void {
  db.run('DELETE FROM outbox WHERE owner = ? AND interaction_id = ?', owner, interactionId);
}

export function postpone(db: Db, owner: Owner, { interactionId, tries }: Debt, dueAt: number): void {
  const sql = 'UPDATE outbox SET due_at = ?, tries = ? WHERE owner = ? AND interaction_id = ?';
  db.run(sql, dueAt, tries, owner, interactionId);
}

export function ownersDue(db: Db, by: number): Owner[] {
  return db.all<{ owner: Owner }>('SELECT owner FROM outbox WHERE due_at <= ?', by).map(({ owner }) => owner);
}

/** Play in a channel is also the best sign that an archived thread or a lost permission is back. */
export function ownersOwedAfter(db: Db, interactionId: string, channelId: string): Owner[] {
  const sql =
    'SELECT owner FROM outbox CROSS JOIN post_owners ON key = owner WHERE interaction_id = ? OR channel_id = ?';
  return db.all<{ owner: Owner }>(sql, interactionId, channelId).map(({ owner }) => owner);
}
