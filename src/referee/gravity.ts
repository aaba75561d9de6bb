import { byCase, type Cases } from '../rules/cases.ts';
import { type Dice, holdsDice } from '../rules/dice.ts';
import { decideOnField, type GravityAction } from '../rules/gravity/actions.ts';
import { handsOver, liveBattle } from '../rules/gravity/battle.ts';
import { needed } from '../rules/gravity/bodies.ts';
import { type Field, type FieldEvent, pieceWithId, type Vessel } from '../rules/gravity/field.ts';
import { command } from '../rules/gravity/fleet.ts';
import { namesListed, reinforces } from '../rules/gravity/fleet-list.ts';
import { turnsTheRound } from '../rules/gravity/history.ts';
import type { GravityRefusal } from '../rules/gravity/refusal.ts';
import type { Register } from '../rules/gravity/register.ts';
import { D12 } from '../rules/gravity/shot.ts';
import { decidersFor } from '../rules/gravity/undo.ts';
import { MAX_MOVES } from '../rules/limits.ts';
import { tidyName } from '../rules/names.ts';
import { findEvent, ok, type Result, refuse } from '../rules/result.ts';
import { dropFieldQuestion, keepFieldQuestion } from '../store/field-questions.ts';
import { FieldJournal } from '../store/fields.ts';
import type { Place } from '../store/journal.ts';
import type { Receipt } from '../store/receipts.ts';
import { dropUndoneReceipts } from '../store/receipts.ts';
import type { ChangeRequest, FieldLogEntry, FieldView } from '../views/gravity.ts';
import { viewChange, viewField, viewFieldLog } from '../views/gravity.ts';
import { oweChart, oweFieldPost, oweFieldUpdates } from './gravity-posts.ts';
import { LONG_GAME, mayOpenGame } from './limits.ts';
import { Match } from './match.ts';
import type { Earlier } from './repeats.ts';
import { fingerprint, issueReceipt, ownLost, SAME_BREATH_MS, shownAgain } from './repeats.ts';
import type { Moment, Submission } from './request.ts';

export function viewJournal(journal: FieldJournal, register = journal.register()): FieldView {
  return viewField({ field: journal.state, register, revision: journal.revision(), pilots: journal.pilots() });
}

export interface LongField {
  readonly databasePath: string;
  readonly channelId: string;
}

/** A gravity field as one user finds it. The game has no secrets. */
export class GravityViews {
  readonly field: Field;
  readonly register: Register;
  readonly view: FieldView;
  readonly #journal: FieldJournal;
  readonly #userId: string;

  constructor(journal: FieldJournal, userId: string) {
    this.#journal = journal;
    this.#userId = userId;
    this.field = journal.state;
    this.register = journal.register();
    this.view = viewJournal(journal, this.register);
  }

