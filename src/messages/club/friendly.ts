import type { EventView } from '../../views/club.ts';
import { button, type Message, message, row } from '../message.ts';
import { lines } from '../text.ts';
import { EVENT_CONTROLS } from './controls.ts';

export const FRIENDLY_OFFER =
  'For a friendly game of this mission against the computer, type `/event table` in any free channel or thread. It counts for nothing.';

/** `here` is the channel that the player is in. A game in the event's own would bury its post. */
export function sittingOutMessage(view: EventView, here: string | undefined): Message {
  const why = '**You sit out this round,** as the teams are uneven.';
  if (here === view.channelId) return message('neutral', lines(why, FRIENDLY_OFFER));
  return message(
    'neutral',
    lines(why, 'You can play this round’s mission against the computer here. It counts for nothing.'),
    row(button(EVENT_CONTROLS.friendly.id({ event: view.id }), 'Play the computer', 'primary')),
  );
}
