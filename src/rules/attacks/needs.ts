import { type Attack, isDeflecting, nextVictim, type Target, type Victim } from './attack.ts';
import { coldVoidGains } from './void.ts';
import { isMarker } from './weapon-rules.ts';

export const FACES = [1, 2, 3, 4, 5, 6] as const;
const PIERCING_AP = 2;

export interface HitNeeds {
  /** Over 6, nothing hits. */
  readonly on: number;
  /** What a miss needs when it is rolled again. */
  readonly again: number | null;
}

export function toHitInCombat(skill: number, against: number): number {
  if (skill >= 2 * against) return 2;
  if (2 * skill <= against) return 6;
  return 4 - Math.sign(skill - against);
}

/** Night Fighting takes 1 from the firers' Ballistic Skill. */
function isDimmed({ conditions, rules }: Attack): boolean {
  return conditions.dark && !rules.melee && !rules.seesInTheDark && !rules.unweakened;
}

export function skillOf(attack: Attack): number | null {
  return attack.skill === null ? null : attack.skill - Number(isDimmed(attack));
}

export function hitNeeds(attack: Attack): HitNeeds | null {
  const { rules, target } = attack;
  const skill = skillOf(attack);
  if (skill === null || isMarker(rules)) return null;
  const on = rules.melee ? toHitInCombat(skill, target.weaponSkill ?? 0) : Math.max(2, 7 - skill);
  if (rules.rerollsHits) return { on, again: on };
  return { on, again: !rules.melee && skill > 5 ? Math.max(2, 12 - skill) : null };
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

export function gainsShred({ conditions, strength, target }: Attack): boolean {
  const victim = nextVictim(target, 0);
  const save = lowest(victim.save, coverOf(target, victim));
  const gains = coldVoidGains({ strength, blast: false, heavy: victim.rules.heavy === true, save });
  return conditions.coldVoid && target.armour === null && gains.shred === 'gained';
}

/** A unit that is locked in combat takes no Pinning test. */
export function pins({ conditions, rules }: Attack): boolean {
  return !rules.melee && Boolean(rules.pinning || (conditions.coldVoid && rules.blast));
}

/** Whether every wound on this model causes Instant Death, whatever was rolled. */
export function slays({ strength, rules, target }: Attack, victim: Victim): boolean {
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
}

export function woundNeeds(attack: Attack): WoundNeeds {
  const { strength, ownStrength, rules, target } = attack;
  const toughness = target.toughness ?? 0;
  const first = nextVictim(target, 0);
  const immune = rules.psychic && first.rules.ignoresPsychic;
  return {
    on: immune ? null : lowest(toWound(strength, toughness), rules.woundsOn),
    piercesOn: rules.piercesOn ?? null,
    killsOn: slays(attack, first) ? 1 : (rules.killsOn ?? null),
    rerollsFailures: Boolean(
      rules.rerollsWounds ||
        gainsShred(attack) ||
        (rules.rerollsWoundsIfStronger && Math.max(strength, ownStrength ?? 0) > toughness) ||
        (rules.armourbane && first.rules.machine),
    ),
    rerollsSuccesses: Boolean(rules.venom && first.rules.resistsVenom),
  };
}

export interface Wound {
  readonly pierces: boolean;
  /** By the weapon's own rules. It may also be one that `slays` the model that it falls on. */
  readonly kills: boolean;
}

export function woundOn(face: number, { rules }: Attack, { on, piercesOn }: WoundNeeds): Wound | null {
  return face >= (on ?? 7) ? { pierces: face >= (piercesOn ?? 7), kills: face >= (rules.killsOn ?? 7) } : null;
}

/** A wound that causes Instant Death where others of the attack do not. Those are saved first. */
export function isMurderous(face: number, { rules: { killsOn = 7 } }: Attack, { on }: WoundNeeds): boolean {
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
  return face >= (needs.on ?? 7) ? needs.rerollsSuccesses : needs.rerollsFailures;
}

export interface ArmourNeeds {
  /** The total that glances. A higher one penetrates, unless it `onlyGlances`. */
  readonly on: number;
  readonly onlyGlances: boolean;
  /** What would glance penetrates. */
  readonly neverGlances?: boolean;
  readonly dice: number;
  readonly dropsLowest: boolean;
  readonly rendsOn: number | null;
  readonly rerollsFailures: boolean;
}

export function armourNeeds(attack: Attack): ArmourNeeds {
  const { rules, strength, target } = attack;
  return {
    on: rules.glancesOn ?? (target.armour ?? 0) - strength,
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
  const saves = (Object.entries(offered) as [Save['kind'], number | null][]).flatMap(([kind, needs]) =>
    needs === null ? [] : { kind, needs, reroll: rerollsArmour && kind === 'armour' },
  );
  return saves.toSorted((a, b) => failChance(a) - failChance(b))[0] ?? null;
}

export function saveAgainst({ ap, rules, target }: Attack, victim: Victim, pierces: boolean): Save | null {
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
