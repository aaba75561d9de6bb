import type { Dice } from '../../dice.ts';
import type { Result } from '../../result.ts';
import type { Skirmish } from '../battle.ts';
import type { Party } from '../party.ts';
import type { SkirmishDecision, SkirmishRefusal } from '../refusal.ts';
import type { Violation } from '../violation.ts';

export type Checked = Result<readonly Violation[], SkirmishRefusal>;

/** One of a side's units, and the enemies whose cards it can see. */
export interface Prospect {
  readonly party: Party;
  readonly targets: readonly Party[];
}

/** All that the core needs to know of one type of order. */
export interface OrderRule<O> {
  /** Orders of this type that the unit may give now. Every one of them must pass `check`. */
  offers(state: Skirmish, prospect: Prospect): O[];
  check(state: Skirmish, order: O): Checked;
  /** The order's own events, whatever it violates. The core adds who is seen as a result. */
  apply(state: Skirmish, order: O, dice: Dice): SkirmishDecision;
}

export function isClean(checked: Checked): boolean {
  return checked.ok && checked.value.length === 0;
}
