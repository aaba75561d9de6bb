import { ChannelType, RESTJSONErrorCodes as Code, RateLimitError } from 'discord.js';
import type { Logger } from 'pino';
import { digestOf } from '../digest.ts';
import { battleNotice } from '../messages/gravity/battle.ts';
import { LATELY, liveChart } from '../messages/gravity/live-chart.ts';
import { mapActionPost } from '../messages/gravity/map-post.ts';
import { changeQuestion } from '../messages/gravity/undo.ts';
import type { Message } from '../messages/message.ts';
import { cannotPost, TROUBLE } from '../messages/trouble.ts';
import { GravityViews, viewJournal } from '../referee/gravity.ts';
import { liveBattle } from '../rules/gravity/battle.ts';
import { standing, turnsTheRound } from '../rules/gravity/history.ts';
import type { ChartPost, FieldNotice } from '../store/charts.ts';
import { channelsOwedCharts, dropNotice, noticesIn, owedChart, placeChart, settleChart } from '../store/charts.ts';
import type { Db } from '../store/database.ts';
import { noteQuestionTold } from '../store/field-questions.ts';
import { FieldJournal } from '../store/fields.ts';
import { noteRevisionTold } from '../store/told.ts';
import { type FieldView, viewFieldLog } from '../views/gravity.ts';
import type { Call } from './command.ts';
import type { ErrorCode } from './failure.ts';
import { describeFailure, errorCode, isUnsendable } from './failure.ts';
import { toBody, wordsOf } from './payload.ts';
import type { Address, Postbox } from './postbox.ts';
import { Queues } from './queues.ts';

const RETRY_MS = { first: 2000, slowest: 15 * 60_000 };
const PAST_EDITING: readonly ErrorCode[] = [
  Code.UnknownMessage,
  Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
];

interface LiveChartParts {
  readonly db: Db;
  readonly postbox: Postbox;
  readonly log: Logger;
  readonly now: () => number;
  isAnswering(requestId: string): boolean;
}

function noticeOf(
  journal: FieldJournal,
  view: FieldView,
  { revision, dice, calls, untold }: FieldNotice,
): Message | null {
  const [move] = dice || untold ? journal.moves(revision) : [];
  const userId = untold && move && journal.userOf(move.pilot);
  if (!userId) return battleNotice(view, dice ? move?.event : undefined, calls);
  return mapActionPost(view, move.event, userId, (at) => new GravityViews(journal, userId).change(at).change);
}

/** Keeps each battle's chart in line with its field, and posts the dice and calls that the table is owed. */
export class LiveCharts {
  readonly #parts: LiveChartParts;
  readonly #queues = new Queues<ErrorCode>();
  /** By channel, for those whose last try failed or is under way. */
  readonly #retries = new Map<string, { readonly at: number; readonly wait: number }>();
  /** The channel of each request whose reply is on its way. */
  readonly #awaited = new Map<string, string>();

  constructor(parts: LiveChartParts) {
    this.#parts = parts;
  }

