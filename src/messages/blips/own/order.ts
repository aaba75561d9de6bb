import type { Changes } from '../../../rules/attacks/order.ts';
import { clip } from '../../../rules/names.ts';
import type { Remark } from '../../../rules/skirmish/attack-events.ts';
import type { OrderPreview } from '../../../rules/skirmish/preview.ts';
import { LONGEST_CHARGE } from '../../../rules/units/movement.ts';
import type { PublicEvent } from '../../../views/log.ts';
import type { OrderResult } from '../../../views/order-results.ts';
import type { AttackingOrder, OrdersView } from '../../../views/orders.ts';
import type { KeyedView } from '../../../views/side.ts';
import { noteLines } from '../../attacks/needs.ts';
import { inchesOf } from '../../counters/words.ts';
import { type Block, button, type Choice, type Form, menu, row, type Secret, secret } from '../../message.ts';
import { MOST_PICKED_WEAPONS, ORDER_CONTROLS, packOrder } from '../../orders/controls.ts';
import { diceButton } from '../../orders/dice-controls.ts';
import { orderWords } from '../../orders/names.ts';
import { previewAccount } from '../../orders/preview.ts';
import { resultAccount } from '../../orders/result.ts';
import { MENU_SIZE } from '../../pages.ts';
import { count, lines, plain, small } from '../../text.ts';
import { accountMarkdown, markdownOf } from '../../wording.ts';
import { consoleButton, dealSlots, playerTurnSlots } from './attack.ts';
import { labels } from './key.ts';
import { moveMenu } from './map.ts';
import { orderMenus, stepButtons } from './order-menus.ts';

// A whole unit's order, from its preview to its result. None of these can be edited later, so none names an enemy.

const ROOM = 3200;

function orderLine({ key }: KeyedView, order: AttackingOrder, range: number | null = null): string {
  const unit = plain(clip(labels(key.blips[order.blip - 1]?.units ?? []), 200));
  return `**${order.blip}** ${unit} · ${orderWords(order)}${range === null ? '' : `, ${inchesOf(range)} away`}`;
}

/** Each choice is the whole order as it would then stand. */
function alterMenu(
  view: KeyedView,
  of: 'weapons' | 'numbers' | 'distance',
  placeholder: string,
  choices: readonly Choice[],
): Block | null {
  const distinct = choices.filter(({ value }, index) => choices.findIndex((each) => each.value === value) === index);
  return menu(ORDER_CONTROLS.alter.id({ ...playerTurnSlots(view), of }), placeholder, distinct.slice(0, MENU_SIZE));
}

function weaponChoices(order: AttackingOrder, preview: OrderPreview): Choice[] {
  if (order.type === 'charge' || preview.type === 'charge') return [];
  const picked = order.weapons ?? [];
  const usual = { ...order, weapons: [], ...(order.type === 'shoot' && { beforeCharge: false }) };
  const isAltered = packOrder(usual) !== packOrder(order);
  const light = order.type === 'shoot' &&
    preview.type === 'shoot' &&
    !preview.volley.allowsCharge && { ...usual, type: order.type, target: order.target, beforeCharge: true };
  const each = preview.choices.map(({ key, name, harm, chosen }) => ({
    value: packOrder({
      ...order,
      weapons: [key, ...picked.filter((other) => other !== key)].slice(0, MOST_PICKED_WEAPONS),
    }),
    label: clip(`Prefer ${name}`, 100),
    description: `${chosen ? 'In use. ' : ''}About ${harm.toFixed(2)} wounds from each`,
  }));
  return [
    ...(isAltered ? [{ value: packOrder(usual), label: 'The best for each model' }] : []),
    ...(light ? [{ value: packOrder(light), label: 'Only those that allow a charge' }] : []),
    ...(each.length > 1 ? each : []),
  ];
}

