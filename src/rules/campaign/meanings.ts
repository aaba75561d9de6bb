import { holdsDice } from '../dice.ts';
import type { GameEvent } from './events.ts';

type EventType = GameEvent['type'];

export interface Meaning {
  /** The table may know all of an `open` event, a part of a `masked` one, and not even that a `private` one happened. */
  readonly secrecy: 'open' | 'masked' | 'private';
  /** An undo takes `play` back, and passes over the `standing` events: seats, drafts and questions. */
  readonly undo: 'play' | 'standing';
  /** Whether its own maker needs consent to take it back, as after dice, a secret or an agreement. */
  readonly consent: 'always' | 'ifRolled' | 'never';
  /**
   * How the table hears of it: in the `reply`; in a `notice` of its own; in the `turn`'s post, which is made if need be;
   * or in that post `inPlay`, and in the reply where there is none, as before Turn 1.
   */
  readonly post: 'reply' | 'notice' | 'turn' | 'inPlay';
}

const MEANINGS = {
  gameStarted: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply' },
  missionOpened: { secrecy: 'open', undo: 'play', consent: 'ifRolled', post: 'reply' },
  resultReported: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply' },
  gameFinished: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply' },
  rulingsChanged: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply' },
  remindersSet: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply' },
  allOrNothingProposed: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply' },
  allOrNothingDeclined: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply' },
  allOrNothingAccepted: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply' },
  undone: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply' },
  notesPublished: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply' },
  consentAsked: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply' },
  consentGiven: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply' },
  consentRefused: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply' },

  seatTaken: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply' },
  seatLeft: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply' },
  seatRequested: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply' },
  seatRequestDeclined: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply' },
  handoverAccepted: { secrecy: 'masked', undo: 'standing', consent: 'never', post: 'reply' },
  teamMateRemoved: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply' },
  playerPresent: { secrecy: 'private', undo: 'standing', consent: 'never', post: 'reply' },
  playerForgotten: { secrecy: 'private', undo: 'standing', consent: 'never', post: 'reply' },

  conditionsSet: { secrecy: 'open', undo: 'play', consent: 'never', post: 'inPlay' },
  objectivesCounted: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply' },
  reservesHeld: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply' },
  reservesRolled: { secrecy: 'open', undo: 'play', consent: 'ifRolled', post: 'turn' },
  edgesRolled: { secrecy: 'open', undo: 'play', consent: 'always', post: 'turn' },
  reservesBroughtOn: { secrecy: 'open', undo: 'play', consent: 'never', post: 'turn' },
  playerTurnEnded: { secrecy: 'open', undo: 'play', consent: 'never', post: 'turn' },
  deploymentRolledOff: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply' },
  zoneRolled: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply' },
  zoneTaken: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply' },
  edgeNamed: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply' },
  firstTurnSettled: { secrecy: 'open', undo: 'play', consent: 'ifRolled', post: 'reply' },
  turnStarted: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply' },
  lengthRolled: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply' },
  objectiveDestroyed: { secrecy: 'open', undo: 'play', consent: 'ifRolled', post: 'reply' },
  cascadeTraced: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply' },
  tallied: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply' },
  bridgeRolled: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply' },

  ordnanceNoted: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply' },
  ordnanceMarked: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply' },
  hitsRolled: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply' },
  blastTested: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply' },
  jumpTested: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply' },
  damageRolled: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply' },
  doorsRolled: { secrecy: 'open', undo: 'play', consent: 'ifRolled', post: 'reply' },
  templatesScattered: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply' },
  quadrantChosen: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply' },
  ventNamed: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply' },

  planLaid: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply' },
  planGenerated: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply' },
  planCleared: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply' },
  objectivesPlaced: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply' },
  doorsMoved: { secrecy: 'open', undo: 'play', consent: 'never', post: 'inPlay' },
  areaVented: { secrecy: 'open', undo: 'play', consent: 'never', post: 'inPlay' },

  countersPlaced: { secrecy: 'open', undo: 'play', consent: 'never', post: 'turn' },
  countersDisplaced: { secrecy: 'open', undo: 'play', consent: 'never', post: 'turn' },
  counterMoved: { secrecy: 'open', undo: 'play', consent: 'never', post: 'turn' },
  sightJudged: { secrecy: 'open', undo: 'play', consent: 'never', post: 'turn' },
  templatesLanded: { secrecy: 'open', undo: 'play', consent: 'never', post: 'turn' },
  countersCaught: { secrecy: 'open', undo: 'play', consent: 'never', post: 'turn' },
  blipHit: { secrecy: 'masked', undo: 'play', consent: 'always', post: 'turn' },
  blipHitAgain: { secrecy: 'open', undo: 'play', consent: 'always', post: 'turn' },

  attackMade: { secrecy: 'masked', undo: 'play', consent: 'always', post: 'turn' },
  attackTyped: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply' },
  diceRolled: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply' },
  modelsLost: { secrecy: 'masked', undo: 'play', consent: 'always', post: 'turn' },
  lossesRecorded: { secrecy: 'masked', undo: 'play', consent: 'never', post: 'turn' },
  lossesNoted: { secrecy: 'private', undo: 'standing', consent: 'never', post: 'reply' },
  cardCorrected: { secrecy: 'masked', undo: 'standing', consent: 'never', post: 'turn' },
  cardAmended: { secrecy: 'private', undo: 'standing', consent: 'never', post: 'reply' },
  seenInTheDark: { secrecy: 'open', undo: 'play', consent: 'never', post: 'turn' },

  armyMustered: { secrecy: 'private', undo: 'standing', consent: 'never', post: 'reply' },
  blipsLocked: { secrecy: 'masked', undo: 'play', consent: 'always', post: 'notice' },
  blipsRevealed: { secrecy: 'masked', undo: 'play', consent: 'always', post: 'turn' },
  blipsHidden: { secrecy: 'masked', undo: 'play', consent: 'never', post: 'turn' },
  blipsDestroyed: { secrecy: 'masked', undo: 'play', consent: 'never', post: 'turn' },
  blipsEscaped: { secrecy: 'masked', undo: 'play', consent: 'never', post: 'turn' },
  characterSlain: { secrecy: 'masked', undo: 'play', consent: 'never', post: 'turn' },
  characterJoined: { secrecy: 'masked', undo: 'play', consent: 'never', post: 'turn' },
  characterLeft: { secrecy: 'masked', undo: 'play', consent: 'never', post: 'turn' },
} as const satisfies Record<EventType, Meaning>;

/** The events among `E` whose row says `M`. */
export type Meant<E extends Typed, M extends Partial<Meaning>> = E extends Typed
  ? (typeof MEANINGS)[E['type']] extends M
    ? E
    : never
  : never;

interface Typed {
  readonly type: EventType;
}

export function meaningOf({ type }: Typed): Meaning {
  return MEANINGS[type];
}

export function isPrivate(events: readonly Typed[]): boolean {
  return events.every((event) => meaningOf(event).secrecy === 'private');
}

export function isUndoable(events: readonly Typed[]): boolean {
  return events.every((event) => meaningOf(event).undo === 'play');
}

export function isBinding(event: Typed): boolean {
  const { consent } = meaningOf(event);
  return consent === 'ifRolled' ? holdsDice(event) : consent === 'always';
}
