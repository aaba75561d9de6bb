import { floorOf } from '../deck/floor.ts';
import { route } from '../geometry/route.ts';
import { INCH } from '../geometry/spot.ts';
import type { Side } from '../side.ts';
import type { Board } from './board.ts';
import { isSightChecked } from './sight.ts';

/** 2" of coherency, and as much again for the models round a unit's marker. */
export const JOINING_REACH = 4 * INCH;

/** From further off, joining would carry a character through walls and past the enemy unseen. */
export function isTooFarToJoin(mission: Board, side: Side, from: number, to: number): boolean {
  const { deck } = mission;
  const { [from]: joiner, [to]: unit } = mission.ground.positions[side];
  if (!deck || !isSightChecked(mission) || (!joiner && !unit)) return false;
  const way = joiner && unit && route(floorOf(deck.plan, deck.state), joiner.spot, unit.spot);
  return !way || way.length > JOINING_REACH;
}
