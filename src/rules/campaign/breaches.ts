// What is unclean about an action. An order is clean if the core finds no violation. Any other action rests on the
// player's word, unless it has a row here that says when the rules allow it.

import { CHANGES, type Change } from '../attacks/order.ts';
import { modelsWith } from '../attacks/weapon-groups.ts';
import { byCase, type Cases } from '../cases.ts';
import { hitsOwedByCard } from '../damage/hits.ts';
import type { Vent } from '../damage/ship-state.ts';
import { ventAnswered } from '../damage/vents.ts';
import { countsItself } from '../mission/final-count.ts';
import { type Score, score } from '../mission/score.ts';
import { battlefieldOf } from '../mission/standing.ts';
import type { Tally } from '../mission/tally.ts';
import { turnToRoll } from '../mission/turns.ts';
import { waitsOf } from '../mission/waits.ts';
import { opposite, SIDES, type Side } from '../side.ts';
import { isOrderAction, type OrderAction, orderOf } from '../skirmish/actions.ts';
import { aim } from '../skirmish/aim.ts';
import { skirmishOf } from '../skirmish/battle.ts';
import { hasUnseen } from '../skirmish/blip.ts';
import { check } from '../skirmish/core.ts';
import { checkJoining, checkLeaving } from '../skirmish/joining.ts';
import { partyOf, spotOfParty } from '../skirmish/party.ts';
import { FIRST_ARRIVALS, isNotDue } from '../skirmish/reserves.ts';
import { knowsWhoseTurn, sidesYetToPlay } from '../skirmish/sequence.ts';
import { isSightChecked, sightLines } from '../skirmish/sight.ts';
import { bothHavePlaced, placedOn, tabletopOf } from '../skirmish/tabletop.ts';
import type { Violation } from '../skirmish/violation.ts';
import { LONGEST_MOVE } from '../skirmish/walk.ts';
import { outOfZone, zoneOf } from '../skirmish/zones.ts';
import type { Cards } from '../units/card.ts';
import { modelsIn } from '../units/troop.ts';
import type { PlayerAction } from './actions.ts';
import { isNearEnemy } from './closing-in.ts';
import { blanksFilledFor } from './corrections.ts';
import type { Game } from './game.ts';
import type { Breach } from './held-actions.ts';

export interface Finding {
  readonly breach: Breach;
  /** To say it in public would tell something of a hidden blip. */
  readonly secret?: boolean;
  /** It takes from the enemy in itself, whatever comes of the action. */
  readonly takes?: boolean;
  /** The side that is at fault, if that may not be the one that acts. */
  readonly of?: Side;
}

const CLEAN: Finding[] = [];
const BY_HAND: Finding[] = [{ breach: { rule: 'byHand' } }];

function takingIf(holds: boolean, breach: Breach): Finding[] {
  return holds ? [{ breach, takes: true }] : CLEAN;
}

function afterTurnOne({ mission }: Game, breach: Breach): Finding[] {
  return mission.turn > 0 ? [{ breach }] : CLEAN;
}

/** `winner` is the side that won the right to choose. */
function ofPick(side: Side, winner: Side | null | undefined): Finding[] {
  return takingIf(winner === opposite(side), { rule: 'theirPick' });
}

function ofAwaitedPick({ mission }: Game, side: Side): Finding[] {
  return ofPick(side, waitsOf(mission)[0]?.side);
}

/** An area that answers no damage roll is vented by hand. */
function ofVent(side: Side, answered: Vent | undefined): Finding[] {
  return answered ? ofPick(side, answered.winner) : BY_HAND;
}

/** With no zones, the fault is that of the side that came too near the other. */
function ofDeployment(game: Game, side: Side): Finding[] {
  const table = tabletopOf(game);
  if (outOfZone(table, side).length > 0) return [{ breach: { rule: 'startsOutOfZone' }, of: side }];
  const isTooNear =
    game.lastToCloseIn === side &&
    zoneOf(table, side) === null &&
    placedOn(table, side).some(({ spot }) => isNearEnemy(table, side, spot));
  return isTooNear ? [{ breach: { rule: 'startsTooNear' }, of: side }] : CLEAN;
}

function ofNewTurn(game: Game, side: Side): Finding[] {
  const { mission } = game;
  if (mission.turn === 0) return SIDES.flatMap((each) => ofDeployment(game, each));
  return takingIf(knowsWhoseTurn(mission) && sidesYetToPlay(mission).includes(opposite(side)), { rule: 'skipsTurn' });
}

