import type { Picture } from '../pictures/svg.ts';
import type { ChartOrder, DeckOrder } from './orders.ts';

/** How many of the latest moves a page is sent. */
export const LOG_LINES = 30;

export interface LogLine {
  readonly words: string;
  readonly undone: boolean;
  /** The step at which to ask for its dice, if there are more than its words give. */
  readonly diceAt?: number;
}

/** What waits for an Accept, with the orders by which this viewer may answer. */
export interface MapQuestion {
  readonly words: string;
  readonly accept: DeckOrder | ChartOrder | null;
  readonly decline: DeckOrder | ChartOrder | null;
  readonly always?: DeckOrder;
  /** The deck as an Accept would leave it. */
  readonly picture?: Picture;
}
