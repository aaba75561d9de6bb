import type { Vent } from '../damage/ship-state.ts';
import { areasFor } from '../damage/vents.ts';
import type { Side } from '../side.ts';
import { firstSide, sideToPlay } from '../skirmish/sequence.ts';
import type { Mission } from './mission.ts';
import { nextSetupStep } from './setup.ts';

const WAITS = ['zoneRoll', 'zone', 'edge', 'seize', 'templates', 'quadrant', 'vent', 'playerTurn', 'nextStep'] as const;

/** Something that the table is waiting for one side to do. None of them holds up the game. */
export interface Wait {
  readonly side: Side;
  readonly for: (typeof WAITS)[number];
}

function inSetup(mission: Mission): Wait | null {
  const due = nextSetupStep(mission);
  if (due?.step === 'zone') return { side: due.chooser, for: 'zone' };
  if (due?.step === 'zoneRoll') return { side: due.side, for: 'zoneRoll' };
  if (due?.step === 'edge') return { side: 'attacker', for: 'edge' };
  return due?.step === 'seize' ? { side: 'defender', for: 'seize' } : null;
}

function afterDamage(mission: Mission): Wait | null {
  const effect = mission.damage?.effect;
  if (!effect || !('rollOff' in effect) || !effect.rollOff) return null;
  const side = effect.rollOff.winner;
  if (effect.result === 'wildfire') return effect.scatters ? null : { side, for: 'templates' };
  if (effect.result === 'collapse' && effect.quadrant === null) return { side, for: 'quadrant' };
  const vent = mission.vents.find(({ turn }) => turn === mission.turn);
  return vent && awaitsArea(mission, vent) ? { side, for: 'vent' } : null;
}

/** The table has yet to say where the vent is. */
export function awaitsArea(mission: Mission, vent: Vent): boolean {
  return mission.deck ? areasFor(mission, vent).length > 0 : vent.name === null && !mission.conditions.hull;
}

/** The most pressing first. */
export function waitsOf(mission: Mission): Wait[] {
  const side = sideToPlay(mission);
  const turn: Wait = side ? { side, for: 'playerTurn' } : { side: firstSide(mission), for: 'nextStep' };
  if (mission.turn === 0) return [inSetup(mission) ?? turn];
  const question = afterDamage(mission);
  return question ? [question, turn] : [turn];
}

export function isTurn(wait: Wait): boolean {
  return wait.for === 'playerTurn' || wait.for === 'nextStep';
}
