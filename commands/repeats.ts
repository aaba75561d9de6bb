import { type Call, type Later, on, type Reply, refusal } from '../src/discord/command.ts';
import { SENT } from '../src/discord/input.ts';
import { CONTROLS } from '../src/messages/controls.ts';
import { button } from '../src/messages/message.ts';
import { refusalWords } from '../src/messages/refusals.ts';
import { repeatMessage } from '../src/messages/repeat.ts';
import type { SharedTopic } from '../src/rules/campaign/calls.ts';
import type { Repeat } from '../src/views/repeat.ts';

/** Keeps what the user sent, for a button that goes ahead with it. */
export async function holdInput(call: Call): Promise<void> {
  await call.referee.act(call.actor, call.at, { type: 'holdInput', input: JSON.stringify(call.sent) }, call.id);
}

/** Sends what was held under that request, once. */
export async function sendHeld(call: Call, request: string, anyway: boolean, disclose = false): Promise<Reply | Later> {
  const held = await call.referee.act(call.actor, call.at, { type: 'takeInput', request }, `${call.id} take`);
  if (!held.ok) return refusal(refusalWords(held.refusal.cause));
  return call.dispatch({ ...call, sent: SENT.parse(JSON.parse(held.value)), anyway, disclose });
}

/** The first reply again, with a button that sends what the user sent as if it were new. */
export async function orRepeated(
  call: Call,
  repeat: Repeat | null,
  reply: Reply,
  topic: SharedTopic | null = null,
): Promise<Reply> {
  if (!repeat || !('message' in reply)) return reply;
  await holdInput(call);
  const goAhead = button(
    CONTROLS.again.id({ request: call.id }),
    topic === 'undo' ? 'Go ahead: undo another' : 'Go ahead: do it again',
    'danger',
  );
  const again = <R extends { message: Parameters<typeof repeatMessage>[2] }>(first: R): R => ({
    ...first,
    message: repeatMessage(repeat, topic, first.message, goAhead),
  });
  // The table has seen the first, unless it was lost.
  return repeat.lost ? again(reply) : again({ kind: 'private', message: reply.message } as const);
}

export const GO_AHEAD = on(CONTROLS.again, (call, { request }) => sendHeld(call, request, true));

export const ASK_ANYWAY = on(CONTROLS.askAnyway, (call, { request }) => sendHeld(call, request, false, true));
