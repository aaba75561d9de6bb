import type { Goal } from '../deck/goals.ts';

export const MISSION_TYPES = ['voidstrike', 'wrecking', 'salvation', 'allornothing'] as const;
export type MissionType = (typeof MISSION_TYPES)[number];

/** Which mission is played. A free table has no mission rules and no turn limit. */
export type Scenario =
  | { readonly type: 'wrecking'; readonly goal: Goal }
  | { readonly type: Exclude<MissionType, 'wrecking'> | 'free'; readonly goal: null };
