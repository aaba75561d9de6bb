import { distanceToDoor } from '../deck/places.ts';
import { findEvent } from '../result.ts';
import { opposite, type Side } from '../side.ts';
import { DOOR_REACH } from '../skirmish/orders/door.ts';
import { isNotDue } from '../skirmish/reserves.ts';
import { sideToPlay } from '../skirmish/sequence.ts';
import { isSightChecked, sightLines } from '../skirmish/sight.ts';
import { placedOn, type Tabletop, tabletopOf } from '../skirmish/tabletop.ts';
import { plotWalk } from '../skirmish/walk.ts';
import { hasDeployed, outOfZone } from '../skirmish/zones.ts';
import type { Cards } from '../units/card.ts';
import type { BoardingAction } from './actions.ts';
import { withConsequences } from './consequences.ts';
import type { GameEvent } from './events.ts';
import type { Game } from './game.ts';
import type { HeldAction, Infringement } from './held-actions.ts';

// No free scouting: what breaks a rule is done at once, unless it would uncover an enemy counter.

export interface Infringing {
  /** The side that breaks the rule. */
  readonly side: Side;
  readonly infringement: Infringement;
  readonly heldAction: HeldAction;
}

function uncovers(events: readonly GameEvent[], side: Side): boolean {
  return events.some((event) => event.type === 'blipsRevealed' && event.side === opposite(side));
}

function isOutOfReach(table: Tabletop, side: Side, number: number): boolean {
  const plan = table.mission.deck?.plan;
  const door = plan?.doors.find((each) => each.number === number);
  if (!plan || !door) return false;
  return placedOn(table, side).every(({ spot }) => distanceToDoor(plan, door, spot) > DOOR_REACH);
}

/** The side with a counter outside its zone asks, whoever starts the turn. The damage roll is left out, to keep its dice unseen. */
function strayStart(game: Game, me: Side, heldAction: HeldAction, cards: Cards): Infringing | null {
  if (game.mission.turn > 0) return null;
  const begun = withConsequences(game, [{ type: 'turnStarted', turn: 1 }], cards);
  const side = [me, opposite(me)].find((each) => outOfZone(tabletopOf(game), each).length > 0 && uncovers(begun, each));
  return side ? { side, infringement: 'outOfZone', heldAction } : null;
}

function hidesInSight(game: Game, side: Side, blips: readonly number[]): boolean {
  const { mission } = game;
  const seen = sightLines(tabletopOf(game)).map((line) => line[side].number);
  return (
    isSightChecked(mission) &&
    blips.some((blip) => seen.includes(blip) || mission.ground.contacts[side][blip] === 'revealed')
  );
}

/** Null unless the action, which came to these events, must wait for an Accept. */
export function infringingOf(
  game: Game,
  side: Side,
  action: BoardingAction,
  events: readonly GameEvent[],
  cards: Cards,
): Infringing | null {
  const table = tabletopOf(game);
  const scouts = (infringement: Infringement | null | false, heldAction: HeldAction): Infringing | null =>
    infringement && uncovers(events, side) ? { side, infringement, heldAction } : null;
  switch (action.type) {
    case 'nextTurn':
      return strayStart(game, side, { type: action.type }, cards);
    case 'rollDamage':
      return strayStart(game, side, { type: action.type, ordnance: action.ordnance }, cards);
    case 'hitAgain':
      return { side, infringement: 'hitAgain', heldAction: { type: action.type, blip: action.blip } };
    case 'hide': {
      const { blips = [] } = findEvent(events, 'blipsHidden') ?? {};
      return hidesInSight(game, side, blips)
        ? { side, infringement: 'inSight', heldAction: { type: action.type, blips } }
        : null;
    }
    case 'moveCounter': {
      const { type, blip, to, via } = action;
      const walk = uncovers(events, side) ? plotWalk(table, side, action) : null;
      return scouts(walk?.ok ? walk.value.infringement : null, { type, blip, to, via });
    }
    case 'deployCounters': {
      const { placings = [] } = findEvent(events, 'countersPlaced') ?? {};
      const early = placings.some(({ blip }) => isNotDue(game.mission, side, blip)) && 'notArrived';
      const late = !hasDeployed(game.mission, side) && 'awayFromEdge';

      return scouts(late || early || (sideToPlay(game.mission) !== side && 'outOfTurn'), { type: action.type });
    }
    case 'moveDoors': {
      const { moved = [] } = findEvent(events, 'doorsMoved')?.change ?? {};
      return scouts(moved.some(({ door }) => isOutOfReach(table, side, door)) && 'farDoor', {
        type: action.type,
        moves: moved,
      });
    }
    case 'setConditions':
      return scouts('lightChanged', { type: action.type, conditions: action.conditions });
    // It uncovers nobody, but both sides could then be put down anywhere.
    case 'clearPlan':
      return isSightChecked(game.mission)
        ? { side, infringement: 'planChanged', heldAction: { type: action.type } }
        : null;
    case 'importPlan':
      return scouts('planChanged', { type: action.type, plan: action.plan, quietly: false });
    case 'generatePlan': {
      const order = findEvent(events, 'planGenerated')?.order;
      return order ? scouts('planChanged', { type: action.type, order }) : null;
    }
    default:
      return null;
  }
}
