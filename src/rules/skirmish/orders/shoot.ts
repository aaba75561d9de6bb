import type { Changes } from '../../attacks/order.ts';
import type { WeaponGroup } from '../../attacks/weapon-groups.ts';
import { INCH } from '../../geometry/spot.ts';
import { ok } from '../../result.ts';
import { numberIn } from '../../units/card.ts';
import type { Battle } from '../battle.ts';
import { hasUnseen } from '../blip.ts';
import { type Board, isDark } from '../board.ts';
import { foesOf, type Party, rangeBetween } from '../party.ts';
import { checkSequence, knowsWhoseTurn } from '../sequence.ts';
import { isOutOfSight } from '../sight.ts';
import { type Violation, violationOf } from '../violation.ts';
import {
  aimOf,
  checkNotRun,
  checkOnce,
  checkOnTable,
  type OneWeaponOrder,
  offersOf,
  rollOneWeapon,
} from './one-weapon.ts';
import type { OrderRule } from './rule.ts';

/** All in a blip who have one weapon fire it. */
export interface OrderToShoot extends OneWeaponOrder {
  readonly type: 'shoot';
}

/** How far a Template reaches from its unit's marker. */
const TEMPLATE_RANGE = 8 * INCH;

function checkFirers(state: Battle, party: Party): Violation[] {
  const { mission } = state;
  const { side, blip } = party;
  const isLocked = foesOf(state, side, blip).length > 0;
  return [
    ...(knowsWhoseTurn(mission) ? checkSequence(mission, side, 'shooting') : []),
    ...checkOnTable(mission, party),
    ...(isLocked ? [violationOf(blip, { rule: 'locked', blip: blip.number })] : []),
    ...checkNotRun(mission, party),
  ];
}

function checkTarget(state: Battle, party: Party, enemy: Party): Violation[] {
  const { mission } = state;
  const pair = { blip: party.blip.number, target: enemy.blip.number };
  const violations: Violation[] = [];
  // In the dark, not seeing a target can tell that a hidden blip has no Night Vision.
  const secret = isDark(mission) && hasUnseen(party.blip);
  if (isOutOfSight(mission, party, enemy)) violations.push({ rule: 'outOfSight', ...pair, secret });
  if (foesOf(state, enemy.side, enemy.blip).length > 0)
    violations.push({ rule: 'targetLocked', ...pair, secret: false });
  return violations;
}

/** Null if the card does not say. */
function reachOfWeapon({ weapon }: WeaponGroup): number | null {
  const inches = numberIn(weapon.range);
  if (inches) return inches * INCH;
  return /^template$/i.test(weapon.range) ? TEMPLATE_RANGE : null;
}

function checkWeapon(
  mission: Board,
  party: Party,
  enemy: Party,
  weaponGroup: WeaponGroup,
  changes: Changes,
): Violation[] {
  const pair = { blip: party.blip.number, target: enemy.blip.number };
  const range = rangeBetween(mission, party.side, pair.blip, pair.target);
  const most = reachOfWeapon(weaponGroup);
  const isTooFar = range !== null && most !== null && range > most;
  return [
    ...(isTooFar ? [violationOf(party.blip, { rule: 'outOfRange', ...pair, range, most })] : []),
    ...checkOnce(party, pair.target, weaponGroup, changes),
  ];
}

export const SHOOT: OrderRule<OrderToShoot> = {
  offers(state, { party, targets: all }) {
    if (checkFirers(state, party).length > 0) return [];
    const { mission } = state;
    const targets = all.filter((enemy) => checkTarget(state, party, enemy).length === 0);
    return offersOf(
      { party, targets },
      'shoot',
      (enemy, weaponGroup) => checkWeapon(mission, party, enemy, weaponGroup, {}).length === 0,
    ).map((order) => ({ type: 'shoot', ...order }));
  },

  check(state, order) {
    const aimed = aimOf(state, order, 'shoot');
    if (!aimed.ok) return aimed;
    const { firers, enemy, weaponGroup } = aimed.value;
    return ok([
      ...checkFirers(state, firers),
      ...checkTarget(state, firers, enemy),
      ...checkWeapon(state.mission, firers, enemy, weaponGroup, order.changes),
    ]);
  },

  apply: (state, order, dice) => rollOneWeapon(state, order, 'shoot', dice),
};
