import { setTimeout } from 'node:timers/promises';
import type { Presence } from '../src/practice/user/presence.ts';
import { probe } from './busy.ts';
import { Contender, using } from './contender.ts';
import type { Row } from './row.ts';

const GAMES = 20;
/** Twenty players who looked at every change would slow down the process that times the rolls. */
const LOOK_EVERY_MS = 250;
const TARGET_MS = 60;

/** Other channels' replies while twenty players do nothing but end their turns against the veteran. */
export async function benchThinking(built: string): Promise<Row[]> {
  const bot = await Contender.start(built, 'bot', 'thinking.db');
  const floor = await Contender.start(built, 'floor', 'thinking-floor.db');
  let isProbing = true;
  let turns = 0;

  async function begin(): Promise<Presence> {
    const at = bot.seat();
    await bot.run(at, '/hitandrun solo level:veteran');
    return at;
  }

  /** Waits for the player's turn of that number, or for the mission's end. */
  async function isOverBy(at: Presence, turn: number): Promise<boolean> {
    const playersTurn = new RegExp(`## Turn ${turn}\\b[^#]*(?:-#[^#]*)*Attacker’s turn`);
    for (;;) {
      const text = bot.textAt(at);
      if (text.includes('is over:')) return true;
      if (playersTurn.test(text) || !isProbing) return false;
      await setTimeout(LOOK_EVERY_MS);
    }
  }

  async function keepThinking(first: Presence): Promise<void> {
    let at = first;
    for (let turn = 1; isProbing; turn++) {
      if (await isOverBy(at, turn)) {
        at = await begin();
        turn = 0;
      } else if (isProbing) {
        await bot.run(at, '/mission done');
        turns += 1;
      }
    }
  }

  return using([bot, floor], async () => {
    await bot.warmUp();
    await floor.warmUp();
    const tables: Presence[] = [];
    while (tables.length < GAMES) tables.push(await begin());
    const probing = Promise.all([probe(bot), probe(floor)]).finally(() => {
      isProbing = false;
    });
    const [[ours, theirs]] = await Promise.all([probing, ...tables.map(keepThinking)]);
    return [
      {
        measure: `Other channels’ p99 while ${GAMES} games think`,
        value: `${ours.toFixed(0)} ms, floor ${theirs.toFixed(0)} ms (beside ${turns} of the veteran’s turns)`,
        target: `under ${TARGET_MS} ms`,
        met: ours < TARGET_MS,
      },
    ];
  });
}
