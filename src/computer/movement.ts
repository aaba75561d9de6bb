import { areaAt, distanceToDoor } from '../rules/deck/places.ts';
import type { Door } from '../rules/deck/plan.ts';
import { setDoors } from '../rules/deck/state.ts';
import { type Floor, floorWithShut, withDoorsOpen } from '../rules/geometry/floor.ts';
import { INCH } from '../rules/geometry/spot.ts';
import type { Order } from '../rules/skirmish/core.ts';
import type { Reach } from '../rules/skirmish/reach.ts';
import { remembered } from '../rules/units/remembered.ts';
import { assignmentsOn } from './assignments.ts';
import { sumOf } from './best.ts';
import { bestStands, costOfDanger, promiseOf, type Stand } from './evaluation.ts';
import type { Place } from './places.ts';
import type { Counter, Placed, Table } from './table.ts';
import { doorOrder, doorsBeside, firstOrderTo, isLawful, movedBy, placesFor, yetToMove } from './walks.ts';

// The Movement phase: where each unit goes, and which doors are worked.

/** These costs are in Victory Points. A unit stays where it is unless a move gains more than this. */
const TROUBLE_OF_MOVING = 0.02;
/** More for a second leg, so that it does not shuffle about beside a door. */
const TROUBLE_OF_GOING_ON = 0.04;
const TROUBLE_OF_A_DOOR = 0.01;
/** Of a hidden blip's going so far that the enemy can rule out every other unit of its army. */
const TELLING_ALL = 0.25;
const LETTING_AIR_OUT = 0.08;
/** The rules may refuse the best place, and the next. This bounds the work of asking them. */
const PLACES_TRIED = 12;

const costsOfOpening = remembered((table: Table) =>
  remembered((door: Door): number => {
    const { plan, state } = table.deck;
    const change = state.vented.length > 0 ? setDoors(plan, state, [{ door: door.number, to: 'open' }]) : null;
    const vented = change?.ok ? change.value.vented : [];
    const caught = table.friends.filter(({ spot }) => vented.some((area) => area === areaAt(plan, spot)));
    return TROUBLE_OF_A_DOOR + LETTING_AIR_OUT * caught.length;
  }),
);

const floorsBeyond = remembered((floor: Floor) =>
  remembered((doors: Place['doors']) =>
    doors.length === 0
      ? floor
      : withDoorsOpen(
          floor,
          doors.map(({ door }) => door),
        ),
  ),
);

function costOfTelling({ counters }: Table, unit: Counter, length: number): number {
  const army = counters[unit.side];
  return unit.isHidden ? (TELLING_ALL * sumOf(army, ({ run }) => Number(run < length))) / army.length : 0;
}

function standAt(table: Table, unit: Counter, reach: Reach, place: Place): Stand & { place: Place; cost: number } {
  const { spot, square, walk, doors } = place;
  const moved = movedBy(table, unit);
  const hasRun = walk > reach.move || (reach.move === 0 && moved > unit.move);
  const isStill = walk + moved === 0 && unit.spot !== null;

  const cost =
    (walk === 0 ? 0 : moved > 0 && doors.length === 0 ? TROUBLE_OF_GOING_ON : TROUBLE_OF_MOVING) +
    (walk > 0 ? costOfTelling(table, unit, moved + walk) - costOfTelling(table, unit, moved) : 0) +
    sumOf(doors, ({ door }) => costsOfOpening(table)(door));
  const gait = hasRun ? 'ran' : isStill ? 'still' : 'moved';
  return { place, spot, square, cost, gait, floor: floorsBeyond(table.floor)(doors) };
}

/** Null if it does best to stay. With `inMovement` false it can neither open a door nor attack afterwards. */
export function orderToMove(table: Table, unit: Counter, reach: Reach, inMovement: boolean): Order | null {
  const places = placesFor(table, unit, reach, assignmentsOn(table).get(unit)?.destination.spots ?? [], inMovement);
  const stands = places.map((place) => standAt(table, unit, reach, place));
  let tried = 0;
  for (const { place } of bestStands(
    table,
    unit,
    inMovement ? stands : stands.map((each) => ({ ...each, gait: 'ran' as const })),
  )) {
    if ((unit.spot && place.walk === 0) || ++tried > PLACES_TRIED) return null;
    const order = firstOrderTo(table, unit, place);
    if (isLawful(table, order)) return order;
  }
  return null;
}

function worthWith(table: Table, floor: Floor, unit: Placed): number {
  const moved = movedBy(table, unit);
  const gait = moved > unit.move ? 'ran' : moved > 0 ? 'moved' : 'still';
  const stand = { spot: unit.spot, square: table.grid.squareAt(unit.spot), floor, gait } as const;
  return unit.isLocked ? 0 : promiseOf(table, unit, stand) - costOfDanger(table, unit, stand);
}

/** Once all have moved: a door opened for a shot, or shut in the enemy's face. */
function orderForDoor(table: Table): Order | null {
  const { floor, deck, friends, mission } = table;
  for (const door of new Set(friends.flatMap((unit) => doorsBeside(table, unit)))) {
    const isShut = floor.shut.includes(door);
    const isInUse = [...friends, ...table.enemies].some(({ spot }) => distanceToDoor(deck.plan, door, spot) < INCH / 2);
    if (isInUse || mission.doorsWorked.includes(door.number)) continue;
    const after = isShut ? withDoorsOpen(floor, [door]) : floorWithShut(deck.plan, [...floor.shut, door]);
    const gain = sumOf(friends, (unit) => worthWith(table, after, unit) - worthWith(table, floor, unit));
    const order = doorOrder(table, door, isShut ? 'open' : 'shut');
    if (gain > TROUBLE_OF_MOVING + (isShut ? costsOfOpening(table)(door) : 0) && isLawful(table, order)) return order;
  }
  return null;
}

/** Null once there is nothing more to do in the Movement phase. */
export function nextMovement(table: Table): Order | null {
  for (const { unit, reach } of yetToMove(table)) {
    const order = orderToMove(table, unit, reach, true);
    if (order) return order;
  }
  return orderForDoor(table);
}
