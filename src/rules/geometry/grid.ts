/** Inches along one square. A Zone Mortalis wall is one square thick. */
export const SQUARE = 2;

/** Counted from 0 at the north-west corner: `x` runs east and `y` south. */
export interface Square {
  readonly x: number;
  readonly y: number;
}

/** A rectangle of squares, placed by its north-west one. */
export interface Rectangle extends Square {
  readonly width: number;
  readonly height: number;
}

export type Grid = readonly ArrayLike<string>[];

export const WALL = '#';
export const DOOR = '+';
/** Floor that belongs to no area yet. */
export const FLOOR = '.';

/** Undefined off the table. */
export function at(grid: Grid, { x, y }: Square): string | undefined {
  // A negative index would be looked up as a property name, which is slow.
  return x < 0 || y < 0 ? undefined : grid[y]?.[x];
}

export function isFloor(mark: string | undefined): boolean {
  return mark !== undefined && mark !== WALL && mark !== DOOR;
}

export function wholeOf(grid: Grid): Rectangle {
  return { x: 0, y: 0, width: grid[0]?.length ?? 0, height: grid.length };
}

/** In reading order. */
export function squaresOf({ x, y, width, height }: Rectangle): Square[] {
  const squares: Square[] = [];
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) squares.push({ x: column, y: row });
  }
  return squares;
}

/** Builds no list and stops at the first failure: the generator asks this many thousands of times. */
export function everyMark(grid: Grid, block: Rectangle, test: (mark: string | undefined) => boolean): boolean {
  for (let y = block.y; y < block.y + block.height; y++) {
    for (let x = block.x; x < block.x + block.width; x++) if (!test(at(grid, { x, y }))) return false;
  }
  return true;
}

export function squaresMarked(grid: Grid, mark: string): Square[] {
  const squares: Square[] = [];
  for (const [y, row] of grid.entries()) {
    for (let x = 0; x < row.length; x++) if (row[x] === mark) squares.push({ x, y });
  }
  return squares;
}

export function neighbours({ x, y }: Square): Square[] {
  return [
    { x, y: y - 1 },
    { x: x + 1, y },
    { x, y: y + 1 },
    { x: x - 1, y },
  ];
}

export function blockAt({ x, y }: Square, width: number, height: number): Rectangle {
  return { x, y, width, height };
}

export function grow({ x, y, width, height }: Rectangle, by: number): Rectangle {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** Swaps the axes, so that what is written for north to south also serves west to east. */
export function flip({ x, y, width, height }: Rectangle): Rectangle {
  return { x: y, y: x, width: height, height: width };
}

export function overlaps(a: Rectangle, b: Rectangle): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function boundsOf(squares: readonly Square[]): Rectangle {
  const xs = squares.map(({ x }) => x);
  const ys = squares.map(({ y }) => y);
  const x = Math.min(...xs);
  const y = Math.min(...ys);
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

export function centreOf({ x, y, width, height }: Rectangle): Square {
  return { x: x + width / 2, y: y + height / 2 };
}

export function gridDistance(a: Square, b: Square): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function filled(width: number, height: number, mark: string): string[][] {
  return Array.from({ length: height }, () => Array<string>(width).fill(mark));
}

export function paint(grid: string[][], squares: readonly Square[], mark: string): void {
  for (const { x, y } of squares) {
    const row = grid[y];
    if (row) row[x] = mark;
  }
}

export interface Patch {
  readonly mark: string;
  /** The first of its squares in reading order. */
  readonly start: Square;
  readonly squares: readonly Square[];
}

/** Every group of like squares that join side to side, in reading order. */
export function patchesOf(grid: Grid): Patch[] {
  const whole = wholeOf(grid);
  const seen = new Uint8Array(whole.width * whole.height);
  const claim = (square: Square, mark: string): boolean => {
    const index = square.y * whole.width + square.x;
    if (at(grid, square) !== mark || seen[index]) return false;
    seen[index] = 1;
    return true;
  };
  return squaresOf(whole).flatMap((start) => {
    const mark = at(grid, start) ?? WALL;
    if (!claim(start, mark)) return [];
    const squares = [start];
    for (const square of squares) squares.push(...neighbours(square).filter((next) => claim(next, mark)));
    return [{ mark, start, squares }];
  });
}

export interface NumberedDoor extends Rectangle {
  readonly number: number;
}

/** All that geometry needs of a deck plan: its rows of squares from north to south, and its doors. */
export interface Layout {
  readonly rows: readonly string[];
  readonly doors: readonly NumberedDoor[];
}
