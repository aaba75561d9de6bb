// Lists, in an action's own transaction, the posts that a change to a gravity field calls for.

import { liveBattle } from '../rules/gravity/battle.ts';
import type { Field } from '../rules/gravity/field.ts';
import { fieldOwner } from '../store/post-owners.ts';
import type { FieldSubject } from '../store/post-subjects.ts';
import { changeSubject, hasPosts, livePostOf, markPost } from '../store/posts.ts';
import { owePost, oweUpdates } from './owed.ts';
import type { Submission } from './request.ts';

export function oweFieldPost(request: Submission, channelId: string, subject: FieldSubject): void {
  owePost(request, fieldOwner(channelId), null, subject);
}

/** Has the courier look again at whatever the field has posted. */
export function oweFieldUpdates(request: Submission, channelId: string): void {
  const owner = fieldOwner(channelId);
  if (hasPosts(request.db, owner)) oweUpdates(request, owner);
}

interface ChartChange {
  readonly field: Field;
  /** The field's revision before the action. */
  readonly since: number;
  /** The chart is wanted at the foot of the channel. */
  readonly moveDown: boolean;
}

/** A battle has one live chart, and each round begins a new one. */
export function oweChart(request: Submission, channelId: string, { field, since, moveDown }: ChartChange): void {
  const { db } = request;
  const round = liveBattle(field)?.round;
  const chart = livePostOf(db, fieldOwner(channelId), 'chart');
  if (round === undefined) {
    if (chart) changeSubject(db, chart.id, { kind: 'lastChart' });
    return;
  }
  if (chart && round > chart.subject.round) changeSubject(db, chart.id, { kind: 'pastChart', until: since });
  else if (chart && moveDown) markPost(db, chart.id, 'replaced');
  else if (chart) {
    // An undo has gone back a round, and the chart goes back with it.
    if (round < chart.subject.round) changeSubject(db, chart.id, { kind: 'chart', round });
    return;
  }
  oweFieldPost(request, channelId, { kind: 'chart', round });
}
