import { expect, test } from 'vitest';
import { openRefereed } from '../support/refereed.ts';
import { ABANDON, campaign, DAY, FORGET, roll, UNDO } from './acts.ts';

const COUNT_TO = (last) => `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${last})`;
const BODY = { type: 'addBody', name: null, order: { category: 2, at: { x: 9, y: 9 }, force: false } };

test('a game holds 50,000 moves, and can then only be ended', async () => {
  const { ann, db, restart } = openRefereed();
  await ann.does(roll());
  const held = db.value('SELECT count(*) FROM moves');
  db.run(`${COUNT_TO(49_999 - held)}
    INSERT INTO moves SELECT 1, ${held} + i, NULL, 0, 'attacker', '', 0, 1, '[{"type":"playerPresent","player":0}]' FROM n`);
  await restart();
  await ann.does(roll());
  expect([await ann.refusal(roll()), await ann.refusal(UNDO), await ann.refusal(ABANDON)]).toEqual([
    'tooManyMoves',
    'tooManyMoves',
    null,
  ]);
});

test('so does a gravity field', async () => {
  const { ann, db } = openRefereed();
  await ann.does(BODY);
  db.run(`${COUNT_TO(49_998)}
    INSERT INTO field_events (channel_id, pilot, at, version, event, interaction_id, stands_until)
    SELECT channel_id, pilot, at, version, event, '', 0 FROM n, field_events WHERE revision = 1`);
  expect([await ann.refusal({ type: 'clearBodies' }), await ann.refusal(BODY)]).toEqual([null, 'tooManyMoves']);
});

test('a user opens 500 games a day, of any kind, even if they are forgotten between', async () => {
  const { ann, bob, wait, referee } = openRefereed();
  const elsewhere = (index) => ({ place: { guildId: 'club', channelId: `table ${index}`, channelName: null } });
  const opened = await Promise.all(
    Array.from({ length: 500 }, (_, index) => referee().act(ann.actor, elsewhere(index), roll(), `open ${index}`)),
  );
  expect(opened.filter(({ ok }) => !ok)).toEqual([]);
  await ann.does(FORGET);
  for (const action of [roll(), campaign(), BODY]) expect(await ann.refusal(action)).toBe('tooManyGames');
  expect(await bob.refusal(BODY)).toBeNull();
  wait(DAY);
  expect(await ann.refusal(campaign())).toBeNull();
});