function hidesInSight(game: Game, side: Side, blips: readonly number[]): boolean {
  const { mission } = game;
  if (!isSightChecked(mission)) return false;
  const seen = sightLines(tabletopOf(game)).map((line) => line[side].number);
  const isRevealed = (blip: number): boolean => game.deals[side]?.blips[blip - 1]?.state === 'revealed';
  return blips
    .filter(isRevealed)
    .some((blip) => seen.includes(blip) || mission.ground.contacts[side][blip] === 'revealed');
}

/**
 * Hits are rolled once for each counter, so too few, or any that come before the result has caught it, would spare a
 * unit those that it is owed. A `count` of null is every model.
 */
function ofHits(game: Game, side: Side, blip: number, cards: Cards, count: number | null | 'typed'): Finding[] {
  const { mission } = game;
  const party = partyOf(game, side, blip, cards);
  if (!party.ok || !isSightChecked(mission) || !spotOfParty(mission, party.value)) return CLEAN;
  const owed = hitsOwedByCard(mission, party.value);
  if (owed === null) return CLEAN;
  const isTooSoon = waitsOf(mission).some((wait) => wait.for === 'templates' || wait.for === 'quadrant');
  const isTooFew = count === 'typed' ? owed > 0 : (count ?? modelsIn(party.value)) < owed;
  if (!isTooSoon && !isTooFew) return CLEAN;
  const rule = isTooSoon ? 'hitsTooSoon' : 'hitsByHand';
  return [{ breach: { rule }, takes: true, secret: hasUnseen(party.value.blip) }];
}

/** With counters and cards the bot keeps the score, so a player may change it unasked only to their own cost. */
function ofTally(game: Game, side: Side, tally: Tally, cards: Cards): Finding[] {
  if (!countsItself(skirmishOf(game, cards))) return CLEAN;
  const scoreBy = (answers: Tally | null): Score =>
    score(battlefieldOf({ ...game, mission: { ...game.mission, tally: answers } }, cards));
  const before = scoreBy(game.mission.tally);
  const { totals, winner } = scoreBy(tally);
  const enemy = opposite(side);
  const gainsPoints = totals[side] > before.totals[side] || totals[enemy] < before.totals[enemy];
  const gainsResult = winner !== before.winner && (winner === side || before.winner === enemy);
  return takingIf(gainsPoints || gainsResult, { rule: 'scoreChanged', totals, winner });
}

type Context = [Game, Side, Cards];

const ALLOWED: Partial<Cases<Exclude<PlayerAction, OrderAction>, 'type', Finding[], Context>> = {
  // The rules force all that comes of these.
  endPlayerTurn: CLEAN,
  rollSetup: CLEAN,
  scatterTemplates: CLEAN,
  placeTemplates: CLEAN,
  traceCascade: CLEAN,
  sufferHazards: CLEAN,
  lock: CLEAN,
  // An owner may do this at any time, even if Night Vision then sees someone.
  reveal: CLEAN,
  // Each of these asks for an Accept of its own.
  recordLosses: CLEAN,
  correctCard: CLEAN,
  fillBlank: CLEAN,

  nextTurn: (_, game, side) => ofNewTurn(game, side),
  rollDamage(_, game, side) {
    const { mission } = game;
    const isUncalledFor = mission.scenario.type !== 'free' && !mission.conditions.damage;
    return [
      ...(turnToRoll(mission) > mission.turn ? ofNewTurn(game, side) : CLEAN),
      ...(isUncalledFor ? afterTurnOne(game, { rule: 'conditionsChanged' }) : CLEAN),
    ];
  },

  chooseZone: (_, game, side) => ofAwaitedPick(game, side),
  nameEdge: (_, __, side) => ofPick(side, 'attacker'),
  declineToSeize: (_, __, side) => ofPick(side, 'defender'),
  chooseQuadrant: (_, game, side) => ofAwaitedPick(game, side),
  nameVent: ({ turn }, { mission }, side) =>
    ofVent(
      side,
      mission.vents.find((vent) => vent.turn === turn),
    ),
  ventArea: ({ area, turn }, game, side) => ofVent(side, ventAnswered(game.mission, area, turn)),

  joinUnit: ({ character, unit }, game, side) => checkJoining(game, side, character, unit).map(ofViolation),
  leaveUnit: ({ character }, game, side) => checkLeaving(game, side, character).map(ofViolation),
  hide: ({ blips }, game, side) => takingIf(hidesInSight(game, side, blips), { rule: 'inSight' }),
  hitBlip: ({ blip }, game, side, cards) => ofHits(game, side, blip, cards, 'typed'),
  sufferHazard: ({ blip, count }, game, side, cards) => ofHits(game, side, blip, cards, count),
  giveTally: ({ tally }, game, side, cards) => ofTally(game, side, tally, cards),
  hitAgain: takingIf(true, { rule: 'hitAgain' }),
  destroyObjective: [{ breach: { rule: 'destroyedByHand' } }],
  placeObjectives: ({ tiles }, game) => (tiles ? afterTurnOne(game, { rule: 'byHand' }) : CLEAN),
  setConditions: (_, game) => afterTurnOne(game, { rule: 'conditionsChanged' }),
  holdInReserve: (_, game) => afterTurnOne(game, { rule: 'reservesChanged' }),
  bringOn: [{ breach: { rule: 'reservesChanged' } }],
  importPlan: (_, game) => afterTurnOne(game, { rule: 'planChanged' }),
  generatePlan: (_, game) => afterTurnOne(game, { rule: 'planChanged' }),
  clearPlan: (_, game) => afterTurnOne(game, { rule: 'planChanged' }),
};

