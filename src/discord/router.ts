import type { AutocompleteInteraction, Interaction } from 'discord.js';
import type { Logger } from 'pino';
import type { Choice } from '../messages/message.ts';
import { TROUBLE } from '../messages/trouble.ts';
import type { Chance } from '../rules/dice.ts';
import { clip } from '../rules/names.ts';
import { Commits } from '../store/commits.ts';
import type { Db } from '../store/database.ts';
import { isUnanswered, recordInteraction, wasHandled } from '../store/interactions.ts';
import { gamesOwedAfter } from '../store/outbox.ts';
import { toCall, toControlCall } from './calls.ts';
import type { Call, Command, ControlHandler, Later, Reply } from './command.ts';
import type { Courier } from './courier.ts';
import { download, type Upload } from './download.ts';
import { describeFailure, errorCode, isRejection } from './failure.ts';
import { Responder } from './responder.ts';

/** After this long a user has been told that the bot did not respond, even if the reply is still on its way. */
const DEADLINE_MS = 3000;
const STORAGE_FAULT = /^SQLITE_(FULL|READONLY|IOERR|CANTOPEN|BUSY)/;

export interface RouterParts {
  readonly commands: readonly Command[];
  readonly db: Db;
  readonly courier: Courier;
  readonly log: Logger;
  readonly chance: Chance;
  readonly now: () => number;
  readonly apiUrl: string | undefined;
}

/** Takes an interaction one way: decide, commit, reply, then deliver what is owed. */
export class Router {
  readonly #parts: RouterParts;
  readonly #commits: Commits;
  readonly #controls: ReadonlyMap<string, ControlHandler>;
  /** When each interaction that awaits its reply arrived. */
  readonly #replying = new Map<string, number>();

  constructor(parts: RouterParts) {
    this.#parts = parts;
    this.#commits = new Commits(parts.db);
    this.#controls = new Map(parts.commands.flatMap(({ controls = [] }) => controls.map((each) => [each.name, each])));
  }

  async handle(interaction: Interaction): Promise<void> {
    const { db, log, courier } = this.#parts;
    const call = this.#call(interaction);
    if (interaction.isAutocomplete()) return this.#complete(interaction, call);
    if (this.#replying.has(call.id) || wasHandled(db, call.id)) return log.debug('Ignored a repeated interaction');

    const responder = new Responder(interaction, log);
    this.#replying.set(call.id, call.now);
    const answered = await this.#answer(interaction, call, responder).finally(() => this.#replying.delete(call.id));

    for (const gameId of gamesOwedAfter(db, call.id, call.channelId)) {
      const trouble = await courier.deliverAfter(gameId, call);
      if (trouble && answered) await responder.whisper(trouble);
    }
  }

  /** Whether the user got a message. */
  async #answer(interaction: Interaction, call: Call, responder: Responder): Promise<boolean> {
    const { db, log } = this.#parts;
    let reply: Reply;
    let messageId: string | undefined;
    try {
      const first = await this.#commit(call, () => this.#run(interaction, call));
      if (first.kind === 'later') {
        await responder.defer('private');
        reply = await first.work().then(
          (finish) => this.#commit(call, finish),
          (error: unknown) => this.#apologise(error),
        );
      } else reply = first;
      this.#afterCommit(reply);
      messageId = await responder.send(reply);
    } catch (error) {
      if (!isRejection(error)) {
        log.warn(describeFailure(error), 'A reply did not reach Discord');
        return false;
      }
      log.error(describeFailure(error), 'Discord rejected a reply');
      await responder.apologise(TROUBLE.unshown);
      return true;
    }
    const onPosted = reply.kind !== 'form' && reply.onPosted;
    const note = (): void => {
      recordInteraction(db, call.id, call.now, true);
      if (onPosted && messageId) onPosted(messageId);
    };
    await this.#commits
      .soon(note)
      .catch((error) => log.warn(describeFailure(error), 'Could not note that a reply arrived'));
    return reply.kind !== 'form';
  }

  #afterCommit(reply: Reply): void {
    try {
      if (reply.kind !== 'form') reply.afterCommit?.();
    } catch (error) {
      this.#parts.log.warn(describeFailure(error), 'Work beside a reply was not done');
    }
  }

  #run(interaction: Interaction, call: Call): Reply | Later {
    let reply: Reply | Later | null | undefined;
    if (interaction.isChatInputCommand()) {
      const { commandName, options } = interaction;
      const run = this.#command(commandName)?.run;
      const handler = typeof run === 'function' ? run : run?.[options.getSubcommand(false) ?? ''];
      reply = handler?.({ ...call, options });
    } else if (interaction.isMessageComponent() || interaction.isModalSubmit()) {
      const [name = ''] = interaction.customId.split(':');
      reply = this.#controls.get(name)?.run(toControlCall(interaction, call), interaction.customId);
    }
    return reply ?? { kind: 'refusal', message: TROUBLE.unknown };
  }

  /** The interaction's id is stored with whatever it changed, so a repeat of it changes nothing. */
  #commit<R extends Reply | Later>(call: Call, handler: () => R): Promise<R | Reply> {
    const { db } = this.#parts;
    const work = (): R => {
      const before = db.writes();
      const reply = handler();
      if (db.writes() > before) recordInteraction(db, call.id, call.now, false);
      return reply;
    };
    return this.#commits.now(work, ({ kind }) => kind !== 'refusal').catch((error: unknown) => this.#apologise(error));
  }

  #apologise(error: unknown): Reply {
    const storage = STORAGE_FAULT.test(String(errorCode(error)));
    this.#parts.log.error(describeFailure(error), storage ? 'The database could not be written' : 'A handler failed');
    return { kind: 'refusal', message: storage ? TROUBLE.storage : TROUBLE.internal };
  }

  async #complete(interaction: AutocompleteInteraction, call: Call): Promise<void> {
    const { name, value } = interaction.options.getFocused(true);
    let choices: readonly Choice[] = [];
    try {
      choices = this.#command(interaction.commandName)?.complete?.({ ...call, option: name, typed: value }) ?? [];
    } catch (error) {
      this.#parts.log.error(describeFailure(error), 'A completion failed');
    }
    await interaction.respond(choices.slice(0, 25).map(({ label, value }) => ({ name: clip(label, 100), value })));
  }

  #command(name: string): Command | undefined {
    return this.#parts.commands.find(({ definition }) => definition.name === name);
  }

  #call(interaction: Interaction): Call {
    const { db, chance, apiUrl } = this.#parts;
    const now = this.#parts.now();
    return toCall(interaction, {
      db,
      chance,
      now,
      download: (upload: Upload, maxBytes: number) => download(upload, maxBytes, apiUrl),
      replyWasLost: (id: string): boolean => {
        const since = this.#replying.get(id);
        return since === undefined ? isUnanswered(db, id) : now - since > DEADLINE_MS;
      },
    });
  }
}
