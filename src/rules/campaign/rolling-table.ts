import { SIDES } from '../side.ts';
import type { Game } from './game.ts';
import type { Seated } from './seats.ts';

// A free table that is used only for its dice belongs to the whole channel. It holds no secret and knows no sides.

/** Until somebody musters, lays a plan or ends a player turn there. */
export function onlyRolls({ format, finish, armies, deals, mission }: Game): boolean {
  const isBare = Object.keys(armies).length === 0 && SIDES.every((side) => !deals[side]) && mission.deck === null;
  return format.kind === 'free' && !finish && isBare && !mission.passesTurns;
}

/** The damage roll, and what follows from it. None of these records a side. */
const OPEN_TO_ALL: readonly string[] = [
  'rollDamage',
  'nextTurn',
  'noteOrdnance',
  'setConditions',
  'rollDoors',
  'scatterTemplates',
  'chooseQuadrant',
  'nameVent',
  'sitIn',
];

export function needsNoSeat(game: Game, { type }: { readonly type: string }): boolean {
  return onlyRolls(game) && OPEN_TO_ALL.includes(type);
}

/** Stands in for someone who rolls with no seat. They command no army, and nothing reads their side. */
export function passerBy(id: number): Seated {
  return { id, side: 'attacker', army: -1, commanded: [], keys: [], mayBe: [], acted: true };
}
