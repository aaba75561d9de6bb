import { setTimeout } from 'node:timers/promises';
import type { Given } from '../src/practice/user/commands.ts';
import type { Seen } from '../test/support/seen.ts';
import { Contender, using } from './contender.ts';
import { generatedRoster } from './rosters.ts';
import { percentile, type Row } from './row.ts';

const SECONDS = 20;
const PROBE_EVERY_MS = 20;
const PROBE_CHANNELS = 100;
const TARGET_MS = 60;

interface Load {
  readonly lines: readonly string[];
  readonly given?: Given;
  readonly isDone: (reply: Seen) => boolean;
  readonly restMs: number;
}

const PICTURES: Load = {
  lines: ['/hitandrun start battleship', '/mission brief', '/deck generate', '/gravity generate', '/gravity show'],
  isDone: ({ pictures }) => pictures.length > 0,
  restMs: 0,
};
const LISTS: Load = {
  lines: ['/blip muster'],
  given: { file: { name: 'list.ros', bytes: Buffer.from(generatedRoster()) } },
  isDone: ({ text }) => text.includes('Squad'),
  restMs: 0,
};
/** The longest sum that the bot does on the main thread. */
const SHOTS: Load = {
  lines: ['/gravity shoot base:60 distance:3 category:7 firepower:16 defence:16'],
  isDone: ({ text }) => text.includes('Needs'),
  restMs: 1000,
};

/** Rolls on the clock, without waiting for replies, so that a stall is counted by every roll that it holds up. */
export async function probe(contender: Contender): Promise<number> {
  const seats = Array.from({ length: PROBE_CHANNELS }, () => contender.seat());
  const rolls: Promise<number>[] = [];
  const end = performance.now() + SECONDS * 1000;
  while (performance.now() < end) {
    for (const at of seats) {
      rolls.push(contender.roll(at));
      await setTimeout(PROBE_EVERY_MS);
    }
  }
  return percentile(await Promise.all(rolls), 0.99);
}

export async function benchBusy(built: string): Promise<Row[]> {
  const bot = await Contender.start(built, 'bot', 'busy.db');
  const floor = await Contender.start(built, 'floor', 'busy-floor.db');
  let busy = true;

  /** Gives how many replies came. */
  async function repeat({ lines, given, isDone, restMs }: Load): Promise<number> {
    let done = 0;
    while (busy) {
      const at = bot.seat();
      for (const line of lines) {
        const reply = await bot.run(at, line, given);
        if (!isDone(reply)) throw new Error(`${line} gave: ${reply.text}`);
        done++;
      }
      await setTimeout(restMs);
    }
    return done;
  }

  return using([bot, floor], async () => {
    await bot.warmUp();
    await floor.warmUp();
    const [[ours, theirs], pictures, lists, shots] = await Promise.all([
      Promise.all([probe(bot), probe(floor)]).finally(() => {
        busy = false;
      }),
      repeat(PICTURES),
      repeat(LISTS),
      repeat(SHOTS),
    ]);
    const load = `${pictures} pictures, ${lists} lists and ${shots} 16-dice shots in ${SECONDS} s`;
    return [
      {
        measure: 'Other channels’ p99 while pictures are drawn and lists are read',
        value: `${ours.toFixed(0)} ms, floor ${theirs.toFixed(0)} ms (beside ${load}, which left the bot at ${(await bot.megabytes()).toFixed(0)} MB)`,
        target: `under ${TARGET_MS} ms`,
        met: ours < TARGET_MS,
      },
    ];
  });
}
