import { cachedBy } from '../geometry/cache.ts';
import type { Troop } from '../units/troop.ts';

// `options` weighs the same attacks again and again, so what each is worth is kept for as long as its units are unchanged.

let troopsSeen = 0;
const serialOf = cachedBy((_: Troop) => ({ serial: ++troopsSeen }));

function keyOf(troops: readonly Troop[], terms: unknown): string {
  return JSON.stringify([troops.map((troop) => serialOf(troop).serial), terms]);
}

/**
 * Makes a store of estimates. `troops` are those in the attack, its own first, and `terms` is all else that the estimate
 * depends on, as plain data.
 */
export function estimates<T>(): (troops: readonly [Troop, ...Troop[]], terms: unknown, estimate: () => T) => T {
  const byTroop = cachedBy((_: Troop) => new Map<string, T>());
  return (troops, terms, estimate) => {
    const known = byTroop(troops[0]);
    const key = keyOf(troops, terms);
    if (!known.has(key)) known.set(key, estimate());
    return known.get(key) as T;
  };
}

/** An attack is planned when it is checked, and again straight away to be rolled. Plans are large, so only the last is kept. */
export function latestPlan<T>(): (troops: readonly Troop[], terms: unknown, plan: () => T) => T {
  let latest: { readonly key: string; readonly plan: T } | null = null;
  return (troops, terms, plan) => {
    const key = keyOf(troops, terms);
    if (latest?.key !== key) latest = { key, plan: plan() };
    return latest.plan;
  };
}
