import { type Dice, type Die, rollMany } from '../dice.ts';
import type { Harm } from '../units/harm.ts';
import { type Attack, PLAIN_ATTACK, type Victim } from './attack.ts';
import { masterCraftedChances } from './master-crafted.ts';
import { hitNeeds, skillOf } from './needs.ts';
import { isMarker } from './weapon-rules.ts';
import { pooled, resist, rollAndReroll, type Saves } from './wounds.ts';

/** A vehicle is glanced on this roll or less, for each 1. */
const GLANCED_UP_TO = 2;

/** What Gets Hot did to the firers. */
export interface Overheating {
  /** Only for a weapon that makes no roll to hit. */
  readonly rolls: readonly Die[];
  readonly rerolls?: readonly Die[];
  /** How many Blasts or Templates were not fired. */
  readonly unfired?: number;
  /** A vehicle's die for each 1. Its `wounds` are glancing hits. */
  readonly vehicle?: readonly Die[];
  readonly wounds: number;
  readonly saves: readonly Saves[];
  /** Null when the saves are left to the table. */
  readonly unsaved: number | null;
  /** The unsaved, for each firer. */
  readonly byFirer?: readonly number[];
}

/** The dice that Blasts or Templates roll before they are fired. */
export interface Shots {
  readonly rolls: readonly Die[];
  readonly rerolls: readonly Die[];
  readonly faces: readonly number[];
}

function mayMisfire({ rules }: Attack): boolean {
  return rules.getsHot === true && isMarker(rules);
}

/** Whoever could re-roll a miss may re-roll the die of a shot that makes no roll to hit. */
function rerollsMisfires(attack: Attack): boolean {
  return attack.rules.rerollsHits === true || attack.rules.rerollsHitOnes === true || (skillOf(attack) ?? 0) > 5;
}

/** The hits are given for all the shots together, so they are shared out evenly, the first shots taking any over. */
function hitsOfShot({ count, markers }: Attack, shot: number): number {
  return Math.ceil((count - shot) / markers);
}

export function rollShots(dice: Dice, attack: Attack): Shots | null {
  if (!mayMisfire(attack)) return null;
  const again = rerollsMisfires(attack);
  return rollAndReroll(dice, attack.markers, (face) => again && face === 1);
}

export function hitsFired(attack: Attack, { faces }: Shots): number {
  return faces.reduce((hits, face, shot) => (face === 1 ? hits : hits + hitsOfShot(attack, shot)), 0);
}

/** That one shot ends as a 1. */
function chanceOfOne(attack: Attack): number {
  const needs = hitNeeds(attack);
  if (!needs) return rerollsMisfires(attack) ? 1 / 36 : 1 / 6;
  return needs.again ? (needs.onlyOnes ? 1 : Math.min(needs.on - 1, 6)) / 36 : 1 / 6;
}

/** The chance of each number of dice or hits, from none up, once the shots that are not fired are taken out. */
export function countChances(attack: Attack): number[] {
  const all = Array.from({ length: attack.count + 1 }, (_, count) => Number(count === attack.count));
  if (!mayMisfire(attack)) return all;
  const misfires = chanceOfOne(attack);
  return Array.from({ length: attack.markers }, (_, shot) => hitsOfShot(attack, shot)).reduce(
    (chances, hits) =>
      chances.map((chance, count) => chance * (1 - misfires) + (chances[count + hits] ?? 0) * misfires),
    all,
  );
}

function areVehicles({ firers }: Attack): boolean {
  return firers[0]?.vehicle === true;
}

/** Wounds or glancing hits on the firers, before their saves. */
export function expectedOverheats(attack: Attack, vehicles = areVehicles(attack)): number {
  if (!attack.rules.getsHot) return 0;
  const shots = isMarker(attack.rules) ? attack.markers : attack.count;
  const ones = masterCraftedChances(attack)?.ones ?? shots * chanceOfOne(attack);
  return vehicles ? (ones * GLANCED_UP_TO) / 6 : ones;
}

/** `faces` are those that stand, to hit or before firing. Each firer's lie together. */
export function overheat(dice: Dice, attack: Attack, faces: readonly number[], shots: Shots | null): Overheating {
  const { firers, ap } = attack;
  const ones = faces.flatMap((face, index) => (face === 1 ? index : []));
  const fired = shots ? { rolls: shots.rolls, rerolls: shots.rerolls, unfired: ones.length } : { rolls: [] };
  if (firers.length === 0) return { ...fired, wounds: ones.length, saves: [], unsaved: null };
  const vehicle = areVehicles(attack) ? rollMany(dice, ones.length) : undefined;
  const burns = ones
    .filter((_, index) => (vehicle?.[index]?.face ?? 1) <= GLANCED_UP_TO)
    .map((index) => ({ pierces: false, kills: false, firer: Math.floor((index * firers.length) / faces.length) }));
  const exposed = { ...PLAIN_ATTACK, ap, rules: { ignoresShrouded: true } };
  const resisted = [...new Set(firers)].map((kind) =>
    resist(
      dice,
      exposed,
      kind.victim,
      burns.filter(({ firer }) => firers[firer] === kind),
    ),
  );
  const saves = resisted.flatMap((each) => each.saves).reduce(pooled, []);
  const failed = resisted.flatMap((each) => each.failed);
  const byFirer = firers.map((_, index) => failed.filter(({ firer }) => firer === index).length);
  return { ...fired, vehicle, wounds: burns.length, saves, unsaved: failed.length, byFirer };
}

/** A firer's wounds pass to nobody else. Those who outlive them keep their wounds, which a card counts together. */
export function harmToFirers(models: readonly Victim[], byFirer: readonly number[]): Harm {
  const worstFirst = byFirer.toSorted((a, b) => b - a);
  const slain = worstFirst.filter((wounds, index) => wounds >= (models[index]?.wounds ?? Infinity)).length;
  const others = worstFirst.slice(slain).reduce((total, wounds) => total + wounds, 0);
  const survivable = models.slice(slain).reduce((total, { wounds }) => total + wounds - 1, 0);
  return { slain, wounds: Math.min(others, survivable) };
}
