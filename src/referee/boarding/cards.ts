import type { BoardingAction } from '../../rules/campaign/actions.ts';
import { armyOf } from '../../rules/campaign/muster.ts';
import type { Seated } from '../../rules/campaign/seats.ts';
import { dealOf } from '../../rules/skirmish/battle.ts';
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
  if (action.type !== 'correctCard') return;
  const deal = dealOf(game, me);
  const unit = deal?.units.find((each) => each.id === action.unit);
  if (!deal || !unit) return;
  const { card, revision } = cardOf(directory.card, deal.army, unit);
  const next = corrected(card, action.corrections);
  if (next.ok) saveCard(request.db, id, { army: deal.army, unit: unit.id, revision: revision + 1 }, next.value);
}
