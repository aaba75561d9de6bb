import type { Surroundings } from '../attacks/void.ts';
import type { DamageRoll } from '../damage/roll.ts';
import type { Deck } from '../deck/deck.ts';
import type { DeckChange } from '../deck/state.ts';
import type { Die } from '../dice.ts';
import type { Edge, Quadrant, Zone } from '../geometry/compass.ts';
import type { RollOff } from '../roll-off.ts';
import { type BySide, bySide, type Side } from '../side.ts';
import type { Entry } from '../skirmish/entries.ts';
import { BARE_GROUND, type Ground } from '../skirmish/ground.ts';
import type { Arrivals } from '../skirmish/reserves.ts';
import { hasRule, rulesOf } from './compendium.ts';
import type { Blast } from './events.ts';
import type { Scenario } from './scenario.ts';
import type { Tally } from './score.ts';

export const MAX_COUNTED_DOORS = 60;

export interface Conditions {
  readonly damage: boolean;
  /** The mission's own Night Fighting, which a Power Surge inverts. */
  readonly night: boolean;
  readonly coldVoid: boolean;
  readonly hull: boolean;
  /** Null until the table has said. */
  readonly doors: number | null;
}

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

export interface Setup {
  readonly objectives: { readonly die: Die; readonly count: number } | null;
  readonly reserves: BySide<readonly number[] | null>;
  readonly rollOff: RollOff | null;
  readonly zones: BySide<Zone | null>;
  readonly zoneDie: Die | null;
  readonly edge: Edge | null;
  /** No die when the Defender chose not to try. */
  readonly seize: { readonly die: Die | null; readonly first: Side } | null;
}

/** A roll's Depressurization. The table names the area, or picks it on the plan. */
export interface Vent {
  readonly turn: number;
  /** After a Structural Collapse, the quadrant that the area must touch. */
  readonly quadrant: Quadrant | null;
  readonly name: number | null;
  readonly onPlan: DeckChange | null;
}

/** Everything here is known to the whole table. */
export interface Mission extends Opening {
  readonly conditions: Conditions;
  readonly setup: Setup;
  readonly deck: Deck | null;
  readonly ground: Ground;
  /** 0 before the first. */
  readonly turn: number;
  /** How many of this turn's two player turns are over. */
  readonly playerTurnsEnded: number;
  /** The table has ended a player turn in this mission, and does not only start turns. */
  readonly passesTurns: boolean;
  /** The blips that have come on from reserve. */
  readonly arrived: BySide<readonly number[]>;
  /** This turn's. */
  readonly arrivals: BySide<Arrivals | null>;
  /** The edge that was rolled for each reserve, and in which turn. */
  readonly entries: BySide<readonly (Entry & { readonly turn: number })[]>;
  readonly sixthTurn: { readonly die: Die; readonly granted: boolean } | null;
  readonly ordnance: boolean;
  /** This turn's roll. */
  readonly damage: DamageRoll | null;
  readonly vents: readonly Vent[];
  /** Vents dropped from the list, which an endless free table would otherwise grow for ever. */
  readonly earlierVents: number;
  readonly wrecked: readonly number[];
  /** Markers that a Cascade Failure took, whose numbers the table has yet to give. */
  readonly cascade: { readonly markers: number };
  /** What this turn's latest objective set off. */
  readonly blast: { readonly from: number; readonly blast: Blast } | null;
  readonly tally: Tally | null;
  /** The turn in which the tally was given. */
  readonly talliedOn: number | null;
  readonly bridgeDie: Die | null;
}

export function behemothIsDying({ scenario, lead }: Opening): boolean {
  return hasRule(scenario, 'deathOfABehemoth') && lead === 'attacker';
}

export function ownConditions(opening: Opening): Conditions {
  const hull = hasRule(opening.scenario, 'outerHull');
  return { damage: behemothIsDying(opening), night: false, coldVoid: false, hull, doors: null };
}

export function openMission(opening: Opening, conditions: Conditions): Mission {
  const unset = bySide(() => null);
  return {
    ...opening,
    conditions,
    setup: { objectives: null, reserves: unset, rollOff: null, zones: unset, zoneDie: null, edge: null, seize: null },
    deck: null,
    ground: BARE_GROUND,
    turn: 0,
    playerTurnsEnded: 0,
    passesTurns: false,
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

export function isDark({ conditions, damage }: Mission): boolean {
  return conditions.night !== (damage?.effect.result === 'surge');
}

export function isColdVoid({ conditions }: Mission): boolean {
  return conditions.coldVoid || conditions.hull;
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

export function surroundingsOf(mission: Mission): Surroundings {
  const vented = mission.vents.length + (mission.deck?.state.vented.length ?? 0) > 0;
  return { coldVoid: isColdVoid(mission), hull: mission.conditions.hull, vented };
}
