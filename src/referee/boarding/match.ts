import type { BoardingAction } from '../../rules/campaign/actions.ts';
import type { LastCall, SharedTopic } from '../../rules/campaign/calls.ts';
import { askOnSight } from '../../rules/campaign/corrections.ts';
import { decide } from '../../rules/campaign/decide.ts';
import type { Decision, GameEvent } from '../../rules/campaign/events.ts';
import type { Game } from '../../rules/campaign/game.ts';
import { isPrivate } from '../../rules/campaign/meanings.ts';
import { isAskedInPrivate } from '../../rules/campaign/question.ts';
import type { Refusal } from '../../rules/campaign/refusal.ts';
import { makeRoom, needsNoSeat, onlyRolls } from '../../rules/campaign/rolling-table.ts';
import { hasOpenSeat, sitIn } from '../../rules/campaign/seating.ts';
import { type Seated, seated } from '../../rules/campaign/seats.ts';
import { type Dice, holdsDice } from '../../rules/dice.ts';
import { MAX_MOVES } from '../../rules/limits.ts';
import { opensTurn } from '../../rules/mission/turns.ts';
import { findEvent, ok, refuse } from '../../rules/result.ts';
import type { GameJournal } from '../../store/games.ts';
import { dropHeldList } from '../../store/held-lists.ts';
import { dropUnseatedPasses } from '../../store/passes.ts';
import { dropUndoneReceipts } from '../../store/receipts.ts';
import type { PublicEvent } from '../../views/log.ts';
import { publicEvents } from '../../views/log.ts';
import { Match } from '../match.ts';
import type { Earlier } from '../repeats.ts';
import { fingerprint, issueReceipt, ownLost, SAME_BREATH_MS, shownAgain } from '../repeats.ts';
import type { Submission } from '../request.ts';
import { keepCards, keepCorrections } from './cards.ts';
import { earlierArmy, keepNames, sealNote } from './names.ts';
import { restartNudges } from './nudges.ts';
import { isToldOnlyInReply, newsOf, oweNotice, owePosts, reuseCall } from './owed.ts';
import { PROCEDURES } from './procedure.ts';
import { mayComeForward } from './set-aside.ts';
import { BoardingViews } from './views.ts';

export interface Boarding {
  readonly state: Game;
  readonly action: BoardingAction;
  readonly event: GameEvent;
  readonly shown: PublicEvent;
  readonly cause: Refusal;
  readonly views: BoardingViews;
}

export class BoardingMatch extends Match<Boarding> {
  readonly journal: GameJournal;
  protected readonly sides = 6;

  constructor(request: Submission, journal: GameJournal) {
    super(request);
    this.journal = journal;
  }

  get game(): Game {
    return this.journal.state;
  }

  get me(): Seated | null {
    return seated(this.game.seats, this.player);
  }

  /** Someone was named or seated who has yet to use a command here. */
  get hasAbsentee(): boolean {
    const { players, present } = this.game.seats;
    return players.some(({ id, side }) => side !== null && !present.includes(id));
  }

  views(): BoardingViews {
    return new BoardingViews(this.journal, this.player);
  }

  /** Notes, once, that the actor has been here. */
  attend(): void {
    const player = this.enrol();
    if (!this.game.seats.present.includes(player)) this.append([{ type: 'playerPresent', player }]);
  }

  /** Writes a decision as one move. Gives the refusal, if it was one. */
  settle(decision: Decision): Refusal | null {
    if (!decision.ok) return decision.refusal;
    if (decision.value.length === 0) return null;
    const { request, journal } = this;
    const before = this.game;
    keepCorrections(request, journal.record, decision.value);
    this.append(decision.value);
    owePosts(request, journal.record, before, this.me?.side ?? null, decision.value);
    restartNudges(request, journal.record, before);
    const { seats } = this.game;
    if (seats !== before.seats) {
      dropUnseatedPasses(request.db, journal.id, (userId) => seated(seats, journal.playerOf(userId))?.side ?? null);
    }
    const audience = (isPrivate(decision.value) && this.me?.side) || 'public';
    request.news.push({ ...newsOf(request, journal), audience });
    return null;
  }

  protected admit(action: BoardingAction): Refusal | null {
    const { type } = action;
    const { by } = PROCEDURES[type];
    // A full game can still be ended, or it would hold its channel for ever.
    if (this.journal.length >= MAX_MOVES && type !== 'abandon') return { reason: 'tooManyMoves' };
    if (by === 'player' || type === 'join') this.settle(ok(makeRoom(this.game, this.player, action)));
    if (by === 'player' && !this.me && hasOpenSeat(this.game)) return this.settle(sitIn(this.game, this.enrol()));
    if (by === 'player' && !this.me && !needsNoSeat(this.game, { type }))
      return { reason: this.game.finish ? 'gameOver' : 'notSeated' };
    const key = by === 'keyHolder' ? this.views().keyed() : null;
    return key && !key.ok ? key.refusal : null;
  }

