import { type Layout, type Rectangle, SQUARE, type Square } from './grid.ts';
import { distanceBetween, INCH, type Spot } from './spot.ts';

export const SQUARE_SIDE = SQUARE * INCH;

/** A rectangle of the table, in tenths. */
export interface Box {
  readonly west: number;
  readonly east: number;
  readonly south: number;
  readonly north: number;
}

export function boxOf(plan: Layout, { x, y, width, height }: Rectangle, margin = 0): Box {
  const top = plan.rows.length - y;
  return {
    west: x * SQUARE_SIDE - margin,
    east: (x + width) * SQUARE_SIDE + margin,
    south: (top - height) * SQUARE_SIDE - margin,
    north: top * SQUARE_SIDE + margin,
  };
}

export function middleOfBox({ west, east, south, north }: Box): Spot {
  return { x: (west + east) / 2, y: (south + north) / 2 };
}

export function distanceToBox({ west, east, south, north }: Box, spot: Spot): number {
  const nearest = { x: Math.min(Math.max(spot.x, west), east), y: Math.min(Math.max(spot.y, south), north) };
  return distanceBetween(spot, nearest);
}

/** The share of the way from `a` to `b` at which the line goes inside; null if it misses or only touches. */
export function entryInto({ west, east, south, north }: Box, a: Spot, b: Spot): number | null {
  const across = sharesBetween(west, east, a.x, b.x);
  const along = sharesBetween(south, north, a.y, b.y);
  const enters = Math.max(0, across[0], along[0]);
  const leaves = Math.min(1, across[1], along[1]);
  return enters < leaves ? enters : null;
}

function sharesBetween(low: number, high: number, from: number, to: number): [enters: number, leaves: number] {
  if (from === to) return low < from && from < high ? [0, 1] : [1, 0];
  const atLow = (low - from) / (to - from);
  const atHigh = (high - from) / (to - from);
  return [Math.min(atLow, atHigh), Math.max(atLow, atHigh)];
}

/** One square, or the two or four that meet at the spot. Some may lie off the table. */
export function squaresUnder(plan: Layout, spot: Spot): Square[] {
  const touched = (tenths: number): number[] => [
    ...new Set([Math.ceil(tenths / SQUARE_SIDE) - 1, Math.floor(tenths / SQUARE_SIDE)]),
  ];
  return touched(spot.y).flatMap((row) => touched(spot.x).map((x) => ({ x, y: plan.rows.length - 1 - row })));
}
