import { type ArmourHits, effectOf, readPenetration } from './armour.ts';
import type { Attack, Victim } from './attack.ts';
import type { HitNeeds, Wound, WoundNeeds } from './needs.ts';
import { armourNeeds, discountAgainst, FACES, failChance, isRerolled, saveAgainst, slays, woundOn } from './needs.ts';

function atLeast(needs: number | null): number {
  return needs === null ? 0 : Math.max(0, 7 - needs) / 6;
}

/** Of one die, with no help from Master-crafted. */
export function hitChance(needs: HitNeeds | null): number {
  if (!needs) return 1;
  return atLeast(needs.on) + (needs.onlyOnes ? 1 / 6 : 1 - atLeast(needs.on)) * atLeast(needs.again);
}

/** Of one hit, before saves. */
function armourChances(attack: Attack): ArmourHits {
  const needs = armourNeeds(attack);
  const chances = { glancing: 0, penetrating: 0 };
  const throws = Array.from({ length: needs.dice }).reduce<number[][]>(
    (some) => some.flatMap((faces) => FACES.map((face) => [...faces, face])),
    [[]],
  );
  for (const faces of throws) {
    const { total, rends } = readPenetration(faces, needs);
    for (const extra of [1, 2, 3]) {
      const effect = effectOf(rends ? total + extra : total, needs);
      if (effect) chances[effect] += 1 / (3 * throws.length);
    }
  }
  const tries = needs.rerollsFailures ? 2 - chances.glancing - chances.penetrating : 1;
  return { glancing: chances.glancing * tries, penetrating: chances.penetrating * tries };
}

/** One hit's chance of leaving each number of unsaved wounds, from none up: without Instant Death, and with it. */
export interface HitChances {
  readonly wounding: readonly number[];
  readonly killing: readonly number[];
}

export function binomial(tries: number, chance: number): number[] {
  const spread = Array<number>(tries + 1)
    .fill(0)
    .fill(1, 0, 1);
  for (let done = 1; done <= tries; done++) {
    for (let count = done; count > 0; count--)
      spread[count] = (spread[count] ?? 0) * (1 - chance) + (spread[count - 1] ?? 0) * chance;
    spread[0] = (spread[0] ?? 0) * (1 - chance);
  }
  return spread;
}

/** That a roll to wound ends on this face. */
export function standChance(face: number, needs: WoundNeeds): number {
  const rerolled = FACES.filter((each) => isRerolled(each, needs)).length / 6;
  return (Number(!isRerolled(face, needs)) + rerolled) / 6;
}

function unsavedChance(attack: Attack, victim: Victim, { pierces, kills, unsavable }: Wound): number {
  if (unsavable) return 1;
  return failChance(saveAgainst(attack, victim, pierces)) * failChance(discountAgainst(attack, victim, kills));
}

/** That one hit costs this vehicle or building a Hull Point. */
export function damageChance(attack: Attack, victim: Victim): number {
  const { glancing, penetrating } = armourChances(attack);
  return (glancing + penetrating) * unsavedChance(attack, victim, { pierces: false, kills: false });
}

/** Counts only the rolls to wound that end on one of `faces`. */
export function woundChances(attack: Attack, needs: WoundNeeds, victim: Victim, faces: readonly number[]): HitChances {
  const brutal = attack.rules.woundsEach ?? 1;
  const wounding = Array<number>(brutal + 1).fill(0);
  const killing = Array<number>(brutal + 1).fill(0);
  for (const face of faces) {
    const stands = standChance(face, needs);
    const wound = woundOn(face, attack, needs);
    const kills = (wound?.kills || slays(attack, victim)) && !victim.rules.eternalWarrior;
    const through = wound ? unsavedChance(attack, victim, wound) : 0;
    for (const [unsaved, chance] of binomial(brutal, through).entries()) {
      const chances = unsaved > 0 && kills ? killing : wounding;
      chances[unsaved] = (chances[unsaved] ?? 0) + stands * chance;
    }
  }
  return { wounding, killing };
}
