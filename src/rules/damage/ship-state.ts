import type { Surroundings } from '../attacks/void.ts';
import type { DeckChange } from '../deck/state.ts';
import type { Quadrant } from '../geometry/compass.ts';
import type { Side } from '../side.ts';
import type { Battle } from '../skirmish/battle.ts';
import { type Board, isColdVoid } from '../skirmish/board.ts';
import type { DamageRoll } from './roll.ts';

/** A roll's Depressurization. The table names the area, or picks it on the plan. */
export interface Vent {
  readonly turn: number;
  /** The side that won the right to say where it is. */
  readonly winner: Side | null;
  /** After a Structural Collapse, the quadrant that the area must touch. */
  readonly quadrant: Quadrant | null;
  readonly name: number | null;
  readonly onPlan: DeckChange | null;
}

/** The board, with what damage has done to the ship. */
export interface ShipState extends Board {
  /** This turn's roll. */
  readonly damage: DamageRoll | null;
  readonly vents: readonly Vent[];
  /** Vents dropped from the list, which an endless free table would otherwise grow for ever. */
  readonly earlierVents: number;
}

export type DamagedBattle = Battle<ShipState>;

export function surroundingsOf(mission: ShipState): Surroundings {
  const vented = mission.vents.length + (mission.deck?.state.vented.length ?? 0) > 0;
  return { coldVoid: isColdVoid(mission), hull: mission.conditions.hull, vented };
}
