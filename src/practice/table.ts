import { site } from './site.ts';
import { type StandIn, startStandIn } from './stand-in/stand-in.ts';

interface PracticeTable {
  /** The page. */
  readonly url: string;
  /** With `token`, what the bot logs in to. */
  readonly apiUrl: string;
  readonly token: string;
  readonly map: StandIn['map'];
  close(): Promise<void>;
}

// Stored games name these ids, so they never change.
const SERVER_ID = '900000000000000010';
const CHANNEL_ID = '900000000000000011';
const SIDE_CHANNEL_ID = '900000000000000012';
const PEOPLE = {
  Attacker: '900000000000000021',
  Defender: '900000000000000022',
  Spectator: '900000000000000023',
  Ann: '900000000000000024',
  Bob: '900000000000000025',
  Cal: '900000000000000026',
  Dee: '900000000000000027',
  Eli: '900000000000000028',
  Fay: '900000000000000029',
  Gus: '900000000000000030',
  Hal: '900000000000000031',
};

/** A stand-in for Discord with two channels and enough people for a club event, and a page to play them from. */
export async function openPracticeTable({ port }: { readonly port: number }): Promise<PracticeTable> {
  const { world, origin, apiUrl, token, map, close } = await startStandIn({ port, site: await site() });
  const server = world.addServer('Practice table', SERVER_ID);
  world.addChannel('table', server, CHANNEL_ID);
  world.addChannel('side-table', server, SIDE_CHANNEL_ID);
  for (const [name, id] of Object.entries(PEOPLE)) world.addUser(name, { id });
  return { url: `${origin}/`, apiUrl, token, map, close };
}
