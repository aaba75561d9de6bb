import type { Attendance, SeatPeriod } from '../fair-play/attendance.ts';
import { findEvent } from '../result.ts';
import type { Side } from '../side.ts';
import type { Move } from './events.ts';
import type { Seats } from './seats.ts';

type OpenPeriod = { -readonly [Key in keyof SeatPeriod]: SeatPeriod<Side>[Key] };

/** A moment here is a place in that list of moves. */
export function seatPeriodsOf(moves: readonly Move[]): SeatPeriod<Side>[] {
  const periods: OpenPeriod[] = [];
  const open = new Map<number, OpenPeriod>();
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

/** A boarding game in the terms of the policy of consent. */
export function attendanceOf({ present, forgotten }: Seats, moves: readonly Move[]): Attendance<Side> {
  const forgottenAt = (player: number): number =>
    moves.findLastIndex(({ events }) => findEvent(events, 'playerForgotten')?.player === player);
  return {
    seats: seatPeriodsOf(moves),
    present,
    forgotten: new Map(forgotten.map((player) => [player, forgottenAt(player)])),
  };
}
