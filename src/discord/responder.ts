import {
  type APIMessage,
  type Interaction,
  InteractionResponseType,
  MessageFlags,
  PermissionFlagsBits,
  type RawFile,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import type { Block, Message } from '../messages/message.ts';
import { CANNOT_ATTACH } from '../messages/trouble.ts';
import type { Reply } from './command.ts';
import { isAttached, toBody, toFiles, toModal } from './payload.ts';

/** Of Discord's 3 seconds, how long a picture may keep the first response waiting. */
const PATIENCE_MS = 1000;

type Audience = 'public' | 'private' | 'update';

function inWordsAlone(content: Message): Message {
  const blocks = content.blocks.filter((block) => !isAttached(block));
  const hasFile = content.blocks.some((block: Block) => typeof block !== 'string' && 'file' in block);
  return { ...content, blocks: [...blocks, hasFile ? CANNOT_ATTACH.file : CANNOT_ATTACH.picture] };
}

/** Owns an interaction's one acknowledgement. The audience is fixed by the first response and never changes. */
export class Responder {
  readonly #interaction: Interaction;
  #deferred = false;

  constructor(interaction: Interaction) {
    this.#interaction = interaction;
  }

  async defer(audience: Audience): Promise<void> {
    this.#deferred = true;
    if (audience === 'update') await this.#callback(InteractionResponseType.DeferredMessageUpdate);
    else {
      const flags = audience === 'private' ? MessageFlags.Ephemeral : 0;
      await this.#callback(InteractionResponseType.DeferredChannelMessageWithSource, { flags });
    }
  }

  /** Gives the message's id if the reply asked for it. */
  async send(reply: Reply): Promise<string | undefined> {
    if (reply.kind === 'form') return this.#callback(InteractionResponseType.Modal, toModal(reply.form));
    const audience = reply.kind === 'refusal' ? 'private' : reply.kind;
    const { content, files } = await this.#attach(reply.message, audience);
    const attachments = files.map(({ name }, id) => ({ id: String(id), filename: name }));
    if (this.#deferred) {
      const { client, applicationId, token } = this.#interaction;
      const request = { body: { ...toBody(content), attachments }, files, auth: false };
      return ((await client.rest.patch(Routes.webhookMessage(applicationId, token), request)) as APIMessage).id;
    }
    const type =
      audience === 'update' ? InteractionResponseType.UpdateMessage : InteractionResponseType.ChannelMessageWithSource;
    const body = { ...toBody(content, audience === 'private' ? MessageFlags.Ephemeral : 0), attachments };
    return this.#callback(type, body, files, reply.onPosted !== undefined);
  }

  /** Only after `send` has succeeded: before that, Discord would put it in place of a public reply. */
  async whisper(content: Message): Promise<void> {
    const { client, applicationId, token } = this.#interaction;
    const body = toBody(content, MessageFlags.Ephemeral);
    await client.rest.post(Routes.webhook(applicationId, token), { body, auth: false });
  }

  async #attach(content: Message, audience: Audience): Promise<{ content: Message; files: RawFile[] }> {
    if (!content.blocks.some(isAttached)) return { content, files: [] };
    if (!this.#interaction.appPermissions.has(PermissionFlagsBits.AttachFiles)) {
      return { content: inWordsAlone(content), files: [] };
    }
    const files = toFiles(content);
    const patience = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null).unref());
    if (!this.#deferred && (await Promise.race([files, patience])) === null) await this.defer(audience);
    return { content, files: await files };
  }

  async #callback(
    type: InteractionResponseType,
    data?: object,
    files?: RawFile[],
    wantsId = false,
  ): Promise<string | undefined> {
    const { client, id, token } = this.#interaction;
    const query = wantsId ? new URLSearchParams({ with_response: 'true' }) : undefined;
    const request = { body: { type, data }, files, query, auth: false };
    const response = await client.rest.post(Routes.interactionCallback(id, token), request);
    return wantsId ? (response as RESTPostAPIInteractionCallbackWithResponseResult).resource?.message?.id : undefined;
  }
}
