import { ChannelType, RESTJSONErrorCodes as Code } from 'discord.js';
import type { Logger } from 'pino';
import type { Message } from '../messages/message.ts';
import { cannotPost, TROUBLE } from '../messages/trouble.ts';
import type { Db } from '../store/database.ts';
import { debtOf, owe, ownersDue, ownersOwedAfter, postpone, settle } from '../store/outbox.ts';
import { channelOf, type Owner, partsOf } from '../store/post-owners.ts';
import { addPost, dropPost, noteShown, type Post, placePost, postAt, postsOf } from '../store/posts.ts';
import { dropStrayPost, strayPosts } from '../store/stray-posts.ts';
import { dropTold, type Outdated, outdatedOf, settleTold } from '../store/told.ts';
import type { Parcel } from './attachments.ts';
import type { Authors, Compose } from './authors/author.ts';
import type { Adopted, Call } from './command.ts';
import { Delivery, shownBy } from './delivery.ts';
import type { ErrorCode } from './failure.ts';
import { describeFailure, errorCode } from './failure.ts';
import type { Postbox } from './postbox.ts';
import { Queues } from './queues.ts';

type Failures = readonly ErrorCode[];
type Work = 'sends' | 'edits';

const FORBIDDEN: Failures = [Code.MissingAccess, Code.MissingPermissions];
const ARCHIVED: Failures = [Code.InvalidActionOnArchivedThread, Code.ThreadLocked];
const GONE: Failures = [Code.UnknownMessage, Code.UnknownChannel];
const THREADS: readonly (ChannelType | undefined)[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

/** An edit that takes longer than this may be hanging. */
const HANGING_MS = 2000;
const FIRST_RETRY_MS = 2000;
const SLOWEST_RETRY_MS = 15 * 60_000;

export interface CourierParts {
  readonly db: Db;
  readonly authors: Authors;
  readonly postbox: Postbox;
  readonly log: Logger;
  readonly now: () => number;
  /** The reply to that request is on its way, and the posts that it caused are to follow it. */
  isAnswering(requestId: string): boolean;
  /** A control of that message has been used, and the reply, which may replace the message, is on its way. */
  isInUse(messageId: string): boolean;
}

/**
 * Brings posts into line with the game that owns them, and tries again until they are. It knows nothing of any game:
 * an author words each post. The channel and each player's DMs have a queue for sends and one for edits, so that a
 * request that hangs holds up neither another place nor the taking down of a name.
 */
export class Courier {
  readonly #parts: CourierParts;
  readonly #queues = new Queues<Failures>();
  /** When the edit that is on its way to each owner's channel set out. */
  readonly #editing = new Map<Owner, number>();
  #nextSweep = 0;

  constructor(parts: CourierParts) {
    this.#parts = parts;
  }

  async deliverDue(by: number): Promise<void> {
    const due = ownersDue(this.#parts.db, by).map((owner) => this.deliver(owner));
    const overtaken = [...this.#editing.keys()].map((owner) => this.#overtake(owner));
    await Promise.all([...due, ...overtaken, this.#deleteStrays()]);
  }

  async deliverIn(channelId: string): Promise<void> {
    await Promise.all(ownersOwedAfter(this.#parts.db, '', channelId).map((owner) => this.deliver(owner)));
  }

  /** Delivers what is owed after a call, and says what the caller should be told of anything of theirs that did not arrive. */
  deliverAfter(call: Call, channelType: (id: string) => ChannelType | undefined): Promise<Message | null>[] {
    const { db } = this.#parts;
    return ownersOwedAfter(db, call.id, call.at.place?.channelId ?? '').map(async (owner) => {
      const caused = debtOf(db, owner)?.interactionId === call.id;
      const failures = await this.deliver(owner);
      if (caused && failures.some((code) => ARCHIVED.includes(code))) return TROUBLE.archived;
      if (caused && failures.some((code) => FORBIDDEN.includes(code))) {
        const type = channelType(channelOf(db, owner) ?? '');
        const outside = type === ChannelType.PrivateThread && failures.includes(Code.MissingAccess);
        return outside ? TROUBLE.privateThread : cannotPost(THREADS.includes(type));
      }
      const refused = postsOf(db, owner).some(
        (post) =>
          post.status === 'undeliverable' && post.interactionId === call.id && post.userId === call.actor.userId,
      );
      return refused ? TROUBLE.closedDms : null;
    });
  }

  /** Makes only those edits in the channel that need not wait for a reply. */
  async hurry(owner: Owner): Promise<void> {
    if (debtOf(this.#parts.db, owner)) await this.#queue(owner, null, 'edits');
  }

  async deliver(owner: Owner): Promise<Failures> {
    const { db, now } = this.#parts;
    const debt = debtOf(db, owner);
    if (!debt) return [];
    // The retry is booked first, so nothing is sent while the disk could not record that it was.
    const retryAt = now() + Math.min(FIRST_RETRY_MS * 2 ** debt.tries, SLOWEST_RETRY_MS);
    postpone(db, owner, { ...debt, tries: debt.tries + 1 }, retryAt);
    const places = new Set(postsOf(db, owner).map(({ userId }) => userId));
    const failures = (await Promise.all([...places].map((userId) => this.#deliverTo(owner, userId)))).flat();
    if (outdatedOf(db, owner).length > 0) await this.#retractUndone(owner);
    if (failures.length > 0 || outdatedOf(db, owner).length > 0) return failures;

    const isUnsent = ({ messageId, status }: Post): boolean => messageId === null && status !== 'undeliverable';
    const posts = postsOf(db, owner);
    if (posts.some(isUnsent)) return [];
    const putOff = this.#owed(owner, posts);
    // An edit that is only waiting for its time has not failed, so the wait before the next try does not grow.
    if (putOff.length > 0) postpone(db, owner, debt, Math.min(...putOff.map(({ notBefore }) => notBefore)));
    else settle(db, owner, debt);
    return [];
  }

  /** Takes over a reply as a post. Any names then go in by an edit, since they can now be taken down again. */
  adopt({ id, at }: Call, { owner, subject, content }: Adopted, { sent, whole }: Parcel<string>): void {
    const { db, authors, now } = this.#parts;
    const game = partsOf(owner);
    db.transaction(() => {
      const stored = authors[game.kind].makeWayFor?.(game.id, subject) ?? subject;
      owe(db, owner, id, now() + FIRST_RETRY_MS);
      const post = addPost(db, owner, { interactionId: id, userId: null, subject: stored });
      placePost(db, post, at.place?.channelId ?? '', sent);
      noteShown(db, sent, shownBy(content, [], whole));
    });
  }

  /**
   * A reply has taken that message's place. If it was a prompt, the reply is its final text and must not be
   * overwritten.
   */
  noteReplaced(messageId: string): void {
    const { db } = this.#parts;
    const post = postAt(db, messageId);
    if (post && this.#open(post.owner)?.(post).prompt) dropPost(db, post.id);
  }

  /**
   * Taking down a unit's name must not wait for an edit that hangs. The post is deleted instead, since that edit could
   * still arrive and show the name.
   */
  async #overtake(owner: Owner): Promise<void> {
    if (this.#parts.now() - (this.#editing.get(owner) ?? Infinity) < HANGING_MS) return;
    const stuck = this.#ready(owner, null, 'edits').filter(({ takesDown }) => takesDown);
    for (const delivery of stuck) await delivery.replace();
    if (stuck.length > 0) await this.#queue(owner, null, 'sends');
  }

  /** Strikes undone moves out of the messages that told of them, and deletes their pings. What fails stays owed. */
  #retractUndone(owner: Owner): Promise<Failures> {
    const { db, log } = this.#parts;
    return this.#queues.run(`${owner} retractions`, async () => {
      for (const outdated of outdatedOf(db, owner)) {
        await this.#retract(owner, outdated).catch((error: unknown) => {
          if (GONE.includes(errorCode(error))) dropTold(db, outdated);
          else log.warn(describeFailure(error), 'An undone post will be tried again');
        });
      }
      return [];
    });
  }

  async #retract(owner: Owner, outdated: Outdated): Promise<void> {
    const { db, authors, postbox } = this.#parts;
    if (outdated.ping) {
      await postbox.remove(outdated);
      return dropTold(db, outdated);
    }
    const { kind, id } = partsOf(owner);
    // A post that is still looked after is kept up to date anyway, undos included.
    const content = !postAt(db, outdated.messageId) && authors[kind].retracted?.(id, outdated.marks);
    if (content) await postbox.rewrite(outdated, content);
    settleTold(db, outdated);
  }

  /** Deletes the messages that may still name units of a deleted game. */
  async #deleteStrays(): Promise<void> {
    const { db, postbox, now } = this.#parts;
    const strays = now() < this.#nextSweep ? [] : strayPosts(db);
    if (strays.length > 0) this.#nextSweep = now() + SLOWEST_RETRY_MS;
    const removals = await Promise.allSettled(strays.map((stray) => postbox.remove(stray)));
    for (const [index, removal] of removals.entries()) {
      const stray = strays[index];
      if (stray && (removal.status === 'fulfilled' || errorCode(removal.reason) === Code.UnknownChannel))
        dropStrayPost(db, stray);
    }
    if (strays.length > 0 && removals.every(({ status }) => status === 'fulfilled')) this.#nextSweep = 0;
  }

  /**
   * Sends and edits run side by side, and then once more in turn. That is because an edit can find that its post must
   * be sent anew, and a send can leave names to be put in, or reopen an archived thread to edits.
   */
  async #deliverTo(owner: Owner, userId: string | null): Promise<Failures> {
    const hasUnsent = (): boolean => this.#ready(owner, userId, 'sends').length > 0;
    const editing = this.#queue(owner, userId, 'edits');
    const sends = hasUnsent();
    const [edited, sent] = await Promise.all([editing, sends ? this.#queue(owner, userId, 'sends') : []]);
    if (sent.length > 0 || !(sends || hasUnsent())) return [...edited, ...sent];
    return [...(await this.#queue(owner, userId, 'sends')), ...(await this.#queue(owner, userId, 'edits'))];
  }

  #queue(owner: Owner, userId: string | null, work: Work): Promise<Failures> {
    return this.#queues.run(`${owner} ${userId} ${work}`, async () => {
      const failed = new Map<number, ErrorCode>();
      for (;;) {
        const ready = this.#ready(owner, userId, work).filter(({ post }) => !failed.has(post.id));
        const next = (work === 'edits' && ready.find(({ takesDown }) => takesDown)) || ready[0];
        // After a failed send, later ones wait their turn. Edits never do.
        if (!next || (work === 'sends' && failed.size > 0)) return [...failed.values()];
        const watched = work === 'edits' && userId === null;
        if (watched) this.#editing.set(owner, this.#parts.now());
        await next.make(channelOf(this.#parts.db, owner) ?? '').catch((error: unknown) => {
          this.#parts.log.warn(describeFailure(error), 'A post will be tried again');
          failed.set(next.post.id, errorCode(error));
        });
        if (watched) this.#editing.delete(owner);
      }
    });
  }

  /** The sends or edits in one place that can be made now. */
  #ready(owner: Owner, userId: string | null, work: Work): Delivery[] {
    const { db, isAnswering } = this.#parts;
    const isThatWork = ({ messageId, interactionId }: Post): boolean =>
      messageId === null ? work === 'sends' && !isAnswering(interactionId) : work === 'edits';
    const posts = postsOf(db, owner).filter((post) => post.userId === userId && isThatWork(post));
    return this.#owed(owner, posts).filter((delivery) => work === 'sends' || !this.#mustWait(delivery));
  }

  #mustWait({ post, composed, takesDown, notBefore }: Delivery): boolean {
    const { db, now, isAnswering, isInUse } = this.#parts;
    if (takesDown) return false;
    if (composed.prompt && isInUse(post.messageId ?? '')) return true;
    const followsReply = composed.afterReply || composed.prompt;
    return notBefore > now() || Boolean(followsReply && isAnswering(debtOf(db, post.owner)?.interactionId ?? ''));
  }

  /** Those of the posts that Discord does not yet show as they should be. */
  #owed(owner: Owner, posts: readonly Post[]): Delivery[] {
    const deliverable = posts.filter(({ status }) => status !== 'undeliverable');
    const compose = deliverable.length > 0 && this.#open(owner);
    if (!compose) return [];
    return deliverable.map((post) => new Delivery(post, compose(post), this.#parts)).filter(({ isOwed }) => isOwed);
  }

  #open(owner: Owner): Compose | null {
    const { kind, id } = partsOf(owner);
    return this.#parts.authors[kind].open(id);
  }
}
