// The computer's seat, and what a game must have before the computer can play in it.

import { hasWayThrough } from '../deck/playable.ts';
import { markersToPlace } from '../mission/plans.ts';
import { ok, refuse } from '../result.ts';
import { SIDES, type Side } from '../side.ts';
import { dealOf } from '../skirmish/battle.ts';
import { hasDeployed } from '../skirmish/zones.ts';
import type { Card, Cards } from '../units/card.ts';
import type { PlayerAction } from './actions.ts';
import type { Decision } from './events.ts';
import type { Game } from './game.ts';
import type { Level } from './levels.ts';
import { armyOf } from './muster.ts';
import type { ComputerRefusal } from './refusal.ts';
import { type Seated, seated } from './seats.ts';

/** Null in a game between people, and once an organiser has given its seat to someone else. */
export function computerIn({ computer, seats }: Pick<Game, 'computer' | 'seats'>): (Seated & { level: Level }) | null {
  const seat = computer && seated(seats, computer.player);
  return seat && computer && { ...seat, level: computer.level };
}

export function isComputers(game: Game, side: Side | null): boolean {
  return side !== null && computerIn(game)?.side === side;
}

/** It is at the table from the start, and accepts whatever it is asked. */
export function seatComputer(player: number, side: Side, level: Level): Decision {
  return ok([
    { type: 'computerSeated', player, level },
    { type: 'playerPresent', player },
    { type: 'alwaysAcceptSet', side, player, scope: 'everything' },
  ]);
}

export function setLevel(game: Game, level: Level): Decision {
  const computer = computerIn(game);
  if (!computer) return refuse({ reason: 'noComputer' });
  return ok(computer.level === level ? [] : [{ type: 'computerSeated', player: computer.id, level }]);
}

function barToCards(cards: readonly (Card | undefined)[]): ComputerRefusal | null {
  const hasProfiles = (card: Card | undefined): boolean =>
    card?.kinds.every(({ stats }) => Object.keys(stats).length > 0) ?? false;
  const count = cards.filter((card) => !hasProfiles(card)).length;
  return count > 0 ? { reason: 'computerNeedsCards', count } : null;
}

function barToTurnOne({ mission, deals }: Game): ComputerRefusal | null {
  if (mission.deck && !hasWayThrough(mission.deck.plan)) return { reason: 'noWayThrough' };
  const isReady = SIDES.every((side) => deals[side] && hasDeployed(mission, side)) && markersToPlace(mission) === null;
  return mission.deck && isReady ? null : { reason: 'computerNeedsTable' };
}

/** People can play by eye, with no plan or profiles. The computer cannot, so it does not begin without them. */
export function barAgainstComputer(game: Game, me: Seated, action: PlayerAction, cards: Cards): ComputerRefusal | null {
  if (!computerIn(game)) return null;
  switch (action.type) {
    case 'muster':
      // A player may still drop such units from their draft. The computer's list is taken whole or not at all.
      return isComputers(game, me.side) ? barToCards(action.units.map(({ card }) => card)) : null;
    case 'lock':
      return dealOf(game, me) ? null : barToCards(armyOf(game, me).units.map(({ id }) => cards(me.army, id)?.card));
    case 'importPlan':
      return hasWayThrough(action.plan) ? null : { reason: 'noWayThrough' };
    case 'clearPlan':
      return game.mission.turn > 0 ? { reason: 'computerNeedsTable' } : null;
    case 'nextTurn':
    case 'rollDamage':
      return game.mission.turn === 0 ? barToTurnOne(game) : null;
    default:
      return null;
  }
}
