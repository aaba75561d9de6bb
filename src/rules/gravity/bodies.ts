import { distance, HAIR, type Point } from './geometry.ts';

/** What the categories on one table should add up to at most. */
export const BUDGET = 16;

/** No move ends nearer to a body than this. */
export const MARGIN = 2;

/** What a well adds to the number that a test needs. */
export const WELL_PENALTY = { shot: 2, manoeuvre: 1 } as const;
export type Test = keyof typeof WELL_PENALTY;

export interface Body {
  readonly id: number;
  /** The letter that it carries on the chart. */
  readonly mark: string;
  readonly category: number;
  readonly diameter: number;
  readonly at: Point;
}

/** Measured from the edge, so it is negative inside. */
export function rangeTo(body: Body, point: Point): number {
  return distance(body.at, point) - body.diameter / 2;
}

export function touches(body: Body, point: Point): boolean {
  return rangeTo(body, point) <= HAIR;
}

export function withinMargin(body: Body, point: Point): boolean {
  return rangeTo(body, point) < MARGIN - HAIR;
}

export function inWell(range: number, category: number): boolean {
  return range <= category + HAIR;
}

/** Where wells overlap, the highest category governs, then the nearest body. */
export function wellAt(bodies: readonly Body[], point: Point): Body | null {
  const holding = bodies.filter((body) => inWell(rangeTo(body, point), body.category));
  return holding.toSorted((a, b) => b.category - a.category || rangeTo(a, point) - rangeTo(b, point))[0] ?? null;
}

export function totalCategory(bodies: readonly Body[]): number {
  return bodies.reduce((total, body) => total + body.category, 0);
}

/** A test worked out from a tape measure. */
export interface Reading {
  /** The number needed in open space. */
  readonly base: number;
  readonly range: number;
  readonly category: number;
}

export function needed(test: Test, { base, range, category }: Reading): number {
  return base + (inWell(range, category) ? WELL_PENALTY[test] : 0);
}
