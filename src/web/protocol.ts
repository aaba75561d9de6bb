import type { Point } from '../rules/gravity/geometry.ts';
import type { Answers } from './answers.ts';
import type { ChartMap } from './chart-map.ts';
import type { DeckMap } from './deck-map.ts';
import type { ChartOrder, DeckOrder, Query } from './orders.ts';

export type MapView = DeckMap | ChartMap;
export type Order = DeckOrder | ChartOrder;

/** `seen` is the step or revision that the page was showing. */
export type PageMessage = Readonly<
  | { type: 'hello'; pass: string }
  | { type: 'order'; id: string; seen: number; order: Order }
  | { type: 'query'; id: number; query: Query }
  | { type: 'point'; at: Point }
>;

export interface Reply {
  readonly done: boolean;
  readonly words: string;
  /** The step at which to ask for the result and its dice, if the order rolled any. */
  readonly rolledAt?: number;
  /** It needs an Accept, and this order asks for one, though that tells of a hidden blip. */
  readonly askAnyway?: DeckOrder;
}

export type ServerMessage = Readonly<
  | { type: 'view'; view: MapView }
  | ({ type: 'reply'; id: string } & Reply)
  | { type: 'answer'; id: number; answer: Answers[keyof Answers] }
  | { type: 'point'; at: Point; colour: string; by: string }
  /** Sent by the clock alone, so that a page can tell silence from a dead line. */
  | { type: 'beat' }
>;

export const BEAT_MS = 15_000;

/** Why the server closed a page's line. A page comes back by itself after any but `ended`. */
export const CLOSED = { ended: 4001, unreadable: 4002, tooFast: 4003, tooMany: 4004, stopping: 4005 } as const;
