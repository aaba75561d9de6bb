import { UNPROTECTED } from '../../attacks/attack.ts';
import { firingModels } from '../../attacks/attackers.ts';
import { harmToFirers } from '../../attacks/gets-hot.ts';
import type { AttackOrder, Changes } from '../../attacks/order.ts';
import { rollAttack } from '../../attacks/roll.ts';
import { barsCharge, rangeOf } from '../../attacks/shooting.ts';
import { effectsOfGroup, modelsOf } from '../../attacks/target.ts';
import type { Bearers, WeaponGroup } from '../../attacks/weapon-groups.ts';
import { nameBehind } from '../../attacks/weapon-use.ts';
import type { Dice } from '../../dice.ts';
import { cachedBy } from '../../geometry/cache.ts';
import { INCH } from '../../geometry/spot.ts';
import { nameKey } from '../../names.ts';
import { ok } from '../../result.ts';
import type { Side } from '../../side.ts';
import { itemName } from '../../units/carried.ts';
import type { Loss } from '../../units/harm.ts';
import { lossesFrom, type ModelGroup } from '../../units/model-groups.ts';
import { type Aim, aim } from '../aim.ts';
import { cardsIn, type Skirmish } from '../battle.ts';
import { explodeDeflectors } from '../blasts.ts';
import { planRound } from '../combats.ts';
import { suffered } from '../losses.ts';
import { foesOf, type Party } from '../party.ts';
import { drawDisplace } from '../reactions.ts';
import type { Resolution } from '../resolution.ts';
import { checkSequence, knowsWhoseTurn, sideToPlay } from '../sequence.ts';
import { statusOf, type WeaponUse } from '../status.ts';
import { type Violation, violationOf } from '../violation.ts';
import { brokenBy, checkFirers, checkLocked, checkNotRun, checkOnTable, checkShootable } from './attack-checks.ts';
import { type OrderRule, resolved } from './rule.ts';

// An attack with one weapon. Such orders at one target count together as one Shoot or one Fight.

/** All in a blip who have one weapon attack with it. The weapon says whether they shoot or fight. */
export interface OrderToAttack extends AttackOrder {
  readonly type: 'attack';
  readonly side: Side;
}

/** The profiles of one weapon count as one, under the first of their places on the card. */
function placeOnCard({ card, index }: ModelGroup, { weapon, index: place }: WeaponGroup): number | null {
  if (place === null) return null;
  const name = nameKey(itemName(weapon));
  const found = card.weapons.findIndex((each) => (each.bearer ?? index) === index && nameKey(itemName(each)) === name);
  return found < 0 ? place : found;
}

const placesOnCards = cachedBy((weaponGroup: WeaponGroup) =>
  weaponGroup.bearers.map(({ group }) => placeOnCard(group, weaponGroup)),
);

function usesOf(weaponGroup: WeaponGroup, changes: Changes): (WeaponUse & { readonly bearers: Bearers })[] {
  const firing = firingModels(weaponGroup, changes);
  return weaponGroup.bearers.flatMap((bearers, index) => {
    const { group } = bearers;
    const models = firing.filter((each) => each === group).length;
    const weapon = placesOnCards(weaponGroup)[index] ?? null;
    return models > 0 ? [{ unit: group.unit.id, kind: group.index, weapon, models, bearers }] : [];
  });
}

/** How many different weapons each of these models may fire. */
function weaponsFired(group: ModelGroup): number {
  const { firesAll, firesWeapons = 1 } = effectsOfGroup(group);
  return firesAll ? Infinity : firesWeapons;
}

/** A unit attacks one target, and uses each model once. */
function checkOnce({ blip }: Party, target: number, weaponGroup: WeaponGroup, changes: Changes): Violation[] {
  const { shot, fought } = statusOf(blip);
  const earlier = weaponGroup.manner === 'shoot' ? shot : fought;
  if (!earlier) return [];
  if (earlier.whole || typeof earlier.target !== 'number')
    return [violationOf(blip, { rule: 'modelsUsed', blip: blip.number })];
  const isSpent = usesOf(weaponGroup, changes).some(({ unit, kind, weapon, models, bearers }) => {
    const ofKind = earlier.used.filter((use) => use.unit === unit && use.kind === kind);
    const total = (uses: readonly WeaponUse[]): number => uses.reduce((sum, use) => sum + use.models, models);
    const each = weaponGroup.manner === 'shoot' ? weaponsFired(bearers.group) : 1;
    const living = bearers.group.left ?? Infinity;
    return total(ofKind.filter((use) => use.weapon === weapon)) > bearers.models || total(ofKind) > living * each;
  });
  return [
    ...(earlier.target === target
      ? []
      : [violationOf(blip, { rule: 'secondTarget', blip: blip.number, target: earlier.target })]),
    ...(isSpent ? [violationOf(blip, { rule: 'modelsUsed', blip: blip.number })] : []),
  ];
}

