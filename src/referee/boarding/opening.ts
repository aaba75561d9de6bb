import type { BoardingAction } from '../../rules/campaign/actions.ts';
import { findQuestion } from '../../rules/campaign/answers.ts';
import { makeWay, startFreeTable, startOrdered } from '../../rules/campaign/campaign.ts';
import { seatComputer } from '../../rules/campaign/computer.ts';
import type { Decision } from '../../rules/campaign/events.ts';
import type { GameOrder, OneOff } from '../../rules/campaign/format.ts';
import type { Game } from '../../rules/campaign/game.ts';
import type { Level } from '../../rules/campaign/levels.ts';
import { COMPUTER } from '../../rules/campaign/levels.ts';
import type { Proposal, Question } from '../../rules/campaign/question.ts';
import type { Refusal } from '../../rules/campaign/refusal.ts';
import { onlyRolls } from '../../rules/campaign/rolling-table.ts';
import { DEFAULT_RULINGS } from '../../rules/campaign/rulings.ts';
import { takeSeat } from '../../rules/campaign/seating.ts';
import { freeSides, hasSat, type Seated, seatedOn } from '../../rules/campaign/seats.ts';
import type { Ship } from '../../rules/campaign/ships.ts';
import { isDisputable } from '../../rules/campaign/undo.ts';
import { tray } from '../../rules/dice.ts';
import type { Intent } from '../../rules/intent.ts';
import { layPlan } from '../../rules/mission/plans.ts';
import { clip, tidyName } from '../../rules/names.ts';
import { findEvent, ok } from '../../rules/result.ts';
import { opposite, SIDES, type Side } from '../../rules/side.ts';
import { MAX_NAME } from '../../rules/units/army.ts';
import { saveName } from '../../store/directory.ts';
import { createGame } from '../../store/games.ts';
import type { Place } from '../../store/journal.ts';
import { serverRulings } from '../../store/server-rulings.ts';
import { CAMPAIGN_NAME, PUBLIC_NAMES } from '../../views/directory.ts';
import { mayOpenGame } from '../limits.ts';
import type { Verdict } from '../match.ts';
import { fingerprint, issueReceipt, ownLost, shownAgain } from '../repeats.ts';
import type { Actor, GameRef, Submission } from '../request.ts';
import { reject } from '../request.ts';
import { askBeforeReturning, askFirst } from './agreement.ts';
import { findMatch, findToUndo, liveMatch, matchIn } from './find.ts';
import type { Boarding } from './match.ts';
import { BoardingMatch } from './match.ts';
import { oweReshuffle } from './owed.ts';
import { PROCEDURES } from './procedure.ts';
import { isEndedAlone, playedLast } from './set-aside.ts';
import type { BoardingViews } from './views.ts';

interface Seating {
  /** Random if it is null. */
  readonly side: Side | null;
  readonly opponent: string | null;
  /** If the opponent is the computer. */
  readonly level?: Level;
  /** Who takes the first seat in place of the sender, an organiser who stays out of the game. */
  readonly player?: string;
}

export type StartAction = Intent &
  Seating &
  Readonly<{ type: 'startCampaign'; ship: Ship; name: string } | { type: 'startMission'; mission: OneOff }>;

interface Start extends Seating {
  readonly order: GameOrder;
  readonly name: string;
}

/** The game takes the rulings and the plan of the free table that it replaces. */
function open(
  request: Submission,
  place: Place,
  { order, name, opponent, player, ...start }: Start,
  old?: Game,
): BoardingMatch {
  const { db, chance } = request;
  const match = new BoardingMatch(request, createGame(db, place));
  match.settle(startOrdered(order, old?.rulings ?? serverRulings(db, place.guildId), tray(chance)));
  const author = match.enrol();
  const side = start.side ?? (chance(2) === 0 ? 'attacker' : 'defender');
  if (name) saveName(db, match.journal.id, { army: PUBLIC_NAMES, id: CAMPAIGN_NAME, author, text: name });
  match.settle(takeSeat(match.game, match.enrol(player), side));
  if (opponent !== null) match.settle(takeSeat(match.game, match.enrol(opponent), opposite(side)));
  if (opponent === COMPUTER)
    match.settle(seatComputer(match.enrol(COMPUTER), opposite(side), start.level ?? 'recruit'));
  // A plan that does not suit the mission is left behind.
  if (old?.mission.deck) match.settle(layPlan(match.game, old.mission.deck.plan));
  return match;
}

