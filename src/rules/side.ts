export const SIDES = ['attacker', 'defender'] as const;
export type Side = (typeof SIDES)[number];

export type BySide<T> = Readonly<Record<Side, T>>;

export function opposite(side: Side): Side {
  return side === 'attacker' ? 'defender' : 'attacker';
}

export function bySide<T>(make: (side: Side) => T): BySide<T> {
  return { attacker: make('attacker'), defender: make('defender') };
}

export function withSide<T>(record: BySide<T>, side: Side, value: T): BySide<T> {
  return { ...record, [side]: value };
}

/** The side with more, or null when they are level. */
export function ahead(counts: BySide<number>): Side | null {
  if (counts.attacker === counts.defender) return null;
  return counts.attacker > counts.defender ? 'attacker' : 'defender';
}

export const WINNERS = ['attacker', 'defender', 'draw'] as const;

export type Winner = Side | 'draw';
