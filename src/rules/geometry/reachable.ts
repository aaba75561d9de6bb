import { isClear } from './clearance.ts';
import { bendsAmong, isFreeBetween } from './detour.ts';
import type { Floor } from './floor.ts';
import { straightened } from './path.ts';
import { distanceBetween, INCH, roundedSpot, type Spot } from './spot.ts';

// The ground that a walk of some length can end on. It is for shading: only a plotted walk may judge.

/** The start of a walk, or a corner that it can reach. */
interface Stop {
  readonly spot: Spot;
  readonly walked: number;
  readonly previous: Spot | null;
}

interface Ray {
  readonly angle: number;
  readonly end: Spot;
}

/** In radians. Rays start at the first spacing, and close in to the second where their ends lie far apart. */
const WIDEST = Math.PI / 18;
const NARROWEST = WIDEST / 16;

/** Polygons that overlap, all anticlockwise. The walk goes round walls and shut doors, and keeps clear of `enemies`. */
export function groundWithin(floor: Floor, from: Spot, most: number, enemies: readonly Spot[]): Spot[][] {
  return stopsWithin(floor, from, most, enemies).map((stop) => fanFrom(floor, stop, most - stop.walked, enemies));
}

/** Dijkstra's search over the corners. */
function stopsWithin(floor: Floor, from: Spot, most: number, enemies: readonly Spot[]): Stop[] {
  const unvisited = new Set(bendsAmong(floor, enemies).filter((spot) => distanceBetween(from, spot) < most));
  const frontier = new Map<Spot, Stop>([[from, { spot: from, walked: 0, previous: null }]]);
  const stops: Stop[] = [];
  while (frontier.size > 0) {
    const here = [...frontier.values()].reduce((best, each) => (each.walked < best.walked ? each : best));
    frontier.delete(here.spot);
    unvisited.delete(here.spot);
    stops.push(here);
    for (const spot of unvisited) {
      const walked = here.walked + distanceBetween(here.spot, spot);
      if (walked < (frontier.get(spot)?.walked ?? most) && isFreeBetween(floor, here.spot, spot, enemies)) {
        frontier.set(spot, { spot, walked, previous: here.spot });
      }
    }
  }
  return stops;
}

/** What lies in a straight line from a stop. A shortest way turns by a right angle at most, so a corner looks only ahead. */
function fanFrom(floor: Floor, { spot, previous }: Stop, range: number, enemies: readonly Spot[]): Spot[] {
  const rayAt = (angle: number): Ray => ({ angle, end: farthestAlong(floor, spot, angle, range, enemies) });
  function endsAfter(first: Ray, last: Ray): Spot[] {
    const spread = last.angle - first.angle;
    if (spread <= NARROWEST || (spread <= WIDEST && distanceBetween(first.end, last.end) <= INCH)) return [last.end];
    const middle = rayAt(first.angle + spread / 2);
    return [...endsAfter(first, middle), ...endsAfter(middle, last)];
  }
  const ahead = previous ? Math.atan2(spot.y - previous.y, spot.x - previous.x) : 0;
  const turn = previous ? Math.PI / 2 : Math.PI;
  const first = rayAt(ahead - turn);
  return [spot, ...straightened([first.end, ...endsAfter(first, rayAt(ahead + turn))])];
}

function farthestAlong(floor: Floor, from: Spot, angle: number, range: number, enemies: readonly Spot[]): Spot {
  let farthest = from;
  let free = 0;
  let barred = range;
  // The whole range is tried first, and after that what is in doubt is halved.
  for (let length = range; barred - free > 1; length = (free + barred) / 2) {
    const end = roundedSpot(from.x + length * Math.cos(angle), from.y + length * Math.sin(angle));
    if (isClear(floor, end) && isFreeBetween(floor, from, end, enemies)) {
      farthest = end;
      free = length;
    } else {
      barred = length;
    }
  }
  return farthest;
}
