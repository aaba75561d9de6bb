import type { Goal } from '../deck/goals.ts';
import type { Quadrant, Zone } from '../geometry/compass.ts';
import type { Scenario } from '../mission/scenario.ts';
import type { BySide } from '../side.ts';
import type { DamageResult } from '../skirmish/board.ts';
import type { Ending, Ship } from './ships.ts';

export const SIDE_NAMES: BySide<string> = { attacker: 'Attacker', defender: 'Defender' };

export const SHIP_NAMES: Readonly<Record<Ship, string>> = {
  frigate: 'Escort frigate',
  cruiser: 'Cruiser',
  battleship: 'Battleship',
};

export const MISSION_NAMES: Readonly<Record<Scenario['type'], string>> = {
  voidstrike: 'Void Strike',
  wrecking: 'Wrecking',
  salvation: 'Salvation',
  allornothing: 'All or Nothing',
  free: 'Free table',
};

export const GOAL_NAMES: Readonly<Record<Goal, string>> = {
  drives: 'Drives',
  augurs: 'Augur Arrays',
  batteries: 'Weapon Batteries',
  sustainers: 'Life Sustainers',
  bridge: "Ship's Bridge",
};

export const ENDING_NAMES: Readonly<Record<Ending, string>> = {
  triumphantEscape: 'Triumphant Escape',
  pyrrhicVictory: 'Pyrrhic Victory',
  fightingRetreat: 'Fighting Retreat',
  huntedDown: 'Hunted Down',
  killingStroke: 'Killing Stroke',
  castIntoTheVoid: 'Cast into the Void',
};

export const DAMAGE_NAMES: Readonly<Record<DamageResult, string>> = {
  stable: 'Stable',
  surge: 'Power Surge',
  quake: 'Hull Quake',
  wildfire: 'Wildfire',
  depressurization: 'Depressurization',
  collapse: 'Structural Collapse',
};

export const QUADRANT_NAMES: Readonly<Record<Quadrant, string>> = {
  nw: 'north-west',
  ne: 'north-east',
  sw: 'south-west',
  se: 'south-east',
};

export function scenarioName(scenario: Scenario): string {
  return scenario.goal ? `Wrecking: ${GOAL_NAMES[scenario.goal]}` : MISSION_NAMES[scenario.type];
}

export function zoneName(zone: Zone): string {
  return typeof zone === 'number' ? `band ${zone}` : `the ${QUADRANT_NAMES[zone]} quarter`;
}
