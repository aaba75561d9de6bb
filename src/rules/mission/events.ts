import { type DamageRoll, type Effect, type Scatter, ventsAnArea } from '../damage/roll.ts';
import type { Order } from '../deck/generate.ts';
import type { Marker } from '../deck/objectives.ts';
import type { Plan } from '../deck/plan.ts';
import { applyChange, type DeckChange, type DeckState } from '../deck/state.ts';
import type { Die } from '../dice.ts';
import type { Edge, Quadrant, Zone } from '../geometry/compass.ts';
import type { RollOff } from '../roll-off.ts';
import { bySide, type Side, withSide } from '../side.ts';
import type { Entry } from '../skirmish/entries.ts';
import { BARE_GROUND } from '../skirmish/ground.ts';
import type { Arrivals } from '../skirmish/reserves.ts';
import type { Conditions, Mission, Setup, Vent } from './mission.ts';
import type { Tally } from './score.ts';

const VENTS_KEPT = 16;

/** What a destroyed objective sets off. */
export type Blast =
  | { readonly rule: 'cascadeFailure'; readonly dice: readonly Die[]; readonly markers: number }
  | { readonly rule: 'containmentFailure'; readonly clock: number; readonly strength: Die; readonly ap: Die }
  | { readonly rule: 'explosiveCargo' };

export type MissionEvent = Readonly<
  | { type: 'conditionsSet'; conditions: Partial<Conditions> }
  | { type: 'objectivesCounted'; die: Die; count: number }
  | { type: 'reservesHeld' | 'reservesBroughtOn'; side: Side; blips: readonly number[] }
  | ({ type: 'reservesRolled'; side: Side } & Arrivals)
  | { type: 'edgesRolled'; side: Side; entries: readonly Entry[] }
  | { type: 'playerTurnEnded'; side: Side; turn: number }
  | { type: 'deploymentRolledOff'; rollOff: RollOff }
  | { type: 'zoneRolled'; side: Side; die: Die }
  | { type: 'zoneTaken'; side: Side; zone: Zone }
  | { type: 'edgeNamed'; edge: Edge }
  | { type: 'firstTurnSettled'; die: Die | null; first: Side }
  | { type: 'turnStarted'; turn: number }
  | { type: 'ordnanceMarked'; fired: boolean }
  /** As releases up to 0.2.0 recorded a tap, which was no move of its own. */
  | { type: 'ordnanceNoted'; mission: number; turn: number; fired: boolean }
  | { type: 'damageRolled'; turn: number; roll: DamageRoll }
  | { type: 'doorsRolled'; doors: readonly Die[] }
  | { type: 'templatesScattered'; scatters: readonly Scatter[] }
  | { type: 'quadrantChosen'; quadrant: Quadrant }
  | { type: 'ventNamed'; turn: number; name: number }
  | { type: 'lengthRolled'; die: Die; granted: boolean }
  | { type: 'objectiveDestroyed'; number: number; blast: Blast | null }
  | { type: 'cascadeTraced'; number: number }
  | { type: 'tallied'; tally: Tally }
  | { type: 'bridgeRolled'; die: Die }
  | { type: 'planLaid'; id: number; plan: Plan; state: DeckState }
  | { type: 'planGenerated'; order: Order }
  | { type: 'planCleared' }
  | { type: 'objectivesPlaced'; markers: readonly Marker[] }
  | { type: 'doorsMoved'; change: DeckChange }
  /** `turn` is that of the roll that it answers, if any. */
  | { type: 'areaVented'; turn: number | null; change: DeckChange }
>;

function inSetup(mission: Mission, change: Partial<Setup>): Mission {
  return { ...mission, setup: { ...mission.setup, ...change } };
}

function withArrived(mission: Mission, side: Side, blips: readonly number[]): Mission {
  return { ...mission, arrived: withSide(mission.arrived, side, [...mission.arrived[side], ...blips]) };
}

function followedUp<R extends Effect['result']>(
  mission: Mission,
  result: R,
  change: Partial<Extract<Effect, { result: R }>>,
): Mission {
  const { damage } = mission;
  if (damage?.effect.result !== result) return mission;
  return { ...mission, damage: { ...damage, effect: { ...damage.effect, ...change } } };
}

function inVent(mission: Mission, turn: number | null, change: Partial<Vent>): Mission {
  return { ...mission, vents: mission.vents.map((vent) => (vent.turn === turn ? { ...vent, ...change } : vent)) };
}

function onDeck(mission: Mission, change: DeckChange): Mission {
  const { deck } = mission;
  return deck ? { ...mission, deck: { ...deck, state: applyChange(deck.state, change) } } : mission;
}

/** The areas vented on a plan go with it. */
function withDeck(mission: Mission, deck: Mission['deck']): Mission {
  return { ...mission, deck, vents: mission.vents.filter(({ onPlan }) => onPlan === null) };
}

