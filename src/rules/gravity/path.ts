import type { Body } from './bodies.ts';
import {
  advance,
  bearing,
  compass,
  crossingAngle,
  degrees,
  distance,
  HAIR,
  offsets,
  type Point,
  radians,
} from './geometry.ts';

export interface Course {
  readonly at: Point;
  readonly heading: number;
  readonly speed: number;
}

export interface Orbit {
  readonly centre: Point;
  readonly radius: number;
  /** The bearing from the centre at which the vessel joins the circle. */
  readonly joins: number;
  /** 1 for clockwise. */
  readonly sense: 1 | -1;
}

/** A straight run and then, if the move curves, a circle for as far as the vessel flies. */
export interface Path {
  readonly start: Course;
  readonly run: number;
  readonly orbit: Orbit | null;
}

export function straightPath(start: Course): Path {
  return { start, run: start.speed, orbit: null };
}

/** The path of a vessel that may not end farther from `body` than it began. */
export function heldPath(start: Course, body: Body): Path {
  const radius = distance(body.at, start.at);
  const straightEnd = advance(start.at, start.heading, start.speed);
  if (distance(body.at, straightEnd) <= radius + HAIR) return straightPath(start);
  const { ahead, right } = offsets(start.at, start.heading, body.at);
  // A vessel that heads inward crosses a chord of the circle before it is as far out as it began.
  const run = ahead > HAIR ? 2 * ahead : 0;
  const joins = bearing(body.at, advance(start.at, start.heading, run));
  return { start, run, orbit: { centre: body.at, radius, joins, sense: right > -HAIR ? 1 : -1 } };
}

/** Where a vessel is, and which way it points, after so many inches. */
export function along({ start, run, orbit }: Path, inches: number): Course {
  if (!orbit || inches < run) return { ...start, at: advance(start.at, start.heading, inches) };
  const reached = orbit.joins + orbit.sense * degrees((inches - run) / orbit.radius);
  return { ...start, at: advance(orbit.centre, reached, orbit.radius), heading: compass(reached + orbit.sense * 90) };
}

function contactOnRun({ start, run }: Path, body: Body): number | null {
  const radius = body.diameter / 2;
  const { ahead, right } = offsets(start.at, start.heading, body.at);
  if (Math.abs(right) > radius + HAIR) return null;
  const halfChord = Math.sqrt(Math.max(0, radius ** 2 - right ** 2));
  return ahead + halfChord >= -HAIR && ahead - halfChord <= run + HAIR ? Math.max(0, ahead - halfChord) : null;
}

function contactOnOrbit({ start, run, orbit }: Path, body: Body): number | null {
  if (!orbit) return null;
  const spread = crossingAngle(orbit.radius, distance(orbit.centre, body.at), body.diameter / 2);
  if (spread === null) return null;
  const toBody = compass(orbit.sense * (bearing(orbit.centre, body.at) - orbit.joins));
  const inches = run + radians(toBody - spread) * orbit.radius;
  return inches <= start.speed + HAIR ? inches : null;
}

/** The first body that the path touches, and after how many inches. */
export function firstContact(path: Path, bodies: readonly Body[]): { body: Body; inches: number } | null {
  const contacts = bodies.flatMap((body) => {
    const inches = contactOnRun(path, body) ?? contactOnOrbit(path, body);
    return inches === null ? [] : [{ body, inches }];
  });
  return contacts.toSorted((a, b) => a.inches - b.inches)[0] ?? null;
}
