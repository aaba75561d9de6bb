/** The first of those that are worth most. Undefined if there are none. */
export function bestOf<T>(items: Iterable<T>, worthOf: (item: T) => number): T | undefined {
  let best: T | undefined;
  let most = -Infinity;
  for (const item of items) {
    const worth = worthOf(item);
    if (worth <= most) continue;
    best = item;
    most = worth;
  }
  return best;
}

export function sumOf<T>(items: readonly T[], worthOf: (item: T) => number): number {
  return items.reduce((sum, item) => sum + worthOf(item), 0);
}
