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

/**
 * What each wounded model of a kind has lost, the worst first. `whole` is the Wounds that each began with. A card counts
 * the wounds of a kind together, and only Gets Hot leaves more than one model wounded.
 */
export function woundsByModel(wounds: number, whole: number): number[] {
  const most = whole - 1;
  if (most < 1) return [];
  return Array.from({ length: Math.ceil(wounds / most) }, (_, model) => Math.min(most, wounds - model * most));
}

/** The wounds that stay on a kind once so many are slain. The wounded die first. */
export function woundsLeftAfter(slain: number, wounds: number, whole: number): number {
  if (slain === 0) return wounds;
  return woundsByModel(wounds, whole)
    .slice(slain)
    .reduce((total, each) => total + each, 0);
}
