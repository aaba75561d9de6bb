import { EDGES_OF, type Edge, OPPOSITE_EDGE, type Quadrant } from '../geometry/compass.ts';
import { at, isFloor, type Layout, SQUARE, squaresOf, wholeOf } from '../geometry/grid.ts';
import { INCH, type Spot } from '../geometry/spot.ts';
import { sizeOf } from './plan.ts';

/** The north-east corner. */
export function cornerOf(plan: Layout): Spot {
  const { width, length } = sizeOf(plan);
  return { x: width * INCH, y: length * INCH };
}

export function tableCentre(plan: Layout): Spot {
  const { x, y } = cornerOf(plan);
  return { x: x / 2, y: y / 2 };
}

export function gapTo(plan: Layout, edge: Edge, { x, y }: Spot): number {
  const corner = cornerOf(plan);
  return { north: corner.y - y, east: corner.x - x, south: y, west: x }[edge];
}

/** A counter on the line between two is in both. */
export function isInQuadrant(plan: Layout, quadrant: Quadrant, spot: Spot): boolean {
  return EDGES_OF[quadrant].every((edge) => gapTo(plan, edge, spot) <= gapTo(plan, OPPOSITE_EDGE[edge], spot));
}

/** The middle of each square of floor that is no doorway. */
export function squareSpots(plan: Layout): Spot[] {
  const whole = wholeOf(plan.rows);
  return squaresOf(whole)
    .filter((square) => isFloor(at(plan.rows, square)))
    .map(({ x, y }) => ({ x: (x + 0.5) * SQUARE * INCH, y: (whole.height - y - 0.5) * SQUARE * INCH }));
}
