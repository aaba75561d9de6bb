import { RESTJSONErrorCodes as Code, RateLimitError, SnowflakeUtil } from 'discord.js';
import { digestOf } from '../digest.ts';
import type { Audience, Message } from '../messages/message.ts';
import type { Db } from '../store/database.ts';
import type { Post, Shown } from '../store/posts.ts';
import { dmChannelOf, dropPost, markPost, moveTurnPost, noteShown, placePost, postAgain } from '../store/posts.ts';
import { noteStepsTold } from '../store/told.ts';
import { inWordsAlone, isAttached } from './attachments.ts';
import type { Composed } from './compose.ts';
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

/** One post's next trip to Discord, worded as the game stands now. */
export class Delivery {
  readonly post: Post;
  readonly #composed: Composed;
  readonly #db: Db;
  readonly #postbox: Postbox;
  readonly #isOld: boolean;

  constructor(post: Post, composed: Composed, { db, postbox, now }: { db: Db; postbox: Postbox; now(): number }) {
    this.#isOld = post.messageId !== null && now() - SnowflakeUtil.timestampFrom(post.messageId) > THROTTLED_AFTER_MS;
    this.post = post;
    this.#composed = composed;
    this.#db = db;
    this.#postbox = postbox;
  }

  get isOwed(): boolean {
    return !this.#composed.lasting || this.post.digest !== digestOfWords(this.#composed.message);
  }

  /** The post may be showing a name that must not stand. */
  get takesDown(): boolean {
    const [{ names, userId }, wanted] = [this.post, this.#composed.names ?? []];
    return userId === null && (names === null || names.some((mark) => !wanted.includes(mark)));
  }

  async make(gameChannel: string): Promise<void> {
    const { channelId, messageId } = this.post;
    try {
      await (channelId && messageId ? this.#edit({ channelId, messageId }) : this.#send(gameChannel));
    } catch (error) {
      if (!this.#giveUp(error)) throw error;
    }
  }

  /**
   * Names go in by an edit, once the message's id is stored. So no crash can leave one where it cannot be taken down,
   * and no notification keeps it on the enemy's lock screen.
   */
  async #send(gameChannel: string): Promise<void> {
    const [db, { id, interactionId, userId, subject }, { message, veiled, lasting, moot }] = [
      this.#db,
      this.post,
      this.#composed,
    ];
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
      if (isThisOne) noteShown(db, sent.id, shownBy(first, [], whole));
    });
  }

  async #edit(address: Address): Promise<void> {
    const [db, { id, names: before, digest }, { message, names = [], lasting }] = [this.#db, this.post, this.#composed];
    if (digest === digestOfWords(message) || (this.#composed.onlyToVeil && !this.takesDown))
      return this.#release(address);
    // If the response is lost, what Discord holds is unknown.
    noteShown(db, address.messageId, {
      digest: null,
      names: before && [...new Set([...before, ...names])],
      picture: null,
    });
    try {
      const shown = await this.#patch(address, message, names);
      if (lasting || shown.digest === null) noteShown(db, address.messageId, shown);
      else this.#release(address);
    } catch (error) {
      // An archived thread takes no edit until something is sent there.
      if (errorCode(error) === Code.InvalidActionOnArchivedThread && this.post.subject.kind === 'turn') {
        return db.transaction(() => moveTurnPost(db, id));
      }
      // Edits to an old message are throttled for long. A name cannot wait, and nor can the turn.
      const isUrgent = this.takesDown || (this.#isOld && this.post.subject.kind === 'turn');
      if (!(error instanceof RateLimitError && isUrgent)) throw error;
      await this.replace();
    }
  }

  /** The courier is done with it, but an undo must still be able to find it. */
  #release(address: Address): void {
    const { id, gameId, subject } = this.post;
    this.#db.transaction(() => {
      dropPost(this.#db, id);
      if (subject.kind === 'pastTurn' && subject.until !== null) {
        noteStepsTold(this.#db, { ...address, ping: false }, gameId, subject.since, subject.until);
      } else if (['notice', 'call', 'nudge', 'result'].includes(subject.kind) && 'step' in subject) {
        noteStepsTold(this.#db, { ...address, ping: subject.kind !== 'notice' }, gameId, subject.step);
      }
    });
  }

  /** Deletes its message. If it still has something to say, it is then owed anew. */
  async replace(): Promise<void> {
    const { id, channelId, messageId } = this.post;
    if (!channelId || !messageId) return;
    await this.#postbox.remove({ channelId, messageId });
    if (this.#composed.lasting) postAgain(this.#db, messageId);
    else dropPost(this.#db, id);
  }

  /** A name does not wait for a new picture either: that follows in an edit of its own. */
  async #patch(address: Address, content: Message<Audience>, names: readonly string[]): Promise<Shown> {
    const [held, wanted] = [this.post.picture, pictureIn(content)];
    if (wanted === null || (wanted !== held && !this.takesDown)) {
      return shownBy(content, names, (await this.#postbox.edit(address, content)).whole);
    }
    if (held) await this.#postbox.editWords(address, content);
    else await this.#postbox.edit(address, inWordsAlone(content));
    return wanted === held ? shownBy(content, names) : { digest: null, names, picture: held };
  }

  #giveUp(error: unknown): boolean {
    const { id, messageId, status, subject } = this.post;
    // A send that can never succeed would hold up every later one.
    const refused = CLOSED_DMS.includes(errorCode(error)) || (messageId === null && isUnsendable(error));
    if (!refused && !GONE.includes(errorCode(error))) return false;
    // The table cannot do without the turn's post, whoever deleted it.
    if (errorCode(error) === Code.UnknownMessage && subject.kind === 'turn' && messageId)
      postAgain(this.#db, messageId);
    else if (refused && status === 'live' && subject.kind === 'key') markPost(this.#db, id, 'undeliverable');
    else dropPost(this.#db, id);
    return true;
  }
}
