import { evolveMission } from '../mission/events.ts';
import { type Mission, type Opening, openMission, ownConditions } from '../mission/mission.ts';
import { tallyAfter } from '../mission/score.ts';
import { findEvent } from '../result.ts';
import { type BySide, bySide, opposite, type Side, withSide } from '../side.ts';
import { type BlipEvent, type Deal, evolveDeal, forgetHidden } from '../skirmish/blip.ts';
import { evolveAttacks } from '../skirmish/evolve-attacks.ts';
import { groundAfter } from '../skirmish/evolve-ground.ts';
import { withLeaver } from '../skirmish/reserves.ts';
import { type Army, NO_ARMY } from '../units/army.ts';
import { callsAfter, type LastCalls, NO_CALLS } from './calls.ts';
import { eventTableOf, type Finish, type Format } from './campaign.ts';
import type { GameEvent, Move } from './events.ts';
import { isPrivate, isUndoable } from './meanings.ts';
import { dealOf } from './muster.ts';
import { evolveQuestions, lapsesWith, type Question } from './question.ts';
import { DEFAULT_RULINGS, type Rulings } from './rulings.ts';
import { evolveSeats, NO_SEATS, type Seats, seated, withMoveBy } from './seats.ts';
import type { Fought } from './ships.ts';

/** The whole truth, secrets included. It holds no history, so its size does not grow with play. */
export interface Game {
  /** Public moves so far, undone ones included. */
  readonly step: number;
  readonly format: Format;
  readonly rulings: Rulings;
  /** How long a wait may last before it is nudged; 0 for never. */
  readonly reminderHours: number;
  readonly seats: Seats;
  readonly fought: readonly Fought[];
  readonly mission: Mission;
  readonly finish: Finish | null;
  readonly endedAt: number | null;
  /** The mission in which Explosive Cargo went up, or 0 for an earlier round of a club event. */
  readonly cargoBlownIn: number | null;
  readonly armies: Readonly<Record<number, Army>>;
  readonly deals: BySide<Deal | null>;
  /** Who made this mission's first kill, as far as the blips tell. */
  readonly firstBlood: Side | 'unclear' | null;
  /** The mission for which All or Nothing awaits an answer. */
  readonly proposed: number | null;
  readonly questions: readonly Question[];
  readonly published: boolean;
  readonly lastCall: LastCalls;
}

const NO_DEALS = bySide(() => null);
const UNOPENED: Opening = {
  id: 0,
  number: 0,
  scenario: { type: 'free', goal: null },
  goalDie: null,
  lead: null,
  leadRollOff: null,
};

export const NEW_GAME: Game = {
  step: 0,
  format: { kind: 'free' },
  rulings: DEFAULT_RULINGS,
  reminderHours: 0,
  seats: NO_SEATS,
  fought: [],
  mission: openMission(UNOPENED, ownConditions(UNOPENED)),
  finish: null,
  cargoBlownIn: null,
  armies: {},
  deals: NO_DEALS,
  firstBlood: null,
  proposed: null,
  questions: [],
  endedAt: null,
  published: false,
  lastCall: NO_CALLS,
};

function firstBloodAfter({ firstBlood, deals }: Game, event: BlipEvent): Game['firstBlood'] {
  if (firstBlood !== null || !('toll' in event)) return firstBlood;
  // An attachment that is seen to die is no unit, so First Blood is still to be drawn.
  if (event.toll.units + event.toll.unseen === 0) return null;
  const enemy = opposite(event.side);
  // An enemy without blips may have lost a unit that the bot never heard of.
  return event.toll.units > 0 && deals[enemy] !== null ? enemy : 'unclear';
}

function without(game: Game, lapses: (question: Question) => boolean): Game {
  return { ...game, questions: game.questions.filter((question) => !lapses(question)) };
}

export function withKeysHeld(game: Game): Game {
  const players = game.seats.players.map((player) => {
    const deal = dealOf(game, player);
    return deal && !player.keys.includes(deal.id) ? { ...player, keys: [...player.keys, deal.id] } : player;
  });
  return { ...game, seats: { ...game.seats, players } };
}

export function evolve(before: Game, event: GameEvent): Game {
  const game = evolveOffTheGround(before, event);
  const ground = groundAfter(before.mission, game.mission.ground, event);
  const tally = tallyAfter(game.mission.tally, event);
  if (ground === game.mission.ground && tally === game.mission.tally) return game;
  return { ...game, mission: { ...game.mission, ground, tally } };
}

