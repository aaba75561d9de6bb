import type { Dice } from '../../dice.ts';
import { ok, type Result } from '../../result.ts';
import type { Skirmish } from '../battle.ts';
import type { Phase } from '../board.ts';
import type { SkirmishEvent } from '../events.ts';
import type { Party } from '../party.ts';
import type { SkirmishDecision, SkirmishRefusal } from '../refusal.ts';
import { Resolution } from '../resolution.ts';
import type { Violation } from '../violation.ts';

export type Checked = Result<readonly Violation[], SkirmishRefusal>;

/** One of a side's units, and the enemies whose cards it can see. */
export interface Prospect {
  readonly party: Party;
  readonly targets: readonly Party[];
}

/** All that the core needs to know of one type of order. */
export interface OrderRule<O> {
  /** Orders of this type that the unit may give now, the best first. Every one of them must pass `check`. */
  offers(state: Skirmish, prospect: Prospect): O[];
  check(state: Skirmish, order: O): Checked;
  /** For an attack, the phase that it belongs to. To give it ends any earlier one. */
  phase?(state: Skirmish, order: O): Phase;
  /** The order's events and all that follows from them, whatever it violates. */
  apply(state: Skirmish, order: O, dice: Dice): SkirmishDecision;
}

export function isClean(checked: Checked): boolean {
  return checked.ok && checked.value.length === 0;
}

/** The events of whatever `carryOut` does. */
export function resolved(state: Skirmish, dice: Dice, carryOut: (play: Resolution) => void): SkirmishDecision {
  const play = new Resolution(state, dice);
  carryOut(play);
  return ok(play.events);
}

/** These events, and whoever is seen as a result. */
export function withSight(state: Skirmish, dice: Dice, events: readonly SkirmishEvent[]): SkirmishDecision {
  return resolved(state, dice, (play) => play.add(...events));
}

export function bestFirst<O>(rated: readonly { readonly order: O; readonly worth: number }[]): O[] {
  return rated.toSorted((a, b) => b.worth - a.worth).map(({ order }) => order);
}
