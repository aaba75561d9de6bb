/** Too small a chance for a double to hold beside 1. */
export const NEGLIGIBLE = Number.EPSILON / 2;

/** Above any total. It is a small integer, since Infinity would make every loop over a range count in floating point. */
const PAST_ALL = 1_000_000_000;

/**
 * The chance of each total of Wounds lost by a unit. That total says which model is next, and so which save it rolls.
 * Few totals are likely at once, so it keeps the range outside which all are 0, and only that range is ever visited.
 */
export class Spread {
  readonly chances: Float64Array;
  lowest = PAST_ALL;
  highest = -1;
  /** The unsaved wounds to expect on the way to it. */
  unsaved = 0;

  constructor(totals: number) {
    this.chances = new Float64Array(totals);
  }

  /** Call it for any totals whose `chances` are written to. */
  include(lowest: number, highest: number): void {
    if (lowest < this.lowest) this.lowest = lowest;
    if (highest > this.highest) this.highest = highest;
  }

  addAt(total: number, chance: number): this {
    if (chance < NEGLIGIBLE) return this;
    this.chances[total] = (this.chances[total] ?? 0) + chance;
    this.include(total, total);
    return this;
  }

  add(other: Spread, share: number): this {
    if (share < NEGLIGIBLE) return this;
    for (let total = other.lowest; total <= other.highest; total++)
      this.chances[total] = (this.chances[total] ?? 0) + share * (other.chances[total] ?? 0);
    this.include(other.lowest, other.highest);
    this.unsaved += share * other.unsaved;
    return this;
  }

  clear(): this {
    this.chances.fill(0, this.lowest, this.highest + 1);
    this.lowest = PAST_ALL;
    this.highest = -1;
    this.unsaved = 0;
    return this;
  }
}
