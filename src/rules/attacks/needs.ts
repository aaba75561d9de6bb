import { type Attack, isDeflecting, nextVictim, type Target, type Victim } from './attack.ts';
import { coldVoidGains } from './void.ts';
import { isMarker } from './weapon-rules.ts';

export const FACES = [1, 2, 3, 4, 5, 6] as const;
const PIERCING_AP = 2;
const LANCED_ARMOUR = 12;

export interface HitNeeds {
  /** Over 6, nothing hits. */
  readonly on: number;
  /** What a miss needs when it is rolled again. */
  readonly again: number | null;
  /** Only a 1 is rolled again. */
  readonly onlyOnes?: boolean;
  /** Master-crafted: each bearer rolls one more miss again. */
  readonly oneEach?: boolean;
}

/** What a die to hit needs if it is rolled again. `inHand` says that its bearer's own re-roll is still unused. */
export function secondChance(face: number, needs: HitNeeds, inHand: boolean): { on: number; usesOwn: boolean } | null {
  const { on, again, onlyOnes, oneEach } = needs;
  if (face >= on) return null;
  const free = onlyOnes && face > 1 ? null : again;
  if (oneEach && inHand && free !== on) return { on, usesOwn: true };
  return free === null ? null : { on: free, usesOwn: false };
}

export function toHitInCombat(skill: number, against: number): number {
  if (skill >= 2 * against) return 2;
  if (2 * skill <= against) return 6;
  return 4 - Math.sign(skill - against);
}

/** Night Fighting takes 1 from the firers' Ballistic Skill. */
function isDimmed({ conditions, rules, snap }: Attack): boolean {
  return (
    conditions.dark && !snap && !rules.ignoresConcealment && !rules.melee && !rules.seesInTheDark && !rules.unweakened
  );
}

export function skillOf(attack: Attack): number | null {
  return attack.skill === null ? null : attack.skill - Number(isDimmed(attack));
}

export function hitNeeds(attack: Attack): HitNeeds | null {
  const { rules, target } = attack;
  const skill = skillOf(attack);
  if (skill === null || isMarker(rules)) return null;
  const plain = rules.melee ? toHitInCombat(skill, target.weaponSkill ?? 0) : Math.max(2, 7 - skill);
  const on = Math.max(2, Math.min(plain - (rules.toHit ?? 0), Math.max(6, plain), rules.hitsOn ?? 7));
  if (rules.rerollsHits || (rules.rerollsHitOnes && on === 2)) return { on, again: on };
  const own = rules.masterCrafted && { oneEach: true };
  if (rules.rerollsHitOnes) return { on, again: on, onlyOnes: true, ...own };
  return { on, again: !rules.melee && skill > 5 ? Math.max(2, 12 - skill) : null, ...own };
}

/** The weapon's Strength, as the rules of both sides leave it. */
function strengthAgainst({ strength, rules, target }: Attack): number {
  return Math.max(1, strength + (rules.addsStrength ?? 0) - (target.rules.blunts ?? 0));
}

/** Against a machine, Haywire's own table takes the place of the roll to wound or penetrate. */
function isHaywire({ rules, target }: Attack): boolean {
  return Boolean(rules.haywire && (target.rules.machine || (target.armour !== null && !target.rules.building)));
}

/** The face that a roll to wound must show to reach `roll`. A 1 still fails, and over 6 nothing does. */
function faceFor({ rules, target }: Attack, roll: number | null | undefined): number | null {
  if (!roll || roll === 1) return roll ?? null;
  const face = Math.max(2, roll - (rules.toWound ?? 0) + Number(Boolean(rules.heat && target.rules.resistsHeat)));
  return face > 6 ? null : face;
}

export function toWound(strength: number, toughness: number): number | null {
  const lead = strength - toughness;
  return lead < -3 ? null : Math.min(6, Math.max(2, 4 - lead));
}

function lowest(...rolls: readonly (number | null | undefined)[]): number | null {
  const known = rolls.filter((roll) => typeof roll === 'number');
  return known.length > 0 ? Math.min(...known) : null;
}

function coverOf({ cover, rules }: Target, victim: Victim): number | null {
  if (cover === null || victim.rules.neverInCover) return null;
  return rules.improvesCover ? Math.max(2, cover - 1) : cover;
}

function gainsShred(attack: Attack): boolean {
  const { conditions, target } = attack;
  if (!conditions.coldVoid || target.armour !== null) return false;
  const strength = strengthAgainst(attack);
  const victim = nextVictim(target, 0);
  const save = lowest(victim.save, coverOf(target, victim));
  const gains = coldVoidGains({ strength, blast: false, heavy: victim.rules.heavy === true, save });
  return gains.shred === 'gained';
}

