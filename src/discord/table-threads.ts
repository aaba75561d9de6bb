// Opens a thread for each table of a club event, and never a second, though Discord's request for one takes no nonce.

import { randomUUID } from 'node:crypto';
import {
  type APIThreadChannel,
  ChannelType,
  type Client,
  RESTJSONErrorCodes as Code,
  PermissionFlagsBits,
  RateLimitError,
  REST,
  type RESTGetAPIGuildThreadsResult,
  Routes,
  SnowflakeUtil,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import type { Logger } from 'pino';
import { threadName, threadTitle } from '../messages/club/table.ts';
import type { ChannelDeleted, EventAction } from '../referee/club/actions.ts';
import type { Referee } from '../referee/referee.ts';
import type { GameRef } from '../referee/request.ts';
import { type EventJournal, eventById } from '../store/club-events.ts';
import {
  noteThreadAsked,
  type TableRow,
  tableAt,
  tablesBeingPlayed,
  tablesIn,
  tablesWantingThreads,
} from '../store/club-tables.ts';
import type { Db } from '../store/database.ts';
import { eventView } from '../views/club.ts';
import { describeFailure, type ErrorCode, errorCode, isRejection } from './failure.ts';
import { Queues } from './queues.ts';

const RETRY_MS = 2000;
/** How far Discord's clock may be behind ours. */
const CLOCK_SKEW_MS = 60_000;
const NEEDED = [PermissionFlagsBits.CreatePublicThreads, PermissionFlagsBits.SendMessagesInThreads];
const NAME_BLOCKED: readonly ErrorCode[] = [
  Code.MessageWasBlockedByAutomaticModeration,
  Code.TitleWasBlockedByAutomaticModeration,
  Code.InvalidFormBodyOrContentType,
];

interface Parts {
  readonly db: Db;
  readonly referee: Referee;
  readonly log: Logger;
  readonly now: () => number;
}

export class TableThreads {
  readonly #client: Client;
  readonly #parts: Parts;
  /** discord.js sends a request again if its response is lost, and that would make another thread. This one does not. */
  readonly #restWithoutRetries: REST;
  readonly #queues = new Queues<void>();
  /** By event: when to try again after a failure. */
  readonly #notBefore = new Map<number, number>();

  constructor(client: Client, token: string, parts: Parts) {
    this.#client = client;
    this.#parts = parts;
    const options = { ...client.rest.options, retries: 0, hashSweepInterval: 0, handlerSweepInterval: 0 };
    this.#restWithoutRetries = new REST(options).setToken(token);
  }

  async openDue(): Promise<void> {
    const events = new Set(tablesWantingThreads(this.#parts.db).map(({ eventId }) => eventId));
    await Promise.all([...events].map((id) => this.#queues.run(String(id), () => this.#openAllOf(id))));
  }

  async noteDeleted(guildId: string, channelId: string): Promise<void> {
    if (tablesIn(this.#parts.db, channelId).length === 0) return;
    await this.#tell(
      { place: { guildId, channelId, channelName: null } },
      { type: 'channelDeleted' },
      `deleted ${channelId}`,
    );
  }

  /** Discord does not tell the bot what was deleted while it was away, and leaves archived threads out of its lists. */
  async findDeleted(guildId: string): Promise<void> {
    const { db, log } = this.#parts;
    for (const { eventId, channelId } of tablesBeingPlayed(db)) {
      const journal = eventById(db, eventId);
      if (channelId === null || journal?.guildId !== guildId || journal.state.end) continue;
      try {
        await this.#client.rest.get(Routes.channel(channelId));
      } catch (error) {
        if (errorCode(error) === Code.UnknownChannel) await this.noteDeleted(guildId, channelId);
        else log.warn(describeFailure(error), 'A table’s thread could not be looked up');
      }
    }
  }

  async #openAllOf(eventId: number): Promise<void> {
    const { db, log, now } = this.#parts;
    if (now() < (this.#notBefore.get(eventId) ?? 0)) return;
    this.#notBefore.delete(eventId);
    for (;;) {
      const journal = eventById(db, eventId);
      const table = tablesWantingThreads(db).find((each) => each.eventId === eventId);
      if (!journal || !table) return;
      try {
        await this.#open(journal, table);
      } catch (error) {
        log.warn(describeFailure(error), 'A table’s thread was not opened');
        if (isRejection(error) || errorCode(error) === Code.UnknownChannel) return this.#giveUp(journal);
        const wait = error instanceof RateLimitError ? Math.max(error.retryAfter, error.timeToReset) : RETRY_MS;
        this.#notBefore.set(eventId, now() + wait);
        return;
      }
    }
  }

  async #open(journal: EventJournal, table: TableRow): Promise<void> {
    let thread = await this.#madeAlready(journal, table);
    // The round may have closed while Discord was being asked.
    if (!tableAt(this.#parts.db, table)?.wantsThread) return;
    if (!thread && !this.#mayStartThreads(journal)) return this.#giveUp(journal);
    thread ??= await this.#start(journal, table);
    // The stored name leaves the players out, so that it need not be erased with them.
    const place = {
      guildId: journal.guildId,
      channelId: thread.id,
      channelName: threadTitle(table.round, table.number),
    };
    await this.#tell({ place, event: journal.id }, { type: 'threadOpened', table }, `thread ${thread.id}`);
  }

  /** The thread of an earlier request whose response never came, if Discord did make one. */
  async #madeAlready({ guildId, channelId }: EventJournal, table: TableRow): Promise<{ id: string } | undefined> {
    const { askedAt } = table;
    if (askedAt === null) return undefined;
    const { threads } = (await this.#client.rest.get(
      Routes.guildActiveThreads(guildId),
    )) as RESTGetAPIGuildThreadsResult;
    return (threads as APIThreadChannel[]).find(
      ({ id, name, parent_id, owner_id }) =>
        parent_id === channelId &&
        owner_id === this.#client.user?.id &&
        name.split(':')[0] === threadTitle(table.round, table.number) &&
        SnowflakeUtil.timestampFrom(id) > askedAt - CLOCK_SKEW_MS &&
        !this.#parts.referee.hasHandled(`thread ${id}`),
    );
  }

  /** Where the bot has not been told of the channel, Discord's answer decides. */
  #mayStartThreads({ channelId }: EventJournal): boolean {
    const channel = this.#client.channels.cache.get(channelId);
    if (!channel || !this.#client.user) return true;
    if (channel.type !== ChannelType.GuildText && channel.type !== ChannelType.GuildAnnouncement) return false;
    return channel.permissionsFor(this.#client.user)?.has(NEEDED) ?? true;
  }

  async #start(journal: EventJournal, table: TableRow): Promise<{ id: string }> {
    const { db, now } = this.#parts;
    const view = eventView(journal.record).rounds[table.round - 1]?.tables[table.number - 1];
    const title = threadTitle(table.round, table.number);
    const announces = this.#client.channels.cache.get(journal.channelId)?.type === ChannelType.GuildAnnouncement;
    const type = announces ? ChannelType.AnnouncementThread : ChannelType.PublicThread;
    const request = (name: string): Promise<unknown> => {
      const body = { name, type, auto_archive_duration: ThreadAutoArchiveDuration.OneWeek };
      return this.#restWithoutRetries.post(Routes.threads(journal.channelId), { body });
    };
    noteThreadAsked(db, table, now());
    try {
      const started = await request(view ? threadName(table.round, view) : title).catch((error: unknown) => {
        // A player's name that the server's filter objects to must not cost everyone their threads.
        if (NAME_BLOCKED.includes(errorCode(error))) return request(title);
        throw error;
      });
      return started as APIThreadChannel;
    } catch (error) {
      // No thread was made, so the players need not wait for it if they would rather open their table elsewhere.
      if (error instanceof RateLimitError) noteThreadAsked(db, table, null);
      throw error;
    }
  }

  #giveUp({ id, guildId, channelId }: EventJournal): Promise<void> {
    const place = { guildId, channelId, channelName: null };
    return this.#tell({ place, event: id }, { type: 'threadsRefused' }, `no threads ${randomUUID()}`);
  }

  async #tell(ref: GameRef, action: EventAction | ChannelDeleted, requestId: string): Promise<void> {
    await this.#parts.referee.act({ userId: '', organiser: false }, ref, action, requestId);
  }
}
