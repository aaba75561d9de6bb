import {
  type APIChannel,
  type APIMessage,
  type RateLimitData,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { Audience, Message } from '../messages/message.ts';
import type { Drawing, Parcel } from './attachments.ts';
import { withAttachments } from './attachments.ts';
import { errorCode } from './failure.ts';
import { toBody, toNewBody } from './payload.ts';

/** A longer rate limit is not waited out, since whatever is queued behind it might be a name to take down. */
const PATIENCE_MS = 500;

export interface Address {
  readonly channelId: string;
  readonly messageId: string;
}

/** For discord.js's `rejectOnRateLimit`. Replies are always waited for, as is the rest of a second that the bot has filled. */
export function isLongLimit({ route, global, retryAfter, timeToReset }: RateLimitData): boolean {
  return /^\/(?:channels|users)\//.test(route) && Math.max(retryAfter, timeToReset) > PATIENCE_MS + (global ? 1000 : 0);
}

/** The messages that the bot sends, edits and deletes by itself. One whose picture cannot go is sent in words alone. */
export class Postbox {
  readonly #rest: REST;
  readonly #parts: Drawing;
  readonly #opening = new Map<string, Promise<string>>();

  constructor(rest: REST, parts: Drawing) {
    this.#rest = rest;
    this.#parts = parts;
  }

  /** With the same nonce within a few minutes, Discord gives the first message back. */
  send(channelId: string, content: Message<Audience>, nonce: string): Promise<Parcel<APIMessage>> {
    return withAttachments(content, this.#parts, (shown, { files, attachments }) => {
      const body = { ...toNewBody(shown), attachments, nonce, enforce_nonce: true };
      return this.#rest.post(Routes.channelMessages(channelId), { body, files }) as Promise<APIMessage>;
    });
  }

  /** The message may be a plain one that pinged, which must lose its text to be laid out. */
  edit({ channelId, messageId }: Address, content: Message<Audience>): Promise<Parcel<unknown>> {
    return withAttachments(content, this.#parts, (shown, { files, attachments }) =>
      this.#rest.patch(Routes.channelMessage(channelId, messageId), {
        body: { ...toBody(shown), content: null, embeds: [], attachments },
        files,
      }),
    );
  }

  /** Leaves the picture that the message holds as it is. */
  async editWords({ channelId, messageId }: Address, content: Message<Audience>): Promise<void> {
    await this.#rest.patch(Routes.channelMessage(channelId, messageId), { body: toBody(content) });
  }

  /** Puts words alone in place of whatever a message holds, even a plain one that pinged. */
  async rewrite({ channelId, messageId }: Address, content: Message<Audience>): Promise<void> {
    const body = { ...toBody(content), content: null, embeds: [], attachments: [] };
    await this.#rest.patch(Routes.channelMessage(channelId, messageId), { body });
  }

  async remove({ channelId, messageId }: Address): Promise<void> {
    try {
      await this.#rest.delete(Routes.channelMessage(channelId, messageId));
    } catch (error) {
      if (errorCode(error) !== RESTJSONErrorCodes.UnknownMessage) throw error;
    }
  }

  /** Gives the channel's id. */
  openDm(userId: string): Promise<string> {
    const opening =
      this.#opening.get(userId) ??
      this.#rest
        .post(Routes.userChannels(), { body: { recipient_id: userId } })
        .then((channel) => (channel as APIChannel).id)
        .finally(() => this.#opening.delete(userId));
    this.#opening.set(userId, opening);
    return opening;
  }
}
