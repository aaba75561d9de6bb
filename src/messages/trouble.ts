import { MAX_GAMES_A_DAY } from '../rules/limits.ts';
import { CONTROLS } from './controls.ts';
import { button, type Message, message, row } from './message.ts';

export const TROUBLE = {
  internal: message(
    'danger',
    '**Something went wrong on my side.** `/hitandrun status` shows where the game stands. If it happens again, tell whoever hosts the bot.',
  ),
  storage: message(
    'danger',
    '**I could not save that, so nothing has changed.** My disk is full or cannot be written. Tell whoever hosts the bot, then try again.',
  ),
  damaged: message(
    'danger',
    '**My database file is damaged, so I could not do that.** Tell whoever hosts the bot to restore it from a backup.',
  ),
  privateThread: message(
    'warning',
    '**That is saved, but I cannot post in this private thread until I am added to it.** @mention me here once, and I will catch up.',
  ),
  unshown: message(
    'danger',
    '**I could not show my reply.** Any change that you made is saved, so look before you repeat it: `/hitandrun status` or `/gravity show` shows where things stand. If it happens again, tell whoever hosts the bot.',
  ),
  stopping: message('warning', '**I am shutting down, so nothing has changed.** Try again when I am back.'),
  unknown: message('warning', 'I do not know that command or button. `/help` lists what I can do.'),
  closedDms: message(
    'warning',
    '**I could not DM you**, so your key is in the private message above, and the game goes on. `/blip list` shows it again at any time. To get it by DM, allow direct messages in this server’s privacy settings.',
  ),
  archived: message(
    'warning',
    '**That is saved, but the game’s thread is archived or locked.** Reopen it, and I will bring my posts there up to date.',
  ),
} as const;

export function cannotPost(inThread: boolean): Message {
  const send = inThread ? 'Send Messages in Threads' : 'Send Messages';
  return message(
    'warning',
    `**That is saved, but I cannot post or edit in the game’s channel.** Ask an admin to grant me **View Channel** and **${send}** there. I will catch up as soon as I can.`,
  );
}

export const CANNOT_ATTACH = {
  picture: '-# No picture: ask an admin to grant me **Attach Files** here.',
  file: '**I cannot send files here.** Ask an admin to grant me **Attach Files** in this channel, then try again.',
} as const;

export const NOT_ATTACHED = '-# The picture or file that belongs here could not be sent.';

export const ALREADY_DONE = 'I have done that already, so nothing has changed.';

export const TOO_MANY_GAMES = `You have started ${MAX_GAMES_A_DAY} games in a day, the most that one user can. You can carry on with those, and start another tomorrow.`;

export const POSTED_LATE =
  '-# My reply came too late for Discord, so here it is. It counts once: there is no need to send it again.';

/** For a button, menu or form that another release made. `game` is the one that is there now, if any. */
export function unknownControl(game: number | null): Message {
  const next =
    game === null
      ? button(CONTROLS.help.id({}), 'Help')
      : button(CONTROLS.status.id({ game }), 'Show the panel', 'primary');
  return message('warning', '**That control is outdated,** so nothing has changed.', row(next));
}
