import type { Side } from '../side.ts';
import type { Move } from './events.ts';

/** One player's time in one seat. `from` and `until` are places in the list of moves. */
export interface SeatPeriod {
  readonly player: number;
  readonly side: Side;
  readonly from: number;
  until: number;
  /** Themselves, or whoever named, accepted or seated them. */
  readonly seatedBy: number | null;
  /** The organiser who gave their seat to another. */
  oustedBy?: number | null;
}

export function seatPeriodsOf(moves: readonly Move[]): SeatPeriod[] {
  const periods: SeatPeriod[] = [];
  const open = new Map<number, SeatPeriod>();
  for (const [index, { player: mover, events }] of moves.entries()) {
    for (const event of events) {
      if (event.type === 'seatTaken') {
        const period = { player: event.player, side: event.side, from: index, until: Infinity, seatedBy: mover };
        periods.push(period);
        open.set(event.player, period);
      }
      const ended = (event.type === 'seatLeft' || event.type === 'teamMateRemoved') && open.get(event.player);
      if (!ended) continue;
      ended.until = index;
      if (event.type === 'seatLeft' && mover !== event.player) ended.oustedBy = mover;
    }
  }
  return periods;
}

export function seatedAt(periods: readonly SeatPeriod[], index: number): SeatPeriod[] {
  return periods.filter(({ from, until }) => from <= index && index < until);
}
