import type { Marker, PlacementRefusal } from './objectives.ts';
import type { Plan } from './plan.ts';
import { applyChange, type DeckChange, type DeckState, type DoorRefusal, type VentRefusal } from './state.ts';

export interface Deck {
  /** The step that laid it. */
  readonly id: number;
  readonly plan: Plan;
  readonly state: DeckState;
  readonly markers: readonly Marker[] | null;
}

export type DeckRefusal =
  DoorRefusal | VentRefusal | PlacementRefusal | { readonly reason: 'notADoor' | 'notAnArea'; readonly typed: string };

export function changedDeck(deck: Deck | null, change: DeckChange): Deck | null {
  return deck && { ...deck, state: applyChange(deck.state, change) };
}