  /** The vessel, if it is on the chart and obeys this user. */
  commanded(id: number): Result<Vessel, GravityRefusal> {
    const vessel = pieceWithId(this.field.vessels, id);
    return vessel.ok ? command(vessel.value, this.#userId, this.register) : vessel;
  }

  /** The latest change that stood at a revision, and whether this user made it. */
  changeAt(revision = this.view.revision): Pick<ChangeRequest, 'change' | 'own'> {
    const made = this.#journal.past.changeAt(revision);
    if (!made) throw new Error('The field had no change');
    return { change: viewChange(made.event), own: made.pilot === this.pilot() };
  }

  /** What this user would be asking for with an undo. */
  change(): ChangeRequest {
    const { past } = this.#journal;
    const last = past.latestChange();
    if (!last) throw new Error('The field has no change');
    const asker = { pilot: this.pilot() ?? 0, userId: this.#userId };
    const deciders = decidersFor(last, asker.pilot, past, this.register).flatMap(
      (pilot) => this.register.users.get(pilot) ?? [],
    );
    return {
      change: viewChange(last.event),
      asker,
      deciders,
      showedDice: holdsDice(last.event),
      own: last.pilot === asker.pilot,
    };
  }

  /** The undo that waits for an Accept. */
  undoAsked(): ChangeRequest | null {
    const question = this.#journal.question();
    const asker = question && this.#journal.userOf(question.asker);
    return asker ? new GravityViews(this.#journal, asker).change() : null;
  }

  /** This user's number on the field, if they have ever changed it. */
  pilot(): number | null {
    return this.#journal.playerOf(this.#userId);
  }

  keptFleet(): string | null {
    return this.#journal.keptFleet(this.#userId);
  }

  /** Where a worker can read the field, if its record is too long to read here. */
  asLongGame(): LongField | null {
    const { databasePath, channelId, length } = this.#journal;
    return databasePath !== null && length > LONG_GAME ? { databasePath, channelId } : null;
  }

  log(latest?: number): FieldLogEntry[] {
    return viewFieldLog(latest ? this.#journal.latest(latest) : this.#journal.moves());
  }
}

export interface Gravity {
  readonly state: Field;
  readonly action: GravityAction;
  readonly event: FieldEvent;
  readonly shown: FieldEvent;
  readonly cause: GravityRefusal;
  readonly views: GravityViews;
}

/** What makes one action a repeat of another: a button and a command that fly the same vessel are the same. */
const TOPICS: Cases<GravityAction, 'type', string> = {
  addBody: fingerprint,
  removeBody: fingerprint,
  clearBodies: fingerprint,
  generateField: fingerprint,
  resizeTable: fingerprint,
  placeVessel: fingerprint,
  editVessel: fingerprint,
  removeVessel: fingerprint,
  clearVessels: fingerprint,
  answerUndoChange: fingerprint,
  deployFleet: fingerprint,
  markVessel: fingerprint,
  startBattle: fingerprint,
  startRound: fingerprint,
  endBattle: fingerprint,
  disputeEnding: fingerprint,
  showChart: fingerprint,
  undoChange: 'undo',
  moveVessel: ({ vessel }) => `move:${vessel}`,
  takeAim: ({ vessel, target }) => `fire:${vessel}:${target}`,
  fire: ({ vessel, target }) => `fire:${vessel}:${target}`,
  flyAndFire: ({ vessel, target }) => `fire:${vessel}:${target}`,
  shoot: ({ reading, pools }) => `shoot:${reading.base}:${needed('shot', reading)}:${pools.firepower}:${pools.defence}`,
};
const topicOf = byCase('type', TOPICS);

const isOnChart = ({ type }: FieldEvent): boolean => type !== 'changeUndone' && type !== 'undoAnswered';

export function isGravityAction(action: { readonly type: string }): action is GravityAction {
  return action.type in TOPICS;
}

export class GravityMatch extends Match<Gravity> {
  protected readonly journal: FieldJournal;
  protected readonly sides = D12;
  readonly #channelId: string;
  readonly #unseen: readonly FieldEvent[] | null;

  constructor(request: Submission, place: Place, { revision }: Moment) {
    super(request);
    this.journal = new FieldJournal(request.db, place);
    this.#channelId = place.channelId;
    this.#unseen = revision === undefined ? [] : this.journal.eventsAfter(revision);
  }

  views(): GravityViews {
    return new GravityViews(this.journal, this.request.actor.userId);
  }

  admit(): GravityRefusal | null {
    return this.#unseen ? null : { reason: 'fieldDeleted' };
  }

  protected earlier(action: GravityAction): Earlier<FieldEvent> | null {
    const { request, journal } = this;
    const [last, answer] = action.type === 'undoChange' ? journal.latest(2).reverse() : [];
    // Nobody has seen an undo whose answer was lost, whoever made or accepted it.
    const unheard = ({ game, mark }: Receipt): boolean =>
      game === null && last?.event.type === 'changeUndone' && mark === last.revision;
    const receipt = ownLost(request, this.#channelId, topicOf(action)) ?? request.lost(this.#channelId).find(unheard);
    const first = receipt?.game === null && receipt.mark !== null && journal.moves(receipt.mark)[0];
    if (first) return shownAgain(request, receipt, [first.event]);
    if (last?.event.type !== 'changeUndone' || request.at - last.at >= SAME_BREATH_MS) return null;
    const asked = answer?.event.type === 'undoAnswered' && answer.event.accepted && answer.event.asker === this.player;
    if (asked || last.pilot === this.player || this.#unseen?.length) return null;
    return { events: [last.event], repeat: { lost: false, by: journal.userOf(last.pilot), recent: true } };
  }

  protected decide(action: GravityAction, dice: Dice): Result<FieldEvent[], GravityRefusal> {
    const { journal } = this;
    const { length } = journal;
    if (length >= MAX_MOVES) return refuse({ reason: 'tooManyMoves' });
    if (length === 0 && !mayOpenGame(this.request)) return refuse({ reason: 'tooManyGames' });
    const decided = decideOnField(journal.state, action, {
      ...this.request.actor,
      now: this.request.at,
      dice,
      pilot: this.player,
      asking: journal.question()?.asker ?? null,
      register: journal.register(),
      unseen: this.#unseen ?? [],
      moves: () => journal.moves(),
      past: journal.past,
      enrol: () => this.enrol(),
    });
    return decided.ok ? ok([decided.value].flat()) : decided;
  }

  protected keep(action: GravityAction, events: readonly FieldEvent[]): void {
    const { request, journal } = this;
    const before = journal.state;
    const since = journal.revision();
    const channelId = this.#channelId;
    if (events.length === 0) {
      this.#keepWithoutEvents(action);
      return;
    }
    const pilot = this.enrol();
    const undone = findEvent(events, 'changeUndone');
    this.append(events);
    if ('name' in action && action.name !== null) journal.saveName(journal.state.lastId, pilot, tidyName(action.name));
    const deployed = findEvent(events, 'fleetDeployed');
    if (deployed && action.type === 'deployFleet') {
      const names = namesListed(action.list);
      for (const [index, { id }] of deployed.vessels.entries()) journal.saveName(id, pilot, names[index] ?? '');
      if (!reinforces(before, pilot)) journal.keepFleet(request.actor.userId, action.list);
    }
    if (undone) dropUndoneReceipts(request.db, channelId, null, undone.revision);
    issueReceipt(request, { channelId, topic: topicOf(action), mark: journal.revision() }, holdsDice(events));
    this.#oweNotice(action, events, before);
    const moveDown = findEvent(events, 'battleReopened') !== undefined;
    oweChart(request, channelId, { field: journal.state, since, moveDown });
    this.#announce();
  }

  /** Asking for an undo, withdrawing the request and moving the chart down are no events on the field. */
  #keepWithoutEvents(action: GravityAction): void {
    const { request, journal } = this;
    const channelId = this.#channelId;
    const revision = journal.revision();
    if (action.type === 'undoChange') {
      const question = { revision, asker: this.enrol() };
      keepFieldQuestion(request.db, channelId, question);
      if (action.withoutReply) oweFieldPost(request, channelId, { kind: 'undoQuestion', ...question });
    } else if (action.type === 'answerUndoChange') dropFieldQuestion(request.db, channelId);
    else if (action.type === 'showChart')
      oweChart(request, channelId, { field: journal.state, since: revision, moveDown: true });
    else return;
    this.#announce();
  }

  /** For whatever the table will read neither in the action's reply nor on the live chart. */
  #oweNotice(action: GravityAction, events: readonly FieldEvent[], before: Field): void {
    const { request, journal } = this;
    const onMap = action.withoutReply === true;
    const inPrivate = onMap || ('aside' in action && action.aside === true);
    const inBattle = liveBattle(before) !== null;
    const dice = inPrivate && inBattle && findEvent(events, 'vesselFired') !== undefined;
    const calls = 'vessel' in action && handsOver(before, journal.state, this.enrol());
    const fromMap = onMap && (!inBattle || events.some((each) => turnsTheRound(each) || !isOnChart(each)));
    if (dice || calls || fromMap) {
      oweFieldPost(request, this.#channelId, {
        kind: 'fieldNotice',
        revision: journal.revision(),
        dice,
        calls,
        fromMap,
      });
    }
  }

  /** Tells the courier and the map that the field has changed. */
  #announce(): void {
    const { news, requestId } = this.request;
    oweFieldUpdates(this.request, this.#channelId);
    news.push({ requestId, channelId: this.#channelId, game: null, audience: 'public' });
  }

  protected show(events: readonly FieldEvent[]): readonly FieldEvent[] {
    return events;
  }
}
