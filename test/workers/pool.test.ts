import { expect, test } from 'vitest';
import { Pool } from '../../src/workers/pool.ts';

const pool = new Pool(new URL('jobs.js', import.meta.url).href, 1);
const QUICK = { lane: 'quick', limitMs: 60_000 } as const;
const SLOW = { lane: 'slow', limitMs: 60_000 } as const;

test('a quick job does not wait behind slow ones', async () => {
  const flag = new Int32Array(new SharedArrayBuffer(4));
  const slow = Array.from({ length: 5 }, () => pool.run('hold', flag, SLOW));
  expect(await pool.run('double', 21, QUICK)).toBe(42);
  Atomics.store(flag, 0, 1);
  Atomics.notify(flag, 0);
  await Promise.all(slow);
});

test('a job that overruns is stopped, and the one behind it is done', async () => {
  const stuck = pool.run('spin', null, { ...SLOW, limitMs: 50 });
  const next = pool.run('double', 2, SLOW);
  await expect(stuck).rejects.toThrow('aborted');
  expect(await next).toBe(4);
});

test('a worker that dies fails its own job alone', async () => {
  const fatal = pool.run('die', null, QUICK);
  const next = pool.run('double', 3, QUICK);
  await expect(fatal).rejects.toThrow('exited');
  expect(await next).toBe(6);
});
