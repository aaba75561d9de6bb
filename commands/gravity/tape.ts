import { ask, privately, publicly } from '../../src/discord/command.ts';
import { ASK_DRIFT, ASK_ROLL, DRIFT_FORM, ROLL_FORM } from '../../src/messages/gravity/controls.ts';
import { driftForm, rollForm } from '../../src/messages/gravity/forms.ts';
import { drifted, manoeuvreNeeds, shotNeeds, shotRolled } from '../../src/messages/gravity/tape.ts';
import { withFaces } from '../../src/rules/dice.ts';
import { type Body, needed, type Reading } from '../../src/rules/gravity/bodies.ts';
import { drift as workOutDrift } from '../../src/rules/gravity/drift.ts';
import { findPiece } from '../../src/rules/gravity/register.ts';
import { D12, type Roll, rollShot } from '../../src/rules/gravity/shot.ts';
import { ok, refuse } from '../../src/rules/result.ts';
import { type Answer, announce, type Desk, handle, lostAnswer } from './desk.ts';
import { type Read, readFlag, readNumbers } from './input.ts';

/** The body that a player measured to: one on the field, or just a category. */
interface Measured {
  readonly category: number;
  readonly diameter?: number;
  readonly name: string | null;
}

function readBody({ input, field, register, view }: Desk): Read<Measured> {
  const numbers = readNumbers(input, [], ['category']);
  if (!numbers.ok) return numbers;
  const { category } = numbers.value;
  const known = (body: Body): Read<Measured> =>
    category === undefined || category === body.category
      ? ok({ category: body.category, diameter: body.diameter, name: view.nameOf(body) })
      : refuse({ reason: 'otherCategory', body, category });

  const typed = input('body');
  const found = typed === null ? null : findPiece('body', typed, field.bodies, register);
  if (found?.ok) return known(found.value);
  if (category !== undefined) return ok({ category, name: null });
  if (found) return found;
  const [only, another] = field.bodies;
  return only && !another ? known(only) : refuse({ reason: 'whichBody' });
}

function readTest(desk: Desk): Read<{ reading: Reading; name: string | null }> {
  const numbers = readNumbers(desk.input, ['base', 'distance']);
  if (!numbers.ok) return numbers;
  const body = readBody(desk);
  if (!body.ok) return body;
  const { category, name } = body.value;
  return ok({ reading: { base: numbers.value.base, range: numbers.value.distance, category }, name });
}

export function shoot(desk: Desk): Answer {
  const { call, input } = desk;
  const test = readTest(desk);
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

  const needs = needed('shot', reading);
  const request = `shoot:${reading.base}:${needs}:${firepower}:${defence}`;
  const lost = lostAnswer(desk, request, (event) => event.type === 'shotRolled' && shotRolled(event, name));
  if (lost) return lost;
  const roll = withFaces<Roll, never>(call.chance, input('dice'), D12, (dice) =>
    ok(rollShot(needs, { firepower, defence }, dice)),
  );
  if (!roll.ok) return roll;
  const shot = { type: 'shotRolled', reading, needs, roll: roll.value } as const;
  return announce(desk, shot, () => shotRolled(shot, name), request);
}

export function manoeuvre(desk: Desk): Answer {
  const test = readTest(desk);
  return test.ok ? ok(publicly(manoeuvreNeeds(test.value.reading, test.value.name))) : test;
}

export function drift(desk: Desk): Answer {
  const numbers = readNumbers(desk.input, ['distance', 'angle', 'speed'], ['diameter']);
  if (!numbers.ok) return numbers;
  const body = readBody(desk);
  if (!body.ok) return body;
  const { category, name } = body.value;
  const { distance: range, angle, speed, diameter = body.value.diameter } = numbers.value;
  const worked = workOutDrift({ range, angle, speed, category, diameter: diameter ?? category });
  return ok(publicly(drifted(worked, name, diameter !== undefined)));
}

export const tapeControls = [
  handle(ASK_ROLL, (_, last) => ok(ask(rollForm(ROLL_FORM.id(last), last)))),
  handle(ROLL_FORM, shoot),
  handle(ASK_DRIFT, (_, last) => ok(ask(driftForm(DRIFT_FORM.id(last), last)))),
  handle(DRIFT_FORM, drift),
];
