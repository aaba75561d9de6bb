import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { toPng } from '../../src/pictures/render.ts';
import { openClub } from '../support/club.ts';

vi.mock('../../src/pictures/render.ts', { spy: true });

test.each([
  ['at once', 0],
  ['after the reply was deferred', 1300],
])('a picture that fails %s leaves the words', async (_, ms) => {
  const club = await openClub({ tolerate: ['errors'] });
  vi.mocked(toPng).mockImplementationOnce(() => setTimeout(ms).then(() => Promise.reject(new Error('No memory'))));
  const reply = await club.attacker.run('/gravity add category:3 name:Perdition');
  expect(reply).toMatchObject({ private: false, pictures: [], deferred: ms > 0 });
  expect(reply.text).toMatch(/Perdition.*could not be sent/s);
});
