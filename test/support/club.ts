/**
 * The real bot on a database of its own, played through discord.js and the stand-in for Discord.
 *
 *     const club = await openClub();
 *     const { attacker, defender } = club;
 *     await attacker.run('/hitandrun start battleship side:attacker', { opponent: defender });
 *     club.loadDice(3, 5);
 *     const roll = await attacker.run('/damage roll ordnance:true');   // .text .private .buttons ... in seen.ts
 *     await defender.press(/Turn 2/, roll);
 *     await defender.run('/blip muster', { file: { name: 'army.txt', text: 'Boyz' } });
 *     await defender.inDm().run('/blip lookup 1');                     // also .in(club.channel('table-2'))
 *
 * An action (see person.ts) resolves once the bot is idle. It throws if a request broke one of Discord's rules, if
 * no reply came or if the bot logged an error, unless the test has called `club.tolerate(...)`.
 *
 * Faults: `club.fail('send', 500, { times: 4 })` takes a route from routes.ts and a kind from faults.ts. See also
 * `club.redeliver`, `club.world.deny | setThread | setBot`, `club.standIn.gateway.drop`, `club.standIn.messages.delete`
 * and `club.standIn.requests`.
 */
import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DefaultRestOptions, MessageFlags } from 'discord.js';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { startBot } from '../../src/app.ts';
import { choose } from '../../src/computer/choose.ts';
import type { Draw } from '../../src/discord/attachments.ts';
import type { Fault, Faults } from '../../src/practice/stand-in/faults.ts';
import type { Interaction } from '../../src/practice/stand-in/interactions.ts';
import { BOT, type Channel, type Server } from '../../src/practice/stand-in/places.ts';
import { startStandIn } from '../../src/practice/stand-in/stand-in.ts';
import { seeded } from '../../src/rules/dice.ts';
import type { Think } from '../../src/solo/driver.ts';
import { Person } from './person.ts';
import { type Reply, seeReply } from './seen.ts';
import { audits, type Trouble, Watch } from './watch.ts';

export type Club = Awaited<ReturnType<typeof openClub>>;

interface Options {
  seed?: number;
  /** A database to start from, in place of a new one. */
  databasePath?: string;
  tolerate?: Trouble[];
  contact?: string;
  /** Serves the live map, as if MAP_URL were set. Its links name the address given, if one is. */
  map?: boolean | { url: string };
  /** In place of `sketch`. */
  draw?: Draw;
  /** How the computer thinks. A worker takes a second to start, so by default it does without one. */
  think?: Think;
}

/** Every test begins at this moment, and its clock moves only when it says so. */
export const DAWN = Date.UTC(2030, 0, 1);

/** Stands in for a PNG at a thousandth of the cost, and still differs whenever the picture does. */
const sketch: Draw = async (svg) => createHash('md5').update(svg).digest();

// A test plays faster than Discord's 50 requests a second, which discord.js would keep to by the real clock.
Object.assign(DefaultRestOptions, { globalRequestsPerSecond: Infinity });

const DICE_SIDES = [6, 12];

function loadableDice(seed: number) {
  const loaded: number[] = [];
  let fair = seeded(seed);
  function chance(count: number): number {
    const face = DICE_SIDES.includes(count) ? loaded.shift() : undefined;
    if (face !== undefined && face > count) throw new Error(`A D${count} was loaded with ${face}`);
    return face === undefined ? fair(count) : face - 1;
  }
  const reseed = () => {
    fair = seeded(seed);
  };
  return { chance, reseed, load: (...faces: number[]) => void loaded.splice(0, loaded.length, ...faces) };
}

