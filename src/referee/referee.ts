import type { Recruits } from '../rosters/list.ts';
import type { BoardingAction } from '../rules/campaign/actions.ts';
import { COMPUTER } from '../rules/campaign/levels.ts';
import type { Refusal } from '../rules/campaign/refusal.ts';
import type { Rulings } from '../rules/campaign/rulings.ts';
import type { ClubRefusal } from '../rules/club/refusal.ts';
import type { Chance } from '../rules/dice.ts';
import type { GravityAction } from '../rules/gravity/actions.ts';
import type { GravityRefusal } from '../rules/gravity/refusal.ts';
import type { Result } from '../rules/result.ts';
import { ok } from '../rules/result.ts';
import { Commits } from '../store/commits.ts';
import type { Db } from '../store/database.ts';
import { type GameJournal, gamesOfUser, unfinishedGamesOfUser } from '../store/games.ts';
import { heldForm } from '../store/held-forms.ts';
import { heldList } from '../store/held-lists.ts';
import { recordInteraction, wasHandled } from '../store/interactions.ts';
import type { Place } from '../store/journal.ts';
import type { Receipt } from '../store/receipts.ts';
import { dropReceipt, receiptsIn } from '../store/receipts.ts';
import { serverRulings } from '../store/server-rulings.ts';
import { noteRevisionTold, noteStepsTold, type Telling } from '../store/told.ts';
import type { ListedGame } from '../views/overview.ts';
import { findMatch, liveMatch, matchesInPlay, matchIn } from './boarding/find.ts';
import { listGames } from './boarding/listing.ts';
import type { Boarding } from './boarding/match.ts';
import { oweNudges } from './boarding/nudges.ts';
import type { StartAction } from './boarding/opening.ts';
import { playBoarding, startGame } from './boarding/opening.ts';
import type { Needs } from './boarding/procedure.ts';
import { isBoardingAction } from './boarding/procedure.ts';
import { reopenableGame, setAsideGame } from './boarding/set-aside.ts';
import { BoardingViews } from './boarding/views.ts';
import { type ChannelDeleted, type EventAction, findClubMatch, isEventAction, playInEvent } from './club/actions.ts';
import type { Club, ClubViews } from './club/match.ts';
import { followTables } from './club/results.ts';
import type { Gravity, GravityViews } from './gravity.ts';
import { GravityMatch, isGravityAction } from './gravity.ts';
import type { Verdict } from './match.ts';
import type { OutsideAction, OutsideResults } from './outside-actions.ts';
import { runOutsideAction } from './outside-actions.ts';
import type { Actor, GameRef, News, Paging, Rejection, Submission } from './request.ts';
import { reject } from './request.ts';

/** After this long a user has been told that the bot did not respond, even if the answer is still on its way. */
const DEADLINE_MS = 3000;

export type Action = StartAction | BoardingAction | GravityAction | OutsideAction | EventAction | ChannelDeleted;

export type VerdictOn<A extends Action> = A extends GravityAction
  ? Verdict<Gravity>
  : A extends OutsideAction
    ? Result<
        A['type'] extends keyof OutsideResults ? OutsideResults[A['type']] : unknown,
        Rejection<Refusal, BoardingViews>
      >
    : A extends EventAction
      ? Verdict<Club>
      : A extends ChannelDeleted
        ? Result<void, never>
        : Verdict<Boarding>;

export interface RefereeParts {
  readonly db: Db;
  readonly chance: Chance;
  readonly now: () => number;
  readonly paging: Paging;
  /** Hears of work after a commit that failed, which the action can do without. */
  readonly warn: (error: unknown) => void;
}

function hear(request: Submission, ref: GameRef, action: Action): Result<unknown, unknown> {
  if (wasHandled(request.db, request.requestId)) return reject({ reason: 'alreadyDone' });
  if (isBoardingAction(action)) return playBoarding(request, ref, action);
  if (isEventAction(action)) return playInEvent(request, ref, action);
  if (isGravityAction(action)) {
    return ref.place ? new GravityMatch(request, ref.place, ref).play(action) : reject({ reason: 'fieldDeleted' });
  }
  return 'opponent' in action ? startGame(request, ref, action) : runOutsideAction(request, ref, action);
}

