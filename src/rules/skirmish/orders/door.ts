import { distanceToDoor } from '../../deck/places.ts';
import type { Door, Plan } from '../../deck/plan.ts';
import { type DeckChange, type DoorMove, doorState, setDoors } from '../../deck/state.ts';
import { boxOf, entryInto } from '../../geometry/box.ts';
import { INCH } from '../../geometry/spot.ts';
import { ok, type Result, refuse } from '../../result.ts';
import { opposite, type Side } from '../../side.ts';
import type { Battle } from '../battle.ts';
import { inPlay } from '../blip.ts';
import { foesOf, spotOfParty } from '../party.ts';
import { checkFreeToMove } from '../reach.ts';
import type { SkirmishRefusal } from '../refusal.ts';
import { checkSequence, sideToPlay } from '../sequence.ts';
import { isSightChecked } from '../sight.ts';
import { placedOn, tabletopOf } from '../tabletop.ts';
import type { Violation } from '../violation.ts';
import { isClean, type OrderRule, withSight } from './rule.ts';

/** Doors are opened or shut by whichever of the side's units stands near enough. */
export interface OrderForDoors {
  readonly type: 'door';
  readonly side: Side;
  readonly moves: readonly DoorMove[];
}

/** How near a counter must be to work a door. */
export const DOOR_REACH = 2 * INCH;

function changeOf({ mission: { deck } }: Battle, { moves }: OrderForDoors): Result<DeckChange, SkirmishRefusal> {
  return deck ? setDoors(deck.plan, deck.state, moves) : refuse({ reason: 'noPlan' });
}

/** It is enough that one unit within reach could move. If none could, the reasons are theirs. */
function checkWorkers(battle: Battle, side: Side, plan: Plan, door: Door): Violation[] {
  const near = placedOn(tabletopOf(battle), side)
    .filter(({ spot }) => distanceToDoor(plan, door, spot) <= DOOR_REACH)
    .flatMap(({ number }) => battle.deals[side]?.blips[number - 1] ?? []);
  if (near.length === 0) return [{ rule: 'doorOutOfReach', door: door.number, secret: false }];
  const barred = near.map((blip) => checkFreeToMove(battle, side, blip));
  return barred.some(({ length }) => length === 0) ? [] : barred.flat();
}

function standsBetweenLocked(battle: Battle, side: Side, plan: Plan, door: Door): boolean {
  const { positions } = battle.mission.ground;
  return (battle.deals[side]?.blips ?? []).filter(inPlay).some((blip) =>
    foesOf(battle, side, blip).some((foe) => {
      const from = positions[side][blip.number]?.spot;
      const to = positions[opposite(side)][foe]?.spot;
      return from && to && entryInto(boxOf(plan, door), from, to) !== null;
    }),
  );
}

function checkDoor(battle: Battle, side: Side, plan: Plan, { door: number, to }: DoorMove): Violation[] {
  const door = plan.doors.find((each) => each.number === number);
  if (!door) return [];
  const holds = {
    doorDestroyedByHand: to === 'destroyed',
    doorAlreadyWorked: battle.mission.doorsWorked.includes(number),
    doorBetweenLocked: to === 'shut' && standsBetweenLocked(battle, side, plan, door),
  };
  const broken = (['doorDestroyedByHand', 'doorAlreadyWorked', 'doorBetweenLocked'] as const).filter(
    (rule) => holds[rule],
  );
  return [...checkWorkers(battle, side, plan, door), ...broken.map((rule) => ({ rule, door: number, secret: false }))];
}

export const DOORS: OrderRule<OrderForDoors> = {
  offers(state, { party }) {
    const { deck } = state.mission;
    const { side, blip } = party;
    const spot = spotOfParty(state.mission, party);
    if (!deck || !spot || sideToPlay(state.mission) !== side || checkFreeToMove(state, side, blip).length > 0)
      return [];
    return deck.plan.doors
      .filter((door) => distanceToDoor(deck.plan, door, spot) <= DOOR_REACH)
      .map(({ number }): OrderForDoors => {
        const to = doorState(deck.state, number) === 'shut' ? 'open' : 'shut';
        return { type: 'door', side, moves: [{ door: number, to }] };
      })
      .filter((order) => isClean(DOORS.check(state, order)));
  },

  check(state, order) {
    const { mission } = state;
    const { deck } = mission;
    const change = changeOf(state, order);
    if (!change.ok) return change;
    // Until both sides have counters and Turn 1 has begun, the plan only records what happens on a real table.
    if (!deck || !isSightChecked(mission)) return ok([]);
    return ok([
      ...checkSequence(mission, order.side, 'movement'),
      ...change.value.moved.flatMap((move) => checkDoor(state, order.side, deck.plan, move)),
    ]);
  },

  apply(state, order, dice) {
    const change = changeOf(state, order);
    return change.ok ? withSight(state, dice, [{ type: 'doorsMoved', change: change.value }]) : change;
  },
};
