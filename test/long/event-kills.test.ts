import { rmSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { Hall, TABLES } from '../hosting/hall.ts';
import { build } from '../hosting/program.ts';

test('after SIGKILL in the middle of opening 32 tables, each pair has one game, one thread and one ping', async () => {
  const built = build();
  const hall = await Hall.open(built);
  onTestFinished(async () => {
    await hall.close();
    rmSync(built, { recursive: true });
  });
  const { faults } = hall.standIn;
  const at = (table) => ({ when: ({ body }) => (body.name ?? body.content ?? '').includes(`table ${table}`) });
  // Discord makes the thread, or posts the message, once the bot is dead and cannot hear of it.
  const hangs = [
    faults.add('startThread', 'hang', at(5)),
    faults.add('startThread', 'hang', at(17)),
    faults.add('send', 'hang', at(29)),
  ];
  faults.add('startThread', 429, at(11));
  await hall.callTheRound();
  for (const hang of hangs) {
    await hang.hit;
    await hall.kill();
    hang.release();
    await hall.start();
  }
  await hall.untilOpen();
  await hall.kill();

  const threads = hall.threads.map(({ id }) => id).sort();
  const sqlite = new Sqlite(hall.databasePath);
  const games = sqlite.prepare('SELECT channel_id FROM games ORDER BY channel_id').pluck().all();
  sqlite.close();
  expect(threads).toHaveLength(TABLES);
  expect(games).toEqual(threads);
  expect(hall.openings.map(({ channel }) => channel.id).sort()).toEqual(threads);
  expect(new Set(hall.openings.flatMap(({ pings }) => pings)).size).toBe(2 * TABLES);
});
