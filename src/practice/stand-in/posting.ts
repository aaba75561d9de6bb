import { MessageFlags } from 'discord.js';
import type { IdClock } from './clock.ts';
import { ApiError } from './errors.ts';
import type { Draft, Messages, PostedMessage } from './messages.ts';
import type { User } from './places.ts';
import { BOT, type Channel, may } from './places.ts';
import type { World } from './world.ts';

/** Discord remembers a nonce for "a few minutes". */
const NONCE_MS = 3 * 60_000;

// Discord says only that these limits exist. Their sizes are guesses.
const OLD_MS = 60 * 60_000;
const WINDOW_MS = 10_000;
const MOST_IN_WINDOW = { oldMessageEdits: 3, openingDmsTooFast: 3 } as const;

/** Sends and edits that the bot makes by itself. Unlike its replies, these need permissions. */
export class Posting {
  readonly #byNonce = new Map<string, string>();
  readonly #uses = new Map<string, number[]>();
  readonly #clock: IdClock;
  readonly #world: World;
  readonly #messages: Messages;

  constructor(clock: IdClock, world: World, messages: Messages) {
    this.#clock = clock;
    this.#world = world;
    this.#messages = messages;
  }

  openDm(user: User): Channel {
    this.#count('openingDmsTooFast', user.id);
    return this.#world.dm(user);
  }

  send(channelId: string, draft: Draft): PostedMessage {
    const channel = this.#reach(channelId, draft);
    if (channel.recipient && !channel.recipient.dmsOpen) throw new ApiError('closedDms');
    if (channel.recipient && this.#world.servers.every(({ bot }) => bot === 'removed')) {
      throw new ApiError('noMutualServer');
    }
    if (!may(BOT, channel.parent ? 'SendMessagesInThreads' : 'SendMessages', channel)) {
      throw new ApiError('missingPermissions');
    }
    const { nonce, enforce_nonce } = draft.body;
    const earlier = enforce_nonce ? this.#messages.find(this.#byNonce.get(`${nonce}`) ?? null) : undefined;
    if (earlier && this.#clock.now() - earlier.sentAt < NONCE_MS) return earlier;
    const message = this.#messages.post(channel, null, draft);
    if (nonce !== undefined) this.#byNonce.set(`${nonce}`, message.id);
    if (channel.state === 'archived') this.#world.setThread(channel, 'open');
    return message;
  }

  edit(channelId: string, messageId: string, draft: Draft): PostedMessage {
    const message = this.#find(channelId, messageId, draft);
    // A message in an archived thread can only be deleted.
    if (message.channel.state === 'archived') throw new ApiError('archivedThread');
    if (this.#clock.now() - message.sentAt > OLD_MS) this.#count('oldMessageEdits', channelId);
    return this.#messages.edit(message, draft);
  }

  delete(channelId: string, messageId: string): void {
    this.#messages.delete(this.#find(channelId, messageId, { uploads: new Map() }).id);
  }

  #count(limit: keyof typeof MOST_IN_WINDOW, id: string): void {
    const now = this.#clock.now();
    const uses = (this.#uses.get(limit + id) ?? []).filter((at) => now - at < WINDOW_MS);
    if (uses.length >= MOST_IN_WINDOW[limit]) throw new ApiError(limit);
    this.#uses.set(limit + id, [...uses, now]);
  }

  #find(channelId: string, messageId: string, draft: Pick<Draft, 'uploads'>): PostedMessage {
    const channel = this.#reach(channelId, draft);
    const message = this.#messages.get(messageId);
    if (message.channel !== channel || message.flags & MessageFlags.Ephemeral) throw new ApiError('unknownMessage');
    return message;
  }

  /** One that the bot can see. */
  channel(channelId: string): Channel {
    this.#world.archiveIdleThreads();
    const channel = this.#world.channels.get(channelId);
    if (!channel) throw new ApiError('unknownChannel');
    if (channel.server?.bot === 'outage') throw new ApiError('serverError');
    if (channel.server?.bot === 'removed' || channel.privacy === 'withoutBot' || !may(BOT, 'ViewChannel', channel))
      throw new ApiError('missingAccess');
    return channel;
  }

  #reach(channelId: string, { uploads }: Pick<Draft, 'uploads'>): Channel {
    const channel = this.channel(channelId);
    if (channel.state === 'locked') throw new ApiError('lockedThread');
    if (uploads.size > 0 && !may(BOT, 'AttachFiles', channel)) throw new ApiError('missingPermissions');
    return channel;
  }
}
