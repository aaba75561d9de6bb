import { nameKey } from '../names.ts';
import { ok, type Result, refuse } from '../result.ts';
import { numberIn, type Weapon } from '../units/card.ts';
import type { Effects } from '../units/effects.ts';
import { plainestFirst } from '../units/model-groups.ts';
import type { Situation } from '../units/row.ts';
import { type Battlefield, lackOf, modelsIn, type Troop } from '../units/troop.ts';
import { effectsOfModel, effectsOfTroop, foeOf } from '../units/troop-rules.ts';
import { type Attack, PLAIN_ATTACK, type Target } from './attack.ts';
import { estimateHarm } from './estimate.ts';
import type { Changes } from './order.ts';
import { checkOrderDice, type TooManyOrderDice } from './pools.ts';
import { preciseOn } from './precision.ts';
import { rollsOf } from './preview.ts';
import { conditionsAround, struckIn, type TargetRefusal } from './troop-target.ts';
import type { FireReason, Shot, Volley } from './volley.ts';
import { typeLineOf } from './weapon-groups.ts';
import { isMarker } from './weapon-rules.ts';
import type { Carrying, Option, WeaponChoice, WeaponRef } from './weapon-use.ts';
import { allot, carriedBy, nameBehind, profileOf, rulesOfUse, suits, usedBy } from './weapon-use.ts';

const TEMPLATE_RANGE = 8;
/** Wall of Death's hits for each Template, on average. */
const MEAN_OF = { 3: 2, 6: 3.5 };

export interface Shooting extends WeaponChoice {
  /** In inches. With null every weapon is in range, and none within half of it unless `changes` says so. */
  readonly range: number | null;
  /** Only weapons that still allow a charge. */
  readonly beforeCharge?: boolean;
  /** The Suppress Reaction: Snap Shots, with Pinning. */
  readonly suppress?: boolean;
  /** A friend of the same Legion within 6" has shot at this target in this phase. */
  readonly supported?: boolean;
  /** The keys of the One Use weapons that it has fired. */
  readonly spent?: readonly string[];
  /** The target's numbers, `halfRange`, and in `hits` the models under each Blast or Template. */
  readonly changes?: Changes;
}

export type ShootingRefusal =
  | TargetRefusal
  | TooManyOrderDice
  | { readonly reason: 'noSuchWeapon' | 'noModelsLeft' }
  | { readonly reason: 'nothingToFire'; readonly because: Unfired };

/** Why a weapon is not fired, the most telling first. */
const UNFIRED = ['unread', 'ran', 'noSnapShots', 'barsCharge', 'outOfRange', 'used', 'noWeapon'] as const;
type Unfired = (typeof UNFIRED)[number];

interface Aiming {
  readonly troop: Troop;
  readonly enemy: Troop;
  readonly field: Battlefield;
  readonly order: Shooting;
  readonly target: Target;
  readonly now: Situation;
}

export function rangeOf(weapon: Weapon): number | null {
  const { template, torrent = 0 } = typeLineOf(weapon).rules;
  return template ? TEMPLATE_RANGE + torrent : numberIn(weapon.range);
}

/** Some targets seem further away than they are. */
function apparentRange({ troop, order, target }: Aiming, { group }: Carrying): number | null {
  if (order.range === null || effectsOfModel(troop, group).ignoresConcealment) return order.range;
  const { seemsFurther = 0, obscured = 0 } = target.rules;
  return order.range + seemsFurther + (obscured && !effectsOfTroop(troop).seesInTheDark ? obscured : 0);
}

export function barsCharge({ heavyWeapon, lightensHeavy, rapidFire, ordnance, chargesAfterFiring }: Effects): boolean {
  return Boolean((heavyWeapon && !lightensHeavy) || rapidFire || ordnance) && !chargesAfterFiring;
}

function hasMoved({ moved, ran }: Troop, rules: Effects): boolean {
  return Boolean(moved || ran) && !rules.remorseless;
}

/** Whether a unit's own state leaves it only Snap Shots with a weapon that has these rules. */
export function firesSnapShots(troop: Troop, rules: Effects): boolean {
  const isCumbrous = !rules.firesOnTheMove && (rules.ordnance || (rules.heavyWeapon && !rules.lightensHeavy));
  const isShaken = troop.pinned || troop.fallingBack || troop.regrouped || troop.ran;
  return Boolean(isShaken || (isCumbrous && hasMoved(troop, rules)));
}

/** What each weapon gains for standing still. */
export function extraShots(troop: Troop, rules: Effects): number {
  return hasMoved(troop, rules) ? 0 : (rules.addsShotsIfStationary ?? 0);
}

type Fired = Pick<Shot, 'attack' | 'reasons' | 'hitsDie' | 'picksTargets'>;

