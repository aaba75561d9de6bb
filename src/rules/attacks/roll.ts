import { type Dice, type Die, rollMany } from '../dice.ts';
import { type Harm, UNHARMED } from '../units/harm.ts';
import { type ArmourDamage, type ArmourHits, rollPenetration } from './armour.ts';
import type { Attack } from './attack.ts';
import { type ForcedTest, NO_TEST, rollForcedTest } from './forced-tests.ts';
import { hitsFired, type Overheating, overheat, rollShots } from './gets-hot.ts';
import { diceOfBearer } from './master-crafted.ts';
import { type HitNeeds, hitNeeds, type Reason, reasonsFor, secondChance } from './needs.ts';
import { rollWounds, type Wounds } from './wounds.ts';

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

function rollToHit(dice: Dice, attack: Attack): { toHit: ToHit | null; hits: number; faces: readonly number[] } {
  const needs = hitNeeds(attack);
  if (!needs) return { toHit: null, hits: attack.count, faces: [] };
  const rolls = rollMany(dice, attack.count);
  const rerolls: Die[] = [];
  const faces: number[] = [];
  let hits = 0;
  for (let bearer = 0; bearer < (attack.bearers ?? 1); bearer++) {
    let inHand = true;
    for (const { face } of rolls.slice(faces.length, faces.length + diceOfBearer(attack, bearer))) {
      const second = secondChance(face, needs, inHand);
      const again = second && dice.roll(6);
      if (again) rerolls.push(again);
      if (second?.usesOwn) inHand = false;
      faces.push(again?.face ?? face);
      hits += Number((again?.face ?? face) >= (second ?? needs).on);
    }
  }
  return { toHit: { needs, rolls, rerolls }, hits, faces };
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

function rollWith(dice: Dice, attack: Attack, resolve: (hits: number) => Struck): AttackRoll {
  const shots = rollShots(dice, attack);
  const { toHit, hits, faces } = shots
    ? { toHit: null, hits: hitsFired(attack, shots), faces: shots.faces }
    : rollToHit(dice, attack);
  const struck = resolve(hits);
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
