import type { Quadrant } from '../geometry/compass.ts';
import { type Rectangle, squaresOf, wholeOf } from '../geometry/grid.ts';
import { nameKey } from '../names.ts';
import type { Plan } from './plan.ts';

/** Squares along one 12" tile. */
export const TILE = 6;

export interface Tile extends Rectangle {
  /** A letter from the west and a number from the north, such as `B3`. */
  readonly name: string;
}

/** In reading order. */
export function tilesIn(table: Rectangle): Tile[] {
  return squaresOf({ x: 0, y: 0, width: table.width / TILE, height: table.height / TILE }).map(({ x, y }) => ({
    name: `${'ABCDEFGH'.charAt(x)}${y + 1}`,
    x: x * TILE,
    y: y * TILE,
    width: TILE,
    height: TILE,
  }));
}

export function tilesOf(plan: Plan): Tile[] {
  return tilesIn(wholeOf(plan.rows));
}

/** Reads `B3`, `b 3` or `tile b-3`. */
export function findTile(plan: Plan, typed: string): Tile | undefined {
  const name = nameKey(typed).replace(/^tile|\W/g, '');
  return tilesOf(plan).find((tile) => tile.name.toLowerCase() === name);
}

export function quadrantOf(plan: Plan, quadrant: Quadrant): Rectangle {
  const table = wholeOf(plan.rows);
  const width = table.width / 2;
  const height = table.height / 2;
  return { x: quadrant.endsWith('e') ? width : 0, y: quadrant.startsWith('s') ? height : 0, width, height };
}
