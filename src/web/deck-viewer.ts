import { eventsLine } from '../messages/campaign/events.ts';
import { waitingLines } from '../messages/campaign/questions.ts';
import { importRefusalLine } from '../messages/deck/refusals.ts';
import { refusalLine } from '../messages/refusals.ts';
import { joined, textOf } from '../messages/wording.ts';
import { COLOURS } from '../pictures/svg.ts';
import type { BoardingViews } from '../referee/boarding/views.ts';
import type { BoardingAction } from '../rules/campaign/actions.ts';
import { SIDE_NAMES } from '../rules/campaign/terms.ts';
import { importPlan } from '../rules/deck/import.ts';
import { findEvent, ok, type Result, refuse } from '../rules/result.ts';
import { SIDES } from '../rules/side.ts';
import { actionOf } from '../rules/skirmish/actions.ts';
import type { PublicEvent } from '../views/log.ts';
import { answerTo } from './answers.ts';
import { deckMap, isAnsweredOnMap } from './deck-map.ts';
import { DECK_ORDER, type DeckOrder } from './orders.ts';
import type { Reply } from './protocol.ts';
import { ALREADY_DONE, ASKED, actorOf, type OpenViewer, refOf, STALE, UNREADABLE } from './viewer.ts';

const NOTED: Reply = { done: true, words: 'That is set. Only your side knows.' };

function actionSent(order: DeckOrder, views: BoardingViews): Result<BoardingAction, string> {
  if (order.type === 'askAnyway') {
    const action = actionSent(order.action, views);
    return action.ok ? ok({ ...action.value, disclose: true }) : action;
  }
  if (order.type === 'answerQuestion' && !isAnsweredOnMap(views.proposalAt(order.question)?.kind)) {
    return refuse('That is answered in Discord.');
  }
  if (order.type === 'give') return ok({ ...actionOf(order.order), dice: order.dice });
  if (order.type !== 'importPlan') return ok(order);
  const plan = importPlan(order.text);
  return plan.ok
    ? ok({ type: order.type, plan: plan.value, quietly: true })
    : refuse(textOf(importRefusalLine(plan.refusal)));
}

function replyTo({ type }: DeckOrder, events: readonly PublicEvent[], views: BoardingViews): Reply {
  const question = findEvent(events, 'consentAsked')?.question;
  if (question?.proposal.kind === 'infringement')
    return { done: true, words: textOf(joined('\n', waitingLines(question))) };
  if (question) return ASKED;
  if (events.length === 0) return NOTED;
  const isAttack = type === 'give' || type === 'attack';
  return { done: true, words: textOf(eventsLine(events)), ...(isAttack && { rolledAt: views.view.step }) };
}

export const deckViewer: OpenViewer = (referee, pass) => {
  const [actor, ref] = [actorOf(pass), refOf(pass)];
  const side = SIDES.find((each) => each === pass.role) ?? null;
  /** The seat is looked up again for every push and every order. */
  const find = (): BoardingViews | null => {
    const found = referee.look(actor, ref, 'history');
    return found.ok && (side === null || found.value.side === side) ? found.value : null;
  };
  return {
    look() {
      const views = find();
      return views && deckMap(views, side);
    },
    answer(query) {
      const views = find();
      return views && answerTo(query, views, side);
    },
    pointer: () => ({ colour: COLOURS[side ?? 'steel'], by: SIDE_NAMES[side ?? 'attacker'] }),
    async order(sent, seen, requestId) {
      const [order, views] = [DECK_ORDER.safeParse(sent), find()];
      if (!order.success) return UNREADABLE;
      const action = views && actionSent(order.data, views);
      if (!action) return STALE;
      if (!action.ok) return { done: false, words: action.refusal };
      // The step and the request's id between them leave no repeat for the referee to ask about.
      const meant = { ...action.value, anyway: true, withoutReply: true };
      const verdict = await referee.act(actor, { ...ref, lastStep: seen }, meant, requestId);
      if (verdict.ok) return replyTo(order.data, verdict.value.events, verdict.value.views);
      const { cause } = verdict.refusal;
      if (cause.reason === 'wouldTellOfBlip' && order.data.type !== 'askAnyway') {
        const words = textOf(refusalLine(cause));
        return { done: false, words, askAnyway: { type: 'askAnyway', action: order.data } };
      }
      if (cause.reason === 'alreadyDone') return ALREADY_DONE;
      return cause.reason === 'outdated' ? STALE : { done: false, words: textOf(refusalLine(cause)) };
    },
  };
};
