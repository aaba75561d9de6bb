import type { Deck } from '../deck/deck.ts';
import { doorThatWouldHelp, floorOf } from '../deck/floor.ts';
import { distanceToDoor } from '../deck/places.ts';
import { cornerOf, gapTo } from '../deck/table.ts';
import { CLEARANCE, isClear, nearestClear } from '../geometry/clearance.ts';
import { routeAround } from '../geometry/detour.ts';
import { wallsOnly } from '../geometry/floor.ts';
import { INCH, roundedSpot, type Spot } from '../geometry/spot.ts';
import { ok, type Result, refuse } from '../result.ts';
import { opposite, type Side } from '../side.ts';
import type { Board } from './board.ts';
import type { Placing } from './ground.ts';
import { arrivesAtRandom, isNotDue, rolledEdge } from './reserves.ts';
import { sideToPlay } from './sequence.ts';
import { placedOn, type Tabletop } from './tabletop.ts';
import { escapeEdge, isAtEntry, zoneOf } from './zones.ts';

export const MAX_WAYPOINTS = 10;

/** The most that any unit moves in a player turn without a charge. */
export const LONGEST_MOVE = 14 * INCH;

export interface MoveOrder {
  readonly blip: number;
  readonly to: Spot;
  readonly via: readonly Spot[];
}

export type MoveRefusal = Readonly<
  | { reason: 'noPlan' }
  | { reason: 'tooManyWaypoints' | 'noWay' | 'edgeNotRolled' }
  | { reason: 'offTheTable'; spot: Spot; corner: Spot }
  | { reason: 'inAWall' | 'alreadyThere'; spot: Spot; nearest: Spot | null }
  | { reason: 'doorInTheWay'; door: number }
  | { reason: 'tooFarToJoin'; from: number; to: number }
>;

/** What an order comes to. All of it is public. */
export interface Walk {
  /** One point for a counter that is placed, and not moved. */
  readonly path: readonly Spot[];
  /** In whole tenths, as is `total`, the distance in this player turn. */
  readonly length: number;
  readonly total: number;
  readonly infringement: 'outOfZone' | 'awayFromEdge' | 'notArrived' | 'outOfTurn' | 'tooFar' | null;
  readonly escapes: boolean;
}

function checkStop({ plan, state }: Deck, spot: Spot): MoveRefusal | null {
  const floor = floorOf(plan, state);
  const corner = cornerOf(plan);
  if (isClear(floor, spot)) return null;
  if (!(spot.x >= 0 && spot.y >= 0 && spot.x <= corner.x && spot.y <= corner.y))
    return { reason: 'offTheTable', spot, corner };
  const door = floor.shut.find((each) => distanceToDoor(plan, each, spot) < CLEARANCE);
  return door && isClear(wallsOnly(plan), spot)
    ? { reason: 'doorInTheWay', door: door.number }
    : { reason: 'inAWall', spot, nearest: nearestClear(floor, roundedSpot(spot.x, spot.y)) };
}

/** Why a counter cannot be put down there, if it cannot. */
export function checkPlacing(mission: Board, side: Side, { blip, spot }: Placing): MoveRefusal | null {
  if (!mission.deck) return { reason: 'noPlan' };
  const awaitsEdge =
    !mission.ground.positions[side][blip] && arrivesAtRandom(mission, side) && !rolledEdge(mission, side, blip);
  return checkStop(mission.deck, spot) ?? (awaitsEdge ? { reason: 'edgeNotRolled' } : null);
}

/** Before Turn 1 a counter is placed and replaced freely. After that it arrives once, and then walks. */
export function plotWalk(table: Tabletop, side: Side, { blip, to, via }: MoveOrder): Result<Walk, MoveRefusal> {
  const { mission } = table;
  const { deck } = mission;
  if (!deck) return refuse({ reason: 'noPlan' });
  if (via.length > MAX_WAYPOINTS) return refuse({ reason: 'tooManyWaypoints' });
  const barred =
    via.flatMap((stop) => checkStop(deck, stop) ?? [])[0] ?? checkPlacing(mission, side, { blip, spot: to });
  if (barred) return refuse(barred);

  const from = mission.ground.positions[side][blip];
  const outOfTurn = sideToPlay(mission) !== side ? 'outOfTurn' : null;
  if (mission.turn === 0) {
    return ok({
      path: [to],
      length: 0,
      total: 0,
      infringement: zoneOf(table, side)?.(to) === false ? 'outOfZone' : null,
      escapes: false,
    });
  }
  // A reserve that is given waypoints comes on at the first, and walks the rest.
  const [start = to, ...stops] = from ? [from.spot, ...via] : via;
  const enemies = placedOn(table, opposite(side)).map(({ spot }) => spot);
  const path = routeAround(floorOf(deck.plan, deck.state), start, to, stops, enemies);
  if (!path) {
    const door = doorThatWouldHelp(deck.plan, deck.state, start, to, stops);
    return refuse(door === null ? { reason: 'noWay' } : { reason: 'doorInTheWay', door });
  }
  const length = Math.round(path.length);
  if (from && length === 0) return refuse({ reason: 'alreadyThere', spot: to, nearest: null });
  const total = (from?.moved ?? 0) + length;
  const edge = escapeEdge(mission, side);
  const stray = !from && !isAtEntry(mission, side, blip, start) ? 'awayFromEdge' : null;
  const early = !from && isNotDue(mission, side, blip) ? 'notArrived' : null;
  const infringement = stray ?? early ?? outOfTurn ?? (total > LONGEST_MOVE ? 'tooFar' : null);
  const escapes = length > 0 && edge !== null && gapTo(deck.plan, edge, to) <= CLEARANCE;
  return ok({ path: length > 0 ? path.points : [to], length, total, infringement, escapes });
}
