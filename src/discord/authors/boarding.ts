import { digestOf } from '../../digest.ts';
import {
  BOARD_REPLACED,
  boardPost,
  noticePost,
  sightingLots,
  sightingPost,
  veiledSighting,
} from '../../messages/blips/board.ts';
import { fitTurnPost, namedInTurn, turnPost } from '../../messages/blips/in-sight.ts';
import { KEY_REPLACED, KEY_VOID, keyByDm, keyPages, lookupMessage } from '../../messages/blips/own/key.ts';
import { cardPost, veiledCard, withAttacks, withResults } from '../../messages/blips/sighted.ts';
import { eventsWords } from '../../messages/campaign/events.ts';
import { shownWith } from '../../messages/campaign/question-details.ts';
import { questionClosed, questionMessage } from '../../messages/campaign/questions.ts';
import { resultCall } from '../../messages/campaign/result-checks.ts';
import type { Message } from '../../messages/message.ts';
import { callPost, nudgePost } from '../../messages/mission/calls.ts';
import { LOOK_BACK, pastTurnPost, TURN_POST_MOVED, veiledTurnPost } from '../../messages/mission/turn-post.ts';
import { rulesNamedIn } from '../../messages/orders/result.ts';
import { CALL_OVER, retractedSteps } from '../../messages/retracted.ts';
import { computerTurnPost } from '../../messages/solo/computer-turn.ts';
import { computerResultPost } from '../../messages/solo/start.ts';
import { BoardingViews } from '../../referee/boarding/views.ts';
import type { Paging } from '../../referee/request.ts';
import type { Wait } from '../../rules/mission/waits.ts';
import { isTurn, waitsOf } from '../../rules/mission/waits.ts';
import { findEvent } from '../../rules/result.ts';
import { SIDES } from '../../rules/side.ts';
import type { Db } from '../../store/database.ts';
import { type GameJournal, gameById } from '../../store/games.ts';
import { gameOwner } from '../../store/post-owners.ts';
import type { Subject } from '../../store/post-subjects.ts';
import { changeSubject, livePostOf, type Post, replacePosts } from '../../store/posts.ts';
import { noteStepsTold } from '../../store/told.ts';
import type { BoardView } from '../../views/board.ts';
import { boardView } from '../../views/board.ts';
import type { PublicEvent, RecentMove } from '../../views/log.ts';
import { recentView } from '../../views/log.ts';
import { type OrderResult, sightedResults } from '../../views/order-results.ts';
import type { KeyedView } from '../../views/side.ts';
import { type SightedAttack, sightedAttacks, sightedCards } from '../../views/sighted.ts';
import type { Address } from '../postbox.ts';
import { type Author, type Composed, WITHDRAWN } from './author.ts';
import { composeAtTable } from './club.ts';

/** How the referee is to split keys and reveals, so that each part fits a message. */
export const DISCORD_PAGING: Paging = { keyPages, fitTurnPost, sightingLots };

type TurnSubject = Extract<Subject, { kind: 'turn' }>;
type CallSubject = Extract<Subject, { kind: 'call' }>;

const ENDS_A_CALL: readonly PublicEvent['type'][] = ['playerTurnEnded', 'turnStarted', 'missionOpened'];

/** Of a turn's post that a newer one has taken over from. */
const MOVED: Subject = { kind: 'pastTurn', since: 0, until: null };

const NOTHING: Composed<'public'> = { message: TURN_POST_MOVED, lasting: false, moot: true };

function nameDigests(board: BoardView, shown: (step: number) => boolean = () => true): string[] {
  return SIDES.flatMap((side) =>
    (board[side] ?? []).flatMap(({ number, sighting }) =>
      sighting && shown(sighting.step) ? digestOf(side, number, sighting.units).slice(0, 8) : [],
    ),
  );
}

/** How far back to look: enough to cover a player turn or two. */
const CARD_LOOK_BACK = 100;

function attackDigests(attacks: readonly SightedAttack[]): string[] {
  return attacks.map(({ step }) => `attack ${step}`);
}

/** Words a game's posts as of one moment. Who may see what is asked again at each delivery, however late that is. */
export class Composer {
  readonly #db: Db;
  readonly #journal: GameJournal;
  readonly #keys = new Map<string, KeyedView | null>();
  readonly #views: BoardingViews;
  readonly #composed = new Map<string, Composed>();
  #board: BoardView | undefined;

  /** The game is its channel's own. One that is set aside names nobody, since its players could not hide them. */
  readonly isCurrent: boolean;

  constructor(db: Db, journal: GameJournal) {
    this.#db = db;
    this.isCurrent = journal.isCurrent();
    this.#journal = journal;
    this.#views = new BoardingViews(journal, null);
  }

