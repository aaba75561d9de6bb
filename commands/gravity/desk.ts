import {
  type Call,
  type CommandCall,
  type ControlCall,
  type ControlHandler,
  type Handler,
  on,
  publicly,
  type Reply,
  refusal,
} from '../../src/discord/command.ts';
import type { Control } from '../../src/messages/control.ts';
import { refusalBlocks, SHOWN_AGAIN } from '../../src/messages/gravity/refusals.ts';
import { type Message, prefaced } from '../../src/messages/message.ts';
import type { FieldEvent } from '../../src/rules/gravity/field.ts';
import type { Entry } from '../../src/rules/gravity/history.ts';
import { ok, refuse } from '../../src/rules/result.ts';
import {
  entriesSince,
  lastAnswer,
  loadField,
  markShownAgain,
  record,
  type StoredField,
} from '../../src/store/fields.ts';
import { type FieldView, viewField } from '../../src/views/gravity.ts';
import { commandInput, controlInput, type Input, type Read } from './input.ts';

/** The channel's field as a handler finds it, and what it was asked. */
export interface Desk extends StoredField {
  readonly call: Call;
  readonly view: FieldView;
  readonly input: Input;
}

export interface ControlDesk extends Desk {
  /** The id of the piece that was picked in a menu. */
  readonly picked: number;
  /** What has happened since the control was posted, if it carries a revision. */
  readonly since: readonly Entry[];
}

export type Answer = Read<Reply>;

function serve(call: Call, input: Input, step: (desk: Desk) => Answer): Reply {
  const stored = loadField(call.db, call.channelId);
  const view = viewField(stored);
  const answer = step({ ...stored, call, view, input });
  return answer.ok ? answer.value : refusal(...refusalBlocks(view, answer.refusal));
}

export function subcommand(step: (desk: Desk) => Answer): Handler {
  return (call: CommandCall): Reply => serve(call, commandInput(call), step);
}

export function handle<A extends Readonly<Record<string, unknown>>>(
  control: Control<A>,
  step: (desk: ControlDesk, args: A) => Answer,
): ControlHandler {
  return on(
    control,
    (call: ControlCall, args: A): Reply =>
      serve(call, controlInput(call, args), (desk) => {
        const since = typeof args.seen === 'number' ? entriesSince(call.db, call.channelId, args.seen) : [];
        if (!since) return refuse({ reason: 'fieldDeleted' });
        return step({ ...desk, since, picked: Number(call.values[0]) }, args);
      }),
  );
}

/** Stores an event and tells the channel. With a `request`, `lostAnswer` can find it again. */
export function announce(
  { call }: Desk,
  event: FieldEvent,
  tell: (view: FieldView) => Message,
  request: string | null = null,
): Answer {
  return ok(publicly(tell(viewField(record(call, event, request)))));
}

/** The player's last answer to this request once more, if its reply never reached Discord and it still stands. */
export function lostAnswer(
  { call }: Desk,
  request: string,
  tell: (event: FieldEvent) => Message | false,
): Answer | null {
  const last = lastAnswer(call, request);
  if (!last || !call.replyWasLost(last.interactionId)) return null;
  const { revision, event } = last.entry;
  const later = entriesSince(call.db, call.channelId, revision) ?? [];
  const undone = later.some((entry) => entry.event.type === 'changeUndone' && entry.event.revision === revision);
  const told = !undone && tell(event);
  if (!told) return null;
  markShownAgain(call, revision);
  return ok(publicly(prefaced(SHOWN_AGAIN, told)));
}
