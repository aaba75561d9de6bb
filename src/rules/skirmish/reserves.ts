import type { Edge } from '../geometry/compass.ts';
import { type Side, withSide } from '../side.ts';
import type { Battle } from './battle.ts';
import type { Blip } from './blip.ts';
import type { Board, Deployment } from './board.ts';

/** A blip that has been seen, or has a place on the plan, has plainly come on. */
export function isInReserve({ setup, arrived, ground }: Board, side: Side, { number, state, seen }: Blip): boolean {
  return (
    state === 'hidden' &&
    !seen &&
    Boolean(setup.reserves[side]?.includes(number)) &&
    !arrived[side].includes(number) &&
    !ground.positions[side][number]
  );
}

/** Held back and not yet rolled for, or brought on by hand before any reserve could come. */
export function isNotDue({ setup, arrived, turn }: Board, side: Side, blip: number): boolean {
  return Boolean(setup.reserves[side]?.includes(blip)) && (turn < FIRST_ARRIVALS || !arrived[side].includes(blip));
}

/** A character who leaves a unit in reserve is in reserve too, and one who leaves it on arrival shares its edge. */
export function withLeaver({ mission, deals }: Battle, side: Side, from: number, to: number): Board {
  const { setup, entries } = mission;
  const unit = deals[side]?.blips[from - 1];
  if (unit && isInReserve(mission, side, unit)) {
    const reserves = withSide(setup.reserves, side, [...(setup.reserves[side] ?? []), to]);
    return { ...mission, setup: { ...setup, reserves } };
  }
  const entry = !mission.ground.positions[side][from] && entries[side].find(({ blip }) => blip === from);
  return entry ? { ...mission, entries: withSide(entries, side, [...entries[side], { ...entry, blip: to }]) } : mission;
}

/** The first turn in which any reserve is rolled for. */
export const FIRST_ARRIVALS = 2;

/** The side's whole army starts in reserve. */
export function isHeldWhole(deployment: Deployment, side: Side): boolean {
  return side === 'defender' && deployment === 'centre';
}

/** The side's army was held back whole, so each of its blips comes on by an edge that the bot rolls. */
export function arrivesAtRandom({ deployment, setup }: Board, side: Side): boolean {
  return isHeldWhole(deployment, side) && setup.reserves[side] !== null;
}

/** Null until it is rolled, and for a blip whose owner picks its edge. */
export function rolledEdge(mission: Board, side: Side, blip: number): Edge | null {
  const entry = mission.entries[side].find((each) => each.blip === blip);
  return entry && arrivesAtRandom(mission, side) ? entry.edge : null;
}
