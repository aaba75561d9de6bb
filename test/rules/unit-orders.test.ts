import { describe, expect, test } from 'vitest';
import { isWithheld } from '../../src/messages/orders/dice.ts';
import { blipsOwedHits } from '../../src/rules/damage/hits.ts';
import { tray } from '../../src/rules/dice.ts';
import { evolvePlay } from '../../src/rules/mission/evolve.ts';
import { withExplosions } from '../../src/rules/mission/explosions.ts';
import { score } from '../../src/rules/mission/score.ts';
import { battlefieldOf } from '../../src/rules/mission/standing.ts';
import { findEvent } from '../../src/rules/result.ts';
import { SIDES } from '../../src/rules/side.ts';
import { giveOrder } from '../../src/rules/skirmish/actions.ts';
import { cardsIn } from '../../src/rules/skirmish/battle.ts';
import { apply, check, options, played } from '../../src/rules/skirmish/core.ts';
import { observe } from '../../src/rules/skirmish/observe.ts';
import { partyOf } from '../../src/rules/skirmish/party.ts';
import { preview } from '../../src/rules/skirmish/preview.ts';
import { readStructure } from '../../src/rules/skirmish/structures.ts';
import { stateOf, troopOf } from '../../src/rules/skirmish/troops.ts';
import { spot } from '../support/counters.ts';
import { acted, loaded, OPEN, skirmish, squad } from '../support/skirmish.ts';

const side = 'attacker';
const inTheOpen = (attackers, defenders, more = {}) => skirmish(attackers, defenders, { plan: OPEN, ...more });
const order = (type, more = {}) => ({ type, side, blip: 1, target: 1, ...more });
const move = (to, more = {}) => ({ type: 'move', side, blip: 1, to: spot(to), via: [], ...more });
const broken = (state, given) => check(state, given).value.map(({ rule }) => rule);
const expected = (state, given) => preview(observe(state, given.side), given).value;
const placeOf = (state, whose, blip = 1) => state.mission.ground.positions[whose][blip].spot;
const troop = (state, whose, blip = 1) => troopOf(state, partyOf(state, whose, blip, cardsIn(state)).value);

function given(state, what, faces = [], rest = 1) {
  const events = apply(state, what, loaded(faces, rest)).value;
  return { events, state: played(state, events) };
}

function standing(state, army, more = {}) {
  const orders = { army, units: {}, weapons: {}, ...more };
  return evolvePlay(state, { type: 'standingOrdersSet', side: 'defender', deal: 1, orders });
}

const ONE_SHOT = squad({ rifle: 'Assault 1' });
/** Five shots: two hit, both wound, and neither is saved. */
const SLAY_TWO = [6, 6, 1, 1, 1, 6, 6, 1, 1];
/** The Attacker holds the north edge, so the Defender falls back to any other. */
const NORTH = { first: [{ type: 'edgeNamed', edge: 'north' }] };

describe('Shoot', () => {
  test('fires the best weapons once, or only those that allow a charge', () => {
    const state = inTheOpen([[10, 10]], [[19, 10]]);
    // Ten rifle shots or five of pistols, each 2/3 to hit, 1/2 to wound and 1/3 unsaved.
    expect(expected(state, order('shoot')).volley.unsaved).toBeCloseTo(10 / 9);
    expect(expected(state, order('shoot', { beforeCharge: true })).volley.unsaved).toBeCloseTo(5 / 9);
    const rifles = given(state, order('shoot')).state;
    expect([broken(rifles, order('shoot')), broken(rifles, order('charge'))]).toEqual([
      ['alreadyShot'],
      ['firedTooHeavy'],
    ]);
    expect(broken(given(state, order('shoot', { beforeCharge: true })).state, order('charge'))).toEqual([]);
  });

  test('is offered at the target that it harms most, and says who has yet to move', () => {
    const state = inTheOpen(
      [
        [10, 10],
        [10, 14],
      ],
      [
        [30, 10, squad({ T: '6' })],
        [30, 14],
      ],
    );
    const [first] = options(state, side);
    expect([first.orders[0], first.yetTo]).toEqual([order('shoot', { target: 2 }), ['move', 'shoot']]);
    expect(expected(state, first.orders[0]).endsPhase).toEqual({ phase: 'movement', yetToAct: [2] });
  });

  test('fires only what single weapons have left', () => {
    const some = given(inTheOpen([[10, 10]], [[30, 10]]), order('attack', { weapon: 's1.0', changes: { models: 3 } }));
    expect(expected(some.state, order('shoot')).volley.weapons).toMatchObject([{ name: 'Rifle', count: 2 }]);
  });

  test('spends a One Use weapon for good', () => {
    const fired = given(
      inTheOpen([[10, 10, squad({ rifle: 'Assault 1, One Use' })]], [[30, 10]]),
      order('shoot'),
    ).state;
    const later = acted(acted(acted(fired, 'endPlayerTurn').state, 'endPlayerTurn').state, 'nextTurn').state;
    expect(check(later, order('shoot')).refusal).toEqual({ reason: 'nothingToFire', because: 'outOfRange' });
  });
});

