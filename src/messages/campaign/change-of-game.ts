import type { PublicView } from '../../views/public.ts';
import { button, type Message, message, row } from '../message.ts';
import { lines } from '../text.ts';
import { title } from './panel.ts';

function returnWords(view: PublicView): string {
  return view.finish
    ? `This would take back the ending of an earlier game, **${title(view)}**, and reopen it.`
    : `This would be played in an earlier game, **${title(view)}**, which was set aside. The channel would go back to it.`;
}

/** `returning` is null for a game that is about to start. `goAhead` is the id of the button that agrees. */
export function changeOfGameQuestion(
  returning: PublicView | null,
  setAside: PublicView | null,
  goAhead: string,
): Message {
  const earlier = returning?.finish ? 'Reopen the earlier game' : 'Resume the earlier game';
  const heldAction = returning ? earlier : 'Start a new game';
  return message(
    'warning',
    lines(
      `## ${heldAction}?`,
      returning && returnWords(returning),
      setAside &&
        `The game in play here, **${title(setAside)}**, would be set aside. It is kept whole, and its players can resume it once the channel is free.`,
      'Nothing has changed yet.',
    ),
    row(button(goAhead, heldAction, 'danger')),
  );
}
