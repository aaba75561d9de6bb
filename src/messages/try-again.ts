import type { Refusal } from '../rules/campaign/refusal.ts';
import type { GravityRefusal } from '../rules/gravity/refusal.ts';
import { CONTROLS } from './controls.ts';
import type { Audience, Form, FormField, Message } from './message.ts';
import { button, followedBy, row } from './message.ts';
import { small } from './text.ts';

type Cause = Refusal | GravityRefusal;
type Answers = Readonly<Record<string, readonly string[]>>;

/** About the game or the asker, whatever was typed. Any other is offered again, since a lost army list costs more. */
const PAST_MENDING: ReadonlySet<Cause['reason']> = new Set([
  'alreadyDone',
  'tooManyMoves',
  'tooManyGames',

  'outdated',
  'noGame',
  'noCampaign',
  'noMission',
  'gameOver',
  'gameInProgress',
  'freeTableInUse',
  'notSeated',
  'noSeatAnywhere',
  'whichGame',
  'noArmy',
  'armyIsOwned',
  'alreadyLocked',
  'notLocked',
  'noReserves',
  'noPlan',

  'fieldDeleted',
  'fieldChanged',
  'previewOutdated',
  'previewUsed',
  'pieceGone',
  'notYours',
  'fieldInPlay',
  'tooManyBodies',
  'tooManyVessels',
]);

/** Whether other answers in a form might be accepted. */
export function isMendable({ reason }: Cause): boolean {
  return !PAST_MENDING.has(reason);
}

function answered(field: FormField, given: readonly string[]): FormField {
  switch (field.kind) {
    case 'line':
    case 'paragraph':
      return { ...field, value: given[0] };
    case 'menu':
      return { ...field, choices: field.choices.map((each) => ({ ...each, selected: given.includes(each.value) })) };
    case 'file':
      return field;
  }
}

export function filledIn(form: Form, answers: Answers): Form {
  return { ...form, fields: form.fields.map((field) => answered(field, answers[field.id] ?? [])) };
}

export function withTryAgain<M extends Message<Audience>>(refusal: M, request: string, hadFile: boolean): M {
  const noted = followedBy(refusal, hadFile && small('A form cannot keep a file, so attach yours again.'));
  return followedBy(noted, row(button(CONTROLS.tryAgain.id({ request }), 'Try again', 'primary')));
}

export const FORM_GONE =
  'I no longer have what you typed: a form is kept for a day at most. Open it again from where you first did.';
