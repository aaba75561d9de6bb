import { inPlay } from '../../../rules/skirmish/blip.ts';
import { isSightChecked } from '../../../rules/skirmish/sight.ts';
import { hasPlaced } from '../../../rules/skirmish/tabletop.ts';
import type { OrdersView } from '../../../views/orders.ts';
import type { KeyedView, OwnBlip } from '../../../views/side.ts';
import type { BlipVerb } from '../../controls.ts';
import { BLIP_CONTROLS } from '../../controls.ts';
import { COUNTER_CONTROLS } from '../../counters/controls.ts';
import { doorMenu } from '../../deck/blocks.ts';
import type { Block, Button, Secret } from '../../message.ts';
import { button, menu, row, secret } from '../../message.ts';
import { ordnanceButton } from '../../next-moves.ts';
import { menus, type Page, pageAt, pager } from '../../pages.ts';
import { attackMenu } from './attack.ts';
import { cardMenu } from './card.ts';
import { blipChoice, keyPages, keyWords } from './key.ts';
import { moveMenu, ownDeployButton, ownPicture } from './map.ts';
import { movable, offeredDoors, orderMenus, progressWords, stepButtons } from './order-menus.ts';
import { standingButton } from './standing-orders.ts';

/** A message holds 40 components. Any character can still be named in `/blip join`, `leave` and `slain`. */
const MOST_CHARACTER_MENUS = 2;

type Blocks = (Block | null | false)[];

function liveOn({ finished }: KeyedView, page: Page<OwnBlip>): OwnBlip[] {
  return finished ? [] : page.items.filter(inPlay);
}

function actMenu(
  view: KeyedView,
  page: Page<OwnBlip>,
  verb: BlipVerb,
  placeholder: string,
  offered: (blip: OwnBlip) => boolean,
): Block | null {
  const id = BLIP_CONTROLS.act.id({ game: view.id, deal: view.key.deal, verb, page: page.index });
  return menu(id, placeholder, liveOn(view, page).filter(offered).map(blipChoice), true);
}

function characterMenus(view: KeyedView, page: Page<OwnBlip>): Blocks {
  const characters = liveOn(view, page).flatMap(({ number, units }) =>
    units
      .filter(({ role }) => role === 'character' || role === 'attachment')
      .map(({ id, label }) => ({ value: String(id), label, description: `In blip ${number}` })),
  );
  const id = (part: number): string => BLIP_CONTROLS.pickCharacter.id({ game: view.id, deal: view.key.deal, part });
  return menus(id, 'A character joins, leaves or dies…', characters).slice(0, MOST_CHARACTER_MENUS);
}

/** For recording what has happened on a real table. */
function byHandMenus(view: KeyedView, page: Page<OwnBlip>): Blocks {
  return [
    ...characterMenus(view, page),
    actMenu(view, page, 'escape', 'Escape…', () => view.key.mayEscape),
    actMenu(view, page, 'destroy', 'Destroy…', inPlay),
    actMenu(view, page, 'hide', 'Hide…', ({ state }) => state === 'revealed'),
    actMenu(view, page, 'reveal', 'Reveal…', ({ hasUnseen }) => hasUnseen),
  ];
}

/** For a reserve that no roll has brought on. */
function earlyArrivalMenu(view: KeyedView, page: Page<OwnBlip>): Block | null {
  const isWaiting = ({ inReserve }: OwnBlip): boolean => inReserve && view.mission.turn > 0;
  return actMenu(view, page, 'bringOn', 'Bring on from reserve…', isWaiting);
}

/** With counters and cards, the bot reveals, hides and removes units by itself. */
function isPlayedByOrders({ mission, finished }: KeyedView, { units }: OrdersView): boolean {
  return !finished && isSightChecked(mission) && !units.some(({ lacksNumbers }) => lacksNumbers);
}

/** A side's one private message: its key, and a menu for each thing that it does in a turn. */
export function consoleMessage(view: KeyedView, orders: OrdersView, index = 0): Secret {
  const { key, mission, finished } = view;
  const page = pageAt(keyPages(key), index);
  const at = { game: view.id, deal: key.deal };
  const live = liveOn(view, page);
  const inTurn = !finished && mission.turn > 0;
  const placed = hasPlaced(mission, view.side);
  const units = orders.units.filter(({ blip }) => live.some(({ number }) => number === blip));
  const isShort = isPlayedByOrders(view, orders);
  const steps = [...stepButtons(view, orders), ownDeployButton(view)].filter((step): step is Button => step !== false);
  const map = mission.deck && button(COUNTER_CONTROLS.map.id(at), 'Map');
  const more = button(BLIP_CONTROLS.more.id({ ...at, page: page.index }), 'More');
  // A row holds five buttons, and a phone shows about three to a line.
  const buttons = isShort
    ? [row(...steps.slice(0, -1)), row(steps.at(-1) ?? standingButton(view), map, more)]
    : [row(...steps), row(map, !finished && standingButton(view), inTurn && ordnanceButton(view, 'console'))];
  return secret(
    view.side,
    keyWords(view, page),
    ...(isShort ? [] : byHandMenus(view, page)),
    // The turn's post has the plan, and so do Map and each step of a move.
    placed && !isShort && ownPicture(view),
    inTurn && progressWords(orders.units),
    !isShort && earlyArrivalMenu(view, page),
    inTurn && doorMenu(view, offeredDoors(view, orders)),
    placed && moveMenu(view, movable(view, live, orders)),
    attackMenu(view, page, units),
    ...orderMenus(view, units),
    ...buttons,
    // Last, so that all that a turn needs fits one phone screen.
    !isShort && cardMenu(view, page),
    pager(page, (next) => BLIP_CONTROLS.key.id({ ...at, page: next })),
  );
}

/** What the console leaves out once the game is played by orders. */
export function moreMessage(view: KeyedView, index: number): Secret {
  const page = pageAt(keyPages(view.key), index);
  const back = button(BLIP_CONTROLS.key.id({ game: view.id, deal: view.key.deal, page: page.index }), 'Back');
  return secret(
    view.side,
    keyWords(view, page),
    ...byHandMenus(view, page),
    earlyArrivalMenu(view, page),
    cardMenu(view, page),
    row(!view.finished && standingButton(view), !view.finished && ordnanceButton(view, 'console'), back),
  );
}
