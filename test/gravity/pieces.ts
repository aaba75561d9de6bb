import fc from 'fast-check';
import type { Body } from '../../src/rules/gravity/bodies.ts';
import type { Vessel } from '../../src/rules/gravity/field.ts';

export const TABLE = { width: 48, height: 48 };
export const SEEDED = { seed: 2016, numRuns: 1500 };

export function body(category: number, diameter: number, x: number, y: number, id = 1): Body {
  return { id, mark: 'ABCDEFGH'[id - 1], category, diameter, at: { x, y } };
}

export function vessel(id: number, x: number, y: number, more: Partial<Vessel> = {}): Vessel {
  const profile = { armour: 0, firepower: 4, defence: 2 };
  return { id, mark: String(id), pilot: 1, at: { x, y }, heading: 0, speed: 0, ...profile, ...more };
}

/** The body of the worked examples. */
export const PLANET = body(7, 4, 24, 24);

/** Evenly spread, unlike `fc.double`, with whole numbers common enough to land on boundaries. */
export function between(min: number, max: number) {
  return fc.oneof(
    fc.integer({ min, max }),
    fc.noBias(fc.integer({ min: min * 1000, max: max * 1000 })).map((thousandths) => thousandths / 1000),
  );
}
