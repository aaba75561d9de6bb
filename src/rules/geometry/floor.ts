import { cachedBy } from './cache.ts';
import { type Layout, type NumberedDoor, type Square, squaresOf, WALL, wholeOf } from './grid.ts';

/** What blocks sight and movement. Cover is drawn as wall, and blocks as any wall does. */
export interface Floor {
  readonly plan: Layout;
  readonly shut: readonly NumberedDoor[];
  readonly columns: number;
  readonly rows: number;
  /** A square at a time, in the plan's reading order: 1 for a wall or a shut door. */
  readonly blocked: Readonly<Uint8Array>;
}

export const wallsOnly = cachedBy((plan: Layout): Floor => {
  const { width, height } = wholeOf(plan.rows);
  const blocked = Uint8Array.from(plan.rows.join(''), (mark) => (mark === WALL ? 1 : 0));
  return { plan, shut: [], columns: width, rows: height, blocked };
});

export function withDoorsOpen({ plan, shut }: Floor, doors: readonly NumberedDoor[]): Floor {
  const stillShut = shut.filter((door) => !doors.includes(door));
  return floorWithShut(plan, stillShut);
}

export function floorWithShut(plan: Layout, shut: readonly NumberedDoor[]): Floor {
  const { columns, rows, blocked: walls } = wallsOnly(plan);
  const blocked = walls.slice();
  for (const { x, y } of shut.flatMap(squaresOf)) blocked[y * columns + x] = 1;
  return { plan, shut, columns, rows, blocked };
}

/** False off the table. */
export function isOpen({ columns, blocked }: Floor, { x, y }: Square): boolean {
  return x >= 0 && y >= 0 && x < columns && blocked[y * columns + x] === 0;
}

export const openSquares = cachedBy((floor: Floor): readonly Square[] =>
  squaresOf(wholeOf(floor.plan.rows)).filter((square) => isOpen(floor, square)),
);
