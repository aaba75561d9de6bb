import { distanceToDoor } from '../deck/places.ts';
import type { Plan } from '../deck/plan.ts';
import { cornerOf, squareSpots, tableCentre } from '../deck/table.ts';
import { EDGES, OPPOSITE_ZONE } from '../geometry/compass.ts';
import { distanceBetween, INCH, type Spot } from '../geometry/spot.ts';
import { ok, type Result, refuse } from '../result.ts';
import { opposite, SIDES, type Side } from '../side.ts';
import type { Battle } from './battle.ts';
import { type Blip, inPlay } from './blip.ts';
import type { Placing } from './ground.ts';
import type { SkirmishRefusal } from './refusal.ts';
import { arrivesAtRandom, isInReserve, rolledEdge } from './reserves.ts';
import { placedOn, type Tabletop, tabletopOf } from './tabletop.ts';
import { hasDeployed, isAtEntry, zoneOf } from './zones.ts';

/** So that counters, and the doors' numbers, can be told apart in a picture. */
const ELBOW_ROOM = 2 * INCH;
const PLACES_SAMPLED = 6;

/** Where a blip may be put down. With no zone of its own, a side takes the one that faces the enemy's, or its usual band. */
export function deploymentGround(table: Tabletop, side: Side, blip: number): (spot: Spot) => boolean {
  const { mission } = table;
  if (arrivesAtRandom(mission, side) || (mission.turn > 0 && hasDeployed(mission, side)))
    return (spot) => isAtEntry(mission, side, blip, spot);
  const enemys = mission.setup.zones[opposite(side)];
  const usual = enemys ? OPPOSITE_ZONE[enemys] : side === 'attacker' ? 1 : 4;
  return zoneOf(table, side) ?? zoneOf(table, side, usual) ?? (() => true);
}

/** Those that are due on the table and have no place yet. */
export function awaitingPlace(
  { mission }: Pick<Tabletop, 'mission'>,
  side: Side,
  blips: readonly (Pick<Blip, 'number' | 'state'> & { inReserve: boolean })[],
): number[] {
  const positions = mission.ground.positions[side];
  return mission.deck
    ? blips.flatMap((blip) => (inPlay(blip) && !blip.inReserve && !positions[blip.number] ? blip.number : []))
    : [];
}

/** Up to `count` of the spots, each as far as can be from those before it, given from west to east. */
function spread(spots: readonly Spot[], count: number): Spot[] {
  const free = spots.map((spot) => ({ spot, gap: Number.POSITIVE_INFINITY }));
  const chosen: Spot[] = [];
  for (let next = free[free.length >> 1]; next && next.gap > 0 && chosen.length < count; ) {
    const { spot } = next;
    chosen.push(spot);
    for (const other of free) other.gap = Math.min(other.gap, distanceBetween(other.spot, spot));
    next = free.reduce((best, other) => (other.gap > best.gap ? other : best));
  }
  return chosen.sort((a, b) => a.x - b.x || a.y - b.y);
}

/** A few free places, well apart, on some ground. */
export function samplePlaces(table: Tabletop, isOnGround: (spot: Spot) => boolean): Spot[] {
  const { deck } = table.mission;
  const taken = SIDES.flatMap((side) => placedOn(table, side));
  const isFree = (spot: Spot): boolean => taken.every((other) => distanceBetween(other.spot, spot) >= ELBOW_ROOM);
  return deck ? spread(squareSpots(deck.plan).filter(isOnGround).filter(isFree), PLACES_SAMPLED) : [];
}

/** The better part of the legal ground, which is used while it has room. */
function preferredGround(table: Tabletop, plan: Plan, side: Side): (spot: Spot) => boolean {
  // An edge that is open to a side's reserves may run on into the enemy's zone.
  if (!arrivesAtRandom(table.mission, side)) return zoneOf(table, side) ?? (() => true);
  // The middle half of an edge is nearest to the objective.
  const centre = tableCentre(plan);
  const corner = cornerOf(plan);
  return ({ x, y }) => Math.abs(x - centre.x) <= corner.x / 4 || Math.abs(y - centre.y) <= corner.y / 4;
}

/** For blips that share their legal ground, clear of those `taken`. */
function placeTogether(
  table: Tabletop,
  plan: Plan,
  side: Side,
  blips: readonly number[],
  taken: readonly Spot[],
): Placing[] {
  const [first] = blips;
  if (first === undefined) return [];
  const legal = squareSpots(plan).filter(deploymentGround(table, side, first));
  const roomy = legal.filter(
    (spot) =>
      taken.every((other) => distanceBetween(other, spot) > ELBOW_ROOM) &&
      plan.doors.every((door) => distanceToDoor(plan, door, spot) > ELBOW_ROOM),
  );
  const preferred = roomy.filter(preferredGround(table, plan, side));
  const spots = spread([preferred, roomy].find(({ length }) => length >= blips.length) ?? legal, blips.length);
  return blips.flatMap((blip, index) => {
    const spot = spots[Math.floor((index * spots.length) / blips.length)];
    return spot ? { blip, spot } : [];
  });
}

/** Spreads them in order of number, which was shuffled at the lock and so says nothing of what they hold. */
export function spreadCounters(game: Battle, side: Side): Result<Placing[], SkirmishRefusal> {
  const { mission, deals } = game;
  const table = tabletopOf(game);
  if (!mission.deck) return refuse({ reason: 'noPlan' });
  const own = (deals[side]?.blips ?? []).map((blip) => ({ ...blip, inReserve: isInReserve(mission, side, blip) }));
  const blips = awaitingPlace(table, side, own);
  if (blips.length === 0) {
    const awaited = arrivesAtRandom(mission, side) && own.some(({ inReserve }) => inReserve);
    return refuse({ reason: awaited ? 'edgeNotRolled' : 'nothingToDeploy' });
  }

  const standing = SIDES.flatMap((each) => placedOn(table, each));
  const placings: Placing[] = [];
  for (const edge of [null, ...EDGES]) {
    const together = blips.filter((blip) => rolledEdge(mission, side, blip) === edge);
    const taken = [...standing, ...placings].map(({ spot }) => spot);
    placings.push(...placeTogether(table, mission.deck.plan, side, together, taken));
  }
  placings.sort((a, b) => a.blip - b.blip);
  return placings.length > 0 ? ok(placings) : refuse({ reason: 'noRoomToDeploy' });
}
