import { type Call, publicly, type Reply } from '../src/discord/command.ts';
import type { Message } from '../src/messages/message.ts';
import type { BoardingAction } from '../src/rules/campaign/actions.ts';
import { findEvent } from '../src/rules/result.ts';
import type { PublicEvent } from '../src/views/log.ts';
import { peek, play, refused } from './play.ts';

/** A player's dice go into the game's record. A watcher's, or those of a channel with no game, are only shown. */
export function isRecorded(call: Call): boolean {
  return peek(call)?.asPlayer().ok ?? false;
}

/** Sends a roll to the game, and shows the table the event of that type that came of it. */
export function rollRecorded<T extends PublicEvent['type']>(
  call: Call,
  action: BoardingAction,
  type: T,
  word: (event: PublicEvent & { type: T }) => Message,
): Promise<Reply> {
  return play(call, action, ({ events }) => {
    const made = findEvent(events, type);
    return made ? publicly(word(made)) : refused(call, { reason: 'outdated' });
  });
}