  compose(post: Post): Composed {
    const key = JSON.stringify([post.userId, post.subject, post.status, post.messageId === null]);
    const composed =
      this.#composed.get(key) ?? (post.userId === null ? this.#forTheTable(post) : this.#forOneSide(post.userId, post));
    this.#composed.set(key, composed);
    return composed;
  }

  #attacks(moves: number): SightedAttack[] {
    return sightedAttacks(this.#journal.record, this.#journal.lastPublicMoves(moves, this.#journal.state.step));
  }

  /** Of the last move since that step that rolled for a whole unit. */
  #latestResults(since: number): OrderResult[] {
    const moves = this.#journal.lastPublicMoves(LOOK_BACK, this.#journal.state.step);
    const results = this.isCurrent ? sightedResults(this.#journal.record, moves) : [];
    return results.filter(({ step }) => step >= since && step === results.at(-1)?.step);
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
      return { message: keyByDm(view, subject.page), lasting: true, reportsClosedDms: true };
    }
    const blip = view && subject.kind === 'lookup' && view.key.blips[subject.blip - 1];
    if (view && blip) return { message: { ...lookupMessage(view, blip), silent: true }, lasting: false };
    // An undo may bring the key back.
    return { message: KEY_VOID, lasting: true, moot: true };
  }

  /** Lets an undo find the message, once the courier no longer looks after it. */
  #noteTold(ping: boolean, first: number, last = first): (address: Address) => void {
    return (address) => noteStepsTold(this.#db, { ...address, ping }, this.#journal.id, first, last);
  }

  #question(step: number, asking: Message): Composed<'public'> {
    const views = this.#views;
    if (views.isStillAsked(step)) return { message: asking, lasting: true, prompt: true };
    return { message: questionClosed(eventsWords(views.eventsAt(step))), lasting: false, prompt: true, moot: true };
  }

  /** A call that is sent late says what that side is awaited for by then. Only a call to a turn has buttons to retire. */
  #newCall({ step, wait: called }: CallSubject, status: Post['status']): Composed<'public'> {
    const views = this.#views;
    const { view } = views;
    const isThatOne = (wait: Wait): boolean =>
      wait.side === called.side && (wait.for === called.for || (isTurn(wait) && isTurn(called)));
    const wait = status === 'live' && !view.finish && waitsOf(view.mission).find(isThatOne);
    if (!wait) return NOTHING;
    const message = callPost(view, wait, views.recent(LOOK_BACK, step));
    return { message, lasting: isTurn(wait), prompt: true, onRelease: this.#noteTold(true, step) };
  }

  /** The ping that a turn's post is first sent as, unless that side has played since. */
  #openingCall({ since, calls }: TurnSubject): Message | null {
    const views = this.#views;
    const { view } = views;
    const wait = waitsOf(view.mission).find((each) => each.side === calls && isTurn(each));
    const hasPlayed = views.recent(LOOK_BACK).some(({ step, side }) => step > since && side === calls);
    return wait && !hasPlayed ? callPost(view, wait, views.recent(LOOK_BACK, since)) : null;
  }

  #sentCall({ step, wait }: CallSubject, status: Post['status']): Composed<'public'> {
    const views = this.#views;
    const { view } = views;
    const since = views.recent(Math.min(LOOK_BACK, view.step - step + 1));
    if (since.some((move) => move.step === step && move.undone)) return WITHDRAWN;
    const hasMovedOn = since.some(
      (move) => move.step > step && !move.undone && move.entries.some(({ type }) => ENDS_A_CALL.includes(type)),
    );
    const isAwaited = !view.finish && waitsOf(view.mission).some(({ side }) => side === wait.side);
    const lasting = status === 'live' && isAwaited && !hasMovedOn;
    return { message: CALL_OVER, lasting, prompt: true, onRelease: this.#noteTold(true, step) };
  }

  #forTheTable({ subject, status, messageId }: Post): Composed<'public' | 'inSight'> {
    const views = this.#views;
    const { view } = views;
    this.#board ??= boardView(this.#journal.record, this.isCurrent);
    const board = this.#board;
    const once = (message: Message | null | false, step: number, ping = true): Composed<'public'> =>
      message && status === 'live' ? { message, lasting: false, onRelease: this.#noteTold(ping, step) } : NOTHING;
    const movesSince = (since: number, until?: number): RecentMove[] =>
      views.recent(LOOK_BACK, until).filter(({ step }) => step >= since);
    switch (subject.kind) {
      case 'turn': {
        if (status === 'replaced') return NOTHING;
        const turn = { moves: movesSince(subject.since), panel: subject.panel };
        const fought = turn.moves.some(({ entries }) => findEvent(entries, 'attackMade'));
        const attacks = fought ? this.#attacks(LOOK_BACK).filter(({ step }) => step >= subject.since) : [];
        const results = this.#latestResults(subject.since);
        const named = namedInTurn(
          board,
          turn.moves.flatMap(({ entries }) => entries),
        );
        return {
          message: withResults(withAttacks(turnPost(view, turn, named), attacks), results),
          names: [
            ...nameDigests(named),
            ...attackDigests(attacks),
            ...rulesNamedIn(results).map((rule) => digestOf(rule).slice(0, 8)),
          ],
          veiled: (messageId === null && this.#openingCall(subject)) || veiledTurnPost(view, turn),
          lasting: true,
          essential: true,
        };
      }
      case 'card': {
        const cards = status === 'live' ? sightedCards(this.#journal.record, subject) : [];
        const attacks = cards.length > 0 ? this.#attacks(CARD_LOOK_BACK) : [];
        const names = [...cards.map(({ unit, name }) => digestOf(unit, name).slice(0, 8)), ...attackDigests(attacks)];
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
          message: pastTurnPost(view, moves),
          onRelease: this.#noteTold(false, subject.since, subject.until),
          asItStands: stillTrue && !view.mission.passesTurns && SIDES.every((side) => !view.counters[side]),
        };
      }
      case 'computerTurn': {
        const { side, turn, since, until } = subject;
        const message = computerTurnPost(side, turn, views.recent(until - since + 1, until));
        return { message, lasting: false, onRelease: this.#noteTold(false, since, until) };
      }
      case 'result': {
        const move = views.loggedAt(subject.step);
        if (subject.by !== null && subject.by === view.computer?.side) {
          return once(move && !move.undone ? computerResultPost(view, move.sheet) : null, subject.step, false);
        }
        const told = SIDES.filter((side) => side !== subject.by && side !== view.computer?.side);
        const others = told.flatMap((side) => view.seats[side]);
        const isNews = move && !move.undone && !(view.computer && others.length === 0);
        return once(isNews ? resultCall(others, move, view.format) : null, subject.step);
      }
      case 'call':
        return messageId === null ? this.#newCall(subject, status) : this.#sentCall(subject, status);
      case 'nudge':
        return once(subject.step === view.step && nudgePost(view, views.asked()), subject.step);
      case 'tableOpened':
      case 'seatToShare':
      case 'tableNote':
        return composeAtTable(this.#db, this.#journal, subject);
      case 'question':
        return this.#question(subject.step, NOTHING.message);
      case 'notice': {
        const eventsAt = (step: number): PublicEvent[] => views.eventsAt(step);
        const question = findEvent(eventsAt(subject.step), 'consentAsked')?.question;
        if (!question) return once(noticePost(view, subject, eventsAt), subject.step, false);
        const shown = shownWith(question.proposal, views.detailsOf(question.id), eventsAt);
        return this.#question(subject.step, questionMessage(view.id, question, shown));
      }
      case 'sighting': {
        const names = nameDigests(board, (step) => step === subject.step);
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
          ? { message: boardPost(view.id, subject.cue, board), names: nameDigests(board), lasting: true }
          : { ...NOTHING, message: BOARD_REPLACED };
    }
  }
}

export function boardingAuthor(db: Db): Author {
  // Wording a post is slow, so it is done once for each state of a game.
  const composers = new WeakMap<object, Composer>();
  return {
    open(id) {
      const journal = gameById(db, Number(id));
      if (!journal) return null;
      const known = composers.get(journal.state);
      const composer = known?.isCurrent === journal.isCurrent() ? known : new Composer(db, journal);
      composers.set(journal.state, composer);
      return (post) => composer.compose(post);
    },
    retracted(id, steps) {
      const journal = gameById(db, Number(id));
      if (!journal) return null;
      const [first = 0] = steps;
      const { step } = journal.state;
      const moves = recentView(journal.lastPublicMoves(step - first + 1, step), journal.directory);
      return retractedSteps(moves.filter((move) => steps.includes(move.step)));
    },
    makeWayFor(id, subject) {
      const owner = gameOwner(Number(id));
      if (subject.kind === 'board' || subject.kind === 'card') replacePosts(db, owner, subject.kind, null);
      if (subject.kind !== 'turn') return subject;
      const live = livePostOf(db, owner, 'turn');
      // The turn may have moved on while the reply was on its way.
      if (live && live.subject.since > subject.since) return MOVED;
      if (live) changeSubject(db, live.id, MOVED);
      return subject;
    },
  };
}