describe('one weapon', () => {
  test('fires Snap Shots if it is Heavy and has moved', () => {
    const moved = given(inTheOpen([[10, 10, squad({ rifle: 'Heavy 1' })]], [[30, 10]]), move([11, 10])).state;
    const { events } = given(moved, order('attack', { weapon: 's1.0', changes: {} }));
    expect(findEvent(events, 'attackMade').roll.toHit.needs.on).toBe(6);
  });

  test('strikes once more for charging and once more for two weapons', () => {
    const charged = given(inTheOpen([[10, 10]], [[15, 10]]), order('charge'), [6, 6]).state;
    const { events } = given(charged, order('attack', { weapon: 'f1.2', changes: {} }));
    expect(findEvent(events, 'attackMade').roll.toHit.rolls).toHaveLength(15);
  });
});

describe('Charge', () => {
  const facing = (more) => inTheOpen([[10, 10]], [[19, 10]], more);

  test('over a walk of 9" needs 7, ends 2" from its target, and locks both until a combat frees them', () => {
    expect(expected(facing(), order('charge')).charge).toMatchObject({ needs: 7, chance: expect.closeTo(21 / 36) });
    const { state } = given(facing(), order('charge'), [3, 4]);
    expect(placeOf(state, side)).toEqual(spot([17, 10]));
    expect([stateOf(state, side, 1), stateOf(state, 'defender', 1)]).toEqual([['charged', 'locked'], ['locked']]);
    expect(broken(acted(state, 'endPlayerTurn').state, move([30, 10], { side: 'defender' }))).toEqual(['locked']);
  });

  test('that fails moves half its roll, rounded up, and is not tried twice', () => {
    const { state } = given(facing(), order('charge'), [2, 3]);
    expect([placeOf(state, side), broken(state, order('charge'))]).toEqual([spot([13, 10]), ['alreadyCharged']]);
  });

  test('covers 12" at most, and goes only at the unit that was shot', () => {
    expect(broken(inTheOpen([[10, 10]], [[24.1, 10]]), order('charge'))).toEqual(['tooFarToCharge']);
    const shot = given(
      inTheOpen(
        [[10, 10, ONE_SHOT]],
        [
          [19, 10],
          [19, 14],
        ],
      ),
      order('shoot'),
    ).state;
    expect(broken(shot, order('charge', { target: 2 }))).toEqual(['shotAnother']);
  });

  test('takes a distance with no counters, and only then', () => {
    const first = SIDES.map((each) => ({ type: 'blipsRevealed', side: each, blips: [1], step: 2 }));
    const bare = skirmish([[null]], [[null]], { plan: null, first });
    const refusal = (state, distance) => apply(state, order('charge', { distance }), loaded()).refusal?.reason;
    expect([refusal(bare), refusal(bare, 13), refusal(facing(), 5)]).toEqual([
      'distanceNeeded',
      'outOfRange',
      'distanceIsMeasured',
    ]);
    expect(stateOf(given(bare, order('charge', { distance: 8 }), [4, 4]).state, side, 1)).toContain('locked');
  });
});

