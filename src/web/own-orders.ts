import type { Mission } from '../rules/mission/mission.ts';
import type { Observation } from '../rules/skirmish/observe.ts';
import { type StandingOrders, standingOf } from '../rules/skirmish/standing-orders.ts';
import { ordersView, type UnitOrders } from '../views/orders.ts';

export interface MapUnit extends Omit<UnitOrders, 'orders'> {
  /** Those that it may open or shut. */
  readonly doors: readonly number[];
}

/** What the core offers the viewer's side now. Only that side is sent it. */
export interface OwnOrders {
  readonly units: readonly MapUnit[];
  readonly owesHits: boolean;
  readonly standing: StandingOrders;
}

/** The core's sample of moves is left out, since a thumb can pick any point. */
export function ownOrders(seen: Observation<Mission>): OwnOrders {
  const { units, owesHits } = ordersView(seen);
  return {
    units: units.map(({ orders, ...unit }) => ({
      ...unit,
      doors: orders.flatMap((order) => (order.type === 'door' ? order.moves.map(({ door }) => door) : [])),
    })),
    owesHits,
    standing: standingOf(seen.deals[seen.side]),
  };
}
