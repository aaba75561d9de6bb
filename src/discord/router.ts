import {
  ApplicationCommandOptionType,
  type AutocompleteInteraction,
  ChannelType,
  type Interaction,
  RESTJSONErrorCodes,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Choice } from '../messages/message.ts';
import { followedBy, pingedBy } from '../messages/message.ts';
import { POSTED_LATE, TROUBLE, unknownControl } from '../messages/trouble.ts';
import type { Referee } from '../referee/referee.ts';
import { clip } from '../rules/names.ts';
import type { ComputerDriver } from '../solo/driver.ts';
import type { Draw, Parcel, Report } from './attachments.ts';
import type { Services } from './calls.ts';
import { toCall } from './calls.ts';
import type { Answer, Call, Command, ControlHandler, Reply } from './command.ts';
import { privately } from './command.ts';
import type { Courier } from './courier.ts';
import { download } from './download.ts';
import { describeFailure, errorCode, isRejection } from './failure.ts';
import { holdShownForm, offerFormAgain } from './held-forms.ts';
import { nameOfSent, optionsOf, sentCommand } from './input.ts';
import type { Postbox } from './postbox.ts';
import { Responder } from './responder.ts';
import type { TurnPosts } from './turn-posts.ts';

const STORAGE_FAULT = /^SQLITE_(FULL|READONLY|IOERR|CANTOPEN|BUSY)/;
const DAMAGE = /^SQLITE_(CORRUPT|NOTADB)|^(unknownVersion|badShape)$/;

export interface RouterParts {
  readonly commands: readonly Command[];
  readonly referee: Referee;
  readonly computer: ComputerDriver;
  readonly courier: Courier;
  readonly turnPosts: TurnPosts;
  readonly postbox: Postbox;
  readonly log: Logger;
  readonly draw: Draw;
  readonly apiUrl: string | undefined;
  readonly contact: string | undefined;
  readonly mapLink: Call['mapLink'];
}

/** Takes an interaction one way: to its handler, back as a reply, and then on to what is owed. */
export class Router {
  readonly #parts: RouterParts;
  readonly #services: Services;
  readonly #controls: ReadonlyMap<string, ControlHandler>;
  /** The interactions that are being answered, each with the message whose control was used. */
  readonly #answering = new Map<string, string | undefined>();