function evolveOffTheGround(game: Game, event: GameEvent): Game {
  switch (event.type) {
    case 'gameStarted': {
      const cargoBlownIn = eventTableOf(event.format)?.cargoBlown ? UNOPENED.id : null;
      return { ...game, format: event.format, rulings: event.rulings, cargoBlownIn };
    }
    case 'missionOpened': {
      const mission = openMission(event.opening, event.conditions);
      return { ...game, mission, deals: NO_DEALS, firstBlood: null, proposed: null, questions: [] };
    }
    case 'resultReported':
      return { ...game, fought: [...game.fought, { scenario: event.scenario, winner: event.winner }] };
    case 'gameFinished':
      return { ...game, finish: event.finish, questions: [] };
    case 'rulingsChanged': {
      const rulings = { ...game.rulings, ...event.rulings };
      const kept = (deal: Deal | null): Deal | null =>
        deal && rulings.memory === 'players' ? forgetHidden(deal) : deal;
      return { ...game, rulings, deals: bySide((side) => kept(game.deals[side])) };
    }
    case 'remindersSet':
      return { ...game, reminderHours: event.hours };
    case 'allOrNothingProposed':
      return { ...game, proposed: event.mission };
    case 'allOrNothingDeclined':
    case 'allOrNothingAccepted':
      return { ...game, proposed: null };
    case 'consentAsked':
    case 'consentGiven':
    case 'consentRefused':
      return { ...game, questions: evolveQuestions(game.questions, event) };
    case 'undone':
      return { ...game, questions: [], proposed: null };
    case 'notesPublished':
      return { ...game, published: true, questions: [] };
    case 'seatLeft':
    case 'teamMateRemoved':
    case 'playerForgotten':
      // Or they could come back on the other side and answer it.
      return without({ ...game, seats: evolveSeats(game.seats, event) }, ({ asker }) => asker === event.player);
    case 'seatTaken':
    case 'seatRequested':
    case 'seatRequestDeclined':
    case 'handoverAccepted':
    case 'playerPresent':
      return withKeysHeld({ ...game, seats: evolveSeats(game.seats, event) });
    case 'countersPlaced':
    case 'countersDisplaced':
    case 'counterMoved':
    case 'sightJudged':
    case 'templatesLanded':
    case 'countersCaught':
    case 'hitsRolled':
    case 'blastTested':
    case 'jumpTested':
      return game;

    case 'attackMade':
    case 'attackTyped':
    case 'diceRolled':
    case 'modelsLost':
    case 'lossesRecorded':
    case 'lossesNoted':
    case 'cardCorrected':
    case 'cardAmended':
    case 'seenInTheDark':
      return evolveAttacks(game, event);
    case 'armyMustered':
      return { ...game, armies: { ...game.armies, [event.id]: event.army } };
    case 'blipsLocked': {
      const { side, step, army, seal, units } = event;
      const blips = event.blips.map((ids, index) => ({
        number: index + 1,
        state: 'hidden' as const,
        units: ids,
        sighting: null,
      }));
      // Losses stand, even when a newcomer musters again.
      const toll = game.deals[side]?.toll ?? { units: 0, unseen: 0, warlord: false };
      const deal: Deal = { id: step, army, seal, units, blips, toll };
      // Numbers held in reserve were those of the blips before.
      const setup = { ...game.mission.setup, reserves: withSide(game.mission.setup.reserves, side, null) };
      return withKeysHeld({ ...game, mission: { ...game.mission, setup }, deals: withSide(game.deals, side, deal) });
    }
    case 'blipsRevealed':
    case 'blipsHidden':
    case 'blipsDestroyed':
    case 'blipsEscaped':
    case 'blipHit':
    case 'blipHitAgain':
    case 'characterSlain':
    case 'characterJoined':
    case 'characterLeft': {
      const deal = game.deals[event.side];
      const deals = withSide(game.deals, event.side, deal && evolveDeal(deal, event));
      const mission =
        event.type === 'characterLeft' ? withLeaver(game, event.side, event.from, event.to) : game.mission;
      return { ...game, mission, deals, firstBlood: firstBloodAfter(game, event) };
    }
    case 'objectiveDestroyed': {
      const cargoBlownIn = event.blast?.rule === 'explosiveCargo' ? game.mission.id : game.cargoBlownIn;
      return { ...game, mission: evolveMission(game.mission, event), cargoBlownIn };
    }
    default:
      return { ...game, mission: evolveMission(game.mission, event) };
  }
}

export function moveBy(game: Game, player: number | null, events: readonly GameEvent[], at: number): Move {
  const side = seated(game.seats, player)?.side ?? null;
  return { step: isPrivate(events) ? null : game.step + 1, player, side, at, events };
}

/** A whole list makes the army its giver's. An edit does not. */
function withOwner(game: Game, { player, events }: Move): Game {
  const { id = 0, army = NO_ARMY } = findEvent(events, 'armyMustered') ?? {};
  const { nextId } = game.armies[id] ?? NO_ARMY;
  if (player === null || army.units.length === 0 || army.units.some((unit) => unit.id < nextId)) return game;
  return { ...game, seats: { ...game.seats, owners: { ...game.seats.owners, [id]: player } } };
}

/** To look at a game, say no to it or leave it is not to play it. */
const NOT_PLAYING: readonly GameEvent['type'][] = [
  'playerPresent',
  'playerForgotten',
  'seatLeft',
  'gameFinished',
  'consentRefused',
  'allOrNothingDeclined',
  'seatRequestDeclined',
];

export function applyMove(before: Game, move: Move): Game {
  const { step, at, player, events } = move;
  const open =
    before.questions.length > 0 && isUndoable(events)
      ? without(before, (question) => lapsesWith(question, events))
      : before;
  const game = events.reduce(evolve, withOwner({ ...open, step: step ?? before.step }, move));
  return {
    ...game,
    seats: withMoveBy(game.seats, player, !events.every(({ type }) => NOT_PLAYING.includes(type))),
    endedAt: findEvent(events, 'gameFinished') ? at : game.endedAt,
    lastCall: callsAfter(game.lastCall, move),
  };
}

export function undoneSteps(moves: readonly Move[]): Set<number | null> {
  return new Set(
    moves.flatMap(({ events }) => events.flatMap((event) => (event.type === 'undone' ? [event.step] : []))),
  );
}
