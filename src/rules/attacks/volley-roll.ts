import { type Dice, type Die, d3, rollMany, sum } from '../dice.ts';
import type { Loss } from '../units/harm.ts';
import { lossesFrom, type ModelGroup } from '../units/model-groups.ts';
import { planTest, rollTest, type TestRoll } from '../units/morale.ts';
import { afterLosses, type Battlefield, isVehicle, lossesBetween, modelsIn, type Troop } from '../units/troop.ts';
import { effectsOfModel, effectsOfTroop } from '../units/troop-rules.ts';
import { type Attack, type Firer, UNPROTECTED } from './attack.ts';
import { testsStrength } from './forced-tests.ts';
import { harmToFirers } from './gets-hot.ts';
import { pins } from './needs.ts';
import { type Explained, explain, type Pool } from './pools.ts';
import { lossesAt, ranksOf } from './ranks.ts';
import { type AttackRoll, rollOnRanks } from './roll.ts';
import { modelsOf, victimOf } from './target.ts';
import { type StrengthTests, strengthTests } from './void.ts';
import type { FireReason, Shot, Volley } from './volley.ts';
import {
  afterHarm,
  aimedAt,
  allowsCharge,
  callsForPinning,
  mayBePinned,
  partsOf,
  restruck,
  shellShockOf,
} from './volley.ts';
import { keyOf } from './weapon-use.ts';

/** The dice of one weapon, step by step. */
export interface WeaponRoll<Reason extends string = FireReason> extends Explained<Reason> {
  /** Wall of Death: the D6 behind each Template's hits. */
  readonly hitsDice?: readonly Die[];
  /** Its `harm.slain` are those that this weapon slew. It has no test of its own. */
  readonly roll: AttackRoll;
}

export interface Concussion {
  readonly test: TestRoll;
  /** The Weapon Skill lost, until the end of the next Assault phase; 0 if it passed. */
  readonly lost: number;
}

/** Plain data, which names no weapon or model. */
export interface VolleyRoll<Reason extends string = FireReason> {
  readonly weapons: readonly WeaponRoll<Reason>[];
  readonly unsaved: number;
  readonly slain: number;
  readonly wipedOut: boolean;
  readonly losses: readonly Loss[];
  /** To Gets Hot. */
  readonly ownLosses: readonly Loss[];
  readonly pinning: TestRoll | null;
  /** On the hull, for the survivors of Blasts. Those who fail are among the `slain`. */
  readonly adrift: StrengthTests | null;
  readonly concussion: Concussion | null;
  readonly allowsCharge: boolean;
  readonly ordnance: boolean;
  /** The keys of the One Use weapons that were fired. */
  readonly spent: readonly string[];
}

interface Rolled {
  readonly attack: Attack;
  readonly roll: AttackRoll;
}

/** Any wound calls for the test, saved or not. */
export function rollConcussion(
  dice: Dice,
  troop: Troop,
  field: Battlefield,
  all: readonly Rolled[],
): Concussion | null {
  const wounding = all.filter(({ roll: { damage } }) => damage.kind === 'wounds' && damage.volleys[0]?.wounds);
  const worst = Math.max(0, ...wounding.map(({ attack }) => attack.rules.concussive ?? 0));
  if (worst === 0 || modelsIn(troop) === 0) return null;
  const test = rollTest(dice, planTest(troop, field, 'concussion'));
  return { test, lost: test.passed ? 0 : worst };
}

/** One entry for each model that fires. A model that fires several of a weapon stands once. */
function firingModels(pool: Pool<Shot<string>>): ModelGroup[] {
  return pool.flatMap(({ group, copies }) => Array<ModelGroup>(Math.min(copies, group.left ?? 0)).fill(group));
}

/** None, unless the cards give every one's save. */
function firersOf({ troop, field }: Volley<string>, groups: readonly ModelGroup[]): Firer[] {
  if (!groups.every((group) => isVehicle(group) || group.kind.stats.Sv)) return [];
  const shared = effectsOfTroop(troop);
  const firers = new Map(
    [...new Set(groups)].map((group) => {
      const victim = victimOf(group, isVehicle(group) ? {} : shared, field.turn, {}, effectsOfModel(troop, group));
      return [group, { victim, vehicle: isVehicle(group) }];
    }),
  );
  return groups.flatMap((group) => firers.get(group) ?? []);
}

