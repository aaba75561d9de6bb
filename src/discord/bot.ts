import { once } from 'node:events';
import {
  Client,
  Events,
  GatewayDispatchEvents,
  GatewayIntentBits,
  OAuth2Scopes,
  Options,
  PermissionFlagsBits,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import { TROUBLE } from '../messages/trouble.ts';
import type { Db } from '../store/database.ts';
import { gameOwner } from '../store/post-owners.ts';
import type { Drawing } from './attachments.ts';
import { authorsFor, ownerIn } from './authors/index.ts';
import { Courier } from './courier.ts';
import { describeFailure } from './failure.ts';
import { keepHouse } from './housekeeping.ts';
import { isLongLimit, Postbox } from './postbox.ts';
import { keepRegistered } from './register.ts';
import { Responder } from './responder.ts';
import { Router, type RouterParts } from './router.ts';
import { TableThreads } from './table-threads.ts';
import { turnPostsIn } from './turn-posts.ts';

const RETRY_CHECK_MS = 2000;
const LOG_IN_MS = 90_000;
/** Interactions are held back while discord.js waits for a server in an outage, and they last only 3 seconds. */
const WAIT_FOR_SERVERS_MS = 1500;

const PERMISSIONS = [
  PermissionFlagsBits.ViewChannel,
  PermissionFlagsBits.SendMessages,
  PermissionFlagsBits.SendMessagesInThreads,
  PermissionFlagsBits.CreatePublicThreads,
  PermissionFlagsBits.AttachFiles,
];

export interface Bot {
  readonly inviteUrl: string;
  /** Resolves with the gateway's close code if Discord ends the session for good, as when the token is reset. */
  readonly dismissed: Promise<number>;
  /** Resolves once no interaction or delivery is in flight. */
  idle(): Promise<void>;
  /** Finishes the work in flight and turns new interactions away, then logs out. */
  stop(): Promise<void>;
}

/** discord.js would send the host to DISCORD_API_URL, which may be a proxy. */
function inviteUrl(client: Client<true>): string {
  const scopes = [OAuth2Scopes.Bot, OAuth2Scopes.ApplicationsCommands];
  const { search } = new URL(client.generateInvite({ scopes, permissions: PERMISSIONS }));
  return `https://discord.com/oauth2/authorize${search}`;
}

async function logIn(client: Client, token: string): Promise<Client<true>> {
  // discord.js would try an unreachable gateway for ever.
  const readiness = once(client, Events.ClientReady, { signal: AbortSignal.timeout(LOG_IN_MS) });
  const [[ready]] = await Promise.all([readiness, client.login(token)]);
  return ready;
}

interface BotParts extends Omit<RouterParts, 'courier' | 'turnPosts' | 'postbox'> {
  readonly db: Db;
  readonly clock: Clock;
}

function logGateway(client: Client, log: Logger): void {
  client.on(Events.ShardReconnecting, (shard) => log.warn({ shard }, 'The gateway connection dropped; reconnecting'));
  client.on(Events.ShardResume, (shard, replayed) => log.info({ shard, replayed }, 'The gateway session resumed'));
  client.on(Events.ShardReady, (shard) => log.info({ shard }, 'A gateway session began'));
  client.on(Events.ShardError, (error, shard) => log.warn({ shard, ...describeFailure(error) }, 'The gateway failed'));
}

export async function connect(token: string, parts: BotParts): Promise<Bot> {
  const { apiUrl, commands, referee, computer, db, log, clock, draw } = parts;
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: 'auto',
    rest: { rejectOnRateLimit: isLongLimit, ...(apiUrl && { api: apiUrl }) },
    makeCache: Options.cacheWithLimits({ MessageManager: 0 }),
    waitGuildTimeout: WAIT_FOR_SERVERS_MS,
  });
  const drawing: Drawing = { draw, report: (error, words) => log.error(describeFailure(error), words) };
  const postbox = new Postbox(client.rest, drawing);
  const courier = new Courier({
    db,
    authors: authorsFor(db),
    postbox,
    log,
    now: clock.now,
    isAnswering: (id) => router.isAnswering(id),
    isInUse: (id) => router.isInUse(id),
  });
  const router: Router = new Router({ ...parts, courier, turnPosts: turnPostsIn(db), postbox });
  const threads = new TableThreads(client, token, { db, referee, log, now: clock.now });
  let stopping = false;

  const inFlight = new Set<Promise<void>>();
  const track = (work: Promise<unknown>): void => {
    const settled = work
      .then(undefined, (error: unknown) => log.warn(describeFailure(error), 'Work was cut short'))
      .then(() => void inFlight.delete(settled));
    inFlight.add(settled);
  };
  // The posts that an interaction makes owed follow its reply. Anything else goes at once.
  const unsubscribe = referee.subscribe((news) => {
    // The computer's moves are told together, once it pauses.
    if (computer.hasSent(news.requestId)) return;
    if (news.event !== undefined) track(threads.openDue());
    if (!router.isAnswering(news.requestId)) {
      track(courier.deliver(ownerIn(news)));
    } else if (news.event === undefined) {
      // A club event's posts name no unit, so none of its edits needs to go ahead of the reply.
      track(courier.hurry(ownerIn(news)));
    }
  });
  computer.onPause((game) => track(courier.deliver(gameOwner(game))));
  const idle = async (): Promise<void> => {
    while (inFlight.size > 0 || computer.isBusy) await Promise.all([...inFlight, computer.idle()]);
  };
  const logOut = async (): Promise<void> => {
    stopping = true;
    unsubscribe();
    await computer.stop();
    await idle();
    // discord.js reports its own logging out as a dropped connection.
    client.removeAllListeners(Events.ShardReconnecting);
    await client.destroy();
    await idle();
  };

  logGateway(client, log);
  // This is also how the bot hears that it has been added to a private thread.
  client.ws.on(GatewayDispatchEvents.ThreadCreate, ({ id }: { id: string }) => track(courier.deliverIn(id)));
  for (const deletion of [GatewayDispatchEvents.ThreadDelete, GatewayDispatchEvents.ChannelDelete] as const) {
    client.ws.on(deletion, ({ guild_id, id }: { guild_id: string; id: string }) =>
      track(threads.noteDeleted(guild_id, id)),
    );
  }
  // A server is announced at each log-in, and when it is back from an outage.
  client.ws.on(GatewayDispatchEvents.GuildCreate, ({ id }: { id: string }) => track(threads.findDeleted(id)));
  client.on(Events.Error, (error) => log.error(describeFailure(error), 'The Discord client failed'));
  client.on(Events.InteractionCreate, (interaction) => {
    if (!stopping) track(router.handle(interaction));
    else if (interaction.isRepliable()) track(new Responder(interaction, drawing).apologise(TROUBLE.stopping));
  });
  const dismissed = new Promise<number>((resolve) => client.once(Events.ShardDisconnect, ({ code }) => resolve(code)));

  try {
    const ready = await logIn(client, token);
    const stopRegistering = await keepRegistered(ready, commands, log, clock, track);
    const stopHousekeeping = keepHouse(ready, db, log, clock);
    track(threads.openDue());
    track(courier.deliverDue(Number.MAX_SAFE_INTEGER));
    computer.start();
    const stopRetrying = clock.every(RETRY_CHECK_MS, () => {
      referee.nudge();
      computer.retry();
      track(threads.openDue());
      track(courier.deliverDue(clock.now()));
    });
    return {
      inviteUrl: inviteUrl(ready),
      dismissed,
      idle,
      stop(): Promise<void> {
        stopRegistering();
        stopRetrying();
        stopHousekeeping();
        return logOut();
      },
    };
  } catch (error) {
    await logOut();
    throw error;
  }
}
