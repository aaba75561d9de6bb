import { type Chance, seeded } from '../dice.ts';
import { type Body, MARGIN, rangeTo } from './bodies.ts';
import { BODY_MARKS, type Field } from './field.ts';
import { distance, type Point, toEdge } from './geometry.ts';

/** The highest category to draw, for each try in turn: a cramped table gets smaller bodies. */
const TRIES = [8, 8, 8, 6, 6, 4, 4, 3, 3, 2, 2, 1];

/** How many legal places are drawn for a body. Taking the roomiest spreads a field out, and still leaves it to chance. */
const DRAWS = 3;

function elbowRoom({ table, bodies }: Field, point: Point): number {
  return Math.min(toEdge(point, table), ...bodies.map((body) => rangeTo(body, point) - body.category));
}

/** A place on the inch grid whose 2" margin is on the table, meets no other and holds no vessel. */
export function findPlace(field: Field, diameter: number, chance: Chance): Point | null {
  const reach = diameter / 2 + MARGIN;
  const columns = Math.floor(field.table.width);
  const grid = Array.from({ length: columns * Math.floor(field.table.height) }, (_, index) => ({
    x: index % columns,
    y: Math.floor(index / columns),
  }));
  const legal = grid.filter(
    (point) =>
      toEdge(point, field.table) >= reach &&
      field.bodies.every((body) => rangeTo(body, point) >= reach + MARGIN) &&
      field.vessels.every((vessel) => distance(vessel.at, point) >= reach),
  );
  if (legal.length === 0) return null;
  const drawn = Array.from({ length: DRAWS }, () => legal[chance(legal.length)] ?? []).flat();
  return drawn.toSorted((a, b) => elbowRoom(field, b) - elbowRoom(field, a))[0] ?? null;
}

function drawCategories(total: number, highest: number, chance: Chance): number[] {
  if (total === 0) return [];
  const category = Math.min(total, 1 + chance(highest));
  return [category, ...drawCategories(total - category, highest, chance)];
}

function layOut(field: Field, categories: readonly number[], chance: Chance): Body[] | null {
  const bodies: Body[] = [];
  for (const [index, category] of categories.toSorted((a, b) => b - a).entries()) {
    const at = findPlace({ ...field, bodies }, category, chance);
    const mark = BODY_MARKS[index];
    if (!at || !mark) return null;
    bodies.push({ id: field.lastId + 1 + index, mark, category, diameter: category, at });
  }
  return bodies;
}

/** Bodies whose categories add up to `total`. Players share seeds, so what a seed gives must not change. */
export function generateBodies(field: Field, total: number, seed: number): Body[] | null {
  const chance = seeded(seed);
  for (const highest of TRIES) {
    const bodies = layOut(field, drawCategories(total, highest, chance), chance);
    if (bodies) return bodies;
  }
  return null;
}
