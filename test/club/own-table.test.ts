import { expect, test } from 'vitest';
import { seatAnswer } from '../referee/acts.ts';
import { openRefereedEvent } from '../support/refereed-event.ts';

const MINUTE = 60_000;
const propose = (winner) => ({ type: 'proposeResult', round: 1, table: 1, winner });
const answer = (accept, id = 1) => ({ type: 'answerClose', id, accept });

/** The only host attacks Bob, and one of them has reported a result. */
async function reported(by, winner) {
  const event = await openRefereedEvent();
  await event.joins('host', 'attacker');
  await event.joins('bob', 'defender');
  await event.calls();
  await event.opens('host', 'one');
  await event.does(by, { type: 'reportResult', winner, anyway: true }, 'one');
  return { ...event, winner: () => event.view().rounds[0].tables[0].result.winner };
}

async function unanswered() {
  const event = await reported('host', 'attacker');
  await event.calls();
  event.rig.wait(10 * MINUTE - 1);
  expect(await event.refusal('host', event.closing('host'))).toBe('answerAwaited');
  event.rig.wait(1);
  await event.calls();
  expect(event.view().rounds).toHaveLength(2);
  return event;
}

test.each([
  ['host', 'attacker', 1],
  ['host', 'draw', 1],
  ['host', 'defender', 2],
  ['bob', 'attacker', 2],
  ['bob', 'defender', 2],
])('when %s reports %s, the host’s call leaves the event in round %i', async (by, winner, round) => {
  const { calls, view } = await reported(by, winner);
  await calls();
  expect(view().rounds).toHaveLength(round);
});

test('no wait overturns a Decline', async () => {
  const { rig, calls, does, refusal, closing } = await reported('host', 'attacker');
  await calls();
  await does('bob', answer(false));
  await calls();
  rig.wait(60 * MINUTE);
  expect(await refusal('host', closing('host'))).toBe('alreadyAsked');
});

test('a result that was accepted changes only when both sides name another', async () => {
  const { calls, does, refusal, winner } = await reported('host', 'attacker');
  await calls();
  await does('bob', answer(true));
  await does('bob', propose('defender'));
  expect(await refusal('bob', propose('defender'))).toBe('alreadyProposed');
  expect(await refusal('steward', propose('defender'))).toBe('notYourTable');
  expect(winner()).toBe('attacker');
  await does('host', propose('defender'));
  expect(winner()).toBe('defender');
});

test('an opponent who never answered can make the host’s result a draw, but cannot take the win alone', async () => {
  const { rig, does, winner } = await unanswered();
  await does('host', propose('draw'));
  expect(winner()).toBe('attacker');
  await rig.restart();
  await does('bob', propose('defender'));
  expect(winner()).toBe('draw');
  await does('host', propose('attacker'));
  expect(winner()).toBe('draw');
});

test('that right ends after seven days', async () => {
  const { rig, does, winner } = await unanswered();
  rig.wait(7 * 24 * 60 * MINUTE);
  await does('bob', propose('defender'));
  expect(winner()).toBe('attacker');
});

/** Ann attacks Bob at `one`, and Cat attacks Dan at `two`. The host is paired at neither. */
async function withHostSeatedAt(...channels) {
  const event = await openRefereedEvent();
  for (const user of ['ann', 'cat']) await event.joins(user, 'attacker');
  for (const user of ['bob', 'dan']) await event.joins(user, 'defender');
  await event.calls();
  for (const channel of channels) {
    const attacker = channel === 'one' ? 'ann' : 'cat';
    await event.opens(attacker, channel);
    const asked = await event.does('host', { type: 'join', side: 'attacker' }, channel);
    await event.does(attacker, seatAnswer(asked), channel);
    await event.does('host', { type: 'reportResult', winner: 'attacker', anyway: true }, channel);
  }
  return event;
}

test('a host who was let into a seat asks that table’s opponent', async () => {
  const { calls, does, refusal, view, game } = await withHostSeatedAt('one');
  await calls();
  expect(view().rounds).toHaveLength(1);
  expect(await refusal('ann', answer(true))).toBe('notYourAnswer');
  const opponent = ['bob', 'dan'].find((user) => game(user, 'one').own());
  await does(opponent, answer(true));
  expect(view().rounds).toHaveLength(2);
});

test('one table’s opponent cannot answer for another’s', async () => {
  const { refusal, closing } = await withHostSeatedAt('one', 'two');
  expect(await refusal('host', closing('host'))).toBe('severalOwnTables');
});
