import { type Dice, tray } from '../dice.ts';
import { ok, refuse } from '../result.ts';
import { opposite, type Side } from '../side.ts';
import { cardsIn, type Skirmish } from './battle.ts';
import type { Phase } from './board.ts';
import type { SkirmishEvent } from './events.ts';
import { evolveSkirmish } from './evolve.ts';
import { dueForMorale, takeMoraleChecks } from './morale.ts';
import { observe } from './observe.ts';
import { ARRIVE } from './orders/arrive.ts';
import { CHARGE } from './orders/charge.ts';
import { DEPLOY } from './orders/deploy.ts';
import { DOORS } from './orders/door.ts';
import { FIGHT } from './orders/fight.ts';
import { MOVE, reachLeft } from './orders/move.ts';
import { ONE_WEAPON } from './orders/one-weapon.ts';
import { REACT } from './orders/react.ts';
import type { Checked, OrderRule } from './orders/rule.ts';
import { SHOOT } from './orders/shoot.ts';
import { WRECK } from './orders/wreck.ts';
import { type Party, partyOf } from './party.ts';
import type { Reach } from './reach.ts';
import type { SkirmishDecision, SkirmishRefusal } from './refusal.ts';
import { Resolution } from './resolution.ts';
import { phaseAfter } from './sequence.ts';
import { statusOf } from './status.ts';
import { revealedParties } from './troops.ts';

// The orders that may be given, what is wrong with one, and what comes of it. All three work on a whole skirmish or
// on one side's observation of it.

/** A new type of order is a file in `orders/` and a row here. Its place here is its place among a unit's options. */
const ORDER_RULES = {
  deploy: DEPLOY,
  arrive: ARRIVE,
  react: REACT,
  fight: FIGHT,
  wreck: WRECK,
  shoot: SHOOT,
  charge: CHARGE,
  door: DOORS,
  move: MOVE,
  attack: ONE_WEAPON,
};

export type Order = Parameters<(typeof ORDER_RULES)[keyof typeof ORDER_RULES]['check']>[1];

const TASKS = ['move', 'shoot', 'wreck', 'charge', 'fight', 'consolidate'] as const;
export type Task = (typeof TASKS)[number];

export interface UnitOptions {
  readonly blip: number;
  /** How much further it may go, to any point. The moves among its `orders` are only a sample of those. */
  readonly reach: Reach | null;
  /** The best guess first. */
  readonly orders: readonly Order[];
  /** What it could still do and has not begun. Empty once it has nothing left to do. */
  readonly yetTo: readonly Task[];
}

function ruleOf({ type }: Order): OrderRule<Order> {
  return ORDER_RULES[type];
}

function isAtDoor(order: Order): boolean {
  return order.type === 'wreck' && order.target.kind === 'door';
}

function tasksOf({ blip }: Party, reach: Reach | null, orders: readonly Order[]): Task[] {
  const { moved, consolidate } = statusOf(blip);
  const types: string[] = orders.map(({ type }) => type);
  const mayMove = types.includes('arrive') || (reach !== null && !moved && consolidate === 0);
  const holds: Partial<Record<Task, boolean>> = { move: mayMove, consolidate: reach !== null && consolidate > 0 };
  return TASKS.filter((task) => holds[task] ?? types.includes(task));
}

/** For each of a side's blips that is in play, the orders that it may give now without a violation. */
export function options(state: Skirmish, side: Side): UnitOptions[] {
  const targets = revealedParties(state, opposite(side));
  return (state.deals[side]?.blips ?? []).flatMap(({ number }) => {
    const found = partyOf(state, side, number, cardsIn(state));
    if (!found.ok) return [];
    const party = found.value;
    const reach = reachLeft(state, party);
    const all = Object.values(ORDER_RULES).flatMap((rule): Order[] => rule.offers(state, { party, targets }));
    // Breaking a door is the last resort, and no unit is waited for because it could.
    const usual = all.filter((order) => !isAtDoor(order));
    return { blip: number, reach, orders: [...usual, ...all.filter(isAtDoor)], yetTo: tasksOf(party, reach, usual) };
  });
}

/** Every violation that the order would commit. One that cannot be carried out at all is refused. */
export function check(state: Skirmish, order: Order): Checked {
  return ruleOf(order).check(state, order);
}

/** The phase that the order would move its side on to. Null if it would end none. */
export function phaseBegunBy(state: Skirmish, order: Order): Phase | null {
  const wanted = ruleOf(order).phase?.(state, order);
  const phase = wanted && phaseAfter(state.mission, order.side, wanted);
  return phase && phase !== state.mission.phase ? phase : null;
}

/** Tries the order on what its side knows, so that no refusal can depend on a secret or on a roll. */
function refusalOf(state: Skirmish, order: Order, faces: readonly number[]): SkirmishRefusal | null {
  const dice = tray(() => 0, faces);
  const decision = ruleOf(order).apply(observe(state, order.side), order, dice);
  if (!decision.ok) return decision.refusal;
  return dice.leftOver().length > 0 ? { reason: 'leftOverFaces', faces: dice.leftOver() } : null;
}

/**
 * If the checks that end a phase leave the order impossible or less lawful, it is not given, and its unit may give
 * another. The phase is over all the same, or a player could see the checks and then shoot on.
 */
function applyAfterChecks(state: Skirmish, order: Order, begins: Phase, dice: Dice): SkirmishDecision {
  const play = new Resolution(state, dice);
  takeMoraleChecks(play);
  const before = check(state, order);
  const after = check(play.state, order);
  const stillStands = before.ok && after.ok && after.value.length <= before.value.length;
  const decision = stillStands ? ruleOf(order).apply(play.state, order, dice) : null;
  if (decision?.ok) return ok([...play.events, ...decision.value]);
  return ok(play.events.map((event) => (event.type === 'testTaken' ? { ...event, begins } : event)));
}

/** The order's events, with all that follows from them. It is carried out whatever it violates. */
export function apply(state: Skirmish, order: Order, dice: Dice): SkirmishDecision {
  const rule = ruleOf(order);
  if (!rule.phase) return rule.apply(state, order, dice);
  const begins = phaseBegunBy(state, order);
  const checksFirst = begins !== null && dueForMorale(state).length > 0;
  const refusal = (checksFirst || dice.leftOver().length > 0) && refusalOf(state, order, dice.leftOver());
  if (refusal) return refuse(refusal);
  const decision = checksFirst ? applyAfterChecks(state, order, begins, dice) : rule.apply(state, order, dice);
  // A Reaction or a failed check may have left entered faces with nothing to be rolled for.
  while (decision.ok && dice.leftOver().length > 0) dice.roll(6);
  return decision;
}

/** The state once an order's events have been played as one move, for looking ahead. */
export function played<S extends Skirmish>(state: S, events: readonly SkirmishEvent[]): S {
  return events.reduce<S>(evolveSkirmish, { ...state, step: state.step + 1 });
}
