import { SEALED, ventableAreas } from '../deck/state.ts';
import { type Dice, sum } from '../dice.ts';
import type { Quadrant } from '../geometry/compass.ts';
import { ok, refuse } from '../result.ts';
import { type Commander, speaksFor } from '../skirmish/battle.ts';
import { bothHavePlaced } from '../skirmish/tabletop.ts';
import type { DamageDecision } from './refusal.ts';
import { rollScatter } from './roll.ts';
import type { DamagedBattle, ShipState } from './ship-state.ts';

export const MAX_AREA_NAME = 40;
const ANSWERED = refuse({ reason: 'outdated' });

/** Kept apart from the damage roll: whoever places the templates must not know where they will drift. */
export function scatterTemplates({ mission }: DamagedBattle, me: Commander, dice: Dice): DamageDecision {
  const effect = mission.damage?.effect;
  if (effect?.result !== 'wildfire' || effect.scatters !== null) return ANSWERED;
  // With counters, scattering now skips the placing of the templates, and only the roll-off's winner may skip that.
  const { winner } = effect.rollOff;
  if (bothHavePlaced(mission) && !speaksFor(me, winner)) return refuse({ reason: 'notYourAnswer', side: winner });
  const scatters = Array.from({ length: sum(effect.templates) }, () => rollScatter(dice));
  return ok([{ type: 'templatesScattered', scatters }]);
}

export function chooseQuadrant({ mission }: DamagedBattle, quadrant: Quadrant): DamageDecision {
  const effect = mission.damage?.effect;
  if (effect?.result !== 'collapse' || effect.quadrant !== null) return ANSWERED;
  const vented = mission.vents.find(({ turn }) => turn === mission.turn)?.onPlan?.vented;
  const touching = mission.deck && ventableAreas(mission.deck.plan, SEALED, quadrant);
  if (vented && !vented.some((area) => touching?.includes(area))) return refuse({ reason: 'ventedElsewhere' });
  return ok([{ type: 'quadrantChosen', quadrant }]);
}

export function isUnnamed({ vents }: ShipState, turn: number): boolean {
  return vents.some((vent) => vent.turn === turn && vent.name === null && vent.onPlan === null);
}

/** A vent lasts, so it can be named on any later turn. */
export function nameVent({ mission }: DamagedBattle, turn: number, name: number): DamageDecision {
  return isUnnamed(mission, turn) ? ok([{ type: 'ventNamed', turn, name }]) : ANSWERED;
}
