import { floorOf } from '../deck/floor.ts';
import { markerSpot } from '../deck/objectives.ts';
import { spotAtDoor, spotInArea } from '../deck/places.ts';
import { type Area, areaCalled, areasOf } from '../deck/plan.ts';
import { cornerOf, gapTo, squareSpots } from '../deck/table.ts';
import { findTile } from '../deck/tiles.ts';
import { routeTowards } from '../geometry/advance.ts';
import { boxOf, middleOfBox } from '../geometry/box.ts';
import { nearestClear } from '../geometry/clearance.ts';
import { EDGES, type Edge } from '../geometry/compass.ts';
import type { Floor } from '../geometry/floor.ts';
import { parsePoint } from '../geometry/measures.ts';
import { route } from '../geometry/route.ts';
import { distanceBetween, INCH, roundedSpot, type Spot } from '../geometry/spot.ts';
import { nameKey } from '../names.ts';
import { ok, type Result, refuse } from '../result.ts';
import { opposite, SIDES, type Side } from '../side.ts';
import { placedOn, type Tabletop } from '../skirmish/tabletop.ts';
import { MAX_WAYPOINTS, type MoveOrder, type MoveRefusal, plotWalk } from '../skirmish/walk.ts';
import type { Mission } from './mission.ts';
import { markersOf } from './objective.ts';

/** A place as a player names it. */
export type NamedPlace = Readonly<
  | { kind: 'spot'; spot: Spot }
  | { kind: 'area'; area: Area }
  | { kind: 'door'; number: number }
  /** A lone objective needs no number. */
  | { kind: 'objective'; number: number | null }
  | { kind: 'counter'; side: Side; number: number }
  | { kind: 'edge'; edge: Edge }
  | { kind: 'tile'; name: string }
>;

export type PlaceRefusal = Readonly<{ reason: 'notAPlace' | 'noSuchPlace'; typed: string }>;

/** Near enough to be with another counter, and far enough to be told from it. */
const BESIDE = 2 * INCH;

