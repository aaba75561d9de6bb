import { query } from './boarding.ts';
import type { Club } from './club.ts';

/** Every move that the bot has stored, to tell what really happened whatever the replies said. */
export function storedMoves(club: Club) {
  const rows = query(club, 'SELECT step, events FROM moves ORDER BY game_id, seq');
  return rows.map(({ step, events }) => ({ step, events: JSON.parse(events) }));
}