const ofOtherAction = byCase<PlayerAction, 'type', Finding[], Context>(
  'type',
  ALLOWED as Cases<PlayerAction, 'type', Finding[], Context>,
);

/** The most that any unit without a card may move is public, so a longer move can be named without the card. */
function ofViolation({ secret, ...breach }: Violation): Finding {
  const passesPublicLimit = breach.rule === 'tooFar' && breach.total > LONGEST_MOVE && breach.most <= LONGEST_MOVE;
  return passesPublicLimit ? { breach: { ...breach, most: LONGEST_MOVE } } : { breach, secret };
}

/** The numbers given in place of the cards', but for those that the bot cannot know and fewer models than could attack. */
function numbersByHand(game: Game, side: Side, action: OrderAction, cards: Cards): Change[] {
  const changes = ('changes' in action && action.changes) || {};
  const given = CHANGES.filter((change) => changes[change] !== undefined);
  const aimed = given.length > 0 && action.type === 'attack' ? aim(game, { side }, action, cards) : null;
  const one = aimed?.ok ? aimed.value : null;
  const isOnRealTable = !bothHavePlaced(game.mission);
  const allowed: Partial<Record<Change, boolean>> = {
    halfRange: isOnRealTable,
    vacuum: isOnRealTable,
    hits: isOnRealTable || (one !== null && one.attack.count <= one.attack.markers * (one.attack.rules.covers ?? 1)),
    models: one !== null && (changes.models ?? 0) <= modelsWith(one.weaponGroup),
  };
  return given.filter((change) => !allowed[change]);
}

/** Revealing a reserve brings it on, for a table that rolls for its own. Even there none can come on in Turn 1. */
function isStillHeldBack({ mission }: Game, side: Side, blip: number): boolean {
  return mission.turn < FIRST_ARRIVALS && isNotDue(mission, side, blip);
}

function ofOrder(game: Game, side: Side, action: OrderAction, cards: Cards): Finding[] {
  const order = orderOf(action, game, side);
  const checked = order.ok ? check(skirmishOf(game, cards), order.value) : order;
  // What cannot be done at all is refused when it is tried.
  const findings = checked.ok ? checked.value.map(ofViolation) : [...BY_HAND];
  if ('target' in action && isStillHeldBack(game, side, action.blip) && findings.length === 0) {
    findings.push({ breach: { rule: 'notArrived', blip: action.blip } });
  }
  const changes = numbersByHand(game, side, action, cards);
  if (changes.length > 0) findings.push({ breach: { rule: 'changedNumbers', changes } });
  const [filled] = blanksFilledFor(game, side, action);
  const blip = filled && game.deals[side]?.blips[filled.blip - 1];
  if (blip) findings.push({ breach: { rule: 'blankFilled' }, secret: hasUnseen(blip) });
  return findings;
}

/** None for a clean action. `faces` are the dice that were entered for it. */
export function findingsOf(
  game: Game,
  side: Side,
  action: PlayerAction,
  faces: readonly number[],
  cards: Cards,
): Finding[] {
  const entered: Finding[] = faces.length > 0 ? [{ breach: { rule: 'enteredDice' } }] : [];
  if (isOrderAction(action)) return [...ofOrder(game, side, action, cards), ...entered];
  return [...(Object.hasOwn(ALLOWED, action.type) ? ofOtherAction(action, game, side, cards) : BY_HAND), ...entered];
}