describe('Fight', () => {
  const locked = (defender = squad()) =>
    given(inTheOpen([[20, 20]], [[20, 15, defender]], NORTH), order('charge'), [6, 6]).state;
  /** Of the chargers' 15 blows one hits, wounds and is not saved. The 10 blows back all miss. */
  const WIN_BY_ONE = [6, ...Array(14).fill(1), 6, 1, ...Array(10).fill(1)];

  test('expects what the worked example does, for half as many models', () => {
    const { combat } = expected(locked(), order('fight'));
    // Each blow is 1/2 to hit, 1/2 to wound and 1/3 unsaved.
    expect([combat.dealt, combat.taken]).toEqual([expect.closeTo(15 / 12, 1), expect.closeTo(10 / 12, 1)]);
    expect(combat.strikes.map(({ name }) => name)).toEqual(['Blade', null]);
  });

  test('is fought once in a player turn, and a tie stays locked', () => {
    const { state } = given(locked(), order('fight'));
    expect([stateOf(state, 'defender', 1), broken(state, order('fight'))]).toEqual([
      ['fought', 'locked'],
      ['alreadyFought'],
    ]);
    expect(findEvent(acted(state, 'endPlayerTurn').events, 'combatFought')).toBeUndefined();
  });

  test('is fought by End my turn if nobody ordered it', () => {
    const { events } = acted(locked(), 'endPlayerTurn');
    expect(events.slice(0, 2).map(({ type }) => type)).toEqual(['combatFought', 'playerTurnEnded']);
  });

  test('sends a loser that fails its check back, and lets the winner Consolidate its Initiative', () => {
    const { state } = given(locked(), order('fight'), [...WIN_BY_ONE, 6, 6, 3, 3, 2, 3]);
    expect([placeOf(state, 'defender'), stateOf(state, 'defender', 1)]).toEqual([
      spot([20, 10]),
      ['fought', 'fallingBack'],
    ]);
    expect(options(state, side)[0]).toMatchObject({ reach: { move: 40 }, yetTo: ['consolidate'] });
    expect([broken(state, move([24, 17])), broken(state, move([24.1, 17]))]).toEqual([[], ['tooFar']]);
    expect(options(given(state, move([24, 17])).state, side)[0].reach).toBeNull();
  });

  test('destroys a loser that a Sweeping Advance catches', () => {
    const { state } = given(locked(), order('fight'), [...WIN_BY_ONE, 6, 6, 4, 3]);
    expect([state.deals.defender.blips[0].state, state.firstBlood]).toEqual(['destroyed', side]);
  });

  test('withholds a test’s dice once a unit whose Sweeping Advance is among them is hidden again', () => {
    const sweeps = [{ side, blip: 1, rolls: [{ face: 3 }], total: 8 }];
    const result = { type: 'testTaken', side: 'defender', blip: 1, sweeps };
    const withSweeper = (state) => ({ counters: { attacker: [{ state }], defender: [{ state: 'revealed' }] } });
    expect(isWithheld(withSweeper('revealed'), 'defender', result)).toBe(false);
    expect(isWithheld(withSweeper('hidden'), 'defender', result)).toBe(true);
  });

  test('uses the weapons that the other side set beforehand, which no preview shows', () => {
    const card = squad();
    card.weapons.push({ name: 'Maul', count: 5, bearer: 0, range: '-', strength: '8', ap: '2', type: 'Melee' });
    const state = locked(card);
    const set = standing(state, [], { weapons: { 1: ['f1.2'] } });
    const struckWith = (each) =>
      findEvent(given(each, order('fight')).events, 'combatFought').roll.strikes.at(-1).weapon;
    expect([struckWith(state), struckWith(set)]).toEqual([3, 2]);
    expect(preview(set, order('fight'))).toEqual(preview(state, order('fight')));
  });

  test('that a card lacks numbers for is refused, and does not stop the turn from ending', () => {
    const state = locked(squad({ I: '*' }));
    expect(check(state, order('fight')).refusal).toEqual({
      reason: 'numbersLacking',
      side: 'defender',
      blip: 1,
      stats: ['I'],
    });
    expect(acted(state, 'endPlayerTurn').state.mission.playerTurnsEnded).toBe(1);
  });
});

