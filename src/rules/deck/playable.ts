import { FLOOR, patchesOf, WALL } from '../geometry/grid.ts';
import { WIDE } from './links.ts';
import { legalTiles } from './objectives.ts';
import { areasOf, type Plan } from './plan.ts';

/** The most that D3+2 can ask for. */
const MOST_MARKERS = 5;

/** What a generated plan promises. A player's own plan need not. */
export function isPlayable(plan: Plan): boolean {
  const walkable = plan.rows.map((row) => row.replace(/[^#]/g, FLOOR));
  const hasLoop = plan.doors.length >= areasOf(plan).length;
  const hasWaysIn = edgesOf(walkable).every((edge) => waysIn(edge) >= 2);
  return (
    (plan.hull || (hasLoop && hasWaysIn)) &&
    patchesOf(walkable).filter(({ mark }) => mark === FLOOR).length === 1 &&
    legalTiles(plan, 'bridge', 1).length >= 2 &&
    legalTiles(plan, 'drives', MOST_MARKERS).length >= MOST_MARKERS
  );
}

function edgesOf(rows: readonly string[]): string[] {
  return [0, -1].flatMap((end) => [rows.at(end) ?? '', rows.map((row) => row.at(end)).join('')]);
}

function waysIn(edge: string): number {
  return edge.split(WALL).filter((gap) => gap.length >= WIDE).length;
}
