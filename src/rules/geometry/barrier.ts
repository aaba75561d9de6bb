import { boxOf, entryInto } from './box.ts';
import { CLEARANCE } from './clearance.ts';
import { type Floor, withDoorsOpen } from './floor.ts';
import type { NumberedDoor } from './grid.ts';
import { legsOf, type Path } from './path.ts';
import { doorsAway, regionAt, regionsBeside } from './regions.ts';
import { route } from './route.ts';
import { distanceBetween, type Spot } from './spot.ts';

/** The first shut door on a way that doors bar. */
export interface Barrier {
  readonly door: NumberedDoor;
  /** The whole way, as if the doors were open. */
  readonly path: Path;
  /** How far along it the door stops a counter. */
  readonly after: number;
}

/** It takes the way through the fewest shut doors, so that it never names a door that is only a short cut. */
export function barrierBetween(floor: Floor, from: Spot, to: Spot): Barrier | null {
  const entry = (door: NumberedDoor, a: Spot, b: Spot): number | null =>
    entryInto(boxOf(floor.plan, door, CLEARANCE), a, b);
  const onGoal = floor.shut.filter((door) => entry(door, to, to) !== null);
  const uncovered = withDoorsOpen(floor, onGoal);
  const path = route(withDoorsOpen(uncovered, doorsOnFewest(uncovered, from, to)), from, to);
  if (!path) return null;

  let walked = 0;
  for (const [a, b] of legsOf(path.points)) {
    const length = distanceBetween(a, b);
    const met = floor.shut.flatMap((door) => {
      const share = entry(door, a, b);
      return share === null ? [] : [{ door, path, after: walked + share * length }];
    });
    if (met.length > 0) return met.reduce((first, next) => (next.after < first.after ? next : first));
    walked += length;
  }
  return null;
}

/** Each shut door that lies on some way through the fewest of them. */
function doorsOnFewest(floor: Floor, from: Spot, to: Spot): NumberedDoor[] {
  const out = doorsAway(floor, from);
  const back = doorsAway(floor, to);
  const fewest = out.get(regionAt(floor, to));
  return floor.shut.filter((door) => {
    const sides = regionsBeside(floor, door);
    const nearest = (counts: typeof out): number => Math.min(...sides.map((side) => counts.get(side) ?? Infinity));
    return nearest(out) + 1 + nearest(back) === fewest;
  });
}
