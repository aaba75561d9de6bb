import { digestOf } from '../digest.ts';
import {
  BOARD_REPLACED,
  boardPost,
  noticePost,
  sightingLots,
  sightingPost,
  veiledSighting,
} from '../messages/blips/board.ts';
import { fitTurnPost, namedInTurn, turnPost } from '../messages/blips/in-sight.ts';
import { KEY_REPLACED, KEY_VOID, keyByDm, keyPages, lookupMessage } from '../messages/blips/own/key.ts';
import { cardPost, veiledCard, withAttacks } from '../messages/blips/sighted.ts';
import { resultCall } from '../messages/campaign/result-checks.ts';
import type { Audience, Message } from '../messages/message.ts';
import { callPost, nudgePost } from '../messages/mission/calls.ts';
import { LOOK_BACK, pastTurnPost, TURN_POST_MOVED, veiledTurnPost } from '../messages/mission/turn-post.ts';
import { BoardingViews } from '../referee/boarding/views.ts';
import type { Paging } from '../referee/request.ts';
import type { Wait } from '../rules/mission/waits.ts';
import { isTurn, waitsOf } from '../rules/mission/waits.ts';
import { findEvent } from '../rules/result.ts';
import { SIDES } from '../rules/side.ts';
import type { GameJournal } from '../store/games.ts';
import type { Post } from '../store/posts.ts';
import type { BoardView } from '../views/board.ts';
import { boardView } from '../views/board.ts';
import type { RecentMove } from '../views/log.ts';
import type { KeyedView } from '../views/side.ts';
import { type SightedAttack, sightedAttacks, sightedCards } from '../views/sighted.ts';

export interface Composed<A extends Audience = Audience> {
  readonly message: Message<A>;
  /** Marks of the names that it shows to the table. */
  readonly names?: readonly string[];
  /** The same without names, to be posted first. */
  readonly veiled?: Message;
  /** To be kept up to date once it is delivered. */
  readonly lasting: boolean;
  /** Not worth sending, if it has not been sent yet. */
  readonly moot?: boolean;
  /** Not worth an edit, unless that takes a name down. */
  readonly onlyToVeil?: boolean;
}

/** How the referee is to split keys and reveals, so that each part fits a message. */
export const DISCORD_PAGING: Paging = { keyPages, fitTurnPost, sightingLots };

const NOTHING: Composed<'public'> = { message: TURN_POST_MOVED, lasting: false, moot: true };

function marksOf(board: BoardView, shown: (step: number) => boolean = () => true): string[] {
  return SIDES.flatMap((side) =>
    (board[side] ?? []).flatMap(({ number, sighting }) =>
      sighting && shown(sighting.step) ? digestOf(side, number, sighting.units).slice(0, 8) : [],
    ),
  );
}

/** Far enough for a player turn or two. */
const CARD_LOOK_BACK = 100;

function attackMarks(attacks: readonly SightedAttack[]): string[] {
  return attacks.map(({ step }) => `attack ${step}`);
}

/** Words a game's posts as of one moment. Who may see what is asked again at each delivery, however late that is. */
export class Composer {
  readonly #journal: GameJournal;
  readonly #keys = new Map<string, KeyedView | null>();
  readonly #views: BoardingViews;
  readonly #composed = new Map<string, Composed>();
  #board: BoardView | undefined;

  /** The game is its channel's own. One that is set aside names nobody, since its players could not hide them. */
  readonly isCurrent: boolean;

  constructor(journal: GameJournal) {
    this.isCurrent = journal.isCurrent();
    this.#journal = journal;
    this.#views = new BoardingViews(journal, null);
  }

  compose(post: Post): Composed {
    const key = JSON.stringify([post.userId, post.subject, post.status]);
    const composed =
      this.#composed.get(key) ?? (post.userId === null ? this.#forTheTable(post) : this.#forOneSide(post.userId, post));
    this.#composed.set(key, composed);
    return composed;
  }

  #attacks(moves: number): SightedAttack[] {
    return sightedAttacks(this.#journal.record, this.#journal.lastPublicMoves(moves, this.#journal.state.step));
  }

  #keyOf(userId: string): KeyedView | null {
    if (!this.#keys.has(userId)) {
      const keyed = new BoardingViews(this.#journal, this.#journal.playerOf(userId)).keyed();
      this.#keys.set(userId, keyed.ok ? keyed.value : null);
    }
    return this.#keys.get(userId) ?? null;
  }

