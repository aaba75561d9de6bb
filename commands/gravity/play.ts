import type { Call, ControlHandler, Handler, Later, Reply } from '../../src/discord/command.ts';
import { about, on, privately, refusing } from '../../src/discord/command.ts';
import type { Control } from '../../src/messages/control.ts';
import { fieldPanel } from '../../src/messages/gravity/field.ts';
import { gravityRefusalMessage, gravityRefusalWords } from '../../src/messages/gravity/refusals.ts';
import type { Message } from '../../src/messages/message.ts';
import { prefaced } from '../../src/messages/message.ts';
import { TROUBLE } from '../../src/messages/trouble.ts';
import { isMendable } from '../../src/messages/try-again.ts';
import type { GravityViews } from '../../src/referee/gravity.ts';
import type { GravityAction } from '../../src/rules/gravity/actions.ts';
import type { FieldEvent, Vessel } from '../../src/rules/gravity/field.ts';
import { findPiece } from '../../src/rules/gravity/register.ts';
import { findEvent, ok, refuse } from '../../src/rules/result.ts';
import type { FieldView } from '../../src/views/gravity.ts';
import { send } from '../play.ts';
import { orRepeated } from '../repeats.ts';
import type { Input, Read } from './input.ts';
import { commandInput, controlInput } from './input.ts';
import { privatelyInPlace, replyTo, replyToSecondTap } from './replies.ts';

/** A call, with the field as it finds it and whatever was typed for it. */
export interface FieldCall extends Call {
  readonly views: GravityViews;
  readonly view: FieldView;
  readonly input: Input;
  /** The id of the piece that was picked in a menu. */
  readonly picked: number;
}

export type FieldAnswer = Read<Reply> | Promise<Read<Reply>>;

type SlowAnswer = FieldAnswer | Promise<Read<Reply | Later>>;

async function serve(
  call: Call,
  input: Input,
  picked: number,
  step: (call: FieldCall) => SlowAnswer,
): Promise<Reply | Later> {
  const found = call.referee.lookAtField(call.actor, call.at);
  const views = found.ok ? found.value : found.refusal.views;
  if (!views) return privately(TROUBLE.unknown);
  const answer = found.ok
    ? await step({ ...call, views, view: views.view, input, picked })
    : refuse(found.refusal.cause);
  if (answer.ok) return answer.value;
  return refusing(gravityRefusalMessage(views.view, answer.refusal), isMendable(answer.refusal));
}

export function subcommand(step: (call: FieldCall) => FieldAnswer): Handler {
  return (call) => serve(call, commandInput(call), 0, step);
}

export function handle<A extends Readonly<Record<string, unknown>>>(
  control: Control<A>,
  step: (call: FieldCall, args: A) => SlowAnswer,
): ControlHandler {
  return on(control, (call, args) => {
    const revision = typeof args.seen === 'number' ? args.seen : undefined;
    return serve(about(call, { revision }), controlInput(call, args), Number(call.values[0]), (found) =>
      step(found, args),
    );
  });
}

/** Sends an action, and tells of the event of that type that came of it. */
export async function order<T extends FieldEvent['type']>(
  call: Call,
  action: GravityAction,
  type: T | readonly T[],
  tell: (view: FieldView, event: FieldEvent & { type: T }, views: GravityViews) => Message,
  otherwise?: (views: GravityViews) => Reply,
): Promise<Read<Reply>> {
  const verdict = await send(call, action);
  if (!verdict.ok) return refuse(verdict.refusal.cause);
  const { views, events, repeat } = verdict.value;
  const [event] = (typeof type === 'string' ? [type] : type).flatMap((each) => findEvent(events, each) ?? []);
  const topic = action.type === 'undoChange' ? 'undo' : null;
  if (!event) return ok(otherwise?.(views) ?? privately(fieldPanel(views.view)));
  const reply = replyTo(call, verdict.value, event, tell(views.view, event, views));
  return ok(await orRepeated(call, repeat, reply, topic));
}

export function vesselNamed({ input, views }: FieldCall, option: 'name' | 'target'): Read<Vessel> {
  return findPiece('vessel', input(option) ?? '', views.field.vessels, views.register);
}

export function ownVessel(call: FieldCall): Read<Vessel> {
  const found = vesselNamed(call, 'name');
  return found.ok ? call.views.commanded(found.value.id) : found;
}

/** A move or shot whose preview is outdated is previewed again, on the field as it now is. */
export async function orPreviewAgain(
  call: FieldCall,
  sent: FieldAnswer,
  preview: (fresh: FieldCall) => Read<Reply>,
): Promise<Read<Reply>> {
  const answer = await sent;
  if (answer.ok) return answer;
  const found = call.referee.lookAtField(call.actor, call.at);
  if (found.ok && answer.refusal.reason === 'previewUsed')
    return ok(replyToSecondTap(call, found.value.view, answer.refusal));
  if (answer.refusal.reason !== 'previewOutdated') return answer;
  const card = found.ok ? preview({ ...call, views: found.value, view: found.value.view }) : answer;
  if (!card.ok || !('message' in card.value)) return card;
  return ok(
    privatelyInPlace(call, call.view, prefaced(gravityRefusalWords(answer.refusal, call.view), card.value.message)),
  );
}
