/** Something that Discord's own app would not let a user do. The bot never hears of it. */
export class Blocked extends Error {}

export function blockUnless(holds: unknown, reason: string): asserts holds {
  if (!holds) throw new Blocked(reason);
}
