import { RESTJSONErrorCodes as Code, RateLimitError, SnowflakeUtil } from 'discord.js';
import { digestOf } from '../digest.ts';
import type { Audience, Message } from '../messages/message.ts';
import type { Db } from '../store/database.ts';
import type { Post, Shown } from '../store/posts.ts';
import {
  dmChannelOf,
  dropPost,
  markPost,
  movePost,
  noteShown,
  noteWritten,
  placePost,
  postAgain,
} from '../store/posts.ts';
import { inWordsAlone, isAttached } from './attachments.ts';
import type { Composed } from './authors/author.ts';
import type { ErrorCode } from './failure.ts';
import { errorCode, isUnsendable } from './failure.ts';
import { toBody, wordsOf } from './payload.ts';
import type { Address, Postbox } from './postbox.ts';

const CLOSED_DMS: readonly ErrorCode[] = [
  Code.CannotSendMessagesToThisUser,
  Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
  Code.UnknownUser,
];
const GONE: readonly ErrorCode[] = [Code.UnknownMessage, Code.UnknownChannel];

/** Discord limits the edits to a message older than this, and then asks for a long wait. */
const THROTTLED_AFTER_MS = 60 * 60_000;

function pictureIn({ blocks }: Message<Audience>): string | null {
  const pictures = blocks.filter(isAttached);
  return pictures.length > 0 ? digestOf(pictures) : null;
}

function digestOfWords({ audience: _, ...words }: Message<Audience>): string {
  return digestOf(words);
}

/** What Discord holds once it has taken that message. */
export function shownBy(content: Message<Audience>, names: readonly string[], whole = true): Shown {
  return { digest: digestOfWords(content), names, picture: whole ? pictureIn(content) : null };
}

/** The next send, edit or deletion of one post, worded as the game stands now. */
export class Delivery {
  readonly post: Post;
  readonly composed: Composed;
  readonly #db: Db;
  readonly #postbox: Postbox;
  readonly #now: () => number;

  constructor(post: Post, composed: Composed, { db, postbox, now }: { db: Db; postbox: Postbox; now(): number }) {
    this.post = post;
    this.composed = composed;
    this.#db = db;
    this.#postbox = postbox;
    this.#now = now;
  }

  get isOwed(): boolean {
    const { lasting, prompt, message } = this.composed;
    if (!lasting || this.post.messageId === null) return true;
    return !prompt && this.post.digest !== digestOfWords(message);
  }

  /** The post may be showing a name that must not stand. */
  get takesDown(): boolean {
    const { names, userId } = this.post;
    const wanted = this.composed.names ?? [];
    return userId === null && (names === null || names.some((name) => !wanted.includes(name)));
  }

  /** The earliest time for its next edit. */
  get notBefore(): number {
    const { editGapMs } = this.composed;
    return editGapMs === undefined ? 0 : (this.post.writtenAt ?? 0) + editGapMs;
  }

