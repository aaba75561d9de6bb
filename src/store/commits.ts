import type { Db } from './database.ts';

const COMPANY_MS = 2;

interface Job {
  /** Does the work, and gives what to call once it is on the disk. */
  run(): () => void;
  fail(error: unknown): void;
}

/** Work that arrives together shares one wait for the disk. No result is given before it is durable. */
export class Commits {
  readonly #db: Db;
  readonly #waiting: Job[] = [];
  #lingering: NodeJS.Timeout | undefined;

  constructor(db: Db) {
    this.#db = db;
  }

  /** What `work` wrote is taken back if it throws or `keep` turns its result down. */
  now<T>(work: () => T, keep?: (result: T) => boolean): Promise<T> {
    setImmediate(() => this.#flush());
    return this.#add(work, keep);
  }

  /** For bookkeeping that nobody waits on: it lingers a moment, to ride with another commit. */
  soon(work: () => void): Promise<void> {
    this.#lingering ??= setTimeout(() => this.#flush(), COMPANY_MS);
    return this.#add(work);
  }

  #add<T>(work: () => T, keep?: (result: T) => boolean): Promise<T> {
    return new Promise((resolve, fail) => {
      const run = (): (() => void) => {
        const result = this.#db.transaction(work, keep);
        return () => resolve(result);
      };
      this.#waiting.push({ run, fail });
    });
  }

  #flush(): void {
    clearTimeout(this.#lingering);
    this.#lingering = undefined;
    const jobs = this.#waiting.splice(0);
    if (jobs.length > 0) this.#commit(jobs);
  }

  #commit(jobs: readonly Job[]): void {
    try {
      for (const finish of this.#db.transaction(() => jobs.map((job) => job.run()))) finish();
    } catch (error) {
      // Nothing was stored or shown, so each can start again alone, and one that fails takes no other with it.
      if (jobs.length > 1) for (const job of jobs) this.#commit([job]);
      else jobs[0]?.fail(error);
    }
  }
}
