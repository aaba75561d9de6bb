import type { Hazard } from '../../../rules/attacks/hazards.ts';
import { summaryOf } from '../../../rules/attacks/roll.ts';
import { DAMAGE_NAMES } from '../../../rules/campaign/terms.ts';
import type { KeyedView, OwnBlip } from '../../../views/side.ts';
import { ATTACK_CONTROLS } from '../../attacks/controls.ts';
import { outcomeWords } from '../../attacks/outcome.ts';
import { button, menu, row, type Secret, secret } from '../../message.ts';
import { ORDER_CONTROLS } from '../../orders/controls.ts';
import { MENU_SIZE, menus } from '../../pages.ts';
import { count, lines, small } from '../../text.ts';
import { line, markdownOf, strong } from '../../wording.ts';
import { consoleButton, dealSlots } from './attack.ts';
import { blipChoice } from './key.ts';

/** `blips` are those whose cards have the numbers. */
export function hazardQuestion(view: KeyedView, source: Hazard, blips: readonly OwnBlip[]): Secret {
  const at = { ...dealSlots(view), turn: view.mission.turn, source };
  const choices = blips.map((blip) => ({ ...blipChoice(blip), ...(blip.hit && { description: 'Rolled already' }) }));
  return secret(
    view.side,
    lines(
      `### ${DAMAGE_NAMES[source]}: who was hit?`,
      small('I take the numbers from the card, and record the losses.'),
    ),
    ...menus((part) => ATTACK_CONTROLS.pickHit.id({ ...at, part }), 'One of your blips…', choices),
    row(button(ATTACK_CONTROLS.typeHits.id({ source }), 'Type the numbers')),
  );
}

export function hitCountQuestion(view: KeyedView, source: Hazard, blip: number): Secret {
  const some = Array.from({ length: MENU_SIZE - 1 }, (_, index) => ({
    value: String(index + 1),
    label: count(index + 1, 'model'),
  }));
  return secret(
    view.side,
    `### How many of blip ${blip}’s models were hit?`,
    menu(ATTACK_CONTROLS.hitCount.id({ ...dealSlots(view), turn: view.mission.turn, source, blip }), 'Models hit…', [
      { value: 'all', label: 'All of them' },
      ...some,
    ]),
  );
}

/** What this turn's result did to each of the blips that it `caught`. */
export function hazardsDone(view: KeyedView, source: Hazard, caught: readonly number[]): Secret {
  const blips = view.key.blips.filter(({ number }) => caught.includes(number));
  const rolled = blips.filter(({ hit }) => hit);
  const told = blips.map(({ number, hit, state }) => {
    const outcome = hit ? outcomeWords(summaryOf(hit.roll, true)) : 'its card lacks the numbers, so type them';
    return line`${strong(`Blip ${number}:`)} ${outcome}${state === 'destroyed' && ' · destroyed'}`;
  });
  return secret(
    view.side,
    lines(`## ${DAMAGE_NAMES[source]} hits ${count(blips.length, 'unit')}`, markdownOf(told, 3000)),
    menu(
      ORDER_CONTROLS.hitDice.id({ ...dealSlots(view), turn: view.mission.turn }),
      'See the dice…',
      rolled.slice(0, MENU_SIZE).map(blipChoice),
    ),
    row(
      rolled.length < blips.length && button(ATTACK_CONTROLS.typeHits.id({ source }), 'Type the numbers', 'primary'),
      consoleButton(view, 1, 'My blips'),
    ),
  );
}
