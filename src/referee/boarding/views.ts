import { isDeepStrictEqual } from 'node:util';
import { NOTHING_SHOWN, type Shown } from '../../computer/situation.ts';
import type { AttackRoll } from '../../rules/attacks/roll.ts';
import { abandon } from '../../rules/campaign/campaign.ts';
import { mayAnswer } from '../../rules/campaign/consent.ts';
import { evolve } from '../../rules/campaign/game.ts';
import { armyOf } from '../../rules/campaign/muster.ts';
import { dealsHeldBy, dealsSeenBy } from '../../rules/campaign/notes.ts';
import type { Proposal, Question } from '../../rules/campaign/question.ts';
import type { Refusal } from '../../rules/campaign/refusal.ts';
import { makeRoom } from '../../rules/campaign/rolling-table.ts';
import { hasOpenSeat, removableBy, sitIn } from '../../rules/campaign/seating.ts';
import { playerWith, type SeatRequest, seated, seatedOn } from '../../rules/campaign/seats.ts';
import type { DamageTerms } from '../../rules/damage/table.ts';
import { damageTerms } from '../../rules/mission/turns.ts';
import { findEvent, ok, type Result, refuse } from '../../rules/result.ts';
import { SIDES, type Side } from '../../rules/side.ts';
import { farSightedIn, type SightTable } from '../../rules/skirmish/sight.ts';
import type { GameJournal } from '../../store/games.ts';
import type { Place } from '../../store/journal.ts';
import { Armoury } from '../../views/armoury.ts';
import { type BoardView, boardView } from '../../views/board.ts';
import type { UnitCard } from '../../views/card.ts';
import { type Chronicle, chronicleView } from '../../views/chronicle.ts';
import type { LoggedMove, PublicEvent, RecentMove } from '../../views/log.ts';
import { logView, publicEvents, publicProposal, recentView } from '../../views/log.ts';
import type { SealedNote } from '../../views/notes.ts';
import { notesHeldBy, notesSeenBy, publisherOf } from '../../views/notes.ts';
import { type OrderResult, ownResults, sightedResults } from '../../views/order-results.ts';
import type { PublicView } from '../../views/public.ts';
import { publicView } from '../../views/public.ts';
import { NO_DETAILS, type QuestionDetails, questionDetails } from '../../views/question-details.ts';
import type { GameRecord } from '../../views/record.ts';
import { SHOWING, shownTo } from '../../views/shown.ts';
import type { KeyedView, SideView, TeamMate } from '../../views/side.ts';
import { type OwnAttack, ownAttack, sideView } from '../../views/side.ts';
import { sightedCards } from '../../views/sighted.ts';
import { LONG_GAME } from '../limits.ts';

/** What another thread needs to draw the same user's views of a game. */
export interface LongGame {
  readonly databasePath: string;
  readonly game: number;
  readonly player: number | null;
}

/** All that one user may see of a boarding game. Each view is drawn when it is asked for. */
export class BoardingViews {
  readonly #journal: GameJournal;
  readonly #record: GameRecord;
  readonly #player: number | null;
  #view: PublicView | undefined;

  constructor(journal: GameJournal, player: number | null) {
    this.#journal = journal;
    this.#record = journal.record;
    this.#player = player;
  }

  get view(): PublicView {
    this.#view ??= publicView(this.#record);
    return this.#view;
  }

  get place(): Place {
    return this.#journal.place;
  }

