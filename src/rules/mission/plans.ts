import type { Decision, GameEvent } from '../campaign/events.ts';
import type { Game } from '../campaign/game.ts';
import { carryState } from '../deck/carry.ts';
import type { Order, Style } from '../deck/generate.ts';
import { generatePlan } from '../deck/generate.ts';
import { type Marker, nearestMarker, placeMarkers, suggestTiles } from '../deck/objectives.ts';
import type { Area, Plan } from '../deck/plan.ts';
import { type DoorMove, SEALED, setDoors, ventArea, ventableAreas } from '../deck/state.ts';
import type { Dice } from '../dice.ts';
import { ok, refuse } from '../result.ts';
import { hasRule } from './compendium.ts';
import { type Mission, objectiveCount, type Vent } from './mission.ts';
import type { Scenario } from './scenario.ts';

/** Short enough to say across a table. */
const RANDOM_SEEDS = 100_000;
const NO_PLAN = refuse({ reason: 'noPlan' });

/** The plan says whether the battle is on the hull. One that is `edited` keeps what still fits of the old one's state. */
export function layPlan({ mission, step }: Game, plan: Plan, edited = false): Decision {
  if (!plan.hull && hasRule(mission.scenario, 'outerHull')) return refuse({ reason: 'missionIsOnHull' });
  const { deck } = mission;
  const state = edited && deck ? carryState(deck.plan, deck.state, plan) : SEALED;
  const laid: GameEvent = { type: 'planLaid', id: step + 1, plan, state };
  if (plan.hull === mission.conditions.hull) return ok([laid]);
  return ok([laid, { type: 'conditionsSet', conditions: { hull: plan.hull } }]);
}

export function clearPlan({ mission }: Game): Decision {
  if (!mission.deck) return NO_PLAN;
  const leavesHull = mission.deck.plan.hull && !hasRule(mission.scenario, 'outerHull');
  const indoors: GameEvent[] = leavesHull ? [{ type: 'conditionsSet', conditions: { hull: false } }] : [];
  return ok([{ type: 'planCleared' }, ...indoors]);
}

export function moveDoors({ mission: { deck } }: Game, moves: readonly DoorMove[]): Decision {
  if (!deck) return NO_PLAN;
  const change = setDoors(deck.plan, deck.state, moves);
  return change.ok ? ok([{ type: 'doorsMoved', change: change.value }]) : change;
}

/** Where a roll's vent may still go on the plan. */
export function areasFor({ deck }: Mission, vent: Vent): Area[] {
  if (!deck || vent.name !== null || vent.onPlan !== null) return [];
  return ventableAreas(deck.plan, deck.state, vent.quadrant ?? undefined);
}

/** `turn` is that of the roll that it answers. Vented by hand, an area answers the latest roll that it can. */
export function vent({ mission }: Game, area: Area, turn: number | null): Decision {
  if (!mission.deck) return NO_PLAN;
  const change = ventArea(mission.deck.plan, mission.deck.state, area);
  if (!change.ok) return change;
  const answered = mission.vents.findLast(
    (each) => each.turn === (turn ?? each.turn) && areasFor(mission, each).includes(area),
  );
  if (turn !== null && !answered) return refuse({ reason: 'outdated' });
  return ok([{ type: 'areaVented', turn: answered?.turn ?? null, change: change.value }]);
}

/** Null unless there is a plan, a goal and a known number of markers that are not on it yet. */
export function markersToPlace(mission: Mission): number | null {
  if (!mission.deck || mission.deck.markers || !mission.scenario.goal) return null;
  // The Bridge has nothing to destroy, but has its throne.
  const count = objectiveCount(mission);
  return count === 0 ? 1 : count;
}

/** With no tiles given, the bot picks legal ones. */
export function placeObjectives({ mission }: Game, tiles: readonly string[] | null): Decision {
  const count = markersToPlace(mission);
  const { deck, scenario } = mission;
  if (count === null || !deck || !scenario.goal) return refuse({ reason: 'outdated' });
  const picks = tiles ?? suggestTiles(deck.plan, scenario.goal, count);
  if (!picks) return refuse({ reason: 'noRoomForObjectives' });
  const markers = placeMarkers(deck.plan, scenario.goal, count, picks);
  return markers.ok ? ok([{ type: 'objectivesPlaced', markers: markers.value }]) : markers;
}

/** The next `count` markers that a Cascade Failure reaches, each the nearest to the last. */
export function cascadePath(standing: readonly Marker[], from: number, count: number): number[] {
  const start = standing.find(({ number }) => number === from);
  const next = count > 0 && start && nearestMarker(start, standing);
  if (!next) return [];
  return [
    next.number,
    ...cascadePath(
      standing.filter((marker) => marker !== start),
      next.number,
      count - 1,
    ),
  ];
}

/** The terrain is still standing, so the next mission starts on the same plan, sealed, if it is the right kind. */
export function keepPlan(game: Game, next: Scenario): GameEvent[] {
  const plan = game.mission.deck?.plan;
  return plan && plan.hull === hasRule(next, 'outerHull')
    ? [{ type: 'planLaid', id: game.step + 1, plan, state: SEALED }]
    : [];
}

/** The hull when the mission or the table has said so, but not merely because the last plan was one. */
function usualStyle({ scenario, conditions, deck }: Mission): Style {
  return hasRule(scenario, 'outerHull') || (conditions.hull && !deck) ? 'hull' : 'companionways';
}

export function layGeneratedPlan(game: Game, wanted: Partial<Order>, dice: Dice): Decision {
  const { seed = dice.pick(RANDOM_SEEDS), style = usualStyle(game.mission), size = '48x48' } = wanted;
  const order = { ...wanted, seed, style, size };
  const plan = generatePlan(order);
  const laid = plan.ok ? layPlan(game, plan.value) : plan;
  return laid.ok ? ok([...laid.value, { type: 'planGenerated', order }]) : laid;
}
