import { ask, privately, publicly } from '../../src/discord/command.ts';
import { FIELD_CONTROLS } from '../../src/messages/gravity/controls.ts';
import { oddsLines } from '../../src/messages/gravity/dice.ts';
import { driftForm, rollForm } from '../../src/messages/gravity/forms.ts';
import { drifted, manoeuvreNeeds, shotNeeds, shotRolled } from '../../src/messages/gravity/tape.ts';
import { message } from '../../src/messages/message.ts';
import type { Body, Reading } from '../../src/rules/gravity/bodies.ts';
import { drift } from '../../src/rules/gravity/drift.ts';
import { findPiece } from '../../src/rules/gravity/register.ts';
import { ok, refuse } from '../../src/rules/result.ts';
import { type Read, readFlag, readNumbers } from './input.ts';
import type { FieldAnswer, FieldCall } from './play.ts';
import { handle, order } from './play.ts';

/** The body that a player measured to: one on the field, or just a category. */
interface Measured {
  readonly category: number;
  readonly diameter?: number;
  readonly name: string | null;
}

function readBody({ input, views: { field, register }, view }: FieldCall): Read<Measured> {
  const numbers = readNumbers(input, [], ['category']);
  if (!numbers.ok) return numbers;
  const { category } = numbers.value;
  const known = (body: Body): Read<Measured> =>
    category === undefined || category === body.category
      ? ok({ category: body.category, diameter: body.diameter, name: view.nameOf(body) })
      : refuse({ reason: 'otherCategory', body, category });

  const typed = input('body');
  const found = typed === null ? null : findPiece('body', typed, field.bodies, register);
  if (found) return found.ok ? known(found.value) : found;
  if (category !== undefined) return ok({ category, name: null });
  const [only, another] = field.bodies;
  return only && !another ? known(only) : refuse({ reason: 'whichBody' });
}

function readTest(call: FieldCall): Read<{ reading: Reading; name: string | null }> {
  const numbers = readNumbers(call.input, ['base', 'distance']);
  if (!numbers.ok) return numbers;
  const body = readBody(call);
  if (!body.ok) return body;
  const { category, name } = body.value;
  return ok({ reading: { base: numbers.value.base, range: numbers.value.distance, category }, name });
}

export function shoot(call: FieldCall): FieldAnswer {
  const { input } = call;
  const test = readTest(call);
  if (!test.ok) return test;
  const pools = readNumbers(input, [], ['firepower', 'defence']);
  if (!pools.ok) return pools;
  const { reading, name } = test.value;
  const { firepower = 0, defence = 0 } = pools.value;
  const preview = readFlag(input, 'preview');
  if (preview || firepower === 0) {
    if (input('dice') !== null) return refuse({ reason: 'diceNotRolled' });
    return ok((preview ? privately : publicly)(shotNeeds(reading, name, pools.value)));
  }

  const shot = { type: 'shoot', reading, pools: { firepower, defence }, dice: input('dice') } as const;
  return order(call, shot, 'shotRolled', (_view, event) => shotRolled(event, name));
}

export function manoeuvre(call: FieldCall): FieldAnswer {
  const test = readTest(call);
  return test.ok ? ok(publicly(manoeuvreNeeds(test.value.reading, test.value.name))) : test;
}

export function driftByTape(call: FieldCall): FieldAnswer {
  const numbers = readNumbers(call.input, ['distance', 'angle', 'speed'], ['diameter']);
  if (!numbers.ok) return numbers;
  const body = readBody(call);
  if (!body.ok) return body;
  const { category, name } = body.value;
  const { distance: range, angle, speed, diameter = body.value.diameter } = numbers.value;
  const worked = drift({ range, angle, speed, category, diameter: diameter ?? category });
  return ok(publicly(drifted(worked, name, diameter !== undefined)));
}

export const tapeControls = [
  handle(FIELD_CONTROLS.odds, (_, { base, well, firepower, defence }) =>
    ok(privately(message('neutral', oddsLines(base, well === 'yes', { firepower, defence })))),
  ),
  handle(FIELD_CONTROLS.askRoll, (_, last) => ok(ask(rollForm(FIELD_CONTROLS.rollForm.id(last), last)))),
  handle(FIELD_CONTROLS.rollForm, shoot),
  handle(FIELD_CONTROLS.askDrift, (_, last) => ok(ask(driftForm(FIELD_CONTROLS.driftForm.id(last), last)))),
  handle(FIELD_CONTROLS.driftForm, driftByTape),
];
