import type { BlowReason } from '../../attacks/blows.ts';
import { planShooting } from '../../attacks/shooting.ts';
import { estimateVolley, type FireReason, type Volley } from '../../attacks/volley.ts';
import { rollVolley } from '../../attacks/volley-roll.ts';
import { planWrecking, structureOf } from '../../attacks/wrecking.ts';
import { distanceToDoor } from '../../deck/places.ts';
import { doorState, setDoors } from '../../deck/state.ts';
import { ok, type Result, refuse } from '../../result.ts';
import type { Side } from '../../side.ts';
import type { Manner } from '../../units/card.ts';
import { seesInTheDark } from '../../units/model-groups.ts';
import { cardsIn, type Skirmish } from '../battle.ts';
import { hasUnseen } from '../blip.ts';
import { type Board, fieldOf } from '../board.ts';
import { estimates } from '../estimates.ts';
import { type Party, partyOf, spotOfParty } from '../party.ts';
import { type SkirmishRefusal, withBlips } from '../refusal.ts';
import { isSightChecked, sightRange } from '../sight.ts';
import { type StructureRef, statusOf } from '../status.ts';
import {
  type Bearing,
  bearingOf,
  hullPointsLeft,
  hullPointsOf,
  isStanding,
  objectivesStanding,
  pointOfObjective,
  TOUCHING,
} from '../structures.ts';
import { troopOf } from '../troops.ts';
import type { Violation } from '../violation.ts';
import { inHalfInches } from '../volleys.ts';
import { checkChargers, checkFirers, checkFirstShoot, checkSameTarget } from './attack-checks.ts';
import { bestFirst, type OrderRule, resolved } from './rule.ts';

/** An attack on an objective or a door: by blows if the unit can strike it, and otherwise by shooting. */
export interface OrderToWreck {
  readonly type: 'wreck';
  readonly side: Side;
  readonly blip: number;
  readonly target: StructureRef;
  readonly manner?: Manner;
  readonly weapons?: readonly string[];
}

export interface Wrecking {
  readonly party: Party;
  readonly manner: Manner;
  readonly range: number | null;
  readonly volley: Volley<FireReason | BlowReason>;
  readonly violations: readonly Violation[];
}

function bearingFrom(mission: Board, party: Party, target: StructureRef): Bearing | null {
  const from = spotOfParty(mission, party);
  return from && bearingOf(mission, target, from);
}

function checkBlows(state: Skirmish, party: Party, structure: StructureRef, bearing: Bearing | null): Violation[] {
  const far: Violation = { rule: 'structureOutOfReach', blip: party.blip.number, structure, secret: false };
  const isTooFar = bearing !== null && (bearing.range > TOUCHING || !bearing.isInLine);
  return [...(isTooFar ? [far] : []), ...checkChargers(state, party), ...checkSameTarget(party, structure)];
}

function checkShots(state: Skirmish, party: Party, structure: StructureRef, bearing: Bearing | null): Violation[] {
  const isTooDark = bearing?.isInLine && bearing.range > sightRange(state.mission) && !seesInTheDark(party.groups);
  const secret = isTooDark === true && hasUnseen(party.blip);
  const unseen: Violation = { rule: 'structureOutOfSight', blip: party.blip.number, structure, secret };
  return [
    ...(isTooDark || bearing?.isInLine === false ? [unseen] : []),
    ...checkFirers(state, party),
    ...checkFirstShoot(party, structure),
  ];
}

/** With counters, an objective that has no place on the plan could otherwise be struck from anywhere. */
function checkPlaced(mission: Board, { kind, number }: StructureRef): Violation[] {
  const isUnplaced = kind === 'objective' && isSightChecked(mission) && !pointOfObjective(mission, number);
  return isUnplaced ? [{ rule: 'objectiveNotPlaced', secret: false }] : [];
}

function judge(state: Skirmish, party: Party, order: OrderToWreck): Omit<Wrecking, 'volley'> {
  const bearing = bearingFrom(state.mission, party, order.target);
  const range = bearing?.range ?? null;
  const mayTouch = order.manner ? order.manner === 'fight' : (range ?? 0) <= TOUCHING;
  const against = mayTouch ? checkBlows(state, party, order.target, bearing) : null;
  const unplaced = checkPlaced(state.mission, order.target);
  if (against && (order.manner || against.length === 0))
    return { party, manner: 'fight', range, violations: [...unplaced, ...against] };
  const violations = [...unplaced, ...checkShots(state, party, order.target, bearing)];
  return { party, manner: 'shoot', range, violations };
}

