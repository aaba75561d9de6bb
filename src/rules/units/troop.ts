import { numberIn, type Stat } from './card.ts';
import type { Loss } from './harm.ts';
import { isAlive, type ModelGroup } from './model-groups.ts';
import type { UnitState } from './row.ts';

/** All the models of one counter, and what has befallen them. Whatever is left out does not hold. */
export interface Troop extends UnitState {
  readonly groups: readonly ModelGroup[];
  /** It regrouped as this turn began. */
  readonly regrouped?: boolean;
  /** It stands where Cold Void applies. */
  readonly inVacuum?: boolean;
  /** The highest Fear of any revealed enemy within 12". In a combat only those that it is locked with count. */
  readonly feared?: number;
  /** The Weapon Skill that it has lost to Concussive. */
  readonly concussed?: number;
  /** Rules from the mission or from friends nearby, as they would be printed. */
  readonly granted?: readonly string[];
}

/** What holds for the whole table. */
export interface Battlefield {
  /** The game turn, from 1. */
  readonly turn: number;
  readonly dark: boolean;
  readonly hull: boolean;
  /** A Hull Quake has made all floor Difficult. */
  readonly quake: boolean;
}

/** The card of one kind of model leaves blank, or prints as `*`, a number that the order needs. */
export interface NumbersLacking {
  readonly reason: 'numbersLacking';
  /** Its place among the order's troops: the one that acts is 0 and its target 1, unless it is a combat. */
  readonly troop: number;
  readonly unit: number;
  readonly kind: number;
  readonly stats: readonly (Stat | 'count')[];
}

export function livingIn({ groups }: Troop): ModelGroup[] {
  return groups.filter(isAlive);
}

export function modelsIn({ groups }: Troop): number {
  return groups.reduce((total, { left }) => total + (left ?? 0), 0);
}

export function isVehicle({ kind }: ModelGroup): boolean {
  return numberIn(kind.stats.Front) !== null;
}

/** One for each living kind of model whose card gives it. */
export function valuesOf(troop: Troop, stat: Stat): number[] {
  return livingIn(troop).flatMap(({ kind }) => numberIn(kind.stats[stat]) ?? []);
}

/** The first kind of model that lacks its count or one of the characteristics `needed` of it. */
export function lackOf(
  troop: Troop,
  place: number,
  needed: (group: ModelGroup) => readonly Stat[],
): NumbersLacking | null {
  for (const group of livingIn(troop)) {
    const printed = group.kind.stats;
    const unread = needed(group).filter((stat) => numberIn(printed[stat]) === null && printed[stat] !== '-');
    const stats = group.left === null ? (['count', ...unread] as const) : unread;
    if (stats.length > 0)
      return { reason: 'numbersLacking', troop: place, unit: group.unit.id, kind: group.index, stats };
  }
  return null;
}

export function afterLosses<T extends Troop>(troop: T, losses: readonly Loss[]): T {
  if (losses.length === 0) return troop;
  const suffer = (group: ModelGroup, { unit, kind, slain, wounds }: Loss): ModelGroup => {
    if (unit !== group.unit.id || kind !== group.index) return group;
    const lost = { slain: group.lost.slain + slain, wounds: group.lost.wounds + wounds };
    return { ...group, lost, left: group.left === null ? null : group.left - slain };
  };
  return { ...troop, groups: troop.groups.map((group) => losses.reduce(suffer, group)) };
}

/** What was lost between two states of one troop, with one entry for each kind of model. */
export function lossesBetween(before: Troop, after: Troop): Loss[] {
  return before.groups.flatMap(({ unit, index, lost }, place) => {
    const now = after.groups[place]?.lost ?? lost;
    const loss = { unit: unit.id, kind: index, slain: now.slain - lost.slain, wounds: now.wounds - lost.wounds };
    return loss.slain !== 0 || loss.wounds !== 0 ? loss : [];
  });
}
