import { randomInt } from 'node:crypto';
import type { Logger } from 'pino';
import { COMMANDS } from '../commands/index.ts';
import { type Bot, connect } from './discord/bot.ts';
import type { Chance } from './rules/dice.ts';
import { openDatabase } from './store/database.ts';

export interface BotOptions {
  readonly token: string;
  readonly apiUrl?: string | undefined;
  readonly databasePath: string;
  readonly log: Logger;
  readonly chance?: Chance;
  readonly now?: () => number;
}

export async function startBot(options: BotOptions): Promise<Bot> {
  const { token, apiUrl, databasePath, log, chance = randomInt, now = Date.now } = options;
  const db = openDatabase(databasePath);
  try {
    const bot = await connect(token, { commands: COMMANDS, db, log, chance, now, apiUrl });
    return { ...bot, stop: (): Promise<void> => bot.stop().finally(() => db.close()) };
  } catch (error) {
    db.close();
    throw error;
  }
}