describe('Morale', () => {
  const bloodied = (at = [20, 15], more = NORTH) =>
    given(inTheOpen([[20, 24, ONE_SHOT]], [at], more), order('shoot', { weapons: ['s1.0'] }), SLAY_TWO).state;

  test('is checked as the phase ends, and a unit that fails falls back again unless it regroups', () => {
    // It fails on 12 and falls back 3". Its turn begins, and it fails again and falls back 4".
    const { state } = acted(bloodied(), 'endPlayerTurn', loaded([6, 6, 1, 2, 6, 6, 2, 2]));
    expect([placeOf(state, 'defender'), stateOf(state, 'defender', 1)]).toEqual([spot([20, 8]), ['fallingBack']]);
  });

  test.each([
    [0, true],
    [1, false],
    [2, false],
  ])('with %i of its two dead given back, a unit of five is checked: %s', (restored, isChecked) => {
    const state = bloodied();
    const losses = [{ unit: 1, kind: 0, slain: -restored, wounds: 0 }];
    const change = { type: 'lossesRecorded', side: 'defender', deal: state.deals.defender.id, blip: 1, losses };
    const { events } = acted(evolvePlay(state, change), 'endPlayerTurn');
    expect(events.some(({ type }) => type === 'testTaken')).toBe(isChecked);
  });

  test('leaves a unit that regroups its Initiative to move, Snap Shots and no charge', () => {
    const { state } = acted(bloodied(), 'endPlayerTurn', loaded([6, 6, 1, 2, 1, 1]));
    const theirs = (type) => order(type, { side: 'defender' });
    expect(options(state, 'defender')[0].reach).toEqual({ move: 40, run: 40 });
    expect(broken(state, theirs('charge'))).toEqual(['regrouped']);
    expect(expected(state, theirs('shoot')).volley.weapons[0].reasons).toContain('snapShots');
  });

  test('destroys a unit that reaches the edge', () => {
    const { events } = acted(bloodied([20, 5]), 'endPlayerTurn', loaded([6, 6, 3, 3]));
    expect([findEvent(events, 'unitRouted').how, findEvent(events, 'blipsDestroyed').side]).toEqual([
      'edge',
      'defender',
    ]);
  });

  test('comes before the first charge, which is not given if its target has fled out of reach', () => {
    expect(expected(bloodied(), order('charge')).testsFirst).toBe(true);
    const { events, state } = given(bloodied(), order('charge'), [6, 6, 5, 5]);
    expect([findEvent(events, 'chargeRolled'), stateOf(state, side, 1)]).toEqual([undefined, ['shot']]);
  });

  test('is lowered by the Fear of a revealed enemy within 12"', () => {
    const feared = (x) => troop(inTheOpen([[1, 1]], [[x, 1, squad({ rules: ['Fear (2)'] })]]), side).feared;
    const hidden = skirmish([[9, 9]], [[13, 9, squad({ rules: ['Fear (2)'] })]]);
    expect([feared(13), feared(13.1), troop(hidden, side).feared]).toEqual([2, 0, 0]);
  });
});

describe('a standing order', () => {
  test('to Suppress fires Snap Shots at the first move that ends within 12", and Pins through the next turn', () => {
    const state = standing(
      inTheOpen(
        [
          [10, 10],
          [10, 14],
        ],
        [[26, 10, ONE_SHOT]],
      ),
      ['suppress'],
    );
    expect(findEvent(given(state, move([13.9, 10])).events, 'reactionMade')).toBeUndefined();
    const drawn = given(state, move([14, 10]), [6, 5, 5, 5, 5, 6, 1, 6, 6]);
    expect(findEvent(drawn.events, 'unitShot')).toMatchObject({ side: 'defender', suppress: true, roll: { slain: 1 } });
    expect(findEvent(given(drawn.state, move([16, 14], { blip: 2 })).events, 'reactionMade')).toBeUndefined();
    const next = ['endPlayerTurn', 'endPlayerTurn', 'nextTurn'].reduce(
      (now, type) => acted(now, type).state,
      drawn.state,
    );
    expect(broken(next, move([12, 10]))).toEqual(['pinned']);
  });

  test('of a unit comes before the army’s', () => {
    const state = standing(inTheOpen([[10, 10]], [[20, 10]]), ['suppress'], { units: { 1: [] } });
    expect(findEvent(given(state, move([11, 10])).events, 'reactionMade')).toBeUndefined();
  });

  test('to Displace loses the firers their shots, unless there is nowhere to hide', () => {
    const { events, state } = given(standing(skirmish([[4, 5]], [[14, 5]]), ['displace']), order('shoot'));
    expect([findEvent(events, 'counterMoved').cause, findEvent(events, 'unitShot')]).toEqual(['displace', undefined]);
    expect(broken(state, order('shoot'))).toEqual(['outOfSight', 'alreadyShot']);
    const exposed = given(standing(inTheOpen([[4, 5]], [[14, 5]]), ['displace']), order('shoot'));
    expect(exposed.state.mission.reactions.defender).toEqual([]);
  });

  test('to Displace leaves a second tap on the Roll button nothing to fire', () => {
    const before = standing(skirmish([[4, 5]], [[14, 5]]), ['displace']);
    const roll = { type: 'shootAt', blip: 1, target: 1, after: expected(before, order('shoot')).after };
    const me = { side, commanded: [before.deals.attacker.army] };
    const tap = (game) => giveOrder(roll, { game, me, dice: loaded(), cards: cardsIn(game) });
    expect(tap(played(before, tap(before).value)).refusal).toEqual({ reason: 'attackMade' });
  });

  test('to Brace that fails falls back one die, and the charge is measured again', () => {
    const state = standing(inTheOpen([[20, 24]], [[20, 15]], NORTH), ['brace']);
    const { events, state: after } = given(state, order('charge'), [6, 6, 3, 4, 4]);
    expect(findEvent(events, 'chargeRolled').roll).toMatchObject({ distance: 10, reached: false });
    expect(stateOf(after, 'defender', 1)).toEqual([]);
  });

  test('changes no refusal of entered dice', () => {
    const plain = skirmish([[4, 5]], [[14, 5]]);
    const sent = (state, count) =>
      apply(
        state,
        order('shoot'),
        tray(() => 0, Array(count).fill(1)),
      ).refusal;
    for (const count of [10, 11]) expect(sent(standing(plain, ['displace']), count)).toEqual(sent(plain, count));
    expect(sent(plain, 11)).toEqual({ reason: 'leftOverFaces', faces: [1] });
  });

  test('can be replaced by a Suppress by hand, straight after the move', () => {
    const state = inTheOpen(
      [
        [10, 10],
        [10, 30],
      ],
      [[20, 10]],
    );
    const react = order('react', { side: 'defender', reaction: 'suppress' });
    const moved = given(state, move([11, 10])).state;
    expect([broken(state, react), options(moved, 'defender')[0].orders]).toEqual([['noTrigger'], [react]]);
    expect(broken(given(moved, move([11, 30], { blip: 2 })).state, react)).toEqual(['noTrigger']);
  });
});