function checkShots(
  state: Skirmish,
  { firers, enemy, weaponGroup, attack, range }: Aim,
  changes: Changes,
): Violation[] {
  const { blip } = firers;
  const { rules } = attack;
  const pair = { blip: blip.number, target: enemy.blip.number };
  const most = (rangeOf(weaponGroup.weapon) ?? Infinity) * INCH;
  const isTooFar = range !== null && range > most;
  const isSpent = statusOf(blip).spent.some((key) => nameBehind(firers, key) === nameKey(weaponGroup.weapon.name));
  const once = checkOnce(firers, pair.target, weaponGroup, changes);
  return [
    ...checkFirers(state, firers),
    ...(rules.firesAfterRunning ? [] : checkNotRun(state.mission, firers)),
    ...checkShootable(state, firers, enemy),
    ...(isTooFar ? [violationOf(blip, { rule: 'outOfRange', ...pair, range, most })] : []),
    ...once,
    ...brokenBy(firers, {
      modelsUsed: isSpent && once.length === 0,
      noSnapShots: attack.snap && (rules.blast || rules.ordnance),
    }),
  ];
}

/** Its losses are taken at once, so a weapon must not strike while an enemy as quick, or quicker, has yet to. */
function strikesEarly(state: Skirmish, { firers, enemy, weaponGroup }: Aim): boolean {
  const { side, blip } = firers;
  const target = enemy.blip.number;
  if (!foesOf(state, side, blip).includes(target)) return false;
  const round = planRound(state, { side, blip: blip.number, target, weapons: [weaponGroup.key] });
  if (!round.ok) return false;
  const [own, ...others] = round.value.combat.fighters;
  const name = nameKey(weaponGroup.weapon.name);
  const steps = (own?.chosen ?? []).flatMap(({ use }) => (nameKey(use.weapon.name) === name ? use.step : []));
  const slowest = Math.min(...steps);
  const enemies = others.filter(({ troop }) => troop.side !== own?.troop.side);
  return enemies.some(({ chosen }) => chosen.some(({ use }) => use.step >= slowest));
}

/** Both sides strike in either's player turn, once, which cannot be counted unless the bot knows when those end. */
function checkBlows(state: Skirmish, aimed: Aim, changes: Changes): Violation[] {
  const { firers, enemy, weaponGroup } = aimed;
  const { mission } = state;
  const hasTurns = knowsWhoseTurn(mission);
  const once = hasTurns ? checkOnce(firers, enemy.blip.number, weaponGroup, changes) : [];
  return [
    ...(hasTurns && sideToPlay(mission) === null ? checkSequence(mission, firers.side, 'assault') : []),
    ...checkOnTable(mission, firers),
    ...checkLocked(state, firers, enemy),
    ...once,
    ...brokenBy(firers, { strikesEarly: hasTurns && once.length === 0 && strikesEarly(state, aimed) }),
  ];
}

/** Gets Hot falls on those who rolled the 1s. */
function burns({ weaponGroup }: Aim, changes: Changes, byFirer: readonly number[]): Loss[] {
  const groups = firingModels(weaponGroup, changes);
  return [...new Set(groups)].flatMap((group) => {
    if (group.wounds === null) return [];
    const wounds = byFirer.filter((_, firer) => groups[firer] === group);
    return lossesFrom([group], harmToFirers(modelsOf(group, { ...UNPROTECTED, wounds: group.wounds }), wounds));
  });
}

function rollOneWeapon(play: Resolution, aimed: Aim, { side, blip, target, changes }: OrderToAttack, dice: Dice): void {
  const { firers, enemy, weaponGroup, attack, falling, range, remarks } = aimed;
  const { manner } = weaponGroup;
  const { group } = weaponGroup.bearers[0];
  const roll = rollAttack(dice, attack);
  play.reveal(side, blip);
  play.add({
    type: 'attackMade',
    side,
    step: play.step,
    blip,
    target,
    changes,
    range,
    remarks,
    roll,
    army: firers.deal.army,
    unit: group.unit.id,
    revision: group.revision,
    manner,
    weapon: weaponGroup.index,
    used: usesOf(weaponGroup, changes).map(({ bearers: _, ...use }) => use),
    ordnance: play.state.mission.turn > 0 && attack.rules.ordnance === true,
    ...(manner === 'shoot' && barsCharge(attack.rules) && { barsCharge: true }),
    ...(attack.rules.oneUse && { spent: [weaponGroup.key] }),
  });
  const losses = lossesFrom(falling ?? [], roll.harm);
  const ownLosses = burns(aimed, changes, roll.overheating?.byFirer ?? []);
  play.add(...suffered(enemy, losses));
  play.lose(side, blip, ownLosses);
  explodeDeflectors(play, enemy, losses);
  explodeDeflectors(play, firers, ownLosses);
}

export const ONE_WEAPON: OrderRule<OrderToAttack> = {
  // A whole unit's order does all that these can, so they are left to those who ask for them.
  offers: () => [],

  check(state, order) {
    const aimed = aim(state, order, order, cardsIn(state));
    if (!aimed.ok) return aimed;
    return ok(
      (aimed.value.weaponGroup.manner === 'shoot' ? checkShots : checkBlows)(state, aimed.value, order.changes),
    );
  },

  phase: (_, { weapon }) => (weapon.startsWith('f') ? 'assault' : 'shooting'),

  apply(state, order, dice) {
    const aimed = aim(state, order, order, cardsIn(state));
    if (!aimed.ok) return aimed;
    const { firers, enemy, weaponGroup } = aimed.value;
    const picksTarget = weaponGroup.manner === 'shoot' && !statusOf(firers.blip).shot;
    return resolved(state, dice, (play) => {
      if (!(picksTarget && drawDisplace(play, firers, enemy))) rollOneWeapon(play, aimed.value, order, dice);
    });
  },
};
