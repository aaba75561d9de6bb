import type { Answer, Call, Reply } from '../src/discord/command.ts';
import { ask, asQuestion, privately, publicly, redraw, refusing } from '../src/discord/command.ts';
import { resultMessage } from '../src/messages/campaign/campaign.ts';
import { wayBackButton } from '../src/messages/campaign/history.ts';
import { shownWith } from '../src/messages/campaign/question-details.ts';
import { questionMessage, waitingWords, wouldTellWords } from '../src/messages/campaign/questions.ts';
import { CONTROLS, packFaces } from '../src/messages/controls.ts';
import type { Block, Button, Form, Message, Secret } from '../src/messages/message.ts';
import { button, followedBy, message, row } from '../src/messages/message.ts';
import { advanceMessage, TABLE_NOTES } from '../src/messages/mission/turn.ts';
import { refusalMessage } from '../src/messages/refusals.ts';
import { repeatMessage } from '../src/messages/repeat.ts';
import { isMendable } from '../src/messages/try-again.ts';
import type { StartAction } from '../src/referee/boarding/opening.ts';
import type { Needs } from '../src/referee/boarding/procedure.ts';
import type { BoardingViews } from '../src/referee/boarding/views.ts';
import type { Rolled } from '../src/referee/outside-actions.ts';
import type { Action, VerdictOn } from '../src/referee/referee.ts';
import type { Outcome, Rejection } from '../src/referee/request.ts';
import type { BoardingAction } from '../src/rules/campaign/actions.ts';
import type { Breach } from '../src/rules/campaign/held-actions.ts';
import { isAskedInPrivate } from '../src/rules/campaign/question.ts';
import type { Refusal } from '../src/rules/campaign/refusal.ts';
import type { Result } from '../src/rules/result.ts';
import { findEvent } from '../src/rules/result.ts';
import type { PublicEvent, PublicQuestion } from '../src/views/log.ts';
import type { PublicView } from '../src/views/public.ts';
import type { Repeat } from '../src/views/repeat.ts';
import type { KeyedView } from '../src/views/side.ts';
import { askAboutChange, isAboutChange } from './change-of-game.ts';
import { holdInput, orRepeated } from './repeats.ts';

export type Played = Outcome<BoardingViews, PublicEvent>;
export type Turned = Rejection<Refusal, BoardingViews>;

export function send<A extends Action>(call: Call, action: A): Promise<VerdictOn<A>> {
  const { anyway, disclose } = call;
  const meant = { ...action, ...(anyway && { anyway }), ...(disclose && { disclose }) };
  return call.referee.act(call.actor, call.at, meant, call.id);
}

export function refused({ at }: Call, cause: Refusal, views: BoardingViews | null = null): Reply {
  const asker = { seated: Boolean(views?.side), hasArmy: Boolean(views?.armySize()), inDm: !at.place };
  return refusing(refusalMessage(cause, views?.view ?? null, asker), isMendable(cause));
}

/** Input that cannot be read. Someone who could not have acted anyway is told that instead. */
export function misread(call: Call, cause: Refusal, views: BoardingViews): Reply {
  const player = views.asPlayer();
  return refused(call, player.ok ? cause : player.refusal, views);
}

/** Sends an action and words what came of it. `otherwise` may answer a refusal in its own way. */
export async function play(
  call: Call,
  action: StartAction | BoardingAction,
  show: (played: Played) => Reply | Promise<Reply>,
  otherwise?: (refusal: Turned) => Reply | null | false,
): Promise<Reply> {
  const verdict = await send(call, action);
  if (!verdict.ok) {
    const { cause, views } = verdict.refusal;
    if (cause.reason === 'changesGame') return askAboutChange(call, cause);
    if (cause.reason === 'wouldTellOfBlip') return offerToAsk(call, cause.breaches);
    return otherwise?.(verdict.refusal) || refused(call, cause, views);
  }
  const { table, repeat } = verdict.value;
  const reply = askedReply(verdict.value) ?? markQuestion(await show(verdict.value), verdict.value);
  if (table && 'message' in reply) return withNote(reply, TABLE_NOTES[table]);
  const wordsItsOwn = action.type === 'rollDamage' || action.type === 'nextTurn' || action.type === 'reportResult';
  return wordsItsOwn ? reply : orRepeated(call, repeat, reply, action.type === 'undo' ? 'undo' : null);
}

