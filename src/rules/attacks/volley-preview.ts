import { planTest } from '../units/morale.ts';
import { afterLosses, isVehicle, modelsIn, type Troop } from '../units/troop.ts';
import type { Attack } from './attack.ts';
import { countsOf, harmAt, strikeOf, unharmed, woundsLeftIn } from './expected-harm.ts';
import { expectedOverheats } from './gets-hot.ts';
import { type Explained, explain, type Pool } from './pools.ts';
import { strikeOnRanks } from './precision.ts';
import { type Rolls, rollsOf } from './preview.ts';
import { isSplit, lossesAt, ranksOf, tollAt } from './ranks.ts';
import { NEGLIGIBLE, type Spread } from './spread.ts';
import type { Struck } from './troop-target.ts';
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

export interface WeaponPreview<Reason extends string = FireReason> extends Explained<Reason>, Rolls {
  /** Dice to hit or, with no roll to hit, hits. For Wall of Death, the most that there can be. */
  readonly count: number;
  readonly unsaved: number;
}

/** Exact. It holds no characteristic of the target. */
export interface VolleyPreview<Reason extends string = FireReason> {
  readonly weapons: readonly WeaponPreview<Reason>[];
  readonly unsaved: number;
  /** The Wounds or Hull Points that it loses. */
  readonly lost: number;
  /** Before any are lost to the void. */
  readonly slain: number;
  readonly wipedOut: number;
  /** The chance that it ends up Pinned. */
  readonly pinned: number;
  /** Wounds or glancing hits on the firers, before their saves. */
  readonly overheats: number;
  readonly allowsCharge: boolean;
}

/** The chance of each sum of so many dice, from 0 up. */
function sumChances(dice: number, sides: number): number[] {
  let chances = [1];
  for (let rolled = 1; rolled <= dice; rolled++) {
    const before = chances;
    chances = Array.from({ length: rolled * sides + 1 }, (_, total) =>
      before.slice(Math.max(0, total - sides), total).reduce((all, chance) => all + chance / sides, 0),
    );
  }
  return chances;
}

function hitCountsOf([{ hitsDie }]: Pool<Shot<string>>, attack: Attack): readonly number[] {
  if (!hitsDie) return countsOf(attack);
  const counts = Array<number>(attack.count + 1).fill(0);
  for (const [count, share] of sumChances(attack.markers, hitsDie).entries()) {
    if (share < NEGLIGIBLE) continue;
    for (const [hits, chance] of countsOf({ ...attack, count }).entries())
      counts[hits] = (counts[hits] ?? 0) + share * chance;
  }
  return counts;
}

/** One way that the target may stand after some of the weapons. */
interface Ending {
  readonly enemy: Troop;
  readonly chance: number;
  /** The part of that chance in which no weapon that pins has wounded it. */
  readonly unshaken: number;
  readonly lost: number;
}

/** What to expect of one pool, summed over all the ways that the target may stand when it fires. */
interface Expected {
  unsaved: number;
  overheats: number;
}

function expectOf<G extends Pool<Shot<string>>>(
  pool: G,
  attack: Attack,
  chance: number,
  unsaved: number,
  expected: ReadonlyMap<G, Expected>,
): void {
  const own = expected.get(pool);
  if (!own) return;
  own.unsaved += chance * unsaved;
  own.overheats += chance * expectedOverheats(attack, isVehicle(pool[0].group));
}

function endingsOf<G extends Pool<Shot<string>>>(
  from: Ending,
  struck: Struck,
  pools: readonly G[],
  expected: ReadonlyMap<G, Expected>,
): Ending[] {
  const { target } = struck;
  let spread = unharmed(target);
  let unshaken: Spread | null = null;
  for (const pool of pools) {
    const attack = aimedAt(pool, struck);
    const counts = hitCountsOf(pool, attack);
    const strike = strikeOf(attack);
    spread = strike(spread, counts);
    expectOf(pool, attack, from.chance, spread.unsaved, expected);
    // Those that pin come first, so a unit that they have not wounded is still unharmed.
    if (callsForPinning(attack)) unshaken = unharmed(target, spread.chances[0]);
    else if (unshaken) unshaken = strike(unshaken, counts);
  }
  return [...spread.chances].flatMap((chance, total) => {
    if (chance < NEGLIGIBLE) return [];
    return {
      enemy: afterHarm(from.enemy, struck, harmAt(target, total)),
      chance: from.chance * chance,
      unshaken: from.unshaken * (unshaken ? (unshaken.chances[total] ?? 0) : chance),
      lost: from.lost + total,
    };
  });
}

