import { isNear } from '../../geometry/detour.ts';
import { ok, refuse } from '../../result.ts';
import type { Side } from '../../side.ts';
import type { Battle, Skirmish } from '../battle.ts';
import { samplePlaces } from '../deploy.ts';
import type { Placing } from '../ground.ts';
import { checkNearness, checkWalk } from '../reach.ts';
import { isNotDue } from '../reserves.ts';
import { checkSequence } from '../sequence.ts';
import { tabletopOf } from '../tabletop.ts';
import type { Violation } from '../violation.ts';
import type { MoveOrder } from '../walk.ts';
import { isAtEntry } from '../zones.ts';
import { makeWalk, walkOf } from './move.ts';
import { isClean, type OrderRule } from './rule.ts';

/** Once Turn 1 has begun, a counter comes onto the plan: at its first waypoint if it has any, and walks the rest. */
export interface OrderToArrive extends MoveOrder {
  readonly type: 'arrive';
  readonly side: Side;
}

function plot(state: Skirmish, order: OrderToArrive): ReturnType<typeof walkOf> {
  const plotted = walkOf(state, order);
  const isOffPlan = state.mission.turn > 0 && !state.mission.ground.positions[order.side][order.blip];
  return plotted.ok && !isOffPlan ? refuse({ reason: 'outdated' }) : plotted;
}

export const ARRIVE: OrderRule<OrderToArrive> = {
  offers(state, { party: { side, blip } }) {
    const { mission } = state;
    if (mission.turn === 0 || mission.ground.positions[side][blip.number]) return [];
    if (checkSequence(mission, side, 'movement').length > 0 || isNotDue(mission, side, blip.number)) return [];
    return samplePlaces(tabletopOf(state), (spot) => isAtEntry(mission, side, blip.number, spot))
      .map((to): OrderToArrive => ({ type: 'arrive', side, blip: blip.number, to, via: [] }))
      .filter((order) => isClean(ARRIVE.check(state, order)));
  },

  check(state, order) {
    const plotted = plot(state, order);
    if (!plotted.ok) return plotted;
    const { party, walk } = plotted.value;
    const [entry = order.to] = walk.path;
    const violations = [
      ...checkEntry(state, order.side, { blip: order.blip, spot: entry }),
      ...checkWalk(state, party, walk),
    ];
    // One that comes on beside an enemy and then walks nearer breaks that rule once.
    return ok(
      violations.filter((each, index) => violations.findIndex((other) => isSameNearness(each, other)) === index),
    );
  },

  apply(state, order, dice) {
    const plotted = plot(state, order);
    return plotted.ok ? makeWalk(state, dice, plotted.value.party, plotted.value.walk) : plotted;
  },
};

function isSameNearness(one: Violation, other: Violation): boolean {
  return one === other || (one.rule === 'nearEnemy' && other.rule === 'nearEnemy' && one.enemy === other.enemy);
}

/** The rules for the point at which a counter comes on. */
export function checkEntry(battle: Battle, side: Side, { blip, spot }: Placing): Violation[] {
  const { mission } = battle;
  const holds = { notArrived: isNotDue(mission, side, blip), awayFromEdge: !isAtEntry(mission, side, blip, spot) };
  return [
    ...(['notArrived', 'awayFromEdge'] as const)
      .filter((rule) => holds[rule])
      .map((rule) => ({ rule, blip, secret: false })),
    ...checkNearness(battle, side, blip, (enemy) => isNear(spot, enemy)),
  ];
}
