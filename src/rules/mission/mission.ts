import type { ShipState } from '../damage/ship-state.ts';
import type { Seven } from '../damage/table.ts';
import type { Die } from '../dice.ts';
import type { RollOff } from '../roll-off.ts';
import { type BySide, bySide, type Side } from '../side.ts';
import type { Battle } from '../skirmish/battle.ts';
import type { Conditions, StartingPlaces } from '../skirmish/board.ts';
import { BARE_GROUND } from '../skirmish/ground.ts';
import { hasRule, rulesOf } from './compendium.ts';
import type { Scenario } from './scenario.ts';
import type { Tally } from './tally.ts';

export const MAX_COUNTED_DOORS = 60;

/** What is fixed when a mission is reached. */
export interface Opening {
  /** The step that opened it. Unlike its number, no undo can give this to another mission. */
  readonly id: number;
  readonly number: number;
  readonly scenario: Scenario;
  readonly goalDie: Die | null;
  /** In Salvation, the side ahead on Boarding Points. */
  readonly lead: Side | null;
  readonly leadRollOff: RollOff | null;
}

export interface Setup extends StartingPlaces {
  readonly objectives: { readonly die: Die; readonly count: number } | null;
  readonly rollOff: RollOff | null;
  readonly zoneDie: Die | null;
}

/** Everything here is known to the whole table. */
export interface Mission extends Opening, ShipState {
  readonly scenario: Scenario;
  readonly setup: Setup;
  /** This turn's. */
  readonly arrivals: BySide<Arrivals | null>;
  readonly sixthTurn: { readonly die: Die; readonly granted: boolean } | null;
  /** Markers that a Cascade Failure took, whose numbers the table has yet to give. */
  readonly cascade: { readonly markers: number };
  /** What this turn's latest objective set off. */
  readonly blast: { readonly from: number; readonly blast: Blast } | null;
  readonly tally: Tally | null;
  /** The turn in which the tally was given. */
  readonly talliedOn: number | null;
  readonly bridgeDie: Die | null;
}

/** A mission's battle, with the little that its damage roll takes from the campaign. */
export interface MissionInPlay extends Battle<Mission> {
  readonly rulings: Battle['rulings'] & Readonly<{ seven: Seven; cargo: 'mission' | 'campaign' }>;
  /** The mission in which Explosive Cargo went up. */
  readonly cargoBlownIn: number | null;
}

export function behemothIsDying({ scenario, lead }: Opening): boolean {
  return hasRule(scenario, 'deathOfABehemoth') && lead === 'attacker';
}

export function ownConditions(opening: Opening): Conditions {
  const hull = hasRule(opening.scenario, 'outerHull');
  return { damage: behemothIsDying(opening), night: false, coldVoid: false, hull, doors: null };
}

export function openMission(opening: Opening, conditions: Conditions): Mission {
  const { deployment, scoring } = rulesOf(opening.scenario);
  const unset = bySide(() => null);
  return {
    ...opening,
    conditions,
    deployment,
    escapes: scoring.includes('escape'),
    setup: { objectives: null, reserves: unset, rollOff: null, zones: unset, zoneDie: null, edge: null, seize: null },
    deck: null,
    ground: BARE_GROUND,
    turn: 0,
    playerTurnsEnded: 0,
    passesTurns: false,
    phase: 'movement',
    doorsWorked: [],
    reactions: bySide(() => []),
    lastMoved: null,
    hullPointsLost: {},
    hazardRolled: bySide(() => 0),
    arrived: bySide(() => []),
    arrivals: unset,
    entries: bySide(() => []),
    sixthTurn: null,
    ordnance: false,
    damage: null,
    vents: [],
    earlierVents: 0,
    wrecked: [],
    cascade: { markers: 0 },
    blast: null,
    tally: null,
    talliedOn: null,
    bridgeDie: null,
  };
}

/** What the end of the current turn leads to. */
export function afterThisTurn({ scenario, turn, sixthTurn }: Mission): 'turn' | 'lengthRoll' | 'score' {
  if (scenario.type === 'free' || turn < 5) return 'turn';
  if (sixthTurn === null) return 'lengthRoll';
  return turn === 5 && sixthTurn.granted ? 'turn' : 'score';
}

/** Null when the number is rolled for, and the table has not had the bot roll it. */
export function objectiveCount({ scenario, setup }: Mission): number | null {
  const { objectives } = rulesOf(scenario);
  if (objectives === null) return 0;
  return objectives.die === 0 ? objectives.plus : (setup.objectives?.count ?? null);
}

/** The highest number that an objective can have here. */
export function mostObjectives(mission: Mission): number {
  const { objectives } = rulesOf(mission.scenario);
  return objectiveCount(mission) ?? (objectives ? objectives.die + objectives.plus : 0);
}

export function wreckedCount({ wrecked, cascade }: Mission): number {
  return wrecked.length + cascade.markers;
}

export function unwreckedNumbers(mission: Mission): number[] {
  return Array.from({ length: mostObjectives(mission) }, (_, index) => index + 1).filter(
    (number) => !mission.wrecked.includes(number),
  );
}

/** One side's reserves at the start of a player turn. From Turn 4 there are no rolls. */
export interface Arrivals {
  readonly rolls: readonly { readonly blip: number; readonly die: Die }[];
  readonly arrived: readonly number[];
}

/** What a destroyed objective sets off. */
export type Blast =
  | { readonly rule: 'cascadeFailure'; readonly dice: readonly Die[]; readonly markers: number }
  | { readonly rule: 'containmentFailure'; readonly clock: number; readonly strength: Die; readonly ap: Die }
  | { readonly rule: 'explosiveCargo' };
