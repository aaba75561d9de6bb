// How any game tells the courier, in an action's own transaction, that there is something to send or to edit.

import { owe } from '../store/outbox.ts';
import type { Owner } from '../store/post-owners.ts';
import type { Subject } from '../store/post-subjects.ts';
import { addPost } from '../store/posts.ts';
import type { Submission } from './request.ts';

/** The request makes the first delivery itself, after its reply. The courier's retries begin after this long. */
const GRACE_MS = 3000;

export function oweUpdates({ db, requestId, at }: Submission, owner: Owner): void {
  owe(db, owner, requestId, at + GRACE_MS);
}

/** `userId` is the recipient of a DM, or null for the game's channel. */
export function owePost(request: Submission, owner: Owner, userId: string | null, subject: Subject): void {
  oweUpdates(request, owner);
  addPost(request.db, owner, { interactionId: request.requestId, userId, subject });
}
