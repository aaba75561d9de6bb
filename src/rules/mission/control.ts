import { type BySide, SIDES, type Side } from '../side.ts';

/** Who controls the objective. */
export type Control = Side | 'nobody';

/** A unit within reach of the objective. `scores` is null where the table cannot tell. */
export interface Claimant {
  readonly blip: number;
  readonly scores: boolean | null;
}

/** It takes a scoring unit, and no enemy unit of any kind. Null when that turns on a unit that may or may not score. */
export function controlAmong(claimants: BySide<readonly Claimant[]>): Control | null {
  const [side, rival] = SIDES.filter((each) => claimants[each].length > 0);
  if (!side || rival) return 'nobody';
  if (claimants[side].some(({ scores }) => scores)) return side;
  return claimants[side].some(({ scores }) => scores === null) ? null : 'nobody';
}
