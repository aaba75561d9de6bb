import type { Answer, Later, Reply } from '../src/discord/command.ts';
import { later } from '../src/discord/command.ts';
import type { Message } from '../src/messages/message.ts';
import type { BoardingViews } from '../src/referee/boarding/views.ts';
import type { GravityViews } from '../src/referee/gravity.ts';
import { inWorker } from '../src/workers/in-worker.ts';
import { type Reading, type ResultOf, read, readFieldLog } from '../src/workers/readings.ts';

/** Reads every move of a game, in a worker if it is a long one. Call it within `deferredIfLong`. */
export async function readWholeGame<R extends Reading>(views: BoardingViews, reading: R): Promise<ResultOf<R>> {
  const game = views.asLongGame();
  return (game ? await inWorker('readLongGame', { game, reading }) : read(views, reading)) as ResultOf<R>;
}

/** The same for a gravity field's log. With no page, it gives the latest. */
export async function readWholeField(views: GravityViews, page?: number): Promise<Message> {
  const field = views.asLongGame();
  return field ? inWorker('readLongField', { field, page }) : readFieldLog(views, page);
}

/** A long game may take more than Discord's 3 seconds to read, so the interaction is acknowledged first. */
export function deferredIfLong(
  views: BoardingViews | GravityViews,
  audience: Later['audience'],
  work: () => Promise<Reply>,
): Answer {
  return views.asLongGame() ? later(work, audience) : work();
}