/** Gets Hot falls on those who rolled the 1s. */
function afterBurns(before: Troop, now: Troop, groups: readonly ModelGroup[], byFirer: readonly number[]): Troop {
  const losses = [...new Set(groups)].flatMap((group) => {
    const current = now.groups[before.groups.indexOf(group)];
    if (!current?.left || current.wounds === null) return [];
    const wounds = byFirer.filter((_, firer) => groups[firer] === group);
    return lossesFrom([current], harmToFirers(modelsOf(current, { ...UNPROTECTED, wounds: current.wounds }), wounds));
  });
  return afterLosses(now, losses);
}

function rollAdrift(
  dice: Dice,
  { struck }: Volley<string>,
  enemy: Troop,
  all: readonly Rolled[],
): StrengthTests | null {
  const blasts = all.filter(({ attack }) => pins(attack) && testsStrength(attack));
  const { strength, rules, models, armour } = struck.target;
  if (armour !== null || strength === null || !blasts.some(({ roll }) => roll.unsaved > 0)) return null;
  const hits = blasts.reduce((total, { roll }) => total + roll.hits, 0);
  const slain = blasts.reduce((total, { roll }) => total + roll.harm.slain, 0);
  const survivors = Math.min(Math.min(hits, models.length) - slain, modelsIn(enemy));
  return survivors > 0 ? strengthTests(dice, survivors, strength, rules.packs === true) : null;
}

/** Each weapon's dice are taken as in a single attack. Then come Strength tests, the Pinning test and Concussive's. */
export function rollVolley<R extends string>(dice: Dice, volley: Volley<R>): VolleyRoll<R> {
  const weapons: WeaponRoll<R>[] = [];
  const rolled: Rolled[] = [];
  let { troop, enemy } = volley;
  for (const { picks, pools } of partsOf(volley)) {
    if (modelsIn(enemy) === 0) break;
    const struck = restruck(volley, enemy, picks === 'all');
    const ranks = ranksOf(struck, picks === 'precise');
    let state = 0;
    for (const pool of pools) {
      const [{ hitsDie }] = pool;
      const aimed = aimedAt(pool, struck);
      const groups = aimed.rules.getsHot ? firingModels(pool) : [];
      const hitsDice = hitsDie ? rollMany(dice, aimed.markers) : null;
      const hits = hitsDie === 3 ? hitsDice?.reduce((total, die) => total + d3(die), 0) : hitsDice && sum(hitsDice);
      const attack = { ...aimed, count: hits ?? aimed.count, firers: firersOf(volley, groups) };
      const { roll, after } = rollOnRanks(dice, attack, ranks, state);
      state = after;
      troop = afterBurns(volley.troop, troop, groups, roll.overheating?.byFirer ?? []);
      rolled.push({ attack, roll });
      weapons.push({ ...explain(pool), ...(hitsDice && { hitsDice }), roll });
    }
    enemy = afterLosses(enemy, lossesAt(ranks, state));
  }

  const adrift = rollAdrift(dice, volley, enemy, rolled);
  if (adrift?.failed) enemy = afterHarm(enemy, restruck(volley, enemy, false), { slain: adrift.failed, wounds: 0 });
  const shaken = rolled.some(({ attack, roll }) => roll.unsaved > 0 && callsForPinning(attack));
  const tested = shaken && mayBePinned(volley) && modelsIn(enemy) > 0;
  const uses = volley.chosen.map(({ use }) => use);
  return {
    weapons,
    unsaved: rolled.reduce((total, { roll }) => total + roll.unsaved, 0),
    slain: modelsIn(volley.enemy) - modelsIn(enemy),
    wipedOut: modelsIn(enemy) === 0,
    losses: lossesBetween(volley.enemy, enemy),
    ownLosses: lossesBetween(volley.troop, troop),
    adrift,
    pinning: tested ? rollTest(dice, planTest(enemy, volley.field, 'pinning', shellShockOf(volley))) : null,
    concussion: rollConcussion(dice, enemy, volley.field, rolled),
    allowsCharge: allowsCharge(volley),
    ordnance: uses.some(({ attack }) => attack.rules.ordnance),
    spent: uses.filter(({ attack }) => attack.rules.oneUse).map(({ ref }) => keyOf(ref, volley.manner)),
  };
}
