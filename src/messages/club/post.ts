// The event's own post: one that takes sign-ups, and then one for each round.

import { eventPicture, roundPicture } from '../../pictures/ship/event.ts';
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

/** Beyond this many, a table's link is its number alone, to leave room for the names. */
const MOST_TABLES_IN_FULL = 20;

/** If links would leave less of a name than this, channel tags are used. They cost fewer characters but show longer. */
const SHORTEST_LINKED_NAME = 10;

/** A longer list does not fit a phone's screen, so a button finds a player's table. */
const MOST_TABLES_IN_SIGHT = 8;

function toolsButton({ id }: EventView): Button {
  return button(EVENT_CONTROLS.tools.id({ event: id, round: 0 }), 'Host’s tools');
}

function signUpRows(view: EventView): (Block | null)[] {
  const event = view.id;
  return [
    row(
      ...SIDES.map((side) => button(EVENT_CONTROLS.join.id({ event, side }), TEAM_NAMES[side], 'primary')),
      button(EVENT_CONTROLS.join.id({ event, side: 'either' }), 'Either team', 'success'),
    ),
    row(button(EVENT_CONTROLS.leave.id({ event }), 'Leave'), view.rounds.length === 0 && toolsButton(view)),
  ];
}

function standingsButton({ id }: EventView): Button {
  return button(EVENT_CONTROLS.standings.id({ event: id, page: 0 }), 'Standings');
}

export function afterEventRow(view: EventView): Block | null {
  return row(standingsButton(view), toolsButton(view));
}

function signUpPost(view: EventView): Message {
  const { ship, starter, teams } = view;
  const host = starter.userId ? `${mention(starter.userId)} or an organiser` : 'An organiser';
  const [opening, rosters] = fitted((limit) => [
    lines(`## Club event: ${eventTitle(view)}`, `Two teams fight over one ship, in ${missionCount(ship)} rounds.`),
    lines(
      ...SIDES.map((side) => `**${TEAM_NAMES[side]} (${teams[side].length})** ${namesOf(teams[side], limit)}`.trim()),
      small(`Tap a team to sign up. ${host} calls each round with \`/event round\`, and I ping you at your table.`),
    ),
  ]);
  return message('neutral', opening, { picture: eventPicture(view) }, rosters, ...signUpRows(view));
}

function tableLine(view: EventView, { tables }: RoundView, table: TableView, limit: number): string {
  const { number, channelId } = table;
  const words = tableWords(table, limit);
  if (channelId === null) return `Table ${number}: ${words}`;
  const url = channelUrl(view, channelId);
  if (tables.length <= MOST_TABLES_IN_FULL) return `[Table ${number}](${url}): ${words}`;
  return limit < SHORTEST_LINKED_NAME ? `**${number}** ${words} <#${channelId}>` : `[${number}](${url}) ${words}`;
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
  const event = view.id;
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
    { picture: roundPicture(view, round) },
    body,
    row(
      round.tables.length > MOST_TABLES_IN_SIGHT && button(EVENT_CONTROLS.myTable.id({ event }), 'My table', 'primary'),
    ),
    row(standingsButton(view), button(EVENT_CONTROLS.report.id({ event }), 'Report'), toolsButton(view)),
  );
}

/** It goes on taking sign-ups for as long as there is a round to come. */
function pastSignUp(view: EventView): Message {
  const heading = `### Club event: ${eventTitle(view)}`;
  if (!view.hasRoundsLeft) return message('neutral', lines(heading, 'Sign-ups are closed.'));
  return message(
    'neutral',
    lines(heading, 'It has begun. You can still come or go between rounds.'),
    ...signUpRows(view),
  );
}

function pastRound(view: EventView, round: RoundView): Message {
  const words = fitted((limit) => [
    lines(`### ${roundTitle(view, round)}`, tableLines(view, round, limit), roundOutcome(round)),
  ]);
  return message('neutral', ...words);
}

export function isLatestPost({ rounds, end }: EventView, round: number): boolean {
  return !end && round === rounds.length;
}

/** Round 0 is the sign-up. Once a later post has taken over, a round's keeps only its results. */
export function eventPost(view: EventView, number: number): Message {
  const round = view.rounds[number - 1];
  if (!isLatestPost(view, number)) return round ? pastRound(view, round) : pastSignUp(view);
  return round ? roundPost(view, round) : signUpPost(view);
}
