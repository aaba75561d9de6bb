import { hazardOf } from '../../../rules/damage/hidden-hits.ts';
import { clip } from '../../../rules/names.ts';
import { inPlay } from '../../../rules/skirmish/blip.ts';
import { rangeBetween } from '../../../rules/skirmish/party.ts';
import { sideToPlay } from '../../../rules/skirmish/sequence.ts';
import { isSightChecked } from '../../../rules/skirmish/sight.ts';
import type { ListedOrder, OrdersView, UnitOrders } from '../../../views/orders.ts';
import type { KeyedView, OwnBlip } from '../../../views/side.ts';
import { inchesOf } from '../../counters/words.ts';
import { hitsButton } from '../../damage/follow-ups.ts';
import { type Block, type Button, button, type Choice } from '../../message.ts';
import { doneButton } from '../../next-moves.ts';
import { ORDER_CONTROLS, packOrder } from '../../orders/controls.ts';
import { orderWords, stateWords } from '../../orders/names.ts';
import { MENU_SIZE, menus } from '../../pages.ts';
import { lines, ranges, small } from '../../text.ts';
import { playerTurnSlots } from './attack.ts';
import { labels } from './key.ts';

// The orders that the core offers, as the console and an order's result show them.

/** A message holds 40 components. Any other order can still be typed. */
const MOST_ORDER_MENUS = 2;

export function orderChoice({ key, mission }: KeyedView, order: ListedOrder): Choice {
  const range = order.type === 'wreck' ? null : rangeBetween(mission, order.side, order.blip, order.target);
  const unit = clip(labels(key.blips[order.blip - 1]?.units ?? []), 80);
  return {
    value: packOrder(order),
    label: `${order.blip} · ${orderWords(order)}`,
    description: range === null ? unit : `${unit} · ${inchesOf(range)} away`,
  };
}

/** Every unit's best order comes before any unit's second best. */
function bestFirst(units: readonly UnitOrders[]): ListedOrder[] {
  return units
    .flatMap(({ listed }) => listed.map((order, rank) => ({ order, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ order }) => order);
}

export function orderMenus(view: KeyedView, units: readonly UnitOrders[]): (Block | null)[] {
  const choices = view.finished ? [] : bestFirst(units).map((order) => orderChoice(view, order));
  const id = (part: number): string => ORDER_CONTROLS.pick.id({ ...playerTurnSlots(view), part });
  return menus(id, 'Give an order…', choices.slice(0, MENU_SIZE * MOST_ORDER_MENUS));
}

const DUTIES = ['move', 'shoot', 'charge', 'fight', 'wreck', 'consolidate'] as const;

/** Which units have yet to act, and what state each is in. */
export function progressWords(units: readonly UnitOrders[]): string {
  const duties = DUTIES.flatMap((duty) => {
    const blips = units.filter(({ yetTo }) => yetTo.includes(duty)).map(({ blip }) => blip);
    return blips.length > 0 ? `${duty === 'consolidate' ? 'Consolidate' : duty} ${ranges(blips)}` : [];
  });
  const states = units.flatMap(({ blip, state }) => (state.length > 0 ? `${blip}: ${stateWords(state)}` : []));
  return lines(
    duties.length > 0 && `**Yet to** ${clip(duties.join(' · '), 200)}`,
    states.length > 0 && small(clip(states.join(' · '), 250)),
  );
}

/** A combat that is due leaves nothing to choose, so its button rolls at once. */
function fightButton(view: KeyedView, { units, after }: OrdersView, style: Button['style']): Button | false {
  const order = units
    .flatMap(({ listed, yetTo, state }) => (yetTo.includes('fight') && state.includes('locked') ? listed : []))
    .find(({ type }) => type === 'fight');
  if (!order) return false;
  const id = ORDER_CONTROLS.roll.id({ ...playerTurnSlots(view), order: packOrder(order), after });
  return button(id, `${order.blip} · ${orderWords(order)}`, style);
}

/** What the rules ask for next is blue: the ship's hits, then the units' orders, the combats and the end of the turn. */
export function stepButtons(view: KeyedView, orders: OrdersView): (Button | false)[] {
  const { mission, side, finished } = view;
  if (finished || mission.turn === 0) return [];
  const hazard = hazardOf(mission);
  const mayBeHit = mission.ground.caught === null || orders.owesHits;
  const isBusy = orders.owesHits || orders.units.some(({ yetTo }) => yetTo.some((duty) => duty !== 'fight'));
  const fight = fightButton(view, orders, isBusy ? 'secondary' : 'primary');
  return [
    hazard !== null && mayBeHit && hitsButton(hazard, 'Roll hits', orders.owesHits ? 'primary' : 'secondary'),
    fight,
    sideToPlay(mission) === side && doneButton(view, 'End my turn', isBusy || fight ? 'secondary' : 'primary'),
  ];
}

/** Until the bot judges sight, the plan only records a real table, so any counter may be moved and any door worked. */
export function movable({ mission }: KeyedView, blips: readonly OwnBlip[], { units }: OrdersView): OwnBlip[] {
  const mayMove = ({ number }: OwnBlip): boolean =>
    units.some(({ blip, reach, yetTo }) => blip === number && (reach !== null || yetTo.includes('move')));
  return blips.filter((blip) => inPlay(blip) && (!isSightChecked(mission) || mayMove(blip)));
}

export function offeredDoors({ mission }: KeyedView, { units }: OrdersView): number[] | undefined {
  if (!isSightChecked(mission)) return undefined;
  return units
    .flatMap(({ orders }) => orders)
    .flatMap((order) => (order.type === 'door' ? order.moves.map(({ door }) => door) : []));
}
