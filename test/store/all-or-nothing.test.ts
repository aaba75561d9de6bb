import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { controlOf } from '../../src/rules/mission/score.ts';
import { scratchFolder } from '../hosting/program.ts';
import { openRefereed } from '../support/refereed.ts';

// Written by the code of 0.2.0, in Turn 2, with both sides on the plan and Catastrophic Damage on. Never change it.
const RELEASED = 'test/fixtures/releases/0.2.0-all-or-nothing.db';

test('a game that 0.2.0 stored in the middle of All or Nothing goes on as it stood, to its ending', async () => {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyFileSync(RELEASED, join(folder, 'club.db'));
  const { ann, bob, db } = openRefereed({ path: join(folder, 'club.db') });
  // The rig numbers its requests from 1 again.
  db.run('DELETE FROM interactions');
  const { ground } = ann.sees().view.mission;
  expect(Object.keys(ground.positions.defender)).toEqual(['1', '2']);

  await bob.does({ type: 'alwaysAccept', scope: 'play' });
  const { views, events } = await ann.does({ type: 'nextTurn', dice: '1 1', anyway: true });
  expect([views.view.mission.turn, views.view.mission.damage.total]).toEqual([3, 2]);
  expect(events.filter(({ type }) => /reserves|edges/.test(type))).toEqual([]);
  expect(views.view.counters.defender.map(({ inReserve }) => inReserve)).toEqual([false, false]);
  expect(controlOf(views.view)).toBe('nobody');

  await bob.does({ type: 'giveTally', tally: { counts: {}, facts: [], control: 'attacker' } });
  await bob.does({ type: 'reportResult', winner: 'attacker' });
  expect(ann.sees().view.finish.ending).toBe('killingStroke');
});