  earlier(action: BoardingAction): Earlier<PublicEvent> | null {
    const { request, journal } = this;
    const { channelId } = journal.place;
    const eventsAt = (step: number | null): PublicEvent[] => publicEvents(journal.moveAt(step), journal.directory);
    const { shared } = PROCEDURES[action.type];
    const call = shared && this.#lastCall(action, shared);
    // If the reply to an action that either player may send was lost, it is shown to whichever of them sends it next.
    const receipt = call
      ? request.lost(channelId).find(({ game, mark }) => game === journal.id && mark === call.step)
      : shared !== 'turn' && shared !== 'result' && ownLost(request, channelId, shared ?? fingerprint(action));
    if (receipt && receipt.game === journal.id) return shownAgain(request, receipt, eventsAt(receipt.mark));
    if (!call || call.players.some((player) => player === this.player)) return null;

    const recent = request.at - call.at < SAME_BREATH_MS;
    // If the next mission has not begun, the same result again is probably a second report of the last one, however
    // late.
    const echoes =
      action.type === 'reportResult' && !this.game.finish && action.winner === this.game.fought.at(-1)?.winner;
    if (!recent && !(echoes && !this.game.lastCall.turn)) return null;
    const [maker] = call.players;
    return {
      events: eventsAt(call.step),
      repeat: { lost: false, by: maker === undefined ? null : journal.userOf(maker), recent },
    };
  }

  /** The latest call on the action's topic, unless the action plainly means something new. */
  #lastCall(action: BoardingAction, topic: SharedTopic): LastCall | null {
    const { mission, lastCall, finish } = this.game;
    if (action.type === 'undo')
      return action.since === undefined && (this.me || this.request.actor.organiser) ? lastCall.undo : null;
    if (
      !(this.me || onlyRolls(this.game)) ||
      (finish && topic === 'turn') ||
      (action.type === 'rollDamage' && !opensTurn(mission))
    )
      return null;
    // Once play has moved on to a turn, the table has plainly heard the result before it.
    const heard = topic === 'result' && lastCall.turn && this.request.at - (lastCall.result?.at ?? 0) >= SAME_BREATH_MS;
    return heard ? null : lastCall[topic];
  }

  protected decide(action: BoardingAction, dice: Dice): Decision {
    const { request, journal } = this;
    const decision = decide(this.game, action, {
      dice,
      cards: journal.directory.card,
      now: request.at,
      player: this.player,
      organiser: request.actor.organiser,
      musterMoves: () => journal.musterMoves(),
      abridgedMoves: () => journal.abridgedMoves(),
      afterUndo: (step) => journal.afterUndo(step),
      enrol: (userId) => this.enrol(userId),
      seal: (player, blips) => sealNote(request.db, journal.record, player, blips),
      armyIn: (game) => earlierArmy(request, game)?.army ?? null,
    });
    const reopens = decision.ok && this.game.finish && findEvent(decision.value, 'undone');
    return reopens && !mayComeForward(journal, request.at) ? refuse({ reason: 'cannotReopen' }) : decision;
  }

  protected keep(action: BoardingAction, events: readonly GameEvent[]): void {
    const { request, journal, me } = this;
    // Names come first, since what is owed depends on how long they are.
    if (me) keepNames(request, journal.record, me, action);
    if (me) keepCards(request, journal.record, me, action);
    this.settle(ok(events));
    // A list that was waiting, for its game to be named or for an answer, has been used or passed over.
    if ('units' in action || action.type === 'reuseArmy') dropHeldList(request.db, request.actor.userId);
    const asksInPrivate = isAskedInPrivate(findEvent(events, 'consentAsked')?.question.proposal);
    const unheard = action.withoutReply && isToldOnlyInReply(this.game, events);
    if (asksInPrivate || unheard || (action.type === 'importPlan' && action.quietly))
      oweNotice(request, journal.record);
    if (action.withoutReply && findEvent(events, 'turnStarted')) reuseCall(request, journal.record);
    if (events.length === 0) return;

    const { channelId } = journal.place;
    const { shared } = PROCEDURES[action.type];
    for (const event of events)
      if (event.type === 'undone') dropUndoneReceipts(request.db, channelId, journal.id, event.step);
    const about = { channelId, game: journal.id, mark: isPrivate(events) ? null : this.game.step };
    const lasting = shared === 'turn' || shared === 'result' || holdsDice(events);
    issueReceipt(request, { ...about, topic: shared ?? fingerprint(action) }, lasting);
    this.#askAboutCorrections();
  }

  /** Each is a move of its own, so that the move which revealed the unit can be undone like any other. */
  #askAboutCorrections(): void {
    const { request, journal } = this;
    const around = { cards: journal.directory.card, abridgedMoves: () => journal.abridgedMoves() };
    for (const held of this.game.corrections) {
      const decision = askOnSight(this.game, held, around);
      this.settle(decision);
      if (decision.ok && findEvent(decision.value, 'consentAsked')) oweNotice(request, journal.record);
    }
  }

  protected show(events: readonly GameEvent[]): PublicEvent[] {
    return publicEvents({ player: this.player, side: this.me?.side ?? null, events }, this.journal.directory);
  }
}
