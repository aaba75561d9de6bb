import { SQUARE_SIDE, squaresUnder } from './box.ts';
import { cachedBy } from './cache.ts';
import { isClear } from './clearance.ts';
import { type Floor, isOpen, openSquares } from './floor.ts';
import { type NumberedDoor, neighbours, type Square, squaresOf } from './grid.ts';
import type { Spot } from './spot.ts';

/**
 * Open squares that join side to side, which is just where a counter can walk: a gap of one square leaves it an inch
 * of room, and the clearances of squares that meet at a corner overlap.
 */
export type Region = readonly Square[];

const regionsBySquare = cachedBy((floor: Floor): readonly (Region | undefined)[] => {
  const regions = Array<Region | undefined>(floor.blocked.length).fill(undefined);
  const claim = (square: Square, region: Square[]): void => {
    const index = square.y * floor.columns + square.x;
    if (!isOpen(floor, square) || regions[index]) return;
    regions[index] = region;
    region.push(square);
  };
  for (const start of openSquares(floor)) {
    const region: Square[] = [];
    claim(start, region);
    for (const square of region) for (const next of neighbours(square)) claim(next, region);
  }
  return regions;
});

function regionsOf(floor: Floor, squares: readonly Square[]): Region[] {
  const regions = regionsBySquare(floor);
  const open = squares.filter((square) => isOpen(floor, square));
  return [...new Set(open.map(({ x, y }) => regions[y * floor.columns + x]))].filter((region) => region !== undefined);
}

export function regionAt(floor: Floor, spot: Spot): Region | undefined {
  // Any open square under a spot will do, and nearly always this one is.
  const square = { x: Math.floor(spot.x / SQUARE_SIDE), y: floor.rows - 1 - Math.floor(spot.y / SQUARE_SIDE) };
  if (isClear(floor, spot) && isOpen(floor, square)) return regionsBySquare(floor)[square.y * floor.columns + square.x];
  return regionsOf(floor, squaresUnder(floor.plan, spot))[0];
}

export function regionsBeside(floor: Floor, door: NumberedDoor): Region[] {
  return regionsOf(floor, squaresOf(door).flatMap(neighbours));
}

/** The fewest shut doors between a spot and each region that opening doors can join to it. */
export function doorsAway(floor: Floor, spot: Spot): ReadonlyMap<Region | undefined, number> {
  const joins = floor.shut.map((door) => regionsBeside(floor, door));
  const start = regionAt(floor, spot);
  const counts = new Map<Region, number>(start ? [[start, 0]] : []);
  for (const [region, count] of counts) {
    const beyond = joins.filter((sides) => sides.includes(region)).flat();
    for (const next of beyond) if (!counts.has(next)) counts.set(next, count + 1);
  }
  return counts;
}
