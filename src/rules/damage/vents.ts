import type { Area } from '../deck/plan.ts';
import { ventArea, ventableAreas } from '../deck/state.ts';
import { ok, refuse } from '../result.ts';
import type { DamageDecision } from './refusal.ts';
import type { DamagedBattle, ShipState, Vent } from './ship-state.ts';

/** Where a roll's vent may still go on the plan. */
export function areasFor({ deck }: ShipState, vent: Vent): Area[] {
  if (!deck || vent.name !== null || vent.onPlan !== null) return [];
  return ventableAreas(deck.plan, deck.state, vent.quadrant ?? undefined);
}

/** `turn` is that of the roll that it answers. Vented by hand, an area answers the latest roll that it can. */
export function ventAnswered(mission: ShipState, area: Area, turn: number | null): Vent | undefined {
  return mission.vents.findLast((each) => each.turn === (turn ?? each.turn) && areasFor(mission, each).includes(area));
}

export function vent({ mission }: DamagedBattle, area: Area, turn: number | null): DamageDecision {
  if (!mission.deck) return refuse({ reason: 'noPlan' });
  const change = ventArea(mission.deck.plan, mission.deck.state, area);
  if (!change.ok) return change;
  const answered = ventAnswered(mission, area, turn);
  if (turn !== null && !answered) return refuse({ reason: 'outdated' });
  return ok([{ type: 'areaVented', turn: answered?.turn ?? null, change: change.value }]);
}
