import { numberIn } from '../units/card.ts';
import { itemName } from '../units/carried.ts';
import type { Effects } from '../units/effects.ts';
import { type ModelGroup, plainestFirst } from '../units/model-groups.ts';
import { remembered } from '../units/remembered.ts';
import type { Situation } from '../units/row.ts';
import { type Battlefield, isVehicle, lackOf, type NumbersLacking, type Troop } from '../units/troop.ts';
import { effectsOfModel, effectsOfTroop, foeOf } from '../units/troop-rules.ts';
import { type Attack, PLAIN_ATTACK, type Target } from './attack.ts';
import { estimateHarm } from './estimate.ts';
import { preciseOn } from './precision.ts';
import { rollsOf } from './preview.ts';
import { type Ranks, tollAt } from './ranks.ts';
import { conditionsAround } from './troop-target.ts';
import { mannerOf, typeLineOf } from './weapon-groups.ts';
import type { Carrying, Option, Use, WeaponChoice, WeaponRef } from './weapon-use.ts';
import { allot, carriedBy, innate, nameBehind, profileOf, rulesOfUse, suits, usedBy } from './weapon-use.ts';

const FIRST_STEP = 10;

export type BlowReason = 'charged' | 'twoWeapons' | 'difficultGround' | 'concussed';

export interface Blow extends Use<BlowReason> {
  readonly step: number;
  /** How many of its troop's models fall before the first of these. */
  readonly place: number;
}

/** One troop's attacks in close combat, against one enemy. */
export interface Blows {
  readonly chosen: readonly Option<Blow>[];
  readonly offered: readonly Option<Blow>[];
  /** Weapons that are left out, since their profiles are blank or have a `*` or a `D6`. */
  readonly unread: readonly WeaponRef[];
}

export interface Melee {
  readonly troop: Troop;
  readonly enemy: Troop;
  readonly target: Target;
  readonly field: Battlefield;
  /** Its side has fewer models in the combat, counting Bulky. */
  readonly outnumbered?: boolean;
}

export function lackInMelee(troop: Troop, place: number): NumbersLacking | null {
  return lackOf(troop, place, (group) => (isVehicle(group) ? [] : ['WS', 'S', 'I', 'A']));
}

/** How many weapons that can be paired one model of a kind holds, a pistol among them, and how many Specialist ones. */
const handsOf = remembered((group: ModelGroup): { weapons: number; specialist: number } => {
  const items = new Map<string, { each: number; specialist?: boolean }>();
  for (const { weapon, held } of carriedBy(group)) {
    const { detonation, twoHanded, pistol, psychic, specialist } = typeLineOf(weapon).rules;
    if (pistol || (mannerOf(weapon) === 'fight' && !detonation && !twoHanded && !psychic))
      items.set(itemName(weapon), { each: Math.floor(held / (group.left ?? 1)), specialist });
  }
  const count = (all: { each: number }[]): number => all.reduce((total, { each }) => total + each, 0);
  return {
    weapons: count([...items.values()]),
    specialist: count([...items.values()].filter((item) => item.specialist)),
  };
});

/** With a second weapon in hand. */
function isPaired(group: ModelGroup, rules: Effects): boolean {
  if (rules.twoHanded || rules.shielded) return false;
  const hands = handsOf(group);
  return (rules.specialist ? hands.specialist : hands.weapons) >= 2;
}

/** What one model strikes. */
export function blowsOf(troop: Troop, group: ModelGroup, rules: Effects): number {
  if (rules.detonation || rules.cumbersome) return 1;
  const charging = troop.charged ? (rules.chargeBlows ?? 1) : 0;
  const attacks = numberIn(group.kind.stats.A) ?? 0;
  return attacks && Math.max(1, attacks + charging + Number(isPaired(group, rules)) + (rules.addsBlows ?? 0));
}

/** These score one hit with no roll, at the last step, in place of all else that the model could do. */
function isPlanted({ weapon }: WeaponRef): boolean {
  return weapon === 'krakGrenades' || weapon === 'breacherCharge';
}

type Swung = Pick<Blow, 'attack' | 'step' | 'reasons'>;

/** Null if the weapon's profile cannot be read. */
function swing({ troop, enemy, target, field }: Melee, carrying: Carrying, rules: Effects): Swung | null {
  const { group, ref } = carrying;
  const profile = profileOf(carrying, rules, field.turn);
  if (!profile) return null;
  const planted = isPlanted(ref);
  const concussed = rules.unweakened ? 0 : (troop.concussed ?? 0);
  const skill = Math.max(1, (numberIn(group.kind.stats.WS) ?? 1) + (rules.addsWeaponSkill ?? 0) - concussed);
  const attack: Attack = {
    ...PLAIN_ATTACK,
    ...profile,
    count: blowsOf(troop, group, rules),
    markers: 0,
    skill: planted || target.rules.building ? null : rules.cumbersome ? 1 : skill,
    rules,
    target,
    conditions: conditionsAround(enemy, field),
  };
  const surefooted = rules.keepsInitiative || (rules.sureFooted && effectsOfTroop(troop).sureFooted);
  const stumbles = troop.charged && field.quake && !surefooted && !enemy.pinned;
  const last = stumbles || (rules.unwieldy && !rules.ignoresUnwieldy);
  const initiative = last ? 1 : (numberIn(group.kind.stats.I) ?? 1) + (rules.addsInitiative ?? 0);
  const step = planted ? 1 : Math.max(1, Math.min(FIRST_STEP, initiative + (rules.addsStep ?? 0)));
  const single = rules.detonation || rules.cumbersome;
  const holds: Record<BlowReason, unknown> = {
    charged: troop.charged && !single,
    twoWeapons: !single && isPaired(group, rules),
    difficultGround: stumbles && !planted,
    concussed: concussed > 0 && attack.skill !== null,
  };
  return { attack, step, reasons: (Object.keys(holds) as BlowReason[]).filter((reason) => holds[reason]) };
}

