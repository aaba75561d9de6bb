import { type Dice, type Die, d3, rollMany, sum } from '../dice.ts';
import { type Effect, rulesBehind } from './effects.ts';
import { type Loss, woundsByModel } from './harm.ts';
import { type Leadership, leadershipUnder, type TestKind } from './leadership.ts';
import { lossesFrom, plainestFirst } from './model-groups.ts';
import {
  afterLosses,
  type Battlefield,
  isVehicle,
  livingIn,
  lossesBetween,
  modelsIn,
  type Troop,
  valuesOf,
} from './troop.ts';
import { effectsOfModel, effectsOfTroop } from './troop-rules.ts';

/** A test that is still to be rolled. */
export type Test = { readonly kind: TestKind; readonly chance: number } & (
  | ({ readonly by: 'dice' } & Leadership)
  | { readonly by: 'rule'; readonly changedBy: readonly string[] }
  /** The cards give no Leadership, so it is left to the table and counts as passed. */
  | { readonly by: 'table' }
);

export type TestRoll = Test & { readonly rolls: readonly Die[]; readonly passed: boolean };

/** A test's `rolls` are its two dice and then, with Instil Order, the two of its re-roll and any saves. */
export function diceOfTest({ rolls }: TestRoll): Record<'failed' | 'standing' | 'saves', readonly Die[]> {
  if (rolls.length <= 2) return { failed: [], standing: rolls, saves: [] };
  return { failed: rolls.slice(0, 2), standing: rolls.slice(2, 4), saves: rolls.slice(4) };
}

/** On 2D6. */
export function chanceOfAtMost(total: number): number {
  const ways = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((each) => (each <= total ? 6 - Math.abs(each - 7) : 0));
  return ways.reduce((a, b) => a + b) / 36;
}

const PASSED_BY: Readonly<Record<TestKind, readonly Effect[]>> = {
  morale: ['fearless'],
  pinning: ['neverPinned'],
  regroup: ['fearless', 'alwaysRegroups'],
  concussion: [],
};

/** Those who joined it do not count. */
function isUnderHalfStrength({ groups }: Troop): boolean {
  const own = groups.filter(({ unit }) => unit.role !== 'character');
  return 2 * modelsIn({ groups: own }) < own.reduce((total, { kind }) => total + (kind.count ?? 0), 0);
}

/** `chance` is that of passing. `penalty` is the margin of a lost combat, or Shell Shock. */
export function planTest(troop: Troop, field: Battlefield, kind: TestKind, penalty = 0): Test {
  const rules = effectsOfTroop(troop);
  const passedBy = PASSED_BY[kind].filter((effect) => rules[effect]);
  if (passedBy.length > 0 || livingIn(troop).every(isVehicle))
    return { kind, by: 'rule', chance: 1, changedBy: rulesBehind(rules, passedBy) };
  if (kind === 'regroup' && rules.regroupsAtHalfStrength && isUnderHalfStrength(troop))
    return { kind, by: 'rule', chance: 0, changedBy: rulesBehind(rules, ['regroupsAtHalfStrength']) };
  const leaders = valuesOf(troop, 'Ld');
  if (leaders.length === 0) return { kind, by: 'table', chance: 1 };
  const needs = leadershipUnder(Math.max(...leaders), rules, kind, { dark: field.dark, fear: troop.feared, penalty });
  const once = chanceOfAtMost(Math.max(2, needs.leadership));
  const isRetaken = kind === 'morale' && rules.instilsOrder && !rules.crumbles;
  return { kind, by: 'dice', chance: isRetaken ? once * (2 - once) : once, ...needs };
}

export function rollTest(dice: Dice, test: Test): TestRoll {
  if (test.by !== 'dice') return { ...test, rolls: [], passed: test.chance > 0 };
  const rolls = rollMany(dice, 2);
  return { ...test, rolls, passed: sum(rolls) <= Math.max(2, test.leadership) };
}

/** Whether a phase's losses call for a Morale check. */
export function isMoraleDue(modelsBefore: number, modelsNow: number): boolean {
  return modelsNow > 0 && 4 * (modelsBefore - modelsNow) >= modelsBefore;
}

export interface FallBack {
  readonly rolls: readonly Die[];
  readonly inches: number;
  /** It stops 1" short of the table's edge. */
  readonly staysOnTable: boolean;
  readonly changedBy: readonly string[];
}

/** A unit that fails to Brace falls back one die. So does one with a vexilla, which is taken always to choose to. */
export function rollFallBack(dice: Dice, troop: Troop, bracing = false): FallBack {
  const rules = effectsOfTroop(troop);
  const short = bracing || rules.fallsBackShort === true;
  const rolls = rollMany(dice, short ? 1 : 2 + Number(rules.fallsBackFar ?? false));
  const changedBy = bracing ? [] : rulesBehind(rules, [short ? 'fallsBackShort' : 'fallsBackFar']);
  return { rolls, inches: sum(rolls), staysOnTable: short, changedBy };
}

export interface MoraleCheck {
  readonly test: TestRoll;
  /** It failed, and must fall back. */
  readonly breaks: boolean;
  /** The D3 wounds of Daemons and the Corrupted who fail and stand, or of Instil Order. `die` is the D6 behind it. */
  readonly crumbling: { readonly die: Die; readonly losses: readonly Loss[] } | null;
}

export function rollMorale(dice: Dice, troop: Troop, field: Battlefield, margin = 0): MoraleCheck {
  const test = rollTest(dice, planTest(troop, field, 'morale', margin));
  if (test.passed || !effectsOfTroop(troop).crumbles) return { test, breaks: !test.passed, crumbling: null };
  const die = dice.roll(6);
  let wounded = troop;
  for (let wound = 0; wound < d3(die); wound++) {
    const falling = plainestFirst(wounded.groups);
    const dies = (falling[0]?.lost.wounds ?? 0) + 1 >= (falling[0]?.wounds ?? 1);
    wounded = afterLosses(wounded, lossesFrom(falling, { slain: Number(dies), wounds: Number(!dies) }));
  }
  return { test, breaks: false, crumbling: { die, losses: lossesBetween(troop, wounded) } };
}

/** The Fear that a troop causes, or 0. */
export function fearOf(troop: Troop): number {
  return effectsOfTroop(troop).fear ?? 0;
}

export interface Regeneration {
  readonly rolls: readonly { readonly die: Die; readonly needs: number }[];
  /** Each gives a Wound back, so its `wounds` is -1. */
  readonly losses: readonly Loss[];
}

/** It Will Not Die, as its owner's turn ends. */
export function rollRegeneration(dice: Dice, troop: Troop): Regeneration {
  const rolled = livingIn(troop).flatMap((group) => {
    const needs = group.lost.wounds > 0 && effectsOfModel(troop, group).regeneratesOn;
    return needs
      ? woundsByModel(group.lost.wounds, group.wounds ?? 1).map(() => ({ group, needs, die: dice.roll(6) }))
      : [];
  });
  const healed = rolled.filter(({ die, needs }) => die.face >= needs);
  return {
    rolls: rolled.map(({ die, needs }) => ({ die, needs })),
    losses: healed.map(({ group }) => ({ unit: group.unit.id, kind: group.index, slain: 0, wounds: -1 })),
  };
}