function plan(
  state: Skirmish,
  judged: Omit<Wrecking, 'volley'>,
  order: OrderToWreck,
): Result<Wrecking, SkirmishRefusal> {
  const { party, manner, range } = judged;
  const { target, weapons } = order;
  const troop = troopOf(state, party);
  const field = fieldOf(state.mission);
  const whole = hullPointsOf(state.mission, target.kind);
  const structure = structureOf(target.kind, whole - hullPointsLeft(state.mission, target), whole);
  const { spent } = statusOf(party.blip);
  const volley =
    manner === 'fight'
      ? planWrecking(troop, structure, field, { weapons })
      : planShooting(troop, structure, field, { range: inHalfInches(range), weapons, spent });
  return volley.ok ? ok({ ...judged, volley: volley.value }) : refuse(withBlips(volley.refusal, [party]));
}

export function aimWrecking(state: Skirmish, order: OrderToWreck): Result<Wrecking, SkirmishRefusal> {
  const party = partyOf(state, order.side, order.blip, cardsIn(state));
  if (!party.ok) return party;
  if (!isStanding(state.mission, order.target)) return refuse({ reason: 'nothingToWreck', target: order.target });
  return plan(state, judge(state, party.value, order), order);
}

/** The Attacker's objectives, and the shut doors that the unit touches. Any other can still be ordered. */
function worthWrecking(mission: Board, party: Party): StructureRef[] {
  const { deck } = mission;
  const spot = spotOfParty(mission, party);
  const objectives = party.side === 'attacker' ? objectivesStanding(mission) : [];
  const doors = deck && spot ? deck.plan.doors.filter((door) => distanceToDoor(deck.plan, door, spot) <= TOUCHING) : [];
  return [
    ...objectives.map((number) => ({ kind: 'objective', number }) as const),
    ...doors.flatMap(({ number }) =>
      deck && doorState(deck.state, number) === 'shut' ? ({ kind: 'door', number } as const) : [],
    ),
  ];
}

const harms = estimates<number>();

function harmOf(state: Skirmish, judged: Omit<Wrecking, 'volley'>, order: OrderToWreck): number {
  const { mission } = state;
  const { party, manner, range } = judged;
  const structure = [order.target.kind, hullPointsLeft(mission, order.target)];
  const terms = [fieldOf(mission), structure, manner, inHalfInches(range), statusOf(party.blip).spent];
  return harms([troopOf(state, party)], terms, () => {
    const wrecking = plan(state, judged, order);
    return wrecking.ok ? estimateVolley(wrecking.value.volley) : 0;
  });
}

export const WRECK: OrderRule<OrderToWreck> = {
  offers(state, { party }) {
    if (state.mission.turn === 0) return [];
    const rated = worthWrecking(state.mission, party).flatMap((target) => {
      const order: OrderToWreck = { type: 'wreck', side: party.side, blip: party.blip.number, target };
      const judged = judge(state, party, order);
      const harm = judged.violations.length === 0 ? harmOf(state, judged, order) : 0;
      return harm > 0 ? { order, worth: harm / hullPointsLeft(state.mission, target) } : [];
    });
    return bestFirst(rated);
  },

  check(state, order) {
    const aimed = aimWrecking(state, order);
    return aimed.ok ? ok(aimed.value.violations) : aimed;
  },

  phase(state, order) {
    const party = partyOf(state, order.side, order.blip, cardsIn(state));
    return party.ok && judge(state, party.value, order).manner === 'fight' ? 'assault' : 'shooting';
  },

  apply(state, order, dice) {
    const aimed = aimWrecking(state, order);
    if (!aimed.ok) return aimed;
    const { party, manner, volley } = aimed.value;
    const { side, blip, target } = order;
    const { deck } = state.mission;
    const roll = rollVolley(dice, volley);
    const before = hullPointsLeft(state.mission, target);
    const left = roll.wipedOut ? 0 : Math.max(0, before - roll.unsaved);
    const outcome = { manner, roll, lost: before - left, left };
    return resolved(state, dice, (play) => {
      play.reveal(side, blip);
      play.add({ type: 'structureAttacked', side, blip, step: play.step, army: party.deal.army, target, ...outcome });
      play.lose(side, blip, roll.ownLosses);
      if (!deck || target.kind !== 'door' || left > 0) return;
      const change = setDoors(deck.plan, deck.state, [{ door: target.number, to: 'destroyed' }]);
      if (change.ok) play.add({ type: 'doorsMoved', change: change.value });
    });
  },
};
