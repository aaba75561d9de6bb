import type { Flight } from './flight.ts';

/** What a vessel has done this round. One that did neither was marked by its player. */
export interface Activation {
  readonly vessel: number;
  readonly flight: Flight | null;
  readonly fired: boolean;
}

/** Someone who has had a vessel in the battle, whether or not any is left. */
export interface Combatant {
  readonly pilot: number;
  readonly fielded: number;
  readonly scored: number;
}

/** The winner's pilot, or neither. The players say which: we have no rule for it. */
export type Victor = number | 'draw' | 'nobody';

export interface Battle {
  readonly round: number;
  readonly players: readonly Combatant[];
  readonly activations: readonly Activation[];
  /** Null until it has ended. */
  readonly victor: Victor | null;
}

/** The hits that a vessel has taken. What they do is for its player to look up. */
export interface Tally {
  readonly vessel: number;
  readonly hits: number;
}
