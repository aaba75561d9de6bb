import type { Goal } from '../deck/goals.ts';
import { SIDES, type Side } from '../side.ts';
import type { Deployment } from '../skirmish/board.ts';
import { isHeldWhole } from '../skirmish/reserves.ts';
import type { Scenario } from './scenario.ts';

export type SpecialRule =
  | 'superstructureFailure'
  | 'cascadeFailure'
  | 'augurExload'
  | 'explosiveCargo'
  | 'containmentFailure'
  | 'commandThrone'
  | 'deathOfABehemoth'
  | 'outerHull'
  | 'noDamage';

export type ScoringRule =
  | 'unitsDestroyed'
  | 'lineUnits'
  | 'markers'
  | 'ammunitionLift'
  | 'commandDeck'
  | 'escape'
  | 'control'
  | 'slayTheWarlord'
  | 'firstBlood';

export interface MissionRules {
  /** The most for each side. */
  readonly points: number;
  readonly deployment: Deployment;
  /** Who splits into spearhead and reserve. */
  readonly splits: readonly Side[];
  /** What can be destroyed: a D3 or D6 (0 for no roll) plus a number. */
  readonly objectives: { readonly die: 0 | 3 | 6; readonly plus: number } | null;
  readonly special: readonly SpecialRule[];
  readonly scoring: readonly ScoringRule[];
}

/** How near to the objective a unit must be to control it. */
export const CONTROL_INCHES = 3;

const USUAL_POINTS = 1500;

export const SECONDARIES: readonly ScoringRule[] = ['slayTheWarlord', 'firstBlood'];
const WRECKING = { points: USUAL_POINTS, deployment: 'quarters', splits: SIDES } as const;

const COMPENDIUM: Readonly<Record<Goal | Exclude<Scenario['type'], 'wrecking'>, MissionRules>> = {
  voidstrike: {
    points: USUAL_POINTS,
    deployment: 'bands',
    splits: SIDES,
    objectives: null,
    special: [],
    scoring: ['unitsDestroyed', 'lineUnits', ...SECONDARIES],
  },
  drives: {
    ...WRECKING,
    objectives: { die: 3, plus: 2 },
    special: ['superstructureFailure', 'cascadeFailure'],
    scoring: ['markers', ...SECONDARIES],
  },
  augurs: {
    ...WRECKING,
    objectives: { die: 3, plus: 2 },
    special: ['superstructureFailure', 'augurExload'],
    scoring: ['markers', ...SECONDARIES],
  },
  batteries: {
    ...WRECKING,
    objectives: { die: 0, plus: 1 },
    special: ['superstructureFailure', 'explosiveCargo'],
    scoring: ['ammunitionLift'],
  },
  sustainers: {
    ...WRECKING,
    objectives: { die: 6, plus: 2 },
    special: ['superstructureFailure', 'containmentFailure'],
    scoring: ['markers', ...SECONDARIES],
  },
  bridge: { ...WRECKING, objectives: null, special: ['commandThrone'], scoring: ['commandDeck', 'firstBlood'] },
  salvation: {
    points: USUAL_POINTS,
    deployment: 'breakout',
    splits: ['defender'],
    objectives: null,
    special: ['deathOfABehemoth'],
    scoring: ['escape', ...SECONDARIES],
  },
  allornothing: {
    points: 3000,
    deployment: 'centre',
    splits: [],
    objectives: null,
    special: ['outerHull', 'noDamage'],
    scoring: ['control'],
  },
  free: { points: USUAL_POINTS, deployment: null, splits: [], objectives: null, special: [], scoring: [] },
};

export type CompendiumEntry = keyof typeof COMPENDIUM;

export function entryOf(scenario: Scenario): CompendiumEntry {
  return scenario.type === 'wrecking' ? scenario.goal : scenario.type;
}

export function rulesOf(scenario: Scenario): MissionRules {
  return COMPENDIUM[entryOf(scenario)];
}

/** The side's whole army starts in reserve, and each unit comes on by a random edge. */
export function startsInReserve(scenario: Scenario, side: Side): boolean {
  return isHeldWhole(rulesOf(scenario).deployment, side);
}

export function isWonByControl(scenario: Scenario): boolean {
  return rulesOf(scenario).scoring.includes('control');
}

export function hasRule(scenario: Scenario, rule: SpecialRule): boolean {
  return rulesOf(scenario).special.includes(rule);
}
