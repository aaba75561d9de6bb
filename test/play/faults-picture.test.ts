import { expect, test } from 'vitest';
import { inWorker } from '../../src/workers/in-worker.ts';
import { openClub } from '../support/club.ts';

const ADD = '/gravity add category:3 name:Perdition';

test('a picture reaches Discord as a PNG', async () => {
  const club = await openClub({ draw: (svg) => inWorker('drawPicture', svg) });
  const [{ bytes }] = (await club.attacker.run(ADD)).pictures;
  expect(bytes.subarray(1, 4).toString()).toBe('PNG');
});

test('a reply is deferred before its picture is drawn, and a picture that fails leaves the words', async () => {
  let waiting: string[] = [];
  const draw = async () => {
    waiting = club.spectator.sees().map(({ text }) => text);
    throw new Error('No memory');
  };
  const club = await openClub({ tolerate: ['errors'], draw });
  const reply = await club.attacker.run(ADD);
  expect([waiting, reply]).toMatchObject([[''], { private: false, pictures: [], deferred: true }]);
  expect(reply.text).toMatch(/Perdition.*could not be sent/s);
});
