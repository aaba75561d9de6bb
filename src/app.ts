import { randomInt } from 'node:crypto';
import type { Logger } from 'pino';
import { COMMANDS } from '../commands/index.ts';
import { type Bot, connect } from './discord/bot.ts';
import type { Chance } from './rules/dice.ts';
import { type Claim, claimDatabase } from './store/file.ts';

export interface BotOptions {
  readonly token: string;
  readonly apiUrl?: string | undefined;
  readonly databasePath: string;
  readonly log: Logger;
  readonly chance?: Chance;
  readonly now?: () => number;
}

/** The database could not be opened, and `cause` says why. Any other failure to start is Discord's. */
export class DatabaseUnusable extends Error {}

function claim(path: string): Claim {
  try {
    return claimDatabase(path);
  } catch (cause) {
    throw new DatabaseUnusable(`Could not open ${path}`, { cause });
  }
}

export async function startBot(options: BotOptions): Promise<Bot> {
  const { token, apiUrl, databasePath, log, chance = randomInt, now = Date.now } = options;
  const { db, release } = claim(databasePath);
  try {
    const bot = await connect(token, { commands: COMMANDS, db, log, chance, now, apiUrl });
    return { ...bot, stop: (): Promise<void> => bot.stop().finally(release) };
  } catch (error) {
    release();
    throw error;
  }
}
