import { floorOf } from '../deck/floor.ts';
import { route } from '../geometry/route.ts';
import { INCH } from '../geometry/spot.ts';
import type { Side } from '../side.ts';
import type { Battle } from './battle.ts';
import { type Blip, inPlay } from './blip.ts';
import type { Board } from './board.ts';
import { checkFreeToMove } from './reach.ts';
import { isNotDue } from './reserves.ts';
import { checkSequence } from './sequence.ts';
import { isSightChecked } from './sight.ts';
import { statusOf } from './status.ts';
import type { Violation } from './violation.ts';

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

function blipHolding({ deals }: Battle, side: Side, unit: number): Blip | undefined {
  return deals[side]?.blips.find((blip) => inPlay(blip) && blip.units.includes(unit));
}

/** Nobody joins or leaves a unit that has yet to come on. */
function checkFreeToChange(battle: Battle, side: Side, blip: Blip): Violation[] {
  const violations = checkFreeToMove(battle, side, blip);
  if (isNotDue(battle.mission, side, blip.number))
    violations.push({ rule: 'notArrived', blip: blip.number, secret: false });
  return violations;
}

/** To leave is part of a move. One who could join and then leave would cross the deck from unit to unit for nothing. */
export function checkLeaving(battle: Battle, side: Side, character: number): Violation[] {
  const from = blipHolding(battle, side, character);
  if (!from || battle.mission.turn === 0) return [];
  const violations = [...checkSequence(battle.mission, side, 'movement'), ...checkFreeToChange(battle, side, from)];
  if (statusOf(from).joined) violations.push({ rule: 'justJoined', blip: from.number, secret: false });
  return violations;
}

/** The character must be free to leave where it is, and `unit` must be free to move as well. */
export function checkJoining(battle: Battle, side: Side, character: number, unit: number): Violation[] {
  const { mission } = battle;
  const from = blipHolding(battle, side, character);
  const to = blipHolding(battle, side, unit);
  if (!from || !to || mission.turn === 0) return [];
  return [...checkLeaving(battle, side, character), ...checkFreeToChange(battle, side, to)];
}
