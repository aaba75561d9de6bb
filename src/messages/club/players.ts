// What a player of a club event is told in private: their team, and where their table is.

import { opposite, SIDES } from '../../rules/side.ts';
import type { EventView, TableView } from '../../views/club.ts';
import { button, type Message, message, row } from '../message.ts';
import { lines, small } from '../text.ts';
import { EVENT_CONTROLS } from './controls.ts';
import { channelUrl, everyoneAt, TEAM_NAMES, tableWords } from './words.ts';

export function tableOfPlayer({ rounds, end }: EventView, player: number | null): TableView | undefined {
  return end ? undefined : rounds.at(-1)?.tables.find((table) => everyoneAt(table).some(({ id }) => id === player));
}

export function signedUpMessage(view: EventView, player: number | null): Message {
  const { id: event, teams, rounds, hasRoundsLeft } = view;
  const side = SIDES.find((each) => teams[each].some(({ id }) => id === player)) ?? 'attacker';
  const from = rounds.length > 0 && hasRoundsLeft ? `, for round ${rounds.length + 1}` : '';
  return message(
    side,
    lines(
      `**You are with the ${TEAM_NAMES[side]}${from}.**${hasRoundsLeft ? ' I will ping you when it is called.' : ''}`,
      small('The event’s posts and report show your name. `/hitandrun forget` erases it.'),
    ),
    row(
      hasRoundsLeft &&
        button(EVENT_CONTROLS.join.id({ event, side: opposite(side) }), `Change to the ${TEAM_NAMES[opposite(side)]}`),
    ),
  );
}

export function withdrewMessage(view: EventView, player: number | null): Message {
  const table = tableOfPlayer(view, player);
  return message(
    'neutral',
    lines(
      '**You are out of later rounds.** Your results stay, and `/event join` brings you back.',
      table && !table.result && `Your game at table ${table.number} still needs its result.`,
    ),
  );
}

/** `here` is the channel that the player is in. */
export function myTableMessage(view: EventView, table: TableView, here: string | undefined): Message {
  const { number, channelId, wantsThread } = table;
  const game = tableWords(table);
  if (channelId === null) {
    const way = wantsThread
      ? 'I am opening its thread, and will ping you there.'
      : 'Type `/event table` in any free channel to open it.';
    return message('neutral', lines(`**You are at table ${number}.** ${way}`, game));
  }
  if (channelId === here) return message('neutral', lines(`**Table ${number} is in this channel.**`, game));
  const inEventChannel = here === view.channelId;
  return message(
    'neutral',
    lines(
      `**You are at [table ${number}](${channelUrl(view, channelId)}).**`,
      game,
      small(
        inEventChannel
          ? 'If it is locked or gone, `/event table` in a free channel can move your game there.'
          : 'If it is locked or gone, bring your game here as it stands.',
      ),
    ),
    row(!inEventChannel && button(EVENT_CONTROLS.bringTable.id({ event: view.id }), 'Bring it here')),
  );
}
