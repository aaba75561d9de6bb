/** The least that a bot which loses nothing can do: one durable insert, then a constant reply. */
import Sqlite from 'better-sqlite3';
import { Client, Events, GatewayIntentBits } from 'discord.js';

const { DISCORD_TOKEN, DISCORD_API_URL, DATABASE_PATH } = process.env;
if (!DISCORD_API_URL) throw new Error('The floor runs only against a stand-in');

const sqlite = new Sqlite(DATABASE_PATH);
sqlite.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rolls (id TEXT) STRICT');
const insert = sqlite.prepare('INSERT INTO rolls VALUES (?)');

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: DISCORD_API_URL } });
client.on(Events.InteractionCreate, async (interaction) => {
  if (!interaction.isChatInputCommand()) return;
  insert.run(interaction.id);
  await interaction.reply('Nothing happens · Turn 1');
});
client.once(Events.ClientReady, () => console.log('The floor is running'));
await client.login(DISCORD_TOKEN);
