import type { BlowReason } from '../attacks/blows.ts';
import type { CombatRoll } from '../attacks/combat-roll.ts';
import type { Hazard } from '../attacks/hazards.ts';
import type { Changes } from '../attacks/order.ts';
import type { AttackRoll } from '../attacks/roll.ts';
import type { FireReason } from '../attacks/volley.ts';
import type { VolleyRoll } from '../attacks/volley-roll.ts';
import type { Die } from '../dice.ts';
import type { Side } from '../side.ts';
import type { Manner } from '../units/card.ts';
import type { FallBack, Regeneration, TestRoll } from '../units/morale.ts';
import type { ChargeRoll } from '../units/movement.ts';
import type { Phase } from './board.ts';
import type { Reaction, StandingOrders } from './standing-orders.ts';
import type { StructureRef } from './status.ts';

// The events of whole-unit orders. Each holds its dice and outcome; the losses and moves that follow are events too.

/** Whose dice they are, and the step that rolled them. */
interface Rolled {
  readonly side: Side;
  readonly blip: number;
  readonly step: number;
}

/** A roll that a hidden unit makes in private. The table is told of it only if the unit was `inSight`. */
interface MaybePrivate extends Rolled {
  readonly inSight: boolean;
}

export interface UnitShot extends Rolled {
  readonly type: 'unitShot';
  readonly army: number;
  readonly target: number;
  /** In tenths, if both stand on the plan. */
  readonly range: number | null;
  /** It is a Reaction, and not the unit's own Shoot. */
  readonly suppress: boolean;
  readonly changes: Changes;
  readonly roll: VolleyRoll;
}

export interface StructureAttacked extends Rolled {
  readonly type: 'structureAttacked';
  readonly army: number;
  readonly target: StructureRef;
  readonly manner: Manner;
  readonly roll: VolleyRoll<FireReason | BlowReason>;
  /** The Hull Points that this attack took, and those that remain. */
  readonly lost: number;
  readonly left: number;
}

export interface ChargeRolled extends Rolled {
  readonly type: 'chargeRolled';
  readonly target: number;
  readonly roll: ChargeRoll;
}

export interface InCombat {
  readonly side: Side;
  readonly army: number;
  readonly blip: number;
  /** The enemy blips that it was locked with as the round began. */
  readonly foes: readonly number[];
  /** It has a Flaymaster, whose Fear grows if every enemy in the combat is destroyed. */
  readonly growsFear?: boolean;
}

/** `side` gave the order, and is side 0 in the roll. The roll's places are those of `fighters`. */
export interface CombatFought extends Rolled {
  readonly type: 'combatFought';
  readonly fighters: readonly InCombat[];
  readonly roll: CombatRoll;
}

export interface Sweep {
  readonly side: Side;
  readonly blip: number;
  readonly rolls: readonly Die[];
  /** With its Initiative. */
  readonly total: number;
}

export interface TestTaken extends MaybePrivate {
  readonly type: 'testTaken';
  readonly cause: 'morale' | 'regroup' | 'brace';
  readonly test: TestRoll;
  /** The die for the wounds that Daemons suffer in place of falling back. */
  readonly crumbling: Die | null;
  readonly fallBack: FallBack | null;
  /** The Sweeping Advances after it, if it broke from a combat as it was charged. Its own roll is the last. */
  readonly sweeps?: readonly Sweep[];
  /** The phase that begins with it, if the order that ended the last one could then not be given. */
  readonly begins?: Phase;
}

export interface WoundsRegained extends MaybePrivate {
  readonly type: 'woundsRegained';
  readonly rolls: Regeneration['rolls'];
}

/** The hits of an explosion on one unit. */
export interface BlastSuffered extends MaybePrivate {
  readonly type: 'blastSuffered';
  readonly roll: AttackRoll;
}

export type OrderEvent =
  | UnitShot
  | StructureAttacked
  | ChargeRolled
  | CombatFought
  | TestTaken
  | WoundsRegained
  | BlastSuffered
  | Readonly<
      | { type: 'reactionMade'; side: Side; blip: number; target: number; reaction: Reaction }
      /** It fell back to the table's edge, had no way out, or was caught. Its destruction follows. */
      | { type: 'unitRouted'; side: Side; blip: number; how: 'edge' | 'trapped' | 'caught' }
      /** The hits on all these blips were rolled together, for those whose cards allow it. */
      | { type: 'hazardSuffered'; side: Side; source: Hazard; blips: readonly number[] }
      /** `reach` is the die for how far an explosion goes, in inches; a vented flame has none. */
      | { type: 'objectiveExploded'; number: number; reach: Die | null; caught: Record<Side, readonly number[]> }
      /** A model of that blip was slain, and its atomantic deflector exploded. */
      | { type: 'modelExploded'; side: Side; blip: number; reach: Die; caught: Record<Side, readonly number[]> }
      | { type: 'standingOrdersSet'; side: Side; deal: number; orders: StandingOrders }
    >;
