import { FLOOR, patchesOf, WALL } from '../geometry/grid.ts';
import { WIDE } from './links.ts';
import { legalTiles } from './objectives.ts';
import { areasOf, type Plan } from './plan.ts';

/** The most that D3+2 can ask for. */
const MOST_MARKERS = 5;

/** What a generated plan promises. A player's own plan need not. */
export function isPlayable(plan: Plan): boolean {
  const walkable = walkableRows(plan);
  const hasLoop = plan.doors.length >= areasOf(plan).length;
  const hasWaysIn = edgesOf(walkable).every((edge) => waysIn(edge) >= 2);
  return (
    (plan.hull || (hasLoop && hasWaysIn)) &&
    patchesOf(walkable).filter(({ mark }) => mark === FLOOR).length === 1 &&
    legalTiles(plan, 'bridge', 1).length >= 2 &&
    legalTiles(plan, 'drives', MOST_MARKERS).length >= MOST_MARKERS
  );
}

/** A sealed cupboard or two does no harm. A wall right across the table does. */
const JOINED_SHARE = 0.9;

/** With every door open, nearly all of its floor can be walked. */
export function hasWayThrough(plan: Plan): boolean {
  const sizes = patchesOf(walkableRows(plan)).flatMap(({ mark, squares }) => (mark === FLOOR ? squares.length : []));
  return Math.max(0, ...sizes) >= JOINED_SHARE * sizes.reduce((total, size) => total + size, 0);
}

function walkableRows(plan: Plan): string[] {
  return plan.rows.map((row) => row.replace(/[^#]/g, FLOOR));
}

function edgesOf(rows: readonly string[]): string[] {
  return [0, -1].flatMap((end) => [rows.at(end) ?? '', rows.map((row) => row.at(end)).join('')]);
}

function waysIn(edge: string): number {
  return edge.split(WALL).filter((gap) => gap.length >= WIDE).length;
}
