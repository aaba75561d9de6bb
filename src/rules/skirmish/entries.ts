import type { GameEvent } from '../campaign/events.ts';
import type { Dice } from '../dice.ts';
import { EDGES, type Edge } from '../geometry/compass.ts';
import { startsInReserve } from '../mission/compendium.ts';
import type { Mission } from '../mission/mission.ts';
import type { Side } from '../side.ts';

// An army that starts wholly in reserve, and the edges by which it comes on.

/** The first turn in which any reserve is rolled for. */
export const FIRST_ARRIVALS = 2;

/** The edge by which one reserve must come on. */
export interface Entry {
  readonly blip: number;
  readonly edge: Edge;
}

/** The side's army was held back whole, so each of its blips comes on by an edge that the bot rolls. */
export function arrivesAtRandom({ scenario, setup }: Mission, side: Side): boolean {
  return startsInReserve(scenario, side) && setup.reserves[side] !== null;
}

/** Null until it is rolled, and for a blip whose owner picks its edge. */
export function rolledEdge(mission: Mission, side: Side, blip: number): Edge | null {
  const entry = mission.entries[side].find((each) => each.blip === blip);
  return entry && arrivesAtRandom(mission, side) ? entry.edge : null;
}

/** Blips that are dealt once reserves have begun to arrive may be on the table already, so they are not held. */
export function holdWholeArmy({ scenario, turn }: Mission, side: Side, blips: readonly number[]): GameEvent[] {
  const isHeld = startsInReserve(scenario, side) && turn < FIRST_ARRIVALS && blips.length > 0;
  return isHeld ? [{ type: 'reservesHeld', side, blips }] : [];
}

export function rollEdges(mission: Mission, side: Side, blips: readonly number[], dice: Dice): GameEvent[] {
  if (!arrivesAtRandom(mission, side) || blips.length === 0) return [];
  const entries = blips.map((blip) => ({ blip, edge: EDGES[dice.pick(EDGES.length)] ?? 'north' }));
  return [{ type: 'edgesRolled', side, entries }];
}
