import { once } from 'node:events';
import { join } from 'node:path';
import type { Interaction } from '../../src/practice/stand-in/interactions.ts';
import type { PostedMessage } from '../../src/practice/stand-in/messages.ts';
import type { Channel } from '../../src/practice/stand-in/places.ts';
import { type StandIn, startStandIn } from '../../src/practice/stand-in/stand-in.ts';
import { runCommand } from '../../src/practice/user/commands.ts';
import { useControl } from '../../src/practice/user/controls.ts';
import type { Presence } from '../../src/practice/user/presence.ts';
import { type Seen, see } from '../support/seen.ts';
import { commandOf, Program } from './program.ts';

export const TABLES = 32;

/** The compiled bot in a process of its own, with a full event whose first round is ready to be called. */
export class Hall {
  readonly standIn: StandIn;
  readonly databasePath: string;
  readonly #built: string;
  readonly #host: Presence;
  #program: Program | null = null;

  private constructor(standIn: StandIn, built: string) {
    const { world } = standIn;
    this.standIn = standIn;
    this.databasePath = join(built, 'hall.db');
    this.#built = built;
    const channel = world.addChannel('hall', world.addServer('The Club'));
    this.#host = { discord: standIn, user: world.addUser('Host'), channel };
  }

  static async open(built: string): Promise<Hall> {
    const hall = new Hall(await startStandIn(), built);
    await hall.start();
    await hall.run(hall.#host, '/event start battleship');
    for (let player = 1; player <= 2 * TABLES; player++) {
      await hall.run({ ...hall.#host, user: hall.standIn.world.addUser(`Player ${player}`) }, '/event join');
    }
    return hall;
  }

  get threads(): Channel[] {
    return [...this.standIn.world.channels.values()].filter(({ parent }) => parent);
  }

  /** The messages that called a pair to its table. */
  get openings(): PostedMessage[] {
    return this.standIn.messages.all().filter(({ content }) => content.startsWith('## Round 1, table'));
  }

  get post(): PostedMessage | undefined {
    return this.standIn.messages.all().find((message) => see(message).buttons.includes('My table'));
  }

  async start(): Promise<void> {
    const { token, apiUrl } = this.standIn;
    const settings = { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, DATABASE_PATH: this.databasePath };
    this.#program = new Program(commandOf(this.#built), this.#built, settings);
    await this.#program.prints(/is running/);
  }

  async kill(): Promise<void> {
    await this.#program?.kill('SIGKILL');
  }

  async close(): Promise<void> {
    await this.kill();
    await this.standIn.close();
  }

  run(at: Presence, line: string): Promise<Seen> {
    return this.#replyTo(runCommand(at, line));
  }

  async callTheRound(): Promise<void> {
    const { id, controls } = await this.run(this.#host, '/event round');
    const call = controls.find((control) => 'label' in control && control.label === 'Call the round');
    if (!call) throw new Error('The round cannot be called');
    await this.#replyTo(useControl(this.#host, id, call));
  }

  /** Gives each table's Attacker, in its thread. */
  async untilOpen(): Promise<Presence[]> {
    const { messages, world } = this.standIn;
    while (this.openings.length < TABLES || !this.post) await once(messages, 'change');
    return this.openings.flatMap(({ pings, channel }) => {
      const user = world.users.get(pings[0] ?? '');
      return user ? { discord: this.standIn, user, channel } : [];
    });
  }

  async #replyTo(interaction: Interaction): Promise<Seen> {
    const { interactions, messages } = this.standIn;
    if (!(await interactions.answered(interaction))) throw new Error(`No reply came to ${interaction.command}`);
    while (see(messages.get(interaction.originalId)).text === '') await once(messages, 'change');
    return see(messages.get(interaction.originalId));
  }
}
