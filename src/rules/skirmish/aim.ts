import { type Attack, type AttackConditions, CLEAR, checkDice, nextVictim } from '../attacks/attack.ts';
import { firersOf, rulesOfWeaponGroup } from '../attacks/attackers.ts';
import { firingOf, leavesBlank } from '../attacks/firing.ts';
import { type AttackOrder, checkChanges } from '../attacks/order.ts';
import { mightOf, statOf, targetOf } from '../attacks/target.ts';
import { findWeaponGroup, modelsWith, typeLineOf, type WeaponGroup } from '../attacks/weapon-groups.ts';
import { isMarker } from '../attacks/weapon-rules.ts';
import type { Game } from '../campaign/game.ts';
import type { Refusal } from '../campaign/refusal.ts';
import type { Seated } from '../campaign/seats.ts';
import { isInVacuum } from '../damage/templates.ts';
import { floorOf } from '../deck/floor.ts';
import { sees } from '../geometry/sight.ts';
import { INCH } from '../geometry/spot.ts';
import { isColdVoid, isDark, type Mission } from '../mission/mission.ts';
import { sideToPlay } from '../mission/player-turns.ts';
import { ok, type Result, refuse } from '../result.ts';
import { opposite, type Side } from '../side.ts';
import { type Cards, isNone, numberIn, strengthOf } from '../units/card.ts';
import { hasSaveInDoubt, isInDoubt } from '../units/doubts.ts';
import { isAlive, type ModelGroup, modelGroupsOf, savingAgainst, seesInTheDark } from '../units/model-groups.ts';
import { effectsOfModel, foeOf } from '../units/troop-rules.ts';
import { type Blip, type Deal, membersOf, seenIn } from './blip.ts';
import { pickBlips } from './blip-actions.ts';
import { rangeBetween } from './range.ts';
import { sightRange } from './sight.ts';

/** What the table should know of an attack, none of which stops it. */
export type Remark =
  | 'outOfRange'
  | 'outOfSight'
  | 'notInContact'
  | 'outOfTurn'
  | 'halfRange'
  | 'rangeUnknown'
  | 'unitsWeapon'
  | 'saveInDoubt'
  | 'frontArmour'
  | 'notAMachine'
  | 'fewerModels'
  | 'changedByTurn'
  | 'uncounted';

/** A marker stands for models that spread around it. */
const IN_CONTACT = 6 * INCH;

export interface Party {
  readonly side: Side;
  readonly deal: Deal;
  readonly blip: Blip;
  readonly groups: readonly ModelGroup[];
}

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

export function ownParty(game: Game, me: Seated, number: number, cards: Cards): Result<Party, Refusal> {
  const picked = pickBlips(game, me, [number]);
  if (!picked.ok) return picked;
  const { deal, blips } = picked.value;
  const [blip] = blips;
  if (!blip) return refuse({ reason: 'notInPlay' });
  return ok({ side: me.side, deal, blip, groups: modelGroupsOf(cards, deal, membersOf(deal, blip)) });
}

/** No card is opened until the blip is known to be in sight, so no refusal can depend on a hidden one. */
export function enemyParty({ deals }: Game, side: Side, number: number, cards: Cards): Result<Party, Refusal> {
  const deal = deals[side];
  if (!deal) return refuse({ reason: 'noBlips', side });
  const blip = deal.blips[number - 1];
  if (!blip) return refuse({ reason: 'noSuchBlip', number, most: deal.blips.length });
  if (blip.state !== 'hidden' && blip.state !== 'revealed')
    return refuse({ reason: 'blipIs', number, state: blip.state });
  const seen = seenIn(deal, blip);
  if (seen.length === 0) return refuse({ reason: 'targetUnseen', number });
  const groups = modelGroupsOf(cards, deal, seen);
  return groups.some(isAlive) ? ok({ side, deal, blip, groups }) : refuse({ reason: 'noModelsLeft' });
}

function isOutOfSight(mission: Mission, firers: Party, enemy: Party): boolean {
  const [from, to] = [firers, enemy].map(({ side, blip }) => mission.ground.positions[side][blip.number]?.spot);
  if (!mission.deck || !from || !to) return false;
  const range = seesInTheDark(firers.groups) ? Infinity : sightRange(mission);
  return !sees(floorOf(mission.deck.plan, mission.deck.state), from, to, range);
}

export function conditionsAt(mission: Mission, { side, blip }: Party): AttackConditions {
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

function aimAt(mission: Mission, firers: Party, enemy: Party, order: AttackOrder): Result<Aim, Refusal> {
  const { changes } = order;
  const { turn } = mission;
  const weaponGroup = findWeaponGroup(firers.groups, order.weapon);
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
  const now = { turn, foe: foeOf({ groups: living }, { groups: foes }) };
  const rules = rulesOfWeaponGroup(weaponGroup, living, halfRange, now);
  const ownStrength = statOf(group, 'S', turn);
  const strength = isNone(weaponGroup.weapon.strength)
    ? rules.strength
    : strengthOf(weaponGroup.weapon.strength, ownStrength);
  const firing = firingOf(weaponGroup, rules, halfRange, {
    ...changes,
    strength: changes.strength ?? strength ?? undefined,
  });
  const saving = { groups: savingAgainst(enemy.groups, weaponGroup.manner) };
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
  const attack: Attack = {
    ...firing.value,
    count: Math.min(count, mostHits),
    // A Blast makes no roll to hit, but a good shot re-rolls its Gets Hot.
    skill: skill ?? changes.skill ?? numberIn(group.kind.stats.BS),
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
    JSON.stringify(rules) !== JSON.stringify(rulesOfWeaponGroup(weaponGroup, living, !halfRange, now));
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

export function aim(game: Game, me: Seated, order: AttackOrder, cards: Cards): Result<Aim, Refusal> {
  const firers = ownParty(game, me, order.blip, cards);
  if (!firers.ok) return firers;
  const enemy = enemyParty(game, opposite(me.side), order.target, cards);
  if (!enemy.ok) return enemy;
  const refusal = checkChanges(order.changes);
  return refusal ? refuse(refusal) : aimAt(game.mission, firers.value, enemy.value, order);
}

export function conditionsOf(mission: Mission | null): AttackConditions {
  return mission ? { dark: isDark(mission), coldVoid: isColdVoid(mission), hull: mission.conditions.hull } : CLEAR;
}
