import type { BoardingAction } from '../../rules/campaign/actions.ts';
import { heldCardId, heldCards, withCorrections } from '../../rules/campaign/corrections.ts';
import type { GameEvent } from '../../rules/campaign/events.ts';
import { armyOf } from '../../rules/campaign/muster.ts';
import type { Seated } from '../../rules/campaign/seats.ts';
import { type Card, cardOf } from '../../rules/units/card.ts';
import { corrected } from '../../rules/units/correction.ts';
import { saveCard } from '../../store/cards.ts';
import type { GameRecord } from '../../views/record.ts';
import type { Submission } from '../request.ts';
import { earlierArmy } from './names.ts';

/** In the order that the action's events give out ids. */
function musteredCards(request: Submission, action: BoardingAction): readonly (Card | undefined)[] {
  if ('units' in action) return action.units.map(({ card }) => card);
  return action.type === 'reuseArmy' ? (earlierArmy(request, action.game)?.cards() ?? []) : [];
}

/** Events only point at cards. These are stored apart, so that they can be erased. */
export function keepCards(
  request: Submission,
  { id, game, directory }: GameRecord,
  me: Seated,
  action: BoardingAction,
): void {
  const { nextId } = armyOf(game, me);
  for (const [index, card] of musteredCards(request, action).entries()) {
    if (card) saveCard(request.db, id, { army: me.army, unit: nextId + index, revision: 0 }, card);
  }
  if (action.type !== 'correctCard' && action.type !== 'fillBlank') return;
  const deal = game.deals[me.side];
  const unit = deal?.units.find((each) => each.id === action.unit);
  if (!deal || !unit) return;
  const { card } = cardOf(withCorrections(game, me.side, heldCards(game, me.side), directory.card), deal.army, unit);
  const next = corrected(card, action.corrections);
  // Every correction is first stored as one that is held, and is copied from there when it comes to count.
  const held = { army: deal.army, unit: heldCardId(unit.id) };
  const revision = (directory.card(held.army, held.unit)?.revision ?? 0) + 1;
  if (next.ok) saveCard(request.db, id, { ...held, revision }, next.value);
}

/** Gives each unit whose correction these events make count its next card. */
export function keepCorrections(
  request: Submission,
  { id, directory }: GameRecord,
  events: readonly GameEvent[],
): void {
  for (const event of events) {
    if (event.type !== 'cardCorrected' && event.type !== 'cardAmended') continue;
    const held = directory.card(event.army, heldCardId(event.unit));
    if (held) saveCard(request.db, id, event, held.card);
  }
}
