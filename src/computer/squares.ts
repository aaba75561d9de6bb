import type { Door, Plan } from '../rules/deck/plan.ts';
import { SQUARE_SIDE } from '../rules/geometry/box.ts';
import { cachedBy } from '../rules/geometry/cache.ts';
import { openSquares, wallsOnly } from '../rules/geometry/floor.ts';
import { blockAt, overlaps } from '../rules/geometry/grid.ts';
import { distanceBetween, type Spot } from '../rules/geometry/spot.ts';

// The plan as squares of floor, and how far it is between them. Doors count as open, since to open one costs no move.

export interface Square {
  readonly index: number;
  /** Its middle. */
  readonly spot: Spot;
  readonly door: Door | null;
  readonly steps: Step[];
}

interface Step {
  readonly to: Square;
  readonly length: number;
}

export interface Grid {
  readonly squares: readonly Square[];
  /** The square of floor under a spot, or else the nearest. */
  squareAt(spot: Spot): Square;
}

/** By square, the walk to the nearest of some squares, in tenths. */
export type Distances = Readonly<Float32Array>;

/** Further than any walk. It is finite, so that sums and shares of it stay numbers. */
export const NO_WAY = 10_000;

export const gridOf = cachedBy((plan: Plan): Grid => {
  const floor = wallsOnly(plan);
  const byPlace = Array<Square | undefined>(floor.blocked.length).fill(undefined);
  const at = (x: number, y: number): Square | undefined =>
    x >= 0 && x < floor.columns && y >= 0 ? byPlace[y * floor.columns + x] : undefined;
  const squares = openSquares(floor).map((place, index): Square => {
    const spot = { x: (place.x + 0.5) * SQUARE_SIDE, y: (floor.rows - place.y - 0.5) * SQUARE_SIDE };
    const door = plan.doors.find((each) => overlaps(each, blockAt(place, 1, 1))) ?? null;
    const square = { index, spot, door, steps: [] };
    byPlace[place.y * floor.columns + place.x] = square;
    return square;
  });
  for (const { x, y } of openSquares(floor)) {
    for (const east of [-1, 0, 1]) {
      for (const south of [-1, 0, 1]) {
        const from = at(x, y);
        const to = at(x + east, y + south);
        const passed = [from, to, at(x + east, y), at(x, y + south)];
        const cutsCorner = east !== 0 && south !== 0 && passed.some((square) => !square || square.door);
        if (from && to && from !== to && !cutsCorner)
          from.steps.push({ to, length: distanceBetween(from.spot, to.spot) });
      }
    }
  }
  const squareAt = (spot: Spot): Square =>
    at(Math.floor(spot.x / SQUARE_SIDE), floor.rows - 1 - Math.floor(spot.y / SQUARE_SIDE)) ??
    squares.reduce((a, b) => (distanceBetween(b.spot, spot) < distanceBetween(a.spot, spot) ? b : a));
  return { squares, squareAt };
});

export function walkFrom(distances: Distances, { index }: Square): number {
  return distances[index] ?? NO_WAY;
}

export function distancesToAny(grid: Grid, goals: readonly Square[]): Distances {
  const distances = new Float32Array(grid.squares.length).fill(NO_WAY);
  const waiting = [...goals];
  for (const { index } of goals) distances[index] = 0;
  for (const square of waiting) {
    const walked = walkFrom(distances, square);
    for (const { to, length } of square.steps) {
      // The margin keeps rounding from being taken for a shorter way.
      if (walked + length > walkFrom(distances, to) - 0.01) continue;
      distances[to.index] = walked + length;
      waiting.push(to);
    }
  }
  return distances;
}

const distancesIn = cachedBy((grid: Grid) => cachedBy((goal: Square) => distancesToAny(grid, [goal])));

export function distancesTo(grid: Grid, goal: Square): Distances {
  return distancesIn(grid)(goal);
}

/** The squares of a shortest way, from the one given to the goal. */
export function wayFrom(distances: Distances, start: Square): Square[] {
  const way = [start];
  for (const square of way) {
    const left = walkFrom(distances, square);
    const next = square.steps.find(({ to, length }) => walkFrom(distances, to) + length < left + 0.1);
    if (next) way.push(next.to);
  }
  return way;
}
