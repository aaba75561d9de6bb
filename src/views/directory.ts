import type { Cards } from '../rules/units/card.ts';

/** The army id under which a game keeps its public names. */
export const PUBLIC_NAMES = -1;

/** The public name of the campaign itself. A vented area's name has the step that gave it as its id. */
export const CAMPAIGN_NAME = 0;

/** Turns a game's numbers back into users and names. Null stands for what has been erased. */
export interface Directory {
  userId(player: number): string | null;
  name(army: number, id: number): string | null;
  readonly card: Cards;
  /** The sealed note of the lock at that step. */
  note(step: number): string | null;
}

export const ERASED = 'Erased unit';
