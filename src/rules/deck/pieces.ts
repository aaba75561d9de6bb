import {
  at,
  boundsOf,
  DOOR,
  type Grid,
  neighbours,
  type Patch,
  patchesOf,
  type Rectangle,
  SQUARE,
  type Square,
  squaresMarked,
  WALL,
} from '../geometry/grid.ts';
import type { Plan } from './plan.ts';

export interface WallPiece extends Rectangle {
  /** A long wall fills two squares, and the others one. */
  readonly kind: 'column' | 'short' | 'long' | 'crate';
}

export interface Pieces {
  /** Squares of wall in all: the figure that a limit on walls counts. */
  readonly walls: number;
  readonly columns: number;
  readonly shortWalls: number;
  readonly longWalls: number;
  /** Squares of free-standing cover: crates, machinery or spare columns. */
  readonly crates: number;
  /** Narrowest first. */
  readonly doors: readonly { readonly inches: number; readonly count: number }[];
}

/** Columns stand at ends, corners and junctions, with walls between them, long where they fit. */
export function wallPieces({ rows }: Plan): WallPiece[] {
  const crates = patchesOf(rows)
    .filter((patch) => isStack(rows, patch))
    .flatMap(({ squares }) => squares.map((square): WallPiece => ({ kind: 'crate', ...square, width: 1, height: 1 })));
  const covered = new Set(crates.map(({ x, y }) => `${x},${y}`));
  const walls = squaresMarked(rows, WALL).flatMap(({ x, y }): WallPiece[] => {
    if (covered.has(`${x},${y}`)) return [];
    const run = runOf(rows, { x, y });
    if (run === null) return [{ kind: 'column', x, y, width: 1, height: 1 }];
    const next = run === 'east' ? { x: x + 1, y } : { x, y: y + 1 };
    if (at(rows, next) !== WALL || runOf(rows, next) !== run) return [{ kind: 'short', x, y, width: 1, height: 1 }];
    covered.add(`${next.x},${next.y}`);
    return [{ kind: 'long', x, y, width: next.x - x + 1, height: next.y - y + 1 }];
  });
  return [...walls, ...crates];
}

/** More than a lone column, but compact, and holding up no door. */
function isStack(rows: Grid, { mark, squares }: Patch): boolean {
  if (mark !== WALL || squares.length < 2) return false;
  const { width, height } = boundsOf(squares);
  return Math.max(width, height) <= 3 && squares.flatMap(neighbours).every((square) => at(rows, square) !== DOOR);
}

/** The way that a straight wall runs through this square, if one does. It may run off the table. */
function runOf(rows: Grid, square: Square): 'east' | 'south' | null {
  const [north, east, south, west] = neighbours(square).map((next) => at(rows, next));
  const joined = (...marks: (string | undefined)[]): boolean => marks.includes(WALL);
  const through = (...marks: (string | undefined)[]): boolean => marks.every((mark) => (mark ?? WALL) === WALL);
  if (through(east, west) && !joined(north, south)) return 'east';
  return through(north, south) && !joined(east, west) ? 'south' : null;
}

export function piecesNeeded(plan: Plan): Pieces {
  const pieces = wallPieces(plan);
  const count = (kind: WallPiece['kind']): number => pieces.filter((piece) => piece.kind === kind).length;
  const spans = plan.doors.map(({ width, height }) => Math.max(width, height) * SQUARE).sort((a, b) => a - b);
  return {
    walls: squaresMarked(plan.rows, WALL).length,
    columns: count('column'),
    shortWalls: count('short'),
    longWalls: count('long'),
    crates: count('crate'),
    doors: [...new Set(spans)].map((inches) => ({ inches, count: spans.filter((span) => span === inches).length })),
  };
}
