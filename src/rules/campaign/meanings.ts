import { holdsDice } from '../dice.ts';
import { SIDES, type Side } from '../side.ts';
import type { Board } from '../skirmish/board.ts';
import { bothHavePlaced } from '../skirmish/tabletop.ts';
import { hasDeployed } from '../skirmish/zones.ts';
import type { GameEvent } from './events.ts';

type EventType = GameEvent['type'];

export interface Meaning {
  /** The table may know all of an `open` event, a part of a `masked` one, and not even that a `private` one happened. */
  readonly secrecy: 'open' | 'masked' | 'private';
  /** An undo takes `play` back, and passes over the `standing` events: seats, drafts and questions. */
  readonly undo: 'play' | 'standing';
  /**
   * Whether its own maker needs consent to take it back, as after dice, a secret or an agreement. A move that was
   * exposed to a Suppress has shown whether one was ordered, even if none came.
   */
  readonly consent: 'always' | 'ifRolled' | 'ifExposed' | 'never';
  /**
   * How the table hears of it: in the `reply`; in a `notice` of its own; in the `turn`'s post, which is made if need be;
   * or in that post `inPlay`, and in the reply where there is none, as before Turn 1.
   */
  readonly post: 'reply' | 'notice' | 'turn' | 'inPlay';
  /** Whether a counter may see another that it did not, so that sight must be checked again. */
  readonly changesSight: boolean;
  /**
   * Whether it takes something from the enemy of whoever acted: `always`; `ifTheirs`, when the side that it names is
   * that enemy; `withCounters`, once both sides have them; or, as it changes the `ground` that both stand on, once both
   * have counters and Turn 1 has begun.
   */
  readonly takes: 'always' | 'ifTheirs' | 'withCounters' | 'ground' | 'never';
}

