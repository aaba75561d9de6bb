import type { Presence } from '../src/practice/user/presence.ts';
import { probe } from './busy.ts';
import { Contender, using } from './contender.ts';
import type { Row } from './row.ts';

const GAMES = 20;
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

  async function keepThinking(first: Presence): Promise<void> {
    let at = first;
    for (let turn = 1; isProbing; turn++) {
      const isOver = (text: string): boolean => text.includes('is over:');
      let hasEnded = false;
      await bot.until(at, (text) => {
        hasEnded = isOver(text);
        return hasEnded || new RegExp(`## Turn ${turn}\\b[^#]*(?:-#[^#]*)*Attacker’s turn`).test(text);
      });
      if (hasEnded) {
        at = await begin();
        turn = 0;
      } else {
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
