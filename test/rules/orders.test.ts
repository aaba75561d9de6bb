import { describe, expect, test } from 'vitest';
import { importPlan } from '../../src/rules/deck/import.ts';
import { tray } from '../../src/rules/dice.ts';
import { evolvePlay } from '../../src/rules/mission/evolve.ts';
import { SIDES } from '../../src/rules/side.ts';
import { cardsIn } from '../../src/rules/skirmish/battle.ts';
import { apply, check, options, played } from '../../src/rules/skirmish/core.ts';
import { observe, withGuesses } from '../../src/rules/skirmish/observe.ts';
import { sightTableOf, watchersOf } from '../../src/rules/skirmish/sight.ts';
import { spot } from '../support/counters.ts';
import { OPEN, passed, skirmish, squad } from '../support/skirmish.ts';

const side = 'attacker';
const move = (blip, ...stops) => ({
  type: 'move',
  side,
  blip,
  to: spot(stops.at(-1)),
  via: stops.slice(0, -1).map(spot),
});
const door = (number, to = 'open') => ({ type: 'door', side, moves: [{ door: number, to }] });
const shoot = (blip, target, place = 0, changes = {}) => ({
  type: 'attack',
  side,
  blip,
  target,
  weapon: `s${blip}.${place}`,
  changes,
});
const fight = (blip, target) => ({ type: 'attack', side, blip, target, weapon: `f${blip}.2`, changes: {} });
const theirs = (order) => ({ ...order, side: 'defender' });

const broken = (state, order) => check(state, order).value.map(({ rule }) => rule);
/** Every die is a 1, so nothing hits. */
const after = (start, ...orders) =>
  orders.reduce(
    (state, order) =>
      played(
        state,
        apply(
          state,
          order,
          tray(() => 0),
        ).value,
      ),
    start,
  );

const inTheOpen = (attackers, defenders, more = {}) => skirmish(attackers, defenders, { plan: OPEN, ...more });
const NIGHT = { first: [{ type: 'conditionsSet', conditions: { night: true } }] };

describe('moving', () => {
  test.each([
    ['Move 7 and Initiative 4', squad(), 11],
    ['a Heavy unit, which cannot Run', squad({ type: 'Infantry (Heavy)' }), 7],
    ['a unit with no card', null, 14],
  ])('%s goes so far and no further, in any number of legs', (_, card, inches) => {
    const state = after(inTheOpen([[1, 1, card]], [[47, 47]]), move(1, [4, 1]));
    expect(broken(state, move(1, [1 + inches, 1]))).toEqual([]);
    expect(check(state, move(1, [1.1 + inches, 1])).value).toMatchObject([
      { rule: 'tooFar', total: inches * 10 + 1, most: inches * 10 },
    ]);
  });

  test('a Hull Quake takes 2" off', () => {
    const quake = { type: 'damageRolled', turn: 1, roll: { effect: { result: 'quake' } } };
    const state = evolvePlay(inTheOpen([[1, 1]], [[47, 47]]), quake);
    expect(options(state, side)[0].reach).toEqual({ move: 50, run: 90 });
  });

  test('going further than Move is a Run, after which it cannot shoot or charge', () => {
    const state = inTheOpen([[1, 1]], [[20, 1]]);
    expect(broken(after(state, move(1, [8, 1])), shoot(1, 1))).toEqual([]);
    const ran = after(state, move(1, [8.1, 1]));
    expect([broken(ran, shoot(1, 1)), broken(ran, { type: 'charge', side, blip: 1, target: 1 })]).toEqual([
      ['hasRun'],
      ['hasRun'],
    ]);
  });

  test('a hidden blip’s reach is secret, and whose turn it is is not', () => {
    const state = skirmish([[4, 9]], [[1, 23]]);
    expect(check(state, theirs(move(1, [9, 15]))).value).toEqual([
      { rule: 'outOfTurn', toPlay: 'attacker', secret: false },
      { rule: 'tooFar', blip: 1, total: 113, most: 110, secret: true },
    ]);
  });

  test('a path goes round an enemy, 2" clear of it', () => {
    const state = inTheOpen([[5, 10]], [[9, 10]]);
    const [{ length }] = apply(
      state,
      move(1, [13, 10]),
      tray(() => 0),
    ).value;
    // Two tangents of √12 and a sixth of the circle come to 9.02".
    expect(length).toBeGreaterThanOrEqual(90);
    expect(length).toBeLessThanOrEqual(92);
    expect(
      [
        [13, 10],
        [7, 10],
        [7.1, 10],
      ].map((to) => broken(state, move(1, to))),
    ).toEqual([[], [], ['nearEnemy']]);
  });

  test('a unit holds a gap, and one that starts near it may only move away', () => {
    expect(broken(skirmish([[7, 5]], [[11, 5]]), move(1, [15, 5]))).toEqual(['nearEnemy']);
    const near = inTheOpen([[8, 10]], [[9, 10]]);
    expect([broken(near, move(1, [7.5, 10])), broken(near, move(1, [8.5, 10]))]).toEqual([[], ['nearEnemy']]);
  });

  test('a reserve comes on at an edge once it is due', () => {
    const arrive = (at) => ({ ...move(2, at), type: 'arrive' });
    const state = inTheOpen([[9, 9], [null]], [[47, 47]], { first: [{ type: 'reservesHeld', side, blips: [2] }] });
    expect(broken(state, arrive([20, 20]))).toEqual(['notArrived', 'awayFromEdge']);
    expect(broken(state, shoot(2, 1))).toEqual(['notOnTable']);
    const due = evolvePlay(passed(passed(state)), { type: 'reservesBroughtOn', side, blips: [2] });
    expect(broken(due, arrive([1, 20]))).toEqual([]);
    expect(options(due, side)[1].orders).toContainEqual(expect.objectContaining({ type: 'arrive' }));
  });
});

