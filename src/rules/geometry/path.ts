import { distanceBetween, type Spot, sameSpot } from './spot.ts';

export interface Path {
  /** The start, each bend or waypoint, and the end. A move that goes nowhere has one point. */
  readonly points: readonly Spot[];
  /** In tenths, unrounded. */
  readonly length: number;
}

export function legsOf(points: readonly Spot[]): [from: Spot, to: Spot][] {
  return points.slice(1).map((to, index) => [points[index] ?? to, to]);
}

export function pathThrough(spots: readonly Spot[]): Path {
  const points = [...spots.slice(0, 1), ...legsOf(spots).flatMap(([from, to]) => (sameSpot(from, to) ? [] : [to]))];
  return { points, length: legsOf(points).reduce((sum, [from, to]) => sum + distanceBetween(from, to), 0) };
}

/** Leaves out each point that lies in line with those on either side of it. */
export function straightened(points: readonly Spot[]): Spot[] {
  const kept: Spot[] = [];
  for (const next of points) {
    const a = kept.at(-2);
    const b = kept.at(-1);
    if (a && b && (b.x - a.x) * (next.y - a.y) === (b.y - a.y) * (next.x - a.x)) kept.pop();
    kept.push(next);
  }
  return kept;
}
