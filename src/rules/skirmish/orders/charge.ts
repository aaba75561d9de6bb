import type { Dice } from '../../dice.ts';
import { BERTH } from '../../geometry/detour.ts';
import type { Path } from '../../geometry/path.ts';
import { route } from '../../geometry/route.ts';
import { INCH } from '../../geometry/spot.ts';
import { ok, type Result, refuse } from '../../result.ts';
import { type Charge, chargeDistance, LONGEST_CHARGE, planCharge, rollCharge } from '../../units/movement.ts';
import { effectsOfTroop } from '../../units/troop-rules.ts';
import type { Skirmish } from '../battle.ts';
import { fieldOf } from '../board.ts';
import { hasFought } from '../combats.ts';
import { enemySpots, floorIn, moveAlong, partOf } from '../forced-moves.ts';
import { checkMorale, regroup, rout } from '../morale.ts';
import { foesOf, type Party, rangeBetween, spotOfParty } from '../party.ts';
import { drawBrace } from '../reactions.ts';
import { type SkirmishRefusal, withBlips } from '../refusal.ts';
import type { Resolution } from '../resolution.ts';
import { knowsWhoseTurn } from '../sequence.ts';
import { statusOf } from '../status.ts';
import { troopOf } from '../troops.ts';
import type { Violation } from '../violation.ts';
import {
  checkChargers,
  checkNotDisguised,
  checkSameTarget,
  checkSight,
  type Pair,
  pairOf,
  type Targeted,
  targeting,
} from './attack-checks.ts';
import { bestFirst, type OrderRule, resolved } from './rule.ts';

export interface OrderToCharge extends Targeted {
  readonly type: 'charge';
  /** In inches, as measured on a table that has no counters on the plan. */
  readonly distance?: number;
}

export interface Charging extends Pair {
  readonly charge: Charge;
  /** Between the markers. Null with no counters. */
  readonly way: Path | null;
}

function measure(state: Skirmish, { party, enemy }: Pair, given?: number): Result<Charging, SkirmishRefusal> {
  const { mission } = state;
  const floor = floorIn(state);
  const from = spotOfParty(mission, party);
  const to = spotOfParty(mission, enemy);
  const way = floor && from && to && route(floor, from, to);
  if (from && to && !way) return refuse({ reason: 'noWay' });
  if (way && given !== undefined) return refuse({ reason: 'distanceIsMeasured' });
  const inches = way ? chargeDistance(Math.round(way.length) / INCH) : given;
  if (inches === undefined) return refuse({ reason: 'distanceNeeded' });
  const charge = planCharge(troopOf(state, party), troopOf(state, enemy), fieldOf(mission), inches);
  return charge.ok
    ? ok({ party, enemy, charge: charge.value, way })
    : refuse(withBlips(charge.refusal, [party, enemy]));
}

export function aimCharge(state: Skirmish, order: OrderToCharge): Result<Charging, SkirmishRefusal> {
  const { distance } = order;
  if (distance !== undefined && !(Number.isInteger(distance) && distance >= 0 && distance <= LONGEST_CHARGE))
    return refuse({ reason: 'outOfRange', typed: String(distance), least: 0, most: LONGEST_CHARGE });
  const pair = pairOf(state, order);
  return pair.ok ? measure(state, pair.value, distance) : pair;
}

function checkTarget(state: Skirmish, { party, enemy }: Pair): Violation[] {
  const { blip, target } = targeting(party, enemy);
  const isTooLate = knowsWhoseTurn(state.mission) && hasFought(state, { side: enemy.side, blip: target });
  const late: Violation[] = isTooLate ? [{ rule: 'combatIsOver', blip, target, secret: false }] : [];
  return [
    ...checkSight(state.mission, party, enemy),
    ...checkNotDisguised(party, enemy),
    ...checkSameTarget(party, target),
    ...late,
  ];
}

function checkDistance({ party, enemy, charge: { distance } }: Charging): Violation[] {
  const pair = { blip: party.blip.number, target: enemy.blip.number };
  return distance > LONGEST_CHARGE ? [{ rule: 'tooFarToCharge', ...pair, distance, secret: false }] : [];
}

