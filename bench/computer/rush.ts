import { bestOf } from '../../src/computer/best.ts';
import { type Destination, goalsOf, objectivesOf } from '../../src/computer/goals.ts';
import type { Place } from '../../src/computer/places.ts';
import type { Choose } from '../../src/computer/situation.ts';
import { distancesTo, NO_WAY, walkFrom } from '../../src/computer/squares.ts';
import { type Counter, type Table, tableOf } from '../../src/computer/table.ts';
import { firstOrderTo, isLawful, placesFor, yetToMove } from '../../src/computer/walks.ts';
import { wallsOnly } from '../../src/rules/geometry/floor.ts';
import { sees } from '../../src/rules/geometry/sight.ts';
import { distanceBetween, INCH, type Spot } from '../../src/rules/geometry/spot.ts';
import { actionOf } from '../../src/rules/skirmish/actions.ts';
import { type Order, options, phaseBegunBy } from '../../src/rules/skirmish/core.ts';
import type { Reach } from '../../src/rules/skirmish/reach.ts';
import { standingOf } from '../../src/rules/skirmish/standing-orders.ts';
import { idle } from './idle.ts';

// Rush finds its way with the computer's own maps, so that it loses nothing by walking badly. It weighs nothing.

/** With something to attack in sight and this near, it walks. Otherwise it Runs. */
const WORTH_STOPPING = 18 * INCH;

function enemiesAsDestinations({ grid, enemies }: Table): Destination[] {
  return enemies.map(({ spot }) => ({
    distances: distancesTo(grid, grid.squareAt(spot)),
    spots: [],
    holds: () => false,
  }));
}

function walkLeft({ distances, holds }: Destination, { spot, square }: Pick<Place, 'spot' | 'square'>): number {
  return holds(spot) ? 0 : walkFrom(distances, square) + 1;
}

function hasTargetFrom(table: Table, spot: Spot): boolean {
  const targets = [...table.enemies, ...(table.seen.side === 'attacker' ? objectivesOf(table) : [])];
  return targets.some((target) => sees(wallsOnly(table.deck.plan), spot, target.spot, WORTH_STOPPING));
}

function advance(table: Table, unit: Counter, reach: Reach): Order | null {
  const goals = goalsOf(table, unit.side).map(({ destination }) => destination);
  const places = placesFor(
    table,
    unit,
    reach,
    goals.flatMap(({ spots }) => spots),
  );
  const starts = places.filter(({ walk }) => walk === 0);
  const nearest = bestOf([...goals, ...enemiesAsDestinations(table)], (destination) =>
    starts.reduce((most, start) => Math.max(most, -walkLeft(destination, start)), -NO_WAY),
  );
  const gap = (place: Place): number => (nearest ? walkLeft(nearest, place) : 0) + place.walk / 100;
  const isFree = ({ spot }: Place): boolean =>
    table.friends.every((other) => other === unit || distanceBetween(other.spot, spot) >= INCH);
  const nearestFirst = places
    .filter((place) => (unit.spot && place.walk === 0) || isFree(place))
    .sort((a, b) => gap(a) - gap(b));
  const walked = nearestFirst.filter(({ walk }) => walk <= reach.move);
  const isLeaving = table.mission.escapes && nearest !== undefined && goals.includes(nearest);
  const stops = !isLeaving && walked[0] !== undefined && hasTargetFrom(table, walked[0].spot);
  for (const place of stops ? walked : nearestFirst) {
    if (unit.spot && place.walk === 0) return null;
    const order = firstOrderTo(table, unit, place);
    if (isLawful(table, order)) return order;
  }
  return null;
}

function nextOrder(table: Table): Order | undefined {
  const { seen, mission } = table;
  for (const { unit, reach } of mission.phase === 'movement' ? yetToMove(table) : []) {
    const order = advance(table, unit, reach);
    if (order) return order;
  }
  const attacks = options(seen, seen.side)
    .flatMap(({ orders }) => orders)
    .filter(
      (order) =>
        ['shoot', 'charge', 'fight'].includes(order.type) ||
        (order.type === 'wreck' && order.target.kind === 'objective'),
    );
  const isShooting = (order: Order): boolean => (phaseBegunBy(seen, order) ?? mission.phase) === 'shooting';
  // A unit that can strike an objective does that, and does not shoot at something else.
  const strikers = attacks.flatMap((order) => (order.type === 'wreck' && !isShooting(order) ? order.blip : []));
  const shot = attacks.find((order) => isShooting(order) && 'blip' in order && !strikers.includes(order.blip));
  return shot ?? attacks.find((order) => order.type !== 'fight' && !isShooting(order)) ?? attacks[0];
}

/** It walks each unit the shortest way to the nearest goal or enemy, opens doors, and shoots and charges whenever it may. */
export const rush: Choose = (situation) => {
  const { choice, seen } = situation;
  if (choice === 'standingOrders') {
    const isSet = standingOf(seen.deals[seen.side]).army.length > 0;
    return isSet ? null : { type: 'setStandingOrders', blip: null, reactions: ['suppress', 'brace'] };
  }
  const table = choice === 'order' && tableOf(situation);
  if (!table) return idle(situation);
  const order = nextOrder(table);
  return order ? actionOf(order) : null;
};
