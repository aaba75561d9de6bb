import { findEvent } from '../../rules/result.ts';
import { opposite } from '../../rules/side.ts';
import type { PublicEvent, RecentMove } from '../../views/log.ts';
import type { PublicView } from '../../views/public.ts';
import { counterWords } from '../counters/words.ts';
import { type Block, type Button, button, menu } from '../message.ts';
import { MENU_SIZE } from '../pages.ts';
import { listOf } from '../text.ts';
import { ORDER_CONTROLS } from './controls.ts';

type Moment = Pick<PublicView, 'id' | 'mission'>;

export function diceButton({ id, mission }: Moment, step: number): Button {
  return button(ORDER_CONTROLS.dice.id({ game: id, mission: mission.id, at: step }), 'Dice');
}

function rolledFor(entries: readonly PublicEvent[]): string | undefined {
  const combat = findEvent(entries, 'combatFought');
  if (combat) return `Combat: ${listOf(combat.fighters.map(({ side, blip }) => counterWords(side, blip)))}`;
  const aimed = findEvent(entries, 'chargeRolled') ?? findEvent(entries, 'unitShot');
  if (aimed) {
    const verb = aimed.type === 'unitShot' ? 'shoots' : 'charges';
    return `${counterWords(aimed.side, aimed.blip)} ${verb} ${counterWords(opposite(aimed.side), aimed.target)}`;
  }
  const wreck = findEvent(entries, 'structureAttacked');
  if (wreck) return `${counterWords(wreck.side, wreck.blip)} attacks ${wreck.target.kind} ${wreck.target.number}`;
  const test = findEvent(entries, 'testTaken');
  return test && `${counterWords(test.side, test.blip)} takes a test`;
}

/** The orders among these moves, newest first. Whoever picks one is shown its dice in private. */
export function diceMenu({ id, mission }: Moment, moves: readonly RecentMove[]): Block | null {
  const choices = moves.flatMap(({ step, entries, undone }) => {
    const label = !undone && rolledFor(entries);
    return label ? { value: String(step), label } : [];
  });
  return menu(
    ORDER_CONTROLS.pickDice.id({ game: id, mission: mission.id }),
    'See the dice…',
    choices.slice(-MENU_SIZE).reverse(),
  );
}
