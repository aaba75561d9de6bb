import { type Changes, checkChanges } from '../../attacks/order.ts';
import { INCH } from '../../geometry/spot.ts';
import { ok, type Result, refuse } from '../../result.ts';
import { LONGEST_CHARGE } from '../../units/movement.ts';
import type { Skirmish } from '../battle.ts';
import { takeMoraleChecks } from '../morale.ts';
import { type Party, rangeBetween } from '../party.ts';
import { drawDisplace } from '../reactions.ts';
import type { SkirmishRefusal } from '../refusal.ts';
import { knowsWhoseTurn } from '../sequence.ts';
import { statusOf } from '../status.ts';
import { type Firing, fire, planVolley, worthOfVolley } from '../volleys.ts';
import {
  checkChargers,
  checkFirers,
  checkFirstShoot,
  checkShootable,
  pairOf,
  type Targeted,
  targeting,
} from './attack-checks.ts';
import { bestFirst, type OrderRule, resolved } from './rule.ts';

/** The whole unit fires. Each model uses its most harmful weapon, unless the order says otherwise. */
export interface OrderToShoot extends Targeted {
  readonly type: 'shoot';
  /** Keys of weapons. Whoever carries one of them fires it. */
  readonly weapons?: readonly string[];
  /** Only weapons that still allow a charge. */
  readonly beforeCharge?: boolean;
  readonly changes?: Changes;
}

export function aimVolley(state: Skirmish, order: OrderToShoot): Result<Firing, SkirmishRefusal> {
  const pair = pairOf(state, order);
  if (!pair.ok) return pair;
  const outOfRange = checkChanges(order.changes ?? {});
  if (outOfRange) return refuse(outOfRange);
  const { weapons, beforeCharge, changes } = order;
  const volley = planVolley(state, pair.value.party, pair.value.enemy, { weapons, beforeCharge, changes });
  return volley.ok ? ok({ ...pair.value, volley: volley.value }) : volley;
}

function couldThenCharge(state: Skirmish, party: Party, enemy: Party): boolean {
  const range = rangeBetween(state.mission, party.side, party.blip.number, enemy.blip.number) ?? 0;
  return range <= (LONGEST_CHARGE + 2) * INCH && checkChargers(state, party).length === 0;
}

function ratedAt(state: Skirmish, party: Party, enemy: Party): { order: OrderToShoot; worth: number }[] {
  const all = worthOfVolley(state, party, enemy, {});
  if (!all) return [];
  const order: OrderToShoot = { type: 'shoot', ...targeting(party, enemy) };
  const isOtherwise = !all.allowsCharge && couldThenCharge(state, party, enemy);
  const light = isOtherwise ? worthOfVolley(state, party, enemy, { beforeCharge: true }) : null;
  return [
    { order, worth: all.harm },
    ...(light ? [{ order: { ...order, beforeCharge: true }, worth: light.harm }] : []),
  ];
}

export const SHOOT: OrderRule<OrderToShoot> = {
  offers(state, { party, targets }) {
    if (statusOf(party.blip).shot?.whole || checkFirers(state, party).length > 0) return [];
    const allowed = targets.filter(
      (enemy) => checkShootable(state, party, enemy).length + checkFirstShoot(party, enemy.blip.number).length === 0,
    );
    return bestFirst(allowed.flatMap((enemy) => ratedAt(state, party, enemy)));
  },

  check(state, order) {
    const aimed = aimVolley(state, order);
    if (!aimed.ok) return aimed;
    const { party, enemy } = aimed.value;
    return ok([
      ...checkFirers(state, party),
      ...checkShootable(state, party, enemy),
      ...checkFirstShoot(party, order.target),
    ]);
  },

  phase: () => 'shooting',

  apply(state, order, dice) {
    const aimed = aimVolley(state, order);
    if (!aimed.ok) return aimed;
    const { party, enemy } = aimed.value;
    return resolved(state, dice, (play) => {
      if (!statusOf(party.blip).shot && drawDisplace(play, party, enemy)) return;
      fire(play, aimed.value, dice, { changes: order.changes });
      // With no turns to go by, the bot will not learn when the phase ends.
      if (!knowsWhoseTurn(state.mission)) takeMoraleChecks(play);
    });
  },
};
