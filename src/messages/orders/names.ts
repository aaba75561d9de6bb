import { opposite } from '../../rules/side.ts';
import type { Reaction } from '../../rules/skirmish/standing-orders.ts';
import type { ListedOrder, UnitState } from '../../views/orders.ts';
import { counterWords } from '../counters/words.ts';

export const REACTION_NAMES: Readonly<Record<Reaction, string>> = {
  suppress: 'Suppress',
  displace: 'Displace',
  brace: 'Brace',
};

export const REACTION_HELP: Readonly<Record<Reaction, string>> = {
  suppress: 'Snap Shots, with Pinning, at an enemy that ends a move within 12" and in sight',
  displace: 'Move out of sight when picked as a target, so that the shots are lost',
  brace: 'When charged, a Morale check: stand firm in that combat, or fall back first',
};

const STATE_NAMES: Readonly<Record<UnitState, string>> = {
  moved: 'moved',
  ran: 'ran',
  shot: 'shot',
  charged: 'charged',
  fought: 'fought',
  locked: 'in combat',
  pinned: 'Pinned',
  fallingBack: 'falling back',
  regrouped: 'regrouped',
};

export function stateWords(states: readonly UnitState[]): string {
  return states.map((state) => STATE_NAMES[state]).join(', ');
}

export function targetWords(order: ListedOrder): string {
  return order.type === 'wreck'
    ? `${order.target.kind} ${order.target.number}`
    : counterWords(opposite(order.side), order.target);
}

/** Such as "Shoot Defender 2". It names no unit. */
export function orderWords(order: ListedOrder): string {
  const target = targetWords(order);
  switch (order.type) {
    case 'shoot':
      return `Shoot ${target}${order.beforeCharge ? ', ready to charge' : ''}`;
    case 'charge':
      return `Charge ${target}`;
    case 'fight':
      return `Fight ${target}`;
    case 'wreck':
      return order.manner ? `${order.manner === 'shoot' ? 'Shoot' : 'Strike'} ${target}` : `Wreck ${target}`;
    case 'react':
      return `${REACTION_NAMES[order.reaction]} against ${target}`;
  }
}
