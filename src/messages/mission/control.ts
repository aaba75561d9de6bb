import { CONTROL_INCHES } from '../../rules/mission/compendium.ts';
import { controlOf, score } from '../../rules/mission/score.ts';
import type { Tally } from '../../rules/mission/tally.ts';
import { bySide, SIDES } from '../../rules/side.ts';
import type { PublicView } from '../../views/public.ts';
import { CONTROLS, now } from '../controls.ts';
import { bothSides } from '../counters/words.ts';
import { type Block, button, menu, row } from '../message.ts';
import { small } from '../text.ts';

/** What one tap can say of how the battle for the objective stands. */
export const CONTROL_ANSWERS: ReadonlyMap<string, { readonly label: string; readonly tally: Tally }> = new Map([
  ['attacker', { label: 'Attacker controls it', tally: { counts: {}, facts: [], control: 'attacker' } }],
  ['defender', { label: 'Defender controls it', tally: { counts: {}, facts: [], control: 'defender' } }],
  ['nobody', { label: 'Nobody does', tally: { counts: {}, facts: [], control: 'nobody' } }],
  ['attacker-wipedOut', { label: 'Attacker wiped out', tally: { counts: {}, facts: ['attacker-wipedOut'] } }],
  ['defender-wipedOut', { label: 'Defender wiped out', tally: { counts: {}, facts: ['defender-wipedOut'] } }],
]);

/** Who stands at the objective, and what the bot made of that. */
export function claimantLines(view: PublicView): (string | false)[] {
  const { claimants, mission } = view;
  if (!claimants) return [];
  const numbers = bySide((side) => claimants[side].map(({ blip }) => blip));
  const there = `Within ${CONTROL_INCHES}" on the plan: ${bothSides(numbers) || 'no counter'}.`;
  if (mission.tally?.control) return [there, small('The players have said who controls it.')];
  const control = controlOf(view);
  if (control === null) return [there, small('I cannot tell whether a hidden unit, or one with no card, is Line.')];
  if (control !== 'nobody') return [there, small('I assume that the Line unit there is not falling back.')];
  const sides = SIDES.filter((side) => numbers[side].length > 0).length;
  return [there, sides > 0 && small(sides > 1 ? 'Both sides are there.' : 'No unit there is Line.')];
}

/** A side with blips is not asked about a Wipe Out, since the bot counts them. */
function answersTo(view: PublicView): { controls: string[]; wipeOuts: readonly string[] } {
  return { controls: [...SIDES, 'nobody'], wipeOuts: score(view).questions.facts };
}

function labelOf(answer: string): string {
  return CONTROL_ANSWERS.get(answer)?.label ?? answer;
}

export function controlButtons(view: PublicView): (Block | null)[] {
  const { controls, wipeOuts } = answersTo(view);
  const id = (answer: string): string => CONTROLS.control.id({ ...now(view), answer });
  return [
    row(...controls.map((answer) => button(id(answer), labelOf(answer), 'primary'))),
    row(...wipeOuts.map((answer) => button(id(answer), labelOf(answer)))),
  ];
}

export function controlMenu(view: PublicView): Block | null {
  const { controls, wipeOuts } = answersTo(view);
  const choices = [...controls, ...wipeOuts].map((value) => ({ value, label: labelOf(value) }));
  return menu(CONTROLS.control.id({ ...now(view), answer: 'picked' }), 'Not so? Say who controls it…', choices);
}