  constructor(parts: RouterParts) {
    const { commands, referee, computer, turnPosts, apiUrl, contact, mapLink } = parts;
    this.#parts = parts;
    this.#services = {
      referee,
      computer,
      contact,
      mapLink,
      download: (upload, maxBytes) => download(upload, maxBytes, apiUrl),
      ...turnPosts,
      dispatch: (call) => this.#run(call),
    };
    this.#controls = new Map(commands.flatMap(({ controls = [] }) => controls.map((each) => [each.name, each])));
  }

  isAnswering(id: string): boolean {
    return this.#answering.has(id);
  }

  isInUse(messageId: string): boolean {
    return [...this.#answering.values()].includes(messageId);
  }

  async handle(interaction: Interaction): Promise<void> {
    const { referee, courier, draw } = this.#parts;
    const call = toCall(interaction, this.#services);
    if (interaction.isAutocomplete()) return this.#complete(interaction, call);
    if (this.isAnswering(call.id) || this.#isStored(call))
      return this.#logFor(call).debug('Ignored a repeated interaction');

    const report: Report = (error, words) => this.#logFor(call).error(describeFailure(error), words);
    const responder = new Responder(interaction, { draw, report });
    this.#answering.set(call.id, 'message' in interaction ? interaction.message?.id : undefined);
    const sent = await this.#answer(call, responder).catch((error: unknown) => {
      this.#logFor(call).warn(describeFailure(error), 'A reply did not reach Discord');
      return null;
    });
    const unshown = sent?.kind === 'private' && sent.message === TROUBLE.unshown;
    await referee.answered(call.actor, call.at, call.id, sent !== null && !unshown, responder.told);
    this.#answering.delete(call.id);

    // In a server that has added it, the one kind of channel that the bot is not told of is a private thread.
    const typeOf = (id: string): ChannelType | undefined =>
      interaction.client.channels.cache.get(id)?.type ??
      (interaction.inRawGuild() ? undefined : ChannelType.PrivateThread);
    for (const trouble of await Promise.all(courier.deliverAfter(call, typeOf))) {
      if (trouble && sent && sent.kind !== 'form') await responder.whisper(trouble);
    }
  }

  /** Gives what was sent. */
  async #answer(call: Call, responder: Responder): Promise<Reply> {
    const first = await this.#attempt(call, () => this.#run(call));
    if (first.kind === 'later') await responder.defer(first.audience);
    const handled = first.kind === 'later' ? await this.#attempt(call, first.work) : first;
    const reply = (await this.#beside(call, () => offerFormAgain(call, handled))) ?? handled;
    if ('beside' in reply) await this.#beside(call, async () => reply.beside?.());
    try {
      await this.#adopt(call, reply, await responder.send(reply));
      if (reply.kind === 'form') await this.#beside(call, () => holdShownForm(call, reply.form));
      return reply;
    } catch (error) {
      // A question that may not have arrived is better asked twice than never.
      const mayBeUnasked = !isRejection(error) && 'message' in reply && pingedBy(reply.message).length > 0;
      if (errorCode(error) === RESTJSONErrorCodes.UnknownInteraction || mayBeUnasked)
        await this.#postInstead(call, reply, responder);
      if (!isRejection(error)) throw error;
      this.#logFor(call).error(describeFailure(error), 'Discord rejected a reply');
      await responder.apologise(TROUBLE.unshown);
      return privately(TROUBLE.unshown);
    }
  }

  /** A reply that came too late for Discord still happened, so the table is told in a post. */
  async #postInstead(call: Call, reply: Reply, responder: Responder): Promise<void> {
    const channelId = call.at.place?.channelId;
    if (!channelId || !(reply.kind === 'public' || (reply.kind === 'update' && call.source === 'public'))) return;
    const { sent, whole } = await this.#parts.postbox.send(channelId, followedBy(reply.message, POSTED_LATE), call.id);
    responder.told.push({ messageId: sent.id, ping: false });
    await this.#adopt(call, reply, { sent: sent.id, whole });
  }

  async #adopt(call: Call, reply: Reply, { sent, whole }: Parcel<string | undefined>): Promise<void> {
    if (reply.kind === 'update' && sent) await this.#beside(call, async () => this.#parts.courier.noteReplaced(sent));
    const post = 'post' in reply && reply.post;
    if (post && sent) await this.#beside(call, async () => this.#parts.courier.adopt(call, post, { sent, whole }));
  }

  /** Work that the reply can do without. */
  #beside<T>(call: Call, work: () => Promise<T>): Promise<T | null> {
    return work().catch((error: unknown) => {
      this.#logFor(call).warn(describeFailure(error), 'Work beside a reply was not done');
      return null;
    });
  }

  #gameAt({ actor, at }: Call): number | null {
    const found = this.#parts.referee.look(actor, at);
    return found.ok ? found.value.view.id : null;
  }

  #run(call: Call): Answer {
    const { sent } = call;
    let reply: Answer | null | undefined;
    if (sent && 'command' in sent) {
      const run = this.#command(sent.command)?.run;
      const handler = typeof run === 'function' ? run : run?.[sent.subcommand];
      reply = handler?.({ ...call, options: optionsOf(sent.options) });
    } else if (sent) {
      reply = this.#controls.get(nameOfSent(sent))?.run({ ...call, ...sent }, sent.control);
      reply ??= privately(unknownControl(this.#gameAt(call)));
    }
    return reply ?? privately(TROUBLE.unknown);
  }

  async #attempt<R>(call: Call, handler: () => R | Promise<R>): Promise<R | Reply> {
    try {
      return await handler();
    } catch (error) {
      const code = String(errorCode(error));
      const [words, trouble] = DAMAGE.test(code)
        ? ['The database is damaged. Stop the bot and restore a backup with: voidwarden restore FILE', TROUBLE.damaged]
        : STORAGE_FAULT.test(code)
          ? ['The database could not be written', TROUBLE.storage]
          : ['A handler failed', this.#isStored(call) ? TROUBLE.unshown : TROUBLE.internal];
      this.#logFor(call).error(describeFailure(error), words);
      return privately(trouble);
    }
  }

  /** If the database cannot say, the handler will meet the same fault and explain it. */
  #isStored({ referee, id }: Call): boolean {
    try {
      return referee.hasHandled(id);
    } catch {
      return false;
    }
  }

  async #complete(interaction: AutocompleteInteraction, call: Call): Promise<void> {
    const { name, value, type } = interaction.options.getFocused(true);
    let choices: readonly Choice[] = [];
    try {
      const { command, subcommand, options } = sentCommand(interaction);
      const asked = { ...call, subcommand, options: optionsOf(options), option: name, typed: String(value) };
      choices = this.#command(command)?.complete?.(asked) ?? [];
    } catch (error) {
      this.#parts.log.error(
        { command: `/${interaction.commandName}`, ...describeFailure(error) },
        'A completion failed',
      );
    }
    const typed = type === ApplicationCommandOptionType.Integer ? Number : String;
    await interaction.respond(
      choices.slice(0, 25).map(({ label, value }) => ({ name: clip(label, 100), value: typed(value) })),
    );
  }

  #logFor({ sent }: Call): Logger {
    return this.#parts.log.child({ command: sent && nameOfSent(sent) });
  }

  #command(name: string): Command | undefined {
    return this.#parts.commands.find(({ definition }) => definition.name === name);
  }
}