/** What only the players at a real table can see. */
function numberChoices(order: AttackingOrder, preview: OrderPreview): Choice[] {
  if (order.type !== 'shoot' || preview.type !== 'shoot') return [];
  const change = (changes: Changes, label: string): Choice => ({
    value: packOrder({ ...order, changes: { ...order.changes, ...changes } }),
    label,
  });
  const isNear = order.changes?.halfRange === 1;
  const hasMarkers = preview.volley.weapons.some(({ hit }) => hit === null);
  return [
    ...(preview.range === null
      ? [change({ halfRange: Number(!isNear) }, isNear ? 'Beyond half range' : 'Within half range')]
      : []),
    ...[6, 5, 4, 0].map((cover) =>
      change({ cover }, cover ? `The target has a ${cover}+ cover save` : 'No cover save'),
    ),
    ...(hasMarkers ? [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] : []).map((hits) =>
      change({ hits }, `${count(hits, 'model')} under each Blast or Template`),
    ),
  ];
}

export function orderPreview(view: KeyedView, order: AttackingOrder, preview: OrderPreview): Secret {
  const { blip } = order;
  const { headline, lines: account } = previewAccount(order, preview);
  const slots = { ...playerTurnSlots(view), order: packOrder(order), after: preview.after };
  const bySingleWeapons = (order.type === 'shoot' || order.type === 'fight') && {
    ...dealSlots(view),
    blip,
    target: order.target,
  };
  return secret(
    view.side,
    lines(`## ${headline}`, orderLine(view, order, 'range' in preview ? preview.range : null)),
    lines(markdownOf(account, ROOM), view.key.blips[blip - 1]?.hasUnseen && small('Rolling reveals your blip.')),
    alterMenu(view, 'weapons', 'Change weapons…', weaponChoices(order, preview)),
    alterMenu(view, 'numbers', 'Cover, range, Blasts…', numberChoices(order, preview)),
    row(
      button(ORDER_CONTROLS.roll.id(slots), 'Roll', 'primary'),
      button(ORDER_CONTROLS.askDice.id(slots), 'Enter dice'),
      bySingleWeapons && button(ORDER_CONTROLS.oneWeapon.id(bySingleWeapons), 'One weapon'),
      consoleButton(view, blip),
    ),
  );
}

export function distanceQuestion(view: KeyedView, order: AttackingOrder & { readonly type: 'charge' }): Secret {
  const choices = Array.from({ length: LONGEST_CHARGE }, (_, index) => ({
    value: packOrder({ ...order, distance: index + 1 }),
    label: `${index + 1}"`,
  }));
  return secret(
    view.side,
    lines(
      '### How far is the charge?',
      orderLine(view, order),
      'I have no counters to measure between, so give the `distance` on the table, rounded up.',
    ),
    alterMenu(view, 'distance', 'The distance…', choices),
    row(consoleButton(view, order.blip)),
  );
}

export function orderDiceForm(slots: Parameters<typeof ORDER_CONTROLS.roll.id>[0]): Form {
  const hint = 'Weapon by weapon, as the preview lists them: hits, wounds, saves. Then tests. I roll the rest.';
  return {
    id: ORDER_CONTROLS.roll.id(slots),
    title: 'Your own dice',
    fields: [{ kind: 'paragraph', id: 'dice', label: 'Faces rolled on the table', hint, maxLength: 4000 }],
  };
}

/** The result, and then what may be ordered next, so that a turn goes on from here. */
export function orderDone(
  view: KeyedView,
  orders: OrdersView,
  blip: number,
  step: number,
  entries: readonly PublicEvent[],
  results: readonly OrderResult[],
  doubts: readonly Remark[],
): Secret {
  const consolidating = view.key.blips.filter(({ number }) =>
    orders.units.some((unit) => unit.blip === number && unit.yetTo.includes('consolidate')),
  );
  return secret(
    view.side,
    lines(
      accountMarkdown(resultAccount(view.side, entries, results), ROOM),
      noteLines({ reasons: [], notApplied: [], remarks: doubts }),
    ),
    ...orderMenus(view, orders.units),
    moveMenu(view, consolidating, 'Consolidate…'),
    row(
      results.length > 0 && diceButton(view, step),
      ...stepButtons(view, orders),
      consoleButton(view, blip, 'My blips'),
    ),
  );
}
