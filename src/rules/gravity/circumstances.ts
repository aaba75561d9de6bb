import type { Dice } from '../dice.ts';
import type { FieldEvent } from './field.ts';
import type { FieldMove } from './history.ts';
import type { FieldPast } from './past.ts';
import type { Register } from './register.ts';

export interface FieldCircumstances {
  readonly userId: string;
  readonly organiser: boolean;
  readonly now: number;
  readonly dice: Dice;
  readonly register: Register;
  /** What has happened since the actor last saw the field. */
  readonly unseen: readonly FieldEvent[];
  moves(): readonly FieldMove[];
  readonly past: FieldPast;
  readonly pilot: number | null;
  /** The pilot whose request to undo waits for an answer, if one does. */
  readonly asking: number | null;
  /** The actor's pilot, who is made if need be. */
  enrol(): number;
}
