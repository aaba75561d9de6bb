// What a side has told the referee to do for it in the enemy's turn. All of it is as secret as a hidden card.

export const REACTIONS = ['suppress', 'displace', 'brace'] as const;
export type Reaction = (typeof REACTIONS)[number];

export interface StandingOrders {
  readonly army: readonly Reaction[];
  /** By blip. A unit that is listed here does not follow the army's. */
  readonly units: Readonly<Record<number, readonly Reaction[]>>;
  /** By blip, the keys of the weapons that it strikes with. */
  readonly weapons: Readonly<Record<number, readonly string[]>>;
}

const NONE: StandingOrders = { army: [], units: {}, weapons: {} };

export function standingOf(deal: { readonly standing?: StandingOrders } | null): StandingOrders {
  return deal?.standing ?? NONE;
}

export function reactionsOf({ army, units }: StandingOrders, blip: number): readonly Reaction[] {
  return units[blip] ?? army;
}
