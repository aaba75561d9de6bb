import { isClear, isClearBetween } from './clearance.ts';
import { cornerGraph } from './corners.ts';
import type { Floor } from './floor.ts';
import { legsOf, type Path, pathThrough, straightened } from './path.ts';
import { route } from './route.ts';
import { distanceBetween, INCH, type Spot, squaredDistance } from './spot.ts';

// The shortest way that keeps its distance from some points, as a move must from enemy counters.

/** No move may come nearer than this to one of the points. */
export const BERTH = 2 * INCH;

/** The corners, in whole tenths, of a sixteen-sided figure whose sides all stay outside a circle of that radius. */
const AROUND: readonly Spot[] = [
  { x: 20, y: 4 },
  { x: 17, y: 12 },
  { x: 12, y: 17 },
  { x: 4, y: 20 },
].flatMap(({ x, y }) => [
  { x, y },
  { x: -y, y: x },
  { x: -x, y: -y },
  { x: y, y: -x },
]);

/** A straight line that starts too near is allowed, so long as it leads away. */
function legComesNear(from: Spot, to: Spot, point: Spot): boolean {
  const length = squaredDistance(from, to);
  const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  if (along <= 0) return false;
  if (along >= length) return squaredDistance(to, point) < BERTH * BERTH;
  const across = (point.x - from.x) * (to.y - from.y) - (point.y - from.y) * (to.x - from.x);
  return across * across < BERTH * BERTH * length;
}

export function isNear(spot: Spot, point: Spot): boolean {
  return squaredDistance(spot, point) < BERTH * BERTH;
}

export function comesNear(path: readonly Spot[], point: Spot): boolean {
  return legsOf(path).some(([from, to]) => legComesNear(from, to, point));
}

/** Whether a counter can go straight there, clear of the walls and of all the points. */
export function isFreeBetween(floor: Floor, from: Spot, to: Spot, points: readonly Spot[]): boolean {
  return !points.some((point) => legComesNear(from, to, point)) && isClearBetween(floor, from, to);
}

/** Where a way may bend: the walls' corners, and the corners round each point. */
export function bendsAmong(floor: Floor, points: readonly Spot[]): Spot[] {
  const rings = points.flatMap((point) => AROUND.map(({ x, y }) => ({ x: point.x + x, y: point.y + y })));
  const corners = cornerGraph(floor.plan).corners.map(({ spot }) => spot);
  return [...corners, ...rings.filter((spot) => isClear(floor, spot))];
}

interface Stop {
  readonly spot: Spot;
  readonly left: number;
  walked: number;
  previous: Stop | null;
}

/** A* over the bends. Null if the points bar every way. */
function wayRound(floor: Floor, from: Spot, to: Spot, points: readonly Spot[]): Spot[] | null {
  const stopAt = (spot: Spot): Stop => ({ spot, left: distanceBetween(spot, to), walked: Infinity, previous: null });
  const goal = stopAt(to);
  const open = new Set([goal, ...bendsAmong(floor, points).map(stopAt)]);

  let here: Stop | null = { ...stopAt(from), walked: 0 };
  while (here && here !== goal) {
    let next: Stop | null = null;
    for (const stop of open) {
      const walked: number = here.walked + distanceBetween(here.spot, stop.spot);
      const isShorter = walked < stop.walked && walked + stop.left < goal.walked;
      if (isShorter && isFreeBetween(floor, here.spot, stop.spot, points)) {
        stop.walked = walked;
        stop.previous = here;
      }
      if (stop.walked + stop.left < (next ? next.walked + next.left : Infinity)) next = stop;
    }
    if (next) open.delete(next);
    here = next;
  }
  const way: Spot[] = [];
  for (let stop = here; stop; stop = stop.previous) way.push(stop.spot);
  return here && straightened(way.reverse());
}

/** As `route`, but each stretch goes round the points if it can. One that cannot takes the shortest way past them. */
export function routeAround(
  floor: Floor,
  from: Spot,
  to: Spot,
  via: readonly Spot[],
  points: readonly Spot[],
): Path | null {
  const spots: Spot[] = [];
  for (const [start, end] of legsOf([from, ...via, to])) {
    const direct = route(floor, start, end);
    if (!direct) return null;
    const isBarred = points.some((point) => comesNear(direct.points, point));
    const mayGoRound = isBarred && !points.some((point) => isNear(end, point) && !isNear(start, point));
    spots.push(...((mayGoRound && wayRound(floor, start, end, points)) || direct.points));
  }
  return pathThrough(spots);
}
