import type { Dice, Die } from '../dice.ts';
import type { Harm } from '../units/harm.ts';
import { type ArmourDamage, type ArmourHits, rollPenetration } from './armour.ts';
import type { Attack } from './attack.ts';
import { type ForcedTest, NO_TEST, rollForcedTest } from './forced-tests.ts';
import { hitsFired, type Overheating, overheat, rollShots } from './gets-hot.ts';
import { type HitNeeds, hitNeeds, type Reason, reasonsFor } from './needs.ts';
import { rollAndReroll, rollWounds, type Wounds } from './wounds.ts';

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
  const { on, again } = needs;
  const { rolls, rerolls, faces } = rollAndReroll(dice, attack.count, (face) => again !== null && face < on);
  const hits =
    rolls.filter(({ face }) => face >= on).length + rerolls.filter(({ face }) => face >= (again ?? 7)).length;
  return { toHit: { needs, rolls, rerolls }, hits, faces };
}

type Struck = Pick<AttackRoll, 'damage' | 'unsaved' | 'harm' | 'forcedTest'>;

function strikeArmour(dice: Dice, attack: Attack, hits: number): Struck {
  const { damage, harm } = rollPenetration(dice, attack, hits);
  const unsaved = damage.unsaved.glancing + damage.unsaved.penetrating;
  return { damage, unsaved, harm, forcedTest: NO_TEST };
}

function strikeFlesh(dice: Dice, attack: Attack, hits: number): Struck {
  const { damage, harm } = rollWounds(dice, attack, hits);
  const unsaved = damage.volleys.reduce((total, volley) => total + volley.unsaved, 0);
  const size = attack.target.models.length;
  const tested = unsaved > 0 && harm.slain < size;
  const forcedTest = tested ? rollForcedTest(dice, attack, Math.min(hits, size) - harm.slain) : NO_TEST;
  const adrift = forcedTest.kind === 'strength' ? forcedTest.failed : 0;
  return { damage, unsaved, forcedTest, harm: adrift > 0 ? { slain: harm.slain + adrift, wounds: 0 } : harm };
}

/** Dice are taken in this order: a Blast's Gets Hot, to hit, to wound, saves, Deflagrate, the test, the firers' saves. */
export function rollAttack(dice: Dice, attack: Attack): AttackRoll {
  const shots = rollShots(dice, attack);
  const { toHit, hits, faces } = shots
    ? { toHit: null, hits: hitsFired(attack, shots), faces: shots.faces }
    : rollToHit(dice, attack);
  const struck = (attack.target.armour === null ? strikeFlesh : strikeArmour)(dice, attack, hits);
  const overheating = attack.rules.getsHot ? overheat(dice, attack, faces, shots) : null;
  return { reasons: reasonsFor(attack), toHit, hits, ...struck, overheating };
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
