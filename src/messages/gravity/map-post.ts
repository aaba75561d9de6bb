import type { FieldEvent } from '../../rules/gravity/field.ts';
import type { ChangeView, FieldView } from '../../views/gravity.ts';
import { type Message, message } from '../message.ts';
import { lines, mention, small } from '../text.ts';
import { roundStarted } from './battle.ts';
import { nextSteps } from './controls.ts';
import { chartBlocks } from './field.ts';
import { changeLine } from './log.ts';
import { changeKept, changeUndone } from './undo.ts';

/** What the table is told of something that was done on the map, in place of the reply that it would have read. */
export function mapActionPost(
  view: FieldView,
  event: FieldEvent,
  userId: string,
  changeAt: (revision: number) => ChangeView,
): Message {
  if (event.type === 'changeUndone') return changeUndone(view, changeAt(event.revision), userId);
  if (event.type === 'undoAnswered') return changeKept(view, changeAt(event.revision), userId);
  if (event.type === 'roundStarted') return roundStarted(view, event.round, userId, []);
  if (event.type === 'battleStarted') return roundStarted(view, 1, userId, []);
  const words = lines(`${changeLine(event, view)}.`, small(`By ${mention(userId)}, on the live map.`));
  return message('neutral', words, ...chartBlocks(view), ...nextSteps(view));
}