/** Gives the question, if the other side must first agree to it. */
function clearOwnTable(request: Submission, table: BoardingMatch, me: Seated, start: Start): Decision {
  const { order, side, opponent, name } = start;
  const proposal = (): Proposal => ({
    kind: 'replace',
    order,
    side,
    opponent: opponent === null ? null : table.enrol(opponent),
  });
  const decision = makeWay(table.game, table.journal.abridgedMoves(), me, proposal);
  const asked = decision.ok && findEvent(decision.value, 'consentAsked');
  if (asked && name)
    saveName(request.db, table.journal.id, { army: PUBLIC_NAMES, id: asked.question.id, author: me.id, text: name });
  table.settle(decision);
  return decision;
}

/** Those who played the last campaign here are not kept from the next by a table that a watcher has opened. */
function maySetAside(request: Submission, { game, journal, player }: BoardingMatch): boolean {
  if (onlyRolls(game)) return true;
  // Otherwise a player whose request was declined could leave their seat and then start the game unasked.
  if (hasSat(game.seats, player) && SIDES.some((side) => game.deals[side] && seatedOn(game.seats, side).length > 0))
    return false;
  const taken = SIDES.length - freeSides(game.seats).length;
  const last = playedLast(request, journal.place.channelId);
  return (
    taken === 0 ||
    (last !== undefined && (taken === 1 || (isDisputable(last.state, request.at) && !isEndedAlone(last))))
  );
}

function isForOthers({ userId }: Actor, { player = userId }: Seating): boolean {
  return player !== userId;
}

function checkSeating(actor: Actor, seating: Seating): Refusal | null {
  if (isForOthers(actor, seating) && !actor.organiser) return { reason: 'organiserNamesPlayer' };
  if (seating.opponent === actor.userId) return { reason: 'notAnOpponent' };
  return seating.opponent === seating.player ? { reason: 'bothSeatsForOne' } : null;
}

/** Starts a campaign or a one-off mission, in place of a free table if there is one. */
export function startGame(request: Submission, ref: GameRef, action: StartAction): Verdict<Boarding> {
  const { place } = ref;
  if (!place) return reject({ reason: 'noGame' });
  const misseated = checkSeating(request.actor, action);
  if (misseated) return reject(misseated);
  const old = liveMatch(request, place);
  const { channelId } = place;
  const topic = fingerprint(action);
  const receipt = !action.anyway && ownLost(request, channelId, topic);
  if (receipt && receipt.game === old?.journal.id) {
    return ok({ views: old.views(), before: old.views(), ...shownAgain(request, receipt, []) });
  }
  if (old && old.game.format.kind !== 'free') return reject({ reason: 'gameInProgress' }, old.views());
  if (old && !old.me && !maySetAside(request, old)) return reject({ reason: 'freeTableInUse' }, old.views());

  if (!mayOpenGame(request)) return reject({ reason: 'tooManyGames' });

  const start: Start =
    action.type === 'startCampaign'
      ? { ...action, order: { kind: 'campaign', ship: action.ship }, name: clip(tidyName(action.name), MAX_NAME) }
      : { ...action, order: { kind: 'mission', ...action.mission }, name: '' };
  const trial = startOrdered(
    start.order,
    DEFAULT_RULINGS,
    tray(() => 0),
  );
  const cleared = trial.ok && old?.me ? clearOwnTable(request, old, old.me, start) : trial;
  if (!cleared.ok) return reject(cleared.refusal, old?.views());
  if (old && findEvent(cleared.value, 'consentAsked')) {
    // An Accept would start the game with whoever asked for it in the first seat.
    if (isForOthers(request.actor, action)) return reject({ reason: 'freeTableInUse' }, old.views());
    return ok({ views: old.views(), before: old.views(), events: old.views().eventsAt(old.game.step), repeat: null });
  }

  const displaced = old && !old.game.finish && freeSides(old.game.seats).length < SIDES.length;
  const question = displaced && askFirst(ref, { returning: null, current: old });
  if (question) return reject(question);
  const { journal } = open(request, place, start, displaced ? undefined : old?.game);
  if (displaced) oweReshuffle(request, old.journal);
  issueReceipt(request, { channelId, topic, game: journal.id }, false);
  const views = new BoardingMatch(request, journal).views();
  return ok({ views, before: views, events: [], repeat: null, table: displaced ? 'displaced' : undefined });
}

