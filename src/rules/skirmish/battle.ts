import type { Dice } from '../dice.ts';
import { type BySide, SIDES, type Side } from '../side.ts';
import type { Cards, StoredCard } from '../units/card.ts';
import type { Deal } from './blip.ts';
import type { Board } from './board.ts';

/** A mission's two forces on its board, secrets included. Their cards are kept apart. */
export interface Battle<B extends Board = Board> {
  /** Public moves so far, undone ones included. */
  readonly step: number;
  readonly mission: B;
  readonly deals: BySide<Deal | null>;
  /** Who made this mission's first kill, as far as the blips tell. */
  readonly firstBlood: Side | 'unclear' | null;
  readonly rulings: { readonly memory: 'players' | 'bot' };
}

/** All that an order is checked against and carried out on. It is plain data, and is never changed in place. */
export interface Skirmish<B extends Board = Board> extends Battle<B> {
  /** By army, and then by unit. */
  readonly cards: Readonly<Record<number, Readonly<Record<number, StoredCard | null>>>>;
}

/** A player, as far as a side's secrets go. */
export interface KeyHolder {
  readonly side: Side;
  /** The armies that are theirs. */
  readonly commanded: readonly number[];
}

/** The player who sends an action. */
export interface Commander extends KeyHolder {
  /** Nobody has played for the other side, so this phone plays for both. */
  readonly playsBoth: boolean;
}

/** What a rule is given beside its action. */
export interface InPlay<G extends Battle = Battle> {
  readonly game: G;
  readonly me: Commander;
  readonly dice: Dice;
  readonly cards: Cards;
}

export function speaksFor({ side, playsBoth }: Commander, other: Side): boolean {
  return side === other || playsBoth;
}

/** A side's blips open only to those who command the army that was locked. */
export function dealOf(
  { deals }: Pick<Battle, 'deals'>,
  player: Pick<KeyHolder, 'commanded'> & { readonly side: Side | null },
): Deal | null {
  const deal = player.side && deals[player.side];
  return deal && player.commanded.includes(deal.army) ? deal : null;
}

/** Each card is read when it is first asked for, since most orders need only two or three. */
function cardsOfDeal({ army, units }: Deal, cards: Cards): Skirmish['cards'][number] {
  const byUnit = {};
  for (const { id } of units) {
    let card: StoredCard | null | undefined;
    const get = (): StoredCard | null => {
      card ??= cards(army, id);
      return card;
    };
    Object.defineProperty(byUnit, id, { enumerable: true, get });
  }
  return byUnit;
}

export function skirmishOf<B extends Board>(battle: Battle<B>, cards: Cards): Skirmish<B> {
  const { step, mission, deals, firstBlood, rulings } = battle;
  const armies = SIDES.flatMap((side) => deals[side] ?? []).map((deal) => [deal.army, cardsOfDeal(deal, cards)]);
  return { step, mission, deals, firstBlood, rulings: { memory: rulings.memory }, cards: Object.fromEntries(armies) };
}

export function cardsIn({ cards }: Skirmish): Cards {
  return (army, unit) => cards[army]?.[unit] ?? null;
}
