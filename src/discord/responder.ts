import {
  type APIMessage,
  RESTJSONErrorCodes as Code,
  type Interaction,
  MessageFlags,
  type RawFile,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  InteractionResponseType as Response,
  Routes,
} from 'discord.js';
import type { Audience, Message } from '../messages/message.ts';
import { pingedBy, pingFor } from '../messages/message.ts';
import type { Telling } from '../store/told.ts';
import type { Drawing, Parcel } from './attachments.ts';
import { isAttached, withAttachments, withoutPermission } from './attachments.ts';
import type { Reply } from './command.ts';
import { privately } from './command.ts';
import { errorCode } from './failure.ts';
import { pingsByItself, toBody, toModal, toNewBody } from './payload.ts';

type Visibility = 'public' | 'private' | 'update';

interface Request {
  readonly body: object;
  readonly files?: RawFile[];
}

const flagsFor = (audience: Visibility): number => (audience === 'private' ? MessageFlags.Ephemeral : 0);

/** Owns an interaction's one acknowledgement. The audience is fixed by the first response and never changes. */
export class Responder {
  readonly #interaction: Interaction;
  readonly #parts: Drawing;
  /** `spent` means that the acknowledgement was used for something else, so the reply must be sent as a follow-up. */
  #acknowledged: Visibility | 'spent' | null = null;
  /** What it has shown the whole table. */
  readonly told: Omit<Telling, 'channelId'>[] = [];

  constructor(interaction: Interaction, parts: Drawing) {
    this.#interaction = interaction;
    this.#parts = parts;
  }

  async defer(audience: Visibility): Promise<void> {
    if (audience === 'update') await this.#callback(Response.DeferredMessageUpdate, {});
    else await this.#callback(Response.DeferredChannelMessageWithSource, { body: { flags: flagsFor(audience) } });
    this.#acknowledged = audience;
  }

