import type { Side } from '../side.ts';
import { type Blip, hasUnseen } from './blip.ts';
import type { Phase } from './board.ts';

/** A rule that an order would break. Distances are in tenths of an inch, and `target` and `enemy` are enemy blips. */
export type BrokenRule = Readonly<
  /** `toPlay` is null before Turn 1 and between turns. */
  | { rule: 'outOfTurn'; toPlay: Side | null }
  | { rule: 'phaseOver'; phase: Phase; now: Phase }
  | { rule: 'locked' | 'pinned' | 'fallingBack' | 'hasRun' | 'notOnTable'; blip: number }
  | { rule: 'tooFar'; blip: number; total: number; most: number }
  | { rule: 'nearEnemy'; blip: number; enemy: number }
  | { rule: 'outOfZone' | 'awayFromEdge' | 'notArrived' | 'alreadyPlaced'; blip: number }
  | { rule: 'doorOutOfReach' | 'doorAlreadyWorked' | 'doorBetweenLocked' | 'doorDestroyedByHand'; door: number }
  | { rule: 'outOfSight' | 'targetLocked'; blip: number; target: number }
  | { rule: 'outOfRange'; blip: number; target: number; range: number; most: number }
  /** `walk` is null if there is no way there. */
  | { rule: 'tooFarToFight'; blip: number; target: number; walk: number | null; most: number }
  /** It has attacked `target` in this player turn, and can attack no other. */
  | { rule: 'secondTarget'; blip: number; target: number }
  | { rule: 'modelsUsed'; blip: number }
>;

export type Violation = BrokenRule & {
  /** To say it in public would tell something of a hidden blip. */
  readonly secret: boolean;
};

/** One that follows from a blip's cards or its status, and so is secret while anyone in it is unseen. */
export function violationOf(blip: Blip, broken: BrokenRule): Violation {
  return { ...broken, secret: hasUnseen(blip) };
}
