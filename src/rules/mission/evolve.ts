import { evolveDamage, isDamageEvent } from '../damage/events.ts';
import { bySide, type Side, withSide } from '../side.ts';
import type { Battle } from '../skirmish/battle.ts';
import { afterPlayerTurns, evolveSkirmish } from '../skirmish/evolve.ts';
import { BARE_GROUND, type Ground } from '../skirmish/ground.ts';
import { sidesYetToPlay } from '../skirmish/sequence.ts';
import { isMissionEvent, type MissionEvent, type PlayEvent } from './events.ts';
import type { Mission, Setup } from './mission.ts';
import type { Tally } from './tally.ts';

function inSetup(mission: Mission, change: Partial<Setup>): Mission {
  return { ...mission, setup: { ...mission.setup, ...change } };
}

function withArrived(mission: Mission, side: Side, blips: readonly number[]): Mission {
  return { ...mission, arrived: withSide(mission.arrived, side, [...mission.arrived[side], ...blips]) };
}

/** Those that are held back after deploying leave the plan again. */
function withoutCounters(ground: Ground, side: Side, blips: readonly number[]): Ground {
  const kept = Object.entries(ground.positions[side]).filter(([blip]) => !blips.includes(Number(blip)));
  return { ...ground, positions: withSide(ground.positions, side, Object.fromEntries(kept)) };
}

/** The areas vented on a plan go with it. */
function withDeck(mission: Mission, deck: Mission['deck']): Mission {
  return { ...mission, deck, vents: mission.vents.filter(({ onPlan }) => onPlan === null) };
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

function withoutPlaces(tally: Tally, side: Side): Tally {
  const kept = Object.entries(tally.counts).filter(([key]) => key !== `${side}-line` && key !== `${side}-bridge`);
  return { ...tally, counts: Object.fromEntries(kept) };
}

const MAY_CHANGE_CONTROL: readonly PlayEvent['type'][] = [
  'turnStarted',
  'countersPlaced',
  'counterMoved',
  'blipsDestroyed',
];

/** Answers about who stands where last only until that may have changed. */
function tallyAfter(tally: Tally | null, event: PlayEvent): Tally | null {
  if (!tally) return null;
  const { control, ...others } = tally;
  const kept = control && MAY_CHANGE_CONTROL.includes(event.type) ? others : tally;
  return event.type === 'counterMoved' ? withoutPlaces(kept, event.side) : kept;
}

function evolveMission(mission: Mission, event: MissionEvent): Mission {
  switch (event.type) {
    case 'conditionsSet':
      return { ...mission, conditions: { ...mission.conditions, ...event.conditions } };
    case 'objectivesCounted':
      return inSetup(mission, { objectives: { die: event.die, count: event.count } });
    case 'reservesHeld':
      return {
        ...inSetup(mission, { reserves: withSide(mission.setup.reserves, event.side, event.blips) }),
        ground: mission.turn === 0 ? withoutCounters(mission.ground, event.side, event.blips) : mission.ground,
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
        ground: { ...mission.ground, templates: [], caught: null },
        ordnance: false,
      };
    case 'ordnanceMarked':
      return { ...mission, ordnance: event.fired };
    case 'ordnanceNoted':
      // An undo passes over this event, so the turn that it spoke of may be gone. Nobody fires before the first.
      return event.mission === mission.id && event.turn === mission.turn && mission.turn > 0
        ? { ...mission, ordnance: event.fired }
        : mission;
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
  }
}

function evolveSubject<G extends Battle<Mission>>(battle: G, event: PlayEvent): G {
  const { mission } = battle;
  switch (event.type) {
    // A new turn, or the roll for one, also ends any player turn that the table did not.
    case 'turnStarted':
    case 'lengthRolled': {
      const rested = afterPlayerTurns(battle, sidesYetToPlay(mission));
      return { ...rested, mission: evolveMission(rested.mission, event) };
    }
    default:
      if (isMissionEvent(event)) return { ...battle, mission: evolveMission(mission, event) };
      return isDamageEvent(event)
        ? { ...battle, mission: evolveDamage(mission, event) }
        : evolveSkirmish(battle, event);
  }
}

/** What any event within a mission does to it. It works on an observation as on a whole game. */
export function evolvePlay<G extends Battle<Mission>>(before: G, event: PlayEvent): G {
  const battle = evolveSubject(before, event);
  const tally = tallyAfter(battle.mission.tally, event);
  return tally === battle.mission.tally ? battle : { ...battle, mission: { ...battle.mission, tally } };
}
