import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ButtonStyle, ComponentType } from 'discord.js';
import { FIELD_CONTROLS } from '../src/messages/gravity/controls.ts';
import type { Interaction } from '../src/practice/stand-in/interactions.ts';
import { runCommand } from '../src/practice/user/commands.ts';
import { useControl } from '../src/practice/user/controls.ts';
import { MAX_MOVES } from '../src/rules/limits.ts';
import { lengthenField, lengthenGame } from '../test/support/long-game.ts';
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

async function slowest(bot: Contender, what: string, expected: RegExp, send: () => Interaction): Promise<Row> {
  let acknowledged = 0;
  let finished = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const timed = await bot.time(send);
    if (!expected.test(timed.reply.text)) throw new Error(`${what} gave: ${timed.reply.text}`);
    acknowledged = Math.max(acknowledged, timed.acknowledgedMs);
    finished = Math.max(finished, timed.finishedMs);
  }
  const row = under(`Slowest acknowledgement of ${what} of 50,000 moves`, acknowledged, ACKNOWLEDGE_MS);
  return { ...row, value: `${row.value} (finished in ${(finished / 1000).toFixed(1)} s)` };
}

export async function benchHistory(built: string): Promise<Row[]> {
  const bot = await Contender.start(built, 'bot', 'history.db');
  return using([bot], async () => {
    await bot.warmUp();
    const at = bot.seat();
    for (const line of ['/blip muster list:Captain (IC); 3x Breachers', '/blip lock']) await bot.run(at, line);
    lengthenGame(join(built, 'history.db'), at.channel.id, MAX_MOVES - SPARE_MOVES);

    const chart = bot.seat();
    await bot.run(chart, '/vessel place name:Hawk at:20,20');
    lengthenField(join(built, 'history.db'), chart.channel.id, MAX_MOVES - SPARE_MOVES);
    // Where there is only a chart, this answers with a button for its log.
    const pointer = await bot.run(chart, '/hitandrun log');
    const log = {
      type: ComponentType.Button,
      style: ButtonStyle.Secondary,
      custom_id: FIELD_CONTROLS.log.id({}),
    } as const;

    const rows: Row[] = [];
    async function timeCommands(): Promise<void> {
      for (const [line, expected] of Object.entries(COMMANDS)) {
        // Moves without dice, which their maker may undo unasked.
        for (let round = 0; round < ROUNDS && line.endsWith('undo'); round++) {
          await bot.run(at, `/mission conditions night:${round % 2 === 0}`);
        }
        rows.push(await slowest(bot, `\`${line}\` in a game`, expected, () => runCommand(at, line)));
      }
      rows.push(await slowest(bot, '`/gravity undo` on a field', /Undone/, () => runCommand(chart, '/gravity undo')));
      rows.push(await slowest(bot, '**Log** on a field', /## Log/, () => useControl(chart, pointer.id, log)));
    }
    const rolls = await rollsBeside(bot, timeCommands());
    return [...rows, under('Other channels’ p99 meanwhile', percentile(rolls, 0.99), OTHERS_MS)];
  });
}
