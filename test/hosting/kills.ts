import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { startStandIn } from '../../src/practice/stand-in/stand-in.ts';
import { seeded } from '../../src/rules/dice.ts';
import { Db } from '../../src/store/database.ts';
import { examine } from '../../src/store/file.ts';
import { AuditedTable } from './audited-table.ts';
import { commandOf, INVITE, Program, scratchFolder } from './program.ts';

const TABLES = 3;
const LONGEST_LIFE_MS = 400;
const DELIVERY_MS = 30_000;

export interface Survival {
  readonly answered: number;
  /** Actions that were stored, but whose reply the kill cut off. */
  readonly cutOff: number;
  /** Kills that left a DM or an edit owed. */
  readonly inDebt: number;
  /** Whatever was lost, doubled or leaked. */
  readonly faults: readonly string[];
}

function owesPosts(db: Db): boolean {
  return db.get('SELECT 1 FROM outbox') !== undefined;
}

/** Plays at several tables, kills the program at seeded moments, and audits every table after each restart. */
export async function playThroughKills(built: string, kills: number, seed: number): Promise<Survival> {
  const folder = scratchFolder();
  const standIn = await startStandIn();
  const path = join(folder, 'club.db');
  const settings = { DISCORD_TOKEN: standIn.token, DISCORD_API_URL: standIn.apiUrl, DATABASE_PATH: path };
  const server = standIn.world.addServer('The Club');
  const tables = Array.from(
    { length: TABLES },
    (_, index) => new AuditedTable(standIn, server, seeded(seed + index + 1)),
  );
  const chance = seeded(seed);
  const faults = new Set<string>();
  let inDebt = 0;

  async function inspect(look: (db: Db) => Promise<void>): Promise<void> {
    const db = new Db(new Sqlite(path, { readonly: true }));
    await look(db).finally(() => db.close());
  }

  async function audit(db: Db): Promise<void> {
    const deadline = Date.now() + DELIVERY_MS;
    while (owesPosts(db) && Date.now() < deadline) await setTimeout(10);
    if (owesPosts(db)) faults.add('Posts are still owed');
    for (const fault of tables.flatMap((table) => table.audit(db))) faults.add(fault);
  }

  try {
    for (let life = 0; life <= kills; life++) {
      const program = new Program(commandOf(built), folder, settings);
      let playing: Promise<void>[] = [];
      try {
        await program.prints(INVITE);
        await inspect(audit);
        if (life === kills) break;
        playing = tables.map((table) => table.playUntil(program.ended));
        await setTimeout(chance(LONGEST_LIFE_MS));
      } finally {
        await program.kill('SIGKILL');
      }
      await Promise.all(playing);
      await inspect(async (db) => {
        if (owesPosts(db)) inDebt++;
      });
    }
    examine(path);
    const sum = (figure: 'answered' | 'cutOff'): number => tables.reduce((total, table) => total + table[figure], 0);
    return { answered: sum('answered'), cutOff: sum('cutOff'), inDebt, faults: [...faults] };
  } finally {
    await standIn.close();
    rmSync(folder, { recursive: true });
  }
}