/** The game that the other side has just agreed to, started as whoever asked for it. */
function startAgreed(
  request: Submission,
  table: BoardingMatch,
  { id, asker, proposal }: Question,
): BoardingViews | null {
  const { journal } = table;
  const userId = journal.userOf(asker);
  if (proposal.kind !== 'replace' || userId === null) return null;
  const opponent = proposal.opponent === null ? null : journal.userOf(proposal.opponent);
  const start = { ...proposal, opponent, name: journal.directory.name(PUBLIC_NAMES, id) ?? '' };
  const started = open({ ...request, actor: { userId, organiser: false } }, journal.place, start, table.game);
  return new BoardingMatch(request, started.journal).views();
}

function playFound(request: Submission, ref: GameRef, match: BoardingMatch, action: BoardingAction): Verdict<Boarding> {
  const { journal, game } = match;
  const verdict = match.play(action);
  if (!verdict.ok || (match.game === game && action.type !== 'resume')) return verdict;
  const current = journal.isCurrent() ? null : matchIn(request, journal.place.channelId);
  // An agreement to reopen one game must not take back a move that has since been made in another.
  if (!current && action.type === 'undo' && ref.agreed) return reject({ reason: 'outdated' });
  const unasked = current && askBeforeReturning(ref, action, { returning: journal.id, current }, !match.game.finish);
  if (unasked) return reject(unasked);

  const question = action.type === 'answerQuestion' && action.accept && findQuestion(game, action);
  const views = question && startAgreed(request, match, question);
  if (views) return ok({ ...verdict.value, views });
  if (match.game.finish || !current) return verdict;

  const displaced = liveMatch(request, journal.place);
  journal.bringForward();
  for (const each of [displaced?.journal ?? [], journal].flat()) oweReshuffle(request, each);
  return ok({ ...verdict.value, table: displaced ? 'displaced' : game.finish ? undefined : 'resumed' });
}

/** Plays an action in its game, or at a free table that is opened for it. */
export function playBoarding(request: Submission, ref: GameRef, action: BoardingAction): Verdict<Boarding> {
  const { needs, by } = PROCEDURES[action.type];
  if (by === 'organiser' && !request.actor.organiser) return reject({ reason: 'notOrganiser' });
  const found = action.type === 'undo' ? findToUndo(request, ref, action) : findMatch(request, ref, needs);
  if (found.ok) return playFound(request, ref, found.value, action);
  if (needs !== 'anyTable' || found.refusal.cause.reason !== 'noGame' || !ref.place) return found;

  if (!mayOpenGame(request)) return reject({ reason: 'tooManyGames' });
  const match = new BoardingMatch(request, createGame(request.db, ref.place));
  match.settle(startFreeTable(serverRulings(request.db, ref.place.guildId)));
  const verdict = match.play(action);
  return verdict.ok ? ok({ ...verdict.value, table: 'opened' }) : verdict;
}
