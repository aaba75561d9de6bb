import { describe, expect, test } from 'vitest';
import { isBinding } from '../../src/rules/campaign/meanings.ts';
import { editArmy } from '../../src/rules/campaign/muster.ts';
import { importPlan } from '../../src/rules/deck/import.ts';
import { seeded, tray } from '../../src/rules/dice.ts';
import { pointOf, readPlace } from '../../src/rules/mission/places.ts';
import { layPlan } from '../../src/rules/mission/plans.ts';
import { bringOn, holdInReserve, revealAndBringOn, rollReserves } from '../../src/rules/mission/reserves.ts';
import { awaitsControl, controlOf, giveTally, score } from '../../src/rules/mission/score.ts';
import { chooseZone } from '../../src/rules/mission/setup.ts';
import { battlefieldOf } from '../../src/rules/mission/standing.ts';
import { giveOrder } from '../../src/rules/skirmish/actions.ts';
import { destroy, leaveUnit } from '../../src/rules/skirmish/blip-actions.ts';
import { plotWalk } from '../../src/rules/skirmish/walk.ts';
import { editUnit } from '../../src/rules/units/army.ts';
import { sheetOf } from '../../src/views/sheet.ts';
import { spot } from '../support/counters.ts';
import {
  ATTACKER,
  conditions,
  DEFENDER,
  damage,
  exactly,
  lockBlips,
  muster,
  oneOff,
  turn,
} from '../support/sitting.ts';

const BARE_HULL = importPlan(`Hull 48 x 48\n${`${'.'.repeat(48)}\n`.repeat(24)}`).value;
const SIDE_OF = { [ATTACKER]: 'attacker', [DEFENDER]: 'defender' };

/** Each side's blip 1 is Line, 2 is not, and 3 has no card. */
const TYPES = { 1: 'Infantry (Heavy, Line)', 2: 'Dreadnought' };
const cards = (_army, unit) => {
  const kinds = [{ name: 'Model', count: 1, type: TYPES[unit], stats: {}, rules: [] }];
  return TYPES[unit] ? { revision: 0, card: { kinds, weapons: [], rules: [] } } : null;
};

function onHull(name = 'allornothing') {
  const sitting = oneOff(name).play((game) => layPlan(game, BARE_HULL));
  for (const player of [ATTACKER, DEFENDER]) sitting.by(player, muster({}, {}, {})).by(player, lockBlips);
  return sitting;
}

const ordering = (action) => (game, me, dice) => giveOrder(action, { game, me, dice, cards: () => null });
const deployCounters = ordering({ type: 'deployCounters' });
const place = (blip, at) => ordering({ type: 'moveCounter', blip, to: spot(at), via: [] });
const infringementOf = ({ view }, side, blip, at) =>
  plotWalk(view, side, { blip, to: spot(at), via: [] }).value.infringement;
const say = (tally) => (game, _me, dice) => giveTally(game.mission, { counts: {}, facts: [], ...tally }, dice);
const inReserve = ({ view }, side) => view.counters[side].flatMap(({ number, inReserve }) => (inReserve ? number : []));
const picking = (...picks) => exactly([], () => picks.shift());
const field = ({ game }) => battlefieldOf(game, cards);

/** Puts counters down in Turn 1 and reveals them, but for those marked hidden. Other Attackers stand far off. */
function standing(attackers, defenders, sitting = onHull().turns(1)) {
  const far = { 1: [10, 20], 2: [10, 24], 3: [10, 28] };
  for (const [player, spots] of [
    [ATTACKER, { ...far, ...attackers }],
    [DEFENDER, defenders],
  ]) {
    const side = SIDE_OF[player];
    const placings = Object.entries(spots).map(([blip, at]) => ({ blip: Number(blip), spot: spot(at) }));
    const blips = placings.map(({ blip }) => blip).filter((blip) => spots[blip][2] !== 'hidden');
    sitting.record(player, [
      { type: 'countersPlaced', side, placings },
      { type: 'blipsRevealed', side, blips, step: 1 },
    ]);
  }
  return sitting;
}

