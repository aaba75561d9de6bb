// A host's tools: entering or correcting a result, and calling the event off.

import { SIDE_NAMES, scenarioName } from '../../rules/campaign/terms.ts';
import { SIDES, WINNERS, type Winner } from '../../rules/side.ts';
import type { EventView, RoundView, TableView } from '../../views/club.ts';
import { winnerWords } from '../campaign/endings.ts';
import { button, type Form, type FormField, type Message, menu, message, row } from '../message.ts';
import { menus } from '../pages.ts';
import { lines, small } from '../text.ts';
import { EVENT_CONTROLS } from './controls.ts';
import { bareSide, bareTable, eventTitle, gameWords, tableWords } from './words.ts';

/** `number` is the round whose results are offered, or 0 for the latest. */
export function toolsMessage(view: EventView, number: number): Message {
  const { id: event, rounds, end, hasRoundsLeft } = view;
  const round = rounds.at(number - 1);
  const tables = (round?.tables ?? []).map((table) => ({
    value: String(table.number),
    label: `Table ${table.number}: ${bareTable(table, 20)}`,
  }));
  const others = rounds
    .filter((each) => each !== round)
    .map((each) => ({
      value: String(each.number),
      label: `Round ${each.number} · ${scenarioName(each.mission.scenario)}`,
    }));
  return message(
    'neutral',
    lines(
      '## Host’s tools',
      round ? `Pick a table of round ${round.number} to enter or correct its result.` : 'No round has been called yet.',
    ),
    ...menus(
      (part) => EVENT_CONTROLS.pickTable.id({ event, round: round?.number ?? 0, part }),
      'Enter a result…',
      tables,
    ),
    menu(EVENT_CONTROLS.pickRound.id({ event }), 'Another round…', others),
    row(
      !end &&
        button(EVENT_CONTROLS.pairings.id({ event }), hasRoundsLeft ? 'Next pairings' : 'On to the ending', 'primary'),
      !end && button(EVENT_CONTROLS.askCallOff.id({ event }), 'Call off the event'),
    ),
  );
}

function winnerLabel({ players }: TableView, winner: Winner): string {
  return winner === 'draw' ? 'A draw' : `${bareSide(players[winner])} won`;
}

export function resultEntry(view: EventView, round: RoundView, table: TableView): Message {
  const at = { event: view.id, round: round.number, table: table.number };
  const afterSalvation = view.rounds.some(
    ({ number, mission }) => number > round.number && mission.scenario.type === 'salvation',
  );
  return message(
    'neutral',
    lines(
      `## Round ${round.number}, table ${table.number}`,
      tableWords(table),
      table.source === 'host' && table.reported && `The table’s own result: ${gameWords(table, table.reported)}.`,
      small('I post what you enter, and ping the players. It then stands whatever the table reports.'),
      afterSalvation && small('It changes the points and the standings, but not the lead in Salvation.'),
    ),
    row(
      ...(['attacker', 'draw', 'defender'] as const).map((winner) =>
        button(EVENT_CONTROLS.enter.id({ ...at, winner }), winnerLabel(table, winner), 'primary'),
      ),
    ),
    row(
      button(EVENT_CONTROLS.askPoints.id(at), 'With Victory Points'),
      table.source === 'host' && button(EVENT_CONTROLS.enter.id({ ...at, winner: 'table' }), 'Leave it to the table'),
      button(EVENT_CONTROLS.tools.id(at), 'Back'),
    ),
  );
}

export function pointsForm({ id }: EventView, round: RoundView, table: TableView): Form {
  const choices = WINNERS.map((winner) => ({
    value: winner,
    label: winnerWords(winner),
    description: winnerLabel(table, winner),
    selected: table.result?.winner === winner,
  }));
  const points = SIDES.map(
    (side): FormField => ({
      kind: 'line',
      id: side,
      label: `${SIDE_NAMES[side]}’s Victory Points`,
      hint: bareSide(table.players[side]),
      value: table.result?.victoryPoints?.[side].toString(),
      maxLength: 10,
    }),
  );
  return {
    id: EVENT_CONTROLS.points.id({ event: id, round: round.number, table: table.number }),
    title: `Round ${round.number}, table ${table.number}`,
    fields: [{ kind: 'menu', id: 'winner', label: 'Result', choices }, ...points],
  };
}

export function enteredWords(table: TableView): string {
  return `**Table ${table.number} now stands as:** ${tableWords(table)}`;
}

export function callOffQuestion(view: EventView): Message {
  const event = view.id;
  return message(
    'danger',
    lines(
      `## Call off ${eventTitle(view)}?`,
      'It ends for everyone, with no ending, and cannot be reopened. The results and the report stay.',
    ),
    row(
      button(EVENT_CONTROLS.callOff.id({ event }), 'Call it off', 'danger'),
      button(EVENT_CONTROLS.tools.id({ event, round: 0 }), 'Back'),
    ),
  );
}

export const CALLED_OFF = message('neutral', '**The event is called off.** `/event status` shows its report.');
