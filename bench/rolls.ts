import { setTimeout } from 'node:timers/promises';
import { Contender, interleave, using } from './contender.ts';
import { compare, median, type Row } from './row.ts';

const CHANNELS = 50;
const ROLLS_EACH = 20;
const PAUSE_MS = 5;
const AS_QUICK = { unit: ' ms', bound: 'at most', against: 'the floor' } as const;

/** Each roll meets a process that has finished with the last, as a player's does. */
async function timeSpacedRolls(contender: Contender): Promise<number> {
  const at = contender.seat();
  const times: number[] = [];
  while (times.length < ROLLS_EACH) {
    await setTimeout(PAUSE_MS);
    times.push(await contender.roll(at));
  }
  return median(times);
}

async function rollsASecond(contender: Contender): Promise<number> {
  const seats = Array.from({ length: CHANNELS }, () => contender.seat());
  const start = performance.now();
  await Promise.all(seats.map((at) => contender.timeRolls(ROLLS_EACH, at)));
  return (CHANNELS * ROLLS_EACH * 1000) / (performance.now() - start);
}

export async function benchRolls(built: string): Promise<Row[]> {
  const bot = await Contender.start(built, 'bot', 'rolls.db');
  const floor = await Contender.start(built, 'floor', 'rolls-floor.db');
  return using([bot, floor], async () => {
    await bot.warmUp();
    await floor.warmUp();
    return [
      compare({
        measure: '`/damage roll`, median time to the finished reply',
        rounds: await interleave(
          60,
          () => timeSpacedRolls(bot),
          () => timeSpacedRolls(floor),
        ),
        times: 1.6,
        ...AS_QUICK,
      }),
      compare({
        measure: `Rolls a second over ${CHANNELS} busy channels`,
        unit: '',
        rounds: await interleave(
          11,
          () => rollsASecond(bot),
          () => rollsASecond(floor),
        ),
        bound: 'at least',
        times: 0.5,
        against: 'the floor',
      }),
    ];
  });
}
