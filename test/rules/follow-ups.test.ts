import { describe, expect, test } from 'vitest';
import { chooseQuadrant, nameVent, scatterTemplates } from '../../src/rules/damage/follow-ups.ts';
import { rollScatter } from '../../src/rules/damage/roll.ts';
import { rollDoors } from '../../src/rules/mission/turns.ts';
import { isColdVoid, isDark } from '../../src/rules/skirmish/board.ts';
import { conditions, damage, exactly, freeTable, turn } from '../support/sitting.ts';

const [STABLE, SURGE, QUAKE, WILDFIRE, DEPRESSURIZATION, COLLAPSE] = [
  [1, 1],
  [2, 3],
  [4, 4],
  [4, 5],
  [5, 6],
  [6, 6],
];
const facesOf = (dice) => dice.map(({ face }) => face);
const effectOf = ({ mission }) => mission.damage.effect;
const doors = (count) => (game, _me, dice) => rollDoors(game, count, dice);
const scatter = scatterTemplates;
const quadrant = (which) => (game) => chooseQuadrant(game, which);
const vent = (onTurn, name) => (game) => nameVent(game, onTurn, name);
const onTheHull = () => freeTable().play(conditions({ hull: true }));

test.each([
  ['stable', STABLE],
  ['quake', QUAKE],
])('%s rolls nothing more and asks nothing', (result, faces) => {
  const sitting = freeTable().play(damage(), faces);
  expect(effectOf(sitting)).toMatchObject({ result });
  const refusals = [doors(1), scatter, quadrant('nw'), vent(1, 9)].map((rule) => sitting.refusal(rule));
  expect(refusals).toEqual(['outdated', 'outdated', 'outdated', 'outdated']);
});

describe('Power Surge', () => {
  test.each([
    [false, [SURGE, STABLE], [true, false]],
    [false, [SURGE, SURGE], [true, true]],
    [true, [SURGE, STABLE], [false, true]],
    [true, [SURGE, SURGE], [false, false]],
  ])('with night %s, rolls of %j give dark turns %j', (night, rolls, dark) => {
    const sitting = freeTable().play(conditions({ night }));
    expect(rolls.map((faces) => isDark(sitting.play(damage(), faces).mission))).toEqual(dark);
  });

  test('rolls one die for each working door', () => {
    const sitting = freeTable().play(conditions({ doors: 3 }));
    expect(facesOf(effectOf(sitting.play(damage(), [...SURGE, 4, 5, 6])).doors)).toEqual([4, 5, 6]);
    expect(sitting.refusal(doors(3))).toBe('outdated');
  });

  test('asks for an unknown number of doors once, and remembers it', () => {
    const sitting = freeTable().play(damage(), SURGE);
    expect(effectOf(sitting).doors).toBeNull();
    expect(sitting.refusal(doors(61))).toBe('doorCount');
    expect(facesOf(effectOf(sitting.play(doors(2), [1, 5])).doors)).toEqual([1, 5]);
    expect(facesOf(effectOf(sitting.play(damage(), [...SURGE, 6, 2])).doors)).toEqual([6, 2]);
  });

  test.each([{ doors: 0 }, { hull: true }])('has no door to roll for with %j', (given) => {
    expect(effectOf(freeTable().play(conditions(given)).play(damage(), SURGE)).doors).toEqual([]);
  });
});

describe('Wildfire', () => {
  test('takes a roll-off, ties rolled again, then 2D6 templates and no scatter yet', () => {
    const effect = effectOf(freeTable().play(damage(), [...WILDFIRE, 3, 3, 2, 6, 1, 4]));
    expect([effect.rollOff.winner, facesOf(effect.templates), effect.scatters]).toEqual(['defender', [1, 4], null]);
  });

  test('scatters each template once: a Hit stays, an arrow goes 3D6"', () => {
    const sitting = freeTable().play(damage(), [...WILDFIRE, 6, 1, 1, 2]);
    const { scatters } = effectOf(sitting.play(scatter, [1, 2, 3, 4, 6, 2, 6, 6, 6]));
    expect(scatters.map((each) => each && facesOf(each.distance))).toEqual([[2, 3, 4], null, [6, 6, 6]]);
    expect(sitting.refusal(scatter)).toBe('outdated');
  });

  test('the scatter die shows Hit on two faces of six, and an arrow can point to any hour', () => {
    const hits = [1, 2, 3, 4, 5, 6].filter((face) => rollScatter(exactly([face, 1, 1, 1])) === null);
    expect(hits).toHaveLength(2);
    const hour = (pick) => rollScatter(exactly([1, 1, 1, 1], pick)).clock;
    expect([hour(() => 0), hour((count) => count - 1)]).toEqual([1, 12]);
  });
});

describe('Depressurization', () => {
  test('vents an area for the rest of the mission, which can be named on a later turn, once', () => {
    const sitting = freeTable().play(damage(), [...DEPRESSURIZATION, 5, 5, 5, 4]);
    expect(effectOf(sitting).rollOff.winner).toBe('attacker');
    sitting.play(turn, STABLE).play(vent(1, 9)).play(turn, STABLE);
    expect(sitting.mission.vents).toMatchObject([{ turn: 1, name: 9 }]);
    expect(isColdVoid(sitting.mission)).toBe(false);
    expect(sitting.refusal(vent(1, 10))).toBe('outdated');
  });

  test('does nothing on the hull', () => {
    expect(onTheHull().play(damage(), DEPRESSURIZATION).mission.vents).toEqual([]);
  });

  test('an endless table counts every vent', () => {
    const sitting = freeTable();
    for (let played = 0; played < 40; played++) sitting.play(damage(), [...DEPRESSURIZATION, 2, 1]);
    expect(sitting.mission.vents.length + sitting.mission.earlierVents).toBe(40);
  });
});

describe('Structural Collapse', () => {
  test('has one roll-off, for both the quadrant and the vent', () => {
    const sitting = freeTable().play(damage(), [...COLLAPSE, 1, 2]);
    sitting.play(quadrant('se')).play(vent(1, 9));
    expect(effectOf(sitting)).toMatchObject({ rollOff: { winner: 'defender' }, quadrant: 'se' });
    expect(sitting.mission.vents).toMatchObject([{ turn: 1, name: 9 }]);
    expect(sitting.refusal(quadrant('nw'))).toBe('outdated');
  });

  test('on the hull strikes a quadrant and vents nothing', () => {
    const sitting = onTheHull().play(damage(), [...COLLAPSE, 2, 1]);
    expect(effectOf(sitting.play(quadrant('ne'))).quadrant).toBe('ne');
    expect(sitting.mission.vents).toEqual([]);
  });
});

test.each([
  ['doors', SURGE, doors(1)],
  ['scatter', [...WILDFIRE, 2, 1, 1, 1], scatter],
  ['quadrant', [...COLLAPSE, 2, 1], quadrant('nw')],
])('unanswered %s do not block the next turn, and lapse with it', (_name, faces, answer) => {
  const sitting = freeTable().play(damage(), faces).play(turn, STABLE);
  expect([sitting.mission.turn, sitting.refusal(answer)]).toEqual([2, 'outdated']);
});

test('the hull is always Cold Void and has no doors', () => {
  const sitting = onTheHull();
  expect(isColdVoid(sitting.mission)).toBe(true);
  expect(sitting.refusal(conditions({ coldVoid: false }))).toBe('hullIsColdVoid');
  expect(sitting.refusal(conditions({ doors: 2 }))).toBe('hullHasNoDoors');
  expect(isColdVoid(sitting.play(conditions({ hull: false, coldVoid: false, doors: 2 })).mission)).toBe(false);
});