describe('deployment', () => {
  test.each([
    [[24, 24], null],
    [[42, 24], null],
    [[24, 6], null],
    [[42.1, 24], 'outOfZone'],
    [[36.7, 36.7], null],
    [[36.8, 36.8], 'outOfZone'],
  ])('an Attacker at %j is %s', (at, infringement) => {
    expect(infringementOf(onHull(), 'attacker', 1, at)).toBe(infringement);
  });

  test('spreads the Attacker within 18" of the centre', () => {
    const { positions } = onHull().play(deployCounters).mission.ground;
    const gaps = Object.values(positions.attacker).map(({ spot }) => Math.hypot(spot.x - 240, spot.y - 240));
    expect(gaps.map((gap) => gap <= 180)).toEqual([true, true, true]);
  });

  test('holds the whole of the Defender’s army and none of the Attacker’s', () => {
    const sitting = onHull();
    expect([inReserve(sitting, 'attacker'), inReserve(sitting, 'defender')]).toEqual([[], [1, 2, 3]]);
    for (const rule of [deployCounters, place(1, [24, 47])])
      expect(sitting.refusal(rule, DEFENDER)).toBe('edgeNotRolled');
  });

  test('holds an army that is locked in Turn 1, but not one locked when it may have arrived', () => {
    const lockedIn = (turns) => oneOff('allornothing').turns(turns).by(DEFENDER, muster({})).by(DEFENDER, lockBlips);
    expect([1, 2].map((turns) => inReserve(lockedIn(turns), 'defender'))).toEqual([[1], []]);
  });

  test('holds an army that 0.2.0 locked, once Turn 1 starts', () => {
    const sitting = oneOff('allornothing').by(DEFENDER, muster({}, {}));
    sitting.record(DEFENDER, sitting.decide(DEFENDER, lockBlips, exactly([])).value.slice(0, 1));
    expect(inReserve(sitting.turns(1), 'defender')).toEqual([1, 2]);
  });

  test.each(['objective', 'the objective', 'objective 1'])('`%s` is the table’s centre', (typed) => {
    expect(pointOf(onHull().view, readPlace(typed, 'attacker').value, spot([1, 1]))).toEqual(spot([24, 24]));
  });

  test.each(['allornothing', 'voidstrike'])('in %s a character who leaves a reserve stays in reserve', (name) => {
    const join = (game, me) => editArmy(game, me, (army) => editUnit(army, 2, { kind: 'attach', to: 1 }));
    const sitting = oneOff(name)
      .by(DEFENDER, muster({}, { role: 'character' }, {}))
      .by(DEFENDER, join)
      .by(DEFENDER, lockBlips);
    const { number } = sitting.game.deals.defender.blips.find(({ units }) => units.includes(2));
    if (name === 'voidstrike') sitting.by(DEFENDER, (game, me) => holdInReserve(game, me, [number]));
    expect(
      inReserve(
        sitting.by(DEFENDER, (game, me) => leaveUnit(game, me, 2)),
        'defender',
      ),
    ).toContain(3);
  });
});

describe('reserves', () => {
  test('arrive on 3+ in Turn 2, each by its own edge, and are put down only there', () => {
    const sitting = onHull().play(deployCounters).turns(1);
    // Faces of 3, 2 and 6; then east and west.
    sitting.record(ATTACKER, sitting.decide(ATTACKER, turn, picking(2, 1, 5, 1, 3)).value);
    expect(inReserve(sitting, 'defender')).toEqual([2]);
    expect(infringementOf(sitting, 'defender', 1, [24, 47])).toBe('awayFromEdge');
    expect(infringementOf(sitting, 'defender', 1, [47, 24])).not.toBe('awayFromEdge');
    expect(sitting.refusal(place(2, [47, 24]), DEFENDER)).toBe('edgeNotRolled');
    const { defender } = sitting.by(DEFENDER, deployCounters).mission.ground.positions;
    expect([defender[1].spot.x, defender[2], defender[3].spot.x]).toEqual([470, undefined, 10]);
  });

  test('all arrive in Turn 4, by each edge equally often', () => {
    const { game } = onHull();
    const dice = tray(seeded(1));
    const edges = Array.from({ length: 400 }, () => rollReserves(game, ['defender'], 4, dice)[1].entries).flat();
    expect(edges).toHaveLength(1200);
    for (const wanted of ['north', 'east', 'south', 'west']) {
      expect(Math.abs(edges.filter(({ edge }) => edge === wanted).length - 300)).toBeLessThan(50);
    }
  });

  test.each([bringOn, revealAndBringOn])('by hand have an edge rolled, which takes consent to undo', (rule) => {
    const byHand = (game, me, dice) => rule(game, me, [2], dice);
    const rolled = onHull().turns(1).decide(DEFENDER, byHand, picking(2)).value.at(-1);
    expect([rolled.entries, isBinding(rolled)]).toEqual([[{ blip: 2, edge: 'south' }], true]);
  });
});