// biome-ignore format: a table
const MEANINGS = {
  gameStarted: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  missionOpened: { secrecy: 'open', undo: 'play', consent: 'ifRolled', post: 'reply', changesSight: false, takes: 'never' },
  resultReported: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  gameFinished: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  rulingsChanged: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  remindersSet: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  computerSeated: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  allOrNothingProposed: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  allOrNothingDeclined: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  allOrNothingAccepted: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply', changesSight: false, takes: 'never' },
  undone: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  notesPublished: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  consentAsked: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  consentGiven: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply', changesSight: false, takes: 'never' },
  correctionHeld: { secrecy: 'private', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  alwaysAcceptSet: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  consentRefused: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },

  seatTaken: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  seatLeft: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  seatRequested: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  seatRequestDeclined: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  handoverAccepted: { secrecy: 'masked', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  teamMateRemoved: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  playerPresent: { secrecy: 'private', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  playerForgotten: { secrecy: 'private', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },

  conditionsSet: { secrecy: 'open', undo: 'play', consent: 'never', post: 'inPlay', changesSight: true, takes: 'ground' },
  objectivesCounted: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply', changesSight: false, takes: 'never' },
  reservesHeld: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply', changesSight: false, takes: 'ground' },
  reservesRolled: { secrecy: 'open', undo: 'play', consent: 'ifRolled', post: 'turn', changesSight: false, takes: 'never' },
  edgesRolled: { secrecy: 'open', undo: 'play', consent: 'always', post: 'turn', changesSight: false, takes: 'never' },
  reservesBroughtOn: { secrecy: 'open', undo: 'play', consent: 'never', post: 'turn', changesSight: false, takes: 'ground' },
  playerTurnEnded: { secrecy: 'open', undo: 'play', consent: 'never', post: 'turn', changesSight: false, takes: 'ifTheirs' },
  deploymentRolledOff: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply', changesSight: false, takes: 'never' },
  zoneRolled: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply', changesSight: false, takes: 'never' },
  zoneTaken: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply', changesSight: false, takes: 'ifTheirs' },
  edgeNamed: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply', changesSight: false, takes: 'ground' },
  firstTurnSettled: { secrecy: 'open', undo: 'play', consent: 'ifRolled', post: 'reply', changesSight: false, takes: 'withCounters' },
  turnStarted: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply', changesSight: true, takes: 'withCounters' },
  lengthRolled: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply', changesSight: false, takes: 'withCounters' },
  objectiveDestroyed: { secrecy: 'open', undo: 'play', consent: 'ifRolled', post: 'reply', changesSight: false, takes: 'withCounters' },
  cascadeTraced: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply', changesSight: false, takes: 'withCounters' },
  tallied: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  bridgeRolled: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply', changesSight: false, takes: 'withCounters' },

  ordnanceNoted: { secrecy: 'open', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  ordnanceMarked: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  hitsRolled: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply', changesSight: false, takes: 'never' },
  blastTested: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply', changesSight: false, takes: 'never' },
  jumpTested: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply', changesSight: false, takes: 'never' },
  damageRolled: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply', changesSight: true, takes: 'withCounters' },
  doorsRolled: { secrecy: 'open', undo: 'play', consent: 'ifRolled', post: 'reply', changesSight: false, takes: 'never' },
  templatesScattered: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply', changesSight: false, takes: 'ground' },
  quadrantChosen: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply', changesSight: false, takes: 'ground' },
  ventNamed: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },

  planLaid: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply', changesSight: true, takes: 'ground' },
  planGenerated: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  planCleared: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply', changesSight: false, takes: 'ground' },
  objectivesPlaced: { secrecy: 'open', undo: 'play', consent: 'never', post: 'reply', changesSight: false, takes: 'ground' },
  doorsMoved: { secrecy: 'open', undo: 'play', consent: 'never', post: 'inPlay', changesSight: true, takes: 'ground' },
  areaVented: { secrecy: 'open', undo: 'play', consent: 'never', post: 'inPlay', changesSight: true, takes: 'ground' },

  countersPlaced: { secrecy: 'open', undo: 'play', consent: 'ifExposed', post: 'turn', changesSight: true, takes: 'ground' },
  countersDisplaced: { secrecy: 'open', undo: 'play', consent: 'never', post: 'turn', changesSight: true, takes: 'ifTheirs' },
  counterMoved: { secrecy: 'open', undo: 'play', consent: 'ifExposed', post: 'turn', changesSight: true, takes: 'ground' },
  sightJudged: { secrecy: 'open', undo: 'play', consent: 'never', post: 'turn', changesSight: false, takes: 'never' },
  templatesLanded: { secrecy: 'open', undo: 'play', consent: 'never', post: 'turn', changesSight: false, takes: 'ground' },
  countersCaught: { secrecy: 'open', undo: 'play', consent: 'never', post: 'turn', changesSight: false, takes: 'ground' },
  blipHit: { secrecy: 'masked', undo: 'play', consent: 'always', post: 'turn', changesSight: false, takes: 'ifTheirs' },
  blipHitAgain: { secrecy: 'open', undo: 'play', consent: 'always', post: 'turn', changesSight: false, takes: 'never' },

  unitShot: { secrecy: 'masked', undo: 'play', consent: 'always', post: 'turn', changesSight: false, takes: 'always' },
  structureAttacked: { secrecy: 'masked', undo: 'play', consent: 'always', post: 'turn', changesSight: false, takes: 'always' },
  chargeRolled: { secrecy: 'masked', undo: 'play', consent: 'always', post: 'turn', changesSight: false, takes: 'always' },
  combatFought: { secrecy: 'masked', undo: 'play', consent: 'always', post: 'turn', changesSight: false, takes: 'always' },
  testTaken: { secrecy: 'masked', undo: 'play', consent: 'always', post: 'turn', changesSight: false, takes: 'ifTheirs' },
  woundsRegained: { secrecy: 'masked', undo: 'play', consent: 'always', post: 'turn', changesSight: false, takes: 'never' },
  blastSuffered: { secrecy: 'masked', undo: 'play', consent: 'always', post: 'turn', changesSight: false, takes: 'ifTheirs' },
  reactionMade: { secrecy: 'open', undo: 'play', consent: 'always', post: 'turn', changesSight: false, takes: 'always' },
  unitRouted: { secrecy: 'open', undo: 'play', consent: 'always', post: 'turn', changesSight: false, takes: 'ifTheirs' },
  hazardSuffered: { secrecy: 'open', undo: 'play', consent: 'always', post: 'turn', changesSight: false, takes: 'ifTheirs' },
  objectiveExploded: { secrecy: 'open', undo: 'play', consent: 'always', post: 'turn', changesSight: false, takes: 'always' },
  modelExploded: { secrecy: 'open', undo: 'play', consent: 'always', post: 'turn', changesSight: false, takes: 'always' },
  standingOrdersSet: { secrecy: 'private', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },

  attackMade: { secrecy: 'masked', undo: 'play', consent: 'always', post: 'turn', changesSight: false, takes: 'always' },
  attackTyped: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply', changesSight: false, takes: 'never' },
  diceRolled: { secrecy: 'open', undo: 'play', consent: 'always', post: 'reply', changesSight: false, takes: 'never' },
  modelsLost: { secrecy: 'masked', undo: 'play', consent: 'always', post: 'turn', changesSight: false, takes: 'ifTheirs' },
  lossesRecorded: { secrecy: 'masked', undo: 'play', consent: 'never', post: 'turn', changesSight: true, takes: 'ifTheirs' },
  lossesNoted: { secrecy: 'private', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  cardCorrected: { secrecy: 'masked', undo: 'standing', consent: 'never', post: 'turn', changesSight: false, takes: 'never' },
  cardAmended: { secrecy: 'private', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  seenInTheDark: { secrecy: 'open', undo: 'play', consent: 'never', post: 'turn', changesSight: false, takes: 'ifTheirs' },

  armyMustered: { secrecy: 'private', undo: 'standing', consent: 'never', post: 'reply', changesSight: false, takes: 'never' },
  blipsLocked: { secrecy: 'masked', undo: 'play', consent: 'always', post: 'notice', changesSight: false, takes: 'never' },
  blipsRevealed: { secrecy: 'masked', undo: 'play', consent: 'always', post: 'turn', changesSight: true, takes: 'ifTheirs' },
  blipsHidden: { secrecy: 'masked', undo: 'play', consent: 'never', post: 'turn', changesSight: false, takes: 'never' },
  blipsDestroyed: { secrecy: 'masked', undo: 'play', consent: 'never', post: 'turn', changesSight: false, takes: 'ifTheirs' },
  blipsEscaped: { secrecy: 'masked', undo: 'play', consent: 'never', post: 'turn', changesSight: false, takes: 'withCounters' },
  characterSlain: { secrecy: 'masked', undo: 'play', consent: 'never', post: 'turn', changesSight: false, takes: 'ifTheirs' },
  characterJoined: { secrecy: 'masked', undo: 'play', consent: 'never', post: 'turn', changesSight: true, takes: 'ground' },
  characterLeft: { secrecy: 'masked', undo: 'play', consent: 'never', post: 'turn', changesSight: true, takes: 'ground' },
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

/** An army that is held back whole has its counters too, though none is on the plan yet. */
function isGroundShared(mission: Board): boolean {
  return mission.turn > 0 && mission.deck !== null && SIDES.every((side) => hasDeployed(mission, side));
}

/** The missions are as the action found it and as it leaves it. */
export function takesFromEnemy(event: GameEvent, actor: Side, before: Board, after: Board): boolean {
  const { takes } = meaningOf(event);
  if (takes === 'ifTheirs') return 'side' in event && event.side !== actor;
  if (takes === 'withCounters') return bothHavePlaced(before);
  return takes === 'ground' ? isGroundShared(before) || isGroundShared(after) : takes === 'always';
}

export function isPrivate(events: readonly Typed[]): boolean {
  return events.every((event) => meaningOf(event).secrecy === 'private');
}

/** These can come in the same move as some play. That is then undone as usual, and they stand. */
const BESIDE_PLAY: readonly EventType[] = ['cardAmended', 'alwaysAcceptSet'];

export function isUndoable(events: readonly Typed[]): boolean {
  const isPlay = (event: Typed): boolean => meaningOf(event).undo === 'play';
  const hasPlay = events.some(isPlay);
  return events.every((event) => isPlay(event) || (hasPlay && BESIDE_PLAY.includes(event.type)));
}

export function isBinding(event: Typed): boolean {
  const { consent } = meaningOf(event);
  if (consent === 'ifExposed') return 'exposed' in event && event.exposed === true;
  return consent === 'ifRolled' ? holdsDice(event) : consent === 'always';
}
