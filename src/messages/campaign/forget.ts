import { CONTROLS } from '../controls.ts';
import { button, type Message, message, row } from '../message.ts';
import { count, lines, mention } from '../text.ts';

export function forgetQuestion(game: number, organiser: boolean): Message {
  return message(
    'danger',
    lines(
      '## Erase your data?',
      '**Forget me** takes you out of every game and club event, in every server, and erases your name, your armies, your sealed notes, your kept fleet and the names that you typed. An army that a team-mate still holds stays with them. Results stay, with nothing to link them to you.',
      organiser &&
        '**Delete this channel’s games** removes every game here, the gravity field, and any club event here with all of its tables.',
      'This cannot be undone. Messages already posted stay in Discord.',
    ),
    row(
      button(CONTROLS.forget.id({ what: 'me', game }), 'Forget me', 'danger'),
      organiser && button(CONTROLS.forget.id({ what: 'channel', game }), 'Delete this channel’s games', 'danger'),
    ),
  );
}

export function forgotten(armyIsShared: boolean): Message {
  const armies = armyIsShared
    ? 'An army that a team-mate still holds stays with them, with its notes. Any other army of yours is erased.'
    : 'Your armies and notes are erased.';
  return message('neutral', `## You are forgotten\nYour seats are free. ${armies}`);
}

export function channelForgotten(organiser: string, games: number): Message {
  return message(
    'neutral',
    `## This channel’s games are deleted\nThe organiser ${mention(organiser)} deleted ${count(games, 'game')} and any gravity field or club event.`,
  );
}
