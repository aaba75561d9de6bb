import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { MessageFlags } from 'discord.js';
import { damage } from '../commands/damage/index.ts';
import type { Interaction } from '../src/practice/stand-in/interactions.ts';
import type { Server } from '../src/practice/stand-in/places.ts';
import { type StandIn, startStandIn } from '../src/practice/stand-in/stand-in.ts';
import { type Given, runCommand } from '../src/practice/user/commands.ts';
import type { Presence } from '../src/practice/user/presence.ts';
import { commandOf, type Environment, Program } from '../test/hosting/program.ts';
import { type Seen, see } from '../test/support/seen.ts';
import { median } from './row.ts';

const PROGRAMS = { bot: 'src/main.js', floor: 'bench/floor.js' } as const;
const WARM_UP_ROLLS = 1500;

/** The compiled bot or the floor, in a process of its own, logged in to a stand-in of its own. */
export class Contender {
  readonly #standIn: StandIn;
  readonly #program: Program;
  readonly #server: Server;

  private constructor(standIn: StandIn, program: Program) {
    this.#standIn = standIn;
    this.#program = program;
    this.#server = standIn.world.addServer('The Club');
  }

  /** `database` is a file's name in the build's folder. */
  static async start(
    built: string,
    kind: keyof typeof PROGRAMS,
    database: string,
    more: Environment = {},
  ): Promise<Contender> {
    const standIn = await startStandIn();
    standIn.registry.replace(JSON.parse(JSON.stringify([damage.definition])));
    const env = { DISCORD_TOKEN: standIn.token, DISCORD_API_URL: standIn.apiUrl, DATABASE_PATH: join(built, database) };
    const contender = new Contender(standIn, new Program(commandOf(built, PROGRAMS[kind]), built, { ...env, ...more }));
    await contender.#program.prints(/is running/);
    return contender;
  }

  /** A new player in a new channel. */
  seat(): Presence {
    const { world } = this.#standIn;
    return { discord: this.#standIn, user: world.addUser('Player'), channel: world.addChannel('table', this.#server) };
  }

  async run(at: Presence, line: string, given?: Given): Promise<Seen> {
    return this.#finished(runCommand(at, line, given));
  }

  /** Both times are from the gateway's dispatch. */
  async time(send: () => Interaction): Promise<{ reply: Seen; acknowledgedMs: number; finishedMs: number }> {
    const start = performance.now();
    const interaction = send();
    await this.#standIn.interactions.answered(interaction);
    const acknowledgedMs = performance.now() - start;
    const reply = await this.#finished(interaction);
    return { reply, acknowledgedMs, finishedMs: performance.now() - start };
  }

  /** Milliseconds from the gateway's dispatch until Discord holds the finished reply. */
  async roll(at: Presence): Promise<number> {
    const start = performance.now();
    const reply = await this.run(at, '/damage roll');
    const ms = performance.now() - start;
    if (reply.private || !/· Turn \d/.test(reply.text) || reply.text.includes('twice')) {
      throw new Error(`That was no roll: ${reply.text}`);
    }
    // A stand-in that kept everything would slow down as the run went on.
    this.#standIn.messages.delete(reply.id);
    this.#standIn.requests.length = 0;
    return ms;
  }

  /** The median of so many rolls, one after another. */
  async timeRolls(rolls: number, at = this.seat()): Promise<number> {
    const times: number[] = [];
    while (times.length < rolls) times.push(await this.roll(at));
    return median(times);
  }

  async warmUp(): Promise<void> {
    await this.timeRolls(WARM_UP_ROLLS);
  }

  /** The resident set. */
  async megabytes(): Promise<number> {
    const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(this.#program.child.pid)]);
    return Number(stdout) / 1024;
  }

  /** Waits until that holds of what everyone can read in the channel. Private replies are thrown away meanwhile. */
  async until({ user, channel }: Presence, holds: (text: string) => boolean): Promise<void> {
    const { messages } = this.#standIn;
    const seen = (): Seen[] => messages.seenBy(user, channel).map(see);
    for (const { id } of seen().filter((message) => message.private)) messages.delete(id);
    while (
      !holds(
        seen()
          .map(({ text }) => text)
          .join(),
      )
    )
      await once(messages, 'change');
    this.#standIn.requests.length = 0;
  }

  /** All that the player can read in the channel now. */
  textAt({ user, channel }: Presence): string {
    return this.#standIn.messages
      .seenBy(user, channel)
      .map((message) => see(message).text)
      .join();
  }

  async stop(): Promise<void> {
    await this.#program.kill('SIGTERM');
    await this.#standIn.close();
  }

  async #finished(interaction: Interaction): Promise<Seen> {
    const { interactions, messages } = this.#standIn;
    if (!(await interactions.answered(interaction))) throw new Error(`No reply came to ${interaction.command}`);
    while (messages.get(interaction.originalId).flags & MessageFlags.Loading) await once(messages, 'change');
    return see(messages.get(interaction.originalId));
  }
}

/** Measures two things in short turns, each going first in every other round. */
export async function interleave(
  rounds: number,
  ours: () => Promise<number>,
  theirs: () => Promise<number>,
): Promise<[number, number][]> {
  const results: [number, number][] = [];
  for (let round = 0; round < rounds; round++) {
    const early = round % 2 === 0 ? await theirs() : null;
    results.push([await ours(), early ?? (await theirs())]);
  }
  return results;
}

/** Stops the contenders however the work ends. */
export async function using<T>(contenders: readonly Contender[], work: () => Promise<T>): Promise<T> {
  return work().finally(() => Promise.all(contenders.map((each) => each.stop())));
}
