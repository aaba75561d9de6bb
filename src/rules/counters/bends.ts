import type { BoardingAction } from '../actions.ts';
import { isNotDue } from '../blips/reserves.ts';
import type { Order } from '../deck/generate.ts';
import type { Plan } from '../deck/plan.ts';
import type { DoorMove } from '../deck/state.ts';
import type { GameEvent } from '../events.ts';
import type { Game } from '../game.ts';
import { distanceToDoor } from '../geometry/places.ts';
import { INCH } from '../geometry/spot.ts';
import type { Conditions } from '../mission/mission.ts';
import { sideToPlay } from '../mission/player-turns.ts';
import { findEvent } from '../result.ts';
import type { Side } from '../side.ts';
import { opposite } from '../side.ts';
import { withAftermath } from './judge.ts';
import type { MoveOrder } from './move.ts';
import { plotWalk } from './move.ts';
import type { Tabletop } from './position.ts';
import { placedOn } from './position.ts';
import { isJudged, sightLines } from './sight.ts';
import { tabletopOf } from './tabletop.ts';
import { hasDeployed, outOfZone } from './zones.ts';

// No free scouting: what bends a rule is done at once, unless it would uncover an enemy counter.

/** How near a counter must be to work a door. */
const ARMS_REACH = 2 * INCH;

export const BENDS = [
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
export type Bend = (typeof BENDS)[number];

/** An action that can wait for an Accept. Each is public. */
export type Deed = Readonly<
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

export interface Bending {
  /** Whose rule it bends. */
  readonly side: Side;
  readonly bend: Bend;
  readonly deed: Deed;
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
function strayStart(game: Game, me: Side, deed: Deed): Bending | null {
  if (game.mission.turn > 0) return null;
  const begun = withAftermath(game, [{ type: 'turnStarted', turn: 1 }]);
  const side = [me, opposite(me)].find((each) => outOfZone(tabletopOf(game), each).length > 0 && uncovers(begun, each));
  return side ? { side, bend: 'outOfZone', deed } : null;
}

function hidesInSight(game: Game, side: Side, blips: readonly number[]): boolean {
  const { mission } = game;
  const seen = sightLines(tabletopOf(game)).map((line) => line[side].number);
  return (
    isJudged(mission) && blips.some((blip) => seen.includes(blip) || mission.ground.contacts[side][blip] === 'revealed')
  );
}

/** Null unless the action, which came to these events, must wait for an Accept. */
export function bendingOf(
  game: Game,
  side: Side,
  action: BoardingAction,
  events: readonly GameEvent[],
): Bending | null {
  const table = tabletopOf(game);
  const scouts = (bend: Bend | null | false, deed: Deed): Bending | null =>
    bend && uncovers(events, side) ? { side, bend, deed } : null;
  switch (action.type) {
    case 'nextTurn':
      return strayStart(game, side, { type: action.type });
    case 'rollDamage':
      return strayStart(game, side, { type: action.type, ordnance: action.ordnance });
    case 'hitAgain':
      return { side, bend: 'hitAgain', deed: { type: action.type, blip: action.blip } };
    case 'hide': {
      const { blips = [] } = findEvent(events, 'blipsHidden') ?? {};
      return hidesInSight(game, side, blips) ? { side, bend: 'inSight', deed: { type: action.type, blips } } : null;
    }
    case 'moveCounter': {
      const { type, blip, to, via } = action;
      const walk = uncovers(events, side) ? plotWalk(table, side, action) : null;
      return scouts(walk?.ok ? walk.value.bend : null, { type, blip, to, via });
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
      return isJudged(game.mission) ? { side, bend: 'planChanged', deed: { type: action.type } } : null;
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