/** A unit that is locked in combat takes no Pinning test. */
export function pins({ conditions, rules }: Attack): boolean {
  return !rules.melee && Boolean(rules.pinning || (conditions.coldVoid && rules.blast));
}

/** Whether every wound on this model causes Instant Death, whatever was rolled. */
export function slays(attack: Attack, victim: Victim): boolean {
  if (isHaywire(attack)) return false;
  const { rules, target } = attack;
  const strength = strengthAgainst(attack);
  const { hardened = 0, slainByForce, slainByPsychic } = victim.rules;
  const toughness = (victim.toughness ?? target.toughness ?? Infinity) + hardened;
  return Boolean(strength >= 2 * toughness || (rules.force && slainByForce) || (rules.psychic && slainByPsychic));
}

export interface WoundNeeds {
  readonly on: number | null;
  /** From this roll up, a wound is at AP2. */
  readonly piercesOn: number | null;
  /** From this roll up, a wound causes Instant Death to the first model. */
  readonly killsOn: number | null;
  readonly rerollsFailures: boolean;
  readonly rerollsSuccesses: boolean;
  readonly rerollsOnes?: boolean;
  /** From this roll up, a wound allows no save of any kind. */
  readonly unsavableOn?: number;
}

const HAYWIRE: WoundNeeds = {
  on: 2,
  piercesOn: null,
  killsOn: null,
  rerollsFailures: false,
  rerollsSuccesses: false,
  unsavableOn: 6,
};

export function woundNeeds(attack: Attack): WoundNeeds {
  if (isHaywire(attack)) return HAYWIRE;
  const { ownStrength, rules, target } = attack;
  const strength = strengthAgainst(attack);
  const toughness = target.toughness ?? 0;
  const first = nextVictim(target, 0);
  const immune = rules.psychic && first.rules.ignoresPsychic;
  const plain = toWound(strength, toughness);
  const unsavableOn = faceFor(attack, rules.unsavableOn);
  const rerollsFailures = Boolean(
    rules.rerollsWounds ||
      gainsShred(attack) ||
      (rules.rerollsWoundsIfStronger && Math.max(strength, ownStrength ?? 0) > toughness) ||
      (rules.armourbane && first.rules.machine),
  );
  const least = lowest(plain && Math.max(2, plain - (rules.woundsSooner ?? 0)), rules.woundsOn);
  return {
    on: immune ? null : faceFor(attack, least),
    piercesOn: faceFor(attack, rules.piercesOn),
    killsOn: slays(attack, first) ? 1 : faceFor(attack, rules.killsOn),
    rerollsFailures,
    rerollsSuccesses: Boolean(rules.venom && first.rules.resistsVenom),
    ...(rules.rerollsWoundOnes && !rerollsFailures && { rerollsOnes: true }),
    ...(unsavableOn && { unsavableOn }),
  };
}

export interface Wound {
  readonly pierces: boolean;
  /** By the weapon's own rules. It may also be one that `slays` the model that it falls on. */
  readonly kills: boolean;
  readonly unsavable?: boolean;
}

/** By the weapon's own rules. */
function killingFace(attack: Attack): number {
  return (isHaywire(attack) ? null : faceFor(attack, attack.rules.killsOn)) ?? 7;
}

export function woundOn(face: number, attack: Attack, { on, piercesOn, unsavableOn = 7 }: WoundNeeds): Wound | null {
  if (face < (on ?? 7)) return null;
  return { pierces: face >= (piercesOn ?? 7), kills: face >= killingFace(attack), unsavable: face >= unsavableOn };
}

/** A wound that causes Instant Death where others of the attack do not. Those are saved first. */
export function isMurderous(face: number, attack: Attack, { on }: WoundNeeds): boolean {
  const killsOn = killingFace(attack);
  return on !== null && killsOn > on && face >= killsOn;
}

/**
 * Deflagrate's hits wait for all the others. But beside Brutal or Murderous Strike each wound's follow it at once, a
 * ruling that keeps the preview both exact and quick.
 */
export function deflagratesAtOnce({ rules: { deflagrate, woundsEach = 1, killsOn = 1 } }: Attack): boolean {
  return deflagrate === true && (woundsEach > 1 || killsOn > 1);
}

export function isRerolled(face: number, needs: WoundNeeds): boolean {
  return face >= (needs.on ?? 7)
    ? needs.rerollsSuccesses
    : needs.rerollsFailures || (face === 1 && !!needs.rerollsOnes);
}

export interface ArmourNeeds {
  /** The total that glances. A higher one penetrates, unless it `onlyGlances`. */
  readonly on: number;
  readonly onlyGlances: boolean;
  /** What would glance penetrates. */
  readonly neverGlances?: boolean;
  /** Haywire: all that is less than this roll only glances. */
  readonly penetratesOn?: number;
  readonly dice: number;
  readonly dropsLowest: boolean;
  readonly rendsOn: number | null;
  readonly rerollsFailures: boolean;
}