/** With no counters the distance is yet to be given, so the charge is judged as if from close by. */
function measureRoughly(state: Skirmish, pair: Pair): Result<Charging, SkirmishRefusal> {
  const isOnPlan = spotOfParty(state.mission, pair.party) && spotOfParty(state.mission, pair.enemy);
  return measure(state, pair, isOnPlan ? undefined : 0);
}

/** What a charge forces on a unit that was falling back, or on Militia who were locked already. `before` is as it stood then. */
function testCharged(play: Resolution, before: Party): void {
  const { side, blip } = before;
  const charged = play.party(side, blip.number);
  if (!charged) return;
  const { lostIfCaught, dreadsCharges } = effectsOfTroop(troopOf(play.state, charged));
  const { fallingBack } = statusOf(blip);
  if (fallingBack && lostIfCaught) rout(play, side, blip.number, 'caught');
  else if (fallingBack) regroup(play, charged, true);
  else if (dreadsCharges && foesOf(play.state, side, blip).length > 0)
    checkMorale(play, charged, 'morale', play.botsDice);
}

function rollAndMove(play: Resolution, { party, enemy, charge, way }: Charging, dice: Dice): void {
  const { side, blip, target } = targeting(party, enemy);
  const roll = rollCharge(dice, charge);
  const floor = floorIn(play.state);
  if (roll.reached) play.reveal(enemy.side, target);
  play.add({ type: 'chargeRolled', side, blip, step: play.step, target, roll });
  if (floor && way) {
    const most = Math.min(way.length - BERTH, roll.reached ? Infinity : roll.surge * INCH);
    const avoided = roll.reached ? way.points.slice(-1) : enemySpots(play.state, side);
    moveAlong(play, side, blip, partOf(floor, way, most, avoided), roll.reached ? 'charge' : 'surge');
  }
  if (roll.reached) testCharged(play, enemy);
}

/** A target that fails to Brace falls back, so the charge is measured again. Null if it is gone. */
function afterBrace(play: Resolution, order: OrderToCharge): Charging | null {
  const pair = pairOf(play.state, order);
  if (!pair.ok) return null;
  const fled = play.events.flatMap((event) => (event.type === 'testTaken' && event.fallBack?.inches) || []);
  const distance = order.distance === undefined ? undefined : order.distance + (fled[0] ?? 0);
  const charging = measure(play.state, pair.value, distance);
  return charging.ok ? charging.value : null;
}

export const CHARGE: OrderRule<OrderToCharge> = {
  offers(state, { party, targets }) {
    const near = targets.filter(
      ({ blip }) =>
        (rangeBetween(state.mission, party.side, party.blip.number, blip.number) ?? 0) <= LONGEST_CHARGE * INCH + BERTH,
    );
    if (near.length === 0 || checkChargers(state, party).length > 0) return [];
    const rated = near.flatMap((enemy) => {
      const charging =
        checkTarget(state, { party, enemy }).length === 0 ? measureRoughly(state, { party, enemy }) : null;
      if (!charging?.ok || charging.value.charge.chance === 0) return [];
      return { order: { type: 'charge', ...targeting(party, enemy) } as const, worth: charging.value.charge.chance };
    });
    return bestFirst(rated);
  },

  check(state, order) {
    const pair = pairOf(state, order);
    if (!pair.ok) return pair;
    const charging = order.distance === undefined ? measureRoughly(state, pair.value) : aimCharge(state, order);
    if (!charging.ok) return charging;
    return ok([
      ...checkChargers(state, pair.value.party),
      ...checkTarget(state, pair.value),
      ...checkDistance(charging.value),
    ]);
  },

  phase: () => 'assault',

  apply(state, order, dice) {
    const aimed = aimCharge(state, order);
    if (!aimed.ok) return aimed;
    return resolved(state, dice, (play) => {
      play.reveal(order.side, order.blip);
      drawBrace(play, aimed.value.party, aimed.value.enemy);
      const charging = afterBrace(play, order);
      if (charging) rollAndMove(play, charging, dice);
    });
  },
};
