import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { MAX_MOVES } from '../src/rules/limits.ts';
import { lengthenGame } from '../test/support/long-game.ts';
import { Contender, using } from './contender.ts';
import { percentile, type Row, under } from './row.ts';

const ROUNDS = 3;
/** Room for the moves that the benchmark itself makes. */
const SPARE_MOVES = 50;
const ACKNOWLEDGE_MS = 100;
const OTHERS_MS = 60;
const PROBE_EVERY_MS = 20;
const PROBE_CHANNELS = 100;

/** Each command, with words that its finished reply must hold. */
const COMMANDS = {
  '/hitandrun undo': /Undone/,
  '/hitandrun log': /## Log/,
  '/hitandrun report': /Battle report/,
  '/blip verify': /seal/i,
};

/** Rolls on the clock in other channels for as long as the work lasts, and gives each roll's time. */
async function rollsBeside(bot: Contender, work: Promise<unknown>): Promise<number[]> {
  const seats = Array.from({ length: PROBE_CHANNELS }, () => bot.seat());
  const rolls: Promise<number>[] = [];
  const finished = work.then(() => true);
  for (;;) {
    for (const at of seats) {
      rolls.push(bot.roll(at));
      if (await Promise.race([finished, setTimeout(PROBE_EVERY_MS, false)])) return Promise.all(rolls);
    }
  }
}

export async function benchHistory(built: string): Promise<Row[]> {
  const bot = await Contender.start(built, 'bot', 'history.db');
  return using([bot], async () => {
    await bot.warmUp();
    const at = bot.seat();
    for (const line of ['/blip muster list:Captain (IC); 3x Breachers', '/blip lock']) await bot.run(at, line);
    lengthenGame(join(built, 'history.db'), at.channel.id, MAX_MOVES - SPARE_MOVES);

    const rows: Row[] = [];
    async function timeCommands(): Promise<void> {
      for (const [line, expected] of Object.entries(COMMANDS)) {
        let acknowledged = 0;
        let finished = 0;
        for (let round = 0; round < ROUNDS; round++) {
          // A move without dice, which its maker may undo unasked.
          if (line.endsWith('undo')) await bot.run(at, '/mission conditions night:true');
          const timed = await bot.time(at, line);
          if (!expected.test(timed.reply.text)) throw new Error(`${line} gave: ${timed.reply.text}`);
          acknowledged = Math.max(acknowledged, timed.acknowledgedMs);
          finished = Math.max(finished, timed.finishedMs);
        }
        const row = under(
          `Slowest acknowledgement of \`${line}\` in a game of 50,000 moves`,
          acknowledged,
          ACKNOWLEDGE_MS,
        );
        rows.push({ ...row, value: `${row.value} (finished in ${(finished / 1000).toFixed(1)} s)` });
      }
    }
    const rolls = await rollsBeside(bot, timeCommands());
    return [...rows, under('Other channels’ p99 meanwhile', percentile(rolls, 0.99), OTHERS_MS)];
  });
}
