import {
  blockAt,
  boundsOf,
  centreOf,
  everyMark,
  FLOOR,
  gridDistance,
  isFloor,
  paint,
  type Square,
  squaresOf,
} from '../geometry/grid.ts';
import { type Area, areasOf, initialOf, type Plan, sizeOf, squaresOfArea } from './plan.ts';

const KEY = [
  '// Two characters make one 2" square. North is at the top.',
  '// ## wall   .. floor   07 door 7   ++ new door',
  '// A word names the area that it lies in. New areas and',
  '// doors are labelled for you.',
];

export function exportPlan(plan: Plan): string {
  const { width, length } = sizeOf(plan);
  const pairs = plan.rows.map((row) => [...row].map((mark) => (isFloor(mark) ? FLOOR : mark).repeat(2)));
  for (const door of plan.doors) paint(pairs, squaresOf(door), String(door.number).padStart(2, '0'));
  for (const area of areasOf(plan)) {
    // The hull's one area needs no name, and gets the same one back on import.
    if (plan.hull && areasOf(plan).join() === 'Annex') continue;
    for (const [index, square] of nameplate(plan, area).entries()) {
      paint(pairs, [square], area.slice(2 * index, 2 * index + 2).padEnd(2, FLOOR));
    }
  }
  const heading = `${plan.hull ? 'Hull' : 'Deck'} ${width} x ${length}`;
  return [heading, ...KEY, '', ...pairs.map((row) => row.join('')), ''].join('\n');
}

/** The squares near an area's middle that hold its name, or as much of it as fits. */
function nameplate(plan: Plan, area: Area): Square[] {
  const floor = squaresOfArea(plan, area);
  const middle = centreOf(boundsOf(floor));
  const widths = [3, 2, 1].filter((width) => width <= Math.ceil(area.length / 2));
  const [best] = widths.flatMap((width) =>
    floor
      .map((square) => blockAt(square, width, 1))
      .filter((plate) => everyMark(plan.rows, plate, (mark) => mark === initialOf(area)))
      .sort((a, b) => gridDistance(centreOf(a), middle) - gridDistance(centreOf(b), middle)),
  );
  return best ? squaresOf(best) : [];
}
