import { describe, expect, test } from 'vitest';
import { findEvent } from '../../src/rules/result.ts';
import { cardsIn } from '../../src/rules/skirmish/battle.ts';
import { apply, check, played } from '../../src/rules/skirmish/core.ts';
import { partyOf } from '../../src/rules/skirmish/party.ts';
import { isReactionSpent } from '../../src/rules/skirmish/reactions.ts';
import { stateOf, troopOf } from '../../src/rules/skirmish/troops.ts';
import { BOARDING_EVENTS } from '../../src/store/schemas/boarding.ts';
import { loaded, OPEN, passed, skirmish, squad } from '../support/skirmish.ts';

const inTheOpen = (attackers, defenders) => skirmish(attackers, defenders, { plan: OPEN });
const order = (type, more = {}) => ({ type, side: 'attacker', blip: 1, target: 1, ...more });
const broken = (state, what) => check(state, what).value.map(({ rule }) => rule);
const ONE_SHOT = squad({ rifle: 'Assault 1' });

function given(state, what, faces = [], rest = 1) {
  const events = apply(state, what, loaded(faces, rest)).value;
  BOARDING_EVENTS.write(events);
  return { events, state: played(state, events) };
}

test.each([
  [3, []],
  [4, [1]],
])('a slain model’s deflector explodes over a D6 of %i, and catches %j of a unit 4" away', (reach, attacker) => {
  const state = inTheOpen([[10, 10, ONE_SHOT]], [[14, 10, squad({ rules: ['Atomantic Deflector'] })]]);
  // One shot of five hits, wounds and is not saved.
  const { events } = given(state, order('shoot'), [6, 1, 1, 1, 1, 6, 1, reach]);
  expect(findEvent(events, 'modelExploded').caught).toEqual({ attacker, defender: [1] });
  expect(findEvent(events, 'blastSuffered').roll.hits).toBe(4);
});

describe('Militia who are charged while locked', () => {
  const locked = (type) => {
    const state = inTheOpen(
      [
        [20, 20],
        [24, 24],
      ],
      [[24, 20, squad({ type })]],
    );
    const first = given(state, order('charge'), [6, 6]);
    expect(findEvent(first.events, 'testTaken')).toBeUndefined();
    return first.state;
  };
  const second = order('charge', { blip: 2 });

  test('fall back if they fail a Morale check, and are lost with no test if charged again', () => {
    const { state } = given(locked('Infantry (Militia)'), second, [6, 6, 6, 6, 3, 3, 3, 2, 2]);
    expect([stateOf(state, 'defender', 1), stateOf(state, 'attacker', 1)]).toEqual([['fallingBack'], ['charged']]);
    const { events } = given(state, order('charge'), [6, 6]);
    expect([findEvent(events, 'testTaken'), findEvent(events, 'unitRouted').how]).toEqual([undefined, 'caught']);
  });

  test('are swept by a higher roll', () => {
    const { events } = given(locked('Infantry (Militia)'), second, [6, 6, 6, 6, 3, 4, 3]);
    expect(findEvent(events, 'unitRouted').how).toBe('caught');
  });

  test('take no check if they are Monstrous', () => {
    expect(
      findEvent(given(locked('Infantry (Militia, Monstrous)'), second, [], 6).events, 'testTaken'),
    ).toBeUndefined();
  });
});

describe('a Flaymaster', () => {
  const flayer = squad({ rules: ['Flaymaster'], I: '5' });

  test('causes more Fear once every enemy in its combat is destroyed', () => {
    const state = inTheOpen(
      [[10, 10, flayer]],
      [
        [14, 10, squad({ Sv: '-' })],
        [18, 14],
      ],
    );
    const feared = (now) => troopOf(now, partyOf(now, 'defender', 2, cardsIn(now)).value).feared;
    const fought = given(given(state, order('charge'), [6, 6]).state, order('fight'), [], 6).state;
    expect([feared(state), feared(fought), feared(passed(fought))]).toEqual([1, 2, 2]);
  });

  test('lets its army Brace twice', () => {
    const spent = (card, made) => {
      const state = inTheOpen([[10, 10]], [[20, 10, card]]);
      const reactions = { attacker: [], defender: Array(made).fill('brace') };
      return isReactionSpent({ ...state, mission: { ...state.mission, reactions } }, 'defender', 'brace');
    };
    expect([spent(squad(), 1), spent(flayer, 1), spent(flayer, 2)]).toEqual([true, false, true]);
  });
});

test('a unit with polymorphine cannot be picked until it has attacked', () => {
  const state = inTheOpen([[10, 10]], [[16, 10, squad({ rules: ['Polymorphine'] })]]);
  expect([broken(state, order('shoot')), broken(state, order('charge'))]).toEqual([
    ['targetDisguised'],
    ['targetDisguised'],
  ]);
  const unmasked = passed(given(passed(state), order('shoot', { side: 'defender' })).state);
  expect(broken(unmasked, order('shoot'))).toEqual([]);
});
