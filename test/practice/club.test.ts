import { expect, test } from 'vitest';
import { ApiError } from '../../src/practice/stand-in/errors.ts';
import { openClub } from '../support/club.ts';
import { Watch } from '../support/watch.ts';

const JUMP = '/void jump models:1';
const rejected = (kind, fault = null) => ({ method: 'POST', path: '/callback', fault, error: new ApiError(kind) });

test('a broken limit, a second acknowledgement or a logged error fails the test that caused it', () => {
  expect(() => new Watch([rejected('invalidBody')], []).check()).toThrow('Invalid Form Body');
  expect(() => new Watch([rejected('alreadyAcknowledged')], []).check()).toThrow('already been acknowledged');
  expect(() => new Watch([], ['{"level":50,"msg":"Broken"}']).check()).toThrow('Broken');
});

test('closed DMs, a warning, and a retry after an injected fault do not', () => {
  const requests = [rejected('closedDms'), rejected('serverError', 500), rejected('alreadyAcknowledged')];
  expect(() => new Watch(requests, ['{"level":40}']).check()).not.toThrow();
});

test('silence fails an action unless it is tolerated', async () => {
  const club = await openClub();
  await club.stop();
  await expect(club.attacker.run(JUMP)).rejects.toThrow(`No reply came to ${JUMP}`);
  await club.start();
  club.tolerate('silence');
  club.fail('callback', 10062);
  expect((await club.attacker.run(JUMP)).kind).toBe('none');
});

test('loaded dice, messages and commands outlast a restart', async () => {
  const club = await openClub();
  club.loadDice(4, 6);
  const before = await club.attacker.run(JUMP);
  await club.restart();
  const after = await club.attacker.run(JUMP);
  expect(before.text).toContain('`4`');
  expect(after.text).toContain('`6`');
  expect(club.defender.sees().map(({ id }) => id)).toEqual([before.id, after.id]);
  expect(club.standIn.requests.filter(({ route }) => route === 'putCommands')).toHaveLength(1);
});
