import { type Attack, type AttackConditions, CLEAR, checkDice, nextVictim } from '../attacks/attack.ts';
import { firersOf, firingModels, rulesOfWeaponGroup } from '../attacks/attackers.ts';
import { blowsOf } from '../attacks/blows.ts';
import { firingOf, leavesBlank } from '../attacks/firing.ts';
import { type AttackOrder, type Changes, checkChanges } from '../attacks/order.ts';
import { extraShots, firesSnapShots } from '../attacks/shooting.ts';
import { mightOf, statOf, targetOf } from '../attacks/target.ts';
import { modelsWith, typeLineOf, type WeaponGroup, weaponGroupsOf } from '../attacks/weapon-groups.ts';
import { isMarker, type WeaponRules } from '../attacks/weapon-rules.ts';
import { cachedBy } from '../geometry/cache.ts';
import { INCH } from '../geometry/spot.ts';
import { ok, type Result, refuse } from '../result.ts';
import { opposite } from '../side.ts';
import { type Cards, isNone, numberIn, strengthOf } from '../units/card.ts';
import { hasSaveInDoubt, isInDoubt } from '../units/doubts.ts';
import { isAlive, type ModelGroup, savingAgainst } from '../units/model-groups.ts';
import type { Situation } from '../units/row.ts';
import type { Troop } from '../units/troop.ts';
import { effectsOfModel, foeOf } from '../units/troop-rules.ts';
import type { Remark } from './attack-events.ts';
import { type Battle, type KeyHolder, type Skirmish, skirmishOf } from './battle.ts';
import { type Board, isColdVoid, isDark, isInVacuum } from './board.ts';
import { enemyParty, type Party, partyOf, rangeBetween } from './party.ts';
import type { SkirmishRefusal } from './refusal.ts';
import { sideToPlay } from './sequence.ts';
import { isOutOfSight } from './sight.ts';
import { troopOf } from './troops.ts';

/** A marker stands for models that spread around it. */
const IN_CONTACT = 6 * INCH;

/** Secret: an order with the cards behind it. */
export interface Aim {
  readonly firers: Party;
  readonly enemy: Party;
  readonly weaponGroup: WeaponGroup;
  readonly attack: Attack;
  /** The target's models in the order that they fall, if the cards can count them. */
  readonly falling: readonly ModelGroup[] | null;
  /** In tenths, if both stand on the plan. */
  readonly range: number | null;
  readonly remarks: readonly Remark[];
}

export function conditionsAt(mission: Board, { side, blip }: Party): AttackConditions {
  const conditions = conditionsOf(mission);
  const position = mission.ground.positions[side][blip.number];
  return position && isInVacuum(mission, position.spot) ? { ...conditions, coldVoid: true } : conditions;
}

/** Null if the cards cannot count them. */
function modelsIn(groups: readonly ModelGroup[]): number | null {
  return groups.reduce<number | null>((total, { left }) => (total === null || left === null ? null : total + left), 0);
}

