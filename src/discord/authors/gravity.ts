// Words a gravity field's posts: the live chart, notices of dice and of whose turn it is, and a question about an undo.

import { battleNotice } from '../../messages/gravity/battle.ts';
import { LATELY, liveChart } from '../../messages/gravity/live-chart.ts';
import { mapActionPost } from '../../messages/gravity/map-post.ts';
import { changeQuestion, changeQuestionClosed } from '../../messages/gravity/undo.ts';
import { CALL_OVER, retractedChanges } from '../../messages/retracted.ts';
import { GravityViews, viewJournal } from '../../referee/gravity.ts';
import { liveBattle } from '../../rules/gravity/battle.ts';
import { isCallOpen } from '../../rules/gravity/calls.ts';
import { standing, turnsTheRound } from '../../rules/gravity/history.ts';
import type { Db } from '../../store/database.ts';
import { FieldJournal } from '../../store/fields.ts';
import type { FieldSubject } from '../../store/post-subjects.ts';
import type { Post } from '../../store/posts.ts';
import { noteRevisionTold } from '../../store/told.ts';
import { type ChangeView, type FieldView, viewFieldLog } from '../../views/gravity.ts';
import type { Address } from '../postbox.ts';
import { type Author, type Composed, WITHDRAWN } from './author.ts';

type About<Kind extends FieldSubject['kind']> = Extract<FieldSubject, { kind: Kind }>;

class FieldComposer {
  readonly #db: Db;
  readonly #journal: FieldJournal;
  #view: FieldView | undefined;

  constructor(db: Db, channelId: string) {
    this.#db = db;
    this.#journal = new FieldJournal(db, { channelId, guildId: '', channelName: null });
  }

  get view(): FieldView {
    this.#view ??= viewJournal(this.#journal);
    return this.#view;
  }

  compose({ subject, status, messageId }: Post): Composed {
    switch (subject.kind) {
      case 'chart':
        return status === 'live'
          ? { ...this.#chart(), lasting: true, essential: true, movesIfThrottled: true }
          : WITHDRAWN;
      case 'lastChart':
        // A battle that is on again has a new chart.
        return liveBattle(this.view) ? WITHDRAWN : { ...this.#chart(), lasting: false, moot: true };
      case 'pastChart':
        return this.#pastChart(subject);
      case 'fieldNotice':
        return this.#notice(subject, messageId !== null);
      case 'undoQuestion':
        return this.#question(subject);
      default:
        return WITHDRAWN;
    }
  }

  #chart(): Pick<Composed, 'message' | 'afterReply'> {
    return { message: liveChart(this.view, viewFieldLog(this.#journal.latest(LATELY))), afterReply: true };
  }

  /** An earlier round's chart stays as its record, so an undo must be able to find the moves that it lists. */
  #pastChart({ until }: About<'pastChart'>): Composed {
    const onRelease = (address: Address): void => {
      for (const { revision, event } of standing(this.#journal.latest(LATELY, until))) {
        if (!turnsTheRound(event)) noteRevisionTold(this.#db, { ...address, ping: false }, revision);
      }
    };
    return { ...WITHDRAWN, withdrawn: false, asItStands: true, onRelease };
  }

  #notice({ revision, dice, calls, fromMap }: About<'fieldNotice'>, isSent: boolean): Composed {
    const { view } = this;
    const journal = this.#journal;
    const moves = journal.moves(revision);
    const [move] = moves;
    if (!move) return WITHDRAWN;
    const ping = !dice && !fromMap;
    const onRelease = (address: Address): void => noteRevisionTold(this.#db, { ...address, ping }, revision);
    const userId = fromMap && journal.userOf(move.pilot);
    if (userId) {
      const changeAt = (at: number): ChangeView => new GravityViews(journal, userId).changeAt(at).change;
      return { message: mapActionPost(view, move.event, userId, changeAt), lasting: false, onRelease };
    }
    const isOpen = calls && isCallOpen(journal.state, moves);
    const notice = battleNotice(view, dice ? move.event : undefined, isOpen);
    if (notice) return { message: notice, lasting: isOpen, prompt: calls, onRelease };
    const isUndone = standing(moves)[0] !== move;
    return isSent && !isUndone ? { message: CALL_OVER, lasting: false, prompt: true, onRelease } : WITHDRAWN;
  }

  #question({ revision, asker }: About<'undoQuestion'>): Composed {
    const views = new GravityViews(this.#journal, '');
    const open = this.#journal.question();
    const asked = open?.revision === revision && open.asker === asker && views.undoAsked();
    if (asked) return { message: changeQuestion(this.view, asked), lasting: true, prompt: true };
    const closed = changeQuestionClosed(this.view, views.changeAt(revision).change);
    return { message: closed, lasting: false, prompt: true, moot: true };
  }
}

export function gravityAuthor(db: Db): Author {
  return {
    open(channelId) {
      const composer = new FieldComposer(db, channelId);
      return (post) => composer.compose(post);
    },
    retracted(channelId, revisions) {
      const field = new FieldJournal(db, { channelId, guildId: '', channelName: null });
      const moves = field
        .moves(revisions[0])
        .filter((move) => revisions.includes(move.revision) || move.event.type === 'changeUndone');
      return retractedChanges(viewJournal(field), viewFieldLog(moves));
    },
  };
}
