import type { Level } from '../rules/campaign/levels.ts';

/** All that sets the levels apart. Both know the same, and play by the same rules. */
export interface Habits {
  /** It weighs each enemy's best reply: a move, and then shots and a charge. Otherwise, only shots from where they are. */
  readonly looksAhead: boolean;
  /** How much the harm that it may come to counts, beside the harm that it does. */
  readonly caution: number;
  /** Places that differ by less than this many Victory Points are all one to it. */
  readonly carelessness: number;
}

const HABITS: Readonly<Record<Level, Habits>> = {
  recruit: { looksAhead: false, caution: 0.25, carelessness: 0.06 },
  veteran: { looksAhead: true, caution: 0.6, carelessness: 0.002 },
};

/** The look ahead is most of the work, so it is what a short budget gives up. */
export function habitsOf(level: Level, budget: number): Habits {
  return budget < 1 ? HABITS.recruit : HABITS[level];
}
