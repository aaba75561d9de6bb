import { setTimeout } from 'node:timers/promises';
import type { Given } from '../src/practice/user/commands.ts';
import { Contender, using } from './contender.ts';
import { generatedRoster } from './rosters.ts';
import { percentile, type Row } from './row.ts';

const SECONDS = 20;
const PROBE_EVERY_MS = 20;
const PROBE_CHANNELS = 100;
const TARGET_MS = 100;

const PICTURES = [
  '/hitandrun start battleship',
  '/mission brief',
  '/deck generate',
  '/gravity generate',
  '/gravity show',
];
const HARDEST_SHOT = '/gravity shoot base:60 distance:3 category:7 firepower:16 defence:16';

/** Rolls on the clock, without waiting for replies, so that a stall is counted by every roll that it holds up. */
async function probe(contender: Contender): Promise<number> {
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
  const roster = { file: { name: 'list.ros', bytes: Buffer.from(generatedRoster()) } };
  let busy = true;

  /** Gives how many replies were as `wanted`, which must be all of them. */
  async function repeat(lines: readonly string[], wanted: 'picture' | RegExp, given?: Given): Promise<number> {
    let done = 0;
    while (busy) {
      const at = bot.seat();
      for (const line of lines) {
        const { text, pictures } = await bot.run(at, line, given);
        if (!(wanted === 'picture' ? pictures.length > 0 : wanted.test(text))) throw new Error(`${line} gave: ${text}`);
        done++;
      }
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
      repeat(PICTURES, 'picture'),
      repeat(['/blip muster'], /Squad/, roster),
      repeat([HARDEST_SHOT], /Needs/),
    ]);
    const load = `${pictures} pictures, ${lists} lists and ${shots} 16-dice shots in ${SECONDS} s`;
    return [
      {
        measure: 'Other channels’ p99 while pictures are drawn and lists are read',
        value: `${ours.toFixed(0)} ms, floor ${theirs.toFixed(0)} ms (beside ${load})`,
        target: `under ${TARGET_MS} ms`,
        met: ours < TARGET_MS,
      },
    ];
  });
}