test('a damage roll is refused, unless the table has switched the rule on', () => {
  const sitting = oneOff('allornothing');
  expect(sitting.refusal(damage())).toBe('missionHasNoDamage');
  expect(sitting.play(conditions({ damage: true })).play(damage(), [1, 1]).mission.damage.total).toBe(2);
});

describe('control', () => {
  test.each([
    ['Line on it', { 1: [24, 24] }, {}, 'attacker'],
    ['Line at exactly 3"', { 1: [27, 24] }, {}, 'attacker'],
    ['Line at 3.1"', { 1: [27.1, 24] }, {}, 'nobody'],
    ['a unit that is not Line', { 2: [24, 24] }, {}, 'nobody'],
    ['defending Line', {}, { 1: [24, 22] }, 'defender'],
    ['Line and an enemy that is not', { 1: [24, 24] }, { 2: [24, 21] }, 'nobody'],
    ['Line and a hidden enemy', { 1: [24, 24] }, { 2: [24, 21, 'hidden'] }, 'nobody'],
    ['Line and an enemy at 3.1"', { 1: [24, 24] }, { 1: [24, 20.9] }, 'attacker'],
    ['Line beside a unit with no card', { 1: [24, 24], 3: [26, 24] }, {}, 'attacker'],
    ['a unit with no card', { 3: [24, 24] }, {}, null],
    ['hidden Line', { 1: [24, 24, 'hidden'] }, {}, null],
    ['a hidden unit that is not Line', { 2: [24, 24, 'hidden'] }, {}, null],
  ])('with %s', (_, attackers, defenders, control) => {
    expect(controlOf(field(standing(attackers, defenders)))).toBe(control);
  });

  test('is asked while a unit on the table has no counter on the plan', () => {
    const sitting = standing({ 1: [24, 24] }, {}).by(DEFENDER, (game, me, dice) => bringOn(game, me, [2], dice));
    expect([awaitsControl(field(sitting)), sheetOf(field(sitting))]).toEqual([true, null]);
  });

  test.each([
    [{ control: 'attacker' }, 'attacker', 'control'],
    [{ control: 'defender' }, 'defender', 'control'],
    [{ control: 'nobody' }, 'draw', 'control'],
    [{ facts: ['defender-wipedOut'] }, 'attacker', 'wipeOut'],
    [{ facts: ['attacker-wipedOut'] }, 'defender', 'wipeOut'],
  ])('the answer %j gives %s by %s', (tally, winner, decidedBy) => {
    const { view } = oneOff('allornothing').turns(1).play(say(tally));
    expect(sheetOf(view)).toMatchObject({ winner, decidedBy, counted: true, lines: [] });
  });

  test('the players’ word overrules the plan, until a counter moves or a turn starts', () => {
    const overruled = () => standing({ 1: [24, 24] }, {}).play(say({ control: 'nobody' }));
    const sittings = [overruled(), overruled().play(place(2, [12, 24])), overruled().turns(1)];
    expect(sittings.map((sitting) => controlOf(field(sitting)))).toEqual(['nobody', 'attacker', 'attacker']);
  });

  test('is not needed after a Wipe Out, and an army in reserve is not wiped out', () => {
    const sitting = standing({}, {});
    expect(score(field(sitting))).toMatchObject({ winner: 'draw', decidedBy: 'control' });
    sitting.by(DEFENDER, (game, me) => destroy(game, me, [1, 2, 3], []));
    expect(score(field(sitting))).toMatchObject({ winner: 'attacker', decidedBy: 'wipeOut' });
  });
});

test('in Void Strike a counter in the enemy’s zone does not score if its card is not Line', () => {
  const sitting = onHull('voidstrike')
    .play((game) => chooseZone(game.mission, 'attacker', 1))
    .turns(1);
  standing({}, { 1: [4, 44], 2: [8, 44] }, sitting);
  expect(score(field(sitting)).totals).toEqual({ attacker: 0, defender: 1 });
});
