/**
 * Whether a number in front `counts` models, one behind means `copies`, or a line names `transports` of their own.
 * They are asked in this order.
 */
export const DOUBTS = ['counts', 'copies', 'transports'] as const;

export type Doubt = (typeof DOUBTS)[number];

export interface LineReading<Word> {
  readonly name: Word;
  readonly role: 'unit' | 'character' | 'attachment';
  readonly models: number | null;
  readonly points: number | null;
}

/**
 * What one line of a list does not settle. It is read as No until the player answers.
 * A word is text as a list is read, and the id of a name once it is in an army.
 */
export interface ListQuestion<Word> {
  readonly doubt: Doubt;
  readonly quote: Word;
  /** What a Yes makes of each of the line's units. If the number `counts` models, only one of them stays. */
  readonly becomes: LineReading<Word>;
  /** The units that a Yes puts after each. */
  readonly adds: readonly LineReading<Word>[];
  readonly afterYes: ListQuestion<Word> | null;
  readonly afterNo: ListQuestion<Word> | null;
}

/** A line of a list whose question is unanswered, and the units that came of it. */
export interface OpenLine {
  readonly question: ListQuestion<number>;
  readonly units: readonly number[];
  /** The names that the list gave them. Any other is the player's, and an answer leaves it alone. */
  readonly names: readonly number[];
}
