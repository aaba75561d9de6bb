import { isUndoable } from '../rules/campaign/meanings.ts';
import type { FieldLogEntry, FieldView } from '../views/gravity.ts';
import type { RecentMove } from '../views/log.ts';
import { eventsWords } from './campaign/events.ts';
import { changeLine } from './gravity/log.ts';
import { type Message, message } from './message.ts';
import { shortened } from './mission/turn-post.ts';
import { lines, small } from './text.ts';

/** Of a message's 4,000 characters. */
const ROOM = 3000;
const MOST_LINES = 20;

/** What is left of a post that called a player to their turn, once that turn is over. */
export const CALL_OVER = message('neutral', small('Play has moved on since this message.'));

/** What is left of a post once a move in it is undone: its moves as the log has them, and no controls. */
function retracted(moves: readonly { readonly words: string; readonly undone: boolean }[]): Message {
  const shown = moves.slice(-MOST_LINES);
  const told = shown.map(({ words, undone }) => {
    const fitting = shortened(words, Math.floor(ROOM / shown.length));
    return undone ? `~~${fitting}~~ (undone)` : fitting;
  });
  return message('neutral', lines(moves.length > shown.length && small('Earlier moves are in the log.'), ...told));
}

export function retractedSteps(moves: readonly RecentMove[]): Message {
  const played = moves.filter(({ entries }) => isUndoable(entries));
  return retracted(played.map(({ entries, undone }) => ({ words: eventsWords(entries), undone })));
}

export function retractedChanges(view: FieldView, entries: readonly FieldLogEntry[]): Message {
  return retracted(entries.map(({ change, undone }) => ({ words: changeLine(change, view), undone })));
}