export async function openClub(options: Options = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'voidwarden-'));
  const { seed = 1, databasePath = join(folder, 'club.db'), tolerate = [], draw = sketch } = options;
  let waited = 0;
  const now = () => DAWN + waited;
  const timers = new Set<() => void>();
  const every = (_ms: number, work: () => void) => {
    timers.add(work);
    return () => void timers.delete(work);
  };
  const dice = loadableDice(seed);
  const logs: string[] = [];
  const log = pino({ level: 'trace' }, { write: (line) => void logs.push(line) });
  const faults: Fault[] = [];

  const standIn = await startStandIn({ now });
  const { world, gateway, interactions, messages, requests, token, apiUrl } = standIn;
  const server = world.addServer('The Club');
  const table = world.addChannel('table-1', server);
  const watch = new Watch(requests, logs);
  let bot: Awaited<ReturnType<typeof startBot>> | null = null;

  async function start() {
    bot = await startBot({
      token,
      apiUrl,
      databasePath,
      log,
      chance: dice.chance,
      clock: { now, every },
      draw,
      think: options.think ?? (async (situation) => choose(situation)),
      contact: options.contact,
      map: options.map ? { ...standIn.map, ...(options.map !== true && options.map) } : undefined,
    });
    await idle();
  }

  async function stop() {
    const running = bot;
    bot = null;
    await running?.stop();
  }

  async function idle() {
    await gateway.flush();
    await bot?.idle();
  }

  async function settle(interaction: Interaction): Promise<Reply> {
    if (bot) await gateway.connected();
    await idle();
    const { answer } = interaction;
    const stillLoading = (messages.find(interaction.originalId)?.flags ?? 0) & MessageFlags.Loading;
    const what = interaction.command ?? JSON.stringify(interaction.data);
    watch.check(answer && !stillLoading ? undefined : `No reply came to ${what}`);
    return seeReply(interaction, messages);
  }

  function person(name: string, { organiser = false } = {}): Person {
    return new Person({ discord: standIn, user: world.addUser(name, { organiser }), channel: table }, settle);
  }

  onTestFinished(async () => {
    for (const fault of faults) fault.release();
    await stop();
    await standIn.close();
    rmSync(folder, { recursive: true, force: true });
    watch.check();
    const blank = messages.all().filter(({ pings, notification }) => pings.length > 0 && notification === '');
    if (blank.length > 0) throw new Error('A ping had no text for its notification');
    for (const audit of audits) await audit(requests);
  });

  const club = {
    attacker: person('Attacker'),
    defender: person('Defender'),
    spectator: person('Spectator'),
    organiser: person('Organiser', { organiser: true }),
    person,
    /** For `world.deny(club.table, club.bot, 'AttachFiles')`. */
    bot: BOT,
    server,
    /** The channel that everyone starts in. */
    table,
    channel: (name: string, within: Server = server) => world.addChannel(name, within),
    thread: (name: string, parent: Channel = table) => world.addThread(name, parent),
    world,
    standIn,
    databasePath,
    /** The bot's log, a line of JSON each. */
    logs,
    now,
    /** Sets the next faces of the D6s and D12s that the bot rolls, in place of any still loaded. */
    loadDice: dice.load,
    /** Starts the bot's dice again from the seed. */
    reseed: dice.reseed,
    /** As `wait`, and then each of the bot's timers fires once. */
    async pass(ms: number): Promise<void> {
      await idle();
      club.tick(ms);
      await idle();
    },
    /** The same, without waiting for the bot, which may be hanging. */
    tick(ms: number): void {
      waited += ms;
      for (const work of timers) work();
    },
    /** Moves the bot's clock on, and Discord's with it. No timer fires. */
    wait(ms: number): void {
      waited += ms;
    },
    /** For what no command can do, and to act as another surface would. */
    referee: () => bot.referee,
    idle,
    start,
    stop,
    async restart(): Promise<void> {
      await stop();
      await start();
      watch.check();
    },
    tolerate(...troubles: Trouble[]): void {
      for (const trouble of troubles) watch.tolerated.add(trouble);
    },
    fail(...fault: Parameters<Faults['add']>): Fault {
      const armed = standIn.faults.add(...fault);
      faults.push(armed);
      return armed;
    },
    /** Sends the bot an interaction again, with the same id. */
    async redeliver({ interaction }: Reply): Promise<Reply> {
      watch.repeated.add(interaction.id);
      interactions.deliver(interaction);
      return settle(interaction);
    },
  };
  club.tolerate(...tolerate);
  await start();
  return club;
}
