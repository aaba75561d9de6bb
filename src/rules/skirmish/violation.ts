import type { Side } from '../side.ts';
import { type Blip, hasUnseen } from './blip.ts';
import type { Phase } from './board.ts';
import type { StructureRef } from './status.ts';

/** Those that a unit breaks by its own state, whatever its target. */
export type UnitRule =
  | ('locked' | 'pinned' | 'fallingBack' | 'regrouped' | 'hasRun' | 'notOnTable' | 'modelsUsed' | 'noSnapShots')
  | ('alreadyShot' | 'alreadyCharged' | 'alreadyFought' | 'cannotCharge' | 'firedTooHeavy' | 'shotAnother')
  | ('cannotReact' | 'strikesEarly' | 'justJoined');

/** A rule that an order would break. Distances are in tenths of an inch, and `target` and `enemy` are enemy blips. */
export type BrokenRule = Readonly<
  /** `toPlay` is null before Turn 1 and between turns. */
  | { rule: 'outOfTurn'; toPlay: Side | null }
  | { rule: 'phaseOver'; phase: Phase; now: Phase }
  | { rule: UnitRule; blip: number }
  | { rule: 'tooFar'; blip: number; total: number; most: number }
  | { rule: 'nearEnemy'; blip: number; enemy: number }
  | { rule: 'outOfZone' | 'awayFromEdge' | 'notArrived' | 'alreadyPlaced'; blip: number }
  | { rule: 'doorOutOfReach' | 'doorAlreadyWorked' | 'doorBetweenLocked' | 'doorDestroyedByHand'; door: number }
  | { rule: 'outOfSight' | 'targetLocked' | 'targetDisguised'; blip: number; target: number }
  | { rule: 'outOfRange'; blip: number; target: number; range: number; most: number }
  /** `distance` is in inches. */
  | { rule: 'tooFarToCharge'; blip: number; target: number; distance: number }
  | { rule: 'notInCombat' | 'combatIsOver' | 'noTrigger' | 'notDeclared'; blip: number; target: number }
  /** It has attacked `target` in this player turn, and can attack no other. */
  | { rule: 'secondTarget'; blip: number; target: number }
  | { rule: 'structureOutOfSight' | 'structureOutOfReach'; blip: number; structure: StructureRef }
  | { rule: 'reactionSpent' | 'objectiveNotPlaced' }
>;

export type Violation = BrokenRule & {
  /** To say it in public would tell something of a hidden blip. */
  readonly secret: boolean;
};

/** One that follows from a blip's cards or its status, and so is secret while anyone in it is unseen. */
export function violationOf(blip: Blip, broken: BrokenRule): Violation {
  return { ...broken, secret: hasUnseen(blip) };
}
