import { type Dice, d3 } from '../dice.ts';
import { BANDS, EDGES_OF, type Edge, OPPOSITE_ZONE, QUADRANTS, type Zone } from '../geometry/compass.ts';
import { ok, refuse } from '../result.ts';
import { rollOff } from '../roll-off.ts';
import { opposite, type Side } from '../side.ts';
import { rulesOf } from './compendium.ts';
import type { PlayEvent } from './events.ts';
import { type Mission, objectiveCount, wreckedCount } from './mission.ts';
import type { MissionDecision } from './refusal.ts';

export const SETUP_ROLLS = ['objectives', 'rollOff', 'zoneRoll', 'seize'] as const;
export type SetupRoll = (typeof SETUP_ROLLS)[number];

export const FREE_CHOICE_ON = 4;
const SEIZE_ON = 6;

export type SetupStep = Readonly<
  | { step: 'objectives' | 'rollOff' | 'seize' }
  | { step: 'zoneRoll'; side: Side; otherwise: Zone }
  /** In Salvation the roll-off's winner picks where the Attacker deploys, whoever that winner is. */
  | { step: 'zone'; chooser: Side; side: Side; zones: readonly Zone[] }
  | { step: 'edge'; edges: readonly Edge[] }
>;

/** The first side picks freely; the second rolls for the right to. */
function facingZones({ setup }: Mission, first: Side, open: readonly Zone[], all: readonly Zone[]): SetupStep | null {
  const taken = setup.zones[first];
  const second = opposite(first);
  if (taken === null) return { step: 'zone', chooser: first, side: first, zones: open };
  if (setup.zones[second] !== null) return null;
  if (setup.zoneDie === null) return { step: 'zoneRoll', side: second, otherwise: OPPOSITE_ZONE[taken] };
  return { step: 'zone', chooser: second, side: second, zones: all.filter((zone) => zone !== taken) };
}

function deploymentStep(mission: Mission): SetupStep | null {
  const { deployment } = rulesOf(mission.scenario);
  const { zones, edge } = mission.setup;
  const winner = mission.setup.rollOff?.winner;
  if (deployment === null || deployment === 'centre') return null;
  if (deployment === 'bands') return facingZones(mission, 'attacker', [1, 4], BANDS);
  if (winner === undefined) return { step: 'rollOff' };
  const facing = deployment === 'quarters' && facingZones(mission, winner, QUADRANTS, QUADRANTS);
  if (facing) return facing;
  if (typeof zones.attacker !== 'string') {
    return { step: 'zone', chooser: winner, side: 'attacker', zones: QUADRANTS };
  }
  return edge === null ? { step: 'edge', edges: EDGES_OF[zones.attacker] } : null;
}

/** Null when nothing is left to set up. */
export function nextSetupStep(mission: Mission): SetupStep | null {
  if (mission.scenario.type === 'free') return null;
  // Once a marker has fallen, a roll could only contradict the table.
  if (objectiveCount(mission) === null && wreckedCount(mission) === 0) return { step: 'objectives' };
  return deploymentStep(mission) ?? (mission.setup.seize === null && mission.turn === 0 ? { step: 'seize' } : null);
}

export function chooseZone(mission: Mission, side: Side, zone: Zone): MissionDecision {
  const due = nextSetupStep(mission);
  const allowed = due?.step === 'zone' && due.side === side && due.zones.includes(zone);
  return allowed ? ok([{ type: 'zoneTaken', side, zone }]) : refuse({ reason: 'outdated' });
}

export function nameEdge(mission: Mission, edge: Edge): MissionDecision {
  const due = nextSetupStep(mission);
  const allowed = due?.step === 'edge' && due.edges.includes(edge);
  return allowed ? ok([{ type: 'edgeNamed', edge }]) : refuse({ reason: 'outdated' });
}

export function declineToSeize(mission: Mission): MissionDecision {
  if (nextSetupStep(mission)?.step !== 'seize') return refuse({ reason: 'outdated' });
  return ok([{ type: 'firstTurnSettled', die: null, first: 'attacker' }]);
}

function countObjectives(mission: Mission, dice: Dice): PlayEvent[] {
  const { objectives } = rulesOf(mission.scenario);
  if (objectives === null) return [];
  const die = dice.roll(6);
  const rolled = objectives.die === 3 ? d3(die) : die.face;
  return [{ type: 'objectivesCounted', die, count: rolled + objectives.plus }];
}

export function rollSetup(mission: Mission, roll: SetupRoll, dice: Dice): MissionDecision {
  const due = nextSetupStep(mission);
  if (due?.step !== roll) return refuse({ reason: 'outdated' });
  if (due.step === 'objectives') return ok(countObjectives(mission, dice));
  if (due.step === 'rollOff') return ok([{ type: 'deploymentRolledOff', rollOff: rollOff(dice) }]);
  const die = dice.roll(6);
  if (due.step !== 'zoneRoll') {
    return ok([{ type: 'firstTurnSettled', die, first: die.face >= SEIZE_ON ? 'defender' : 'attacker' }]);
  }
  const rolled: PlayEvent = { type: 'zoneRolled', side: due.side, die };
  if (die.face >= FREE_CHOICE_ON) return ok([rolled]);
  return ok([rolled, { type: 'zoneTaken', side: due.side, zone: due.otherwise }]);
}
