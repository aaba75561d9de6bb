import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Contender, interleave, using } from './contender.ts';
import { compare, type Row } from './row.ts';

const MANY = 10_000;
const SERVERS = 500;
/** Enough for memory to rise and be collected more than once. */
const ROUNDS = 200;
const ROLLS = 25;
const ARMY = 'Captain (IC); 3x Breachers; 2x Terminators; Dreadnought; Tactical Squad';
const AS_FAST = { unit: ' ms', bound: 'at most', times: 1.2, against: 'a new one' } as const;

function eventsStored(path: string): number {
  const sqlite = new Sqlite(path, { readonly: true });
  const sql = 'SELECT total(json_array_length(events)) FROM moves WHERE game_id = (SELECT max(id) FROM games)';
  const events = Number(sqlite.prepare(sql).pluck().get());
  sqlite.close();
  return events;
}

async function longGame(built: string): Promise<Row> {
  const bot = await Contender.start(built, 'bot', 'long.db');
  return using([bot], async () => {
    const long = bot.seat();
    while (eventsStored(join(built, 'long.db')) < MANY) await bot.timeRolls(250, long);
    const rounds = await interleave(
      ROUNDS,
      () => bot.timeRolls(ROLLS, long),
      () => bot.timeRolls(ROLLS),
    );
    return compare({ measure: 'A roll in a game with 10,000 events', rounds, ...AS_FAST });
  });
}

/** Plays one game of two armies and 30 turns, and copies its rows until the database holds 10,000. */
async function storeManyGames(built: string, name: string): Promise<void> {
  const bot = await Contender.start(built, 'bot', name);
  await using([bot], async () => {
    const attacker = bot.seat();
    for (const at of [attacker, { ...attacker, user: bot.seat().user }]) {
      for (const line of [`/blip muster list:${ARMY}`, '/blip lock', '/blip reveal 1-3']) await bot.run(at, line);
    }
    await bot.timeRolls(30, attacker);
  });
  const sqlite = new Sqlite(join(built, name));
  sqlite.exec(`
    BEGIN;
    WITH RECURSIVE copies (id) AS (SELECT 2 UNION ALL SELECT id + 1 FROM copies WHERE id < ${MANY})
    INSERT INTO games (id, guild_id, channel_id) SELECT id, id % ${SERVERS}, id FROM copies;`);
  for (const table of ['moves', 'states', 'players', 'names', 'notes', 'posts']) {
    const columns = sqlite.prepare('SELECT name FROM pragma_table_info(?)').pluck().all(table);
    const values = columns.map((column) => {
      if (column === 'game_id') return 'games.id';
      if (table === 'posts' && column === 'owner') return `'boarding ' || games.id`;
      return table === 'posts' && column === 'id' ? 'NULL' : `first.${column}`;
    });
    const ofFirstGame = table === 'posts' ? `first.owner = 'boarding 1'` : 'first.game_id = 1';
    sqlite.exec(`
      INSERT INTO ${table} SELECT ${values} FROM games CROSS JOIN ${table} AS first
      WHERE ${ofFirstGame} AND games.id > 1`);
  }
  sqlite.exec('COMMIT').close();
}

async function manyGames(built: string): Promise<Row[]> {
  await storeManyGames(built, 'many.db');
  const full = await Contender.start(built, 'bot', 'many.db');
  const fresh = await Contender.start(built, 'bot', 'fresh.db');
  const floor = await Contender.start(built, 'floor', 'scale-floor.db');
  return using([full, fresh, floor], async () => {
    for (const contender of [full, fresh, floor]) await contender.warmUp();
    const memory: [number, number][] = [];
    const rounds = await interleave(
      ROUNDS,
      () => full.timeRolls(ROLLS),
      async () => {
        // The floor does as much work, so that its heap has had as much cause to grow.
        await floor.timeRolls(ROLLS);
        memory.push([await full.megabytes(), await floor.megabytes()]);
        return fresh.timeRolls(ROLLS);
      },
    );
    return [
      compare({ measure: 'A roll in a database of 10,000 games', rounds, ...AS_FAST }),
      compare({
        measure: 'Memory with 10,000 games stored',
        unit: ' MB',
        rounds: memory,
        bound: 'at most',
        times: 2,
        against: 'the floor',
      }),
    ];
  });
}

export async function benchScale(built: string): Promise<Row[]> {
  return [await longGame(built), ...(await manyGames(built))];
}
