export type GameName = 'boarding' | 'gravity';

/** A page of `/help`. */
export interface Topic {
  /** Lower case, as typed after `/help`. */
  readonly name: string;
  readonly title: string;
  /** The game that it is about, which is the boarding game unless it says otherwise. */
  readonly game?: GameName | 'both';
  /** Other words that a player might look it up by. */
  readonly aliases?: readonly string[];
  /** Markdown, short enough for one phone screen or two. */
  readonly text: string;
  /** Other pages, a tap away. */
  readonly links?: readonly Link[];
}

export function gameOf({ game = 'boarding' }: Topic): GameName | 'both' {
  return game;
}

export type Link = Pick<Topic, 'name' | 'title'>;