describe('a door', () => {
  test('is worked from within 2", once in a player turn', () => {
    const state = skirmish([[5, 10]], [[20, 20]]);
    expect([broken(state, door(2)), broken(state, door(1))]).toEqual([[], ['doorOutOfReach']]);
    expect(broken(state, door(2, 'destroyed'))).toEqual(['doorDestroyedByHand']);
    expect(broken(after(state, door(2)), door(2, 'shut'))).toEqual(['doorAlreadyWorked']);
    expect(broken(passed(passed(after(state, door(2)))), door(2, 'shut'))).toEqual([]);
  });

  test('does not shut between locked units', () => {
    const locked = after(skirmish([[5, 10]], [[5, 16]]), door(2), fight(1, 1));
    expect(broken(locked, door(2, 'shut'))).toContain('doorBetweenLocked');
  });
});

describe('attacking', () => {
  const facing = () =>
    inTheOpen(
      [
        [1, 1],
        [1, 5],
      ],
      [
        [14, 1],
        [14, 5],
      ],
    );

  test('a side’s first shot ends its Movement phase, and its first fight its Shooting phase', () => {
    expect(broken(after(facing(), shoot(1, 1)), move(2, [2, 5]))).toEqual(['phaseOver']);
    expect(broken(after(facing(), fight(1, 1)), shoot(2, 2))).toEqual(['phaseOver']);
    expect(broken(passed(passed(after(facing(), fight(1, 1)))), move(2, [2, 5]))).toEqual([]);
  });

  test('a unit shoots one target, and each model once', () => {
    const some = after(facing(), shoot(1, 1, 0, { models: 3 }));
    expect(broken(some, shoot(1, 1, 0, { models: 2 }))).toEqual([]);
    expect(broken(some, shoot(1, 2, 0, { models: 2 }))).toEqual(['secondTarget']);
    expect(broken(some, shoot(1, 1, 1))).toEqual(['outOfRange', 'modelsUsed']);
  });

  test('Monstrous models fire each of their weapons once', () => {
    const state = after(inTheOpen([[1, 1, squad({ type: 'Infantry (Monstrous)' })]], [[9, 1]]), shoot(1, 1));
    expect([broken(state, shoot(1, 1, 1)), broken(state, shoot(1, 1))]).toEqual([[], ['modelsUsed']]);
  });

  test('a blow with no charge is a violation, locks both units, and may be answered once', () => {
    expect(broken(inTheOpen([[1, 1]], [[4, 1]]), fight(1, 1))).toEqual(['notInCombat']);
    const locked = after(facing(), fight(1, 1));
    expect(broken(locked, shoot(2, 1))).toContain('targetLocked');
    expect(broken(locked, theirs(fight(1, 1)))).toEqual([]);
    expect(broken(after(locked, theirs(fight(1, 1))), theirs(fight(1, 1)))).toEqual(['modelsUsed']);
  });

  test('a Pinned unit cannot move until its own next turn has ended', () => {
    const state = inTheOpen([[1, 1, squad({ rifle: 'Assault 1, Pinning' })]], [[14, 1]]);
    // One hit, one wound, a failed save, and 12 against Leadership 7.
    const dice = tray(expect.unreachable, [6, 1, 1, 1, 1, 6, 1, 6, 6]);
    const pinned = passed(played(state, apply(state, shoot(1, 1), dice).value));
    expect(broken(pinned, theirs(move(1, [15, 1])))).toEqual(['pinned']);
    expect(broken(passed(passed(pinned)), theirs(move(1, [15, 1])))).toEqual([]);
  });

  test('with no counters, neither range, sight nor whose turn it is can be known', () => {
    const first = SIDES.map((each) => ({ type: 'blipsRevealed', side: each, blips: [1], step: 2 }));
    const state = skirmish([[null]], [[null]], { plan: null, first });
    expect([broken(state, theirs(shoot(1, 1, 1))), broken(state, fight(1, 1))]).toEqual([[], []]);
    expect(broken(after(state, shoot(1, 1)), shoot(1, 1))).toEqual(['modelsUsed']);
  });
});

