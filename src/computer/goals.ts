import { cornerOf, gapTo, tableCentre } from '../rules/deck/table.ts';
import { cachedBy } from '../rules/geometry/cache.ts';
import { CLEARANCE } from '../rules/geometry/clearance.ts';
import type { Edge } from '../rules/geometry/compass.ts';
import { wallsOnly } from '../rules/geometry/floor.ts';
import { sees } from '../rules/geometry/sight.ts';
import { distanceBetween, INCH, type Spot } from '../rules/geometry/spot.ts';
import { CONTROL_INCHES, rulesOf } from '../rules/mission/compendium.ts';
import { isAtObjective } from '../rules/mission/objective.ts';
import { opposite, type Side } from '../rules/side.ts';
import { isOnCommandDeck } from '../rules/skirmish/mission-grants.ts';
import { hullPointsLeft, objectivesStanding, pointOfObjective, TOUCHING } from '../rules/skirmish/structures.ts';
import { tabletopOf } from '../rules/skirmish/tabletop.ts';
import { escapeEdge, zoneOf } from '../rules/skirmish/zones.ts';
import { type Distances, distancesToAny, type Grid } from './squares.ts';
import type { Table } from './table.ts';

// Where a mission's Victory Points are to be had.

export interface Destination {
  readonly distances: Distances;
  /** Spots that are there, for where the middles of squares are too few. */
  readonly spots: readonly Spot[];
  holds(spot: Spot): boolean;
}

export interface Objective {
  readonly number: number;
  readonly spot: Spot;
  readonly hullPoints: number;
}

/** `points` is the swing in the score: a marker is one more for the Attacker, and one less for the Defender. */
export type Goal = { readonly destination: Destination; readonly points: number } & Readonly<
  | { kind: 'wreck'; objective: Objective }
  | { kind: 'escape' }
  /** To be there as the mission ends. `others` is the share of the points that a unit which is not Line can win. */
  | { kind: 'hold'; others: number }
>;

/** What a goal that decides the mission by itself is counted as. */
export const DECISIVE = 5;
/** The steps east and north that are five long, all round the compass. */
// biome-ignore format: a table
const FIFTHS = [
  [5, 0], [4, 3], [3, 4], [0, 5], [-3, 4], [-4, 3], [-5, 0], [-4, -3], [-3, -4], [0, -5], [3, -4], [4, -3],
] as const;

const destinationsOn = cachedBy((_: Grid) => new Map<string, Destination>());

/** It is kept with the plan, so its `name` must say all that the rest depends on. */
function destination(
  grid: Grid,
  name: string,
  holds: Destination['holds'],
  spotsOf: () => Spot[] = () => [],
): Destination {
  const known = destinationsOn(grid).get(name);
  if (known) return known;
  const spots = spotsOf().filter(holds);
  const inside = grid.squares.filter(({ spot }) => holds(spot));
  const made = { holds, spots, distances: distancesToAny(grid, inside.length > 0 ? inside : spots.map(grid.squareAt)) };
  destinationsOn(grid).set(name, made);
  return made;
}

/** Each is exactly the radius away, which is as near as a unit may come to an enemy that stands on an objective. */
function ringRound({ x, y }: Spot, radius: number): Spot[] {
  const fifth = radius / 5;
  return FIFTHS.map(([east, north]) => ({ x: x + east * fifth, y: y + north * fifth }));
}

export function beside({ grid, deck: { plan } }: Table, point: Spot): Destination {
  const touches = (spot: Spot): boolean =>
    distanceBetween(spot, point) <= TOUCHING && sees(wallsOnly(plan), spot, point);
  return destination(grid, `beside ${point.x},${point.y}`, touches, () => [point, ...ringRound(point, TOUCHING)]);
}

export function offBy({ grid, deck: { plan } }: Table, edge: Edge): Destination {
  const corner = cornerOf(plan);
  const onEdge = ({ x, y }: Spot): Spot =>
    ({
      north: { x, y: corner.y - CLEARANCE },
      east: { x: corner.x - CLEARANCE, y },
      south: { x, y: CLEARANCE },
      west: { x: CLEARANCE, y },
    })[edge];
  return destination(
    grid,
    `off by ${edge}`,
    (spot) => gapTo(plan, edge, spot) <= CLEARANCE,
    () => grid.squares.flatMap(({ spot }) => (gapTo(plan, edge, spot) === INCH ? onEdge(spot) : [])),
  );
}

export function objectivesOf({ mission }: Table): Objective[] {
  return objectivesStanding(mission).flatMap((number) => {
    const spot = pointOfObjective(mission, number);
    return spot ? { number, spot, hullPoints: hullPointsLeft(mission, { kind: 'objective', number }) } : [];
  });
}

export function goalsOf(table: Table, side: Side): Goal[] {
  const { mission, grid, deck } = table;
  return rulesOf(mission.scenario).scoring.flatMap((rule): Goal | Goal[] => {
    switch (rule) {
      case 'markers':
      case 'ammunitionLift': {
        const points = rule === 'markers' ? 2 : DECISIVE;
        return (side === 'attacker' ? objectivesOf(table) : []).map((objective) => {
          return { kind: 'wreck', objective, points, destination: beside(table, objective.spot) };
        });
      }
      case 'lineUnits': {
        const isInZone = zoneOf(tabletopOf(table.seen), opposite(side));
        const name = `zone ${mission.setup.zones[opposite(side)]}`;
        return isInZone ? { kind: 'hold', points: 1, others: 0, destination: destination(grid, name, isInZone) } : [];
      }
      case 'commandDeck': {
        const tile = deck.markers?.[0]?.tile;
        const isOnDeck = (spot: Spot): boolean => isOnCommandDeck(mission, spot);
        return tile ? { kind: 'hold', points: 1, others: 1, destination: destination(grid, tile, isOnDeck) } : [];
      }
      case 'escape': {
        const edge = escapeEdge(mission, side);
        return edge ? { kind: 'escape', points: 2, destination: offBy(table, edge) } : [];
      }
      case 'control': {
        const ring = (): Spot[] => ringRound(tableCentre(deck.plan), CONTROL_INCHES * INCH);
        const centre = destination(grid, 'centre', (spot) => isAtObjective(deck.plan, spot), ring);
        return { kind: 'hold', points: DECISIVE / 2, others: 0.6, destination: centre };
      }
      default:
        return [];
    }
  });
}