function damaged(mission: Mission, roll: DamageRoll): Mission {
  const vent: Vent = { turn: mission.turn, quadrant: null, name: null, onPlan: null };
  const vents = ventsAnArea(roll.effect) ? [...mission.vents, vent] : mission.vents;
  const earlierVents = mission.earlierVents + Math.max(0, vents.length - VENTS_KEPT);
  return { ...mission, damage: roll, ordnance: false, vents: vents.slice(-VENTS_KEPT), earlierVents };
}

function wrecked(mission: Mission, number: number, cascadeChange: number): Mission {
  const cascade = { markers: mission.cascade.markers + cascadeChange };
  return { ...mission, wrecked: [...mission.wrecked, number], cascade };
}

/** A marker that falls after the players have counted those standing is no longer among them. */
function lessStanding(tally: Tally | null, fallen: number): Tally | null {
  const standing = tally?.counts.standing;
  return tally && standing
    ? { ...tally, counts: { ...tally.counts, standing: Math.max(0, standing - fallen) } }
    : tally;
}

export function evolveMission(mission: Mission, event: MissionEvent): Mission {
  switch (event.type) {
    case 'conditionsSet':
      return { ...mission, conditions: { ...mission.conditions, ...event.conditions } };
    case 'objectivesCounted':
      return inSetup(mission, { objectives: { die: event.die, count: event.count } });
    case 'reservesHeld':
      return {
        ...inSetup(mission, { reserves: withSide(mission.setup.reserves, event.side, event.blips) }),
        arrived: withSide(mission.arrived, event.side, []),
        entries: withSide(mission.entries, event.side, []),
      };
    case 'reservesBroughtOn':
      return withArrived(mission, event.side, event.blips);
    case 'reservesRolled': {
      const { side, rolls, arrived } = event;
      return { ...withArrived(mission, side, arrived), arrivals: withSide(mission.arrivals, side, { rolls, arrived }) };
    }
    case 'edgesRolled': {
      const rolled = event.entries.map((entry) => ({ ...entry, turn: mission.turn }));
      return {
        ...mission,
        entries: withSide(mission.entries, event.side, [...mission.entries[event.side], ...rolled]),
      };
    }
    case 'playerTurnEnded':
      return { ...mission, playerTurnsEnded: mission.playerTurnsEnded + 1, passesTurns: true };
    case 'deploymentRolledOff':
      return inSetup(mission, { rollOff: event.rollOff });
    case 'zoneRolled':
      return inSetup(mission, { zoneDie: event.die });
    case 'zoneTaken':
      return inSetup(mission, { zones: withSide(mission.setup.zones, event.side, event.zone) });
    case 'edgeNamed':
      return inSetup(mission, { edge: event.edge });
    case 'firstTurnSettled':
      return inSetup(mission, { seize: { die: event.die, first: event.first } });
    case 'turnStarted':
      return {
        ...mission,
        turn: event.turn,
        playerTurnsEnded: 0,
        arrivals: bySide(() => null),
        damage: null,
        blast: null,
        ordnance: false,
      };
    case 'ordnanceMarked':
      return { ...mission, ordnance: event.fired };
    case 'ordnanceNoted':
      // An undo passes over this event, so the turn that it spoke of may be gone. Nobody fires before the first.
      return event.mission === mission.id && event.turn === mission.turn && mission.turn > 0
        ? { ...mission, ordnance: event.fired }
        : mission;
    case 'damageRolled': {
      const { effect } = event.roll;
      return damaged(effect.result === 'surge' && effect.onPlan ? onDeck(mission, effect.onPlan) : mission, event.roll);
    }
    case 'doorsRolled':
      return followedUp(mission, 'surge', { doors: event.doors });
    case 'templatesScattered':
      return followedUp(mission, 'wildfire', { scatters: event.scatters });
    case 'quadrantChosen':
      return inVent(followedUp(mission, 'collapse', { quadrant: event.quadrant }), mission.turn, {
        quadrant: event.quadrant,
      });
    case 'ventNamed':
      return inVent(mission, event.turn, { name: event.name });
    case 'lengthRolled':
      return { ...mission, playerTurnsEnded: 2, sixthTurn: { die: event.die, granted: event.granted } };
    case 'objectiveDestroyed': {
      const { number, blast } = event;
      const victims = blast?.rule === 'cascadeFailure' ? blast.markers : 0;
      const tally = lessStanding(mission.tally, 1 + victims);
      return { ...wrecked(mission, number, victims), tally, blast: blast && { from: number, blast } };
    }
    case 'cascadeTraced':
      return wrecked(mission, event.number, -1);
    case 'tallied':
      return { ...mission, tally: event.tally, talliedOn: mission.turn };
    case 'bridgeRolled':
      return { ...mission, bridgeDie: event.die };
    case 'planLaid':
      return withDeck(mission, { id: event.id, plan: event.plan, state: event.state, markers: null });
    case 'planGenerated':
      return mission;
    case 'planCleared':
      return { ...withDeck(mission, null), ground: BARE_GROUND };
    case 'objectivesPlaced':
      return { ...mission, deck: mission.deck && { ...mission.deck, markers: event.markers } };
    case 'doorsMoved':
      return onDeck(mission, event.change);
    case 'areaVented':
      return inVent(onDeck(mission, event.change), event.turn, { onPlan: event.change });
  }
}
