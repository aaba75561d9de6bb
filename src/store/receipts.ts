import type { Db } from './database.ts';
import type { Stamp } from './journal.ts';

/** An action whose answer is not known to have arrived. */
export interface Receipt extends Stamp {
  readonly channelId: string;
  readonly userId: string | null;
  /** The same for any two actions of which one could be a repeat of the other. */
  readonly topic: string;
  /** The boarding game and its step, or no game and the field's revision. */
  readonly game: number | null;
  readonly mark: number | null;
  /** The faces of a roll that no game records, as JSON. */
  readonly dice: string | null;
}

/** Unless it is `lasting`, a receipt goes with its user's next action there: the same words may then mean something new. */
export function keepReceipt(db: Db, receipt: Receipt, lasting: boolean): void {
  const { channelId, requestId, userId, topic, at, game, mark, dice } = receipt;
  db.run(
    'DELETE FROM receipts WHERE channel_id = ? AND user_id = ? AND (NOT lasting OR topic = ?)',
    channelId,
    userId,
    topic,
  );
  const values = [channelId, requestId, userId, topic, at, game, mark, Number(lasting), dice];
  db.run('REPLACE INTO receipts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)', ...values);
}

export function receiptsIn(db: Db, channelId: string): Receipt[] {
  const sql = `
    SELECT channel_id AS channelId, request_id AS requestId, user_id AS userId, topic, at, game_id AS game, mark, dice
    FROM receipts WHERE channel_id = ?`;
  return db.all<Receipt>(sql, channelId);
}

export function dropReceipt(db: Db, { channelId, requestId }: Receipt): void {
  db.run('DELETE FROM receipts WHERE channel_id = ? AND request_id = ?', channelId, requestId);
}

export function dropUndoneReceipts(db: Db, channelId: string, game: number | null, mark: number): void {
  db.run('DELETE FROM receipts WHERE channel_id = ? AND game_id IS ? AND mark = ?', channelId, game, mark);
}

export function dropReceiptsOf(db: Db, whose: 'user_id' | 'channel_id' | 'game_id', id: string): void {
  db.run(`DELETE FROM receipts WHERE ${whose} = ?`, id);
}
