import { floorOf } from '../../deck/floor.ts';
import { doorstepsOf } from '../../deck/places.ts';
import type { Dice } from '../../dice.ts';
import { isClear } from '../../geometry/clearance.ts';
import { BERTH, comesNear, isFreeBetween } from '../../geometry/detour.ts';
import type { Floor } from '../../geometry/floor.ts';
import { regionAt } from '../../geometry/regions.ts';
import { route } from '../../geometry/route.ts';
import { distanceBetween, INCH, roundedSpot, type Spot, sameSpot } from '../../geometry/spot.ts';
import { ok, type Result, refuse } from '../../result.ts';
import { opposite, type Side } from '../../side.ts';
import { type Battle, cardsIn, type Skirmish } from '../battle.ts';
import { evolveSkirmish } from '../evolve.ts';
import { moveAlong } from '../forced-moves.ts';
import { type Party, partyOf, spotOfParty } from '../party.ts';
import { checkConsolidation, checkFreeToMove, checkWalk, distanceMoved, type Reach, reachOf } from '../reach.ts';
import { drawSuppress, isExposedToSuppress } from '../reactions.ts';
import type { SkirmishDecision, SkirmishRefusal } from '../refusal.ts';
import { checkSequence } from '../sequence.ts';
import { statusOf } from '../status.ts';
import { placedOn, tabletopOf } from '../tabletop.ts';
import { type MoveOrder, plotWalk, type Walk } from '../walk.ts';
import { type OrderRule, resolved } from './rule.ts';

/** A counter that is on the plan walks, by way of any waypoints. */
export interface OrderToMove extends MoveOrder {
  readonly type: 'move';
  readonly side: Side;
}

const STRIDE = INCH;
const COMPASS: readonly Spot[] = [-1, 0, 1].flatMap((x) =>
  [-1, 0, 1]
    .filter((y) => x !== 0 || y !== 0)
    .map((y) => ({ x: x / Math.sqrt(x * x + y * y), y: y / Math.sqrt(x * x + y * y) })),
);

/** The walk that an order comes to, and who makes it. */
export function walkOf(
  state: Skirmish,
  order: MoveOrder & { readonly side: Side },
): Result<{ readonly party: Party; readonly walk: Walk }, SkirmishRefusal> {
  const party = partyOf(state, order.side, order.blip, cardsIn(state));
  if (!party.ok) return party;
  const walk = plotWalk(tabletopOf(state), order.side, order);
  return walk.ok ? ok({ party: party.value, walk: walk.value }) : walk;
}

/** The walk and any Suppress that it draws. A counter is seen in passing even as it leaves the table, so it leaves last. */
export function makeWalk(
  state: Skirmish,
  dice: Dice,
  party: Party,
  { path, length, total, escapes }: Walk,
): SkirmishDecision {
  const { side } = party;
  const blip = party.blip.number;
  return resolved(state, dice, (play) => {
    if (isConsolidating(party)) return moveAlong(play, side, blip, { points: path, length }, 'consolidate');
    const walked =
      length > 0
        ? { type: 'counterMoved' as const, side, blip, path, length, total }
        : { type: 'countersPlaced' as const, side, placings: path.map((spot) => ({ blip, spot })) };
    const exposed = !escapes && isExposedToSuppress(evolveSkirmish(state, walked), side, blip);
    play.add(exposed ? { ...walked, exposed } : walked);
    if (escapes) play.add({ type: 'blipsEscaped', side, blips: [blip] });
    else if (state.deals[opposite(side)]?.standing) drawSuppress(play, side, blip);
  });
}

function isConsolidating({ blip }: Party): boolean {
  return statusOf(blip).consolidate > 0;
}

function plot(state: Skirmish, order: OrderToMove): ReturnType<typeof walkOf> {
  const plotted = walkOf(state, order);
  const isOnPlan = state.mission.turn > 0 && state.mission.ground.positions[order.side][order.blip];
  return plotted.ok && !isOnPlan ? refuse({ reason: 'outdated' }) : plotted;
}

/** How much further the unit may go now, in tenths. Null if it may not move. */
export function reachLeft(state: Battle, party: Party): Reach | null {
  const { mission } = state;
  const { side, blip } = party;
  const { consolidate } = statusOf(blip);
  if (consolidate > 0 && spotOfParty(mission, party)) return { move: consolidate, run: consolidate };
  const barred = [...checkSequence(mission, side, 'movement'), ...checkFreeToMove(state, side, blip)];
  if (barred.length > 0 || !spotOfParty(mission, party)) return null;
  const { move, run } = reachOf(mission, party);
  const moved = distanceMoved(mission, party);
  return moved < run ? { move: Math.max(0, move - moved), run: run - moved } : null;
}

/** As far as it can go straight in that direction, to within a stride. */
function furthest(floor: Floor, from: Spot, direction: Spot, most: number, enemies: readonly Spot[]): Spot[] {
  for (let length = most; length >= STRIDE; length -= STRIDE) {
    const to = roundedSpot(from.x + Math.trunc(direction.x * length), from.y + Math.trunc(direction.y * length));
    if (isClear(floor, to) && isFreeBetween(floor, from, to, enemies)) return [to];
  }
  return [];
}

/** The places before doors that it can walk to within `most`. */
function doorsteps(floor: Floor, from: Spot, most: number, enemies: readonly Spot[]): Spot[] {
  const region = regionAt(floor, from);
  return doorstepsOf(floor.plan).filter((to) => {
    if (distanceBetween(from, to) > most || regionAt(floor, to) !== region) return false;
    const way = route(floor, from, to);
    return way && way.length >= STRIDE && way.length <= most && !enemies.some((enemy) => comesNear(way.points, enemy));
  });
}

export const MOVE: OrderRule<OrderToMove> = {
  // A unit can go to any point within its reach, so these are a fair sample: each compass direction, and each door.
  offers(state, { party }) {
    const { deck } = state.mission;
    const reach = reachLeft(state, party);
    const from = spotOfParty(state.mission, party);
    if (!deck || !reach || !from) return [];
    const floor = floorOf(deck.plan, deck.state);
    const enemies = placedOn(tabletopOf(state), opposite(party.side))
      .map(({ spot }) => spot)
      .filter((spot) => distanceBetween(from, spot) < reach.run + BERTH);
    const spots = [
      ...[reach.move, reach.run].flatMap((most) => COMPASS.flatMap((way) => furthest(floor, from, way, most, enemies))),
      ...doorsteps(floor, from, reach.run, enemies),
    ];
    return spots
      .filter((spot, index) => spots.findIndex((other) => sameSpot(spot, other)) === index)
      .map((to) => ({ type: 'move', side: party.side, blip: party.blip.number, to, via: [] }));
  },

  check(state, order) {
    const plotted = plot(state, order);
    if (!plotted.ok) return plotted;
    const { party, walk } = plotted.value;
    return ok((isConsolidating(party) ? checkConsolidation : checkWalk)(state, party, walk));
  },

  apply(state, order, dice) {
    const plotted = plot(state, order);
    return plotted.ok ? makeWalk(state, dice, plotted.value.party, plotted.value.walk) : plotted;
  },
};
