import type { Goal } from '../../rules/deck/goals.ts';
import type { Marker } from '../../rules/deck/objectives.ts';
import type { Plan } from '../../rules/deck/plan.ts';
import type { DeckState } from '../../rules/deck/state.ts';
import type { Zone } from '../../rules/geometry/compass.ts';
import type { Spot } from '../../rules/geometry/spot.ts';
import type { MissionType } from '../../rules/mission/scenario.ts';
import type { BySide, Side } from '../../rules/side.ts';
import type { Template } from '../../rules/skirmish/ground.ts';
import type { PlacedCounter } from '../../rules/skirmish/tabletop.ts';

/** A band or a quarter for each side, or null until it is chosen. In Salvation only the Attacker's is drawn, and All or Nothing has its circle instead. */
export interface DeckZones extends BySide<Zone | null> {
  readonly type: MissionType;
}

export interface Objectives {
  readonly goal: Goal | 'control';
  readonly markers: readonly Marker[];
  /** Markers' numbers. */
  readonly destroyed: readonly number[];
}

export interface CounterScene {
  readonly placed: readonly PlacedCounter[];
  readonly sightLines: readonly BySide<Pick<PlacedCounter, 'spot'>>[];
  readonly templates: readonly Template[];
  /** The numbers of those that are locked in combat. */
  readonly locked?: BySide<readonly number[]>;
}

/** What one side's own picture adds. */
export interface OwnScene {
  readonly side: Side;
  /** Secret. */
  readonly names: readonly { readonly number: number; readonly name: string }[];
  /** What the enemy's counters can see, as polygons. */
  readonly watched: readonly (readonly Spot[])[];
  readonly preview: readonly Spot[] | null;
}

/** Nothing here is secret but `own`. */
export interface DeckScene {
  readonly plan: Plan;
  readonly state: DeckState;
  /** Night Fighting is in effect. */
  readonly dark?: boolean;
  readonly zones?: DeckZones | null;
  readonly objectives?: Objectives | null;
  readonly counters?: CounterScene | null;
  readonly own?: OwnScene;
}