/** Reads `4,9`, `the brig`, `B2`, `door 4`, `objective 2`, `defender 5` or `north edge`. */
export function readPlace(typed: string, side: Side): Result<NamedPlace, PlaceRefusal> {
  const words = nameKey(typed)
    .replace(/^(?:(?:to|towards?|the|area) )+/, '')
    .replace(/\.$/, '');
  const [, name = '', digits] = /^([a-z]+)(?:['’]s)?(?: blip| counter)? ?#?(\d{1,3})$/.exec(words) ?? [];
  const number = Number(digits);
  if (words === 'objective') return ok({ kind: 'objective', number: null });
  if (name === 'door' || name === 'objective') return ok({ kind: name, number });
  const whose = {
    attacker: 'attacker',
    defender: 'defender',
    enemy: opposite(side),
    blip: side,
    counter: side,
  } as const;
  if (Object.hasOwn(whose, name)) return ok({ kind: 'counter', side: whose[name as keyof typeof whose], number });
  if (/^(?:tile )?[a-h][ -]?[1-8]$/.test(words)) return ok({ kind: 'tile', name: words });
  const edge = EDGES.find((each) => words === each || words === `${each} edge`);
  if (edge) return ok({ kind: 'edge', edge });
  const area = words.length > 1 && areaCalled(words);
  if (area) return ok({ kind: 'area', area });
  const point = parsePoint(typed);
  if (!point.ok) return refuse({ reason: 'notAPlace', typed });
  return ok({ kind: 'spot', spot: roundedSpot(point.value.x * INCH, point.value.y * INCH) });
}

function spotOnEdge(floor: Floor, edge: Edge, from: Spot): Spot | null {
  const corner = cornerOf(floor.plan);
  const onEdge = squareSpots(floor.plan)
    .filter((spot) => gapTo(floor.plan, edge, spot) === INCH)
    .map(
      ({ x, y }) =>
        ({ north: { x, y: corner.y }, east: { x: corner.x, y }, south: { x, y: 0 }, west: { x: 0, y } })[edge],
    );
  const walks = onEdge.map((spot) => ({
    spot,
    walk: route(floor, from, spot)?.length ?? 1e6 + distanceBetween(from, spot),
  }));
  return walks.sort((a, b) => a.walk - b.walk)[0]?.spot ?? null;
}

/** The very point that is meant. Null if there is no such place on the plan. */
export function pointOf(table: Tabletop<Mission>, place: NamedPlace, from: Spot): Spot | null {
  const { deck } = table.mission;
  if (!deck) return null;
  const floor = floorOf(deck.plan, deck.state);
  switch (place.kind) {
    case 'spot':
      return place.spot;
    case 'area':
      return areasOf(deck.plan).includes(place.area) ? spotInArea(floor, place.area) : null;
    case 'tile': {
      const tile = findTile(deck.plan, place.name);
      return tile ? middleOfBox(boxOf(deck.plan, tile)) : null;
    }
    case 'edge':
      return spotOnEdge(floor, place.edge, from);
    case 'door': {
      const door = deck.plan.doors.find(({ number }) => number === place.number);
      return door ? spotAtDoor(floor, door, from) : null;
    }
    case 'objective': {
      const [marker, another] = markersOf(table.mission).filter(({ number }) => number === (place.number ?? number));
      return marker && !another ? markerSpot(deck.plan, marker) : null;
    }
    case 'counter':
      return placedOn(table, place.side).find(({ number }) => number === place.number)?.spot ?? null;
  }
}

/** Where a counter stands to be at that place: clear of walls, and beside whatever is there already. */
function standingPlace(table: Tabletop<Mission>, side: Side, blip: number, place: NamedPlace, from: Spot): Spot | null {
  const { deck } = table.mission;
  const point = pointOf(table, place, from);
  if (!deck || !point || place.kind === 'spot' || place.kind === 'door' || place.kind === 'edge') return point;
  const floor = floorOf(deck.plan, deck.state);
  const others = SIDES.flatMap((each) => placedOn(table, each)).filter(
    (other) => other.side !== side || other.number !== blip,
  );
  const isFree = (spot: Spot): boolean => others.every((other) => distanceBetween(other.spot, spot) >= BESIDE);
  if (place.kind === 'area') return spotInArea(floor, place.area, isFree) ?? point;
  const goal = nearestClear(floor, point) ?? point;
  const way = route(floor, from, goal);
  return way && place.kind === 'counter'
    ? (routeTowards(floor, from, goal, way.length - BESIDE).points.at(-1) ?? goal)
    : goal;
}

/** Reads a place, with any waypoints before it joined by `>`. */
export function readOrder(
  table: Tabletop<Mission>,
  side: Side,
  blip: number,
  typed: string,
): Result<MoveOrder, PlaceRefusal | MoveRefusal> {
  if (!table.mission.deck) return refuse({ reason: 'noPlan' });
  const parts = typed
    .normalize('NFKC')
    .split(/[-–—=]*>+|→/)
    .filter((part) => part.trim() !== '');
  if (parts.length > MAX_WAYPOINTS + 1) return refuse({ reason: 'tooManyWaypoints' });
  const stops: Spot[] = [];
  for (const part of parts) {
    const place = readPlace(part, side);
    if (!place.ok) return place;
    const advance =
      parts.length === 1 && /^\s*toward/i.test(part) && orderTowards(table, side, blip, place.value, Infinity);
    if (advance) return ok(advance);
    const spot = standingPlace(table, side, blip, place.value, stops.at(-1) ?? startOf(table, side, blip));
    if (!spot) return refuse({ reason: 'noSuchPlace', typed: part });
    stops.push(spot);
  }
  const to = stops.pop();
  return to ? ok({ blip, to, via: stops }) : refuse({ reason: 'notAPlace', typed });
}

/** One that has no place yet is thought of as with its side, or in the middle of the table. */
function startOf(table: Tabletop<Mission>, side: Side, blip: number): Spot {
  const { ground, deck } = table.mission;
  const corner = deck ? cornerOf(deck.plan) : { x: 0, y: 0 };
  return ground.positions[side][blip]?.spot ?? placedOn(table, side)[0]?.spot ?? { x: corner.x / 2, y: corner.y / 2 };
}

/** As far towards a place as `most` tenths and the doors allow. */
export function orderTowards(
  table: Tabletop<Mission>,
  side: Side,
  blip: number,
  place: NamedPlace,
  most: number,
): MoveOrder | null {
  const { deck, ground, turn } = table.mission;
  const from = ground.positions[side][blip]?.spot;
  const goal = standingPlace(table, side, blip, place, startOf(table, side, blip));
  if (!deck || !goal) return null;
  const to = from && turn > 0 ? routeTowards(floorOf(deck.plan, deck.state), from, goal, most).points.at(-1) : goal;
  return { blip, to: to ?? goal, via: [] };
}

/** The shut door that keeps a counter from that place. */
export function doorBefore(table: Tabletop<Mission>, side: Side, blip: number, typed: string): number | null {
  const order = readOrder(table, side, blip, typed);
  const walk = order.ok ? plotWalk(table, side, order.value) : order;
  return !walk.ok && walk.refusal.reason === 'doorInTheWay' ? walk.refusal.door : null;
}

export function readPoints(
  table: Tabletop<Mission>,
  side: Side,
  typed: readonly string[],
): Result<Spot[], PlaceRefusal> {
  const spots: Spot[] = [];
  for (const each of typed) {
    const place = readPlace(each, side);
    if (!place.ok) return place;
    const spot = pointOf(table, place.value, startOf(table, side, 0));
    if (!spot) return refuse({ reason: 'noSuchPlace', typed: each });
    spots.push(spot);
  }
  return ok(spots);
}
