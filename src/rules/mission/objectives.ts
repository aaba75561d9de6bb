import { clockHour } from '../damage/roll.ts';
import type { Dice, Die } from '../dice.ts';
import { ok, refuse } from '../result.ts';
import { hasRule } from './compendium.ts';
import type { PlayEvent } from './events.ts';
import { type Blast, type Mission, mostObjectives, objectiveCount, unwreckedNumbers, wreckedCount } from './mission.ts';
import { cascadePath } from './plans.ts';
import type { MissionDecision } from './refusal.ts';

const EXPLODES_ON = 6;

/** The first die is the marker's own; each later one is for the nearest marker left. */
function cascadeFailure(left: number, dice: Dice): Blast {
  const rolled: Die[] = [];
  do rolled.push(dice.roll(6));
  while (rolled.at(-1)?.face === EXPLODES_ON && rolled.length <= left);
  return { rule: 'cascadeFailure', dice: rolled, markers: rolled.slice(1).filter(explodes).length };
}

export function explodes(die: Die): boolean {
  return die.face === EXPLODES_ON;
}

function blastOf(mission: Mission, dice: Dice): Blast | null {
  const { scenario } = mission;
  if (hasRule(scenario, 'cascadeFailure')) {
    return cascadeFailure(mostObjectives(mission) - wreckedCount(mission) - 1, dice);
  }
  if (hasRule(scenario, 'containmentFailure')) {
    return { rule: 'containmentFailure', strength: dice.roll(6), ap: dice.roll(6), clock: clockHour(dice) };
  }
  return hasRule(scenario, 'explosiveCargo') ? { rule: 'explosiveCargo' } : null;
}

/** The markers that a cascade took, when there is no doubt which they are. */
function certainVictims(mission: Mission, number: number, blast: Blast | null): number[] {
  if (blast?.rule !== 'cascadeFailure' || objectiveCount(mission) === null) return [];
  const standing = mission.deck?.markers?.filter((marker) => !mission.wrecked.includes(marker.number));
  if (standing && mission.cascade.markers === 0) return cascadePath(standing, number, blast.markers);
  const others = unwreckedNumbers(mission).filter((other) => other !== number);
  return others.length === blast.markers + mission.cascade.markers ? others : [];
}

function checkNumber(mission: Mission, number: number): MissionDecision {
  const most = mostObjectives(mission);
  if (most === 0) return refuse({ reason: 'nothingToDestroy' });
  if (number < 1 || number > most) return refuse({ reason: 'noSuchObjective', number, most });
  return mission.wrecked.includes(number) ? refuse({ reason: 'objectiveGone', number }) : ok([]);
}

/** Says which marker a Cascade Failure took. It is already counted, and has had its roll. */
export function traceCascade(mission: Mission, number: number): MissionDecision {
  if (mission.cascade.markers === 0) return refuse({ reason: 'outdated' });
  const checked = checkNumber(mission, number);
  return checked.ok ? ok([{ type: 'cascadeTraced', number }]) : checked;
}

/** While a cascade's victim is unnamed, a number could be that marker, which is already counted, or a `fresh` kill. */
export function destroyObjective(mission: Mission, number: number, dice: Dice, fresh = false): MissionDecision {
  const checked = checkNumber(mission, number);
  if (!checked.ok) return checked;
  if (wreckedCount(mission) >= mostObjectives(mission)) return traceCascade(mission, number);
  if (mission.cascade.markers > 0 && !fresh) return refuse({ reason: 'whichMarker', number });

  const blast = blastOf(mission, dice);
  const events: PlayEvent[] = [{ type: 'objectiveDestroyed', number, blast }];
  for (const victim of certainVictims(mission, number, blast)) events.push({ type: 'cascadeTraced', number: victim });
  if (wreckedCount(mission) === 0 && !mission.conditions.damage) {
    events.push({ type: 'conditionsSet', conditions: { damage: true } });
  }
  return ok(events);
}
