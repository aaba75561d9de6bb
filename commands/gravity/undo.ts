import { asFieldQuestion, inPlace, publicly } from '../../src/discord/command.ts';
import { FIELD_CONTROLS } from '../../src/messages/gravity/controls.ts';
import { changeKept, changeQuestion, changeUndone } from '../../src/messages/gravity/undo.ts';
import { ok, refuse } from '../../src/rules/result.ts';
import { send } from '../play.ts';
import type { FieldAnswer, FieldCall } from './play.ts';
import { handle, order } from './play.ts';

export function undoChange(call: FieldCall): FieldAnswer {
  return order(
    call,
    { type: 'undoChange' },
    'changeUndone',
    (view, { revision }, views) => changeUndone(view, views.changeAt(revision).change, call.actor.userId),
    (views) => {
      const request = views.change();
      const question = { revision: views.view.revision, asker: request.asker.pilot };
      return asFieldQuestion(publicly(changeQuestion(views.view, request)), call, question);
    },
  );
}

export const undoControls = [
  handle(FIELD_CONTROLS.undo, undoChange),
  handle(FIELD_CONTROLS.answerUndo, async (call, { asker, answer }) => {
    const verdict = await send(call, { type: 'answerUndoChange', asker, accept: answer === 'accept' });
    if (!verdict.ok) return refuse(verdict.refusal.cause);
    const { views } = verdict.value;
    const { change } = views.changeAt(call.at.revision);
    return ok(inPlace((answer === 'accept' ? changeUndone : changeKept)(views.view, change, call.actor.userId)));
  }),
];
