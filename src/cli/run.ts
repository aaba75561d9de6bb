import { format, parse, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { GatewayCloseCodes } from 'discord.js';
import { pino } from 'pino';
import { type BotOptions, DatabaseUnusable, startBot } from '../app.ts';
import type { Bot } from '../discord/bot.ts';
import { RegistrationRefused, refusalOf } from '../discord/register.ts';
import { fitsLinkButton } from '../link-address.ts';
import type { Settings } from '../settings.ts';
import { listen } from '../web/listen.ts';
import type { MapSite } from '../web/server.ts';
import {
  BAD_TOKEN,
  DOTLESS_MAP_URL,
  databaseName,
  discordProblem,
  fileProblem,
  GET_A_TOKEN,
  mapProblem,
  Problem,
  portProblem,
} from './problems.ts';

/** Whatever is unfinished by then is already stored, and is delivered at the next start. */
const STOPPING_MS = 20_000;

async function start(settings: Settings, options: Omit<BotOptions, 'log'>): Promise<Bot> {
  // A log on a full disk, or a closed terminal, must not stop play.
  process.stdout.on('error', () => {});
  const log = pino({ level: settings.LOG_LEVEL, base: null, timestamp: pino.stdTimeFunctions.isoTime }, process.stdout);
  try {
    return await startBot({ ...options, log, contact: settings.PRIVACY_CONTACT });
  } catch (error) {
    if (error instanceof DatabaseUnusable) throw fileProblem(databaseName(options.databasePath), error.cause);
    if (!(error instanceof RegistrationRefused)) throw discordProblem(error, settings);
    throw new Problem(
      `Discord refused to register the commands (${refusalOf(error.cause)}). The token and the connection are fine. Check the application in the Developer Portal before you start it again.`,
    );
  }
}

function askedToStop(): Promise<null> {
  return new Promise((stop) => {
    // Signals stay caught: under npm, one Ctrl+C can arrive twice.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop(null));
    // npm passes SIGTERM only to the shell that it put between us, which dies and leaves us running.
    const parent = process.ppid;
    if (process.env.npm_lifecycle_event) setInterval(() => process.ppid !== parent && stop(null), 250);
  });
}

async function serve(bot: Bot, greeting: readonly string[]): Promise<void> {
  const asked = askedToStop();
  console.log(greeting.join('\n'));
  const closeCode = await Promise.race([asked, bot.dismissed]);
  console.log('Finishing the work in flight.');
  await Promise.race([bot.stop(), setTimeout(STOPPING_MS)]);
  if (closeCode === GatewayCloseCodes.AuthenticationFailed) throw new Problem(BAD_TOKEN);
  if (closeCode !== null) throw new Problem(`Discord ended the session for good, with close code ${closeCode}.`);
  console.log('Voidwarden has stopped.');
}

async function practise(settings: Settings): Promise<void> {
  const { openPracticeTable } = await import('../practice/table.ts');
  const { url, apiUrl, token, map } = await openPracticeTable({ port: settings.PORT }).catch((error: unknown) => {
    throw portProblem(error, settings.PORT);
  });
  const { dir, name, ext } = parse(settings.DATABASE_PATH);
  const bot = await start(settings, {
    token,
    apiUrl,
    map,
    databasePath: format({ dir, name: `${name}.practice`, ext }),
  });
  await serve(bot, [
    `The practice table is open at ${url}`,
    'This is not Discord: it is the real bot on a stand-in that only this computer can reach. Ctrl+C closes it.',
    `No DISCORD_TOKEN was found in the environment or in ${resolve('.env')}`,
    `To play on Discord, ${GET_A_TOKEN}`,
  ]);
}

async function openMap(settings: Settings): Promise<MapSite | undefined> {
  if (settings.MAP_URL === undefined) return undefined;
  const server = await listen(settings.PORT, settings.MAP_HOST).catch((error: unknown) => {
    throw mapProblem(error, settings);
  });
  return { url: settings.MAP_URL, server };
}

export async function run(settings: Settings): Promise<void> {
  const { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, DATABASE_PATH: databasePath } = settings;
  if (token === undefined) return practise(settings);
  const map = await openMap(settings);
  const bot = await start(settings, { token, apiUrl, databasePath, map });
  await serve(bot, [
    `Voidwarden is running, with its games in ${databasePath}. Ctrl+C stops it.`,
    ...(map ? [`The live map is at ${map.url}, from port ${settings.PORT} of ${settings.MAP_HOST}.`] : []),
    ...(map && !fitsLinkButton(map.url) ? [DOTLESS_MAP_URL] : []),
    `Invite it to a server: ${bot.inviteUrl}`,
  ]);
}
