import type { CompletionCall } from '../../src/discord/command.ts';
import { weaponChoice } from '../../src/messages/blips/own/attack.ts';
import { blipChoice } from '../../src/messages/blips/own/key.ts';
import type { Choice } from '../../src/messages/message.ts';
import { targetWords } from '../../src/messages/orders/names.ts';
import type { BoardingViews } from '../../src/referee/boarding/views.ts';
import { nameKey } from '../../src/rules/names.ts';
import { type ListedOrder, ordersView } from '../../src/views/orders.ts';
import { peek } from '../play.ts';

function offered({ subcommand }: CompletionCall, views: BoardingViews): ListedOrder[] {
  const seen = views.armoury()?.observation();
  return (seen ? ordersView(seen).units : []).flatMap(({ listed }) => listed).filter(({ type }) => type === subcommand);
}

function choicesFor(call: CompletionCall, views: BoardingViews): Choice[] {
  const number = call.options.integer('number');
  if (call.option === 'weapon') {
    const weapons = views.armoury()?.weaponGroups(number ?? 0);
    return (weapons?.ok ? weapons.value : []).filter(({ manner }) => manner === call.subcommand).map(weaponChoice);
  }
  const orders = offered(call, views);
  if (call.option === 'number') {
    const blips = views.own()?.key?.blips ?? [];
    return blips.filter((blip) => orders.some((order) => order.blip === blip.number)).map(blipChoice);
  }
  const targets = orders
    .filter(({ blip }) => number === null || blip === number)
    .map((order): [string, string] => [
      order.type === 'wreck' ? targetWords(order) : String(order.target),
      targetWords(order),
    ]);
  return [...new Map(targets)].map(([value, label]) => ({ value, label }));
}

/** The asker's own weapons, and the units and targets of the orders that are legal now. */
export function completeOrder(call: CompletionCall): Choice[] {
  const views = peek(call, 'game');
  return (views ? choicesFor(call, views) : []).filter(({ label }) => nameKey(label).includes(nameKey(call.typed)));
}
