import type { JSX } from 'preact';
import { counterWords, inchesOf } from '../../../messages/counters/words.ts';
import { orderWords, stateWords } from '../../../messages/orders/names.ts';
import type { Side } from '../../../rules/side.ts';
import { isSameTarget, type StructureRef } from '../../../rules/skirmish/status.ts';
import type { ListedOrder } from '../../../views/orders.ts';
import type { DeckMap } from '../../deck-map.ts';
import type { MapUnit } from '../../own-orders.ts';
import { Button } from '../controls.tsx';
import type { DeckTable } from './table.ts';

// The orders that the core offers, as the page lists them.

/** Undefined unless it is the viewer's own, and in play. */
export function unitOf(map: DeckMap, side: Side, number: number): MapUnit | undefined {
  return side === map.side ? map.own?.units.find(({ blip }) => blip === number) : undefined;
}

export function stateOf(map: DeckMap, side: Side, number: number): string {
  return stateWords(unitOf(map, side, number)?.state ?? map.states[side][number] ?? []);
}

export function ordersAgainst(units: readonly MapUnit[], target: number | StructureRef): ListedOrder[] {
  return units.flatMap(({ listed }) => listed.filter((order) => isSameTarget(order.target, target)));
}

export function reachWords({ reach, yetTo }: MapUnit): string | null {
  if (!reach) return null;
  if (yetTo.includes('consolidate')) return `It may Consolidate ${inchesOf(reach.run)}.`;
  if (reach.move === 0) return `It may Run ${inchesOf(reach.run)} more.`;
  return `It may move ${inchesOf(reach.move)}${reach.run > reach.move ? `, or Run ${inchesOf(reach.run)}` : ''}.`;
}

export function toggled<T>(items: readonly T[], item: T): T[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}

interface Props {
  readonly table: DeckTable;
  readonly orders: readonly ListedOrder[];
  /** They are of several units, so each says whose it is. */
  readonly named?: boolean;
}

/** The first is the best guess. */
export function Offers({ table: { begin }, orders, named }: Props): JSX.Element {
  return (
    <div class="row">
      {orders.map((order, index) => (
        <Button
          key={`${order.blip} ${orderWords(order)}`}
          tone={index === 0 ? 'go' : undefined}
          press={() => begin({ kind: 'order', order })}
        >
          {named && `${counterWords(order.side, order.blip)}: `}
          {orderWords(order)}
        </Button>
      ))}
    </div>
  );
}
