import { digestOf } from '../../digest.ts';
import { seatPeriodsOf } from '../../rules/campaign/seat-periods.ts';
import { hasSat } from '../../rules/campaign/seats.ts';
import { barredFromTable, type ClubAction, type ClubActor, decideInEvent, isHost } from '../../rules/club/actions.ts';
import type { ClubChange, ClubEvent } from '../../rules/club/event.ts';
import type { ClubRefusal } from '../../rules/club/refusal.ts';
import { type ClubDecision, closingOf } from '../../rules/club/rounds.ts';
import type { Dice } from '../../rules/dice.ts';
import type { Intent } from '../../rules/intent.ts';
import { clip, tidyName } from '../../rules/names.ts';
import { ok, type Result, refuse } from '../../rules/result.ts';
import type { Side } from '../../rules/side.ts';
import type { EventJournal } from '../../store/club-events.ts';
import { tableAt } from '../../store/club-tables.ts';
import { type GameJournal, gameById } from '../../store/games.ts';
import { type ClosingView, type EventView, eventView, lineupView } from '../../views/club.ts';
import { Match } from '../match.ts';
import type { Submission } from '../request.ts';
import { oweEventPosts } from './owed.ts';

/** As long as Discord lets a name be. */
const MAX_PLAYER_NAME = 32;
/** Far more than any real event. It stops only sign-ups and players' corrections, so that a full event can still be played out. */
const MAX_MOVES = 5000;

/** An event as one person may see it. */
export interface ClubViews {
  readonly view: EventView;
  /** Their number, if they have one. */
  readonly player: number | null;
  readonly isHost: boolean;
  closing(): Result<ClosingView, ClubRefusal>;
  /** Why they may not enter that table's result, if they may not. */
  barredFrom(round: number, table: number): ClubRefusal | null;
}

export interface Club {
  readonly state: ClubEvent;
  readonly action: ClubAction & Intent;
  readonly event: ClubChange;
  readonly shown: ClubChange;
  readonly cause: ClubRefusal;
  readonly views: ClubViews;
}

export class ClubMatch extends Match<Club> {
  readonly journal: EventJournal;
  protected readonly sides = 6;

  constructor(request: Submission, journal: EventJournal) {
    super(request);
    this.journal = journal;
  }

  get event(): ClubEvent {
    return this.journal.state;
  }

  views(): ClubViews {
    const { record } = this.journal;
    const { event } = record;
    const actor = this.#actor();
    return {
      view: eventView(record),
      player: actor.player,
      isHost: isHost(actor),
      closing(): Result<ClosingView, ClubRefusal> {
        if (event.end) return refuse({ reason: 'eventOver' });
        if (!isHost(actor)) return refuse({ reason: 'notHost' });
        const closing = closingOf(event);
        const lineup = closing.lineup && lineupView(record, closing.lineup);
        return ok({ lineup, unfinished: closing.unfinished, digest: digestOf(closing) });
      },
      barredFrom(round: number, number: number): ClubRefusal | null {
        const table = event.rounds[round - 1]?.tables[number - 1];
        return table ? barredFromTable(event, round, table, actor) : { reason: 'outdated' };
      },
    };
  }

  /** Writes the changes as one move, with the posts that they call for. */
  settle(changes: readonly ClubChange[]): void {
    if (changes.length === 0) return;
    const before = this.event;
    this.append(changes);
    oweEventPosts(this.request, this.journal, { before, changes, by: this.player });
  }

  protected admit(action: ClubAction): ClubRefusal | null {
    const canWait = action.type === 'signUp' || action.type === 'proposeResult';
    if (canWait && this.journal.length >= MAX_MOVES) return { reason: 'tooManyEventMoves' };
    if (action.type !== 'closeRound' || action.round !== this.event.rounds.length) return null;
    const closing = this.views().closing();
    return closing.ok && closing.value.digest !== action.seen ? { reason: 'lineupChanged' } : null;
  }

  /** Every action here either names the moment that it is for, or changes nothing the second time. */
  protected earlier(): null {
    return null;
  }

  protected decide(action: ClubAction, dice: Dice): ClubDecision {
    const now = this.request.at;
    return decideInEvent(this.event, action, { ...this.#actor(), dice, now, enrol: () => this.enrol() });
  }

  protected keep(action: ClubAction, changes: readonly ClubChange[]): void {
    if (changes.length === 0) return;
    // An organiser's number is what tells the players who it was.
    const player = this.enrol();
    if (action.type === 'signUp') {
      this.journal.saveName(player, clip(tidyName(action.name), MAX_PLAYER_NAME) || `Player ${player + 1}`);
    }
    this.settle(changes);
  }

  protected show(changes: readonly ClubChange[]): readonly ClubChange[] {
    return changes;
  }

  #actor(): ClubActor {
    const { db, actor } = this.request;
    const gameAt = (round: number, number: number): GameJournal | undefined =>
      gameById(db, tableAt(db, { eventId: this.journal.id, round, number })?.gameId ?? 0);
    return {
      player: this.player,
      organiser: actor.organiser,
      sidesAt(round: number, table: number): Side[] {
        const game = gameAt(round, table);
        const player = game?.playerOf(actor.userId);
        if (!game || !hasSat(game.state.seats, player)) return [];
        return seatPeriodsOf(game.abridgedMoves()).flatMap((period) => (period.player === player ? period.side : []));
      },
      isForgottenAt(round: number, table: number): boolean {
        const seats = gameAt(round, table)?.state.seats;
        return seats?.forgotten.some((player) => hasSat(seats, player)) ?? false;
      },
    };
  }
}
