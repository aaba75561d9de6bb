import { availableParallelism } from 'node:os';
import * as jobs from './jobs.ts';
import { Pool, type Terms } from './pool.ts';

type Jobs = Omit<typeof jobs, 'JOBS_FILE'>;

const TERMS: Readonly<Record<keyof Jobs, Terms>> = {
  drawPicture: { lane: 'quick', limitMs: 30_000 },
  readList: { lane: 'quick', limitMs: 30_000 },
  readLongField: { lane: 'slow', limitMs: 120_000 },
  think: { lane: 'slow', limitMs: 20_000 },
  readLongGame: { lane: 'slow', limitMs: 120_000 },
};

/** A core is left for the main thread. Each picture in hand holds megabytes of pixels, so more cores go unused. */
const THREADS_PER_LANE = Math.max(1, Math.min(availableParallelism() - 1, 3));

const pool = new Pool(jobs.JOBS_FILE, THREADS_PER_LANE);

/** Runs a job off the main thread. It rejects if the job throws, passes its time limit or loses its thread. */
export function inWorker<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  limitMs = TERMS[name].limitMs,
): ReturnType<Jobs[Name]> {
  return pool.run(name, input, { ...TERMS[name], limitMs }) as ReturnType<Jobs[Name]>;
}

/** For whatever could make pictures faster than they are drawn. */
export function workersCaughtUp(): Promise<void> {
  return pool.caughtUp();
}
