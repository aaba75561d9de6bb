import { existsSync, statfsSync, statSync } from 'node:fs';
import { isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import { type APIUser, REST, Routes } from 'discord.js';
import { fitsLinkButton } from '../link-address.ts';
import { count } from '../messages/text.ts';
import type { Settings } from '../settings.ts';
import { demandWritable, examine } from '../store/file.ts';
import {
  DOTLESS_MAP_URL,
  databaseName,
  discordProblem,
  GET_A_TOKEN,
  notOwnAddress,
  Problem,
  withFile,
} from './problems.ts';

const MB = 2 ** 20;
const LEAST_FREE_MB = 50;

const isLoopback = (host: string): boolean => /^(127\.|localhost$|\[?::1\]?$)/.test(host);

async function checkToken(settings: Settings): Promise<string> {
  const { DISCORD_TOKEN, DISCORD_API_URL } = settings;
  if (DISCORD_TOKEN === undefined) {
    return `DISCORD_TOKEN is not set, so the practice table will open. To play on Discord, ${GET_A_TOKEN}`;
  }
  // A plain request: logging in to the gateway would take interactions meant for a bot that is running.
  const rest = new REST({ retries: 0, ...(DISCORD_API_URL && { api: DISCORD_API_URL }) }).setToken(DISCORD_TOKEN);
  try {
    const { username } = (await rest.get(Routes.user())) as Partial<APIUser>;
    if (username === undefined) throw new Error('the answer was not Discord’s');
    return `DISCORD_TOKEN belongs to the bot ${username}.`;
  } catch (error) {
    throw discordProblem(error, settings);
  }
}

async function checkDatabase({ DATABASE_PATH: path }: Settings): Promise<string> {
  const name = databaseName(path);
  withFile(name, () => demandWritable(path));
  if (!existsSync(path) || statSync(path).size === 0) return `${name} will be made when the bot first starts.`;
  const games = withFile(name, () => examine(path));
  const { bavail, bsize } = statfsSync(path);
  const free = Math.floor((bavail * bsize) / MB);
  if (free < LEAST_FREE_MB) throw new Problem(`${name} is on a disk with only ${free} MB free. Make some room.`);
  return `${name} is sound and holds ${count(games, 'game')}. Its disk has ${free} MB free.`;
}

async function checkMap({ MAP_URL, MAP_HOST, PORT, DISCORD_TOKEN }: Settings): Promise<string> {
  if (DISCORD_TOKEN === undefined) return 'The practice table has its own live map, and needs no MAP_URL.';
  if (MAP_URL === undefined) return 'MAP_URL is not set, so there is no live map and no port is opened.';
  const { protocol, hostname, port } = new URL(MAP_URL);
  const own = Object.values(networkInterfaces()).flatMap((each = []) => each.map(({ address }) => address));
  if (PORT === 0) throw new Problem('PORT 0 picks a new port at each start, which MAP_URL cannot name. Set another.');
  if (isIP(MAP_HOST) && !['0.0.0.0', '::', ...own].includes(MAP_HOST)) throw notOwnAddress(MAP_HOST);
  if (!fitsLinkButton(MAP_URL)) throw new Problem(DOTLESS_MAP_URL);
  const direct = protocol === 'http:' && isIP(hostname) > 0 && Number(port || 80) === PORT;
  if (direct && isLoopback(MAP_HOST) && !isLoopback(hostname)) {
    throw new Problem(
      `MAP_URL leads straight to port ${PORT}, but MAP_HOST ${MAP_HOST} lets nobody in. Set MAP_HOST=0.0.0.0`,
    );
  }
  const exposed = protocol === 'http:' && !isLoopback(hostname);
  const warning = exposed
    ? ' That is plain HTTP: anyone on the network can read a side’s secrets, and play as it.'
    : '';
  return `The live map is at ${MAP_URL}, from port ${PORT} of ${MAP_HOST}.${warning}`;
}

/** Changes nothing, so it is safe beside a bot that is running. */
export async function doctor(settings: Settings): Promise<void> {
  console.log(`ok       The settings can be read. This is Node.js ${process.versions.node}.`);
  const checks = await Promise.allSettled([checkToken(settings), checkDatabase(settings), checkMap(settings)]);
  for (const check of checks) {
    console.log(check.status === 'fulfilled' ? `ok       ${check.value}` : `PROBLEM  ${check.reason.message}`);
  }
  const problems = checks.filter(({ status }) => status === 'rejected').length;
  if (problems > 0) throw new Problem(`Found ${count(problems, 'problem')}.`);
}
