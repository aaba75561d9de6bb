#!/usr/bin/env node
import { format, parse } from 'node:path';
import { config } from 'dotenv';
import { pino } from 'pino';
import { startBot } from './app.ts';
import { openPracticeTable } from './practice/table.ts';
import { readSettings } from './settings.ts';

config({ quiet: true });
const settings = readSettings(process.env);
if (!settings.ok) {
  console.error(settings.refusal);
  process.exit(1);
}
const { DISCORD_TOKEN, DISCORD_API_URL, DATABASE_PATH, PORT, LOG_LEVEL } = settings.value;
const log = pino({ level: LOG_LEVEL });

if (DISCORD_TOKEN) {
  const bot = await startBot({ token: DISCORD_TOKEN, apiUrl: DISCORD_API_URL, databasePath: DATABASE_PATH, log });
  console.log(`Voidwarden is running. Invite it to a server: ${bot.inviteUrl}`);
} else {
  const { url, apiUrl, token } = await openPracticeTable({ port: PORT });
  const { dir, name, ext } = parse(DATABASE_PATH);
  await startBot({ token, apiUrl, databasePath: format({ dir, name: `${name}.practice`, ext }), log });
  console.log(`The practice table is open at ${url}`);
}
