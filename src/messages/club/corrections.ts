// What players see when they put right the result of a round that is closed.

import type { Proposal } from '../../rules/club/corrections.ts';
import { opposite, WINNERS } from '../../rules/side.ts';
import type { EventView, TableView } from '../../views/club.ts';
import { type Button, button, type Message, menu, message, row } from '../message.ts';
import { lines, mention, small } from '../text.ts';
import { EVENT_CONTROLS } from './controls.ts';
import { bareGame, everyoneAt, gameWords, namesOf, usersOf } from './words.ts';

export function correctionsButton(event: number): Button {
  return button(EVENT_CONTROLS.corrections.id({ event }), 'Correct my result');
}

/** What a menu's choice is known by. */
export function proposalKey({ round, table, winner }: Proposal): string {
  return `${round} ${table} ${winner}`;
}

function ownTables({ rounds }: EventView, player: number | null): { round: number; table: TableView }[] {
  return rounds.flatMap(({ number, closed, tables }) => {
    const table = closed && tables.find((each) => everyoneAt(each).some(({ id }) => id === player));
    return table ? { round: number, table } : [];
  });
}

/** Every other result that the player's tables could have had, the latest round first. */
export function proposalsFor(view: EventView, player: number | null): (Proposal & { readonly label: string })[] {
  return ownTables(view, player)
    .reverse()
    .flatMap(({ round, table }) =>
      WINNERS.filter((winner) => table.source !== 'host' && winner !== table.result?.winner).map((winner) => ({
        round,
        table: table.number,
        winner,
        label: `Round ${round}: ${bareGame(table, { winner, victoryPoints: null }, 16)}`,
      })),
    );
}

export function correctionsMessage(view: EventView, player: number | null): Message {
  const choices = proposalsFor(view, player).map((each) => ({ value: proposalKey(each), label: each.label }));
  return message(
    'neutral',
    lines(
      '## Correct my result',
      ...ownTables(view, player).map(({ round, table }) => `Round ${round}: ${gameWords(table, table.result)}`),
      choices.length > 0
        ? 'Pick what really happened. It counts once your opponent accepts.'
        : 'You have no result that can be corrected here.',
      small('While a round is on, use `/hitandrun undo` at your table. Only a host changes what a host has entered.'),
    ),
    menu(EVENT_CONTROLS.pickCorrection.id({ event: view.id }), 'What really happened…', choices),
  );
}

/** For whoever has just named a result. */
export function proposedMessage(table: TableView | undefined): Message {
  return table?.correction
    ? message('warning', '**Waiting** for your opponent to accept. I have asked them in the event’s channel.')
    : message('safe', '**The result is corrected.**');
}

/** Null once the correction has been agreed, or a host has entered the result. */
export function correctionRequest(view: EventView, round: number, table: TableView): Message | null {
  const { number, players, correction, result, source } = table;
  if (!correction || source === 'host') return null;
  const { side, winner } = correction;
  const pings = usersOf(players[opposite(side)]);
  const proposed = gameWords(table, { winner, victoryPoints: null });
  const words = lines(
    `${pings.map(mention).join(' ')} ${namesOf(players[side], 32, ' & ')} would correct round ${round}, table ${number} to: ${proposed}.`,
    small(`Unless you accept, or a host enters another result, it counts as: ${gameWords(table, result)}.`),
  );
  const accept = button(EVENT_CONTROLS.agree.id({ event: view.id, round, table: number, winner }), 'Accept', 'success');
  return { ...message('neutral', words, row(accept)), pings };
}

export function correctionNotice(round: number, table: TableView): Message {
  const words = `The players have corrected round ${round}, table ${table.number}: ${gameWords(table, table.reported)}.`;
  return message('neutral', words);
}
