import type { Referee } from '../referee/referee.ts';
import type { Actor, GameRef } from '../referee/request.ts';
import type { Pass } from '../store/passes.ts';
import type { Answers } from './answers.ts';
import type { Query } from './orders.ts';
import type { MapView, Reply } from './protocol.ts';

/** One game, as the holder of one pass may see and play it. */
export interface Viewer {
  /** Null once the pass gives no view. */
  look(): MapView | null;
  order(order: unknown, seen: number, requestId: string): Promise<Reply>;
  /** Null once the pass gives no view. The chart has nothing to be asked: its page works everything out. */
  answer?(query: Query): Answers[keyof Answers] | null;
  /** How their pointing is shown to the others. */
  pointer(): { readonly colour: string; readonly by: string };
}

export const UNREADABLE: Reply = { done: false, words: 'That order could not be read. Reload the page and try again.' };
export const ALREADY_DONE: Reply = { done: true, words: 'That was done already.' };
export const ASKED: Reply = { done: true, words: 'That needs an Accept, and it has been asked for.' };
export const STALE: Reply = {
  done: false,
  words: 'The table changed before that arrived, so nothing was done. The map is up to date now.',
};

/** An organiser's powers stay in Discord, where they can be checked. */
export function actorOf({ userId }: Pass): Actor {
  return { userId, organiser: false };
}

export function refOf({ guildId, channelId, game }: Pass): GameRef {
  return { place: { guildId, channelId, channelName: null }, ...(game !== null && { game }) };
}

export type OpenViewer = (referee: Referee, pass: Pass) => Viewer;
