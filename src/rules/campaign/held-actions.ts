// An action that waits for an Accept: what is unclean about it, and what the table may be told of it.

import type { Change } from '../attacks/order.ts';
import type { Plan } from '../deck/plan.ts';
import type { DoorMove } from '../deck/state.ts';
import type { Spot } from '../geometry/spot.ts';
import type { Intent } from '../intent.ts';
import type { BySide, Winner } from '../side.ts';
import type { StructureRef } from '../skirmish/status.ts';
import type { BrokenRule } from '../skirmish/violation.ts';
import type { PlayerAction } from './actions.ts';

export type HeldAction = PlayerAction & Intent;

/** One reason why an action is not clean: a rule that an order breaks, or something that rests on a player's word. */
export type Breach =
  | BrokenRule
  | Readonly<
      | { rule: 'enteredDice' | 'blankFilled' | 'byHand' }
      | { rule: 'changedNumbers'; changes: readonly Change[] }
      | { rule: 'scoreChanged'; totals: BySide<number>; winner: Winner }
      | { rule: 'hitsByHand' | 'hitsTooSoon' }
      | { rule: 'planChanged' | 'conditionsChanged' | 'reservesChanged' | 'destroyedByHand' }
      | { rule: 'theirPick' | 'skipsTurn' | 'startsOutOfZone' | 'startsTooNear' | 'inSight' | 'hitAgain' }
    >;

/** All that the table is told of a held action. It names no weapon and no unit. */
export interface Outline {
  readonly type: string;
  readonly blips?: readonly number[];
  /** An enemy blip. */
  readonly target?: number;
  readonly objective?: number;
  readonly structure?: StructureRef;
  readonly to?: Spot;
  /** Of a move, in tenths. */
  readonly length?: number;
  readonly doors?: readonly DoorMove[];
  readonly plan?: Plan;
}

export interface Infringement {
  readonly kind: 'infringement';
  readonly breaches: readonly Breach[];
  readonly outline: Outline;
  /** The dice that were entered for it. */
  readonly faces: readonly number[];
  /** Secret, and so null in what the table is shown. */
  readonly heldAction: HeldAction | null;
}
