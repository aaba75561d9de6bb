import { Contender, interleave, using } from './contender.ts';
import { compare, type Row } from './row.ts';

const CHANNELS = 50;
const ROLLS_EACH = 20;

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
        unit: ' ms',
        rounds: await interleave(
          60,
          () => bot.timeRolls(50),
          () => floor.timeRolls(50),
        ),
        bound: 'at most',
        times: 1.5,
        against: 'the floor',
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
        times: 0.7,
        against: 'the floor',
      }),
    ];
  });
}
