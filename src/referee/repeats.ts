import { createHash } from 'node:crypto';
import type { Intent } from '../rules/intent.ts';
import { keepReceipt, type Receipt } from '../store/receipts.ts';
import type { Repeat } from '../views/repeat.ts';
import type { Submission } from './request.ts';

/** Both players will type the same command at once. */
export const SAME_BREATH_MS = 60_000;

/** An action that has been done already, and what came of it. */
export interface Earlier<Event> {
  readonly events: readonly Event[];
  readonly repeat: Repeat;
}

/** The same for the same action, whatever dice were typed. It is a hash, since an action may hold an army. */
export function fingerprint({ dice: _, anyway: __, ...action }: Intent & { type: string }): string {
  return createHash('sha256').update(JSON.stringify(action)).digest('base64url');
}

/** The receipt of the actor's own action on that topic, if its answer was lost. */
export function ownLost(request: Submission, channelId: string, topic: string): Receipt | undefined {
  return request.lost(channelId).find((each) => each.topic === topic && each.userId === request.actor.userId);
}

export function shownAgain<Event>(request: Submission, receipt: Receipt, events: readonly Event[]): Earlier<Event> {
  request.answers(receipt);
  return { events, repeat: { lost: true, by: receipt.userId, recent: request.at - receipt.at < SAME_BREATH_MS } };
}

export function issueReceipt(
  request: Submission,
  about: Pick<Receipt, 'channelId' | 'topic'> & Partial<Receipt>,
  lasting: boolean,
): void {
  const { db, actor, requestId, at } = request;
  const receipt = { game: null, mark: null, dice: null, ...about, userId: actor.userId, requestId, at };
  keepReceipt(db, receipt, lasting);
  request.answers(receipt);
}
