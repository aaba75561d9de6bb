import type { AttackOrder } from '../attacks/order.ts';
import type { PlainDice } from '../attacks/plain-dice.ts';
import type { TypedAttack } from '../attacks/typed.ts';
import { byCase, type Cases } from '../cases.ts';
import type { DoorMove } from '../deck/state.ts';
import type { Intent } from '../intent.ts';
import { tidyName } from '../names.ts';
import { findEvent, ok, type Result, refuse } from '../result.ts';
import type { Side } from '../side.ts';
import { type Battle, dealOf, type InPlay, skirmishOf } from './battle.ts';
import type { Deal } from './blip.ts';
import { destroy, escapeBlips, hide, joinUnit, leaveUnit, slay } from './blip-actions.ts';
import { apply, type Order } from './core.ts';
import { spreadCounters } from './deploy.ts';
import type { OrderToCharge } from './orders/charge.ts';
import type { OrderToFight } from './orders/fight.ts';
import type { OrderToReact } from './orders/react.ts';
import type { OrderToShoot } from './orders/shoot.ts';
import type { OrderToWreck } from './orders/wreck.ts';
import type { SkirmishDecision, SkirmishRefusal } from './refusal.ts';
import { chooseWeapons, setStandingOrders } from './standing-actions.ts';
import type { Reaction } from './standing-orders.ts';
import { declareDice, declareTyped } from './typed-rolls.ts';
import type { MoveOrder } from './walk.ts';

/** An order as a player gives it. `after` is as for `attack`. */
type Given<O> = Omit<O, 'type' | 'side'> & { after?: number };

/** An action that comes to an order, and is carried out by the core. */
export type OrderAction = Readonly<
  /** With `length`, only if the way is still as long as a preview said. */
  | ({ type: 'moveCounter'; length?: number } & MoveOrder)
  | { type: 'deployCounters' }
  | { type: 'moveDoors'; moves: readonly DoorMove[] }
  /** With `after`, only if the side's latest attack is still the one of that step. */
  | ({ type: 'attack'; after?: number } & AttackOrder)
  | ({ type: 'shootAt' } & Given<OrderToShoot>)
  | ({ type: 'charge' } & Given<OrderToCharge>)
  | ({ type: 'fight' } & Given<OrderToFight>)
  | ({ type: 'wreck' } & Given<OrderToWreck>)
  | ({ type: 'react' } & Given<OrderToReact>)
>;

/** What a player records by hand, or rolls on typed numbers. */
export type SkirmishAction = Readonly<
  | { type: 'hide' | 'escape'; blips: readonly number[] }
  /** With no word on `survivors`, it is refused if there could be any. */
  | { type: 'destroy'; blips: readonly number[]; survivors?: readonly number[] }
  | { type: 'joinUnit'; character: number; unit: number }
  | { type: 'leaveUnit' | 'slay'; character: number }
  | { type: 'typeAttack'; typed: TypedAttack }
  | { type: 'rollDice'; plain: PlainDice; label: string }
  | { type: 'setStandingOrders'; blip: number | null; reactions: readonly Reaction[] | null }
  | { type: 'chooseWeapons'; blip: number; weapons: readonly string[] }
>;

export const SKIRMISH_ACTIONS: Cases<SkirmishAction, 'type', SkirmishDecision, [InPlay]> = {
  hide: ({ blips }, { game, me }) => hide(game, me, blips),
  escape: ({ blips }, { game, me }) => escapeBlips(game, me, blips),
  destroy: ({ blips, survivors }, { game, me }) => destroy(game, me, blips, survivors),
  joinUnit: ({ character, unit }, { game, me }) => joinUnit(game, me, character, unit),
  leaveUnit: ({ character }, { game, me }) => leaveUnit(game, me, character),
  slay: ({ character }, { game, me }) => slay(game, me, character),
  typeAttack: ({ typed }, { game, me, dice }) => declareTyped(game, me, typed, dice),
  rollDice: ({ plain, label }, { game, me, dice }) => declareDice(game, me, plain, tidyName(label) !== '', dice),
  setStandingOrders: ({ blip, reactions }, table) => setStandingOrders(table, blip, reactions),
  chooseWeapons: ({ blip, weapons }, table) => chooseWeapons(table, blip, weapons),
};

