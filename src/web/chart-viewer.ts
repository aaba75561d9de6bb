import { gravityRefusalLine } from '../messages/gravity/refusals.ts';
import { spanText } from '../messages/wording.ts';
import { liveryOf } from '../pictures/gravity/liveries.ts';
import { COLOURS } from '../pictures/svg.ts';
import type { GravityViews } from '../referee/gravity.ts';
import type { FieldEvent } from '../rules/gravity/field.ts';
import { playersOn } from '../rules/gravity/players.ts';
import type { GravityRefusal } from '../rules/gravity/refusal.ts';
import type { FieldView } from '../views/gravity.ts';
import { changeText, chartMap, colourOf } from './chart-map.ts';
import { CHART_ORDER } from './orders.ts';
import { ALREADY_DONE, ASKED, actorOf, type OpenViewer, refOf, STALE, UNREADABLE } from './viewer.ts';

const OUTDATED = ['previewOutdated', 'undoOutdated', 'roundOutdated', 'fieldChanged', 'fieldDeleted'];

function eventLine(event: FieldEvent, view: FieldView): string {
  if (event.type === 'undoAnswered') return event.accepted ? 'Accepted' : 'Declined';
  return event.type === 'changeUndone' ? 'Undone' : changeText(event, view);
}

/** A player is called by their colour, since the page knows nobody's name. */
function refusalText(cause: GravityRefusal, view: FieldView): string {
  const called = (userId: string): string => {
    const pilot = playersOn(view).find((each) => view.ownerOf({ pilot: each }) === userId);
    return pilot === undefined ? 'another player' : liveryOf(view.fleetOf({ pilot })).name;
  };
  return gravityRefusalLine(cause, view, colourOf)
    .spans.map((span) => (typeof span === 'object' && 'user' in span ? called(span.user) : spanText(span)))
    .join('');
}

export const chartViewer: OpenViewer = (referee, pass) => {
  const actor = actorOf(pass);
  const ref = refOf(pass);
  const find = (): GravityViews | null => {
    const found = referee.lookAtField(actor, ref);
    return found.ok ? found.value : null;
  };
  return {
    look() {
      const views = find();
      return views && chartMap(views, pass.role === 'watcher' ? null : pass.userId);
    },
    pointer() {
      const views = find();
      const pilot = views?.pilot();
      if (!views || !pilot) return { colour: COLOURS.steel, by: 'A player' };
      const { colour, name } = liveryOf(views.view.fleetOf({ pilot }));
      return { colour, by: name };
    },
    async order(sent, seen, requestId) {
      const order = CHART_ORDER.safeParse(sent);
      if (!order.success) return UNREADABLE;
      // An empty field has no revision to name.
      const at = { ...ref, revision: seen || undefined };
      const verdict = await referee.act(actor, at, { ...order.data, anyway: true, withoutReply: true }, requestId);
      if (verdict.ok) {
        const { events, views } = verdict.value;
        const words = events.map((event) => `${eventLine(event, views.view)}.`).join(' ');
        return words ? { done: true, words } : ASKED;
      }
      const { cause, views } = verdict.refusal;
      if (cause.reason === 'alreadyDone') return ALREADY_DONE;
      if (!views || OUTDATED.includes(cause.reason)) return STALE;
      return {
        done: cause.reason === 'previewUsed',
        words: refusalText(cause, views.view),
      };
    },
  };
};
