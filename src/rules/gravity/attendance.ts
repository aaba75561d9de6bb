// Describes a field in the terms of the policy of consent. A field has no seats, so each pilot is a side of their own,
// and sits while they have vessels on the chart. A moment is a revision.

import type { Attendance, SeatPeriod } from '../fair-play/attendance.ts';
import type { FieldMove } from './history.ts';
import type { FieldPast } from './past.ts';
import { playersOn } from './players.ts';
import type { Register } from './register.ts';

/** Where no other player has a vessel, as at a table that uses a tape measure, so many of the latest pilots stand in. */
const MOST_STAND_INS = 5;

function seatOf(pilot: number, until: number): SeatPeriod<number> {
  return { player: pilot, side: pilot, from: 0, until, seatedBy: pilot };
}

export function playersBefore({ revision }: FieldMove, past: FieldPast): number[] {
  return playersOn(past.fieldBefore(revision));
}

/** All who have ever had a vessel here, which is enough to say whether an organiser is a player. */
export function attendanceOn(past: FieldPast): Attendance<number> {
  const pilots = past.placers();
  return { seats: pilots.map((pilot) => seatOf(pilot, 0)), present: pilots, forgotten: new Map() };
}

/** Who was at the field for its latest change. Its maker counts as seated, with or without a vessel. */
export function attendanceAt(change: FieldMove, past: FieldPast, { users }: Register): Attendance<number> {
  const players = playersBefore(change, past);
  const isOther = (pilot: number): boolean => pilot !== change.pilot && users.has(pilot);
  const standIns = players.some(isOther)
    ? []
    : past.pilotsBefore(change.revision).filter(isOther).slice(0, MOST_STAND_INS);
  const seated = [...new Set([change.pilot, ...players, ...standIns])];
  const former = attendanceOn(past).seats.filter(({ player }) => !seated.includes(player));
  const pilots = past.pilotsBefore(Infinity).sort((a, b) => a - b);
  // The field does not record when a pilot was forgotten, so for those who were there it is taken to be since.
  const forgottenAt = (pilot: number): [number, number] => [pilot, seated.includes(pilot) ? change.revision : 0];
  return {
    seats: [...former, ...seated.map((pilot) => seatOf(pilot, Infinity))],
    // A field outlasts its battles, so one who was forgotten counts only if they had a vessel at the time.
    present: pilots.filter((pilot) => users.has(pilot) || players.includes(pilot)),
    forgotten: new Map(pilots.filter((pilot) => !users.has(pilot)).map(forgottenAt)),
  };
}
