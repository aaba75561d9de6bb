import {
  type Answer,
  ask,
  type Call,
  type CommandCall,
  type ControlCall,
  type Handler,
  on,
  privately,
  type Reply,
  redrawPrivately,
} from '../../src/discord/command.ts';
import { distanceQuestion, orderDiceForm, orderDone, orderPreview } from '../../src/messages/blips/own/order.ts';
import { ORDER_CONTROLS, unpackOrder } from '../../src/messages/orders/controls.ts';
import { diceMessage } from '../../src/messages/orders/dice.ts';
import type { BoardingViews } from '../../src/referee/boarding/views.ts';
import type { Refusal } from '../../src/rules/campaign/refusal.ts';
import type { Side } from '../../src/rules/side.ts';
import { actionOf } from '../../src/rules/skirmish/actions.ts';
import { check } from '../../src/rules/skirmish/core.ts';
import { doubtsAbout, preview } from '../../src/rules/skirmish/preview.ts';
import { readStructure } from '../../src/rules/skirmish/structures.ts';
import type { Manner } from '../../src/rules/units/card.ts';
import { type AttackingOrder, type ListedOrder, ordersView } from '../../src/views/orders.ts';
import type { KeyedView } from '../../src/views/side.ts';
import { answer } from '../options.ts';
import { look, type Played, play, refused, withKey } from '../play.ts';
import { atArmoury, withObservation } from './armoury.ts';
import { askWeapon, attackBy } from './picks.ts';

/** A refusal that one more answer would get past becomes the question. */
function askOrRefuse(call: Call, own: KeyedView, order: ListedOrder, cause: Refusal): Reply {
  const lacksDistance = cause.reason === 'distanceNeeded' && order.type === 'charge';
  return lacksDistance ? redrawPrivately(call, distanceQuestion(own, order)) : refused(call, cause);
}

function showPreview(call: Call, views: BoardingViews, order: AttackingOrder): Reply {
  return withObservation(call, views, (own, seen) => {
    const expected = preview(seen, order);
    return expected.ok
      ? redrawPrivately(call, orderPreview(own, order, expected.value))
      : askOrRefuse(call, own, order, expected.refusal);
  });
}

function rollOrder(call: Call, order: ListedOrder, more: { dice?: string | null; after?: number } = {}): Answer {
  const done = ({ views, before, events }: Played): Reply =>
    withObservation(call, views, (own, seen) => {
      // A repeat is shown the first result, which may be some steps back.
      const step = events.flatMap((entry) => ('step' in entry ? entry.step : [])).at(0) ?? views.view.step;
      const doubts = order.type === 'react' ? [] : doubtsAbout(before.armoury()?.observation() ?? seen, order);
      return redrawPrivately(
        call,
        orderDone(own, ordersView(seen), order.blip, step, events, views.ownResults(step), doubts),
      );
    });
  return play(call, { ...actionOf(order), ...more }, done, ({ cause, views }) =>
    views?.keyed().ok ? withKey(call, views, (own) => askOrRefuse(call, own, order, cause)) : null,
  );
}

function asCommander(call: Call, then: (side: Side, views: BoardingViews) => Answer): Answer {
  return look(call, (views) =>
    views.view.finish ? refused(call, { reason: 'gameOver' }) : withKey(call, views, ({ side }) => then(side, views)),
  );
}

function giveTyped(call: CommandCall, views: BoardingViews, order: AttackingOrder): Answer {
  return call.options.flag('preview')
    ? showPreview(call, views, order)
    : rollOrder(call, order, { dice: call.options.text('dice') });
}

function pairIn({ options }: CommandCall): { blip: number; target: number } {
  return { blip: options.integer('number') ?? 0, target: options.integer('target') ?? 0 };
}

/** Going a weapon at a time asks for whatever numbers the cards lack, so a blank card is sent that way. */
function needsAsking(views: BoardingViews, order: AttackingOrder): boolean {
  const seen = views.armoury()?.observation();
  const checked = seen && check(seen, order);
  if (!checked || checked.ok) return false;
  const { refusal } = checked;
  if (refusal.reason === 'nothingToFire') return refusal.because === 'unread';
  return refusal.reason === 'numbersLacking' || refusal.reason === 'attackLacks' || refusal.reason === 'cardLacks';
}

/** The whole unit, unless a `weapon` or a number of `models` is given. */
export function shootOrFight(type: Manner): Handler {
  return (call) => {
    const byWeapon = attackBy(type);
    if (call.options.text('weapon') !== null || call.options.integer('models') !== null) return byWeapon(call);
    return asCommander(call, (side, views) => {
      const order = { type, side, ...pairIn(call) };
      return needsAsking(views, order) ? byWeapon(call) : giveTyped(call, views, order);
    });
  };
}

export function charge(call: CommandCall): Answer {
  const distance = call.options.integer('distance');
  return asCommander(call, (side, views) =>
    giveTyped(call, views, { type: 'charge', side, ...pairIn(call), ...(distance !== null && { distance }) }),
  );
}

export function wreck(call: CommandCall): Answer {
  return asCommander(call, (side, views) => {
    const target = readStructure(call.options.text('target') ?? '');
    if (!target.ok) return refused(call, target.refusal);
    return giveTyped(call, views, {
      type: 'wreck',
      side,
      blip: call.options.integer('number') ?? 0,
      target: target.value,
    });
  });
}

function withOrder(call: Call, packed: string, then: (order: ListedOrder, views: BoardingViews) => Answer): Answer {
  return asCommander(call, (side, views) => {
    const order = unpackOrder(packed, side);
    return order ? then(order, views) : refused(call, { reason: 'outdated' }, views);
  });
}

/** A Reaction has nothing to weigh up, so it is made at once. */
function picked(call: ControlCall): Answer {
  return withOrder(call, call.values[0] ?? '', (order, views) =>
    order.type === 'react' ? rollOrder(call, order) : showPreview(call, views, order),
  );
}

function showDice(call: Call, step: number): Reply {
  return look(call, (views) => privately(diceMessage(views.view, views.side, views.ownResults(step))));
}

export const ORDER_HANDLERS = [
  on(ORDER_CONTROLS.pick, picked),
  on(ORDER_CONTROLS.alter, picked),
  on(ORDER_CONTROLS.roll, (call, { order: packed, after }) =>
    withOrder(call, packed, (order) => rollOrder(call, order, { dice: answer(call, 'dice') || null, after })),
  ),
  on(ORDER_CONTROLS.askDice, (call, slots) => atArmoury(call, () => ask(orderDiceForm(slots)))),
  on(ORDER_CONTROLS.oneWeapon, (call, { blip, target }) => askWeapon(call, blip, target)),
  on(ORDER_CONTROLS.dice, (call, { at }) => showDice(call, at)),
  on(ORDER_CONTROLS.pickDice, (call) => showDice(call, Number(call.values[0]))),
];
