import type { PlayerAction } from '../rules/campaign/actions.ts';
import type { Level } from '../rules/campaign/levels.ts';
import type { Mission } from '../rules/mission/mission.ts';
import type { Observation } from '../rules/skirmish/observe.ts';
import type { Card } from '../rules/units/card.ts';

// All that the computer is given, and what it gives back. It is plain data, so that it can cross to a worker.

/** What an enemy blip held when it was last in sight. */
export interface ShownBlip {
  readonly blip: number;
  /** As they were mustered, before any losses. */
  readonly cards: readonly Card[];
}

/** An enemy counter's move, as the table saw it. */
export interface ShownMove {
  readonly blip: number;
  readonly turn: number;
  /** In tenths of an inch. */
  readonly length: number;
}

/** What its side has been shown before, and may no longer see. */
export interface Shown {
  readonly blips: readonly ShownBlip[];
  readonly moves: readonly ShownMove[];
  /** The enemy's units that it saw in earlier missions, when their blips had other numbers. */
  readonly earlier: readonly Card[];
}

export const NOTHING_SHOWN: Shown = { blips: [], moves: [], earlier: [] };

/**
 * What it is asked for, and the action that answers.
 *
 * - `reserves`: `holdInReserve`, or nothing to hold none. It is asked once, where the mission lets its side split.
 * - `zone`, `edge`: `chooseZone` and `nameEdge`. `seize`: `rollSetup` or `declineToSeize`.
 * - `deployment`: `moveCounter` for a counter that has yet to be put down, or `deployCounters` for them all.
 * - `standingOrders`: `setStandingOrders` or `chooseWeapons`, or nothing to keep them as they are.
 * - `order`: any order of its player turn, or `endPlayerTurn`.
 * - `consolidation`: `moveCounter` for a unit that has won a combat in the enemy's turn, or nothing to stay.
 * - `templates`, `quadrant`, `vent`: `placeTemplates`, `chooseQuadrant` and `ventArea`, after a damage roll.
 */
export type Choice =
  | 'reserves'
  | 'zone'
  | 'edge'
  | 'seize'
  | 'deployment'
  | 'standingOrders'
  | 'order'
  | 'consolidation'
  | 'templates'
  | 'quadrant'
  | 'vent';

export interface Situation {
  readonly choice: Choice;
  /** `seen.side` is its own side. */
  readonly seen: Observation<Mission>;
  readonly shown: Shown;
  readonly level: Level;
  /** The same for a whole game. It has nothing to do with the dice. */
  readonly seed: number;
  /** The share of its level's usual work that it may do: 1 as a rule, and 0 for a plain answer given at once. */
  readonly budget: number;
}

/** One action at a time: it is asked again after each, and keeps nothing in between. Null is "nothing more". */
export type Choose = (situation: Situation) => PlayerAction | null;