function mayUse({ target, enemy }: Melee, rules: Effects): boolean {
  if (rules.twoHanded && rules.shielded) return false;
  const immobile = enemy.groups.every(({ kind }) => kind.stats.M === '-' || kind.stats.M === '0');
  return !rules.detonation || target.armour !== null || target.rules.machine === true || immobile;
}

function weaponsInMelee({ target }: Melee, group: ModelGroup, own: Effects): Carrying[] {
  if (!numberIn(group.kind.stats.A)) return [];
  return [
    ...carriedBy(group).filter((each) => suits(each, 'fight')),
    innate(group, 'bareHands'),
    ...(own.krakGrenades ? [innate(group, 'krakGrenades')] : []),
    ...(own.breacherCharge && target.rules.building ? [innate(group, 'breacherCharge')] : []),
  ];
}

function optionOf(melee: Melee, carrying: Carrying, rules: Effects): Option<Blow> | null {
  const swung = swing(melee, carrying, rules);
  const numbersWith = (other: Effects): unknown => {
    const instead = swing(melee, carrying, other);
    return instead && [instead.attack.count, instead.step, preciseOn(instead.attack), rollsOf(instead.attack)];
  };
  return (
    swung && { use: { ...carrying, ...swung, copies: 1, place: 0, numbersWith }, harm: estimateHarm(swung.attack) }
  );
}

function hammerOfWrath({ enemy, target, field }: Melee, { use }: Option<Blow>, hits: number): Option<Blow> {
  const carrying = innate(use.group, 'hammerOfWrath');
  const strength = numberIn(use.group.kind.stats.S) ?? 1;
  const conditions = conditionsAround(enemy, field);
  const attack = { ...PLAIN_ATTACK, count: hits, markers: 0, strength, rules: { melee: true }, target, conditions };
  const blow = { ...use, ...carrying, attack, step: FIRST_STEP, reasons: [], numbersWith: () => null };
  return { use: blow, harm: estimateHarm(attack) };
}

/** Picks a weapon for each living model. A key that names no weapon is passed over, as it may be an old order's. */
export function planBlows(melee: Melee, choice: WeaponChoice): Blows {
  const { troop, enemy, field, outnumbered } = melee;
  const now: Situation = { melee: true, turn: field.turn, foe: foeOf(troop, enemy), outnumbered };
  const picked = (choice.weapons ?? []).map((key) => nameBehind(troop, key));
  const used = usedBy(troop, choice, 'fight');
  const blows = { chosen: [] as Option<Blow>[], offered: [] as Option<Blow>[], unread: [] as WeaponRef[] };
  let fallen = 0;
  for (const group of plainestFirst(troop.groups)) {
    const own = effectsOfModel(troop, group, now);
    const options = weaponsInMelee(melee, group, own).flatMap((carrying) => {
      const rules = rulesOfUse(troop, carrying, now);
      if (!mayUse(melee, rules)) return [];
      const option = optionOf(melee, carrying, rules);
      if (!option) blows.unread.push(carrying.ref);
      return option ?? [];
    });
    blows.offered.push(...options);
    // Those with the best weapons are the last of their kind to fall.
    fallen += group.left ?? 0;
    let place = fallen;
    for (const { use, harm } of allot(options, group.left ?? 0, picked, used.get(group))) {
      place -= use.copies;
      const option = { use: { ...use, place }, harm };
      blows.chosen.push(option);
      if (troop.charged && own.hammerOfWrath && !isPlanted(use.ref))
        blows.chosen.push(hammerOfWrath(melee, option, own.hammerOfWrath));
    }
  }
  return blows;
}

/** How many of these models are left once so many of their troop are slain. */
export function strikersIn({ place, copies }: Blow, slain: number): number {
  return Math.max(0, Math.min(copies, place + copies - slain));
}

/** The same, at one state of their troop's ranks. */
export function strikersAt(blow: Blow, ranks: Ranks, state: number): number {
  const { rest, leaders } = tollAt(ranks, state);
  const others = ranks.rest.target.models.length;
  return strikersIn(blow, blow.place < others ? rest.slain : others + leaders.slain);
}
