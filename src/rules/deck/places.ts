import { boxOf, distanceToBox, middleOfBox, squaresUnder } from '../geometry/box.ts';
import { cachedBy } from '../geometry/cache.ts';
import { nearestClearAmong } from '../geometry/clearance.ts';
import { type Floor, wallsOnly } from '../geometry/floor.ts';
import { at, blockAt, type Layout, type NumberedDoor } from '../geometry/grid.ts';
import { doorsAway, regionAt } from '../geometry/regions.ts';
import { route } from '../geometry/route.ts';
import { INCH, roundedSpot, type Spot } from '../geometry/spot.ts';
import { AREAS, type Area, type Door, initialOf, type Plan, squaresOfArea } from './plan.ts';

/** Near enough to work the door, and far enough that its shutting moves nobody. */
const BEFORE_A_DOOR = INCH;

/** Null in a doorway, in a wall or off the table. A threshold belongs to its area. */
export function areaAt(plan: Layout, spot: Spot): Area | null {
  const marks = squaresUnder(plan, spot).map((square) => at(plan.rows, square));
  return AREAS.find((area) => marks.includes(initialOf(area))) ?? null;
}

export function doorwayAt(plan: Plan, spot: Spot): Door | null {
  if (areaAt(plan, spot)) return null;
  return plan.doors.find((door) => distanceToDoor(plan, door, spot) === 0) ?? null;
}

/** In a straight line to the nearest part of the door. */
export function distanceToDoor(plan: Layout, door: NumberedDoor, spot: Spot): number {
  return distanceToBox(boxOf(plan, door), spot);
}

/** As near to the area's middle as may be. */
export function spotInArea(floor: Floor, area: Area, within?: (spot: Spot) => boolean): Spot | null {
  const squares = squaresOfArea(floor.plan, area);
  const middles = squares.map((square) => middleOfBox(boxOf(floor.plan, blockAt(square, 1, 1))));
  const mean = (axis: keyof Spot): number => middles.reduce((sum, middle) => sum + middle[axis], 0) / middles.length;
  return nearestClearAmong(floor, squares, roundedSpot(mean('x'), mean('y')), within);
}

function spotsBefore(plan: Layout, door: NumberedDoor): Spot[] {
  const box = boxOf(plan, door, BEFORE_A_DOOR);
  const { x, y } = middleOfBox(box);
  return [
    { x, y: box.south },
    { x: box.west, y },
    { x: box.east, y },
    { x, y: box.north },
  ].filter((spot) => areaAt(plan, spot));
}

/** Before the middle of every door, on each side of it. */
export const doorstepsOf = cachedBy((plan: Layout): readonly Spot[] =>
  plan.doors.flatMap((door) => spotsBefore(plan, door)),
);

/** Before the middle of the door, on the side with fewer shut doors in the way, or else the shorter walk. */
export function spotAtDoor(floor: Floor, door: Door, from: Spot): Spot {
  const away = doorsAway(floor, from);
  const walk = (to: Spot): number =>
    (route(floor, from, to) ?? route(wallsOnly(floor.plan), from, to))?.length ?? Infinity;
  return spotsBefore(floor.plan, door)
    .map((spot) => ({ spot, doors: away.get(regionAt(floor, spot)) ?? Infinity, length: walk(spot) }))
    .reduce((a, b) => (b.doors < a.doors || (b.doors === a.doors && b.length < a.length) ? b : a)).spot;
}
