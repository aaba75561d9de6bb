import { roundStanding } from '../messages/gravity/live-chart.ts';
import { changeSentence, victorWords } from '../messages/gravity/log.ts';
import { changePhrase } from '../messages/gravity/undo.ts';
import { textOf } from '../messages/wording.ts';
import { liveryOf } from '../pictures/gravity/liveries.ts';
import type { GravityViews } from '../referee/gravity.ts';
import type { FieldChange } from '../rules/gravity/field.ts';
import type { FieldView, Piloted } from '../views/gravity.ts';
import type { LogLine, MapQuestion } from './table-talk.ts';
import { LOG_LINES } from './table-talk.ts';

/** A gravity field as its page is sent it. It holds no user's id. */
export interface ChartMap extends Pick<FieldView, 'revision' | 'table' | 'bodies' | 'vessels' | 'tallies' | 'battle'> {
  readonly kind: 'chart';
  readonly watching: boolean;
  readonly standing: string;
  /** By the piece's id. */
  readonly names: Readonly<Record<number, { readonly name: string; readonly typed: boolean }>>;
  /** By pilot. */
  readonly fleets: Readonly<Record<number, number>>;
  /** The ids of the vessels that obey the viewer. */
  readonly commanded: readonly number[];
  readonly log: readonly LogLine[];
  /** The latest change, if someone else made it. */
  readonly news: string | null;
  /** What Undo would take back, if the log reaches it. */
  readonly undoes: string | null;
  readonly questions: readonly MapQuestion[];
}

/** A player is called by their colour, since the page knows nobody's name. */
export function colourOf(view: FieldView, who: Piloted): string {
  return liveryOf(view.fleetOf(who)).name;
}

export function changeText(change: FieldChange, view: FieldView): string {
  return textOf(changeSentence(change, view, colourOf));
}

function questionsFor(views: GravityViews, userId: string | null): MapQuestion[] {
  const asked = views.undoAsked();
  if (!asked) return [];
  const { view } = views;
  const answer = (accept: boolean): MapQuestion['accept'] =>
    userId !== null && asked.deciders.includes(userId)
      ? { type: 'answerUndoChange', asker: asked.asker.pilot, accept }
      : null;
  const words = `${colourOf(view, asked.asker)} asks to undo ${textOf(changePhrase(view, asked.change))}.`;
  return [{ words, accept: answer(true), decline: answer(false) }];
}

function standingOf(view: FieldView): string {
  if (!view.battle) return 'No battle is on';
  const { victor } = view.battle;
  return victor === null ? roundStanding(view) : `Ended: ${victorWords(view, victor, colourOf)}`;
}

/** `userId` is null for a watcher. */
export function chartMap(views: GravityViews, userId: string | null): ChartMap {
  const { view } = views;
  const { revision, table, bodies, vessels, tallies, battle } = view;
  const pieces = [...bodies, ...vessels];
  const log = views.log(LOG_LINES).map(({ change, pilot, undone }) => ({
    words: changeText(change, view),
    undone,
    own: userId !== null && pilot === views.pilot(),
  }));
  const latest = log.at(-1);
  return {
    kind: 'chart',
    watching: userId === null,
    revision,
    table,
    bodies,
    vessels,
    tallies,
    battle,
    standing: standingOf(view),
    names: Object.fromEntries(pieces.map((each) => [each.id, { name: view.nameOf(each), typed: view.isNamed(each) }])),
    fleets: Object.fromEntries(vessels.map((vessel) => [vessel.pilot, view.fleetOf(vessel)])),
    commanded: userId === null ? [] : vessels.filter(({ id }) => views.commanded(id).ok).map(({ id }) => id),
    log,
    news: latest && !latest.own && !latest.undone ? latest.words : null,
    undoes: log.findLast(({ undone }) => !undone)?.words ?? null,
    questions: questionsFor(views, userId),
  };
}
