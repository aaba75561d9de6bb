import { type Dice, type Die, rollMany } from '../dice.ts';
import { type Body, rangeTo, WELL_PENALTY, wellAt } from './bodies.ts';
import { distance, HAIR, type Point } from './geometry.ts';
import { bestGroups, type Group, without } from './grouping.ts';

export const D12 = 12;

/** How many dice each side rolls. */
export interface Pools {
  readonly firepower: number;
  readonly defence: number;
}

export interface Roll {
  readonly fired: readonly Die[];
  readonly defended: readonly Die[];
  readonly cancelled: readonly number[];
  /** One group for each hit. */
  readonly hits: readonly Group[];
  readonly unused: readonly number[];
}

/** A shot measured on the chart. */
export interface Aim {
  readonly from: Point;
  readonly to: Point;
  /** Rounded up to whole inches. */
  readonly range: number;
  readonly armour: number;
  readonly well: { readonly body: Body; readonly range: number } | null;
  /** The number needed in open space. */
  readonly base: number;
  readonly needs: number;
}

/** Bodies never block a shot, and only the target's well counts. */
export function aim(from: Point, to: Point, armour: number, bodies: readonly Body[]): Aim {
  const range = Math.max(1, Math.ceil(distance(from, to) - HAIR));
  const body = wellAt(bodies, to);
  const base = range + armour;
  const well = body && { body, range: rangeTo(body, to) };
  return { from, to, range, armour, well, base, needs: base + (well ? WELL_PENALTY.shot : 0) };
}

function facesOf(dice: readonly Die[]): number[] {
  return dice.map((die) => die.face);
}

/** The firer's dice are rolled first. Each of the target's cancels one that shows the same face. */
export function rollShot(needs: number, { firepower, defence }: Pools, dice: Dice): Roll {
  const fired = rollMany(dice, firepower, D12);
  const defended = rollMany(dice, defence, D12);
  const standing = without(facesOf(fired), facesOf(defended));
  const hits = bestGroups(standing, needs);
  const cancelled = without(facesOf(fired), standing);
  return { fired, defended, cancelled, hits, unused: without(standing, hits.flat()) };
}
