import type { Topic } from '../help/topic.ts';
import { lines } from '../text.ts';

export const SOLO_GUIDE: Topic = {
  name: 'solo',
  title: 'Playing against the computer',
  aliases: ['computer', 'alone', 'single player', 'recruit', 'veteran', 'ready-made forces'],
  text: lines(
    '`/hitandrun solo` deals two ready-made forces, draws a deck and starts Turn 1. Give it a `ship` for a whole campaign, and `level` for the veteran.',
    'Give your orders under **My blips**, then tap **End my turn**. The computer’s turn comes as one post. It never sees your hidden blips.',
    'It accepts whatever you ask, and the report counts your undos and violations. An undo takes back its reply too.',
    'For your own army and table, name me as `opponent` in `/hitandrun start` or `/mission start`. It needs a deck plan, and profiles for both armies.',
    'Two people can use the ready-made forces as well: give `/blip muster` a `force`.',
  ),
};
