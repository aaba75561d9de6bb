import type { Answer, Call, Reply } from '../../src/discord/command.ts';
import { on, publicly, redraw, refusal } from '../../src/discord/command.ts';
import { publishedNotes } from '../../src/messages/blips/own/notes.ts';
import { startMessage } from '../../src/messages/campaign/campaign.ts';
import { eventsWords } from '../../src/messages/campaign/events.ts';
import {
  answeredMessage,
  infringementAnswered,
  undoDeclined,
  undoneMessage,
} from '../../src/messages/campaign/history.ts';
import { panel } from '../../src/messages/campaign/panel.ts';
import { alwaysAcceptBlocks } from '../../src/messages/campaign/questions.ts';
import { rulingsMessage } from '../../src/messages/campaign/rulings.ts';
import { CONTROLS } from '../../src/messages/controls.ts';
import { followedBy, type Message, message } from '../../src/messages/message.ts';
import { CANNOT_ATTACH } from '../../src/messages/trouble.ts';
import type { Asked } from '../../src/rules/campaign/answers.ts';
import { findEvent } from '../../src/rules/result.ts';
import { CHANGE_GAME } from '../change-of-game.ts';
import type { Played } from '../play.ts';
import { play, withWayBack } from '../play.ts';
import { ASK_ANYWAY } from '../repeats.ts';
import { deferredIfLong, readWholeGame } from '../whole-game.ts';

export async function undo(call: Call, since?: number): Promise<Reply> {
  const reply = await play(call, { type: 'undo', since }, ({ views, events, repeat }) => {
    const byOrganiser = !repeat && !views.side && !findEvent(events, 'consentGiven');
    const entries = views.eventsAt(findEvent(events, 'undone')?.step ?? 0);
    return publicly(undoneMessage(views.view, entries, byOrganiser ? call.actor.userId : null));
  });
  return since === undefined ? withWayBack(call, reply) : reply;
}

async function answered({ views, events }: Played): Promise<Message> {
  const { view } = views;
  const refusedBy = findEvent(events, 'consentRefused');
  const proposal = (refusedBy ?? findEvent(events, 'consentGiven'))?.proposal;
  if (!proposal) return panel(view);
  if (proposal.kind === 'undo') {
    const entries = views.eventsAt(proposal.step);
    return refusedBy ? undoDeclined(view, entries) : undoneMessage(view, entries, null);
  }
  if (proposal.kind === 'infringement') return infringementAnswered(proposal, events);
  if (refusedBy) return answeredMessage(view, proposal, refusedBy.withdrawn ? 'Withdrawn' : 'Declined');
  switch (proposal.kind) {
    case 'rulings':
      return rulingsMessage(view.rulings, 'changed', view.id);
    case 'publish':
      return publishedNotes(await readWholeGame(views, { of: 'publishedNotes' }));
    case 'replace':
      return startMessage(view, null);
    case 'deal':
    case 'card':
    case 'losses':
      return answeredMessage(view, proposal, 'Accepted');
  }
}

function answer(call: Call, asked: Asked, accept: boolean): Promise<Reply> {
  return play(call, { type: 'answerQuestion', ...asked, accept }, async (played) =>
    redraw(call, await answered(played)),
  );
}

/** An Accept that publishes notes attaches them as files, and reads the whole game to write them. */
function answerQuestion(call: Call, question: number, accept: boolean): Answer {
  const send = (): Promise<Reply> => answer(call, { question }, accept);
  const found = accept ? call.referee.look(call.actor, call.at, 'record') : null;
  if (!found?.ok || found.value.proposalAt(question)?.kind !== 'publish') return send();
  return call.canAttach ? deferredIfLong(found.value, 'update', send) : refusal(CANNOT_ATTACH.file);
}

function acceptAlways(call: Call, question: number): Promise<Reply> {
  return play(call, { type: 'answerQuestion', question, accept: true, always: true }, async (played) => {
    const { views } = played;
    return redraw(
      call,
      alwaysAcceptBlocks(views.view.id, views.alwaysAccepting()).reduce(followedBy, await answered(played)),
    );
  });
}

function stopAccepting(call: Call): Promise<Reply> {
  return play(call, { type: 'alwaysAccept', scope: null }, ({ events }) =>
    events.length > 0
      ? publicly(message('neutral', eventsWords(events)))
      : refusal('Your side is asked every time already. Only the side that always accepts can stop doing so.'),
  );
}

export const UNDO_CONTROLS = [
  CHANGE_GAME,
  ASK_ANYWAY,
  on(CONTROLS.acceptAlways, (call, { question }) => acceptAlways(call, question)),
  on(CONTROLS.stopAccepting, stopAccepting),
  on(CONTROLS.askUndo, (call, { step }) => undo(call, step)),
  on(CONTROLS.answer, (call, at) => answerQuestion(call, at.question, at.answer === 'yes')),
];
