import type { Manner } from '../attacks/order.ts';
import type { Harm } from '../attacks/wounds.ts';
import type { Unit } from '../blips/army.ts';
import { type Blip, type Deal, membersOf } from '../blips/blip.ts';
import { rulesOfModel } from '../units/model-rules.ts';
import { effectsOf } from '../units/reading.ts';
import { type Card, type Cards, cardOf, type Kind, MAX_MODELS, numberIn } from './card.ts';

/** What one kind of model has lost. In an event it is a change, which may be negative. */
export interface Loss extends Harm {
  readonly unit: number;
  readonly kind: number;
}

/** One kind of model in a blip, as it now stands. */
export interface Rank {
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

export function withLosses(deal: Deal, changes: readonly Loss[]): Deal {
  const losses = changes.reduce((all, change) => {
    const before = all.find(({ unit, kind }) => unit === change.unit && kind === change.kind);
    const [slain, wounds] = [(before?.slain ?? 0) + change.slain, (before?.wounds ?? 0) + change.wounds];
    return [...all.filter((each) => each !== before), { ...change, slain, wounds }];
  }, deal.losses ?? []);
  return { ...deal, losses };
}

export function ranksOf(cards: Cards, deal: Deal, units: readonly Unit[]): Rank[] {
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

/** Only those whom the enemy can see. Whoever has joined since counts for nothing until they are revealed. */
export function seenIn(deal: Deal, blip: Blip): Unit[] {
  return blip.state === 'revealed' ? membersOf(deal, blip).filter(({ id }) => blip.sighting?.units.includes(id)) : [];
}

/** The same models, each with the invulnerable save that it has against this manner of attack. */
export function savingAgainst(ranks: readonly Rank[], manner: Manner): Rank[] {
  return ranks.map((rank) => {
    const { stats } = rank.kind;
    const Inv = manner === 'fight' ? stats.InvMelee : stats.InvShooting;
    const better = (numberIn(Inv) ?? 7) < (numberIn(stats.Inv) ?? 7);
    return better ? { ...rank, kind: { ...rank.kind, stats: { ...stats, Inv } } } : rank;
  });
}

export function isAlive({ left }: Rank): boolean {
  return left !== 0;
}

export function seesInTheDark(ranks: readonly Rank[]): boolean {
  return ranks.some((rank) => isAlive(rank) && effectsOf(rulesOfModel(rank.card, rank.kind).held).seesInTheDark);
}

/** A unit keeps to the pace of its slowest model. Null unless the card gives every Move. */
export function moveOf(ranks: readonly Rank[]): number | null {
  const moves = ranks.filter(isAlive).map(({ kind }) => numberIn(kind.stats.M));
  return moves.length > 0 && moves.every((move) => move !== null) ? Math.min(...moves) : null;
}

/** The rank and file before their leaders, the wounded before the whole, and the Warlord last of all. */
export function plainestFirst(ranks: readonly Rank[]): Rank[] {
  const standing = ({ unit, kind }: Rank): number => {
    if (unit.role === 'character') return unit.warlord ? 4 : 3;
    return unit.role === 'attachment' ? 2 : Number(/\bcharacter\b/i.test(kind.type));
  };
  return ranks
    .filter(isAlive)
    .sort(
      (a, b) => standing(a) - standing(b) || b.lost.wounds - a.lost.wounds || (b.kind.count ?? 0) - (a.kind.count ?? 0),
    );
}

/** Shares out harm among `ranks`, in their order. */
export function lossesFrom(ranks: readonly Rank[], harm: Harm): Loss[] {
  const losses: Loss[] = [];
  let due = harm.slain;
  for (const { unit, index, left, lost } of ranks) {
    const slain = Math.min(due, left ?? due);
    // The first to die is the one who was wounded already.
    const wounds = (slain === left ? 0 : harm.wounds) - (slain > 0 ? lost.wounds : 0);
    if (slain > 0 || wounds !== 0) losses.push({ unit: unit.id, kind: index, slain, wounds });
    if (slain !== left) break;
    due -= slain;
  }
  return losses;
}
