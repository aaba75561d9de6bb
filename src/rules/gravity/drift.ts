import { type Body, rangeTo } from './bodies.ts';
import { type Flight, fly } from './flight.ts';
import { bearing, compass, distance, turnBetween } from './geometry.ts';

export interface DriftReading {
  readonly range: number;
  /** 0 is straight at the body and 180 straight away. */
  readonly angle: number;
  readonly speed: number;
  readonly category: number;
  readonly diameter: number;
}

/** An unpowered move as a player measures it out. Angles are clockwise, from -180 to 180. */
export interface Drift {
  readonly reading: DriftReading;
  readonly body: Body;
  readonly flight: Flight;
  /** From the start to the end, in a straight line. */
  readonly inches: number;
  /** Of the end, from the line between the start and the body. */
  readonly bearing: number;
  /** Of the new heading, from the old. */
  readonly turn: number;
  readonly endRange: number;
  /** The `angle` of the next move. */
  readonly endAngle: number;
}

/** Flies the move with the body straight up from the start, so that the angle is the heading. */
export function drift(reading: DriftReading): Drift {
  const { range, angle, speed, category, diameter } = reading;
  const start = { at: { x: 0, y: 0 }, heading: compass(angle), speed };
  const body = { id: 0, mark: '', category, diameter, at: { x: 0, y: range + diameter / 2 } };
  const flight = fly(start, false, [body], null);
  const { at, heading } = flight.end;
  return {
    reading,
    body,
    flight,
    inches: distance(start.at, at),
    bearing: turnBetween(0, bearing(start.at, at)),
    turn: turnBetween(start.heading, heading),
    endRange: rangeTo(body, at),
    endAngle: Math.abs(turnBetween(bearing(at, body.at), heading)),
  };
}
