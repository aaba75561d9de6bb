import type { Deal } from '../rules/skirmish/blip.ts';
import type { Unit } from '../rules/units/army.ts';
import { type Card, cardOf, unappliedOn } from '../rules/units/card.ts';
import { modelGroupsOf } from '../rules/units/model-groups.ts';
import { type Directory, ERASED } from './directory.ts';

/** A unit's card and its losses. Only a side's own view and the view of what is in sight may hold one. */
export interface UnitCard {
  readonly unit: number;
  readonly name: string;
  readonly card: Card;
  /** One for each kind. `left` is null if the card has no count. */
  readonly strengths: readonly { readonly left: number | null; readonly wounds: number }[];
  readonly notApplied: readonly string[];
}

export function unitCard(directory: Directory, deal: Deal, unit: Unit): UnitCard {
  const { card } = cardOf(directory.card, deal.army, unit);
  return {
    card,
    unit: unit.id,
    name: directory.name(deal.army, unit.name) ?? ERASED,
    strengths: modelGroupsOf(directory.card, deal, [unit]).map(({ left, lost }) => ({ left, wounds: lost.wounds })),
    notApplied: unappliedOn(card),
  };
}
