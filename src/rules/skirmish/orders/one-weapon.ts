import { UNPROTECTED } from '../../attacks/attack.ts';
import { firingModels } from '../../attacks/attackers.ts';
import { harmToFirers } from '../../attacks/gets-hot.ts';
import type { AttackOrder, Changes } from '../../attacks/order.ts';
import { rollAttack } from '../../attacks/roll.ts';
import { effectsOfGroup, modelsOf, targetOf } from '../../attacks/target.ts';
import type { Bearers, WeaponGroup } from '../../attacks/weapon-groups.ts';
import type { Dice } from '../../dice.ts';
import { cachedBy } from '../../geometry/cache.ts';
import { nameKey } from '../../names.ts';
import { ok, type Result, refuse } from '../../result.ts';
import type { Side } from '../../side.ts';
import type { Manner } from '../../units/card.ts';
import { itemName } from '../../units/carried.ts';
import { lossesFrom, type ModelGroup, savingAgainst } from '../../units/model-groups.ts';
import { type Aim, aim, isReady, weaponGroupsIn } from '../aim.ts';
import { cardsIn, type Skirmish } from '../battle.ts';
import { evolveDeal, hasUnseen } from '../blip.ts';
import type { Board } from '../board.ts';
import type { SkirmishEvent } from '../events.ts';
import { suffered } from '../losses.ts';
import { type Party, spotOfParty } from '../party.ts';
import { hasRun } from '../reach.ts';
import type { SkirmishDecision, SkirmishRefusal } from '../refusal.ts';
import { isInReserve } from '../reserves.ts';
import { statusOf, type WeaponUse } from '../status.ts';
import { hasPlaced } from '../tabletop.ts';
import { type Violation, violationOf } from '../violation.ts';
import type { Prospect } from './rule.ts';

// What shooting and fighting with one weapon share: who has attacked already, and the roll itself.

export interface OneWeaponOrder extends AttackOrder {
  readonly side: Side;
}

export function aimOf(state: Skirmish, order: OneWeaponOrder, manner: Manner): Result<Aim, SkirmishRefusal> {
  const aimed = aim(state, order, order, cardsIn(state));
  return aimed.ok && aimed.value.weaponGroup.manner !== manner ? refuse({ reason: 'noSuchWeapon' }) : aimed;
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
export function checkOnce({ blip }: Party, target: number, weaponGroup: WeaponGroup, changes: Changes): Violation[] {
  const { shot, fought } = statusOf(blip);
  const earlier = weaponGroup.manner === 'shoot' ? shot : fought;
  if (!earlier) return [];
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

/** A unit cannot attack from reserve, nor from off the plan once its side has counters there. */
export function checkOnTable(mission: Board, party: Party): Violation[] {
  const { side, blip } = party;
  const isAbsent =
    mission.deck && hasPlaced(mission, side) ? !spotOfParty(mission, party) : isInReserve(mission, side, blip);
  return isAbsent ? [{ rule: 'notOnTable', blip: blip.number, secret: false }] : [];
}

export function checkNotRun(mission: Board, party: Party): Violation[] {
  return hasRun(mission, party) ? [violationOf(party.blip, { rule: 'hasRun', blip: party.blip.number })] : [];
}

type Groups = readonly ModelGroup[];

const asTarget = {
  shoot: cachedBy((groups: Groups) => targetOf(savingAgainst(groups, 'shoot'), {}, false)),
  fight: cachedBy((groups: Groups) => targetOf(savingAgainst(groups, 'fight'), {}, true)),
};

const readyWeapons = cachedBy((groups: Groups) => weaponGroupsIn(groups).filter((each) => isReady(groups, each)));

/** Each pairing of a weapon with one of the targets that `allows` passes, and whose numbers the cards give in full. */
export function offersOf(
  { party, targets }: Prospect,
  manner: Manner,
  allows: (enemy: Party, weaponGroup: WeaponGroup) => boolean,
): OneWeaponOrder[] {
  const readable = targets.filter((enemy) => asTarget[manner](enemy.groups).ok);
  if (readable.length === 0) return [];
  return readyWeapons(party.groups)
    .filter((each) => each.manner === manner)
    .flatMap((weaponGroup) => {
      const allowed = readable.filter((enemy) => allows(enemy, weaponGroup));
      const order = { side: party.side, blip: party.blip.number, weapon: weaponGroup.key, changes: {} };
      return allowed.map((enemy) => ({ ...order, target: enemy.blip.number }));
    });
}

/** Gets Hot falls on those who rolled the 1s. */
function burns(
  { firers, weaponGroup }: Aim,
  changes: Changes,
  byFirer: readonly number[],
  revealed: SkirmishEvent & { type: 'blipsRevealed' },
): SkirmishEvent[] {
  const groups = firingModels(weaponGroup, changes);
  const losses = [...new Set(groups)].flatMap((group) => {
    if (group.wounds === null) return [];
    const wounds = byFirer.filter((_, firer) => groups[firer] === group);
    return lossesFrom([group], harmToFirers(modelsOf(group, { ...UNPROTECTED, wounds: group.wounds }), wounds));
  });
  const deal = evolveDeal(firers.deal, revealed);
  const party = { ...firers, deal, blip: deal.blips[firers.blip.number - 1] ?? firers.blip };
  return suffered(party, losses);
}

export function rollOneWeapon(state: Skirmish, order: OneWeaponOrder, manner: Manner, dice: Dice): SkirmishDecision {
  const aimed = aimOf(state, order, manner);
  if (!aimed.ok) return aimed;
  const { firers, enemy, weaponGroup, attack, falling, range, remarks } = aimed.value;
  const { side, blip, target, changes } = order;
  const { group } = weaponGroup.bearers[0];
  const step = state.step + 1;
  const roll = rollAttack(dice, attack);
  const revealed = { type: 'blipsRevealed', side, blips: [blip], step } as const;
  const made: SkirmishEvent = {
    type: 'attackMade',
    side,
    step,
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
    ordnance: state.mission.turn > 0 && attack.rules.ordnance === true,
  };
  return ok([
    ...(hasUnseen(firers.blip) ? [revealed] : []),
    made,
    ...suffered(enemy, lossesFrom(falling ?? [], roll.harm)),
    ...burns(aimed.value, changes, roll.overheating?.byFirer ?? [], revealed),
  ]);
}
