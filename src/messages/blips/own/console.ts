import { inPlay } from '../../../rules/skirmish/blip.ts';
import { hasPlaced } from '../../../rules/skirmish/tabletop.ts';
import type { OrdersView } from '../../../views/orders.ts';
import type { KeyedView, OwnBlip } from '../../../views/side.ts';
import type { BlipVerb } from '../../controls.ts';
import { BLIP_CONTROLS } from '../../controls.ts';
import { COUNTER_CONTROLS } from '../../counters/controls.ts';
import { doorMenu } from '../../deck/blocks.ts';
import type { Block, Secret } from '../../message.ts';
import { button, menu, row, secret } from '../../message.ts';
import { ordnanceButton } from '../../next-moves.ts';
import { menus, pageAt, pager } from '../../pages.ts';
import { attackMenu } from './attack.ts';
import { cardMenu } from './card.ts';
import { blipChoice, keyPages, keyWords } from './key.ts';
import { moveMenu, ownDeployButton, ownPicture } from './map.ts';
import { movable, offeredDoors, orderMenus, progressWords, stepButtons } from './order-menus.ts';
import { standingButton } from './standing-orders.ts';

/** A message holds 40 components. Any character can still be named in `/blip join`, `leave` and `slain`. */
const MOST_CHARACTER_MENUS = 2;

/** A side's one private message: its key, and a menu for each thing that it does in a turn. */
export function consoleMessage(view: KeyedView, orders: OrdersView, index = 0): Secret {
  const { key, mission, finished } = view;
  const page = pageAt(keyPages(key), index);
  const at = { game: view.id, deal: key.deal };
  const live = finished ? [] : page.items.filter(inPlay);
  const act = (verb: BlipVerb, placeholder: string, offered: (blip: OwnBlip) => boolean): Block | null =>
    menu(
      BLIP_CONTROLS.act.id({ ...at, verb, page: page.index }),
      placeholder,
      live.filter(offered).map(blipChoice),
      true,
    );
  const characters = live.flatMap(({ number, units }) =>
    units
      .filter(({ role }) => role === 'character' || role === 'attachment')
      .map(({ id, label }) => ({ value: String(id), label, description: `In blip ${number}` })),
  );
  const inTurn = !finished && mission.turn > 0;
  const placed = hasPlaced(mission, view.side);
  const units = orders.units.filter(({ blip }) => live.some(({ number }) => number === blip));
  // With counters on the plan the bot judges sight, so these two give way to the picture.
  const byHand = [
    act('hide', 'Hide…', ({ state }) => state === 'revealed'),
    act('reveal', 'Reveal…', ({ hasUnseen }) => hasUnseen),
  ];
  const destroy = act('destroy', 'Destroy…', inPlay);
  return secret(
    view.side,
    keyWords(view, page),
    ...menus(
      (part) => BLIP_CONTROLS.pickCharacter.id({ ...at, part }),
      'A character joins, leaves or dies…',
      characters,
    ).slice(0, MOST_CHARACTER_MENUS),
    inTurn && act('bringOn', 'Bring on from reserve…', ({ inReserve }) => inReserve),
    act('escape', 'Escape…', () => key.mayEscape),
    ...(placed ? [...byHand, ownPicture(view), destroy] : [destroy, ...byHand]),
    inTurn && doorMenu(view, offeredDoors(view, orders)),
    placed && moveMenu(view, movable(view, live, orders)),
    attackMenu(view, page, units),
    inTurn && progressWords(orders.units),
    ...orderMenus(view, units),
    row(...stepButtons(view, orders), ownDeployButton(view)),
    row(
      mission.deck && button(COUNTER_CONTROLS.map.id(at), 'Map'),
      !finished && standingButton(view),
      inTurn && ordnanceButton(view, 'console'),
    ),
    // Last, so that all that a turn needs fits one phone screen.
    cardMenu(view, page),
    pager(page, (next) => BLIP_CONTROLS.key.id({ ...at, page: next })),
  );
}
