import type { Call, Reply } from '../../src/discord/command.ts';
import { privately, publicly } from '../../src/discord/command.ts';
import { bridge } from '../../src/messages/gravity/bridge.ts';
import { changeLine } from '../../src/messages/gravity/log.ts';
import { gravityRefusalWords } from '../../src/messages/gravity/refusals.ts';
import { changeWords } from '../../src/messages/gravity/undo.ts';
import type { Message, Secret } from '../../src/messages/message.ts';
import { message, prefaced } from '../../src/messages/message.ts';
import { lines } from '../../src/messages/text.ts';
import type { GravityViews } from '../../src/referee/gravity.ts';
import type { Outcome } from '../../src/referee/request.ts';
import { activationOf, liveBattle } from '../../src/rules/gravity/battle.ts';
import type { FieldEvent } from '../../src/rules/gravity/field.ts';
import { turnsTheRound } from '../../src/rules/gravity/history.ts';
import type { GravityRefusal } from '../../src/rules/gravity/refusal.ts';
import type { FieldView } from '../../src/views/gravity.ts';

/** In a battle, a tap on a private message is answered in that message. */
export function isAside({ source }: Call, view: FieldView): boolean {
  return source === 'private' && liveBattle(view) !== null;
}

export function privatelyInPlace(call: Call, view: FieldView, content: Message | Secret): Reply {
  return isAside(call, view) ? { kind: 'privateUpdate', message: content } : privately(content);
}

/** The vessel that its player is likely not to have finished with. */
function stillAtHelm(view: FieldView, event: FieldEvent): number | undefined {
  if (event.type === 'vesselFired') return activationOf(view, event.vessel)?.flight ? undefined : event.vessel.id;
  if (event.type === 'vesselMarked') return event.activated ? undefined : event.vessel.id;
  return undefined;
}

function outcomeLine(views: GravityViews, event: FieldEvent): string | false {
  if (event.type === 'changeUndone') return `Undone: ${changeWords(views.view, views.changeAt(event.revision).change)}`;
  return event.type !== 'undoAnswered' && changeLine(event, views.view);
}

/** A second tap's answer takes the place of the first's on the bridge, so it must say all that the first did. */
export function replyToSecondTap(call: Call, view: FieldView, used: GravityRefusal & { reason: 'previewUsed' }): Reply {
  const words = gravityRefusalWords(used, view);
  const last = used.changes.at(-1);
  if (!isAside(call, view) || !last) return privately(message('neutral', words));
  return privatelyInPlace(call, view, prefaced(words, bridge(view, call.actor.userId, stillAtHelm(view, last))));
}

/**
 * With no battle on, the table is `told` of every change. In one the live chart shows it, and the table is told only of
 * dice, of rounds, and of an undo of someone else's change.
 */
export function replyTo(
  call: Call,
  { views, events }: Outcome<GravityViews, FieldEvent>,
  event: FieldEvent,
  told: Message,
): Reply {
  const { view } = views;
  const overrules = event.type === 'changeUndone' && !views.changeAt(event.revision).own;
  if (!liveBattle(view) || turnsTheRound(event) || event.type === 'shotRolled' || overrules) return publicly(told);
  if (!isAside(call, view)) return event.type === 'vesselFired' ? publicly(told) : privately(told);
  const outcome = lines(...events.map((each) => outcomeLine(views, each)));
  return privatelyInPlace(call, view, prefaced(outcome, bridge(view, call.actor.userId, stillAtHelm(view, event))));
}
