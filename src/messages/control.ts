/** What one part of a custom id may hold: a whole number, a short word of ours, or one of a list. */
type Slot = 'number' | 'word' | readonly string[];
type Slots = Readonly<Record<string, Slot>>;

export type Args<S extends Slots> = {
  readonly [K in keyof S]: S[K] extends 'number' ? number : S[K] extends readonly (infer V)[] ? V : string;
};

/**
 * A button, menu or form. All that it needs is in its custom id, so it works after a restart.
 * Posted ids live for ever: never rename a control or change its slots.
 */
export interface Control<A> {
  readonly name: string;
  id(args: A): string;
  parse(id: string): A | null;
}

function read(slot: Slot, part: string): string | number | null {
  if (slot === 'number') return /^\d{1,15}$/.test(part) ? Number(part) : null;
  return slot === 'word' || slot.includes(part) ? part : null;
}

export function control<const S extends Slots>(name: string, slots: S): Control<Args<S>> {
  const entries = Object.entries(slots);
  return {
    name,
    id: (args: Args<S>): string => [name, ...entries.map(([key]) => args[key])].join(':'),
    parse(id: string): Args<S> | null {
      const parts = id.split(':').slice(1);
      const values = entries.map(([key, slot], index) => [key, read(slot, parts[index] ?? '')] as const);
      const fits = parts.length === entries.length && values.every(([, value]) => value !== null);
      return fits ? (Object.fromEntries(values) as Args<S>) : null;
    },
  };
}