  /** Gives the message's id if the table can see it. */
  async send(reply: Reply): Promise<Parcel<string | undefined>> {
    if (reply.kind === 'form') await this.#callback(Response.Modal, { body: toModal(reply.form) });
    if (reply.kind === 'silent') await this.defer('update');
    if (!('message' in reply)) return { sent: undefined, whole: true };
    const audience = reply.kind === 'privateUpdate' ? 'update' : reply.kind;
    if (this.#acknowledged === 'public' && audience === 'private') await this.#withdraw();
    // Anything but an update would be written over the message that was waiting for one.
    if (this.#acknowledged === 'update' && audience !== 'update') this.#acknowledged = 'spent';
    const attaches = reply.message.blocks.some(isAttached);
    const barred = attaches && !this.#interaction.appPermissions.has('AttachFiles');
    if (!this.#acknowledged && audience !== 'update' && this.#interaction.isStringSelectMenu()) await this.#resetMenu();
    // Drawing and uploading both count against the 3 seconds.
    if (!this.#acknowledged && attaches && !barred) await this.defer(audience);

    const content = barred ? withoutPermission(reply.message) : reply.message;
    const isEdit = audience === 'update' || (this.#acknowledged !== null && this.#acknowledged !== 'spent');
    const isOpen = reply.kind === 'public' || (reply.kind === 'update' && !this.#sourceHas(MessageFlags.Ephemeral));
    const { sent, whole } = await withAttachments(content, this.#parts, (shown, { files, attachments }) => {
      const body = isEdit ? { ...toBody(shown), ...this.#conversion(audience) } : toNewBody(shown, flagsFor(audience));
      return this.#show({ body: { ...body, attachments }, files }, audience, isOpen);
    });
    if (isOpen && sent) this.told.push({ messageId: sent, ping: false });
    // No edit notifies anyone.
    if (pingedBy(content).length > 0 && audience !== 'private' && (isEdit || !pingsByItself(content))) {
      this.told.push({ messageId: await this.#followUp({ body: toNewBody(pingFor(content)) }), ping: true });
    }
    return { sent, whole: whole && !barred };
  }

  /** Stands in for the reply. */
  async apologise(content: Message): Promise<void> {
    if (this.#acknowledged === 'update') await this.whisper(content);
    else await this.send(privately(content));
  }

  /** Only after `send` has succeeded: before that, Discord would put it in place of a public reply. */
  async whisper(content: Message<Audience>): Promise<void> {
    await this.#followUp({ body: toBody(content, MessageFlags.Ephemeral) });
  }

  /** A menu keeps its pick, and will not send it again, until its message is updated. An empty update will do. */
  async #resetMenu(): Promise<void> {
    try {
      await this.#callback(Response.UpdateMessage, { body: {} });
      this.#acknowledged = 'spent';
    } catch (error) {
      if (errorCode(error) !== Code.UnknownMessage) throw error;
    }
  }

  /** Discord cannot turn a public "thinking" message into a private reply, so that message is deleted. */
  async #withdraw(): Promise<void> {
    const { client, applicationId, token } = this.#interaction;
    await client.rest.delete(Routes.webhookMessage(applicationId, token), { auth: false });
    this.#acknowledged = 'spent';
  }

  /** Of the message whose control was used. */
  #sourceHas(flag: MessageFlags): boolean | undefined {
    return 'message' in this.#interaction ? this.#interaction.message?.flags.has(flag) : undefined;
  }

  /** A plain message, as one that pinged, must lose its text to take the other kind's. */
  #conversion(audience: Visibility): object {
    return audience === 'update' && !this.#sourceHas(MessageFlags.IsComponentsV2) ? { content: null, embeds: [] } : {};
  }

  async #show(request: Request, audience: Visibility, wantsId: boolean): Promise<string | undefined> {
    if (this.#acknowledged === 'spent') return this.#followUp(request);
    try {
      if (this.#acknowledged) return await this.#original('patch', request);
      const type = audience === 'update' ? Response.UpdateMessage : Response.ChannelMessageWithSource;
      return await this.#callback(type, request, wantsId);
    } catch (error) {
      if (audience !== 'update' || errorCode(error) !== Code.UnknownMessage) throw error;
      // A message that was deleted before its update is posted anew, to those who could see it.
      const anew = this.#sourceHas(MessageFlags.Ephemeral) === false ? 'public' : 'private';
      const body = { ...request.body, content: undefined, flags: MessageFlags.IsComponentsV2 | flagsFor(anew) };
      this.#acknowledged &&= 'spent';
      return this.#show({ ...request, body }, anew, wantsId);
    }
  }

  async #followUp(request: Request): Promise<string> {
    const { client, applicationId, token } = this.#interaction;
    return ((await client.rest.post(Routes.webhook(applicationId, token), { ...request, auth: false })) as APIMessage)
      .id;
  }

  async #original(method: 'get' | 'patch', request?: Request): Promise<string> {
    const { client, applicationId, token } = this.#interaction;
    const route = Routes.webhookMessage(applicationId, token);
    return ((await client.rest[method](route, { ...request, auth: false })) as APIMessage).id;
  }

  async #callback(
    type: Response,
    { body: data, files }: Partial<Request>,
    wantsId = false,
  ): Promise<string | undefined> {
    const { client, id, token } = this.#interaction;
    const query = wantsId ? new URLSearchParams({ with_response: 'true' }) : undefined;
    try {
      const request = { body: { type, data }, files, query, auth: false };
      const response = await client.rest.post(Routes.interactionCallback(id, token), request);
      return wantsId ? (response as RESTPostAPIInteractionCallbackWithResponseResult).resource?.message?.id : undefined;
    } catch (error) {
      // A retry after a lost response is told that the first attempt arrived.
      if (errorCode(error) !== Code.InteractionHasAlreadyBeenAcknowledged) throw error;
      return wantsId ? this.#original('get') : undefined;
    }
  }
}
