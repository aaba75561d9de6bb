import type { Goal } from '../deck/goals.ts';
import type { Scenario } from '../mission/scenario.ts';
import type { Winner } from '../side.ts';

export const SHIPS = ['frigate', 'cruiser', 'battleship'] as const;
export type Ship = (typeof SHIPS)[number];

/** The goal for each face of a D6. */
export type GoalTable = readonly [Goal, Goal, Goal, Goal, Goal, Goal];

export const FRIGATE_GOALS: GoalTable = ['drives', 'drives', 'augurs', 'batteries', 'sustainers', 'bridge'];
const CRUISER_GOALS: GoalTable = ['augurs', 'augurs', 'batteries', 'batteries', 'sustainers', 'sustainers'];

/** The Wrecking missions that lie between Void Strike and Salvation: a fixed goal, or a table to roll on. */
export const WRECKING: Readonly<Record<Ship, readonly (Goal | GoalTable)[]>> = {
  frigate: [FRIGATE_GOALS],
  cruiser: ['drives', CRUISER_GOALS, 'bridge'],
  battleship: ['drives', 'augurs', 'batteries', 'sustainers', 'bridge'],
};

export function missionCount(ship: Ship): number {
  return WRECKING[ship].length + 2;
}

export interface Fought {
  readonly scenario: Scenario;
  readonly winner: Winner;
}

export type Ending =
  'triumphantEscape' | 'pyrrhicVictory' | 'fightingRetreat' | 'huntedDown' | 'killingStroke' | 'castIntoTheVoid';
