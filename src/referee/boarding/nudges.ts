import type { Game } from '../../rules/campaign/game.ts';
import { MAX_NUDGES } from '../../rules/campaign/reminders.ts';
import type { Db } from '../../store/database.ts';
import { gameById } from '../../store/games.ts';
import { bookNudge, cancelNudge, nudgesDue } from '../../store/nudges.ts';
import { owe } from '../../store/outbox.ts';
import { gameOwner } from '../../store/post-owners.ts';
import { addPost, replacePosts } from '../../store/posts.ts';
import type { GameRecord } from '../../views/record.ts';
import type { Submission } from '../request.ts';

const HOUR_MS = 60 * 60_000;

/** Each public move starts the wait afresh. A private one must not, or a nudge's timing would tell of it. */
export function restartNudges({ db, at }: Submission, { id: gameId, game }: GameRecord, before: Game): void {
  if (game.step === before.step || (game.reminderHours === 0 && before.reminderHours === 0)) return;
  if (game.reminderHours === 0 || game.finish) cancelNudge(db, gameId);
  else bookNudge(db, { gameId, sent: 0 }, at + game.reminderHours * HOUR_MS);
}

/** Owes a post for each nudge that is due and books the next in one transaction, so that none can go twice. */
export function oweNudges(db: Db, now: number): void {
  for (const { gameId, sent } of nudgesDue(db, now)) {
    const journal = gameById(db, gameId);
    db.transaction(() => {
      cancelNudge(db, gameId);
      if (!journal?.isCurrent()) return;
      const { step, reminderHours } = journal.state;
      const interactionId = `nudge ${gameId} ${step} ${sent}`;
      replacePosts(db, gameOwner(gameId), 'nudge', null);
      addPost(db, gameOwner(gameId), { interactionId, userId: null, subject: { kind: 'nudge', step, sent } });
      owe(db, gameOwner(gameId), interactionId, now);
      if (sent + 1 < MAX_NUDGES) bookNudge(db, { gameId, sent: sent + 1 }, now + reminderHours * HOUR_MS);
    });
  }
}
