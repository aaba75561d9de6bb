import type { Unit } from './army.ts';
import { type Card, type Cards, cardOf, type Kind, MAX_MODELS, type Manner, numberIn } from './card.ts';
import { type Harm, type Loss, woundsLeftAfter } from './harm.ts';
import { rulesOfModel } from './model-rules.ts';
import { effectsOf } from './reading.ts';

/** One kind of model in a blip, as it now stands. */
export interface ModelGroup {
  readonly unit: Unit;
  readonly card: Card;
  readonly revision: number;
  readonly index: number;
  readonly kind: Kind;
  readonly lost: Harm;
  /** Null when the card does not say how many there were. */
  readonly left: number | null;
  /** Each model's Wounds or Hull Points, when whole. */
  readonly wounds: number | null;
}

const MOST_WOUNDS = 40;

/** An army, and what it has lost so far. */
export interface ArmyInPlay {
  readonly army: number;
  readonly losses?: readonly Loss[];
}

export function modelGroupsOf(cards: Cards, deal: ArmyInPlay, units: readonly Unit[]): ModelGroup[] {
  return units.flatMap((unit) => {
    const { card, revision } = cardOf(cards, deal.army, unit);
    return card.kinds.map((kind, index) => {
      const loss = deal.losses?.find((each) => each.unit === unit.id && each.kind === index);
      const lost = { slain: Math.max(0, loss?.slain ?? 0), wounds: Math.max(0, loss?.wounds ?? 0) };
      const left = kind.count === null ? null : Math.max(0, Math.min(kind.count - lost.slain, MAX_MODELS));
      const wounds = numberIn(kind.stats.W ?? kind.stats.HP);
      return { unit, card, revision, index, kind, lost, left, wounds: wounds ? Math.min(wounds, MOST_WOUNDS) : null };
    });
  });
}

/** The same models, each with the invulnerable save that it has against this manner of attack. */
export function savingAgainst(groups: readonly ModelGroup[], manner: Manner): ModelGroup[] {
  return groups.map((group) => {
    const { stats } = group.kind;
    const Inv = manner === 'fight' ? stats.InvMelee : stats.InvShooting;
    const better = (numberIn(Inv) ?? 7) < (numberIn(stats.Inv) ?? 7);
    return better ? { ...group, kind: { ...group.kind, stats: { ...stats, Inv } } } : group;
  });
}

export function isAlive({ left }: ModelGroup): boolean {
  return left !== 0;
}

export function seesInTheDark(groups: readonly ModelGroup[]): boolean {
  return groups.some((group) => isAlive(group) && effectsOf(rulesOfModel(group.card, group.kind).held).seesInTheDark);
}

/** The rank and file before their leaders, the wounded before the whole, and the Warlord last of all. */
export function plainestFirst(groups: readonly ModelGroup[]): ModelGroup[] {
  const standing = ({ unit, kind }: ModelGroup): number => {
    if (unit.role === 'character') return unit.warlord ? 4 : 3;
    return unit.role === 'attachment' ? 2 : Number(/\bcharacter\b/i.test(kind.type));
  };
  return groups
    .filter(isAlive)
    .sort(
      (a, b) => standing(a) - standing(b) || b.lost.wounds - a.lost.wounds || (b.kind.count ?? 0) - (a.kind.count ?? 0),
    );
}

/** Shares out harm among `groups`, in their order. */
export function lossesFrom(groups: readonly ModelGroup[], harm: Harm): Loss[] {
  const losses: Loss[] = [];
  let due = harm.slain;
  for (const { unit, index, left, lost, wounds: whole } of groups) {
    const slain = Math.min(due, left ?? due);
    const onSurvivors = slain === left ? 0 : woundsLeftAfter(slain, lost.wounds, whole ?? 1) + harm.wounds;
    const wounds = onSurvivors - lost.wounds;
    if (slain > 0 || wounds !== 0) losses.push({ unit: unit.id, kind: index, slain, wounds });
    if (slain !== left) break;
    due -= slain;
  }
  return losses;
}