function noteTold(db: Db, message: Omit<Telling, 'channelId'>, receipt: Receipt | undefined): void {
  if (!receipt?.mark) return;
  const telling = { ...message, channelId: receipt.channelId };
  if (receipt.game === null) noteRevisionTold(db, telling, receipt.mark);
  else noteStepsTold(db, telling, receipt.game, receipt.mark);
}

const viewsFor = ({ userId }: Actor, game: GameJournal): BoardingViews =>
  new BoardingViews(game, game.playerOf(userId));

/** Every action of either game comes through here, whether from Discord, the map or the computer opponent. */
export class Referee {
  readonly #parts: RefereeParts;
  readonly #commits: Commits;
  readonly #subscribers = new Set<(news: News) => void>();
  readonly #erasureSubscribers = new Set<() => void>();
  /** Requests whose answers are on their way, and the receipt that each will do away with. */
  readonly #answering = new Map<string, Receipt>();

  constructor(parts: RefereeParts) {
    this.#parts = parts;
    this.#commits = new Commits(parts.db);
  }

  /**
   * Resolves once the action is on the disk, with its request's id, so that the same request can never count twice.
   * A refusal changes nothing. The sender then says, by `answered`, whether the user got the answer.
   */
  async act<A extends Action>(actor: Actor, game: GameRef, action: A, requestId: string): Promise<VerdictOn<A>> {
    const { db } = this.#parts;
    const request = this.#submission(actor, requestId);
    const work = (): Result<unknown, unknown> => {
      const before = db.writes;
      request.news.length = 0;
      const verdict = hear(request, game, action);
      if (verdict.ok) followTables(request);
      if (verdict.ok && db.writes > before) recordInteraction(db, requestId, request.at);
      return verdict;
    };
    const verdict = await this.#commits.now(work, (result) => result.ok);
    if (verdict.ok) {
      if (action.type === 'forgetMe' || action.type === 'deleteChannel') {
        this.#attempt(() => db.checkpoint());
        for (const tell of this.#erasureSubscribers) this.#attempt(tell);
      }
      for (const news of request.news) for (const tell of this.#subscribers) this.#attempt(() => tell(news));
    }
    return verdict as VerdictOn<A>;
  }

  /**
   * A surface calls this after every request, even one that only looked or was refused: that shows that the actor has
   * been at the game. Whoever repeats an action whose answer did not arrive is shown that answer. `told` are the
   * messages in which the table read it, which an undo will have to find.
   */
  async answered(
    actor: Actor,
    game: GameRef,
    requestId: string,
    arrived: boolean,
    told: readonly Omit<Telling, 'channelId'>[] = [],
  ): Promise<void> {
    const { db, warn } = this.#parts;
    const receipt = this.#answering.get(requestId);
    if (!arrived) this.#answering.delete(requestId);
    const note = (): void => {
      const request = this.#submission(actor, requestId);
      // A move already records that its player was present.
      const matches = receipt?.game
        ? []
        : game.place
          ? [matchIn(request, game.place.channelId)]
          : matchesInPlay(request);
      for (const match of matches) if (match?.hasAbsentee && match.me) match.attend();
      if (!arrived) return;
      if (receipt?.requestId !== requestId) recordInteraction(db, requestId, request.at);
      if (receipt) dropReceipt(db, receipt);
    };
    const listTold = (): void => {
      if (receipt?.channelId === game.place?.channelId) for (const each of told) noteTold(db, each, receipt);
    };
    // They are two jobs, so that a disk too full to list a message does not make its reply count as lost.
    await Promise.all([note, listTold].map((work) => this.#commits.soon(work).catch(warn)));
    this.#answering.delete(requestId);
  }

  /** To be called every so often. What is due is then owed like any other post. */
  nudge(): void {
    this.#attempt(() => oweNudges(this.#parts.db, this.#parts.now()));
  }

  hasHandled(requestId: string): boolean {
    return wasHandled(this.#parts.db, requestId);
  }

  /** Tells of every change, after its commit. Gives the function that stops it. */
  subscribe(subscriber: (news: News) => void): () => void {
    this.#subscribers.add(subscriber);
    return () => void this.#subscribers.delete(subscriber);
  }

  /** Tells that a user or a channel has been erased, which may change any game's names without a move. */
  onErasure(subscriber: () => void): () => void {
    this.#erasureSubscribers.add(subscriber);
    return () => void this.#erasureSubscribers.delete(subscriber);
  }

  look(actor: Actor, game: GameRef, needs: Needs = 'game'): Result<BoardingViews, Rejection<Refusal, BoardingViews>> {
    const found = findMatch(this.#submission(actor), game, needs);
    return found.ok ? ok(found.value.views()) : found;
  }

  lookAtField(actor: Actor, game: GameRef): Result<GravityViews, Rejection<GravityRefusal, GravityViews>> {
    if (!game.place) return reject({ reason: 'fieldDeleted' });
    const match = new GravityMatch(this.#submission(actor), game.place, game);
    const barred = match.admit();
    return barred ? reject(barred, match.views()) : ok(match.views());
  }

  lookAtEvent(actor: Actor, event: GameRef): Result<ClubViews, Rejection<ClubRefusal, never>> {
    const found = findClubMatch(this.#submission(actor), event);
    return found.ok ? ok(found.value.views()) : found;
  }

  /** Newest first: `all` that the actor has played in, or those `inPlay` where they have a seat. */
  gamesOf(actor: Actor, which: 'all' | 'inPlay'): BoardingViews[] {
    if (which === 'inPlay') return matchesInPlay(this.#submission(actor)).map((match) => match.views());
    return gamesOfUser(this.#parts.db, actor.userId).map((game) => viewsFor(actor, game));
  }

  /** The actor's finished game that lies under the place's current one, if it can still be reopened. */
  reopenable(actor: Actor, place: Place | null): BoardingViews | null {
    const journal = place && reopenableGame(this.#submission(actor), place.channelId);
    return journal ? viewsFor(actor, journal) : null;
  }

  /** The actor's game that was set aside there, if the place is free for it again. */
  resumable(actor: Actor, place: Place | null): BoardingViews | null {
    const request = this.#submission(actor);
    const journal = place && !liveMatch(request, place) && setAsideGame(request, place.channelId);
    return journal ? viewsFor(actor, journal) : null;
  }

  /** Those in which the computer may have something to do. */
  gamesAgainstComputer(): number[] {
    return unfinishedGamesOfUser(this.#parts.db, COMPUTER);
  }

  gamesIn(guildId: string): ListedGame[] {
    return listGames(this.#parts.db, guildId);
  }

  /** What a new game there starts with. */
  rulingsIn(place: Place | null): Rulings {
    return serverRulings(this.#parts.db, place?.guildId ?? null);
  }

  listHeldBy(actor: Actor, requestId: string): Recruits | null {
    return heldList(this.#parts.db, actor.userId, requestId);
  }

  formHeldBy({ userId }: Actor, place: Place | null, name: string): string | null {
    return heldForm(this.#parts.db, { userId, place, name });
  }

  #submission(actor: Actor, requestId = ''): Submission {
    const { db, chance, paging } = this.#parts;
    const at = this.#parts.now();
    const isLost = (receipt: Receipt): boolean =>
      !this.#answering.has(receipt.requestId) || at - receipt.at > DEADLINE_MS;
    const lost: Submission['lost'] = (channelId) => receiptsIn(db, channelId).filter(isLost);
    const answers: Submission['answers'] = (receipt) => void this.#answering.set(requestId, receipt);
    return { actor, requestId, at, db, chance, paging, news: [], lost, answers };
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#parts.warn(error);
    }
  }
}
