/** What a unit has suffered: its first `slain` models are dead, and the next has lost `wounds`. */
export interface Harm {
  readonly slain: number;
  readonly wounds: number;
}

export const UNHARMED: Harm = { slain: 0, wounds: 0 };

/** What one kind of model has lost. In an event it is a change, which may be negative. */
export interface Loss extends Harm {
  readonly unit: number;
  readonly kind: number;
}
