import { EventEmitter } from 'node:events';
import { MessageFlags } from 'discord.js';
import type { IdClock } from './clock.ts';
import { ApiError, demand } from './errors.ts';
import type { Files, StoredFile, UploadedFile } from './files.ts';
import { type AllowedMentions, type Contents, checkContents, type MessageBody } from './limits/message.ts';
import { pingsOf } from './mentions.ts';
import { type Channel, may, type User } from './places.ts';

const { Ephemeral, IsComponentsV2, Loading, SuppressEmbeds, SuppressNotifications } = MessageFlags;

/** Who set a reply off. Discord shows `command`, options and all, to everyone who sees the reply. */
export interface Cause {
  readonly user: User;
  readonly command: string | null;
}

export interface PostedMessage extends Contents {
  readonly id: string;
  readonly channel: Channel;
  readonly cause: Cause | null;
  readonly files: readonly StoredFile[];
  /** Those who were notified when it was posted. An edit notifies nobody, even the one that ends a defer. */
  readonly pings: readonly string[];
  /** What their phones showed, which is never a component's text. */
  readonly notification: string;
  /** What each user last picked in each menu, until the message is next updated. */
  readonly picks: Map<string, string>;
  readonly sentAt: number;
  readonly editedAt: number | null;
}

/** One send or edit. */
export interface Draft {
  readonly body: MessageBody;
  readonly uploads: ReadonlyMap<string, UploadedFile>;
  /** What is pinged when the body has no `allowed_mentions`. */
  readonly mentions: AllowedMentions;
}

export function canSee(user: User, message: PostedMessage): boolean {
  return may(user, 'ViewChannel', message.channel) && (!(message.flags & Ephemeral) || message.cause?.user === user);
}

/** Every message that the bot has posted, as it now stands. */
export class Messages extends EventEmitter<{ change: [] }> {
  readonly #byId = new Map<string, PostedMessage>();
  readonly #clock: IdClock;
  readonly #files: Files;

  constructor(clock: IdClock, files: Files) {
    super();
    this.#clock = clock;
    this.#files = files;
  }

  find(id: string | null): PostedMessage | undefined {
    return this.#byId.get(id ?? '');
  }

  get(id: string | null): PostedMessage {
    const message = this.find(id);
    if (!message) throw new ApiError('unknownMessage');
    return message;
  }

  all(): PostedMessage[] {
    return [...this.#byId.values()];
  }

  seenBy(user: User, channel: Channel): PostedMessage[] {
    return this.all().filter((message) => message.channel === channel && canSee(user, message));
  }

  post(channel: Channel, cause: Cause | null, draft: Draft): PostedMessage {
    const flags = draft.body.flags ?? 0;
    demand(!(flags & ~(Ephemeral | IsComponentsV2 | SuppressEmbeds | SuppressNotifications)), 'unknown message flags');
    demand(cause || !(flags & Ephemeral), 'only a reply to an interaction can be ephemeral');
    const message = this.#revised(this.#blank(channel, cause, flags), draft);
    const pings = [...new Set(pingsOf(message, draft.body.allowed_mentions ?? draft.mentions))];
    if (!(flags & Ephemeral)) channel.activeAt = message.sentAt;
    return this.#save({ ...message, pings, notification: message.content });
  }

  /** The "thinking" message of a defer, which fixes the reply's audience. */
  postLoading(channel: Channel, cause: Cause, flags: number): PostedMessage {
    return this.#save(this.#blank(channel, cause, flags | Loading));
  }

  edit(message: PostedMessage, draft: Draft): PostedMessage {
    const asked = draft.body.flags ?? message.flags;
    demand(asked & IsComponentsV2 || !(message.flags & IsComponentsV2), 'the IsComponentsV2 flag cannot be removed');
    const flags = (message.flags & (Ephemeral | SuppressNotifications)) | (asked & (IsComponentsV2 | SuppressEmbeds));
    const editedAt = message.flags & Loading ? null : this.#clock.now();
    return this.#save(this.#revised({ ...message, flags, editedAt }, draft));
  }

  delete(id: string): void {
    this.#byId.delete(id);
    this.emit('change');
  }

  #blank(channel: Channel, cause: Cause | null, flags: number): PostedMessage {
    const empty = {
      content: '',
      embeds: [],
      components: [],
      files: [],
      pings: [],
      notification: '',
      picks: new Map(),
      editedAt: null,
    };
    return { ...empty, id: this.#clock.nextId(), channel, cause, flags, sentAt: this.#clock.now() };
  }

  #revised(before: PostedMessage, { body, uploads }: Draft): PostedMessage {
    const { content = before.content, embeds = before.embeds, components = before.components, attachments } = body;
    const kept = before.files.filter((file) => attachments?.some(({ id }) => id === file.id) ?? true);
    const added = [...uploads].map(([index, upload]) => {
      const listed = attachments?.find(({ id }) => id === index);
      return { ...upload, name: listed?.filename ?? upload.name, description: listed?.description ?? undefined };
    });
    const after = { ...before, content: content ?? '', embeds, components };
    checkContents({ ...after, files: [...kept, ...added] });
    return {
      ...after,
      files: [...kept, ...added.map((upload) => this.#files.add(upload))],
      picks: new Map(),
    };
  }

  #save(message: PostedMessage): PostedMessage {
    this.#byId.set(message.id, message);
    this.emit('change');
    return message;
  }
}
