import { floorOf } from '../deck/floor.ts';
import { cornerOf, gapTo, squareSpots } from '../deck/table.ts';
import { CLEARANCE, isClear } from '../geometry/clearance.ts';
import type { Edge } from '../geometry/compass.ts';
import { BERTH, comesNear, isFreeBetween, isNear, routeAround } from '../geometry/detour.ts';
import { type Floor, wallsOnly } from '../geometry/floor.ts';
import { legsOf, type Path, pathThrough } from '../geometry/path.ts';
import { route } from '../geometry/route.ts';
import { sees } from '../geometry/sight.ts';
import { distanceBetween, INCH, roundedSpot, type Spot } from '../geometry/spot.ts';
import { opposite, type Side } from '../side.ts';
import type { Battle } from './battle.ts';
import type { MoveCause } from './ground.ts';
import type { Resolution } from './resolution.ts';
import { placedOn, tabletopOf } from './tabletop.ts';
import { entryEdges, escapeEdge } from './zones.ts';

// The moves that the rules make for a unit: a charge, falling back and Displace.

/** A counter that was stopped by an enemy stands within this of it, once its place is rounded to tenths. */
const HEMMED_IN = BERTH + 2;
/** How far apart the places are that a Displace tries. */
const STRIDE = INCH / 2;
/** How many of the nearest ways out are tried on each edge. */
const EXITS_TRIED = 3;

export function floorIn({ mission: { deck } }: Battle): Floor | null {
  return deck && floorOf(deck.plan, deck.state);
}

export function enemySpots(battle: Battle, side: Side): Spot[] {
  return placedOn(tabletopOf(battle), opposite(side)).map(({ spot }) => spot);
}

/** The start of a way, up to `most` tenths, a shut door, or 2" from one of the `enemies`. */
export function partOf(floor: Floor, { points }: Path, most: number, enemies: readonly Spot[]): Path {
  const walked = points.slice(0, 1);
  let left = most;
  for (const [from, to] of legsOf(points)) {
    const length = distanceBetween(from, to);
    if (length <= left && isFreeBetween(floor, from, to, enemies)) {
      walked.push(to);
      left -= length;
      continue;
    }
    for (let along = Math.floor(Math.min(length, left)); along > 0; along--) {
      const share = along / length;
      const end = roundedSpot(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y));
      if (isClear(floor, end) && isFreeBetween(floor, from, end, enemies)) return pathThrough([...walked, end]);
    }
    break;
  }
  return pathThrough(walked);
}

/** It does not count against the unit's Move. */
export function moveAlong(play: Resolution, side: Side, blip: number, path: Path, cause: MoveCause): void {
  const length = Math.round(path.length);
  const total = play.state.mission.ground.positions[side][blip]?.moved ?? 0;
  if (length > 0) play.add({ type: 'counterMoved', side, blip, path: path.points, length, total, cause });
}

function exitsOn(floor: Floor, edge: Edge, from: Spot): Spot[] {
  const corner = cornerOf(floor.plan);
  return squareSpots(floor.plan)
    .filter((spot) => gapTo(floor.plan, edge, spot) === INCH)
    .map(({ x, y }) => {
      // It leaves straight ahead if it can, and not by the middle of a square.
      const across = Math.abs(from.x - x) <= INCH ? from.x : x;
      const along = Math.abs(from.y - y) <= INCH ? from.y : y;
      const onEdge = (spot: Spot): Spot =>
        ({
          north: { x: spot.x, y: corner.y },
          east: { x: corner.x, y: spot.y },
          south: { x: spot.x, y: 0 },
          west: { x: 0, y: spot.y },
        })[edge];
      const straight = onEdge({ x: across, y: along });
      return isClear(floor, straight) ? straight : onEdge({ x, y });
    })
    .sort((a, b) => distanceBetween(from, a) - distanceBetween(from, b))
    .slice(0, EXITS_TRIED);
}

/** The shortest, through shut doors if need be. A way that an enemy bars is taken only if all are barred. */
function wayOut(floor: Floor, from: Spot, edges: readonly Edge[], enemies: readonly Spot[]): Path {
  const isBarred = ({ points }: Path): number => Number(enemies.some((enemy) => comesNear(points, enemy)));
  const exits = edges
    .flatMap((edge) => exitsOn(floor, edge, from))
    .sort((a, b) => distanceBetween(from, a) - distanceBetween(from, b));
  let best: Path | undefined;
  for (const exit of exits) {
    if (best && !isBarred(best) && best.length <= distanceBetween(from, exit)) break;
    const ways = [floor, wallsOnly(floor.plan)].flatMap((each) => routeAround(each, from, exit, [], enemies) ?? []);
    [best] = [...(best ? [best] : []), ...ways].sort((a, b) => isBarred(a) - isBarred(b) || a.length - b.length);
  }
  return best ?? pathThrough([from]);
}

export interface Retreat {
  readonly path: Path;
  /** Why it counts as destroyed, if it does. */
  readonly lost: 'edge' | 'trapped' | null;
}

/** Towards the nearest edge that its side may enter by. Null unless it is on the plan. */
export function retreatOf(battle: Battle, side: Side, blip: number, most: number, stays: boolean): Retreat | null {
  const { mission } = battle;
  const floor = floorIn(battle);
  const from = mission.ground.positions[side][blip]?.spot;
  if (!floor || !from) return null;
  const enemies = enemySpots(battle, side);
  const edges = entryEdges(mission, side, blip).filter((edge) => edge !== escapeEdge(mission, side));
  const way = wayOut(floor, from, edges, enemies);
  const endOf = ({ points }: Path): Spot => points.at(-1) ?? from;
  const isHemmedIn = (path: Path): boolean => enemies.some((enemy) => distanceBetween(endOf(path), enemy) < HEMMED_IN);
  const furthest = partOf(floor, way, stays ? Math.min(most, way.length - INCH) : most, enemies);
  const path = isHemmedIn(furthest) ? partOf(floor, way, furthest.length - STRIDE, enemies) : furthest;
  if (isHemmedIn(path)) return { path, lost: 'trapped' };
  const isOff = !stays && edges.some((edge) => gapTo(floor.plan, edge, endOf(path)) < CLEARANCE);
  return { path, lost: isOff ? 'edge' : null };
}

/** The shortest walk of at most `most` tenths that ends out of the watcher's sight. Null if there is none. */
export function wayOutOfSight(battle: Battle, side: Side, from: Spot, watcher: Spot, most: number): Path | null {
  const floor = floorIn(battle);
  if (!floor) return null;
  const enemies = enemySpots(battle, side);
  const strides = Math.floor(most / STRIDE);
  const offsets = Array.from({ length: 2 * strides + 1 }, (_, index) => (index - strides) * STRIDE);
  const hiding = offsets
    .flatMap((y) => offsets.map((x) => ({ x: from.x + x, y: from.y + y })))
    .filter((spot) => distanceBetween(from, spot) <= most && isClear(floor, spot) && !sees(floor, watcher, spot))
    .filter((spot) => !enemies.some((enemy) => isNear(spot, enemy)));
  const [nearest = null] = hiding
    .flatMap((spot) => route(floor, from, spot) ?? [])
    .filter(({ length, points }) => length <= most && !enemies.some((enemy) => comesNear(points, enemy)))
    .sort((a, b) => a.length - b.length);
  return nearest;
}
