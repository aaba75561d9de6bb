import pLimit, { type LimitFunction } from 'p-limit';
import { Piscina } from 'piscina';

/** Quick jobs take a fraction of a second. Slow ones may take many, so they have a queue and threads of their own. */
export type Lane = 'quick' | 'slow';

export interface Terms {
  readonly lane: Lane;
  /** Counted from when the job leaves its queue. That may include starting a thread. */
  readonly limitMs: number;
}

/** A thread with nothing to do ends after this long, and gives back its memory. */
const IDLE_MS = 30_000;

/** Threads that run the functions which one file exports. None is started until there is work for it. */
export class Pool {
  readonly #threads: Piscina;
  readonly #queues: Readonly<Record<Lane, LimitFunction>>;
  #quickJobs: Promise<unknown> = Promise.resolve();

  constructor(filename: string, threadsPerLane: number) {
    this.#queues = { quick: pLimit(threadsPerLane), slow: pLimit(threadsPerLane) };
    this.#threads = new Piscina({
      filename,
      minThreads: 0,
      maxThreads: 2 * threadsPerLane,
      idleTimeout: IDLE_MS,
      // When the cores are all busy, replies go first. Only Linux can lower one thread's priority and not the whole program's.
      niceIncrement: process.platform === 'linux' ? 10 : 0,
      // A thread that blocked between jobs would never free the pixels of its pictures.
      atomics: 'disabled',
    });
    // A thread that dies between jobs has lost nothing, and the next job starts another.
    this.#threads.on('error', () => {});
  }

  /** Rejects if the job throws, overruns or loses its thread. No other job is harmed by that. */
  run(name: string, input: unknown, { lane, limitMs }: Terms): Promise<unknown> {
    const job = this.#queues[lane](() => this.#threads.run(input, { name, signal: AbortSignal.timeout(limitMs) }));
    if (lane === 'quick') this.#quickJobs = Promise.allSettled([this.#quickJobs, job]).then(() => null);
    return job;
  }

  /** Waits until the quick jobs given so far have ended, well or badly. */
  async caughtUp(): Promise<void> {
    await this.#quickJobs;
  }
}
