import { FRIENDLY_OFFER } from './friendly.ts';
// What the bot posts in a club event's channel beside the event's own post.

import type { ClubChange } from '../../rules/club/event.ts';
import type { EventView, Person, RoundView } from '../../views/club.ts';
import { answerRow } from '../campaign/questions.ts';
import { type Message, message } from '../message.ts';
import { lines, mention, small } from '../text.ts';
import { EVENT_CONTROLS } from './controls.ts';
import { correctionNotice, correctionRequest } from './corrections.ts';
import { eventTitle, everyoneAt, gameWords, mentionOf, roundTitle, usersOf } from './words.ts';

function pinging(people: readonly Person[], words: string, ...more: Parameters<typeof message>[1][]): Message | null {
  const pings = usersOf(people);
  return pings.length > 0
    ? { ...message('neutral', `${pings.map(mention).join(' ')} ${words}`, ...more), pings }
    : null;
}

export function sittingOutCall(view: EventView, round: RoundView): Message | null {
  const note = view.hasRoundsLeft && small('Those who have sat out least sit out, so it goes round your team.');
  return pinging(
    round.sittingOut,
    lines(`You sit out **${roundTitle(view, round)}**, as the teams are uneven.`, FRIENDLY_OFFER, note),
  );
}

export function noThreadsCall(view: EventView, round: RoundView, tables: readonly number[]): Message | null {
  const waiting = round.tables.filter(({ number, channelId }) => tables.includes(number) && channelId === null);
  return pinging(
    waiting.flatMap(everyoneAt),
    lines(
      `**${roundTitle(view, round)}** is called. One of each pair types \`/event table\` in any free channel or thread.`,
      small(
        'I could not make threads. For that I need a text channel, Create Public Threads and Send Messages in Threads.',
      ),
    ),
  );
}

/** Tells everyone what a host has done, or how players are correcting a result. `person` gives whoever has that number. */
export function eventNotice(
  view: EventView,
  actor: Person,
  change: ClubChange,
  person: (id: number) => Person,
): Message | null {
  if (change.type === 'correctionProposed' || change.type === 'resultCorrected') {
    const table = view.rounds[change.round - 1]?.tables[change.table - 1];
    if (!table) return null;
    return change.type === 'resultCorrected'
      ? correctionNotice(change.round, table)
      : correctionRequest(view, change.round, table);
  }
  const by = actor.userId ? `The host ${mention(actor.userId)}` : 'A host';
  if (change.type === 'eventCalledOff') {
    return message(
      'neutral',
      lines(`## ${eventTitle(view)} is called off`, `${by} ended it. \`/event status\` shows the report.`),
    );
  }
  if (change.type === 'withdrew') {
    return pinging(
      [person(change.player)],
      `${by} has dropped you from later rounds. \`/event join\` brings you back.`,
    );
  }
  const table = change.type === 'resultEntered' && view.rounds[change.round - 1]?.tables[change.table - 1];
  if (!table) return null;
  const which = `round ${change.round}, table ${change.table}`;
  const words = lines(
    change.result
      ? `${by} has entered the result of ${which}: ${gameWords(table, change.result)}.`
      : `${by} has left the result of ${which} to the table.`,
    table.reported && small(`The table’s own result: ${gameWords(table, table.reported)}.`),
  );
  return pinging(everyoneAt(table), words) ?? message('neutral', words);
}

export interface RequestView {
  readonly id: number;
  readonly asker: Person;
  readonly table: number;
  readonly opponents: readonly Person[];
}

export function closeRequest(view: EventView, { id, asker, table, opponents }: RequestView): Message | null {
  const step = view.hasRoundsLeft ? `call round ${view.rounds.length + 1}` : 'end the event';
  const game = view.rounds.at(-1)?.tables[table - 1];
  const stake = game?.reported
    ? `The result of your game at table ${table} would **become final**: ${gameWords(game, game.reported)}.`
    : `Your game at table ${table} is unfinished, and would **count as drawn**.`;
  return pinging(
    opponents,
    lines(
      `${mentionOf(asker)} asks to ${step}. ${stake} Do you accept?`,
      game?.reported && small('If it is wrong, decline, and use `/hitandrun undo` at your table.'),
    ),
    answerRow((answer) => EVENT_CONTROLS.answer.id({ event: view.id, id, answer }), true),
  );
}

export function requestAnswered(userId: string, accepted: boolean): Message {
  const outcome = accepted ? 'accepted, and the round is closed' : 'said no, so the round goes on';
  return message('neutral', `${mention(userId)} ${outcome}.`);
}

export const REQUEST_LAPSED = message(
  'neutral',
  small('A host’s request to close the round is no longer open. `/event round` shows how things stand.'),
);
