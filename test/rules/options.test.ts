import { expect, test } from 'vitest';
import { generatePlan, STYLES } from '../../src/rules/deck/generate.ts';
import { squareSpots } from '../../src/rules/deck/table.ts';
import { seeded, shuffle, tray } from '../../src/rules/dice.ts';
import { battlefieldOf } from '../../src/rules/mission/standing.ts';
import { SIDES } from '../../src/rules/side.ts';
import { cardsIn } from '../../src/rules/skirmish/battle.ts';
import { apply, check, options, played } from '../../src/rules/skirmish/core.ts';
import { observe } from '../../src/rules/skirmish/observe.ts';
import { isClean } from '../../src/rules/skirmish/orders/rule.ts';
import { sideToPlay } from '../../src/rules/skirmish/sequence.ts';
import { passed, skirmish, squad } from '../support/skirmish.ts';

const CARDS = [
  squad(),
  squad({ type: 'Infantry (Heavy)', rifle: 'Heavy 1, Pinning' }),
  squad({ M: '12', rules: ['Night Vision'], rifle: 'Assault 2, Gets Hot' }),
  squad({ type: 'Dreadnought', rifle: 'Heavy 1, Blast (3")', W: '3' }),
  squad({ T: '*' }),
  null,
];

function scattered(seed, chance) {
  const plan = generatePlan({ seed, style: STYLES[seed % 3], size: '36x36' }).value;
  const spots = shuffle(squareSpots(plan), chance);
  const army = () => [...spots.splice(0, 4).map(({ x, y }) => [x / 10, y / 10, CARDS[chance(CARDS.length)]]), [null]];
  return skirmish(army(), army(), { plan, first: [{ type: 'conditionsSet', conditions: { night: seed % 2 === 0 } }] });
}

const allOf = (offers) => offers.flatMap(({ orders }) => orders);

test('whatever is offered is clean and can be carried out, and an observation gives the same answers', () => {
  const types = new Set();
  for (const seed of [1, 2, 3, 4, 5, 6]) {
    const chance = seeded(seed);
    let state = scattered(seed, chance);
    for (let step = 1; step <= 20; step++) {
      for (const side of SIDES) {
        const seen = structuredClone(observe(state, side));
        const offers = options(state, side);
        expect(options(seen, side)).toEqual(offers);
        expect(battlefieldOf(seen, cardsIn(seen))).toEqual(battlefieldOf(state, cardsIn(state)));
        const faults = allOf(offers).filter((order) => !isClean(check(state, order)) || !isClean(check(seen, order)));
        expect(faults).toEqual([]);
      }
      const orders = allOf(options(state, sideToPlay(state.mission)));
      const [type] = shuffle([...new Set(orders.map((order) => order.type))], chance);
      const [order] = shuffle(
        orders.filter((each) => each.type === type),
        chance,
      );
      if (order) {
        types.add(type);
        state = played(state, apply(state, order, tray(chance)).value);
      }
      if (step % 5 === 0) state = passed(state);
    }
  }
  expect([...types].sort()).toEqual(['arrive', 'charge', 'door', 'fight', 'move', 'shoot']);
});

test('before Turn 1, each blip that has no place is offered some in its zone', () => {
  const first = [{ type: 'zoneTaken', side: 'attacker', zone: 1 }];
  const [placed, waiting] = options(skirmish([[1, 23], [null]], [[1, 1]], { first, begun: false }), 'attacker');
  expect(placed.orders).toEqual([]);
  expect(waiting.orders.map(({ placings }) => placings[0].spot.y >= 180)).toEqual(Array(6).fill(true));
});
