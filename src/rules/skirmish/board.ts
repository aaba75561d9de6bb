import type { Deck } from '../deck/deck.ts';
import type { Goal } from '../deck/goals.ts';
import { areaAt, doorwayAt } from '../deck/places.ts';
import type { Die } from '../dice.ts';
import type { Edge, Zone } from '../geometry/compass.ts';
import type { Spot } from '../geometry/spot.ts';
import type { BySide, Side } from '../side.ts';
import type { Battlefield } from '../units/troop.ts';
import type { Ground } from './ground.ts';
import type { Reaction } from './standing-orders.ts';

export interface Conditions {
  readonly damage: boolean;
  /** The mission's own Night Fighting, which a Power Surge inverts. */
  readonly night: boolean;
  readonly coldVoid: boolean;
  readonly hull: boolean;
  /** Null until the table has said. */
  readonly doors: number | null;
}

export const DAMAGE_RESULTS = ['stable', 'surge', 'quake', 'wildfire', 'depressurization', 'collapse'] as const;

export type DamageResult = (typeof DAMAGE_RESULTS)[number];

/** The edge by which one reserve must come on. */
export interface Entry {
  readonly blip: number;
  readonly edge: Edge;
}

/** Where the two sides start. Null at a free table. */
export type Deployment = 'bands' | 'quarters' | 'breakout' | 'centre' | null;

export const PHASES = ['movement', 'shooting', 'assault'] as const;
export type Phase = (typeof PHASES)[number];

/** What set-up has settled. Each part is null until it has. */
export interface StartingPlaces {
  readonly objectives: { readonly count: number } | null;
  readonly reserves: BySide<readonly number[] | null>;
  readonly zones: BySide<Zone | null>;
  readonly edge: Edge | null;
  /** No die when the Defender chose not to try. */
  readonly seize: { readonly die: Die | null; readonly first: Side } | null;
}

/** The part of a mission that orders depend on. Everything here is known to the whole table. */
export interface Board {
  readonly scenario: { readonly type: string; readonly goal: Goal | null };
  /** In Salvation, the side ahead on Boarding Points. */
  readonly lead: Side | null;
  readonly conditions: Conditions;
  readonly deployment: Deployment;
  /** The Attacker's counters may leave by the far edge. */
  readonly escapes: boolean;
  readonly setup: StartingPlaces;
  readonly deck: Deck | null;
  readonly ground: Ground;
  /** 0 before the first. */
  readonly turn: number;
  /** How many of this turn's two player turns are over. */
  readonly playerTurnsEnded: number;
  /** The table has ended a player turn in this mission, and does not only start turns. */
  readonly passesTurns: boolean;
  /** How far the side to play has got. */
  readonly phase: Phase;
  /** In this player turn. */
  readonly doorsWorked: readonly number[];
  /** In this player turn. */
  readonly reactions: BySide<readonly Reaction[]>;
  /** The blip of the side to play that has just ended a move, which a Suppress may answer. */
  readonly lastMoved: number | null;
  /** The objectives that are destroyed. */
  readonly wrecked: readonly number[];
  /** By objective. */
  readonly hullPointsLost: Readonly<Record<number, number>>;
  /** The latest turn in which each side's hits from the ship's damage were rolled together. */
  readonly hazardRolled: BySide<number>;
  /** The blips that have come on from reserve. */
  readonly arrived: BySide<readonly number[]>;
  /** The edge that was rolled for each reserve, and in which turn. */
  readonly entries: BySide<readonly (Entry & { readonly turn: number })[]>;
  /** Ordnance has been fired in this turn. */
  readonly ordnance: boolean;
  /** What this turn's damage roll came to. */
  readonly damage: { readonly effect: { readonly result: DamageResult } } | null;
}

export function isQuaking({ damage }: Board): boolean {
  return damage?.effect.result === 'quake';
}

export function isDark({ conditions, damage }: Board): boolean {
  return conditions.night !== (damage?.effect.result === 'surge');
}

export function fieldOf(mission: Board): Battlefield {
  const { turn, conditions } = mission;
  return { turn: Math.max(1, turn), dark: isDark(mission), hull: conditions.hull, quake: isQuaking(mission) };
}

export function isColdVoid({ conditions }: Board): boolean {
  return conditions.coldVoid || conditions.hull;
}

/** A doorway is in vacuum if either side of it is. */
export function isInVacuum({ deck }: Board, spot: Spot): boolean {
  if (!deck) return false;
  const area = areaAt(deck.plan, spot);
  const areas = area ? [area] : (doorwayAt(deck.plan, spot)?.joins ?? []);
  return areas.some((each) => deck.state.vented.includes(each));
}
