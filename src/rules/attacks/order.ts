import type { OutOfRange } from '../numbers.ts';

/**
 * The numbers that a player may give in place of the cards', for one attack, and the range of each. Where the least
 * is 0, that means none. Posted controls name them by their places here, so only add at the end.
 */
export const CHANGE_RANGES = {
  models: [1, 200],
  hits: [1, 999],
  dice: [1, 999],
  extra: [0, 10],
  skill: [1, 10],
  strength: [1, 20],
  ap: [0, 6],
  halfRange: [0, 1],
  vacuum: [0, 1],
  weaponSkill: [1, 10],
  toughness: [1, 12],
  armour: [7, 16],
  save: [0, 6],
  invulnerable: [0, 6],
  cover: [0, 6],
  feelNoPain: [0, 6],
  shrouded: [0, 6],
  wounds: [1, 12],
  leadership: [2, 12],
} as const;

export type Change = keyof typeof CHANGE_RANGES;
export const CHANGES = Object.keys(CHANGE_RANGES) as Change[];
export type Changes = Readonly<Partial<Record<Change, number>>>;

export interface AttackOrder {
  readonly blip: number;
  readonly target: number;
  /** The key of one of the blip's weapon groups, which also says whether it shoots or fights. */
  readonly weapon: string;
  readonly changes: Changes;
}

export function isSave(change: Change): boolean {
  return ['save', 'invulnerable', 'cover', 'feelNoPain', 'shrouded'].includes(change);
}

export function checkChanges(changes: Changes): OutOfRange | null {
  for (const change of CHANGES) {
    const value = changes[change];
    const [least, most] = CHANGE_RANGES[change];
    if (value === undefined) continue;
    if (!Number.isInteger(value) || value < least || value > most || (isSave(change) && value === 1)) {
      return { reason: 'outOfRange', typed: String(value), least: isSave(change) ? 2 : least, most };
    }
  }
  return null;
}

export type AttackRefusal = Readonly<
  | { reason: 'noSuchWeapon' | 'noTargetInSight' | 'cardLacks' | 'attackMade' | 'noModelsLeft' }
  | { reason: 'targetUnseen'; number: number }
  | { reason: 'attackLacks'; changes: readonly Change[] }
  | { reason: 'hazardLacks'; number: number }
>;
