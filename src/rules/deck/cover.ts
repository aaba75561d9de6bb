import { type Chance, shuffle } from '../dice.ts';
import {
  blockAt,
  boundsOf,
  everyMark,
  FLOOR,
  grow,
  paint,
  type Rectangle,
  type Square,
  squaresMarked,
  squaresOf,
  WALL,
  wholeOf,
} from '../geometry/grid.ts';
import { WIDE } from './links.ts';
import { tilesIn } from './tiles.ts';

/** Rows of wall and floor, parted by spaces. */
export type Shape = string;

/**
 * Stands up to `walls` squares of cover on the floor, a tile at a time so that it is spread evenly.
 * Every piece leaves a wide way round it, so it can never cut anywhere off.
 */
export function scatterCover(grid: string[][], shapes: readonly Shape[], walls: number, chance: Chance): void {
  const tiles = shuffle(tilesIn(wholeOf(grid)), chance);
  const turns = [...tiles, ...tiles];
  let left = walls;
  for (const [turn, tile] of turns.entries()) {
    const share = turn < tiles.length ? Math.min(left, Math.ceil((1.5 * left) / (tiles.length - turn)) + 2) : left;
    for (const shape of shuffle(shapes, chance)) {
      const squares = turned(shape, chance);
      const placed = squares.length <= share && fit(grid, squares, tile, chance);
      if (!placed) continue;
      paint(grid, placed, WALL);
      left -= placed.length;
      break;
    }
  }
}

function turned(shape: Shape, chance: Chance): Square[] {
  const rows = chance(2) === 0 ? shape.split(' ') : shape.split(' ').reverse();
  const squares = squaresMarked(rows, WALL);
  return chance(2) === 0 ? squares : squares.map(({ x, y }) => ({ x: y, y: x }));
}

function fit(grid: string[][], squares: readonly Square[], tile: Rectangle, chance: Chance): Square[] | undefined {
  const { width, height } = boundsOf(squares);
  const corners = squaresOf({ ...tile, x: tile.x - Math.floor(width / 2), y: tile.y - Math.floor(height / 2) });
  // A lone column at the table's edge would shelter nobody.
  const beyondEdge = squares.length > 1 ? FLOOR : WALL;
  const fits = (block: Rectangle): boolean =>
    everyMark(grid, block, (mark) => mark === FLOOR) &&
    everyMark(grid, grow(block, WIDE), (mark) => (mark ?? beyondEdge) === FLOOR);
  const corner = shuffle(corners, chance).find((square) => fits(blockAt(square, width, height)));
  return corner && squares.map(({ x, y }) => ({ x: corner.x + x, y: corner.y + y }));
}
