import { seeded } from '../../src/rules/dice.ts';

export type Luck = ReturnType<typeof luckOf>;

/** A test's own seeded choices, apart from the bot's dice. */
export function luckOf(seed: number) {
  const below = seeded(seed);
  const oneOf = <T>(items: readonly T[]): T => items[below(items.length)];
  return {
    below,
    oneOf,
    percent: (chance: number) => below(100) < chance,
    weighted: <T>(items: readonly T[], weight: (item: T) => number): T =>
      oneOf(items.flatMap((item) => Array(weight(item)).fill(item))),
  };
}