/** For one weapon with Precision Shots. */
function preciseEndingsOf<G extends Pool<Shot<string>>>(
  from: Ending,
  struck: Struck,
  pools: readonly G[],
  expected: ReadonlyMap<G, Expected>,
): Ending[] {
  const [pool] = pools;
  const ranks = ranksOf(struck, true);
  if (!pool || !isSplit(ranks)) return endingsOf(from, struck, pools, expected);
  const attack = aimedAt(pool, struck);
  const { chances, unsaved } = strikeOnRanks(attack, ranks)(attack)(0);
  expectOf(pool, attack, from.chance, unsaved, expected);
  return [...chances].flatMap((chance, state) => {
    if (chance < NEGLIGIBLE) return [];
    return {
      enemy: afterLosses(from.enemy, lossesAt(ranks, state)),
      chance: from.chance * chance,
      unshaken: callsForPinning(attack) && state > 0 ? 0 : from.unshaken * chance,
      lost: from.lost + tollAt(ranks, state).lost,
    };
  });
}

/** Those that leave the target the same are followed once. */
function merged(endings: readonly Ending[]): Ending[] {
  const all = new Map<string, Ending>();
  for (const ending of endings) {
    const key = ending.enemy.groups.map(({ lost }) => `${lost.slain} ${lost.wounds}`).join();
    const { chance = 0, unshaken = 0 } = all.get(key) ?? {};
    all.set(key, { ...ending, chance: chance + ending.chance, unshaken: unshaken + ending.unshaken });
  }
  return [...all.values()];
}

export function previewVolley<R extends string>(volley: Volley<R>): VolleyPreview<R> {
  const parts = partsOf(volley);
  const fired = parts.flatMap(({ pools }) => pools);
  const expected = new Map(fired.map((pool) => [pool, { unsaved: 0, overheats: 0 }]));
  let endings: Ending[] = [{ enemy: volley.enemy, chance: 1, unshaken: 1, lost: 0 }];
  for (const { picks, pools } of parts) {
    const follow = picks === 'precise' ? preciseEndingsOf : endingsOf;
    endings = merged(endings).flatMap((from) =>
      modelsIn(from.enemy) === 0 ? from : follow(from, restruck(volley, from.enemy, picks === 'all'), pools, expected),
    );
  }

  const mean = (measure: (ending: Ending) => number): number =>
    endings.reduce((total, ending) => total + ending.chance * measure(ending), 0);
  const failing = new Map<string, number>();
  const pinnedIn = ({ enemy, chance, unshaken }: Ending): number => {
    if (chance - unshaken < NEGLIGIBLE || modelsIn(enemy) === 0) return 0;
    // Only which kinds of model are left can change the test.
    const key = enemy.groups.map(({ left }) => left === 0).join();
    const fails = failing.get(key) ?? 1 - planTest(enemy, volley.field, 'pinning', shellShockOf(volley)).chance;
    failing.set(key, fails);
    return (1 - unshaken / chance) * fails;
  };
  const aimed = fired.map((pool) => ({
    pool,
    attack: aimedAt(pool, pool[0].picksTargets ? restruck(volley, volley.enemy, true) : volley.struck),
  }));
  const weapons = aimed.map(({ pool, attack }) => ({
    ...explain(pool),
    ...rollsOf(attack),
    count: attack.count,
    unsaved: expected.get(pool)?.unsaved ?? 0,
  }));
  return {
    weapons,
    unsaved: weapons.reduce((total, weapon) => total + weapon.unsaved, 0),
    lost: mean(({ lost }) => lost),
    slain: mean(({ enemy }) => modelsIn(volley.enemy) - modelsIn(enemy)),
    wipedOut: mean(({ lost }) => Number(lost === woundsLeftIn(volley.struck.target))),
    pinned: mayBePinned(volley) ? mean(pinnedIn) : 0,
    overheats: [...expected.values()].reduce((total, { overheats }) => total + overheats, 0),
    allowsCharge: allowsCharge(volley),
  };
}
