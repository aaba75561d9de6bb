import type { Answer, Call, CompletionCall, Handlers, Reply } from '../../src/discord/command.ts';
import { on, privately, publicly, redraw } from '../../src/discord/command.ts';
import { doorPlace } from '../../src/messages/deck/blocks.ts';
import { DECK_CONTROLS } from '../../src/messages/deck/controls.ts';
import { changeMessage, planMessage } from '../../src/messages/deck/plan.ts';
import type { Choice, Message } from '../../src/messages/message.ts';
import { turnMessage } from '../../src/messages/mission/turn.ts';
import type { BoardingAction } from '../../src/rules/campaign/actions.ts';
import type { Plan } from '../../src/rules/deck/plan.ts';
import { findArea, findDoor, MAX_DOORS } from '../../src/rules/deck/plan.ts';
import { DOOR_STATES, doorState, ventableAreas } from '../../src/rules/deck/state.ts';
import { nameKey } from '../../src/rules/names.ts';
import { parseNumbers } from '../../src/rules/numbers.ts';
import { findEvent } from '../../src/rules/result.ts';
import type { PublicView } from '../../src/views/public.ts';
import { chosen } from '../options.ts';
import { misread, peek, play } from '../play.ts';
import { noteInTurn } from '../turn-post.ts';
import { withPlan } from './plan.ts';

function change(call: Call, action: BoardingAction, show: (content: Message, view: PublicView) => Reply): Answer {
  return play(call, action, (played) => {
    const [{ view }, { events }] = [played.views, played];
    const changed = findEvent(events, 'doorsMoved') ?? findEvent(events, 'areaVented');
    return noteInTurn(call, played, () =>
      show(changed ? changeMessage(view, changed.change) : planMessage(view), view),
    );
  });
}

function typedDoors(plan: Plan, typed: string): readonly number[] | null {
  // A phone can send a suggestion's words in place of its value.
  const one = findDoor(plan, typed.replace(/ · .*/, ''));
  if (one) return [one.number];
  const several = parseNumbers(typed, 'door', MAX_DOORS);
  return several.ok ? several.value : null;
}

function ventTyped(call: Call, typed: string, turn: number | null, show: Parameters<typeof change>[2]): Answer {
  return withPlan(call, (plan, views) => {
    const area = findArea(plan, typed);
    if (area) return change(call, { type: 'ventArea', area, turn }, show);
    return misread(call, plan.hull ? { reason: 'nothingToVent' } : { reason: 'notAnArea', typed }, views);
  });
}

export const DOOR_HANDLERS: Handlers = {
  door: (call) =>
    withPlan(call, (plan, views) => {
      const [typed, to] = [call.options.text('door') ?? '', chosen(call, 'state', DOOR_STATES) ?? 'open'];
      const moves = typedDoors(plan, typed)?.map((door) => ({ door, to }));
      return moves
        ? change(call, { type: 'moveDoors', moves }, publicly)
        : misread(call, { reason: 'notADoor', typed }, views);
    }),
  vent: (call) => ventTyped(call, call.options.text('area') ?? '', null, publicly),
};

export function completeOnPlan(call: CompletionCall): Choice[] {
  const deck = peek(call, 'game')?.view.mission.deck;
  if (!deck) return [];
  const { plan, state } = deck;
  const choices =
    call.option === 'area'
      ? ventableAreas(plan, state).map((area) => ({ value: area, label: area }))
      : plan.doors.map((each) => ({
          value: String(each.number),
          label: `Door ${each.number} · ${doorPlace(each)} · ${doorState(state, each.number)}`,
        }));
  return choices.filter(({ label }) => nameKey(label).includes(nameKey(call.typed)));
}

export const STATE_CONTROLS = [
  on(DECK_CONTROLS.doors, (call, { to }) => {
    const moves = call.values.map((number) => ({ door: Number(number), to }));
    return change(call, { type: 'moveDoors', moves }, (content) => redraw(call, content));
  }),
  on(DECK_CONTROLS.work, (call) => {
    const moves = call.values.map(
      (value) => ({ door: Number.parseInt(value, 10), to: value.endsWith('open') ? 'open' : 'shut' }) as const,
    );
    return change(call, { type: 'moveDoors', moves }, (content) =>
      call.source === 'public' ? privately(content) : publicly(content),
    );
  }),
  on(DECK_CONTROLS.vent, (call) => ventTyped(call, call.values[0] ?? '', null, (content) => redraw(call, content))),
  on(DECK_CONTROLS.ventFor, (call, { vented }) =>
    ventTyped(call, call.values[0] ?? '', vented, (content, view) =>
      vented === view.mission.turn ? redraw(call, turnMessage(view)) : publicly(content),
    ),
  ),
];
