import type { Decision } from '../campaign/events.ts';
import type { Game } from '../campaign/game.ts';
import type { Seated } from '../campaign/seats.ts';
import { isPlayed } from '../campaign/seats.ts';
import { SEALED, ventableAreas } from '../deck/state.ts';
import { type Dice, rollMany, sum } from '../dice.ts';
import type { Quadrant } from '../geometry/compass.ts';
import type { Mission } from '../mission/mission.ts';
import { setConditions } from '../mission/turns.ts';
import { ok, refuse } from '../result.ts';
import { bothHavePlaced } from '../skirmish/ground.ts';
import { rollScatter } from './roll.ts';

export const MAX_AREA_NAME = 40;
const ANSWERED = refuse({ reason: 'outdated' });

/** Finishes a Power Surge that struck before the bot knew how many doors there are. */
export function rollDoors(game: Game, doors: number, dice: Dice): Decision {
  const effect = game.mission.damage?.effect;
  if (effect?.result !== 'surge' || effect.doors !== null || game.mission.deck) return ANSWERED;
  const counted = setConditions(game, { doors });
  return counted.ok ? ok([...counted.value, { type: 'doorsRolled', doors: rollMany(dice, doors) }]) : counted;
}

/** Kept apart from the damage roll: whoever places the templates must not know where they will drift. */
export function scatterTemplates({ mission, seats }: Game, me: Seated, dice: Dice): Decision {
  const effect = mission.damage?.effect;
  if (effect?.result !== 'wildfire' || effect.scatters !== null) return ANSWERED;
  // On the plan, scattering by eye gives up the placing, which is the winner's alone to give up.
  const { winner } = effect.rollOff;
  if (bothHavePlaced(mission) && me.side !== winner && isPlayed(seats, winner))
    return refuse({ reason: 'notYourAnswer', side: winner });
  const scatters = Array.from({ length: sum(effect.templates) }, () => rollScatter(dice));
  return ok([{ type: 'templatesScattered', scatters }]);
}

export function chooseQuadrant({ mission }: Game, quadrant: Quadrant): Decision {
  const effect = mission.damage?.effect;
  if (effect?.result !== 'collapse' || effect.quadrant !== null) return ANSWERED;
  const vented = mission.vents.find(({ turn }) => turn === mission.turn)?.onPlan?.vented;
  const touching = mission.deck && ventableAreas(mission.deck.plan, SEALED, quadrant);
  if (vented && !vented.some((area) => touching?.includes(area))) return refuse({ reason: 'ventedElsewhere' });
  return ok([{ type: 'quadrantChosen', quadrant }]);
}

export function isUnnamed({ vents }: Mission, turn: number): boolean {
  return vents.some((vent) => vent.turn === turn && vent.name === null && vent.onPlan === null);
}

/** A vent lasts, so it can be named on any later turn. */
export function nameVent({ mission }: Game, turn: number, name: number): Decision {
  return isUnnamed(mission, turn) ? ok([{ type: 'ventNamed', turn, name }]) : ANSWERED;
}
