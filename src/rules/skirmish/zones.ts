import { cornerOf, gapTo, isInQuadrant, tableCentre } from '../deck/table.ts';
import { BANDS, EDGES, EDGES_OF, type Edge, OPPOSITE_EDGE } from '../geometry/compass.ts';
import { distanceBetween, INCH, type Spot } from '../geometry/spot.ts';
import type { Side } from '../side.ts';
import type { Board } from './board.ts';
import { arrivesAtRandom, rolledEdge } from './reserves.ts';
import { hasPlaced, placedOn, type Tabletop } from './tabletop.ts';

/** How far from the table's centre the Attacker may deploy in All or Nothing. */
export const CENTRE_ZONE_INCHES = 18;
/** From the centre in Wrecking, and from the edges in Salvation. */
const REACH = 6 * INCH;
/** Between Salvation's Defender and any Attacker. */
const STAND_OFF = 12 * INCH;
/** A reserve that stands this near an edge has come on by it. */
const AT_AN_EDGE = 2 * INCH;

/** Null where the side has no zone, as when set-up was skipped. */
export function zoneOf(
  table: Tabletop,
  side: Side,
  zone = table.mission.setup.zones[side],
): ((spot: Spot) => boolean) | null {
  const { deck, deployment } = table.mission;
  if (!deck) return null;
  const { plan } = deck;
  const centre = tableCentre(plan);
  if (deployment === 'centre' && side === 'attacker') {
    return (spot) => distanceBetween(centre, spot) <= CENTRE_ZONE_INCHES * INCH;
  }
  const breakout = deployment === 'breakout';
  if (breakout && side === 'defender') {
    const attackers = placedOn(table, 'attacker');
    return (spot) => attackers.every((attacker) => distanceBetween(attacker.spot, spot) > STAND_OFF);
  }
  if (zone === null) return null;
  if (typeof zone === 'number') {
    const depth = cornerOf(plan).y / BANDS.length;
    return (spot) => Math.abs(gapTo(plan, 'north', spot) - (zone - 0.5) * depth) <= depth / 2;
  }
  return (spot) =>
    isInQuadrant(plan, zone, spot) &&
    (breakout
      ? EDGES_OF[zone].some((edge) => gapTo(plan, edge, spot) <= REACH)
      : distanceBetween(centre, spot) > REACH);
}

export function outOfZone(table: Tabletop, side: Side): number[] {
  const inZone = zoneOf(table, side);
  return inZone ? placedOn(table, side).flatMap(({ number, spot }) => (inZone(spot) ? [] : number)) : [];
}

function attackersEdge({ setup: { edge, zones } }: Board): Edge | null {
  return edge ?? (zones.attacker === 1 ? 'north' : zones.attacker === 4 ? 'south' : null);
}

/** Those by which a reserve may come on: the one rolled for it, or its side's, or any if set-up has not said. */
export function entryEdges(mission: Board, side: Side, blip: number): readonly Edge[] {
  const rolled = rolledEdge(mission, side, blip);
  if (rolled) return [rolled];
  const attackers = attackersEdge(mission);
  if (attackers === null || mission.deployment === 'breakout') return EDGES;
  return EDGES.filter((edge) => (edge === attackers) === (side === 'attacker'));
}

export function isAtEntry(mission: Board, side: Side, blip: number, spot: Spot): boolean {
  const { deck } = mission;
  return deck !== null && entryEdges(mission, side, blip).some((edge) => gapTo(deck.plan, edge, spot) <= AT_AN_EDGE);
}

/** It has counters on the plan, or its whole army was held in reserve. Any more that it places are arrivals. */
export function hasDeployed(mission: Board, side: Side): boolean {
  return hasPlaced(mission, side) || arrivesAtRandom(mission, side);
}

/** The edge by which that side's counters leave the table, as in Salvation. */
export function escapeEdge(mission: Board, side: Side): Edge | null {
  const escapes = side === 'attacker' && mission.escapes;
  return escapes && mission.setup.edge ? OPPOSITE_EDGE[mission.setup.edge] : null;
}