  async make(gameChannel: string): Promise<void> {
    const { channelId, messageId } = this.post;
    try {
      if (!channelId || !messageId) await this.#send(gameChannel);
      else if (this.composed.withdrawn) await this.replace();
      else await this.#edit({ channelId, messageId });
    } catch (error) {
      if (!this.#giveUp(error)) throw error;
    }
  }

  /**
   * Names go in by an edit, once the message's id is stored. So no crash can leave one where it cannot be taken down,
   * and no notification keeps it on the enemy's lock screen.
   */
  async #send(gameChannel: string): Promise<void> {
    const db = this.#db;
    const { id, interactionId, userId, subject } = this.post;
    const { message, veiled, lasting, moot } = this.composed;
    if (moot) return dropPost(db, id);
    const channelId = userId === null ? gameChannel : (dmChannelOf(db, userId) ?? (await this.#postbox.openDm(userId)));
    if (userId !== null) placePost(db, id, channelId, null);
    const first = veiled ?? message;
    const { sent, whole } = await this.#postbox.send(channelId, first, digestOf(interactionId, userId, subject));
    if (!lasting) return this.#release({ channelId, messageId: sent.id });
    // If an earlier try arrived after all, this is that message, and the game may have moved on since.
    const isThisOne = wordsOf(sent) === wordsOf(toBody(first));
    db.transaction(() => {
      placePost(db, id, channelId, sent.id);
      this.#noteWritten();
      if (isThisOne) noteShown(db, sent.id, shownBy(first, [], whole));
    });
  }

  async #edit(address: Address): Promise<void> {
    const db = this.#db;
    const { names: before, digest } = this.post;
    const { message, names = [], lasting, asItStands, prompt, essential } = this.composed;
    if (digest === digestOfWords(message) || (asItStands && !this.takesDown)) return this.#release(address);
    if (prompt) {
      await this.#postbox.rewrite(address, message);
      return this.#release(address);
    }
    this.#noteWritten();
    // If the response is lost, what Discord holds is unknown.
    noteShown(db, address.messageId, {
      digest: null,
      names: before && [...new Set([...before, ...names])],
      picture: null,
    });
    try {
      const shown = await this.#patch(address, message, names);
      // The gap is counted from its arrival, since drawing its picture may have taken a while.
      this.#noteWritten();
      if (lasting || shown.digest === null) noteShown(db, address.messageId, shown);
      else this.#release(address);
    } catch (error) {
      // An archived thread takes no edit until something is sent there.
      if (errorCode(error) === Code.InvalidActionOnArchivedThread && essential) {
        return db.transaction(() => movePost(db, this.post));
      }
      if (!this.#cannotWaitOut(error, address)) throw error;
      await this.replace();
    }
  }

  /**
   * Taking down a unit's name never waits for a rate limit, and a post that the table needs does not wait for a long
   * one.
   */
  #cannotWaitOut(error: unknown, { messageId }: Address): boolean {
    if (!(error instanceof RateLimitError)) return false;
    const isOld = this.#now() - SnowflakeUtil.timestampFrom(messageId) > THROTTLED_AFTER_MS;
    const { essential, movesIfThrottled } = this.composed;
    return this.takesDown || Boolean(movesIfThrottled || (essential && isOld));
  }

  #noteWritten(): void {
    if (this.composed.editGapMs !== undefined) noteWritten(this.#db, this.post.id, this.#now());
  }

  #release(address: Address): void {
    this.#db.transaction(() => {
      dropPost(this.#db, this.post.id);
      this.composed.onRelease?.(address);
    });
  }

  /** Deletes its message. If it still has something to say, it is then owed anew. */
  async replace(): Promise<void> {
    const { id, channelId, messageId } = this.post;
    if (!channelId || !messageId) return;
    await this.#postbox.remove({ channelId, messageId });
    if (this.composed.lasting) postAgain(this.#db, messageId);
    else dropPost(this.#db, id);
  }

  /** A name does not wait for a new picture either: that follows in an edit of its own. */
  async #patch(address: Address, content: Message<Audience>, names: readonly string[]): Promise<Shown> {
    const held = this.post.picture;
    const wanted = pictureIn(content);
    if (wanted === null || (wanted !== held && !this.takesDown)) {
      return shownBy(content, names, (await this.#postbox.edit(address, content)).whole);
    }
    if (held) await this.#postbox.editWords(address, content);
    else await this.#postbox.edit(address, inWordsAlone(content));
    return wanted === held ? shownBy(content, names) : { digest: null, names, picture: held };
  }

  /** Deals with a failure that trying again cannot mend. False for any other. */
  #giveUp(error: unknown): boolean {
    const { id, messageId, status } = this.post;
    const { essential, reportsClosedDms } = this.composed;
    // A send that can never succeed would hold up every later one.
    const refused = CLOSED_DMS.includes(errorCode(error)) || (messageId === null && isUnsendable(error));
    if (!refused && !GONE.includes(errorCode(error))) return false;
    if (errorCode(error) === Code.UnknownMessage && essential && messageId) postAgain(this.#db, messageId);
    else if (refused && status === 'live' && reportsClosedDms) markPost(this.#db, id, 'undeliverable');
    else dropPost(this.#db, id);
    return true;
  }
}
