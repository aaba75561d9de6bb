import { MAX_PLAYERS } from '../../rules/club/event.ts';
import type { Topic } from '../help/topic.ts';
import { lines } from '../text.ts';

export const EVENTS_GUIDE: Topic = {
  name: 'club events',
  title: 'Club events',
  aliases: ['club', 'host', 'pairings', 'standings', 'tournament', 'running an event'],
  text: lines(
    `Two teams, of up to ${MAX_PLAYERS} players in all, fight over one ship. Each of its missions is a round, played on many tables at once.`,
    '1. `/event start` posts the sign-up, and makes you the host. Organisers are hosts too.',
    '2. `/event round` shows you the pairings. Tap **Call the round**, and I ping each pair in a thread of its own.',
    '3. Each pair plays an ordinary game there, or just taps its result. The team that wins more tables takes the Boarding Point.',
    '4. After Salvation, `/event round` offers **End the event**, which posts the report.',
    'Between rounds, `/event join` and `/event leave` let anyone come, go or change team. With no thread, `/event table` opens your table in any free channel, or a friendly game against the computer if you sit out. A host enters or corrects a result under **Host’s tools**, but never at their own table. Two players can put a closed round’s result right under **Standings**.',
  ),
};
