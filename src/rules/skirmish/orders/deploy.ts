import { ok, refuse } from '../../result.ts';
import type { Side } from '../../side.ts';
import type { Skirmish } from '../battle.ts';
import { deploymentGround, samplePlaces } from '../deploy.ts';
import type { Placing } from '../ground.ts';
import { blipsIn } from '../picking.ts';
import type { SkirmishRefusal } from '../refusal.ts';
import { isInReserve } from '../reserves.ts';
import { checkSequence } from '../sequence.ts';
import { tabletopOf } from '../tabletop.ts';
import type { Violation } from '../violation.ts';
import { checkPlacing } from '../walk.ts';
import { zoneOf } from '../zones.ts';
import { checkEntry } from './arrive.ts';
import { isClean, type OrderRule, withSight } from './rule.ts';

/** Counters are put down without walking: freely before Turn 1, and after that as arrivals. */
export interface OrderToDeploy {
  readonly type: 'deploy';
  readonly side: Side;
  readonly placings: readonly Placing[];
}

function refusalOf(state: Skirmish, { side, placings }: OrderToDeploy): SkirmishRefusal | null {
  if (placings.length === 0) return { reason: 'nothingToDeploy' };
  const picked = blipsIn(
    state.deals[side],
    placings.map(({ blip }) => blip),
  );
  if (!picked.ok) return picked.refusal;
  return placings.flatMap((placing) => checkPlacing(state.mission, side, placing) ?? [])[0] ?? null;
}

function checkInPlay(state: Skirmish, { side, placings }: OrderToDeploy): Violation[] {
  const { mission } = state;
  const entries = placings.flatMap((placing): Violation[] =>
    mission.ground.positions[side][placing.blip]
      ? [{ rule: 'alreadyPlaced', blip: placing.blip, secret: false }]
      : checkEntry(state, side, placing),
  );
  return [...checkSequence(mission, side, 'movement'), ...entries];
}

export const DEPLOY: OrderRule<OrderToDeploy> = {
  offers(state, { party: { side, blip } }) {
    const { mission } = state;
    if (mission.turn > 0 || mission.ground.positions[side][blip.number] || isInReserve(mission, side, blip)) return [];
    const table = tabletopOf(state);
    return samplePlaces(table, deploymentGround(table, side, blip.number))
      .map((spot): OrderToDeploy => ({ type: 'deploy', side, placings: [{ blip: blip.number, spot }] }))
      .filter((order) => isClean(DEPLOY.check(state, order)));
  },

  check(state, order) {
    const refusal = refusalOf(state, order);
    if (refusal) return refuse(refusal);
    if (state.mission.turn > 0) return ok(checkInPlay(state, order));
    const isInZone = zoneOf(tabletopOf(state), order.side);
    const strays = order.placings.filter(({ spot }) => isInZone?.(spot) === false);
    return ok(strays.map(({ blip }) => ({ rule: 'outOfZone', blip, secret: false })));
  },

  apply(state, order, dice) {
    const refusal = refusalOf(state, order);
    return refusal
      ? refuse(refusal)
      : withSight(state, dice, [{ type: 'countersPlaced', side: order.side, placings: order.placings }]);
  },
};
