import { nameKey } from '../names.ts';
import { type Effects, rulesThatChange } from '../units/effects.ts';
import { type Attack, nextVictim } from './attack.ts';
import { type Reason, reasonsFor } from './needs.ts';
import { type Rolls, rollsOf } from './preview.ts';
import type { Use, WeaponRef } from './weapon-use.ts';

/** For one unit in one order: shots or blows, counting the saves that Brutal multiplies. */
export const MOST_ORDER_DICE = 1200;

export interface TooManyOrderDice {
  readonly reason: 'tooManyOrderDice';
  readonly count: number;
}

export function checkOrderDice(uses: readonly Use[]): TooManyOrderDice | null {
  const count = uses.reduce(
    (all, { attack, copies }) => all + copies * attack.count * (attack.rules.woundsEach ?? 1),
    0,
  );
  return count > MOST_ORDER_DICE ? { reason: 'tooManyOrderDice', count } : null;
}

/** Uses of one weapon that need the same rolls, whose dice are rolled together. */
export type Pool<U extends Use> = readonly [U, ...U[]];

/** `apart` tells uses apart that are otherwise alike. */
export function inPools<U extends Use>(uses: readonly U[], apart: (use: U) => unknown): Pool<U>[] {
  const pools = new Map<string, Pool<U>>();
  for (const use of uses) {
    const { strength, ap, rules, count } = use.attack;
    // These rules go by each bearer's dice, which can be told only if all have as many.
    const each = rules.masterCrafted || rules.getsHot ? count : null;
    const numbers = [strength, ap, use.weapon.type, rollsOf(use.attack), each];
    const key = JSON.stringify([nameKey(use.weapon.name), numbers, apart(use)]);
    const pool = pools.get(key);
    pools.set(key, pool ? [...pool, use] : [use]);
  }
  return [...pools.values()];
}

/** `copiesOf` gives how many of a use still count. */
export function attackOf<U extends Use>(pool: Pool<U>, copiesOf = ({ copies }: U): number => copies): Attack {
  const total = (each: (attack: Attack) => number): number =>
    pool.reduce((all, use) => all + copiesOf(use) * each(use.attack), 0);
  return {
    ...pool[0].attack,
    count: total(({ count }) => count),
    markers: total(({ markers }) => markers),
    bearers: total(() => 1),
  };
}

/** Who attacks with what, and why the numbers are as they are. */
export interface Explained<R extends string> extends WeaponRef {
  /** The weapons fired, or the models that strike. */
  readonly copies: number;
  readonly reasons: readonly (R | Reason)[];
  /** The attackers' rules that changed a number. */
  readonly changedBy: readonly string[];
  /** The target's rules that did. They tell what it is, so they are as secret as its name. */
  readonly resistedBy: readonly string[];
}

function resistedBy(attack: Attack): string[] {
  const { target } = attack;
  const first = nextVictim(target, 0);
  const withOwn = (rules: Effects): Rolls =>
    rollsOf({ ...attack, target: { ...target, models: [{ ...first, rules }] } });
  const withShared = (rules: Effects): Rolls => rollsOf({ ...attack, target: { ...target, rules } });
  return [...new Set([...rulesThatChange(first.rules, withOwn), ...rulesThatChange(target.rules, withShared)])];
}

export function explain<R extends string>(pool: Pool<Use<R>>): Explained<R> {
  const [{ ref, attack }] = pool;
  const changedBy = pool.flatMap((use) => rulesThatChange(use.attack.rules, use.numbersWith));
  return {
    ...ref,
    copies: pool.reduce((total, { copies }) => total + copies, 0),
    reasons: [...new Set([...pool.flatMap(({ reasons }) => reasons), ...reasonsFor(attack)])],
    changedBy: [...new Set(changedBy)],
    resistedBy: resistedBy(attack),
  };
}
