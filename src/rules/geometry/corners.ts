import { boxOf } from './box.ts';
import { cachedBy } from './cache.ts';
import { CLEARANCE, isClearBetween } from './clearance.ts';
import { isOpen, wallsOnly } from './floor.ts';
import { at, blockAt, isFloor, type Layout, type Square, squaresOf, wholeOf } from './grid.ts';
import type { Spot } from './spot.ts';

/** An outer corner of the clearance round a wall or a door. A shortest path bends nowhere else. */
export interface Corner {
  readonly index: number;
  readonly spot: Spot;
  /** 1 if it points north-east or south-west, and otherwise -1. */
  readonly slant: number;
}

/** It holds for every state of the doors, so whoever follows a link must look for shut ones. */
export interface CornerGraph {
  readonly corners: readonly Corner[];
  readonly linksOf: (corner: Corner) => readonly Corner[];
}

const DIAGONALS = [-1, 1].flatMap((east) => [-1, 1].map((north) => ({ east, north })));

export const cornerGraph = cachedBy((plan: Layout): CornerGraph => {
  const walls = wallsOnly(plan);
  const corners = squaresOf(wholeOf(plan.rows))
    .filter((square) => !isFloor(at(plan.rows, square)))
    .flatMap((square) => outerCorners(plan, square))
    .map(({ spot, slant }, index) => ({ index, spot, slant }));
  const linksOf = cachedBy((from: Corner) =>
    corners.filter(
      (to) =>
        to !== from && skirts(from, to.spot) && skirts(to, from.spot) && isClearBetween(walls, from.spot, to.spot),
    ),
  );
  return { corners, linksOf };
});

function outerCorners(plan: Layout, square: Square): Omit<Corner, 'index'>[] {
  const { x, y } = square;
  const box = boxOf(plan, blockAt(square, 1, 1), CLEARANCE);
  return DIAGONALS.filter(({ east, north }) =>
    [
      { x: x + east, y },
      { x, y: y - north },
      { x: x + east, y: y - north },
    ].every((beside) => isOpen(wallsOnly(plan), beside)),
  ).map(({ east, north }) => ({
    spot: { x: east > 0 ? box.east : box.west, y: north > 0 ? box.north : box.south },
    slant: east * north,
  }));
}

/** Whether a line from the spot would pass the corner by. One that points into it is part of no shortest path. */
export function skirts({ spot, slant }: Corner, from: Spot): boolean {
  return (spot.x - from.x) * (spot.y - from.y) * slant <= 0;
}