  /** Null for someone with no seat. */
  get side(): Side | null {
    return seated(this.#record.game.seats, this.#player)?.side ?? null;
  }

  /** Null if the game is short enough to be read whole on this thread, or no other thread could open it. */
  asLongGame(): LongGame | null {
    const { databasePath, id, length } = this.#journal;
    return databasePath !== null && length > LONG_GAME ? { databasePath, game: id, player: this.#player } : null;
  }

  own(): SideView | null {
    const me = seated(this.#record.game.seats, this.#player);
    return me && sideView(this.#record, me);
  }

  /** The side that they would act for, counting a free table's open seat; or why they may not act. */
  asPlayer(type: 'sitIn' | 'muster' | 'importPlan' = 'sitIn'): Result<SideView, Refusal> {
    const game = makeRoom(this.#record.game, this.#player, { type }).reduce(evolve, this.#record.game);
    if (game.finish) return refuse({ reason: 'gameOver' });
    const player = this.#player ?? -1;
    const sat = this.side === null && hasOpenSeat(game) ? sitIn(game, player) : ok([]);
    if (!sat.ok) return sat;
    const after = sat.value.reduce(evolve, game);
    const me = seated(after.seats, player);
    return me ? ok(sideView({ ...this.#record, game: after }, me)) : refuse({ reason: 'notSeated' });
  }

  /** A key can still be read once the game is over. */
  keyed(): Result<KeyedView, Refusal> {
    const own = this.own();
    if (own?.key) return ok({ ...own, key: own.key });
    return refuse({ reason: own || this.#record.game.format.kind === 'free' ? 'notLocked' : 'notSeated' });
  }

  /** Their side's cards. Null for someone with no seat. */
  armoury(): Armoury | null {
    const me = seated(this.#record.game.seats, this.#player);
    return me && new Armoury(this.#record, me);
  }

  /** The attack at that step, if their side made it with blips whose key they hold. */
  ownAttack(step: number): OwnAttack | null {
    const made = findEvent(this.#journal.moveAt(step)?.events ?? [], 'attackMade');
    return made && made.side === this.side && this.keyed().ok ? ownAttack(made) : null;
  }

  /** The dice of the one weapon's attack at that step. They name nothing, but may tell what a blip holds. */
  attackRollAt(step: number): AttackRoll | null {
    return findEvent(this.#journal.moveAt(step)?.events ?? [], 'attackMade')?.roll ?? null;
  }

  /** The dice of the orders at that step, for either player. Only their own side's weapons and rules are named. */
  ownResults(step: number): OrderResult[] {
    const me = seated(this.#record.game.seats, this.#player);
    return me ? ownResults(this.#record, me, this.#journal.moveAt(step)) : [];
  }

  /** The same, naming all that is in sight, so it is only for where a name can be taken down again. */
  resultsInSight(step: number): OrderResult[] {
    const move = this.#journal.moveAt(step);
    return move ? sightedResults(this.#record, [move]) : [];
  }

  /** The revealed counters that the dark does not blind. */
  farSighted(): SightTable['farSighted'] {
    return farSightedIn(this.#record.game, this.#record.directory.card);
  }

  damageTerms(ordnance: boolean | null): DamageTerms {
    return damageTerms(this.#record.game, ordnance);
  }

  mayAbandon(organiser: boolean): Refusal | null {
    const decision = abandon(this.#record.game, this.#player, organiser);
    return decision.ok ? null : decision.refusal;
  }

  /** How many units their army has, locked or not. */
  armySize(): number {
    const { game } = this.#record;
    const me = seated(game.seats, this.#player);
    return me ? armyOf(game, me).units.length : 0;
  }

  get holdsNotes(): boolean {
    const { game, directory } = this.#record;
    const keys = playerWith(game.seats, this.#player)?.keys ?? [];
    const hasNote = (deal: number): boolean => directory.note(deal) !== null;
    if (!keys.some(hasNote)) return false;
    return dealsSeenBy(game.seats, this.#journal.abridgedMoves(), this.#player).some(({ step }) => hasNote(step));
  }

  /** What was proposed in the question that was asked at a step, if one was. */
  proposalAt(step: number): Proposal | undefined {
    return findEvent(this.eventsAt(step), 'consentAsked')?.question.proposal;
  }

  /** Of each deal whose key they have held, as far as they held it. */
  notes(): SealedNote[] {
    return notesSeenBy(this.#record, this.#journal.moves(), this.#player);
  }

  /** How many of them are still theirs to publish. */
  countHeldNotes(): number {
    const { game, directory } = this.#record;
    const deals = dealsHeldBy(game.seats, this.#journal.abridgedMoves(), this.#player);
    return deals.filter(({ step }) => directory.note(step) !== null).length;
  }

  /** Those that the latest publishing made public. */
  publishedNotes(): SealedNote[] {
    const moves = this.#journal.moves();
    const move = moves.findLast(({ events }) => findEvent(events, 'notesPublished'));
    return move ? notesHeldBy(this.#record, moves, publisherOf(move)) : [];
  }

  team(): TeamMate[] {
    const { seats } = this.#record.game;
    const me = seated(seats, this.#player);
    if (!me) return [];
    const removable = removableBy(seats, this.#journal.abridgedMoves(), me);
    return seatedOn(seats, me.side).flatMap(({ id: player }) => {
      const userId = player === me.id ? null : this.userOf(player);
      return userId === null ? [] : [{ player, userId, removable: removable.includes(player) }];
    });
  }

  /** The step that revealed a blip, while its name may stand. */
  sightedAt(side: Side, blip: number): number | null {
    return boardView(this.#record)[side]?.[blip - 1]?.sighting?.step ?? null;
  }

  /** Like a name, they are only for where they can be taken down again. */
  cardsInSight(side: Side, blip: number): UnitCard[] {
    const step = this.sightedAt(side, blip);
    return step === null ? [] : sightedCards(this.#record, { side, blip, step });
  }

  /** It names the units in sight, so it is only for where a name can be taken down again. */
  board(): BoardView {
    return boardView(this.#record);
  }

  /** Those that are open. */
  questions(): (Pick<Question, 'id' | 'side' | 'proposal'> & { readonly mayAccept: boolean })[] {
    const { game } = this.#record;
    return game.questions.map((question) => {
      const { id, side } = question;
      const proposal = publicProposal(question.proposal);
      return { id, side, proposal, mayAccept: mayAnswer(game, this.#journal.abridgedMoves(), question, this.#player) };
    });
  }

  /** They can tell of a card, so there are none once the question is over. */
  detailsOf(question: number): QuestionDetails {
    const open = this.#record.game.questions.find(({ id }) => id === question);
    return open ? questionDetails(this.#record, open) : NO_DETAILS;
  }

  /** The sides that accept unclean play without being asked. */
  alwaysAccepting(): Side[] {
    return SIDES.filter((side) => this.#record.game.alwaysAccepts[side]);
  }

  /** Whether a correction to that blip of their own does not count yet. */
  hasHeldCorrection(blip: number): boolean {
    const { corrections } = this.#record.game;
    return this.keyed().ok && corrections.some(({ side, proposal }) => side === this.side && proposal.blip === blip);
  }

  /** Whether the question asked at that step, about consent, a seat or All or Nothing, still waits for its answer. */
  isStillAsked(step: number): boolean {
    const { questions, seats, proposed, finish } = this.#record.game;
    const events = this.#journal.moveAt(step)?.events ?? [];
    const request = findEvent(events, 'seatRequested')?.request;
    if (request) return !finish && seats.requests.some((each) => isDeepStrictEqual(each, request));
    if (findEvent(events, 'allOrNothingProposed')) return !finish && proposed !== null;
    return questions.some(({ id }) => id === step);
  }

  /** A request for a seat or an army that is theirs to answer. */
  seatRequestToAnswer(): SeatRequest | null {
    const isTheirs = (request: SeatRequest): boolean =>
      request.kind === 'team' ? request.side === this.side : request.outgoing === this.#player;
    return this.#record.game.seats.requests.find(isTheirs) ?? null;
  }

  /** What their side has seen of the enemy in this game. */
  shown(): Shown {
    const { side } = this;
    return side ? shownTo(side, this.#journal.movesWith(SHOWING), this.#record.directory.card) : NOTHING_SHOWN;
  }

  log(): LoggedMove[] {
    return logView(this.#journal.moves(), this.#record.directory);
  }

  /** One line of the log, without reading the rest. */
  loggedAt(step: number): LoggedMove | undefined {
    const { from, moves } = this.#journal.tailFrom(step);
    return logView(moves, this.#record.directory, from.game).find((move) => move.step === step);
  }

  /** The last few public moves, oldest first. */
  recent(count: number, upToStep = this.#record.game.step): RecentMove[] {
    return recentView(this.#journal.lastPublicMoves(count, upToStep), this.#record.directory);
  }

  /** The users whom a question about consent or a seat is waiting for. */
  asked(): string[] {
    const { seats, questions, proposed } = this.#record.game;
    const on = (side: Side): number[] => seatedOn(seats, side).map(({ id }) => id);
    const players = [
      ...questions.flatMap(({ deciders }) => deciders),
      ...seats.requests.flatMap((request) => (request.kind === 'team' ? on(request.side) : request.outgoing)),
      ...(proposed === null ? [] : on('defender')),
    ];
    return [...new Set(players)].flatMap((player) => this.userOf(player) ?? []);
  }

  chronicle(): Chronicle {
    return chronicleView(this.#record, this.#journal.moves());
  }

  eventsAt(step: number): PublicEvent[] {
    return publicEvents(this.#journal.moveAt(step), this.#record.directory);
  }

  userOf(player: number): string | null {
    return this.#journal.userOf(player);
  }

  lastMoveAt(): number {
    return this.#journal.lastPublicMoveAt();
  }

  gameBefore(): number | null {
    return this.#journal.gameBefore();
  }
}
