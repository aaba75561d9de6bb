import type { Dice } from '../dice.ts';
import { findEvent, ok } from '../result.ts';
import { opposite, type Side } from '../side.ts';
import { cardsIn, type Skirmish } from './battle.ts';
import { consequencesOf } from './consequences.ts';
import type { SkirmishEvent } from './events.ts';
import { evolveSkirmish } from './evolve.ts';
import { ARRIVE } from './orders/arrive.ts';
import { DEPLOY } from './orders/deploy.ts';
import { DOORS } from './orders/door.ts';
import { FIGHT } from './orders/fight.ts';
import { MOVE, reachLeft } from './orders/move.ts';
import type { Checked, OrderRule } from './orders/rule.ts';
import { SHOOT } from './orders/shoot.ts';
import { enemyParty, type Party, partyOf } from './party.ts';
import type { Reach } from './reach.ts';
import type { SkirmishDecision } from './refusal.ts';

// The orders that may be given, what is wrong with one, and what comes of it. All three work on a whole skirmish or
// on one side's observation of it.

/** A new type of order is a file in `orders/` and a row here. */
const ORDER_RULES = { deploy: DEPLOY, arrive: ARRIVE, move: MOVE, door: DOORS, shoot: SHOOT, fight: FIGHT };

export type Order = Parameters<(typeof ORDER_RULES)[keyof typeof ORDER_RULES]['check']>[1];

export interface UnitOptions {
  readonly blip: number;
  /** How much further it may go, to any point. The moves among its `orders` are only a sample of those. */
  readonly reach: Reach | null;
  readonly orders: readonly Order[];
}

/** Sight is checked after every order, unless these are all that came of it. */
const SHOW_NOBODY: readonly SkirmishEvent['type'][] = ['attackMade', 'modelsLost'];

function ruleOf({ type }: Order): OrderRule<Order> {
  return ORDER_RULES[type];
}

function partiesOf(state: Skirmish, side: Side, open: typeof partyOf): Party[] {
  return (state.deals[side]?.blips ?? []).flatMap(({ number }) => {
    const party = open(state, side, number, cardsIn(state));
    return party.ok ? party.value : [];
  });
}

/** For each of a side's blips that is in play, the orders that it may give now without a violation. */
export function options(state: Skirmish, side: Side): UnitOptions[] {
  const targets = partiesOf(state, opposite(side), enemyParty);
  return partiesOf(state, side, partyOf).map((party) => ({
    blip: party.blip.number,
    reach: reachLeft(state, party),
    orders: Object.values(ORDER_RULES).flatMap((rule): Order[] => rule.offers(state, { party, targets })),
  }));
}

/** Every violation that the order would commit. One that cannot be carried out at all is refused. */
export function check(state: Skirmish, order: Order): Checked {
  return ruleOf(order).check(state, order);
}

/** The order's events, with whoever is seen as a result. It is carried out whatever it violates. */
export function apply(state: Skirmish, order: Order, dice: Dice): SkirmishDecision {
  const decision = ruleOf(order).apply(state, order, dice);
  if (!decision.ok) return decision;
  // A counter is seen in passing even as it leaves the table, so it leaves last.
  const leaving = decision.value.filter(({ type }) => type === 'blipsEscaped');
  const events = decision.value.filter(({ type }) => type !== 'blipsEscaped');
  const upshot = { changesSight: events.some(({ type }) => !SHOW_NOBODY.includes(type)), endsPlayerTurn: false };
  const walked = findEvent(events, 'counterMoved');
  return ok([
    ...events,
    ...consequencesOf(state, events.reduce(evolveSkirmish, state), cardsIn(state), upshot, walked),
    ...leaving,
  ]);
}

/** The state once an order's events have been played as one move, for looking ahead. */
export function played<S extends Skirmish>(state: S, events: readonly SkirmishEvent[]): S {
  return events.reduce<S>(evolveSkirmish, { ...state, step: state.step + 1 });
}
