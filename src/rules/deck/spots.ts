import { cachedBy } from '../geometry/cache.ts';
import { wallsOnly } from '../geometry/floor.ts';
import {
  at,
  blockAt,
  centreOf,
  DOOR,
  everyMark,
  gridDistance,
  grow,
  isFloor,
  neighbours,
  type Rectangle,
  SQUARE,
  type Square,
  squaresOf,
} from '../geometry/grid.ts';
import { type Region, regionAt } from '../geometry/regions.ts';
import { type Plan, sizeOf } from './plan.ts';
import { squareSpots } from './table.ts';
import type { Tile } from './tiles.ts';

/** Inches from the west edge and from the north edge. */
export interface InchPoint {
  readonly x: number;
  readonly y: number;
}

/** Inches. Takes in the four squares at a tile's centre and the eight beside them. */
const NEAR_CENTRE = 3.5;
const EDGE_MARGIN = 6;
/** Eight Life Sustainers fit a 36" table only if they go this close to their limits. */
const HAIR = 0.25;
/** The inches into a tile at which a Life Sustainer is tried. */
const OFFSETS = [HAIR, 3, 6, 9, 12 - HAIR];

/** Inches. A Life Sustainer that lies deeper in a wall looks out of reach, so it goes there only on a cramped table. */
const INTO_A_WALL = 1;

function spotOf(block: Rectangle): InchPoint {
  const { x, y } = centreOf(block);
  return { x: x * SQUARE, y: y * SQUARE };
}

function isClear(plan: Plan, block: Rectangle): boolean {
  return everyMark(plan.rows, block, isFloor);
}

/** Part of a clear 6" square, so that a squad can walk round whatever stands there. */
function isRoomy(plan: Plan, { x, y }: Square): boolean {
  const corners = squaresOf({ x: x - 2, y: y - 2, width: 3, height: 3 });
  return corners.some((corner) => isClear(plan, blockAt(corner, 3, 3)));
}

function isByDoor(plan: Plan, block: Rectangle): boolean {
  return !everyMark(plan.rows, grow(block, 1), (mark) => mark !== DOOR);
}

/** Neither in nor at the mouth of a corridor, archway or door. */
function isOutOfTheWay(plan: Plan, block: Rectangle): boolean {
  const isPassable = (square: Square): boolean => !isFloor(at(plan.rows, square)) || isRoomy(plan, square);
  return (
    !isByDoor(plan, block) && squaresOf(block).every((square) => [square, ...neighbours(square)].every(isPassable))
  );
}

/** The clear blocks of `side` squares on a tile, from its centre outwards. */
function clearBlocks(plan: Plan, tile: Tile, side: number): Rectangle[] {
  return squaresOf({ ...tile, width: tile.width - side + 1, height: tile.height - side + 1 })
    .map((corner) => blockAt(corner, side, side))
    .filter((block) => isClear(plan, block))
    .sort((a, b) => gridDistance(spotOf(a), spotOf(tile)) - gridDistance(spotOf(b), spotOf(tile)));
}

export function driveSpots(plan: Plan, tile: Tile): InchPoint[] {
  return clearBlocks(plan, tile, 1)
    .filter((block) => gridDistance(spotOf(block), spotOf(tile)) <= NEAR_CENTRE && isOutOfTheWay(plan, block))
    .map(spotOf);
}

/** Anywhere on the floor, though out of the way if that can be had. */
export function floorSpots(plan: Plan, tile: Tile, side: number): InchPoint[] {
  const blocks = clearBlocks(plan, tile, side);
  return [...new Set([...blocks.filter((block) => isOutOfTheWay(plan, block)), ...blocks])].map(spotOf);
}

export function throneSpots(plan: Plan, tile: Tile): InchPoint[] {
  return isClear(plan, grow(tile, -2)) ? [spotOf(tile)] : [];
}

/** The stretches of floor with every door open, the largest first. */
const regionsOf = cachedBy((plan: Plan): Region[] => {
  const regions = new Set(squareSpots(plan).map((spot) => regionAt(wallsOnly(plan), spot) ?? []));
  return [...regions].sort((a, b) => b.length - a.length);
});

/** In inches. */
function gapToFloor(squares: Region, { x, y }: InchPoint): number {
  const gap = (point: number, square: number): number =>
    Math.max(0, square * SQUARE - point, point - (square + 1) * SQUARE);
  return Math.sqrt(
    squares.reduce((least, square) => Math.min(least, gap(x, square.x) ** 2 + gap(y, square.y) ** 2), Infinity),
  );
}

/** On floor that units can walk to, or in the face of a wall beside it. */
export function isInReach(plan: Plan, point: InchPoint): boolean {
  return gapToFloor(regionsOf(plan)[0] ?? [], point) <= INTO_A_WALL;
}

/** One in a wall is attacked at the floor nearest to it, so units must be able to walk there. */
function isBesideMainDeck(plan: Plan, point: InchPoint): boolean {
  const [main = [], ...walledOff] = regionsOf(plan);
  return walledOff.length === 0 || gapToFloor(main, point) < gapToFloor(walledOff.flat(), point);
}

/** Walls are allowed, but floor away from the doors comes first. */
export function sustainerSpots(plan: Plan, tile: Tile): InchPoint[] {
  const { width, length } = sizeOf(plan);
  const margin = EDGE_MARGIN + HAIR;
  const stops = (from: number, side: number): number[] => [
    ...new Set(OFFSETS.map((offset) => Math.min(Math.max(from * SQUARE + offset, margin), side - margin))),
  ];
  const cost = (spot: InchPoint): number => {
    const square = { x: Math.floor(spot.x / SQUARE), y: Math.floor(spot.y / SQUARE), width: 1, height: 1 };
    return gridDistance(spot, spotOf(tile)) + (isClear(plan, square) ? 0 : 10) + (isByDoor(plan, square) ? 20 : 0);
  };
  return stops(tile.y, length)
    .flatMap((y) => stops(tile.x, width).map((x) => ({ x, y })))
    .filter((spot) => isBesideMainDeck(plan, spot))
    .sort((a, b) => cost(a) - cost(b));
}

/** One spot from each list, all more than `gap` inches apart, or null. Earlier spots are preferred. */
export function spaceOut<T extends InchPoint>(choices: readonly (readonly T[])[], gap: number): T[] | null {
  if (choices.length === 0) return [];
  // Settling the most hemmed-in marker first finds a dead end soonest.
  const fewest = Math.min(...choices.map((spots) => spots.length));
  const index = choices.findIndex((spots) => spots.length === fewest);
  for (const spot of choices[index] ?? []) {
    const others = choices.toSpliced(index, 1).map((spots) => spots.filter((other) => gridDistance(spot, other) > gap));
    const rest = spaceOut(others, gap);
    if (rest) return rest.toSpliced(index, 0, spot);
  }
  return null;
}
