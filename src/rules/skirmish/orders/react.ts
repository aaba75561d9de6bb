import { ok, refuse } from '../../result.ts';
import type { Skirmish } from '../battle.ts';
import { spotOfParty } from '../party.ts';
import {
  brace,
  displace,
  isAbleToReact,
  isInSuppressReach,
  isReactionSpent,
  suppress,
  wayToDisplace,
} from '../reactions.ts';
import { knowsWhoseTurn, sideToPlay } from '../sequence.ts';
import type { Reaction } from '../standing-orders.ts';
import type { Violation } from '../violation.ts';
import { planVolley, worthOfVolley } from '../volleys.ts';
import {
  brokenBy,
  checkNotDisguised,
  checkOnTable,
  type Pair,
  pairOf,
  type Targeted,
  targeting,
} from './attack-checks.ts';
import { type OrderRule, resolved } from './rule.ts';

/** A Reaction made by hand. Its `target` is the enemy that has moved, or is about to shoot or charge. */
export interface OrderToReact extends Targeted {
  readonly type: 'react';
  readonly reaction: Reaction;
}

/** A shot or a charge is declared aloud at the table, so only the other side can say that it was. */
function checkTrigger({ mission }: Skirmish, { party, enemy }: Pair, reaction: Reaction): Violation[] {
  const { blip, target } = targeting(party, enemy);
  if (reaction !== 'suppress') return [{ rule: 'notDeclared', blip, target, secret: false }];
  const isOnPlan = spotOfParty(mission, party) && spotOfParty(mission, enemy);
  const isTriggered = isOnPlan
    ? mission.phase === 'movement' && mission.lastMoved === target && isInSuppressReach(mission, party, enemy)
    : mission.phase === 'movement' || !knowsWhoseTurn(mission);
  return isTriggered ? [] : [{ rule: 'noTrigger', blip, target, secret: false }];
}

function checkReaction(state: Skirmish, pair: Pair, reaction: Reaction): Violation[] {
  const { mission } = state;
  const { party, enemy } = pair;
  const toPlay = sideToPlay(mission);
  const violations = [...checkOnTable(mission, party), ...checkTrigger(state, pair, reaction)];
  if (reaction === 'suppress') violations.push(...checkNotDisguised(party, enemy));
  if (knowsWhoseTurn(mission) && toPlay !== enemy.side) violations.push({ rule: 'outOfTurn', toPlay, secret: false });
  if (isReactionSpent(state, party.side, reaction)) violations.push({ rule: 'reactionSpent', secret: false });
  return [...violations, ...brokenBy(party, { cannotReact: !isAbleToReact(state, party) })];
}

export const REACT: OrderRule<OrderToReact> = {
  offers(state, { party, targets }) {
    const { mission } = state;
    const enemy = targets.find(({ blip }) => blip.number === mission.lastMoved);
    if (!enemy || sideToPlay(mission) !== enemy.side || !isInSuppressReach(mission, party, enemy)) return [];
    const isOpen = checkReaction(state, { party, enemy }, 'suppress').length === 0;
    const order: OrderToReact = { type: 'react', reaction: 'suppress', ...targeting(party, enemy) };
    return isOpen && worthOfVolley(state, party, enemy, { suppress: true }) ? [order] : [];
  },

  check(state, order) {
    const pair = pairOf(state, order);
    return pair.ok ? ok(checkReaction(state, pair.value, order.reaction)) : pair;
  },

  apply(state, order, dice) {
    const pair = pairOf(state, order);
    if (!pair.ok) return pair;
    const { party, enemy } = pair.value;
    if (state.mission.turn === 0) return refuse({ reason: 'noReactionYet' });
    // No menu offers a Reaction that is spent, so this is a second tap on one that did.
    if (isReactionSpent(state, party.side, order.reaction)) return refuse({ reason: 'outdated' });
    if (order.reaction === 'brace') return resolved(state, dice, (play) => brace(play, party, enemy, dice));
    if (order.reaction === 'displace') {
      const way = wayToDisplace(state, party, enemy);
      if (!way && spotOfParty(state.mission, party)) return refuse({ reason: 'nowhereToHide' });
      return resolved(state, dice, (play) => displace(play, party, enemy, way));
    }
    const volley = planVolley(state, party, enemy, { suppress: true });
    if (!volley.ok) return volley;
    return resolved(state, dice, (play) => suppress(play, { party, enemy, volley: volley.value }, dice));
  },
};
