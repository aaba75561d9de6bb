/** Far more than any real game. The log and the report read them all. */
export const MAX_MOVES = 50_000;
export const MAX_GAMES_A_DAY = 500;

export interface LimitRefusal {
  readonly reason: 'tooManyMoves' | 'tooManyGames';
}
