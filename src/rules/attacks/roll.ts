import { type Dice, type Die, rollMany } from '../dice.ts';
import { type Harm, UNHARMED } from '../units/harm.ts';
import { type ArmourDamage, type ArmourHits, rollPenetration } from './armour.ts';
import type { Attack } from './attack.ts';
import { totalOf } from './expected-harm.ts';
import { type ForcedTest, NO_TEST, rollForcedTest } from './forced-tests.ts';
import { hitsFired, type Overheating, overheat, rollShots } from './gets-hot.ts';
import { diceOfBearer } from './master-crafted.ts';
import { type HitNeeds, hitNeeds, type Reason, reasonsFor, secondChance } from './needs.ts';
import { preciseOn } from './precision.ts';
import { isSplit, isWipedOut, type Ranks, stateAfter, targetAt, tollAt } from './ranks.ts';
import { joinedWounds, rollWounds, type Wounds } from './wounds.ts';

export interface ToHit {
  readonly needs: HitNeeds;
  readonly rolls: readonly Die[];
  readonly rerolls: readonly Die[];
}

export interface AttackRoll {
  readonly reasons: readonly Reason[];
  readonly toHit: ToHit | null;
  readonly hits: number;
  readonly damage: Wounds | ArmourDamage;
  /** Wounds, or glancing and penetrating hits. */
  readonly unsaved: number;
  readonly harm: Harm;
  readonly forcedTest: ForcedTest;
  readonly overheating: Overheating | null;
}

interface Hitting extends Pick<AttackRoll, 'toHit' | 'hits'> {
  /** Those of the hits that are Precision Shots or Strikes. */
  readonly precise: number;
  readonly faces: readonly number[];
}

function rollToHit(dice: Dice, attack: Attack): Hitting {
  const needs = hitNeeds(attack);
  if (!needs) return { toHit: null, hits: attack.count, precise: 0, faces: [] };
  const rolls = rollMany(dice, attack.count);
  const rerolls: Die[] = [];
  const faces: number[] = [];
  const hitting: number[] = [];
  for (let bearer = 0; bearer < (attack.bearers ?? 1); bearer++) {
    let inHand = true;
    for (const { face } of rolls.slice(faces.length, faces.length + diceOfBearer(attack, bearer))) {
      const second = secondChance(face, needs, inHand);
      const again = second && dice.roll(6);
      if (again) rerolls.push(again);
      if (second?.usesOwn) inHand = false;
      const stands = again?.face ?? face;
      faces.push(stands);
      if (stands >= (second ?? needs).on) hitting.push(stands);
    }
  }
  const least = preciseOn(attack) ?? Infinity;
  const precise = hitting.filter((face) => face >= least).length;
  return { toHit: { needs, rolls, rerolls }, hits: hitting.length, precise, faces };
}

type Struck = Pick<AttackRoll, 'damage' | 'unsaved' | 'harm' | 'forcedTest'>;

function strike(dice: Dice, attack: Attack, hits: number, from: Harm): Struck {
  if (attack.target.armour !== null) {
    const { damage, harm } = rollPenetration(dice, attack, hits, from);
    return { damage, harm, unsaved: damage.unsaved.glancing + damage.unsaved.penetrating, forcedTest: NO_TEST };
  }
  const { damage, harm } = rollWounds(dice, attack, hits, from);
  return { damage, harm, unsaved: damage.volleys.reduce((all, each) => all + each.unsaved, 0), forcedTest: NO_TEST };
}

function strikeAndTest(dice: Dice, attack: Attack, hits: number): Struck {
  const struck = strike(dice, attack, hits, UNHARMED);
  const { unsaved, harm } = struck;
  const size = attack.target.models.length;
  if (attack.target.armour !== null || unsaved === 0 || harm.slain >= size) return struck;
  const forcedTest = rollForcedTest(dice, attack, Math.min(hits, size) - harm.slain);
  const adrift = forcedTest.kind === 'strength' ? forcedTest.failed : 0;
  return { ...struck, forcedTest, harm: adrift > 0 ? { slain: harm.slain + adrift, wounds: 0 } : harm };
}

function rollWith(dice: Dice, attack: Attack, resolve: (hits: number, precise: number) => Struck): AttackRoll {
  const shots = rollShots(dice, attack);
  const { toHit, hits, precise, faces } = shots
    ? { toHit: null, hits: hitsFired(attack, shots), precise: 0, faces: shots.faces }
    : rollToHit(dice, attack);
  const struck = resolve(hits, precise);
  const overheating = attack.rules.getsHot ? overheat(dice, attack, faces, shots) : null;
  return { reasons: reasonsFor(attack), toHit, hits, ...struck, overheating };
}

/** Dice are taken in this order: a Blast's Gets Hot, to hit, to wound, saves, Deflagrate, the test, the firers' saves. */
export function rollAttack(dice: Dice, attack: Attack): AttackRoll {
  return rollWith(dice, attack, (hits) => strikeAndTest(dice, attack, hits));
}

/** One of several weapons in an order, with no test of its own. `from` is what the others have done to the target. */
export function rollWeapon(dice: Dice, attack: Attack, from: Harm): { roll: AttackRoll; after: Harm } {
  const roll = rollWith(dice, attack, (hits) => strike(dice, attack, hits, from));
  return { roll: { ...roll, harm: { ...roll.harm, slain: roll.harm.slain - from.slain } }, after: roll.harm };
}

/** The same, from one state of a target's ranks to another. Precise hits are rolled to their end before the others. */
export function rollOnRanks(
  dice: Dice,
  attack: Attack,
  ranks: Ranks,
  from: number,
): { roll: AttackRoll; after: number } {
  if (!isSplit(ranks)) {
    const { roll, after } = rollWeapon(dice, attack, tollAt(ranks, from).rest);
    return { roll, after: totalOf(ranks.rest.target, after) };
  }
  let state = from;
  const suffer = (hits: number, precise: boolean): Wounds => {
    const isOver = isWipedOut(ranks, state);
    const target = isOver ? attack.target : targetAt(ranks, state, precise);
    const { damage, harm } = rollWounds(dice, { ...attack, target }, isOver ? 0 : hits);
    state = stateAfter(ranks, state, precise, totalOf(target, harm));
    return damage;
  };
  const roll = rollWith(dice, attack, (hits, precise) => {
    const damage = joinedWounds(suffer(precise, true), suffer(hits - precise, false));
    const { slain, rest, leaders } = tollAt(ranks, state);
    return {
      damage,
      harm: { slain: slain - tollAt(ranks, from).slain, wounds: rest.wounds + leaders.wounds },
      unsaved: damage.volleys.reduce((all, each) => all + each.unsaved, 0),
      forcedTest: NO_TEST,
    };
  });
  return { roll, after: state };
}

/** What came of an attack, without the dice that could tell what made it. */
export interface AttackOutcome {
  readonly unsaved: number | ArmourHits;
  /** Null unless the models were `counted`. */
  readonly slain: number | null;
  readonly pinned: boolean;
}

export function summaryOf({ damage, unsaved, harm, forcedTest }: AttackRoll, counted: boolean): AttackOutcome {
  return {
    unsaved: damage.kind === 'armour' ? damage.unsaved : unsaved,
    slain: counted ? harm.slain : null,
    pinned: forcedTest.kind === 'pinning' && forcedTest.pinned,
  };
}
