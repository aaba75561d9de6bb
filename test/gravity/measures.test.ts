import { expect, test } from 'vitest';
import { heading, range } from '../../src/messages/gravity/words.ts';
import { parsePoint } from '../../src/rules/geometry/measures.ts';
import { parseProfile, parseQuantity } from '../../src/rules/gravity/measures.ts';
import { ok } from '../../src/rules/result.ts';

test.each(['7', ' 7 ', '7"', '7”', '7″', "7''", '7 in', '7 Inches', '７', '7.0', '7.', '+7', '\u200e7'])(
  '%j is 7 inches',
  (typed) => expect(parseQuantity('distance', typed)).toEqual(ok(7)),
);

test.each(['7.5', '7,5', '7.5"', '7,5 "', '7½', '7 ½"', '7 1/2', '7-1/2'])('%j is 7.5 inches', (typed) =>
  expect(parseQuantity('distance', typed)).toEqual(ok(7.5)),
);

test.each([
  ['heading', '90°', 90],
  ['heading', '90º', 90],
  ['angle', '147,3 degrees', 147.3],
  ['speed', '.5', 0.5],
  ['speed', '-0', 0],
  ['width', "6'", 72],
  ['width', '4 ft', 48],
  ['width', "36''", 36],
] as const)('%s %j is %d', (quantity, typed, value) => expect(parseQuantity(quantity, typed)).toEqual(ok(value)));

test.each([
  ['distance', '-3', 'negative'],
  ['distance', '−3"', 'negative'],
  ['heading', '-90', 'negative'],
  ['distance', 'seven', 'notANumber'],
  ['distance', '18cm', 'notANumber'],
  ['distance', "7'", 'notANumber'],
  ['distance', '71/2', 'notANumber'],
  ['distance', '1/0', 'notANumber'],
  ['distance', '7 5', 'notANumber'],
  ['distance', '1e3', 'notANumber'],
  ['distance', '"', 'notANumber'],
  ['firepower', '2.5', 'notANumber'],
  ['firepower', '17', 'outOfRange'],
  ['heading', '361', 'outOfRange'],
  ['diameter', '0', 'outOfRange'],
  ['speed', '9'.repeat(200), 'outOfRange'],
] as const)('%s %j is refused as %s', (quantity, typed, reason) =>
  expect(parseQuantity(quantity, typed)).toEqual({ ok: false, refusal: { reason, quantity, typed } }),
);

test.each([
  '12,30',
  '12 30',
  '12, 30',
  '12 ,30',
  '12 , 30',
  '(12, 30)',
  '12;30',
  '12x30',
  '12", 30"',
  'x=12, y=30',
  '１２，３０',
])('%j is a point', (typed) => expect(parsePoint(typed)).toEqual(ok({ x: 12, y: 30 })));

test.each(['12.5,30.5', '12,5 30,5', '12,5; 30,5', '12,5, 30,5', '12½, 30½', '12½ 30½', '12 1/2,30 1/2'])(
  '%j is a point between the lines',
  (typed) => expect(parsePoint(typed)).toEqual(ok({ x: 12.5, y: 30.5 })),
);

test.each(['12', '12.30', '12,5,30', '1 2 3', 'here', ',', '12,'])('%j is not a point', (typed) =>
  expect(parsePoint(typed)).toMatchObject({ refusal: { reason: 'notAPoint' } }),
);

test.each(['-1,5', '5 -1', '5,-1'])('%j is a negative point', (typed) =>
  expect(parsePoint(typed)).toMatchObject({ refusal: { reason: 'negativePoint' } }),
);

test.each(['3 4 2', '3,4,2', '3/4/2', 'A3 F4 D2', 'f4d2a3', 'Armour 3, Firepower: 4, Defence 2'])(
  '%j is a profile',
  (typed) => expect(parseProfile(typed)).toEqual(ok({ armour: 3, firepower: 4, defence: 2 })),
);

test.each(['3 4', '342', 'A3 A4 D2', 'A3 4 2', '3 17 2'])('%j is not a profile', (typed) =>
  expect(parseProfile(typed).ok).toBe(false),
);

test.each([
  [7 + 1e-12, '7"'],
  [7.26, '7.3"'],
  [7.04, '7.04"'],
  [7.001, 'just over 7"'],
  [1.999, 'just under 2"'],
])('a range of %d is written %s, on its own side of the boundary', (inches, written) =>
  expect(range(inches)).toBe(written),
);

test('a heading never rounds up to 360', () => expect(heading(359.97)).toBe('0°'));
