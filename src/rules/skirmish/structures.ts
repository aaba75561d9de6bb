import { STRUCTURES } from '../attacks/wrecking.ts';
import { floorOf } from '../deck/floor.ts';
import type { Goal } from '../deck/goals.ts';
import { type Marker, markerSpot } from '../deck/objectives.ts';
import type { Plan } from '../deck/plan.ts';
import { doorState } from '../deck/state.ts';
import { boxOf, distanceToBox, middleOfBox } from '../geometry/box.ts';
import { cachedBy } from '../geometry/cache.ts';
import { nearestClear } from '../geometry/clearance.ts';
import { wallsOnly } from '../geometry/floor.ts';
import { sees } from '../geometry/sight.ts';
import { distanceBetween, INCH, type Spot } from '../geometry/spot.ts';
import { nameKey } from '../names.ts';
import { ok, type Result, refuse } from '../result.ts';
import type { Board } from './board.ts';
import type { StructureRef } from './status.ts';

// Objectives and doors, as things that stand somewhere and can be attacked.

/** Within this, a unit touches an objective or a door. */
export const TOUCHING = 2 * INCH;

export type StructureRefusal = Readonly<
  { reason: 'notAStructure'; typed: string } | { reason: 'nothingToWreck'; target: StructureRef }
>;

/** Reads `objective 2` or `door 4`. A lone objective needs no number. */
export function readStructure(typed: string): Result<StructureRef, StructureRefusal> {
  const [, word, digits = word === 'door' ? '' : '1'] =
    /^(?:the )?(objective|obj|marker|door) ?#?(\d{1,3})?\.?$/.exec(nameKey(typed)) ?? [];
  if (!word || digits === '') return refuse({ reason: 'notAStructure', typed });
  return ok({ kind: word === 'door' ? 'door' : 'objective', number: Number(digits) });
}

const pointsOn = cachedBy((_: Plan) => new Map<string, Spot>());

/** An objective may lie in a wall, so it is seen and measured at the clear point nearest to it. */
export function pointOfMarker(plan: Plan, marker: Marker): Spot {
  const key = `${marker.x},${marker.y}`;
  const known = pointsOn(plan).get(key);
  if (known) return known;
  const spot = markerSpot(plan, marker);
  const point = nearestClear(wallsOnly(plan), spot) ?? spot;
  pointsOn(plan).set(key, point);
  return point;
}

/** Null unless it is on the plan. */
export function pointOfObjective({ deck }: Board, number: number): Spot | null {
  const marker = deck?.markers?.find((each) => each.number === number);
  return deck && marker ? pointOfMarker(deck.plan, marker) : null;
}

/** The arrays all stand on one tile, and the lift decides its mission alone. At 3 each, the Attacker wins too often. */
const STURDIER: Readonly<Partial<Record<Goal, number>>> = { augurs: 4, batteries: 14 };

export function hullPointsOf({ scenario: { goal } }: Board, kind: StructureRef['kind']): number {
  return (kind === 'objective' && goal && STURDIER[goal]) || STRUCTURES[kind].hullPoints;
}

export function hullPointsLeft(mission: Board, { kind, number }: StructureRef): number {
  return hullPointsOf(mission, kind) - (kind === 'objective' ? (mission.hullPointsLost[number] ?? 0) : 0);
}

/** The numbers of those that can still be destroyed. There are none until the bot knows how many were set up. */
export function objectivesStanding(mission: Board): number[] {
  const { scenario, setup, wrecked } = mission;
  if (scenario.goal === null || scenario.goal === 'bridge') return [];
  const count = scenario.goal === 'batteries' ? 1 : (setup.objectives?.count ?? 0);
  return Array.from({ length: count }, (_, index) => index + 1).filter(
    (number) => !wrecked.includes(number) && hullPointsLeft(mission, { kind: 'objective', number }) > 0,
  );
}

export function isStanding(mission: Board, { kind, number }: StructureRef): boolean {
  const { deck } = mission;
  if (kind === 'objective') return objectivesStanding(mission).includes(number);
  return (
    deck?.plan.doors.some((door) => door.number === number) === true && doorState(deck.state, number) !== 'destroyed'
  );
}

export interface Bearing {
  /** In tenths. */
  readonly range: number;
  /** No wall or shut door is in the way. */
  readonly isInLine: boolean;
}

/** How a structure lies from a spot. Null unless it is on the plan. */
export function bearingOf(mission: Board, { kind, number }: StructureRef, from: Spot): Bearing | null {
  const { deck } = mission;
  if (!deck) return null;
  const floor = floorOf(deck.plan, deck.state);
  if (kind === 'objective') {
    const point = pointOfObjective(mission, number);
    return point && { range: Math.round(distanceBetween(from, point)), isInLine: sees(floor, from, point) };
  }
  const door = deck.plan.doors.find((each) => each.number === number);
  if (!door) return null;
  // A shut door blocks the line to itself, so it is seen by the points just before its faces.
  const around = boxOf(deck.plan, door, 1);
  const { x, y } = middleOfBox(around);
  const faces = [
    { x, y: around.north },
    { x, y: around.south },
    { x: around.west, y },
    { x: around.east, y },
  ];
  const range = Math.round(distanceToBox(boxOf(deck.plan, door), from));
  return { range, isInLine: range <= TOUCHING || faces.some((face) => sees(floor, from, face)) };
}