function fire(aiming: Aiming, carrying: Carrying, rules: Effects, halfRange: boolean): Fired | Unfired {
  const { troop, enemy, field, order, target } = aiming;
  if (troop.ran && !rules.firesAfterRunning && !order.suppress) return 'ran';
  const snap = order.suppress === true || firesSnapShots(troop, rules);
  if (snap && (rules.blast || rules.ordnance)) return 'noSnapShots';

  const profile = profileOf(carrying, rules, field.turn);
  const own = numberIn(carrying.group.kind.stats.BS);
  const printed = rules.rapidFire ? 1 + Number(halfRange) : (rules.shots ?? (isMarker(rules) ? 1 : null));
  if (!profile || printed === null || (own === null && !isMarker(rules))) return 'unread';
  const shots = printed + extraShots(troop, rules);
  const hitsDie = snap && rules.template ? ((rules.covers ?? 0) > 4 ? 6 : 3) : null;
  const covered = Math.min(order.changes?.hits ?? rules.covers ?? 1, modelsIn(enemy));
  const attack: Attack = {
    ...PLAIN_ATTACK,
    ...profile,
    count: isMarker(rules) ? shots * (hitsDie ?? covered) : shots,
    markers: isMarker(rules) ? shots : 0,
    skill: snap ? Math.min(own ?? 1, rules.snapSkill ?? 1) : own,
    snap,
    rules: order.suppress ? { ...rules, pinning: true } : rules,
    target,
    conditions: conditionsAround(enemy, field),
  };
  const holds: Record<FireReason, unknown> = {
    snapShots: snap && !hitsDie,
    wallOfDeath: hitsDie,
    halfRange: halfRange && (rules.rapidFire || rules.armourbane),
    rangeUnknown: rules.rapidFire && order.range === null && order.changes?.halfRange === undefined,
  };
  const reasons = (Object.keys(holds) as FireReason[]).filter((reason) => holds[reason]);
  return { attack, reasons, hitsDie, picksTargets: rules.sniper === true && !snap && !isMarker(rules) };
}

function optionOf(aiming: Aiming, carrying: Carrying): Option<Shot> | Unfired {
  const { troop, order, now } = aiming;
  const reach = rangeOf(carrying.weapon);
  const range = apparentRange(aiming, carrying);
  if (range !== null && reach !== null && range > reach) return 'outOfRange';
  if (range !== null && reach === null) return 'unread';
  const within = range !== null && reach !== null && range <= reach / 2;
  const halfRange = order.changes?.halfRange === undefined ? within : order.changes.halfRange === 1;
  const rules = rulesOfUse(troop, carrying, { ...now, halfRange });
  if (rules.oneUse && order.spent?.some((key) => nameBehind(troop, key) === nameKey(carrying.weapon.name)))
    return 'used';
  if (order.beforeCharge && barsCharge(rules)) return 'barsCharge';
  const fired = fire(aiming, carrying, rules, halfRange);
  if (typeof fired === 'string') return fired;
  const numbersWith = (other: Effects): unknown => {
    const instead = fire(aiming, carrying, other, halfRange);
    return typeof instead === 'string'
      ? instead
      : [instead.attack.count, instead.picksTargets || preciseOn(instead.attack), rollsOf(instead.attack)];
  };
  const share = fired.hitsDie ? MEAN_OF[fired.hitsDie] / fired.hitsDie : 1;
  const use = { ...carrying, ...fired, copies: 1, barsCharge: barsCharge(rules), numbersWith };
  return { use, harm: share * estimateHarm(fired.attack) };
}

/** Picks a weapon for each model that can fire. */
export function planShooting(
  troop: Troop,
  enemy: Troop,
  field: Battlefield,
  order: Shooting,
): Result<Volley, ShootingRefusal> {
  if (modelsIn(enemy) === 0 && enemy.groups.every(({ left }) => left !== null))
    return refuse({ reason: 'noModelsLeft' });
  const lack = lackOf(troop, 0, () => []);
  if (lack) return refuse(lack);
  const striking = { melee: false, turn: field.turn, range: order.range ?? undefined, changes: order.changes };
  const struck = struckIn(enemy, 1, striking);
  if (!struck.ok) return struck;
  const picked = (order.weapons ?? []).map((key) => nameBehind(troop, key));
  if (picked.includes(null)) return refuse({ reason: 'noSuchWeapon' });

  const now = { turn: field.turn, foe: foeOf(troop, enemy), supported: order.supported };
  const aiming = { troop, enemy, field, order, now, target: struck.value.target };
  const used = usedBy(troop, order, 'shoot');
  const unfired = new Set<Unfired>(used.size > 0 ? ['used'] : []);
  const unread: WeaponRef[] = [];
  const offered: Option<Shot>[] = [];
  const chosen = plainestFirst(troop.groups).flatMap((group) => {
    const options = carriedBy(group).flatMap((carrying) => {
      const option = suits(carrying, 'shoot') ? optionOf(aiming, carrying) : 'noWeapon';
      if (typeof option !== 'string') return option;
      unfired.add(option);
      if (option === 'unread') unread.push(carrying.ref);
      return [];
    });
    offered.push(...options);
    const { firesAll, firesWeapons = 1 } = effectsOfModel(troop, group);
    return allot(options, firesAll ? Infinity : (group.left ?? 0) * firesWeapons, picked, used.get(group));
  });
  if (chosen.length === 0) {
    const because = offered.length > 0 && used.size > 0 ? 'used' : UNFIRED.find((each) => unfired.has(each));
    return refuse({ reason: 'nothingToFire', because: because ?? 'noWeapon' });
  }
  const excess = checkOrderDice(chosen.map(({ use }) => use));
  if (excess) return refuse(excess);
  return ok({ manner: 'shoot', troop, enemy, field, striking, struck: struck.value, chosen, offered, unread });
}