  #forOneSide(userId: string, { subject, status }: Post): Composed<'side'> {
    if (status === 'replaced') return { message: KEY_REPLACED, lasting: false, moot: true };
    const keyed = this.#keyOf(userId);
    const view = 'deal' in subject && keyed?.key.deal === subject.deal && keyed;
    if (view && subject.kind === 'key' && subject.page < keyPages(view.key).length) {
      return { message: keyByDm(view, subject.page), lasting: true };
    }
    const blip = view && subject.kind === 'lookup' && view.key.blips[subject.blip - 1];
    if (view && blip) return { message: { ...lookupMessage(view, blip), silent: true }, lasting: false };
    // An undo may bring the key back.
    return { message: KEY_VOID, lasting: true, moot: true };
  }

  #forTheTable({ subject, status }: Post): Composed<'public' | 'inSight'> {
    const views = this.#views;
    const { view } = views;
    this.#board ??= boardView(this.#journal.record, this.isCurrent);
    const board = this.#board;
    const once = (message: Message | null | false): Composed<'public'> =>
      message && status === 'live' ? { message, lasting: false } : NOTHING;
    const movesSince = (since: number, until?: number): RecentMove[] =>
      views.recent(LOOK_BACK, until).filter(({ step }) => step >= since);
    switch (subject.kind) {
      case 'turn': {
        const turn = { moves: movesSince(subject.since), panel: subject.panel };
        const fought = turn.moves.some(({ entries }) => findEvent(entries, 'attackMade'));
        const attacks = fought ? this.#attacks(LOOK_BACK).filter(({ step }) => step >= subject.since) : [];
        const named = namedInTurn(
          board,
          turn.moves.flatMap(({ entries }) => entries),
        );
        return {
          message: withAttacks(turnPost(view, turn, named), attacks),
          names: [...marksOf(named), ...attackMarks(attacks)],
          veiled: veiledTurnPost(view, turn),
          lasting: true,
        };
      }
      case 'card': {
        const cards = status === 'live' ? sightedCards(this.#journal.record, subject) : [];
        const attacks = cards.length > 0 ? this.#attacks(CARD_LOOK_BACK) : [];
        const names = [...cards.map(({ unit, name }) => digestOf(unit, name).slice(0, 8)), ...attackMarks(attacks)];
        return {
          message: cardPost(subject, cards, attacks),
          names,
          veiled: veiledCard(subject),
          lasting: cards.length > 0,
        };
      }
      case 'pastTurn': {
        if (subject.until === null) return NOTHING;
        const moves = movesSince(subject.since, subject.until);
        const stillTrue = moves.every(({ undone }) => !undone);
        return {
          ...NOTHING,
          message: pastTurnPost(moves),
          onlyToVeil: stillTrue && !view.mission.passesTurns && SIDES.every((side) => !view.counters[side]),
        };
      }
      case 'result': {
        const move = views.loggedAt(subject.step);
        const others = SIDES.filter((side) => side !== subject.by).flatMap((side) => view.seats[side]);
        return once(move && !move.undone ? resultCall(others, move) : null);
      }
      case 'call': {
        const isThatOne = (wait: Wait): boolean =>
          wait.side === subject.wait.side && (wait.for === subject.wait.for || (isTurn(wait) && isTurn(subject.wait)));
        const wait = !view.finish && waitsOf(view.mission).find(isThatOne);
        return once(wait ? callPost(view, wait, views.recent(LOOK_BACK, subject.step)) : null);
      }
      case 'nudge':
        return once(subject.step === view.step && nudgePost(view, views.asked()));
      case 'notice':
        return once(noticePost(view, subject, (step) => views.eventsAt(step)));
      case 'sighting': {
        const names = marksOf(board, (step) => step === subject.step);
        const message = sightingPost(view.id, subject, board);
        return {
          message,
          names,
          veiled: veiledSighting(view.id, subject),
          lasting: names.length > 0,
          moot: names.length === 0,
        };
      }
      default:
        return subject.kind === 'board' && status === 'live'
          ? { message: boardPost(view.id, subject.cue, board), names: marksOf(board), lasting: true }
          : { ...NOTHING, message: BOARD_REPLACED };
    }
  }
}
