// A host's tools: entering or correcting a result, and calling the event off.

import { type Answer, ask, type Call, type ControlCall, on, type Reply } from '../../src/discord/command.ts';
import { EVENT_CONTROLS } from '../../src/messages/club/controls.ts';
import {
  CALLED_OFF,
  callOffQuestion,
  enteredWords,
  pointsForm,
  resultEntry,
  toolsMessage,
} from '../../src/messages/club/tools.ts';
import { type Message, prefaced } from '../../src/messages/message.ts';
import type { EventAction } from '../../src/referee/club/actions.ts';
import { WINNERS } from '../../src/rules/side.ts';
import type { EventView, RoundView, TableView } from '../../src/views/club.ts';
import { answer, parseCount } from '../options.ts';
import { refused } from '../play.ts';
import { lookAtEvent, playInEvent, refusedInEvent, toAsker } from './replies.ts';

type Entry = Omit<Extract<EventAction, { type: 'enterResult' }>, 'type'>;
type AtTable = Pick<Entry, 'round' | 'table'>;

function toHost(call: Call, word: (view: EventView) => Message): Answer {
  return lookAtEvent(call, ({ view, isHost }) =>
    isHost ? toAsker(call, word(view)) : refusedInEvent({ reason: 'notHost' }),
  );
}

function atTable(
  call: Call,
  at: AtTable,
  then: (view: EventView, round: RoundView, table: TableView) => Reply,
): Answer {
  return lookAtEvent(call, ({ view, barredFrom }) => {
    const barred = barredFrom(at.round, at.table);
    const round = view.rounds[at.round - 1];
    const table = round?.tables[at.table - 1];
    return !barred && round && table ? then(view, round, table) : refusedInEvent(barred ?? { reason: 'outdated' });
  });
}

function enter(call: Call, entry: Entry): Answer {
  return playInEvent(call, { type: 'enterResult', ...entry }, ({ views: { view } }) => {
    const table = view.rounds[entry.round - 1]?.tables[entry.table - 1];
    return toAsker(call, prefaced(table && enteredWords(table), toolsMessage(view, entry.round)));
  });
}

function enterWithPoints(call: ControlCall, { round, table }: AtTable): Answer {
  const attacker = parseCount(answer(call, 'attacker'));
  const defender = parseCount(answer(call, 'defender'));
  if (!attacker.ok) return refused(call, attacker.refusal);
  if (!defender.ok) return refused(call, defender.refusal);
  const winner = WINNERS.find((each) => each === answer(call, 'winner')) ?? null;
  return enter(call, { round, table, winner, victoryPoints: { attacker: attacker.value, defender: defender.value } });
}

export const TOOL_CONTROLS = [
  on(EVENT_CONTROLS.tools, (call, { round }) => toHost(call, (view) => toolsMessage(view, round))),
  on(EVENT_CONTROLS.pickRound, (call) => toHost(call, (view) => toolsMessage(view, Number(call.values[0])))),
  on(EVENT_CONTROLS.pickTable, (call, { round }) =>
    atTable(call, { round, table: Number(call.values[0]) }, (...found) => toAsker(call, resultEntry(...found))),
  ),
  on(EVENT_CONTROLS.enter, (call, { round, table, winner }) =>
    enter(call, { round, table, winner: winner === 'table' ? null : winner }),
  ),
  on(EVENT_CONTROLS.askPoints, (call, at) => atTable(call, at, (...found) => ask(pointsForm(...found)))),
  on(EVENT_CONTROLS.points, enterWithPoints),
  on(EVENT_CONTROLS.askCallOff, (call) => toHost(call, callOffQuestion)),
  on(EVENT_CONTROLS.callOff, (call) => playInEvent(call, { type: 'callOff' }, () => toAsker(call, CALLED_OFF))),
];
