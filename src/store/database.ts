import Sqlite from 'better-sqlite3';
import { migrate } from './schema.ts';

/** A wait for another connection holds up every channel, so it must be far shorter than Discord's 3 seconds. */
const BUSY_MS = 250;

const OUTER = { begin: 'BEGIN', commit: 'COMMIT', rollback: 'ROLLBACK' };
const INNER = { begin: 'SAVEPOINT part', commit: 'RELEASE part', rollback: 'ROLLBACK TO part; RELEASE part' };

export type Value = string | number | null;

/** SQLite, with each statement prepared once. */
export class Db {
  /** Rows written since the database was opened. */
  writes = 0;
  readonly #sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement<Value[]>>();

  constructor(sqlite: Sqlite.Database) {
    this.#sqlite = sqlite;
  }

  /** Null for a database in memory. */
  get path(): string | null {
    return this.#sqlite.memory ? null : this.#sqlite.name;
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.#prepared(sql).get(...values) as Row | undefined;
  }

  /** The first column of the first row. */
  value<T extends Value>(sql: string, ...values: Value[]): T | null {
    return Object.values(this.get<Record<string, T>>(sql, ...values) ?? {})[0] ?? null;
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepared(sql).all(...values) as Row[];
  }

  run(sql: string, ...values: Value[]): Sqlite.RunResult {
    const result = this.#prepared(sql).run(...values);
    this.writes += result.changes;
    return result;
  }

  /** Commits `work` durably, unless it throws or `keep` turns its result down. One may run inside another. */
  transaction<T>(work: () => T, keep: (result: T) => boolean = () => true): T {
    const { begin, commit, rollback } = this.#sqlite.inTransaction ? INNER : OUTER;
    let kept = false;
    this.run(begin);
    try {
      const result = work();
      if (keep(result)) {
        this.run(commit);
        kept = true;
      }
      return result;
    } finally {
      // SQLite may have rolled back by itself, as on a full disk.
      if (!kept && this.#sqlite.inTransaction) this.#sqlite.exec(rollback);
    }
  }

  /** Empties the write-ahead log, which still holds the old pages of whatever was erased. */
  checkpoint(): void {
    this.#sqlite.pragma('wal_checkpoint(TRUNCATE)');
  }

  close(): void {
    this.#sqlite.close();
  }

  #prepared(sql: string): Sqlite.Statement<Value[]> {
    const statement = this.#statements.get(sql) ?? this.#sqlite.prepare<Value[]>(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

export function openDatabase(path: string): Db {
  const sqlite = new Sqlite(path, { timeout: BUSY_MS });
  try {
    sqlite.pragma('journal_mode = WAL');
    sqlite.pragma('synchronous = FULL');
    // On macOS a plain fsync stops at the drive's own cache.
    sqlite.pragma('fullfsync = ON');
    sqlite.pragma('foreign_keys = ON');
    // 2 MB holds every game in play, and the system caches the rest.
    sqlite.pragma('cache_size = -2000');
    // Savepoints would spill army lists into the system's temporary folder.
    sqlite.pragma('temp_store = MEMORY');
    // Erased names must not linger in free pages.
    sqlite.pragma('secure_delete = ON');
    migrate(sqlite);
    return new Db(sqlite);
  } catch (error) {
    sqlite.close();
    throw error;
  }
}
