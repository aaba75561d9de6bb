import { type Layout, type Rectangle, SQUARE, type Square, squaresMarked, wholeOf } from '../geometry/grid.ts';
import { nameKey } from '../names.ts';

/** Words for areas, numbers for doors, a letter and a number for tiles. No two words share an initial. */
// biome-ignore format: a table
export const AREAS = [
  'Annex', 'Brig', 'Crypt', 'Dock', 'Engine', 'Forge', 'Galley', 'Hold', 'Intake', 'Jetty', 'Keel', 'Larder',
  'Mess', 'Nave', 'Orlop', 'Pumps', 'Relay', 'Shrine', 'Tanks', 'Uplink', 'Vault', 'Ward', 'Yard', 'Zenith',
] as const;
export type Area = (typeof AREAS)[number];

/** As many as one Discord menu holds. */
export const MAX_DOORS = 25;

export interface Door extends Rectangle {
  readonly number: number;
  /** The two areas that it parts, or one if it leads off the table or back into the same area. */
  readonly joins: readonly Area[];
}

/** The table's edge bounds an area as a wall does. */
export interface Plan {
  /** The outer hull, which has no doors and nothing to vent. */
  readonly hull: boolean;
  /** North to south, a character a square: `#` wall, `+` door, or the initial of the floor's area. */
  readonly rows: readonly string[];
  /** In order of number. */
  readonly doors: readonly Door[];
}

/** In inches: `width` west to east and `length` north to south. */
export function sizeOf(plan: Layout): { readonly width: number; readonly length: number } {
  const { width, height } = wholeOf(plan.rows);
  return { width: width * SQUARE, length: height * SQUARE };
}

export function initialOf(area: Area): string {
  return area.charAt(0);
}

/** In alphabetical order. */
export function areasOf(plan: Plan): Area[] {
  return AREAS.filter((area) => plan.rows.some((row) => row.includes(initialOf(area))));
}

export function squaresOfArea(plan: Layout, area: Area): Square[] {
  return squaresMarked(plan.rows, initialOf(area));
}

/** The area whose name is, or starts with, these letters. */
export function areaCalled(letters: string): Area | undefined {
  return letters === '' ? undefined : AREAS.find((area) => area.toLowerCase().startsWith(letters.toLowerCase()));
}

/** Reads `Brig`, `the brig` or `br`. */
export function findArea(plan: Plan, typed: string): Area | undefined {
  const area = areaCalled(/^\W*(?:(?:the|area) )*([a-z]+)\W*$/.exec(nameKey(typed))?.[1] ?? '');
  return areasOf(plan).find((present) => present === area);
}

/** Reads `7`, `07`, `#7` or `Door 7`. `D4` is a tile, so it finds nothing. */
export function findDoor(plan: Plan, typed: string): Door | undefined {
  const number = Number(/^(?:door)? ?#?(\d+)\.?$/.exec(nameKey(typed))?.[1]);
  return plan.doors.find((door) => door.number === number);
}
