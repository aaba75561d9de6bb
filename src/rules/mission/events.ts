import type { DamageEvent } from '../damage/events.ts';
import type { PlanOrder } from '../deck/generate.ts';
import type { Marker } from '../deck/objectives.ts';
import type { Plan } from '../deck/plan.ts';
import type { DeckState } from '../deck/state.ts';
import type { Die } from '../dice.ts';
import type { Edge, Zone } from '../geometry/compass.ts';
import type { RollOff } from '../roll-off.ts';
import type { Side } from '../side.ts';
import type { Conditions, Entry } from '../skirmish/board.ts';
import type { SkirmishEvent } from '../skirmish/events.ts';
import type { Arrivals, Blast } from './mission.ts';
import type { Tally } from './tally.ts';

export type MissionEvent = Readonly<
  | { type: 'conditionsSet'; conditions: Partial<Conditions> }
  | { type: 'objectivesCounted'; die: Die; count: number }
  | { type: 'reservesHeld' | 'reservesBroughtOn'; side: Side; blips: readonly number[] }
  | ({ type: 'reservesRolled'; side: Side } & Arrivals)
  | { type: 'edgesRolled'; side: Side; entries: readonly Entry[] }
  | { type: 'deploymentRolledOff'; rollOff: RollOff }
  | { type: 'zoneRolled'; side: Side; die: Die }
  | { type: 'zoneTaken'; side: Side; zone: Zone }
  | { type: 'edgeNamed'; edge: Edge }
  | { type: 'firstTurnSettled'; die: Die | null; first: Side }
  | { type: 'turnStarted'; turn: number }
  | { type: 'ordnanceMarked'; fired: boolean }
  /**
   * How releases up to 0.2.0 recorded a tap on the Ordnance button. It cannot be upgraded to `ordnanceMarked`: it had
   * no step, so the undos stored after it passed over it, and would take back the wrong moves if it became one.
   */
  | { type: 'ordnanceNoted'; mission: number; turn: number; fired: boolean }
  | { type: 'lengthRolled'; die: Die; granted: boolean }
  | { type: 'objectiveDestroyed'; number: number; blast: Blast | null }
  | { type: 'cascadeTraced'; number: number }
  | { type: 'tallied'; tally: Tally }
  | { type: 'bridgeRolled'; die: Die }
  | { type: 'planLaid'; id: number; plan: Plan; state: DeckState }
  | { type: 'planGenerated'; order: PlanOrder }
  | { type: 'planCleared' }
  | { type: 'objectivesPlaced'; markers: readonly Marker[] }
>;

/** Any event within a mission. */
export type PlayEvent = SkirmishEvent | DamageEvent | MissionEvent;

const MISSION_EVENTS: Readonly<Record<MissionEvent['type'], true>> = {
  conditionsSet: true,
  objectivesCounted: true,
  reservesHeld: true,
  reservesBroughtOn: true,
  reservesRolled: true,
  edgesRolled: true,
  deploymentRolledOff: true,
  zoneRolled: true,
  zoneTaken: true,
  edgeNamed: true,
  firstTurnSettled: true,
  turnStarted: true,
  ordnanceMarked: true,
  ordnanceNoted: true,
  lengthRolled: true,
  objectiveDestroyed: true,
  cascadeTraced: true,
  tallied: true,
  bridgeRolled: true,
  planLaid: true,
  planGenerated: true,
  planCleared: true,
  objectivesPlaced: true,
};

export function isMissionEvent(event: PlayEvent): event is MissionEvent {
  return Object.hasOwn(MISSION_EVENTS, event.type);
}
