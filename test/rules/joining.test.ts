import { expect, test } from 'vitest';
import { findingsOf } from '../../src/rules/campaign/breaches.ts';
import { NEW_GAME } from '../../src/rules/campaign/game.ts';
import { cardsIn } from '../../src/rules/skirmish/battle.ts';
import { statusOf } from '../../src/rules/skirmish/status.ts';
import { skirmish } from '../support/skirmish.ts';

const JOIN = { type: 'joinUnit', character: 1, unit: 2 };
const LEAVE = { type: 'leaveUnit', character: 1 };

/** The rules that an action breaks, for which it waits for an Accept, while one of two blips is in some condition. */
function broken(action, number, condition, begun = true) {
  const state = skirmish([[null], [null]], [[null]], { plan: null, begun });
  const blip = state.deals.attacker.blips[number - 1];
  if (condition === 'notArrived') state.mission.setup.reserves.attacker = [number];
  else if (condition) blip.status = { ...statusOf(blip), [condition]: true };
  const game = { ...NEW_GAME, ...state };
  return findingsOf(game, 'attacker', action, [], cardsIn(state)).map(({ breach }) => breach);
}

test('a character who is free joins and leaves unasked', () => {
  expect([broken(JOIN, 1, null), broken(LEAVE, 1, null)]).toEqual([[], []]);
});

test.each(['pinned', 'fallingBack', 'notArrived'])(
  '%s, on either side of a join or on leaving, breaks a rule',
  (rule) => {
    expect(broken(JOIN, 1, rule)).toEqual([{ rule, blip: 1 }]);
    expect(broken(JOIN, 2, rule)).toEqual([{ rule, blip: 2 }]);
    expect(broken(LEAVE, 1, rule)).toEqual([{ rule, blip: 1 }]);
    expect(broken(LEAVE, 2, rule)).toEqual([]);
  },
);

test('before the first turn a character may join or leave a reserve', () => {
  expect([broken(JOIN, 2, 'notArrived', false), broken(LEAVE, 1, 'notArrived', false)]).toEqual([[], []]);
});
