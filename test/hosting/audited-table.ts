import { isDeepStrictEqual } from 'node:util';
import type { Discord } from '../../src/practice/stand-in/discord.ts';
import type { Interaction } from '../../src/practice/stand-in/interactions.ts';
import type { Channel, Server, User } from '../../src/practice/stand-in/places.ts';
import { runCommand } from '../../src/practice/user/commands.ts';
import { replay } from '../../src/rules/campaign/replay.ts';
import type { Chance } from '../../src/rules/dice.ts';
import type { Db } from '../../src/store/database.ts';
import { currentGame } from '../../src/store/games.ts';
import { movesOf } from '../../src/store/history.ts';
import { type Seen, see } from '../support/seen.ts';

const ARMIES = [
  ['Ashguard', 'Bilgerats', 'Cinderkin'],
  ['Deckwardens', 'Embersworn', 'Fluxriders'],
];

/** What a player's stored actions should have brought about. */
interface Player {
  readonly user: User;
  readonly units: readonly string[];
  readonly revealed: Set<number>;
  stage: 'empty' | 'mustered' | 'locked';
  dms: number;
}

interface Action {
  readonly by: Player;
  readonly line: string;
  /** Whether it adds to the game's record. */
  readonly moves: boolean;
  apply(): void;
}

/** Two players at a free table, and an account of their game that is kept apart from the bot's. */
export class AuditedTable {
  answered = 0;
  cutOff = 0;
  readonly #discord: Discord;
  readonly #channel: Channel;
  readonly #chance: Chance;
  readonly #players: readonly Player[];
  readonly #moveIds: string[] = [];
  readonly #faults: string[] = [];
  #turn = 0;
  /** Whether the next roll must show the last one again. The bot may not know yet that it was seen. */
  #echo: 'must' | 'may' | 'never' = 'never';
  #inFlight: { readonly action: Action; readonly interaction: Interaction } | null = null;

  constructor(discord: Discord, server: Server, chance: Chance) {
    this.#discord = discord;
    this.#chance = chance;
    this.#channel = discord.world.addChannel('table', server);
    this.#players = ARMIES.map((units) => {
      return { user: discord.world.addUser('Player'), units, revealed: new Set(), stage: 'empty', dms: 0 };
    });
  }

  async playUntil(killed: Promise<unknown>): Promise<void> {
    const gone = killed.then(() => null);
    for (;;) {
      const action = this.#choose();
      const at = { discord: this.#discord, user: action.by.user, channel: this.#channel };
      const interaction = runCommand(at, action.line);
      this.#inFlight = { action, interaction };
      if (!(await Promise.race([gone, this.#discord.interactions.answered(interaction)]))) return;
      this.#heard(action, interaction);
    }
  }

  /** To be called once the restarted bot owes nothing. */
  audit(db: Db): string[] {
    const stored = currentGame(db, this.#channel.id);
    const moves = stored ? movesOf(db, stored.id) : [];
    const ids = [...new Set(moves.map(({ requestId }) => requestId))];
    this.#settleInFlight(db, ids);
    this.#expect('the stored actions', ids, this.#moveIds);
    this.#expect('the turn', stored?.state.mission.turn ?? 0, this.#turn);
    if (stored) this.#expect('the state', stored.state, JSON.parse(JSON.stringify(replay(moves))));

    for (const { user, units, revealed, dms } of this.#players) {
      const open = this.#seen(user, this.#channel).filter((message) => !message.private);
      const named = units.filter((unit) => open.some(({ text }) => text.includes(unit)));
      const inbox = this.#seen(user, this.#discord.world.dm(user));
      const key = inbox[0]?.text.split('\n') ?? [];
      const numberOf = (unit: string): number => Number(/\d+/.exec(key.find((line) => line.includes(unit)) ?? '')?.[0]);
      this.#expect('the blips named in public', named.map(numberOf).sort(), [...revealed].sort());
      this.#expect('the number of DMs', inbox.length, dms);
      const locks = open.filter(({ text }) => / locked \d/.test(text)).length;
      this.#expect('the notices of a lock', locks, this.#players.filter(({ stage }) => stage === 'locked').length);
    }
    return this.#faults;
  }

  #choose(): Action {
    const by = this.#players.find(({ stage }) => stage !== 'locked') ?? this.#players[this.#chance(2)];
    const [roller] = this.#players;
    if (!by || !roller) throw new Error('The table has no players');
    const act = (line: string, apply: () => unknown, moves = true): Action => ({ by, line, moves, apply });
    if (by.stage === 'empty')
      return act(`/blip muster list:${by.units.join(';')}`, () => Object.assign(by, { stage: 'mustered' }));
    if (by.stage === 'mustered') return act('/blip lock', () => Object.assign(by, { stage: 'locked', dms: 1 }));

    const blip = this.#chance(by.units.length) + 1;
    const kind = this.#chance(5);
    if (kind < 2) return { ...act('/damage roll', () => this.#turn++), by: roller };
    if (kind === 2) return act(`/blip lookup ${blip}`, () => by.dms++, false);
    return by.revealed.has(blip)
      ? act(`/blip hide ${blip}`, () => by.revealed.delete(blip))
      : act(`/blip reveal ${blip}`, () => by.revealed.add(blip));
  }

  #heard(action: Action, interaction: Interaction): void {
    this.#inFlight = null;
    this.answered++;
    if (action.line === '/damage roll') {
      const echoed = see(this.#discord.messages.find(interaction.originalId)).text.includes('reply was lost');
      if (this.#echo !== 'may') this.#expect('showing the last roll again', echoed, this.#echo === 'must');
      this.#echo = echoed ? 'may' : 'never';
      if (echoed) return;
    }
    this.#count(action, interaction);
  }

  #count(action: Action, { id }: Interaction): void {
    action.apply();
    if (action.moves) this.#moveIds.push(id);
  }

  /** An action that got no reply may or may not have been stored. Either is right, if all else agrees. */
  #settleInFlight(db: Db, storedIds: readonly string[]): void {
    if (!this.#inFlight) return;
    const { action, interaction } = this.#inFlight;
    const { id, answer } = interaction;
    const stored = action.moves ? storedIds.includes(id) : db.get('SELECT 1 FROM interactions WHERE id = ?', id);
    if (answer) this.#heard(action, interaction);
    else if (stored) {
      this.cutOff++;
      this.#count(action, interaction);
      if (action.line === '/damage roll') this.#echo = 'must';
    }
    if (this.#echo === 'never') this.#echo = 'may';
    this.#inFlight = null;
  }

  #seen(user: User, channel: Channel): Seen[] {
    return this.#discord.messages.seenBy(user, channel).map(see);
  }

  #expect(what: string, found: unknown, expected: unknown): void {
    if (isDeepStrictEqual(found, expected)) return;
    this.#faults.push(`Wrong: ${what}. Expected ${JSON.stringify(expected)}, found ${JSON.stringify(found)}`);
  }
}
