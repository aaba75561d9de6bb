import { once } from 'node:events';
import { Client, Events, GatewayIntentBits, OAuth2Scopes, Options, PermissionFlagsBits } from 'discord.js';
import { pruneInteractions } from '../store/interactions.ts';
import { Courier } from './courier.ts';
import { describeFailure } from './failure.ts';
import { registerCommands } from './register.ts';
import { Router, type RouterParts } from './router.ts';

const RETRY_CHECK_MS = 2000;
const HOUSEKEEPING_MS = 60 * 60_000;

const PERMISSIONS = [
  PermissionFlagsBits.ViewChannel,
  PermissionFlagsBits.SendMessages,
  PermissionFlagsBits.SendMessagesInThreads,
  PermissionFlagsBits.AttachFiles,
];

export interface Bot {
  readonly inviteUrl: string;
  /** Resolves once no interaction or delivery is in flight. */
  idle(): Promise<void>;
  /** Finishes the work in flight, then logs out. */
  stop(): Promise<void>;
}

export async function connect(token: string, parts: Omit<RouterParts, 'courier'>): Promise<Bot> {
  const { apiUrl, commands, db, log, now } = parts;
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: 'auto',
    rest: apiUrl === undefined ? {} : { api: apiUrl },
    makeCache: Options.cacheWithLimits({ MessageManager: 0 }),
  });
  const courier = new Courier(client, db, log, now);
  const router = new Router({ ...parts, courier });

  const inFlight = new Set<Promise<void>>();
  const track = (work: Promise<void>): void => {
    const settled = work
      .catch((error: unknown) => log.warn(describeFailure(error), 'Work was cut short'))
      .finally(() => inFlight.delete(settled));
    inFlight.add(settled);
  };
  const idle = async (): Promise<void> => {
    while (inFlight.size > 0) await Promise.all(inFlight);
  };

  client.on(Events.Error, (error) => log.error(describeFailure(error), 'The Discord client failed'));
  client.on(Events.InteractionCreate, (interaction) => track(router.handle(interaction)));
  try {
    const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(token)]);
    if (await registerCommands(ready, commands)) log.info('Registered the commands');
  } catch (error) {
    await client.destroy();
    throw error;
  }

  const housekeeping = async (): Promise<void> => pruneInteractions(db, now());
  track(housekeeping());
  track(courier.deliverDue(Number.MAX_SAFE_INTEGER));
  const timers = [
    setInterval(() => track(courier.deliverDue(now())), RETRY_CHECK_MS),
    setInterval(() => track(housekeeping()), HOUSEKEEPING_MS),
  ];

  return {
    inviteUrl: client.generateInvite({
      scopes: [OAuth2Scopes.Bot, OAuth2Scopes.ApplicationsCommands],
      permissions: PERMISSIONS,
    }),
    idle,
    async stop(): Promise<void> {
      for (const timer of timers) clearInterval(timer);
      client.removeAllListeners(Events.InteractionCreate);
      await idle();
      await client.destroy();
    },
  };
}
