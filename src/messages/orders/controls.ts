import type { Side } from '../../rules/side.ts';
import { REACTIONS } from '../../rules/skirmish/standing-orders.ts';
import type { ListedOrder } from '../../views/orders.ts';
import { packChanges, unpackChanges } from '../attacks/controls.ts';
import { control } from '../control.ts';

const deal = { game: 'number', deal: 'number' } as const;
/** A control that names the player turn is outdated once that is over. */
const playerTurn = { ...deal, turn: 'number', ended: 'number' } as const;
const order = { ...playerTurn, order: 'word' } as const;

export const ORDER_CONTROLS = {
  pick: control('order-pick', { ...playerTurn, part: 'number' }),
  alter: control('order-alter', { ...playerTurn, of: ['weapons', 'numbers', 'distance'] }),
  roll: control('order-roll', { ...order, after: 'number' }),
  askDice: control('order-ask-dice', { ...order, after: 'number' }),
  oneWeapon: control('order-one-weapon', { ...deal, blip: 'number', target: 'number' }),
  dice: control('order-dice', { game: 'number', mission: 'number', at: 'number' }),
  pickDice: control('order-pick-dice', { game: 'number', mission: 'number' }),
  hitDice: control('order-hit-dice', { ...deal, turn: 'number' }),

  /** Blip 0 stands for the whole army. */
  standing: control('standing', { ...deal, blip: 'number' }),
  pickStanding: control('standing-unit', { ...deal, part: 'number' }),
  reactions: control('standing-reactions', { ...deal, blip: 'number' }),
  meleeWeapon: control('standing-weapon', { ...deal, blip: 'number' }),
} as const;

/** More would not fit a control's id. */
export const MOST_PICKED_WEAPONS = 3;

function mannerOf(order: ListedOrder): string | number | undefined {
  switch (order.type) {
    case 'shoot':
      return order.beforeCharge ? 'light' : '';
    case 'charge':
      return order.distance;
    case 'wreck':
      return order.manner;
    case 'react':
      return order.reaction;
    case 'fight':
      return '';
  }
}

/** An order as one word, for a control's id or a menu's value: such as `shoot,1,2,light,s4.0,`. */
export function packOrder(order: ListedOrder): string {
  const target = order.type === 'wreck' ? `${order.target.kind.charAt(0)}${order.target.number}` : order.target;
  const weapons = ('weapons' in order && order.weapons) || [];
  const changes = order.type === 'shoot' ? packChanges(order.changes ?? {}) : '';
  return [order.type, order.blip, target, mannerOf(order) ?? '', weapons.join('+'), changes].join(',');
}

export function unpackOrder(packed: string, side: Side): ListedOrder | null {
  const [type, blip, target = '', manner = '', keys = '', changes = ''] = packed.split(',');
  const pair = { side, blip: Number(blip), target: Number(target) };
  const weapons = keys ? { weapons: keys.split('+') } : {};
  switch (type) {
    case 'shoot':
      return {
        type,
        ...pair,
        ...weapons,
        ...(manner && { beforeCharge: true }),
        ...(changes && { changes: unpackChanges(changes) }),
      };
    case 'charge':
      return { type, ...pair, ...(manner && { distance: Number(manner) }) };
    case 'fight':
      return { type, ...pair, ...weapons };
    case 'wreck': {
      const structure = {
        kind: target.startsWith('o') ? 'objective' : 'door',
        number: Number(target.slice(1)),
      } as const;
      return {
        type,
        ...pair,
        ...weapons,
        target: structure,
        ...((manner === 'shoot' || manner === 'fight') && { manner }),
      };
    }
    case 'react': {
      const reaction = REACTIONS.find((each) => each === manner);
      return reaction ? { type, ...pair, reaction } : null;
    }
    default:
      return null;
  }
}
