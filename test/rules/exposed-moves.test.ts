import { expect, test } from 'vitest';
import { isBinding } from '../../src/rules/campaign/meanings.ts';
import { evolvePlay } from '../../src/rules/mission/evolve.ts';
import { findEvent } from '../../src/rules/result.ts';
import { apply } from '../../src/rules/skirmish/core.ts';
import { spot } from '../support/counters.ts';
import { loaded, OPEN, skirmish } from '../support/skirmish.ts';

test.each([[[]], [['suppress']]])('a move that ends within 12" and in sight is binding, with orders of %j', (army) => {
  const orders = { army, units: {}, weapons: {} };
  const open = skirmish([[10, 10]], [[26, 10]], { plan: OPEN });
  const state = evolvePlay(open, { type: 'standingOrdersSet', side: 'defender', deal: 1, orders });
  const binds = (x) => {
    const move = { type: 'move', side: 'attacker', blip: 1, to: spot([x, 10]), via: [] };
    return isBinding(findEvent(apply(state, move, loaded([], 1)).value, 'counterMoved'));
  };
  expect([binds(13.9), binds(14)]).toEqual([false, true]);
});
