import { targetOf } from '../rules/attacks/target.ts';
import { blipsOwedHits } from '../rules/damage/hits.ts';
import { INCH } from '../rules/geometry/spot.ts';
import type { Mission } from '../rules/mission/mission.ts';
import { opposite, type Side } from '../rules/side.ts';
import { orderOf } from '../rules/skirmish/actions.ts';
import { cardsIn } from '../rules/skirmish/battle.ts';
import { check, type Order, options, type UnitOptions } from '../rules/skirmish/core.ts';
import type { Observation } from '../rules/skirmish/observe.ts';
import { reachLeft } from '../rules/skirmish/orders/move.ts';
import { enemyParty, partyOf } from '../rules/skirmish/party.ts';
import { isSightChecked } from '../rules/skirmish/sight.ts';
import { REACTIONS } from '../rules/skirmish/standing-orders.ts';
import { stateOf } from '../rules/skirmish/troops.ts';
import type { Violation } from '../rules/skirmish/violation.ts';
import type { MoveOrder } from '../rules/skirmish/walk.ts';

const ATTACK_TYPES = ['shoot', 'charge', 'fight', 'wreck'] as const;

/** An order that has a preview, and is then rolled. */
export type AttackingOrder = Extract<Order, { type: (typeof ATTACK_TYPES)[number] }>;

/** One that is picked from a list, unlike a move or a door. */
export type ListedOrder = AttackingOrder | Extract<Order, { type: 'react' }>;

export type UnitState = ReturnType<typeof stateOf>[number];

export interface UnitOrders extends UnitOptions {
  readonly state: readonly UnitState[];
  /** The best guess first. */
  readonly listed: readonly ListedOrder[];
  /** Its own cards or a target's are blank, so the core can offer it no attack until they are filled in. */
  readonly lacksNumbers: boolean;
}

/** What one side may do now, as the core gives it from what that side knows. */
export interface OrdersView {
  readonly units: readonly UnitOrders[];
  readonly owesHits: boolean;
  /** To send with an order, so that it is rolled once. */
  readonly after: number;
}

function isListed(order: Order): order is ListedOrder {
  return order.type === 'react' || ATTACK_TYPES.some((type) => type === order.type);
}

function blankBlips(seen: Observation, side: Side, open: typeof partyOf): number[] {
  return (seen.deals[side]?.blips ?? []).flatMap(({ number }) => {
    const party = open(seen, side, number, cardsIn(seen));
    const struck = party.ok && targetOf(party.value.groups, {}, false);
    return struck && !(struck.ok && struck.value.groups) ? number : [];
  });
}

export function ordersView(seen: Observation<Mission>): OrdersView {
  const { side } = seen;
  const blank = blankBlips(seen, side, partyOf);
  const facesBlank = blankBlips(seen, opposite(side), enemyParty).length > 0;
  const units = options(seen, side).map((unit) => ({
    ...unit,
    state: stateOf(seen, side, unit.blip),
    listed: unit.orders.filter(isListed),
    lacksNumbers: facesBlank || blank.includes(unit.blip),
  }));
  return { units, owesHits: blipsOwedHits(seen, side).length > 0, after: seen.deals[side]?.attackedAt ?? 0 };
}

/** A real table declares a shot or a charge aloud, so the bot has not seen every trigger. Those that it has come first. */
export function reactionsByHand(seen: Observation, blip: number): ListedOrder[] {
  const { side } = seen;
  const enemies = (seen.deals[opposite(side)]?.blips ?? []).filter(({ state }) => state === 'revealed');
  return enemies
    .flatMap(({ number }) =>
      REACTIONS.map((reaction) => ({ type: 'react', side, blip, target: number, reaction }) as const),
    )
    .flatMap((order) => {
      const checked = check(seen, order);
      const isPossible = checked.ok && checked.value.every(({ rule }) => rule === 'notDeclared');
      return isPossible ? { order, violations: checked.value.length } : [];
    })
    .sort((a, b) => a.violations - b.violations)
    .map(({ order }) => order);
}

/** How far a move should go unless the player says: to the end of its Move or, once that is spent, of its Run. In tenths. */
export function usualStride(seen: Observation, blip: number): number {
  const party = partyOf(seen, seen.side, blip, cardsIn(seen));
  const reach = party.ok && isSightChecked(seen.mission) ? reachLeft(seen, party.value) : null;
  if (!reach) return Infinity;
  return reach.move >= INCH ? reach.move : reach.run;
}

export interface MoveCheck {
  readonly runs: boolean;
  readonly violations: readonly Violation[];
}

/** `length` is that of the walk, in tenths. */
export function checkMove(seen: Observation, move: MoveOrder, length: number): MoveCheck {
  const order = orderOf({ type: 'moveCounter', ...move }, seen, seen.side);
  const checked = order.ok ? check(seen, order.value) : order;
  const party = partyOf(seen, seen.side, move.blip, cardsIn(seen));
  const reach = party.ok ? reachLeft(seen, party.value) : null;
  return {
    runs: reach !== null && length > reach.move && length <= reach.run,
    violations: checked.ok ? checked.value : [],
  };
}
