import type { Changes } from '../../attacks/order.ts';
import type { WeaponGroup } from '../../attacks/weapon-groups.ts';
import { floorOf } from '../../deck/floor.ts';
import { route } from '../../geometry/route.ts';
import { INCH } from '../../geometry/spot.ts';
import { ok } from '../../result.ts';
import type { Battle } from '../battle.ts';
import type { Board } from '../board.ts';
import { type Party, rangeBetween, spotOfParty } from '../party.ts';
import { checkSequence, knowsWhoseTurn, sideToPlay } from '../sequence.ts';
import type { Violation } from '../violation.ts';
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

/** All in a blip who have one weapon strike with it. Both sides strike in either's player turn. */
export interface OrderToFight extends OneWeaponOrder {
  readonly type: 'fight';
}

/** The bot rolls no charge, so it allows a fight wherever the longest one could have reached. */
const LONGEST_CHARGE = 14 * INCH;

function checkFighters(state: Battle, party: Party): Violation[] {
  const { mission } = state;
  const isBetweenTurns = knowsWhoseTurn(mission) && sideToPlay(mission) === null;
  return [
    ...(isBetweenTurns ? checkSequence(mission, party.side, 'assault') : []),
    ...checkOnTable(mission, party),
    ...checkNotRun(mission, party),
  ];
}

function checkReach(mission: Board, party: Party, enemy: Party): Violation[] {
  const from = spotOfParty(mission, party);
  const to = spotOfParty(mission, enemy);
  if (!mission.deck || !from || !to) return [];
  const way = route(floorOf(mission.deck.plan, mission.deck.state), from, to);
  const walk = way && Math.round(way.length);
  if (walk !== null && walk <= LONGEST_CHARGE) return [];
  const pair = { blip: party.blip.number, target: enemy.blip.number };
  return [{ rule: 'tooFarToFight', ...pair, walk, most: LONGEST_CHARGE, secret: false }];
}

/** A unit fights once in each player turn, which cannot be counted unless the bot knows when those end. */
function checkBlows(
  mission: Board,
  party: Party,
  enemy: Party,
  weaponGroup: WeaponGroup,
  changes: Changes,
): Violation[] {
  return knowsWhoseTurn(mission) ? checkOnce(party, enemy.blip.number, weaponGroup, changes) : [];
}

export const FIGHT: OrderRule<OrderToFight> = {
  offers(state, { party, targets: all }) {
    if (checkFighters(state, party).length > 0) return [];
    const { mission } = state;
    const targets = all
      .filter(({ blip }) => (rangeBetween(mission, party.side, party.blip.number, blip.number) ?? 0) <= LONGEST_CHARGE)
      .filter((enemy) => checkReach(mission, party, enemy).length === 0);
    return offersOf(
      { party, targets },
      'fight',
      (enemy, weaponGroup) => checkBlows(mission, party, enemy, weaponGroup, {}).length === 0,
    ).map((order) => ({ type: 'fight', ...order }));
  },

  check(state, order) {
    const aimed = aimOf(state, order, 'fight');
    if (!aimed.ok) return aimed;
    const { firers, enemy, weaponGroup } = aimed.value;
    return ok([
      ...checkFighters(state, firers),
      ...checkReach(state.mission, firers, enemy),
      ...checkBlows(state.mission, firers, enemy, weaponGroup, order.changes),
    ]);
  },

  apply: (state, order, dice) => rollOneWeapon(state, order, 'fight', dice),
};
