import { expect, test } from 'vitest';
import { PROCEDURES } from '../../src/referee/boarding/procedure.ts';
import { tryEverything } from '../support/cheat.ts';
import { THOROUGH } from '../support/thorough.ts';

test('whatever one player tries, the other loses only what clean actions took', async () => {
  const runs = [];
  for (const seed of Array(THOROUGH ? 16 : 3).keys()) runs.push(await tryEverything(seed, THOROUGH ? 2 : 1));
  const tried = (surface) => runs.flatMap((run) => [...run[surface]]);
  expect(new Set([...tried('discord'), ...tried('map')])).toEqual(new Set(Object.keys(PROCEDURES)));
  expect(tried('map')).toEqual(expect.arrayContaining(['moveCounter', 'moveDoors', 'attack', 'nextTurn']));
  const total = (count) => runs.reduce((sum, run) => sum + run[count], 0);
  expect(total('waited')).toBeGreaterThan(10 * runs.length);
  expect(total('taken')).toBeGreaterThan(0);
});
