import { describe, expect, test } from 'vitest';
import { parseFaces, rollMany, seeded, shuffle, withFaces } from '../../src/rules/dice.ts';
import { ok, refuse } from '../../src/rules/result.ts';
import { rollOff } from '../../src/rules/roll-off.ts';
import { exactly } from '../support/sitting.ts';

describe('typed faces', () => {
  test.each([
    '3 5',
    '3,5',
    '3+5',
    '3, 5',
    '3 + 5',
    ' 3  5 ',
    '3;5',
    '3 and 5',
    '3\u00a05',
    '３，５',
    '3,5,',
    '3/5',
    '3 5.',
    '3. 5. ',
  ])('"%s" is a 3 and a 5', (typed) => expect(parseFaces(typed, 6)).toEqual(ok([3, 5])));

  test.each([
    ['7', '7'],
    ['0', '0'],
    ['3 7', '7'],
    ['35', '35'],
    ['-1', '-1'],
    ['3.5', '3.5'],
    ['3-5', '3-5'],
    ['2d6', '2d6'],
    ['1e0', '1e0'],
    ['3 six', 'six'],
  ])('"%s" is refused, naming "%s"', (typed, named) => {
    expect(parseFaces(typed, 6)).toEqual(refuse({ reason: 'impossibleFace', typed: named, sides: 6 }));
  });
});

describe('a rule that takes three dice', () => {
  const alwaysTwo = () => 1;
  const roll = (typed) => withFaces(alwaysTwo, typed, 6, (dice) => ok(rollMany(dice, 3)));

  test('uses entered faces in order, marks them, and rolls the rest', () => {
    expect(roll('6 4')).toEqual(ok([{ face: 6, entered: true }, { face: 4, entered: true }, { face: 2 }]));
  });

  test.each([null, '', ' '])('rolls them all for %j', (typed) => {
    expect(roll(typed)).toEqual(ok([{ face: 2 }, { face: 2 }, { face: 2 }]));
  });

  test('refuses faces left over', () => {
    expect(roll('1 2 3 4 5')).toEqual(refuse({ reason: 'leftOverFaces', faces: [4, 5] }));
  });

  test('gives its own refusal ahead of the faces left over', () => {
    expect(withFaces(alwaysTwo, '1', 6, () => refuse('no'))).toEqual(refuse('no'));
  });
});

describe('a roll-off', () => {
  test.each([
    [[4, 3], 'attacker', 1],
    [[1, 2], 'defender', 1],
    [[6, 6, 2, 5], 'defender', 2],
    [[1, 1, 3, 3, 2, 1], 'attacker', 3],
  ])('on %j goes to the %s in round %i', (faces, winner, rounds) => {
    const outcome = rollOff(exactly(faces));
    expect([outcome.winner, outcome.rounds.length]).toEqual([winner, rounds]);
  });
});

test('a shuffle reaches each order of three by exactly one run of picks', () => {
  const runs = [0, 1, 2].flatMap((first) => [0, 1].map((second) => [first, second, 0]));
  const orders = runs.map((picks) => shuffle(['a', 'b', 'c'], () => picks.shift() ?? 0).join(''));
  expect(orders.sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
});

test('a seed gives the same faces every time, and all six of them', () => {
  const faces = (chance) => Array.from({ length: 100 }, () => chance(6));
  expect(faces(seeded(7))).toEqual(faces(seeded(7)));
  expect(faces(seeded(7))).not.toEqual(faces(seeded(8)));
  expect(new Set(faces(seeded(7)))).toEqual(new Set([0, 1, 2, 3, 4, 5]));
});