function wrecking(goal, attackers, defenders) {
  // Markers are given in inches from the north-west corner.
  const markers = [24, 40, 8].map((x, index) => ({ number: index + 1, tile: 'B2', x, y: 24 }));
  const first = [
    { type: 'objectivesCounted', die: { face: 1 }, count: 3 },
    { type: 'objectivesPlaced', markers },
  ];
  return inTheOpen(attackers, defenders, { scenario: { type: 'wrecking', goal }, first });
}

describe('Wreck', () => {
  const OBJECTIVE = order('wreck', { target: { kind: 'objective', number: 1 } });
  const STRONG = squad({ S: '8' });

  test.each([
    ['objective 2', { kind: 'objective', number: 2 }],
    [' Door #4 ', { kind: 'door', number: 4 }],
    ['the objective', { kind: 'objective', number: 1 }],
    ['door', undefined],
  ])('reads %j', (typed, structure) => expect(readStructure(typed).value).toEqual(structure));

  test('is by blows within 2", and by shooting from further off', () => {
    const manner = (x) => expected(wrecking('drives', [[x, 24, STRONG]], [[1, 1]]), OBJECTIVE).manner;
    expect([manner(22), manner(21.9)]).toEqual(['fight', 'shoot']);
  });

  test('takes Hull Points that stay lost', () => {
    const { state } = given(wrecking('drives', [[22, 24, STRONG]], [[1, 1]]), OBJECTIVE, [3, 4]);
    expect([expected(state, OBJECTIVE).hullPoints, stateOf(state, side, 1)]).toEqual([1, ['fought']]);
  });

  test('destroys an objective, whose explosion hits those nearby and switches the damage on', () => {
    const before = wrecking('drives', [[22, 24, STRONG]], [[24, 29]]);
    const { events } = given(before, OBJECTIVE, [3, 3, 3]);
    // It explodes, the next marker does not, and the blast reaches 3". Four hits wound, and one is not saved.
    const all = withExplosions(before, events, loaded([6, 1, 3, 6, 6, 6, 6, 1], 6)).value;
    const { mission, deals } = all.reduce(evolvePlay, before);
    expect(findEvent(all, 'objectiveExploded').caught).toEqual({ attacker: [1], defender: [] });
    expect([mission.wrecked, mission.conditions.damage, deals.attacker.losses[0].slain]).toEqual([[1], true, 1]);
  });

  test('destroys a door, and shows what lay behind it', () => {
    const door = order('wreck', { target: { kind: 'door', number: 2 } });
    const { state } = given(skirmish([[5, 10, STRONG]], [[5, 18]]), door, [5]);
    expect([state.mission.deck.state.doors[2], state.deals.defender.blips[0].state]).toEqual(['destroyed', 'revealed']);
    expect(check(state, door).refusal.reason).toBe('nothingToWreck');
  });
});

