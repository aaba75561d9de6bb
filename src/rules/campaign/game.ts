import { evolvePlay } from '../mission/evolve.ts';
import { type MissionInPlay, type Opening, openMission, ownConditions } from '../mission/mission.ts';
import { findEvent } from '../result.ts';
import { type BySide, bySide, type Side, withSide } from '../side.ts';
import { dealOf } from '../skirmish/battle.ts';
import { type Deal, forgetHidden } from '../skirmish/blip.ts';
import type { Placing } from '../skirmish/ground.ts';
import { tabletopOf } from '../skirmish/tabletop.ts';
import { type Army, NO_ARMY } from '../units/army.ts';
import { callsAfter, type LastCalls, NO_CALLS } from './calls.ts';
import { isNearEnemy } from './closing-in.ts';
import type { GameEvent, Move } from './events.ts';
import { eventTableOf, type Finish, type Format } from './format.ts';
import { endsCorrection, lapsesWith } from './lapses.ts';
import type { Level } from './levels.ts';
import { isPrivate, isUndoable } from './meanings.ts';
import { type AlwaysAccept, evolveQuestions, type HeldCorrection, type Question } from './question.ts';
import { DEFAULT_RULINGS, type Rulings } from './rulings.ts';
import { evolveSeats, NO_SEATS, type Seats, seated, withMoveBy } from './seats.ts';
import type { Fought } from './ships.ts';

/** The whole truth, secrets included. It holds no history, so its size does not grow with play. */
export interface Game extends MissionInPlay {
  readonly format: Format;
  readonly rulings: Rulings;
  /** How long a wait may last before it is nudged; 0 for never. */
  readonly reminderHours: number;
  readonly seats: Seats;
  /** Which player is the computer, if one is. */
  readonly computer: Readonly<{ player: number; level: Level }> | null;
  readonly fought: readonly Fought[];
  readonly finish: Finish | null;
  readonly endedAt: number | null;
  readonly armies: Readonly<Record<number, Army>>;
  /** The mission for which All or Nothing awaits an answer. */
  readonly proposed: number | null;
  readonly questions: readonly Question[];
  readonly corrections: readonly HeldCorrection[];
  readonly alwaysAccepts: BySide<AlwaysAccept | null>;
  /** The side that last deployed a counter near an enemy's. */
  readonly lastToCloseIn: Side | null;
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
  computer: null,
  fought: [],
  mission: openMission(UNOPENED, ownConditions(UNOPENED)),
  finish: null,
  cargoBlownIn: null,
  armies: {},
  deals: NO_DEALS,
  firstBlood: null,
  proposed: null,
  questions: [],
  corrections: [],
  alwaysAccepts: bySide(() => null),
  lastToCloseIn: null,
  endedAt: null,
  published: false,
  lastCall: NO_CALLS,
};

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

function withoutEndedCorrections(game: Game, event: GameEvent): Game {
  const corrections = game.corrections.filter((held) => !endsCorrection(held, event));
  return corrections.length === game.corrections.length ? game : { ...game, corrections };
}

export function evolve(before: Game, event: GameEvent): Game {
  const game = withoutEndedCorrections(before, event);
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
    case 'computerSeated':
      return { ...game, computer: { player: event.player, level: event.level } };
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
    case 'correctionHeld': {
      const { asker, side, proposal } = event;
      // Questions about the older card are dropped, so that nobody accepts numbers that they were not shown.
      const isOvertaken = (open: Question): boolean =>
        open.side === side &&
        (open.proposal.kind === 'infringement'
          ? open.proposal.breaches.some(({ rule }) => rule === 'blankFilled')
          : open.proposal.kind === 'card' && proposal.kind === 'card' && open.proposal.unit === proposal.unit);
      return without({ ...game, corrections: [...game.corrections, { asker, side, proposal }] }, isOvertaken);
    }
    case 'alwaysAcceptSet': {
      const { side, player, scope } = event;
      return { ...game, alwaysAccepts: withSide(game.alwaysAccepts, side, scope && { player, scope }) };
    }
    case 'countersPlaced': {
      const isNear = ({ spot }: Placing): boolean => isNearEnemy(tabletopOf(game), event.side, spot);
      const closesIn = game.mission.turn === 0 && event.placings.some(isNear);
      return evolvePlay(closesIn ? { ...game, lastToCloseIn: event.side } : game, event);
    }
    case 'undone':
      return { ...game, questions: [], proposed: null };
    case 'notesPublished':
      return { ...game, published: true, questions: [] };
    case 'seatLeft':
    case 'teamMateRemoved':
    case 'playerForgotten': {
      // Their questions go with them, so that they cannot come back on the other side and accept their own.
      const alwaysAccepts = bySide((side) =>
        game.alwaysAccepts[side]?.player === event.player ? null : game.alwaysAccepts[side],
      );
      const seats = evolveSeats(game.seats, event);
      return without({ ...game, seats, alwaysAccepts }, ({ asker }) => asker === event.player);
    }
    case 'seatTaken':
    case 'seatRequested':
    case 'seatRequestDeclined':
    case 'handoverAccepted':
    case 'playerPresent':
      return withKeysHeld({ ...game, seats: evolveSeats(game.seats, event) });
    case 'armyMustered':
      return { ...game, armies: { ...game.armies, [event.id]: event.army } };
    case 'blipsLocked':
      return withKeysHeld(evolvePlay(game, event));
    case 'objectiveDestroyed': {
      const cargoBlownIn = event.blast?.rule === 'explosiveCargo' ? game.mission.id : game.cargoBlownIn;
      return { ...evolvePlay(game, event), cargoBlownIn };
    }
    default:
      return evolvePlay(game, event);
  }
}

export function moveBy(game: Game, player: number | null, events: readonly GameEvent[], at: number): Move {
  const side = seated(game.seats, player)?.side ?? null;
  return { step: isPrivate(events) ? null : game.step + 1, player, side, at, events };
}

/** Whoever sends a whole list becomes the army's owner. Editing a list does not change its owner. */
function withOwner(game: Game, { player, events }: Move): Game {
  const { id = 0, army = NO_ARMY } = findEvent(events, 'armyMustered') ?? {};
  const { nextId } = game.armies[id] ?? NO_ARMY;
  if (player === null || army.units.length === 0 || army.units.some((unit) => unit.id < nextId)) return game;
  return { ...game, seats: { ...game.seats, owners: { ...game.seats.owners, [id]: player } } };
}

/** Looking at a game, declining something or leaving does not count as having played in it. */
const NOT_PLAYING: readonly GameEvent['type'][] = [
  'playerPresent',
  'playerForgotten',
  'seatLeft',
  'gameFinished',
  'consentRefused',
  'allOrNothingDeclined',
  'seatRequestDeclined',
];

/** A Roll button names the step of its side's latest attack. Moving that on outdates every button of an earlier turn. */
function withRollsOutdated(game: Game, events: readonly GameEvent[]): Game {
  if (!findEvent(events, 'playerTurnEnded') && !findEvent(events, 'turnStarted')) return game;
  const outdated = (deal: Deal | null): Deal | null => deal && { ...deal, attackedAt: game.step };
  return { ...game, deals: bySide((side) => outdated(game.deals[side])) };
}

export function applyMove(before: Game, move: Move): Game {
  const { step, at, player, events } = move;
  const open =
    before.questions.length > 0 && isUndoable(events)
      ? without(before, (question) => lapsesWith(question, events))
      : before;
  const played = events.reduce(evolve, withOwner({ ...open, step: step ?? before.step }, move));
  const game = withRollsOutdated(played, events);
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
