import { type Answer, type Call, inPlace, privately, type Reply, refusing } from '../../src/discord/command.ts';
import { clubRefusalWords } from '../../src/messages/club/refusals.ts';
import { type Message, message } from '../../src/messages/message.ts';
import type { ClubViews, EventAction } from '../../src/referee/club/actions.ts';
import type { Outcome, Rejection } from '../../src/referee/request.ts';
import type { ClubChange } from '../../src/rules/club/event.ts';
import { send } from '../play.ts';

type Cause = Parameters<typeof clubRefusalWords>[0];

export function refusedInEvent(cause: Cause): Reply {
  return refusing(message('warning', clubRefusalWords(cause)), false);
}

/** For the asker alone: in place of the private message that they used, or else as a new one. */
export function toAsker({ source }: Call, content: Message): Reply {
  return source === 'private' ? inPlace(content) : privately(content);
}

export function lookAtEvent(call: Call, then: (views: ClubViews) => Answer): Answer {
  const found = call.referee.lookAtEvent(call.actor, call.at);
  return found.ok ? then(found.value) : refusedInEvent(found.refusal.cause);
}

/** Sends an action and words what came of it. `otherwise` may answer a refusal in its own way. */
export async function playInEvent(
  call: Call,
  action: EventAction,
  show: (played: Outcome<ClubViews, ClubChange>) => Reply,
  otherwise?: (refusal: Rejection<Cause, ClubViews>) => Reply | null | false,
): Promise<Reply> {
  const verdict = await send(call, action);
  if (verdict.ok) return show(verdict.value);
  return otherwise?.(verdict.refusal) || refusedInEvent(verdict.refusal.cause);
}