type Ordered = Result<Order, SkirmishRefusal>;

const ORDER_ACTIONS: Cases<OrderAction, 'type', Ordered, [Battle, Side]> = {
  moveCounter({ blip, to, via }, { mission }, side) {
    if (mission.turn === 0) return ok({ type: 'deploy', side, placings: [{ blip, spot: to }] });
    return ok({ type: mission.ground.positions[side][blip] ? 'move' : 'arrive', side, blip, to, via });
  },
  deployCounters(_, battle, side) {
    const placings = spreadCounters(battle, side);
    return placings.ok ? ok({ type: 'deploy', side, placings: placings.value }) : placings;
  },
  moveDoors: ({ moves }, _, side) => ok({ type: 'door', side, moves }),
  attack: ({ blip, target, weapon, changes }, _, side) => ok({ type: 'attack', side, blip, target, weapon, changes }),
  shootAt: ({ blip, target, weapons, beforeCharge, changes }, _, side) =>
    ok({ type: 'shoot', side, blip, target, weapons, beforeCharge, changes }),
  charge: ({ blip, target, distance }, _, side) => ok({ type: 'charge', side, blip, target, distance }),
  fight: ({ blip, target, weapons }, _, side) => ok({ type: 'fight', side, blip, target, weapons }),
  wreck: ({ blip, target, manner, weapons }, _, side) => ok({ type: 'wreck', side, blip, target, manner, weapons }),
  react: ({ blip, target, reaction }, _, side) => ok({ type: 'react', side, blip, target, reaction }),
};

export function isOrderAction(action: { readonly type: string }): action is OrderAction {
  return Object.hasOwn(ORDER_ACTIONS, action.type);
}

/** The order that an action comes to, when that side sends it. */
export const orderOf = byCase<OrderAction, 'type', Ordered, [Battle, Side]>('type', ORDER_ACTIONS);

/** The action that gives an order. A deployment is sent one counter at a time, so only its first is taken. */
export function actionOf(order: Order): OrderAction {
  const { side: _, ...given } = order;
  switch (given.type) {
    case 'deploy': {
      const [placing] = given.placings;
      return placing
        ? { type: 'moveCounter', blip: placing.blip, to: placing.spot, via: [] }
        : { type: 'deployCounters' };
    }
    case 'arrive':
    case 'move':
      return { ...given, type: 'moveCounter' };
    case 'door':
      return { ...given, type: 'moveDoors' };
    case 'shoot':
      return { ...given, type: 'shootAt' };
    default:
      return given;
  }
}

/** A second tap on one Roll button finds that the side has attacked since the button was made. */
function isSecondTap(action: OrderAction & Intent, { attackedAt = 0 }: Deal): boolean {
  return 'after' in action && !action.anyway && (action.after ?? attackedAt) !== attackedAt;
}

export function giveOrder(action: OrderAction & Intent, { game, me, dice, cards }: InPlay): SkirmishDecision {
  const deal = dealOf(game, me);
  // A table with no blips can still keep track of its doors.
  if (!deal && action.type !== 'moveDoors') return refuse({ reason: 'notLocked' });
  if (deal && isSecondTap(action, deal)) return refuse({ reason: 'attackMade' });
  const order = orderOf(action, game, me.side);
  const decision = order.ok ? apply(skirmishOf(game, cards), order.value, dice) : order;
  if (!decision.ok || action.type !== 'moveCounter') return decision;
  const length = findEvent(decision.value, 'counterMoved')?.length ?? 0;
  return (action.length ?? length) === length ? decision : refuse({ reason: 'pathChanged' });
}
