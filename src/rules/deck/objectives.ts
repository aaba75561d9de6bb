import { centreOf, gridDistance, wholeOf } from '../geometry/grid.ts';
import { INCH, roundedSpot, type Spot } from '../geometry/spot.ts';
import { clip, tidyName } from '../names.ts';
import { ok, type Result, refuse } from '../result.ts';
import type { Goal } from './goals.ts';
import type { Plan } from './plan.ts';
import { driveSpots, floorSpots, type InchPoint, isInReach, spaceOut, sustainerSpots, throneSpots } from './spots.ts';
import { cornerOf } from './table.ts';
import { findTile, type Tile, tilesOf } from './tiles.ts';

/** Its spot is its centre, and distances between markers are measured from there. */
export interface Marker extends InchPoint {
  readonly number: number;
  readonly tile: string;
}

export type PlacementRule = 'clearNearCentre' | 'roomForSections' | 'roomForLift' | 'twelveApart' | 'clearCentre';

interface Placement {
  /** Whether the Defender picks one tile for all the markers, or a different one for each. */
  readonly tiles: 'one' | 'each';
  readonly spots: (plan: Plan, tile: Tile) => InchPoint[];
  /** Markers stand more than this many inches apart. */
  readonly gap: number;
  /** What is broken when the markers do not fit. */
  readonly rule: PlacementRule;
}

const PLACEMENTS: Readonly<Record<Goal, Placement>> = {
  drives: { tiles: 'each', spots: driveSpots, gap: 0, rule: 'clearNearCentre' },
  augurs: { tiles: 'one', spots: (plan, tile) => floorSpots(plan, tile, 1), gap: 2, rule: 'roomForSections' },
  batteries: { tiles: 'one', spots: (plan, tile) => floorSpots(plan, tile, 2), gap: 0, rule: 'roomForLift' },
  sustainers: { tiles: 'each', spots: sustainerSpots, gap: 12, rule: 'twelveApart' },
  bridge: { tiles: 'one', spots: throneSpots, gap: 0, rule: 'clearCentre' },
};

export type PlacementRefusal =
  | { readonly reason: 'noSuchTile'; readonly typed: string }
  | { readonly reason: 'wrongTileCount'; readonly picked: number; readonly needed: number }
  | { readonly reason: 'tilePickedTwice'; readonly tile: string }
  /** Every one of `tiles` has a part in breaking the rule. */
  | { readonly reason: 'placementBroken'; readonly rule: PlacementRule; readonly tiles: readonly string[] };

export function tilesToPick(goal: Goal, markers: number): number {
  return PLACEMENTS[goal].tiles === 'one' ? 1 : markers;
}

/** Markers are numbered from 1 in the order of the picks. */
export function placeMarkers(
  plan: Plan,
  goal: Goal,
  markers: number,
  picks: readonly string[],
): Result<Marker[], PlacementRefusal> {
  const needed = tilesToPick(goal, markers);
  if (picks.length !== needed) return refuse({ reason: 'wrongTileCount', picked: picks.length, needed });
  const tiles: Tile[] = [];
  for (const typed of picks) {
    const tile = findTile(plan, typed);
    if (tile === undefined) return refuse({ reason: 'noSuchTile', typed: clip(tidyName(typed), 20) });
    if (tiles.some(({ name }) => name === tile.name)) return refuse({ reason: 'tilePickedTwice', tile: tile.name });
    tiles.push(tile);
  }

  const placed = arrange(plan, goal, markers, tiles);
  if (placed) return ok(placed);
  const culprits = tiles.reduceRight((kept, tile) => {
    const others = kept.filter((other) => other !== tile);
    return arrange(plan, goal, markers, others) ? kept : others;
  }, tiles);
  return refuse({ reason: 'placementBroken', rule: PLACEMENTS[goal].rule, tiles: culprits.map(({ name }) => name) });
}

/** The tiles worth offering: each is legal by itself. */
export function legalTiles(plan: Plan, goal: Goal, markers: number): string[] {
  return tilesOf(plan)
    .filter((tile) => arrange(plan, goal, markers, [tile]))
    .map(({ name }) => name);
}

/** One legal set of picks, or null when none is found and the table is too cramped for the goal. */
export function suggestTiles(plan: Plan, goal: Goal, markers: number): string[] | null {
  const middle = centreOf(wholeOf(plan.rows));
  // Markers that keep their distance pack best from the corners in. Others make a better game near the middle.
  const direction = goal === 'sustainers' ? -1 : 1;
  const rank = (tile: Tile): number => direction * gridDistance(centreOf(tile), middle);
  const tiles = tilesOf(plan).sort((a, b) => rank(a) - rank(b));
  const pick = (fits: typeof arrange): string[] | null => {
    const picks: Tile[] = [];
    for (const tile of tiles) {
      if (fits(plan, goal, markers, [...picks, tile])) picks.push(tile);
      if (picks.length === tilesToPick(goal, markers)) return picks.map(({ name }) => name).sort();
    }
    return null;
  };
  return pick(arrangeInReach) ?? pick(arrange);
}

/** The nearest of `others` to `from`, never itself. Of two as near, the lower number. */
export function nearestMarker(from: Marker, others: readonly Marker[]): Marker | undefined {
  return others
    .filter(({ number }) => number !== from.number)
    .sort((a, b) => gridDistance(a, from) - gridDistance(b, from) || a.number - b.number)[0];
}

function arrange(plan: Plan, goal: Goal, markers: number, tiles: readonly Tile[]): Marker[] | null {
  return arrangeInReach(plan, goal, markers, tiles) ?? arrangeAmong(() => true, plan, goal, markers, tiles);
}

function arrangeInReach(plan: Plan, goal: Goal, markers: number, tiles: readonly Tile[]): Marker[] | null {
  return arrangeAmong((spot) => isInReach(plan, spot), plan, goal, markers, tiles);
}

function arrangeAmong(
  allows: (spot: InchPoint) => boolean,
  plan: Plan,
  goal: Goal,
  markers: number,
  tiles: readonly Tile[],
): Marker[] | null {
  const placement = PLACEMENTS[goal];
  const choices = tiles.flatMap((tile) => {
    const spots = placement
      .spots(plan, tile)
      .filter(allows)
      .map((spot) => ({ tile: tile.name, ...spot }));
    return Array.from({ length: placement.tiles === 'one' ? markers : 1 }, () => spots);
  });
  return spaceOut(choices, placement.gap)?.map((spot, index) => ({ number: index + 1, ...spot })) ?? null;
}

/** A marker is placed in inches from the north-west corner. */
export function markerSpot(plan: Plan, { x, y }: Marker): Spot {
  return roundedSpot(x * INCH, cornerOf(plan).y - y * INCH);
}
