import { boxOf, distanceToBox, SQUARE_SIDE } from './box.ts';
import { type Floor, openSquares } from './floor.ts';
import { blockAt, type Square } from './grid.ts';
import { touchesBlock } from './line.ts';
import { distanceBetween, INCH, type Spot } from './spot.ts';

export const CLEARANCE = INCH / 2;

/**
 * A counter may touch the clearance but not enter it. On the largest table, a line between whole tenths that enters
 * does so by 1/1920 at least, so this is exact; and a power of two adds no rounding.
 */
const JUST_INSIDE = CLEARANCE - 2 ** -12;

/** The table's edge needs no clearance. */
export function isClear(floor: Floor, spot: Spot): boolean {
  const { x, y } = spot;
  const onTable = x >= 0 && y >= 0 && x <= floor.columns * SQUARE_SIDE && y <= floor.rows * SQUARE_SIDE;
  return onTable && Number.isInteger(x) && Number.isInteger(y) && isClearBetween(floor, spot, spot);
}

export function isClearBetween(floor: Floor, a: Spot, b: Spot): boolean {
  return !touchesBlock(floor, a, b, JUST_INSIDE);
}

/** In a straight line, even through a wall. Of equals, the most southerly and then the most westerly. */
export function nearestClear(floor: Floor, spot: Spot, within?: (spot: Spot) => boolean): Spot | null {
  if (isClear(floor, spot) && (within?.(spot) ?? true)) return spot;
  return nearestClearAmong(floor, openSquares(floor), spot, within);
}

export function nearestClearAmong(
  floor: Floor,
  squares: readonly Square[],
  spot: Spot,
  within: (spot: Spot) => boolean = () => true,
): Spot | null {
  const nearestFirst = squares
    .map((square) => boxOf(floor.plan, blockAt(square, 1, 1)))
    .map((box) => ({ box, gap: distanceToBox(box, spot) }))
    .sort((a, b) => a.gap - b.gap);
  let best: Spot | null = null;
  let least = Infinity;
  for (const { box, gap } of nearestFirst) {
    if (gap > least) break;
    for (let y = box.south; y <= box.north; y++) {
      for (let x = box.west; x <= box.east; x++) {
        const candidate = { x, y };
        const distance = distanceBetween(spot, candidate);
        const better = distance < least || (distance === least && best !== null && (y - best.y || x - best.x) < 0);
        if (better && isClear(floor, candidate) && within(candidate)) {
          best = candidate;
          least = distance;
        }
      }
    }
  }
  return best;
}
