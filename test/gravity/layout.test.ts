import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_FIELD } from '../../src/rules/gravity/field.ts';
import { generateBodies } from '../../src/rules/gravity/layout.ts';
import { SEEDED, vessel } from './pieces.ts';

test('a generated field spends its total, and keeps 4" between bodies and 2" from vessels and the edge', () => {
  const side = fc.integer({ min: 24, max: 72 });
  const property = fc.property(side, side, fc.integer({ min: 1, max: 16 }), fc.nat(), (width, height, total, seed) => {
    const field = { ...EMPTY_FIELD, table: { width, height }, vessels: [vessel(1, 12, 12)], lastId: 1 };
    const bodies = generateBodies(field, total, seed) ?? [];
    expect(bodies.reduce((sum, { category }) => sum + category, 0)).toBe(total);
    for (const [index, { id, at, diameter }] of bodies.entries()) {
      const from = (point) => Math.hypot(at.x - point.x, at.y - point.y) - diameter / 2;
      expect(id).toBe(index + 2);
      expect(Math.min(at.x, at.y, width - at.x, height - at.y) - diameter / 2).toBeGreaterThanOrEqual(2);
      expect(from({ x: 12, y: 12 })).toBeGreaterThanOrEqual(2);
      for (const other of bodies.slice(0, index)) expect(from(other.at) - other.diameter / 2).toBeGreaterThanOrEqual(4);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 200 });
});

test('a seed gives one field, whatever was there before, and seeds differ', () => {
  const layout = (field, seed) => generateBodies(field, 16, seed)?.map(({ category, at }) => [category, at]);
  const before = { ...EMPTY_FIELD, bodies: generateBodies(EMPTY_FIELD, 9, 3), lastId: 9 };
  expect(layout(before, 7)).toEqual(layout(EMPTY_FIELD, 7));
  expect(new Set([0, 1, 2, 3, 4, 5].map((seed) => JSON.stringify(layout(EMPTY_FIELD, seed)))).size).toBe(6);
});

test('a table too small for the total gives no field', () => {
  expect(generateBodies({ ...EMPTY_FIELD, table: { width: 12, height: 12 } }, 16, 1)).toBeNull();
});

test('a seed that players have shared keeps its field', () => {
  const field = generateBodies(EMPTY_FIELD, 16, 1)?.map(({ category, at }) => `${category} at ${at.x},${at.y}`);
  expect(field).toEqual(['6 at 40,28', '5 at 15,19', '4 at 26,22', '1 at 6,8']);
});
