import { DISPUTE_MS } from '../fair-play/policy.ts';
import { liveBattle } from './battle.ts';
import { evolveField } from './evolve.ts';
import { EMPTY_FIELD, type Field } from './field.ts';
import { type FieldMove, standing } from './history.ts';
import { playersOn } from './players.ts';
import type { Register } from './register.ts';

/** How many players make a fight. */
export const FIGHT_SIZE = 2;

/**
 * The players whose field it is: the first two to have vessels on it, and all who have been in a battle with them.
 * Anyone else with a vessel there is a newcomer. Those who have been forgotten are left out.
 */
export function hostsOf(field: Field, moves: () => readonly FieldMove[], { users }: Register): number[] {
  const players = playersOn(field).filter((pilot) => users.has(pilot));
  if (liveBattle(field) || players.length <= FIGHT_SIZE) return players;

  let then = EMPTY_FIELD;
  let byArrival: number[] = [];
  let fought: number[] = [];
  for (const { event } of standing(moves())) {
    then = evolveField(then, event);
    const present = playersOn(then).filter((pilot) => users.has(pilot));
    byArrival = [...new Set([...byArrival, ...present])].filter((pilot) => present.includes(pilot));
    fought = liveBattle(then) ? present : fought.filter((pilot) => present.includes(pilot));
  }
  return byArrival.filter((pilot, place) => place < FIGHT_SIZE || fought.includes(pilot));
}

/** A battle that its players have left alone for a week no longer keeps others off the channel's field. */
export function isDeserted(hosts: readonly number[], moves: readonly FieldMove[], now: number): boolean {
  const last = moves.findLast(({ pilot }) => hosts.includes(pilot));
  return !last || now - last.at >= DISPUTE_MS;
}