  async deliverDue(): Promise<void> {
    const { db, now } = this.#parts;
    const due = channelsOwedCharts(db).filter((id) => (this.#retries.get(id)?.at ?? 0) <= now());
    await Promise.all(due.map((id) => this.#deliver(id)));
  }

  /** What an interaction changes waits for its reply. Anything else goes at once. */
  async hear(requestId: string, channelId: string): Promise<void> {
    if (this.#parts.isAnswering(requestId)) this.#awaited.set(requestId, channelId);
    else await this.#deliver(channelId);
  }

  /** Gives what the caller should be told, if the bot is not allowed to post what they changed. */
  async deliverAfter({ id }: Call, channelType: (id: string) => ChannelType | undefined): Promise<Message | null> {
    const channelId = this.#awaited.get(id);
    if (!channelId) return null;
    this.#awaited.delete(id);
    const [failure, type] = [await this.#deliver(channelId), channelType(channelId)];
    if (failure === Code.MissingAccess && type === ChannelType.PrivateThread) return TROUBLE.privateThread;
    const inThread = type === ChannelType.PublicThread || type === ChannelType.PrivateThread;
    return failure === Code.MissingAccess || failure === Code.MissingPermissions ? cannotPost(inThread) : null;
  }

  /** Gives Discord's code if it fails. */
  #deliver(channelId: string): Promise<ErrorCode> {
    const { db, log, now } = this.#parts;
    return this.#queues.run(channelId, async () => {
      const wait = Math.min(2 * (this.#retries.get(channelId)?.wait ?? RETRY_MS.first / 2), RETRY_MS.slowest);
      this.#retries.set(channelId, { at: now() + wait, wait });
      try {
        const post = owedChart(db, channelId);
        if (post) await this.#catchUp(post);
        this.#retries.delete(channelId);
        return undefined;
      } catch (error) {
        log.warn(describeFailure(error), 'A chart will be tried again');
        return errorCode(error);
      }
    });
  }

  async #catchUp(post: ChartPost): Promise<void> {
    const { db } = this.#parts;
    const journal = new FieldJournal(db, { ...post, channelName: null });
    const view = viewJournal(journal);
    const [battle, chart] = [liveBattle(view), liveChart(view, viewFieldLog(journal.latest(LATELY)))];
    try {
      for (const notice of noticesIn(db, post.channelId)) {
        const messageId = await this.#announce(post, noticeOf(journal, view, notice), notice.revision);
        const ping = !notice.dice && !notice.untold;
        db.transaction(() => {
          if (messageId) noteRevisionTold(db, { channelId: post.channelId, messageId, ping }, notice.revision);
          dropNotice(db, notice);
        });
      }
      const question = journal.question();
      const asked = question?.untold && new GravityViews(journal, '').undoAsked();
      if (asked) await this.#announce(post, changeQuestion(view, asked), `${question.revision} ${question.asker}`);
      if (asked) noteQuestionTold(db, post.channelId, question);
      await this.#draw(post, chart, battle?.round ?? null);
      settleChart(db, post, !battle);
    } catch (error) {
      if (errorCode(error) !== Code.UnknownChannel) throw error;
      settleChart(db, post, true);
    }
  }

  /** Gives the message's id. One that Discord will never take must not hold up the chart: the log has its dice. */
  async #announce({ channelId }: ChartPost, notice: Message | null, mark: number | string): Promise<string | null> {
    if (!notice) return null;
    try {
      return (await this.#parts.postbox.send(channelId, notice, digestOf(channelId, mark))).sent.id;
    } catch (error) {
      if (!isUnsendable(error)) throw error;
      return null;
    }
  }

  /** An earlier round's chart stays as its record, so an undo must be able to find it. */
  #retire(post: ChartPost, old: Address): void {
    const { db } = this.#parts;
    const shown = new FieldJournal(db, { ...post, channelName: null }).latest(LATELY + 1);
    for (const { revision, event } of standing(shown)) {
      if (!turnsTheRound(event)) noteRevisionTold(db, { ...old, ping: false }, revision);
    }
  }

  /** `round` is null once the battle is over, when the chart is edited a last time if it can be. */
  async #draw(post: ChartPost, chart: Message, round: number | null): Promise<void> {
    const { db, postbox } = this.#parts;
    const { id, channelId, messageId, buried } = post;
    const old = messageId === null ? null : { channelId, messageId };
    const stays = round === null || (round <= post.round && buried === 0);
    const edited = old !== null && stays && (await this.#edit(old, chart));
    if (round === null) return;
    if (edited) return round === post.round ? undefined : placeChart(db, post, old.messageId, round);

    const { sent } = await postbox.send(channelId, chart, digestOf('chart', channelId, id, messageId));
    placeChart(db, post, sent.id, round);
    if (old && round > post.round) this.#retire(post, old);
    else if (old) await this.#remove(old);
    // If an earlier try arrived after all, this is that message, and the field may have changed since.
    if (wordsOf(sent) !== wordsOf(toBody(chart))) await postbox.edit({ channelId, messageId: sent.id }, chart);
  }

  /** False if the message has been deleted, or Discord throttles edits to it. */
  async #edit(address: Address, chart: Message): Promise<boolean> {
    try {
      await this.#parts.postbox.edit(address, chart);
      return true;
    } catch (error) {
      if (error instanceof RateLimitError || PAST_EDITING.includes(errorCode(error))) return false;
      throw error;
    }
  }

  /** One that is left behind does no harm: its buttons say when they are outdated. */
  async #remove(address: Address): Promise<void> {
    await this.#parts.postbox.remove(address).catch((error: unknown) => {
      if (errorCode(error) !== Code.UnknownMessage) this.#parts.log.warn(describeFailure(error), 'An old chart stays');
    });
  }
}
