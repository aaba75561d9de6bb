// Who has been at a game, and when. It is all that the policy of consent knows of a game, so any game can supply one.
// A moment is a number that rises as the game goes on, such as a move's place in the record.

/** One player's time in one seat. */
export interface SeatPeriod<Side = unknown> {
  readonly player: number;
  readonly side: Side;
  readonly from: number;
  /** Infinity while they still hold it. */
  readonly until: number;
  /** The player themselves, or whoever named, accepted or seated them. */
  readonly seatedBy: number | null;
  /** The organiser who gave their seat to another. */
  readonly oustedBy?: number | null;
}

export interface Attendance<Side = unknown> {
  /** Oldest first. */
  readonly seats: readonly SeatPeriod<Side>[];
  /** Everyone who has used a command or a button in the game, seated or not. */
  readonly present: readonly number[];
  /** The moment at which each erased player was forgotten. */
  readonly forgotten: ReadonlyMap<number, number>;
}

/** The seats that were held when that moment began. */
export function seatedAt<Side>(seats: readonly SeatPeriod<Side>[], moment: number): SeatPeriod<Side>[] {
  return seats.filter(({ from, until }) => from <= moment && moment < until);
}

export function everSat({ seats }: Attendance, player: number | null | undefined): boolean {
  return seats.some((seat) => seat.player === player);
}
