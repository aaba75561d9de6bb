import { RESTJSONErrorCodes as Code } from 'discord.js';
import type { Logger } from 'pino';
import type { Message } from '../messages/message.ts';
import { retractedChanges, retractedSteps } from '../messages/retracted.ts';
import { viewJournal } from '../referee/gravity.ts';
import type { Db } from '../store/database.ts';
import { FieldJournal } from '../store/fields.ts';
import { gameById } from '../store/games.ts';
import { postAt } from '../store/posts.ts';
import type { Outdated } from '../store/told.ts';
import { channelsOwedRetractions, dropTold, outdatedIn, settleTold } from '../store/told.ts';
import { viewFieldLog } from '../views/gravity.ts';
import { recentView } from '../views/log.ts';
import type { ErrorCode } from './failure.ts';
import { describeFailure, errorCode } from './failure.ts';
import type { Postbox } from './postbox.ts';
import { Queues } from './queues.ts';

const RETRY_MS = { first: 2000, slowest: 15 * 60_000 };
const GONE: readonly ErrorCode[] = [Code.UnknownMessage, Code.UnknownChannel];

interface RetractionParts {
  readonly db: Db;
  readonly postbox: Postbox;
  readonly log: Logger;
  readonly now: () => number;
}

/** Null if the game has been deleted. */
function rewording(db: Db, { channelId, game, marks }: Outdated): Message | null {
  const [first = 0] = marks;
  if (game === null) {
    const field = new FieldJournal(db, { channelId, guildId: '', channelName: null });
    const moves = field
      .moves(first)
      .filter((move) => marks.includes(move.revision) || move.event.type === 'changeUndone');
    return retractedChanges(viewJournal(field), viewFieldLog(moves));
  }
  const journal = gameById(db, game);
  if (!journal) return null;
  const { step } = journal.state;
  const moves = recentView(journal.lastPublicMoves(step - first + 1, step), journal.directory);
  return retractedSteps(moves.filter((move) => marks.includes(move.step)));
}

/** Strikes undone moves out of the messages that told of them, and deletes their pings. It tries until it has. */
export class Retractions {
  readonly #parts: RetractionParts;
  readonly #queues = new Queues<void>();
  /** By channel, for those whose last try failed or is under way. */
  readonly #retries = new Map<string, { readonly at: number; readonly wait: number }>();

  constructor(parts: RetractionParts) {
    this.#parts = parts;
  }

  /** Play in a channel is a sign that it can be reached again, so the one that is named does not wait for its retry. */
  async deliverDue(playedIn?: string): Promise<void> {
    const { db, now } = this.#parts;
    const due = channelsOwedRetractions(db).filter(
      (id) => id === playedIn || (this.#retries.get(id)?.at ?? 0) <= now(),
    );
    await Promise.all(due.map((id) => this.#queues.run(id, () => this.#deliver(id))));
  }

  async #deliver(channelId: string): Promise<void> {
    const { db, log, now } = this.#parts;
    const last = this.#retries.get(channelId);
    const wait = last ? Math.min(2 * last.wait, RETRY_MS.slowest) : RETRY_MS.first;
    this.#retries.set(channelId, { at: now() + wait, wait });
    let failed = false;
    for (const outdated of outdatedIn(db, channelId)) {
      try {
        await this.#retract(outdated);
      } catch (error) {
        if (GONE.includes(errorCode(error))) {
          dropTold(db, outdated);
          continue;
        }
        failed = true;
        log.warn(describeFailure(error), 'An undone post will be tried again');
      }
    }
    if (!failed) this.#retries.delete(channelId);
  }

  async #retract(outdated: Outdated): Promise<void> {
    const { db, postbox } = this.#parts;
    if (outdated.ping) {
      await postbox.remove(outdated);
      return dropTold(db, outdated);
    }
    // A message that the courier looks after is kept up to date by it, undos included.
    const content = !postAt(db, outdated.messageId) && rewording(db, outdated);
    if (content) await postbox.rewrite(outdated, content);
    settleTold(db, outdated);
  }
}
