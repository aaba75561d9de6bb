import { carryState } from '../deck/carry.ts';
import { generatePlan, type PlanOrder, type Style } from '../deck/generate.ts';
import { type Marker, nearestMarker, placeMarkers, suggestTiles } from '../deck/objectives.ts';
import type { Plan } from '../deck/plan.ts';
import { SEALED } from '../deck/state.ts';
import type { Dice } from '../dice.ts';
import { ok, refuse } from '../result.ts';
import { hasRule } from './compendium.ts';
import type { PlayEvent } from './events.ts';
import { type Mission, type MissionInPlay, objectiveCount } from './mission.ts';
import type { MissionDecision } from './refusal.ts';
import type { Scenario } from './scenario.ts';

/** Short enough to say across a table. */
const RANDOM_SEEDS = 100_000;
const NO_PLAN = refuse({ reason: 'noPlan' });

/** The plan says whether the battle is on the hull. One that is `edited` keeps what still fits of the old one's state. */
export function layPlan({ mission, step }: MissionInPlay, plan: Plan, edited = false): MissionDecision {
  if (!plan.hull && hasRule(mission.scenario, 'outerHull')) return refuse({ reason: 'missionIsOnHull' });
  const { deck } = mission;
  const state = edited && deck ? carryState(deck.plan, deck.state, plan) : SEALED;
  const laid: PlayEvent = { type: 'planLaid', id: step + 1, plan, state };
  if (plan.hull === mission.conditions.hull) return ok([laid]);
  return ok([laid, { type: 'conditionsSet', conditions: { hull: plan.hull } }]);
}

export function clearPlan({ mission }: MissionInPlay): MissionDecision {
  if (!mission.deck) return NO_PLAN;
  const leavesHull = mission.deck.plan.hull && !hasRule(mission.scenario, 'outerHull');
  const indoors: PlayEvent[] = leavesHull ? [{ type: 'conditionsSet', conditions: { hull: false } }] : [];
  return ok([{ type: 'planCleared' }, ...indoors]);
}

/** Null unless there is a plan, a goal and a known number of markers that are not on it yet. */
export function markersToPlace(mission: Mission): number | null {
  if (!mission.deck || mission.deck.markers || !mission.scenario.goal) return null;
  // The Bridge has nothing to destroy, but has its throne.
  const count = objectiveCount(mission);
  return count === 0 ? 1 : count;
}

/** With no tiles given, the bot picks legal ones. */
export function placeObjectives({ mission }: MissionInPlay, tiles: readonly string[] | null): MissionDecision {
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
export function keepPlan(game: MissionInPlay, next: Scenario): PlayEvent[] {
  const plan = game.mission.deck?.plan;
  return plan && plan.hull === hasRule(next, 'outerHull')
    ? [{ type: 'planLaid', id: game.step + 1, plan, state: SEALED }]
    : [];
}

/** The hull when the mission or the table has said so, but not merely because the last plan was one. */
function usualStyle({ scenario, conditions, deck }: Mission): Style {
  return hasRule(scenario, 'outerHull') || (conditions.hull && !deck) ? 'hull' : 'companionways';
}

export function randomSeed(dice: Dice): number {
  return dice.pick(RANDOM_SEEDS);
}

export function layGeneratedPlan(game: MissionInPlay, wanted: Partial<PlanOrder>, dice: Dice): MissionDecision {
  const { seed = randomSeed(dice), style = usualStyle(game.mission), size = '48x48' } = wanted;
  const order = { ...wanted, seed, style, size };
  const plan = generatePlan(order);
  const laid = plan.ok ? layPlan(game, plan.value) : plan;
  return laid.ok ? ok([...laid.value, { type: 'planGenerated', order }]) : laid;
}
