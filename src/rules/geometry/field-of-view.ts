import { SQUARE_SIDE } from './box.ts';
import { cachedBy } from './cache.ts';
import { type Floor, isOpen } from './floor.ts';
import { squaresOf } from './grid.ts';
import { pathThrough } from './path.ts';
import { distanceBetween, roundedSpot, type Spot } from './spot.ts';

interface Ray {
  readonly angle: number;
  readonly length: number;
}

/** In radians: a ray to either side of a corner finds both the corner and what lies behind it. */
const GLANCE = 1e-6;
const ROUND_THE_CIRCLE = Array.from({ length: 120 }, (_, step) => Math.PI * ((step + 1) / 60 - 1));

/** A polygon, anticlockwise and rounded to tenths. It is for shading: only `sees` may judge. */
export function fieldOfView(floor: Floor, from: Spot, range = Infinity): readonly Spot[] {
  const eitherSideOf = (aim: number): Ray[] =>
    [aim - GLANCE, aim + GLANCE].map((angle) => ({ angle, length: rayLength(floor, from, angle, range) }));
  const rays = range < Infinity ? ROUND_THE_CIRCLE.flatMap(eitherSideOf) : [];
  for (const turn of outlineTurns(floor)) {
    const distance = distanceBetween(from, turn);
    if (distance > range) continue;
    const pair = eitherSideOf(Math.atan2(turn.y - from.y, turn.x - from.x));
    if (pair.some(({ length }) => length > distance - 1)) rays.push(...pair);
  }
  const ends = rays
    .sort((a, b) => a.angle - b.angle)
    .map(({ angle, length }) => roundedSpot(from.x + length * Math.cos(angle), from.y + length * Math.sin(angle)));
  return pathThrough(ends).points;
}

/** Where the edge of the open floor is not straight. */
const outlineTurns = cachedBy((floor: Floor): readonly Spot[] =>
  squaresOf({ x: 0, y: 0, width: floor.columns + 1, height: floor.rows + 1 })
    .filter(({ x, y }) => {
      const around = squaresOf({ x: x - 1, y: y - 1, width: 2, height: 2 });
      const [nw, ne, sw, se] = around.map((square) => isOpen(floor, square));
      return !(nw === ne && sw === se) && !(nw === sw && ne === se);
    })
    .map(({ x, y }) => ({ x: x * SQUARE_SIDE, y: (floor.rows - y) * SQUARE_SIDE })),
);

/** Steps from square to square as far as a block, the table's edge or the range. */
function rayLength(floor: Floor, from: Spot, angle: number, range: number): number {
  const east = Math.cos(angle);
  const north = Math.sin(angle);
  let column = east < 0 ? Math.ceil(from.x / SQUARE_SIDE) - 1 : Math.floor(from.x / SQUARE_SIDE);
  let row = north < 0 ? Math.ceil(from.y / SQUARE_SIDE) - 1 : Math.floor(from.y / SQUARE_SIDE);
  let length = 0;
  while (length < range && isOpen(floor, { x: column, y: floor.rows - 1 - row })) {
    const toColumn = ((east < 0 ? column : column + 1) * SQUARE_SIDE - from.x) / east;
    const toRow = ((north < 0 ? row : row + 1) * SQUARE_SIDE - from.y) / north;
    length = Math.min(toColumn, toRow);
    if (toColumn < toRow) column += Math.sign(east);
    else row += Math.sign(north);
  }
  return Math.min(length, range);
}
