import { distanceToDoor } from '../rules/deck/places.ts';
import type { Door } from '../rules/deck/plan.ts';
import { doorState } from '../rules/deck/state.ts';
import { isNear } from '../rules/geometry/detour.ts';
import { type Spot, sameSpot } from '../rules/geometry/spot.ts';
import { cardsIn } from '../rules/skirmish/battle.ts';
import { check, type Order } from '../rules/skirmish/core.ts';
import { DOOR_REACH } from '../rules/skirmish/orders/door.ts';
import { reachLeft } from '../rules/skirmish/orders/move.ts';
import { isClean } from '../rules/skirmish/orders/rule.ts';
import { partyOf } from '../rules/skirmish/party.ts';
import { type Reach, reachOf } from '../rules/skirmish/reach.ts';
import { isNotDue } from '../rules/skirmish/reserves.ts';
import { isAtEntry } from '../rules/skirmish/zones.ts';
import { type Place, placesWithin, standingAt, startOf } from './places.ts';
import type { Counter, Table } from './table.ts';

// Which unit moves next, where it could go, and the orders that take it there. Nothing here weighs one place against another.

export function isLawful({ seen }: Table, order: Order): boolean {
  return isClean(check(seen, order));
}

export function movedBy({ mission }: Table, { side, blip }: Counter): number {
  return mission.ground.positions[side][blip]?.moved ?? 0;
}

export function doorsBeside({ deck: { plan } }: Table, { spot }: Counter): Door[] {
  return spot ? plan.doors.filter((door) => distanceToDoor(plan, door, spot) <= DOOR_REACH) : [];
}

export function doorOrder({ seen }: Table, { number }: Door, to: 'open' | 'shut'): Order {
  return { type: 'door', side: seen.side, moves: [{ door: number, to }] };
}

/** The first order on the way to a place: the whole move, the walk to a shut door, or the opening of it. */
export function firstOrderTo(table: Table, unit: Counter, place: Place): Order {
  const { side, blip } = unit;
  const [shut] = place.doors;
  if (shut && doorsBeside(table, unit).includes(shut.door)) return doorOrder(table, shut.door, 'open');
  const to = shut?.from ?? place.spot;
  if (unit.spot) return { type: 'move', side, blip, to, via: [] };
  const entry = startOf(place).spot;
  return { type: 'arrive', side, blip, to, via: sameSpot(entry, to) ? [] : [entry] };
}

function entriesFor(table: Table, { side, blip }: Counter): Place[] {
  const { grid, mission, enemies } = table;
  return grid.squares
    .filter(({ spot, door }) => !door && isAtEntry(mission, side, blip, spot))
    .filter(({ spot }) => !enemies.some((enemy) => isNear(spot, enemy.spot)))
    .map(({ spot }) => standingAt(grid, spot));
}

/** `wanted` are spots to try beside the middles of squares. */
export function placesFor(
  table: Table,
  unit: Counter,
  reach: Reach,
  wanted: readonly Spot[],
  opensDoors = true,
): Place[] {
  const { grid, floor, mission } = table;
  const mayOpen = ({ number }: Door): boolean => opensDoors && !mission.doorsWorked.includes(number);
  const walker = { grid, floor, mayOpen, most: reach.run, enemies: table.enemies.map(({ spot }) => spot) };
  return placesWithin(walker, unit.spot ? [standingAt(grid, unit.spot)] : entriesFor(table, unit), wanted);
}

function reachNow(table: Table, unit: Counter): Reach | null {
  const { seen, mission } = table;
  const party = partyOf(seen, unit.side, unit.blip, cardsIn(seen));
  if (!party.ok) return null;
  if (unit.spot) return reachLeft(seen, party.value);
  return isNotDue(mission, unit.side, unit.blip) ? null : reachOf(mission, party.value);
}

/** One that has moved is done, unless it has only stopped for a door. */
function mayGoOn(table: Table, unit: Counter): boolean {
  const isOnItsWay = ({ number }: Door): boolean =>
    (doorState(table.deck.state, number) === 'shut') !== table.mission.doorsWorked.includes(number);
  return movedBy(table, unit) === 0 || doorsBeside(table, unit).some(isOnItsWay);
}

/** Units move in the order of their numbers, which says nothing of what they hold. One that was passed over has chosen to stay. */
export function* yetToMove(table: Table): Generator<{ readonly unit: Counter; readonly reach: Reach }> {
  const { seen, mission } = table;
  const positions = Object.entries(mission.ground.positions[seen.side]);
  const latest = Math.max(0, ...positions.flatMap(([blip, { moved }]) => (moved > 0 ? Number(blip) : [])));
  for (const unit of table.counters[seen.side]) {
    const reach = (unit.blip >= latest || !unit.spot) && mayGoOn(table, unit) && reachNow(table, unit);
    if (reach) yield { unit, reach };
  }
}