function isImmobile({ kind }: ModelGroup): boolean {
  return isNone(kind.stats.M?.replace(/["”″]$/, ''));
}

// A unit's rules are cached by the identity of its troop, so these give the same one for as long as that stays the same.
const savingTroopOf = {
  shoot: cachedBy((troop: Troop): Troop => ({ ...troop, groups: savingAgainst(troop.groups, 'shoot') })),
  fight: cachedBy((troop: Troop): Troop => ({ ...troop, groups: savingAgainst(troop.groups, 'fight') })),
};

const weaponGroupsIn = cachedBy((groups: readonly ModelGroup[]) => [
  ...weaponGroupsOf(groups, 'shoot'),
  ...weaponGroupsOf(groups, 'fight'),
]);

/** All the shots or blows that the unit's state and rules give, unless the player has given their own number. */
function fullCount(
  troop: Troop,
  weaponGroup: WeaponGroup,
  rules: WeaponRules,
  halfRange: boolean,
  changes: Changes,
): number | undefined {
  if (changes.dice !== undefined || changes.extra !== undefined) return changes.dice;
  if (weaponGroup.manner === 'fight') {
    const each = firingModels(weaponGroup, changes).map((group) => blowsOf(troop, group, rules));
    const beyond = Math.max(0, (changes.models ?? 0) - each.length) * (each[0] ?? 0);
    return each.includes(0) ? undefined : each.reduce((total, blows) => total + blows, beyond);
  }
  const extra = isMarker(rules) ? 0 : extraShots(troop, rules);
  const printed = extra > 0 ? firingOf(weaponGroup, rules, halfRange, changes) : null;
  const shots = rules.rapidFire ? 1 + Number(halfRange) : rules.shots;
  return printed?.ok && shots ? (printed.value.count / shots) * (shots + extra) : undefined;
}

function firingFor(
  troop: Troop,
  weaponGroup: WeaponGroup,
  halfRange: boolean,
  now: Situation & { readonly turn: number },
  changes: Changes,
): Pick<Attack, 'rules' | 'ownStrength'> & { firing: ReturnType<typeof firingOf> } {
  const { weapon, bearers } = weaponGroup;
  const rules = rulesOfWeaponGroup(weaponGroup, troop.groups, halfRange, now);
  const own = statOf(bearers[0].group, 'S', now.turn);
  const ownStrength = own && own + (weaponGroup.manner === 'fight' ? (rules.addsOwnStrength ?? 0) : 0);
  const printed = isNone(weapon.strength) ? rules.strength : strengthOf(weapon.strength, ownStrength);
  const strength = changes.strength ?? printed ?? undefined;
  const dice = fullCount(troop, weaponGroup, rules, halfRange, changes);
  return { rules, ownStrength, firing: firingOf(weaponGroup, rules, halfRange, { ...changes, strength, dice }) };
}

function aimAt(state: Skirmish, firers: Party, enemy: Party, order: AttackOrder): Result<Aim, SkirmishRefusal> {
  const { mission } = state;
  const { changes } = order;
  const { turn } = mission;
  const weaponGroup = weaponGroupsIn(firers.groups).find(({ key }) => key === order.weapon);
  if (!weaponGroup) return refuse({ reason: 'noSuchWeapon' });
  if (leavesBlank(weaponGroup, typeLineOf(weaponGroup.weapon).rules)) return refuse({ reason: 'cardLacks' });
  const melee = weaponGroup.manner === 'fight';
  const { group } = weaponGroup.bearers[0];
  const living = firers.groups.filter(isAlive);
  const foes = enemy.groups.filter(isAlive);

  const range = rangeBetween(mission, firers.side, order.blip, order.target);
  const inches = numberIn(weaponGroup.weapon.range);
  const share = range === null || !inches ? null : range / (inches * INCH);
  const halfRange = changes.halfRange === undefined ? share !== null && share <= 0.5 : changes.halfRange === 1;
  const troop = troopOf(state, firers);
  const now = { ...troop, turn, foe: foeOf(troop, troopOf(state, enemy)) };
  const { rules, ownStrength, firing } = firingFor(troop, weaponGroup, halfRange, now, changes);
  const saving = savingTroopOf[weaponGroup.manner](troopOf(state, enemy));
  const struck = targetOf(saving.groups, changes, melee, turn, {
    effects: (each) => effectsOfModel(saving, each, { melee, range: range === null ? undefined : range / INCH }),
  });
  if (!firing.ok || !struck.ok) {
    return refuse({
      reason: 'attackLacks',
      changes: [firing, struck].flatMap((each) => (each.ok ? [] : each.refusal)),
    });
  }
  const around = conditionsAt(mission, enemy);
  const { count, markers, skill } = firing.value;
  const mostHits = isMarker(rules) ? markers * (modelsIn(foes) ?? Infinity) : Infinity;
  const snap = !melee && changes.skill === undefined && firesSnapShots(troop, rules);
  // A Blast makes no roll to hit, but a good shot re-rolls its Gets Hot.
  const fullSkill = skill ?? changes.skill ?? numberIn(group.kind.stats.BS);
  const attack: Attack = {
    ...firing.value,
    count: Math.min(count, mostHits),
    skill: snap ? Math.min(fullSkill ?? 1, rules.snapSkill ?? 1) : fullSkill,
    snap,
    rules,
    ownStrength,
    bearers: changes.models ?? modelsWith(weaponGroup),
    target: struck.value.target,
    firers: firersOf(weaponGroup, living, turn, changes),
    conditions: changes.vacuum === undefined ? around : { ...around, coldVoid: changes.vacuum === 1 },
  };
  const excess = checkDice(attack);
  if (excess) return refuse(excess);

  const rangeMatters =
    rules.rapidFire ||
    JSON.stringify(rules) !== JSON.stringify(rulesOfWeaponGroup(weaponGroup, firers.groups, !halfRange, now));
  const mayDetonate =
    attack.target.armour !== null || nextVictim(attack.target, 0).rules.machine || foes.every(isImmobile);
  const holds: Record<Remark, boolean | undefined> = {
    outOfRange: !melee && share !== null && share > 1,
    outOfSight: isOutOfSight(mission, firers, enemy),
    notInContact: melee && range !== null && range > IN_CONTACT,
    outOfTurn: !melee && mission.passesTurns && sideToPlay(mission) !== firers.side,
    halfRange: rangeMatters && halfRange,
    rangeUnknown: rangeMatters && share === null && changes.halfRange === undefined,
    unitsWeapon:
      weaponGroup.index !== null && isInDoubt(group.card, weaponGroup.weapon) && changes.models === undefined,
    saveInDoubt: changes.invulnerable === undefined && enemy.groups.some(hasSaveInDoubt),
    frontArmour: attack.target.armour !== null && changes.armour === undefined,
    notAMachine: rules.detonation && !mayDetonate,
    fewerModels: count > mostHits,
    changedByTurn: [group, ...foes].some((each) => mightOf(each, turn) !== 0),
    uncounted: struck.value.groups === null,
  };
  const remarks = (Object.keys(holds) as Remark[]).filter((remark) => holds[remark]);
  return ok({ firers, enemy, weaponGroup, attack, falling: struck.value.groups, range, remarks });
}

/** It opens that side's cards, so the caller must have checked who is asking. */
export function aim(
  game: Battle,
  me: Pick<KeyHolder, 'side'>,
  order: AttackOrder,
  cards: Cards,
): Result<Aim, SkirmishRefusal> {
  const firers = partyOf(game, me.side, order.blip, cards);
  if (!firers.ok) return firers;
  const enemy = enemyParty(game, opposite(me.side), order.target, cards);
  if (!enemy.ok) return enemy;
  const refusal = checkChanges(order.changes);
  return refusal ? refuse(refusal) : aimAt(skirmishOf(game, cards), firers.value, enemy.value, order);
}

export function conditionsOf(mission: Board | null): AttackConditions {
  return mission ? { dark: isDark(mission), coldVoid: isColdVoid(mission), hull: mission.conditions.hull } : CLEAR;
}
