import type { Order } from '../deck/generate.ts';
import { distanceToDoor } from '../deck/places.ts';
import type { Plan } from '../deck/plan.ts';
import type { DoorMove } from '../deck/state.ts';
import { INCH } from '../geometry/spot.ts';
import type { Conditions } from '../mission/mission.ts';
import { sideToPlay } from '../mission/player-turns.ts';
import { findEvent } from '../result.ts';
import type { Side } from '../side.ts';
import { opposite } from '../side.ts';
import { withConsequences } from '../skirmish/consequences.ts';
import type { Tabletop } from '../skirmish/ground.ts';
import { placedOn } from '../skirmish/ground.ts';
import { isNotDue } from '../skirmish/reserves.ts';
import { isSightChecked, sightLines } from '../skirmish/sight.ts';
import { tabletopOf } from '../skirmish/tabletop.ts';
import type { MoveOrder } from '../skirmish/walk.ts';
import { plotWalk } from '../skirmish/walk.ts';
import { hasDeployed, outOfZone } from '../skirmish/zones.ts';
import type { BoardingAction } from './actions.ts';
import type { GameEvent } from './events.ts';
import type { Game } from './game.ts';

// No free scouting: what bends a rule is done at once, unless it would uncover an enemy counter.

/** How near a counter must be to work a door. */
const ARMS_REACH = 2 * INCH;

export const INFRINGEMENTS = [
  'tooFar',
  'outOfTurn',
  'awayFromEdge',
  'notArrived',
  'outOfZone',

  'farDoor',
  'planChanged',
  'lightChanged',
  'inSight',
  'hitAgain',
] as const;
export type Infringement = (typeof INFRINGEMENTS)[number];

/** An action that can wait for an Accept. Each is public. */
export type HeldAction = Readonly<
  | ({ type: 'moveCounter' } & MoveOrder)
  | { type: 'deployCounters' | 'nextTurn' | 'clearPlan' }
  | { type: 'hide'; blips: readonly number[] }
  | { type: 'hitAgain'; blip: number }
  | { type: 'moveDoors'; moves: readonly DoorMove[] }
  | { type: 'setConditions'; conditions: Partial<Conditions> }
  | { type: 'importPlan'; plan: Plan; quietly: boolean }
  | { type: 'generatePlan'; order: Order }
  | { type: 'rollDamage'; ordnance: boolean | null }
>;

export interface Infringing {
  /** Whose rule it bends. */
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
  return placedOn(table, side).every(({ spot }) => distanceToDoor(plan, door, spot) > ARMS_REACH);
}

/** It is judged without the damage roll, or the question would tell of the dice. Whoever taps, the strayer asks. */
function strayStart(game: Game, me: Side, heldAction: HeldAction): Infringing | null {
  if (game.mission.turn > 0) return null;
  const begun = withConsequences(game, [{ type: 'turnStarted', turn: 1 }]);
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
): Infringing | null {
  const table = tabletopOf(game);
  const scouts = (infringement: Infringement | null | false, heldAction: HeldAction): Infringing | null =>
    infringement && uncovers(events, side) ? { side, infringement, heldAction } : null;
  switch (action.type) {
    case 'nextTurn':
      return strayStart(game, side, { type: action.type });
    case 'rollDamage':
      return strayStart(game, side, { type: action.type, ordnance: action.ordnance });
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
