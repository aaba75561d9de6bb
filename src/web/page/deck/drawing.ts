import { areaCalled, type Plan } from '../../../rules/deck/plan.ts';
import { survey } from '../../../rules/deck/survey.ts';
import {
  at,
  DOOR,
  FLOOR,
  filled,
  isFloor,
  paint,
  patchesOf,
  type Square,
  squaresOf,
} from '../../../rules/geometry/grid.ts';

/** A table as it is being painted: a wall, a door or floor in each square. */
export type Drawing = readonly (readonly string[])[];

export function drawingOf(plan: Plan): Drawing {
  return plan.rows.map((row) => [...row].map((mark) => (isFloor(mark) ? FLOOR : mark)));
}

/** In squares. It keeps its north-west corner. */
export function resized(drawing: Drawing, width: number, height: number): Drawing {
  return filled(width, height, FLOOR).map((row, y) => row.map((mark, x) => at(drawing, { x, y }) ?? mark));
}

/** A stroke runs straight along whichever way it has gone farther, as walls do. */
export function stroked(drawing: Drawing, from: Square, to: Square, mark: string): Drawing {
  const end = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y) ? { x: to.x, y: from.y } : { x: from.x, y: to.y };
  const [x, y] = [Math.min(from.x, end.x), Math.min(from.y, end.y)];
  const painted = drawing.map((row) => [...row]);
  paint(painted, squaresOf({ x, y, width: Math.abs(end.x - from.x) + 1, height: Math.abs(end.y - from.y) + 1 }), mark);
  return painted;
}

/** Areas and doors keep the names and numbers that they had on the `earlier` plan, where they can. */
export function surveyed(drawing: Drawing, earlier: Plan | null): ReturnType<typeof survey> {
  const grid = drawing.map((row) => [...row]);
  const names: Parameters<typeof survey>[0]['names'][number][] = [];
  for (const { mark, squares } of patchesOf(drawing)) {
    const door =
      mark === DOOR && earlier?.doors.find((each) => squares.some(({ x, y }) => x === each.x && y === each.y));
    if (door) paint(grid, squares, String(door.number).padStart(2, '0'));
    const [name] = (mark === FLOOR ? squares : []).flatMap((square) => {
      const area = areaCalled(at(earlier?.rows ?? [], square) ?? '');
      return area && names.every((taken) => taken.area !== area) ? { ...square, area } : [];
    });
    if (name) names.push(name);
  }
  return survey({ hull: earlier?.hull ?? false, grid, names });
}