test('a revealed enemy with Night Vision is named by the preview of a move, and then sees it', () => {
  const first = [...NIGHT.first, { type: 'blipsRevealed', side: 'defender', blips: [1], step: 2 }];
  const rows = Array(24)
    .fill('..'.repeat(24))
    .with(23, `....##${'..'.repeat(21)}`);
  const plan = importPlan(['Deck 48 x 48', ...rows].join('\n')).value;
  const state = skirmish([[1, 1]], [[40, 1, squad({ rules: ['Night Vision'] })]], { plan, first });
  const seen = observe(state, side);
  const watchers = (...path) => watchersOf(sightTableOf(seen, cardsIn(seen)), side, 1, path.map(spot));
  expect([watchers([1, 1]), watchers([1, 1], [1, 6])]).toEqual([[], [1]]);
  expect(
    apply(
      state,
      move(1, [1, 6]),
      tray(() => 0),
    ).value,
  ).toContainEqual({ type: 'seenInTheDark', side, blips: [1] });
});

describe('an observation', () => {
  test('is the same whatever a hidden enemy holds or has suffered', () => {
    const plain = skirmish(
      [[4, 9]],
      [
        [4, 1],
        [20, 20],
      ],
    );
    const other = skirmish(
      [[4, 9]],
      [
        [4, 1],
        [20, 20, squad({ M: '12', rules: ['Night Vision'] })],
      ],
    );
    const roll = { forcedTest: { kind: 'pinning', pinned: true } };
    const hurt = played(other, [
      { type: 'blipHit', side: 'defender', blip: 2, hit: { turn: 1, roll } },
      { type: 'lossesNoted', side: 'defender', deal: 1, blip: 2, losses: [{ unit: 2, kind: 0, slain: 2, wounds: 0 }] },
    ]);
    expect(observe(hurt, side)).toEqual(observe(played(plain, []), side));
    expect(observe(hurt, 'defender').deals.defender.blips[1].status.pinned).toBe(true);
  });

  test('can be played on, with a guess in place of a hidden enemy', () => {
    const seen = withGuesses(observe(skirmish([[5, 10]], [[5, 16]]), side), [{ blip: 1, card: squad({ T: '5' }) }]);
    const [made] = apply(
      after(seen, door(2)),
      shoot(1, 1),
      tray(() => 0),
    ).value;
    expect(made.roll.damage.needs.on).toBe(5);
  });
});
