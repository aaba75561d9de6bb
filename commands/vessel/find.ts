import type { Vessel } from '../../src/rules/gravity/field.ts';
import { command } from '../../src/rules/gravity/fleet.ts';
import { findPiece } from '../../src/rules/gravity/register.ts';
import { ok, refuse } from '../../src/rules/result.ts';
import type { Desk } from '../gravity/desk.ts';
import type { Read } from '../gravity/input.ts';

export function named({ input, field, register }: Desk, option: 'name' | 'target'): Read<Vessel> {
  return findPiece('vessel', input(option) ?? '', field.vessels, register);
}

export function withId({ field }: Desk, id: number): Read<Vessel> {
  const vessel = field.vessels.find((each) => each.id === id);
  return vessel ? ok(vessel) : refuse({ reason: 'pieceGone' });
}

/** The vessel, if there is one and it obeys the asker. */
export function commanded({ call, register }: Desk, found: Read<Vessel>): Read<Vessel> {
  return found.ok ? command(found.value, call.userId, register) : found;
}
