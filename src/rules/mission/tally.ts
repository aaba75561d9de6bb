import type { Side } from '../side.ts';
import type { Control } from './control.ts';

export type CountKey = `${Side}-${'lost' | 'line' | 'bridge'}` | 'standing' | 'escaped' | 'remaining';

export type FactKey = `${Side}-${'warlordSlain' | 'firstBlood' | 'wipedOut'}`;

/** The players' answers. */
export interface Tally {
  readonly counts: Readonly<Partial<Record<CountKey, number>>>;
  readonly facts: readonly FactKey[];
  readonly control?: Control;
}

/** The counters that stand where a count of the score looks, by whether the table can see what they are. */
export type Standing = Readonly<Partial<Record<CountKey, Readonly<Record<'revealed' | 'hidden', readonly number[]>>>>>;
