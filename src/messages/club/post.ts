// The event's own post: one that takes sign-ups, and then one for each round.

import { eventPicture } from '../../pictures/ship/event.ts';
import { missionCount } from '../../rules/campaign/ships.ts';
import { SIDES } from '../../rules/side.ts';
import type { EventView, RoundView, TableView } from '../../views/club.ts';
import { type Block, type Button, button, type Message, message, row } from '../message.ts';
import { faces, lines, mention, small } from '../text.ts';
import { EVENT_CONTROLS } from './controls.ts';
import {
  channelUrl,
  eventPoints,
  eventTitle,
  fitted,
  leadWords,
  namesOf,
  roundOutcome,
  roundTitle,
  TEAM_NAMES,
  tableWords,
} from './words.ts';

/** Beyond this many, a link for each would not fit, so Discord's shorter channel tags are used. */
const MOST_TABLES_LINKED = 20;

function toolsButton({ id }: EventView): Button {
  return button(EVENT_CONTROLS.tools.id({ event: id, round: 0 }), 'Host’s tools');
}

function leaveButton({ id }: EventView): Button {
  return button(EVENT_CONTROLS.leave.id({ event: id }), 'Leave');
}

export function standingsButton({ id }: EventView): Button {
  return button(EVENT_CONTROLS.standings.id({ event: id, page: 0 }), 'Standings');
}

export function afterEventRow(view: EventView): Block | null {
  return row(standingsButton(view), toolsButton(view));
}

function signUpPost(view: EventView): Message {
  const { id: event, ship, starter, teams } = view;
  const host = starter.userId ? `${mention(starter.userId)} or an organiser` : 'An organiser';
  const [opening, rosters] = fitted((limit) => [
    lines(`## Club event: ${eventTitle(view)}`, `Two teams fight over one ship, in ${missionCount(ship)} rounds.`),
    lines(
      ...SIDES.map((side) => `**${TEAM_NAMES[side]} (${teams[side].length})** ${namesOf(teams[side], limit)}`.trim()),
      small(`Tap a team to sign up. ${host} calls each round with \`/event round\`, and I ping you at your table.`),
    ),
  ]);
  return message(
    'neutral',
    opening,
    { picture: eventPicture(view, []) },
    rosters,
    row(
      ...SIDES.map((side) => button(EVENT_CONTROLS.join.id({ event, side }), TEAM_NAMES[side], 'primary')),
      button(EVENT_CONTROLS.join.id({ event, side: 'either' }), 'Either team', 'success'),
    ),
    row(leaveButton(view), toolsButton(view)),
  );
}

function tableLine(view: EventView, { tables }: RoundView, table: TableView, limit: number): string {
  const { number, channelId } = table;
  const words = tableWords(table, limit);
  if (channelId === null) return `Table ${number}: ${words}`;
  return tables.length > MOST_TABLES_LINKED
    ? `**${number}** ${words} <#${channelId}>`
    : `[Table ${number}](${channelUrl(view, channelId)}): ${words}`;
}

function tableLines(view: EventView, round: RoundView, limit: number): string {
  return lines(
    ...round.tables.map((table) => tableLine(view, round, table, limit)),
    round.sittingOut.length > 0 && `Sitting out: ${namesOf(round.sittingOut, limit)}`,
  );
}

function nextWords(view: EventView, round: RoundView): string {
  const { teams, hasRoundsLeft } = view;
  const unopened = round.tables.some(({ channelId, wantsThread, result }) => !channelId && !wantsThread && !result);
  const playing = round.tables.flatMap(({ players }) => [...players.attacker, ...players.defender]).length;
  const haveChanged = playing + round.sittingOut.length !== teams.attacker.length + teams.defender.length;
  const notes = [
    unopened && 'If your table is not opened, type `/event table` in any free channel.',
    hasRoundsLeft &&
      haveChanged &&
      `Next round: ${SIDES.map((side) => `${TEAM_NAMES[side]} ${teams[side].length}`).join(', ')}.`,
    round.winner !== null &&
      `A host ${hasRoundsLeft ? 'calls the next round' : 'ends the event'} with \`/event round\`.`,
  ];
  return lines(...notes.map((note) => note && small(note)));
}

function roundPost(view: EventView, round: RoundView): Message {
  const { id: event, hasRoundsLeft } = view;
  const { goalDie } = round.mission;
  const [opening, body] = fitted((limit) => [
    lines(
      `### ${roundTitle(view, round)}`,
      goalDie && small(`Rolled ${faces([goalDie])} for the goal.`),
      leadWords(view, round),
    ),
    lines(tableLines(view, round, limit), roundOutcome(round), eventPoints(view), nextWords(view, round)),
  ]);
  return message(
    'neutral',
    opening,
    { picture: eventPicture(view, [round]) },
    body,
    row(
      button(EVENT_CONTROLS.myTable.id({ event }), 'My table', 'primary'),
      standingsButton(view),
      button(EVENT_CONTROLS.report.id({ event }), 'Report'),
    ),
    row(
      hasRoundsLeft && button(EVENT_CONTROLS.join.id({ event, side: 'either' }), 'Join'),
      hasRoundsLeft && leaveButton(view),
      toolsButton(view),
    ),
  );
}

function pastPost(view: EventView, round: RoundView | undefined): Message {
  if (!round) {
    const state = view.rounds.length > 0 ? 'It has begun. To come in late, use `/event join`.' : 'It was called off.';
    return message('neutral', lines(`### Club event: ${eventTitle(view)}`, !(view.end && view.rounds.length) && state));
  }
  const words = fitted((limit) => [
    lines(`### ${roundTitle(view, round)}`, tableLines(view, round, limit), roundOutcome(round)),
  ]);
  return message('neutral', ...words);
}

export function isLatestPost({ rounds, end }: EventView, round: number): boolean {
  return !end && round === rounds.length;
}

/** Round 0 is the sign-up. Once a later post has taken over, one keeps its results and loses its picture and buttons. */
export function eventPost(view: EventView, number: number): Message {
  const round = view.rounds[number - 1];
  if (!isLatestPost(view, number)) return pastPost(view, round);
  return round ? roundPost(view, round) : signUpPost(view);
}