describe('a mission’s own rules', () => {
  test('Augur Ex-load serves Infantry at a section that no enemy touches', () => {
    const granted = (enemy) => troop(wrecking('augurs', [[22, 24]], [enemy]), side).granted;
    expect([granted([1, 1]), granted([26, 24])]).toEqual([['Night Vision', 'Sniper', 'Split Fire'], []]);
  });

  test('the Command Throne serves those on its tile while the Warlord touches it', () => {
    const granted = (x) =>
      troop(
        wrecking(
          'bridge',
          [[1, 1]],
          [
            [20, 30],
            [x, 24, squad(), 'warlord'],
          ],
        ),
        'defender',
      ).granted;
    expect([granted(23), granted(20)]).toEqual([['Fearless', 'Counter-Attack (1)'], []]);
  });

  test('in Salvation the leading side’s Infantry Run 1" further', () => {
    const state = inTheOpen([[9, 9]], [[40, 40]], { scenario: { type: 'salvation', goal: null } });
    expect([options(state, side)[0].reach.run, troop(state, 'defender').granted]).toEqual([120, []]);
  });
});

describe('End my turn', () => {
  test('rolls It Will Not Die', () => {
    const state = inTheOpen([[1, 1, squad({ W: '3', rules: ['It Will Not Die (5+)'] })]], [[40, 40]]);
    const losses = [{ unit: 1, kind: 0, slain: 0, wounds: 2 }];
    const hurt = evolvePlay(state, { type: 'modelsLost', side, deal: 0, blip: 1, losses });
    const woundsAfter = (face) => acted(hurt, 'endPlayerTurn', loaded([face])).state.deals.attacker.losses[0].wounds;
    expect([woundsAfter(4), woundsAfter(5)]).toEqual([2, 1]);
  });

  test('rolls the hits that both sides still owe, and removes a hidden blip with no models left', () => {
    const struck = [
      { type: 'damageRolled', turn: 1, roll: { effect: { result: 'collapse' } } },
      { type: 'countersCaught', caught: { attacker: [1], defender: [1, 2] } },
    ].reduce(
      evolvePlay,
      skirmish(
        [[4, 9]],
        [
          [20, 20],
          [20, 16, null],
        ],
      ),
    );
    // Every hit wounds, with Rending.
    const { state } = acted(struck, 'endPlayerTurn', loaded([], 6));
    expect(SIDES.map((each) => state.deals[each].blips.map((blip) => blip.state))).toEqual([
      ['destroyed'],
      ['destroyed', 'hidden'],
    ]);
    expect([blipsOwedHits(struck, 'defender'), blipsOwedHits(state, 'defender')]).toEqual([[1, 2], []]);
  });

  test('scores the last turn from the cards: Line units that have arrived, and units that are falling back', () => {
    const first = SIDES.map((each) => ({ type: 'zoneTaken', side: each, zone: each === side ? 1 : 4 }));
    const line = squad({ type: 'Infantry (Line)' });
    const scenario = { type: 'voidstrike', goal: null };
    const start = skirmish(
      [
        [4, 1, line],
        [6, 1],
      ],
      [[20, 16], [20, 14], [null]],
      { scenario, first },
    );
    const fled = { type: 'testTaken', side: 'defender', blip: 2, cause: 'morale', test: {}, fallBack: {} };
    const last = evolvePlay(
      { ...start, mission: { ...start.mission, turn: 6, playerTurnsEnded: 1, sixthTurn: { granted: true } } },
      fled,
    );
    const { state } = acted(last, 'endPlayerTurn');
    // One Line unit, one enemy falling back and one that never came on.
    expect(score(battlefieldOf(state, cardsIn(state))).totals).toEqual({ attacker: 3, defender: 0 });
    expect([state.mission.talliedOn, state.deals.attacker.blips[0].state]).toEqual([6, 'revealed']);
  });
});

test('a preview warns of a doubtful count only for a weapon that the order uses', () => {
  const doubting = (name) => inTheOpen([[10, 10, { ...squad(), doubts: [{ about: 'count', name }] }]], [[30, 10]]);
  expect(expected(doubting('Rifle'), order('shoot')).doubts).toEqual(['unitsWeapon']);
  expect(expected(doubting('Blade'), order('shoot')).doubts).toEqual([]);
  expect(expected(doubting('Blade'), order('fight')).doubts).toEqual(['unitsWeapon']);
});
