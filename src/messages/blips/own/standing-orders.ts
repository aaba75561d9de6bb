import { clip } from '../../../rules/names.ts';
import { inPlay } from '../../../rules/skirmish/blip.ts';
import { REACTIONS, type Reaction, type StandingOrders } from '../../../rules/skirmish/standing-orders.ts';
import type { OwnWeapon } from '../../../views/armoury.ts';
import type { ListedOrder } from '../../../views/orders.ts';
import type { KeyedView, OwnBlip } from '../../../views/side.ts';
import { profileLine } from '../../attacks/card.ts';
import { type Button, button, type Choice, menu, row, type Secret, secret } from '../../message.ts';
import { ORDER_CONTROLS } from '../../orders/controls.ts';
import { REACTION_HELP, REACTION_NAMES } from '../../orders/names.ts';
import { MENU_SIZE, menus } from '../../pages.ts';
import { lines, listOf, plain, ranges, small } from '../../text.ts';
import { consoleButton, dealSlots, playerTurnSlots } from './attack.ts';
import { blipChoice, labels } from './key.ts';
import { orderChoice } from './order-menus.ts';

/** The values of the choices that are no Reaction and no weapon. */
const NO_REACTION = 'none';
export const AS_USUAL = 'usual';

function reactionWords(reactions: readonly Reaction[]): string {
  return listOf(reactions.map((reaction) => REACTION_NAMES[reaction])) || 'no Reactions';
}

const REACTION_CHOICES: readonly Choice[] = [
  ...REACTIONS.map((value) => ({ value, label: REACTION_NAMES[value], description: REACTION_HELP[value] })),
  { value: NO_REACTION, label: 'No Reactions' },
];

export function standingButton(view: KeyedView, label = 'Standing orders'): Button {
  return button(ORDER_CONTROLS.standing.id({ ...dealSlots(view), blip: 0 }), label);
}

export function armyOrdersMessage(view: KeyedView, standing: StandingOrders): Secret {
  const blips = view.key.blips.filter(inPlay);
  const apart = blips.filter(({ number }) => standing.units[number]).map(({ number }) => number);
  return secret(
    view.side,
    lines(
      `### Standing orders: ${reactionWords(standing.army)}`,
      'I make these Reactions for you at the first chance, one in each of the enemy’s phases. The other side is not told of them.',
      apart.length > 0 && small(`With orders of their own: ${clip(ranges(apart), 300)}.`),
    ),
    menu(ORDER_CONTROLS.reactions.id({ ...dealSlots(view), blip: 0 }), 'The army’s Reactions…', REACTION_CHOICES, true),
    ...menus(
      (part) => ORDER_CONTROLS.pickStanding.id({ ...dealSlots(view), part }),
      'One unit’s Reactions and weapons…',
      blips.map(blipChoice),
    ),
    row(consoleButton(view, 1)),
  );
}

/** `byHand` are the Reactions that it could make now. */
export function unitOrdersMessage(
  view: KeyedView,
  blip: OwnBlip,
  standing: StandingOrders,
  weapons: readonly OwnWeapon[],
  byHand: readonly ListedOrder[],
): Secret {
  const at = { ...dealSlots(view), blip: blip.number };
  const own = standing.units[blip.number];
  const preferred = weapons.find(({ key }) => standing.weapons[blip.number]?.includes(key));
  const weaponChoices = weapons.map(({ key, weapon }) => ({
    value: key,
    label: weapon.name,
    description: clip(profileLine(weapon), 100),
  }));
  return secret(
    view.side,
    lines(
      `### ${blip.number} · ${plain(clip(labels(blip.units), 200))}`,
      own ? `Its own orders: **${reactionWords(own)}**.` : `It follows the army: **${reactionWords(standing.army)}**.`,
      `In close combat it prefers **${preferred ? plain(preferred.weapon.name) : 'the best weapon for each model'}**.`,
    ),
    menu(
      ORDER_CONTROLS.reactions.id(at),
      'This unit’s Reactions…',
      [...REACTION_CHOICES, { value: AS_USUAL, label: 'Follow the army' }],
      true,
    ),
    weapons.length > 1 &&
      menu(
        ORDER_CONTROLS.meleeWeapon.id(at),
        'In close combat, prefer…',
        [{ value: AS_USUAL, label: 'The best for each model' }, ...weaponChoices].slice(0, MENU_SIZE),
      ),
    menu(
      ORDER_CONTROLS.pick.id({ ...playerTurnSlots(view), part: 0 }),
      'React now, by hand…',
      byHand.slice(0, MENU_SIZE).map((order) => orderChoice(view, order)),
    ),
    row(standingButton(view, 'Back')),
  );
}