async function offerToAsk(call: Call, breaches: readonly Breach[]): Promise<Reply> {
  await holdInput(call);
  const askAnyway = button(CONTROLS.askAnyway.id({ request: call.id }), 'Ask anyway', 'danger');
  return privately(message('warning', wouldTellWords(breaches), row(askAnyway)));
}

/** Null if nothing was asked. A request to deal again says in its own reply that it waits. */
function askedReply({ views, events }: Played): Reply | null {
  const question = findEvent(events, 'consentAsked')?.question;
  if (!question || question.proposal.kind === 'deal') return null;
  return isAskedInPrivate(question.proposal)
    ? privately(message('warning', waitingWords(question)))
    : askOpenly(views, question);
}

function askOpenly(views: BoardingViews, question: PublicQuestion): Reply {
  const shown = shownWith(question.proposal, views.detailsOf(question.id), (step) => views.eventsAt(step));
  const reply = publicly(questionMessage(views.view.id, question, { ...shown, isReply: true }));
  return asQuestion(reply, views.view.id, question.id);
}

/** A reply that asks about a seat or All or Nothing is a question too. */
function markQuestion(reply: Reply, { views, events, repeat }: Played): Reply {
  const asks = findEvent(events, 'seatRequested') ?? findEvent(events, 'allOrNothingProposed');
  const { id, step } = views.view;
  return asks && !repeat ? asQuestion(reply, id, step) : reply;
}

/** Sends dice that no game records. */
export async function rollLoose<T>(
  call: Call,
  rolled: Promise<Result<Rolled<T>, Turned>>,
  word: (outcome: T) => Message,
): Promise<Reply> {
  const verdict = await rolled;
  return verdict.ok
    ? orRepeated(call, verdict.value.repeat, publicly(word(verdict.value.outcome)))
    : refused(call, verdict.refusal.cause);
}

/** The games that lie under the one shown can be had back from here. */
export function withWayBack({ referee, actor, at }: Call, reply: Reply): Reply {
  if (isAboutChange(reply)) return reply;
  const buried = [referee.resumable(actor, at.place), referee.reopenable(actor, at.place)];
  return 'message' in reply ? withNote(reply, row(...buried.map((each) => each && wayBackButton(each.view)))) : reply;
}

export function withNote<R extends { readonly message: Message | Secret }>(reply: R, note: Block | null): R {
  return { ...reply, message: followedBy(reply.message, note) };
}

/** The usual case: the table is shown how things now stand, in place of the control's message if that was public. */
export function playOpenly(call: Call, action: BoardingAction, word: (view: PublicView) => Message): Promise<Reply> {
  return play(call, action, ({ views }) => redraw(call, word(views.view)));
}

export function look<R extends Answer | null>(call: Call, then: (views: BoardingViews) => R, needs?: Needs): R | Reply {
  const found = call.referee.look(call.actor, call.at, needs);
  return found.ok ? then(found.value) : refused(call, found.refusal.cause, found.refusal.views);
}

export function lookOpenly(call: Call, word: (view: PublicView) => Message, needs?: Needs): Reply {
  return look(call, ({ view }) => publicly(word(view)), needs);
}

/** The game that a command can do without. With `anyTable` it is null once it is over. */
export function peek({ referee, actor, at }: Call, needs: Needs = 'anyTable'): BoardingViews | null {
  const found = referee.look(actor, { place: at.place }, needs);
  return found.ok ? found.value : null;
}

/** Worth knowing before someone types a whole list or plan. */
export function isWatching(views: BoardingViews, action: 'muster' | 'importPlan'): boolean {
  const player = views.asPlayer(action);
  return !player.ok && player.refusal.reason === 'notSeated';
}

export function withKey<R extends Answer>(call: Call, views: BoardingViews, then: (own: KeyedView) => R): R | Reply {
  const keyed = views.keyed();
  return keyed.ok ? then(keyed.value) : refused(call, keyed.refusal, views);
}

/** A form that only a player may fill in. */
export function askPlayer(call: Call, form: (view: PublicView) => Form): Promise<Reply> {
  return play(call, { type: 'sitIn' }, ({ views }) => ask(form(views.view)));
}

/** `goAhead` is given the typed faces, packed for a button's id. */
export function repeated(
  repeat: Repeat,
  what: 'turn' | 'result',
  view: PublicView,
  dice: string | null,
  goAhead: (faces: string) => Button | null,
): Reply {
  const faces = packFaces(dice);
  const stored = what === 'turn' ? advanceMessage(view) : resultMessage(view);
  return (repeat.lost ? publicly : privately)(
    repeatMessage(repeat, what, stored, faces === null ? null : goAhead(faces)),
  );
}
