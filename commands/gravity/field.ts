import { ask, inPlace, publicly } from '../../src/discord/command.ts';
import {
  ASK_BODY,
  BODY_FORM,
  GENERATE,
  REMOVE_BODY,
  SHOW_CHART,
  TURN_PAGE,
} from '../../src/messages/gravity/controls.ts';
import {
  bodyAdded,
  bodyRemoved,
  fieldCleared,
  fieldGenerated,
  fieldPanel,
  tableResized,
} from '../../src/messages/gravity/field.ts';
import { bodyForm } from '../../src/messages/gravity/forms.ts';
import { type Body, BUDGET } from '../../src/rules/gravity/bodies.ts';
import { findPiece, parseNewName } from '../../src/rules/gravity/register.ts';
import { addBody, generateField, resizeTable } from '../../src/rules/gravity/terrain.ts';
import { ok, refuse } from '../../src/rules/result.ts';
import { saveName } from '../../src/store/fields.ts';
import { type Answer, announce, type Desk, handle } from './desk.ts';
import { readFlag, readNumbers, readPoint } from './input.ts';

/** The seeds that the bot draws are short enough to read out. */
const DRAWN_SEEDS = 1_000_000;

export function show({ view }: Desk): Answer {
  return ok(publicly(fieldPanel(view)));
}

export function add(desk: Desk): Answer {
  const { call, field, register, input } = desk;
  const numbers = readNumbers(input, ['category'], ['diameter']);
  if (!numbers.ok) return numbers;
  const at = readPoint(input);
  if (!at.ok) return at;
  const typed = input('name');
  const name = typed === null ? ok(null) : parseNewName(typed, field, register);
  if (!name.ok) return name;
  const order = { ...numbers.value, at: at.value, force: readFlag(input, 'force') };
  const added = addBody(field, order, register, call.chance);
  if (!added.ok) return added;
  const { body } = added.value;
  if (name.value) saveName(call, body.id, name.value);
  const given = { at: order.at !== undefined, diameter: order.diameter !== undefined };
  return announce(desk, added.value, (view) => bodyAdded(view, body, given));
}

function removeBody(desk: Desk, body: Body): Answer {
  return announce(desk, { type: 'bodiesRemoved', bodies: [body] }, (view) => bodyRemoved(view, body));
}

export function remove(desk: Desk): Answer {
  const body = findPiece('body', desk.input('body') ?? '', desk.field.bodies, desk.register);
  return body.ok ? removeBody(desk, body.value) : body;
}

export function clear(desk: Desk): Answer {
  const { bodies } = desk.field;
  if (bodies.length === 0) return refuse({ reason: 'noBodies' });
  return announce(desk, { type: 'bodiesRemoved', bodies }, (view) => fieldCleared(view, bodies));
}

export function generate(desk: Desk): Answer {
  const numbers = readNumbers(desk.input, [], ['total', 'seed']);
  if (!numbers.ok) return numbers;
  const { total = BUDGET, seed = desk.call.chance(DRAWN_SEEDS) } = numbers.value;
  const generated = generateField(desk.field, total, seed);
  if (!generated.ok) return generated;
  return announce(desk, generated.value, (view) => fieldGenerated(view, seed, desk.field.bodies.length));
}

export function table(desk: Desk): Answer {
  const size = readNumbers(desk.input, ['width', 'height']);
  if (!size.ok) return size;
  const resized = resizeTable(desk.field, size.value);
  return resized.ok ? announce(desk, resized.value, tableResized) : resized;
}

export const fieldControls = [
  handle(SHOW_CHART, show),
  handle(TURN_PAGE, ({ view }, { page }) => ok(inPlace(fieldPanel(view, page)))),
  handle(ASK_BODY, () => ok(ask(bodyForm))),
  handle(BODY_FORM, add),
  // The button is offered for an empty field only, so it must never replace one.
  handle(GENERATE, (desk) => (desk.field.bodies.length > 0 ? refuse({ reason: 'fieldChanged' }) : generate(desk))),
  handle(REMOVE_BODY, (desk) => {
    const body = desk.field.bodies.find(({ id }) => id === desk.picked);
    return body ? removeBody(desk, body) : refuse({ reason: 'pieceGone' });
  }),
];