export function armourNeeds(attack: Attack): ArmourNeeds {
  const { rules, target } = attack;
  if (isHaywire(attack))
    return {
      on: 2,
      onlyGlances: false,
      penetratesOn: 6,
      dice: 1,
      dropsLowest: false,
      rendsOn: null,
      rerollsFailures: false,
    };
  const armour = Math.min(target.armour ?? 0, rules.lance && !target.rules.building ? LANCED_ARMOUR : Infinity);
  return {
    on: rules.glancesOn ?? armour - strengthAgainst(attack) - (rules.toPenetrate ?? 0),
    onlyGlances: rules.glancesOn !== undefined,
    neverGlances: rules.glancesOn === undefined && nextVictim(target, 0).rules.neverGlanced,
    dice: 1 + Number(rules.armourbane ?? false) + Number(rules.ordnance ?? false),
    dropsLowest: rules.ordnance ?? false,
    rendsOn: rules.glancesOn === undefined ? (rules.rendsOn ?? null) : null,
    rerollsFailures: rules.rerollsPenetration ?? false,
  };
}

export interface Save {
  readonly kind: 'armour' | 'invulnerable' | 'cover' | 'feelNoPain' | 'shrouded';
  readonly needs: number;
  readonly reroll: boolean;
}

export function failChance(save: Save | null): number {
  return save ? ((save.needs - 1) / 6) ** (save.reroll ? 2 : 1) : 1;
}

/** The likeliest to succeed; a Heavy model's re-roll can make that the higher number. */
function likeliest(offered: Partial<Record<Save['kind'], number | null>>, rerollsArmour = false): Save | null {
  let best: Save | null = null;
  for (const kind of Object.keys(offered) as Save['kind'][]) {
    const needs = offered[kind];
    const save = needs ? { kind, needs, reroll: rerollsArmour && kind === 'armour' } : null;
    if (save && (!best || failChance(save) < failChance(best))) best = save;
  }
  return best;
}

export function saveAgainst(attack: Attack, victim: Victim, pierces: boolean): Save | null {
  const { ap, rules, target } = attack;
  if (isHaywire(attack) && target.armour === null) return likeliest({ invulnerable: victim.invulnerable });
  const beats = lowest(ap, pierces ? PIERCING_AP : null) ?? 7;
  return likeliest(
    {
      armour: victim.save !== null && victim.save < beats ? victim.save : null,
      invulnerable: victim.invulnerable,
      cover: rules.melee || rules.ignoresCover ? null : coverOf(target, victim),
    },
    target.rules.heavy && isMarker(rules),
  );
}

/** The one roll that may discount an unsaved wound, or a vehicle's glancing or penetrating hit. */
export function discountAgainst(attack: Attack, victim: Victim, kills: boolean): Save | null {
  const { rules, target } = attack;
  const { feelNoPain = null, shrouded = null, neverShrouded } = victim.rules;
  const pastHelp = kills || target.armour !== null || slays(attack, victim);
  const seen = rules.melee || rules.ignoresShrouded || neverShrouded;
  return likeliest({ feelNoPain: pastHelp ? null : feelNoPain, shrouded: seen ? null : shrouded });
}

export function hasMixedSaves(attack: Attack): boolean {
  const kinds = [...new Set(attack.target.models)];
  const saves = (victim: Victim): string =>
    JSON.stringify([
      [victim.save, victim.invulnerable, coverOf(attack.target, victim)],
      [discountAgainst(attack, victim, false), discountAgainst(attack, victim, true)],
    ]);
  return kinds.length > 1 && new Set(kinds.map(saves)).size > 1;
}

/** Why a number is not what the profiles alone would give. */
export type Reason =
  'nightFighting' | 'nightVision' | 'voidShred' | 'voidPinning' | 'voidSpares' | 'mixedSaves' | 'deflected';

export function reasonsFor(attack: Attack): Reason[] {
  const { conditions, rules, target } = attack;
  const shred = gainsShred(attack);
  const pinning = pins(attack) && !rules.pinning;
  const holds: Record<Reason, boolean | undefined> = {
    nightFighting: isDimmed(attack) && hitNeeds(attack) !== null,
    nightVision: conditions.dark && !rules.melee && rules.seesInTheDark,
    voidShred: shred,
    voidPinning: pinning,
    voidSpares: conditions.coldVoid && !shred && !pinning,
    mixedSaves: hasMixedSaves(attack),
    deflected: target.armour === null && woundNeeds(attack).killsOn !== null && target.models.some(isDeflecting),
  };
  return (Object.keys(holds) as Reason[]).filter((reason) => holds[reason]);
}
