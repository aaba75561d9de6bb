import type { Door } from '../rules/deck/plan.ts';
import { isClear } from '../rules/geometry/clearance.ts';
import { isFreeBetween, isNear } from '../rules/geometry/detour.ts';
import { type Floor, wallsOnly } from '../rules/geometry/floor.ts';
import { distanceBetween, type Spot } from '../rules/geometry/spot.ts';
import type { Grid, Square } from './squares.ts';

// The places that a unit could walk to in this turn, opening doors on its way.

export interface Place {
  readonly spot: Spot;
  readonly square: Square;
  /** In tenths. The true walk may be a little shorter, and is never longer. */
  readonly walk: number;
  /** Where the walk last turned. Null where it starts. */
  readonly previous: Place | null;
  /** The shut doors on the way, each with the spot that it is opened from. */
  readonly doors: readonly { readonly door: Door; readonly from: Spot }[];
}

export interface Walker {
  readonly grid: Grid;
  readonly floor: Floor;
  readonly enemies: readonly Spot[];
  readonly most: number;
  mayOpen(door: Door): boolean;
}

export function standingAt(grid: Grid, spot: Spot): Place {
  return { spot, square: grid.squareAt(spot), walk: 0, previous: null, doors: [] };
}

export function startOf(place: Place): Place {
  return place.previous ? startOf(place.previous) : place;
}

/** Straight from the last turn if nothing is in the way, and otherwise by way of `from`. */
function stepTo({ floor, enemies, mayOpen }: Walker, from: Place, square: Square, spot: Spot): Place | null {
  const by = (previous: Place, doors = from.doors): Place => {
    return { spot, square, walk: previous.walk + distanceBetween(previous.spot, spot), previous, doors };
  };
  if (from.previous?.doors === from.doors && isFreeBetween(floor, from.previous.spot, spot, enemies))
    return by(from.previous);
  if (isFreeBetween(floor, from.spot, spot, enemies)) return by(from);
  const door = square.door ?? from.square.door;
  if (!door || !floor.shut.includes(door) || !isFreeBetween(wallsOnly(floor.plan), from.spot, spot, enemies))
    return null;
  if (from.doors.some((each) => each.door === door)) return by(from);
  return mayOpen(door) ? by(from, [...from.doors, { door, from: from.spot }]) : null;
}

/** The starts, the middle of each square within reach of them, and those of the `wanted` spots that are. */
export function placesWithin(walker: Walker, starts: readonly Place[], wanted: readonly Spot[]): Place[] {
  const { grid, floor, enemies, most } = walker;
  const best = new Map<Square, Place>();
  const waiting = [...starts];
  for (const from of waiting) {
    if (from.previous && best.get(from.square) !== from) continue;
    for (const { to } of from.previous ? from.square.steps : [{ to: from.square }, ...from.square.steps]) {
      const known = best.get(to)?.walk ?? most + 1;
      const turn = from.previous ?? from;
      if (turn.walk + distanceBetween(turn.spot, to.spot) > known - 1) continue;
      const place = stepTo(walker, from, to, to.spot);
      if (!place || place.walk > known - 1) continue;
      best.set(to, place);
      waiting.push(place);
    }
  }
  const exact = wanted.flatMap((spot) => {
    const square = grid.squareAt(spot);
    const beside = [square, ...square.steps.map(({ to }) => to)].flatMap((each) => best.get(each) ?? []);
    if (beside.length === 0 || !isClear(floor, spot)) return [];
    const ways = beside.flatMap((from) => stepTo(walker, from, square, spot) ?? []);
    return ways.filter(({ walk }) => walk <= most).sort((a, b) => a.walk - b.walk)[0] ?? [];
  });
  const walks = [...best.values(), ...exact].filter(
    ({ spot, walk }) => walk >= 1 && !enemies.some((enemy) => isNear(spot, enemy)),
  );
  return [...starts, ...walks];
}
