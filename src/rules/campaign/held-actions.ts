import type { PlanOrder } from '../deck/generate.ts';
import type { Plan } from '../deck/plan.ts';
import type { DoorMove } from '../deck/state.ts';
import type { Conditions } from '../skirmish/board.ts';
import type { MoveOrder } from '../skirmish/walk.ts';

export const INFRINGEMENTS = [
  'tooFar',
  'outOfTurn',
  'awayFromEdge',
  'notArrived',
  'outOfZone',

  'farDoor',
  'planChanged',
  'lightChanged',
  'inSight',
  'hitAgain',
] as const;

export type Infringement = (typeof INFRINGEMENTS)[number];

/** An action that can wait for an Accept. Each is public. */
export type HeldAction = Readonly<
  | ({ type: 'moveCounter' } & MoveOrder)
  | { type: 'deployCounters' | 'nextTurn' | 'clearPlan' }
  | { type: 'hide'; blips: readonly number[] }
  | { type: 'hitAgain'; blip: number }
  | { type: 'moveDoors'; moves: readonly DoorMove[] }
  | { type: 'setConditions'; conditions: Partial<Conditions> }
  | { type: 'importPlan'; plan: Plan; quietly: boolean }
  | { type: 'generatePlan'; order: PlanOrder }
  | { type: 'rollDamage'; ordnance: boolean | null }
>;
