import { ask, inPlace, privately, type Reply } from '../../src/discord/command.ts';
import { ASK_COURSE, COURSE_FORM, FLY, PICK_VESSEL, PLOT, TAKE_HELM } from '../../src/messages/gravity/controls.ts';
import { courseForm } from '../../src/messages/gravity/forms.ts';
import { PREVIEW_OUTDATED } from '../../src/messages/gravity/refusals.ts';
import { helmCard, vesselMoved } from '../../src/messages/gravity/vessels.ts';
import { type Message, prefaced } from '../../src/messages/message.ts';
import type { Vessel } from '../../src/rules/gravity/field.ts';
import { type Helm, plot } from '../../src/rules/gravity/fleet.ts';
import { disturbs } from '../../src/rules/gravity/history.ts';
import { lastIdNamed } from '../../src/rules/gravity/register.ts';
import { ok } from '../../src/rules/result.ts';
import { type Answer, announce, type ControlDesk, type Desk, handle, lostAnswer } from '../gravity/desk.ts';
import { type Read, readFlag, readNumbers } from '../gravity/input.ts';
import { commanded, named, withId } from './find.ts';

function readOrder(desk: Desk, found: Read<Vessel>): Read<{ vessel: Vessel; helm: Helm }> {
  const vessel = commanded(desk, found);
  if (!vessel.ok) return vessel;
  const numbers = readNumbers(desk.input, [], ['heading', 'speed']);
  if (!numbers.ok) return numbers;
  return ok({ vessel: vessel.value, helm: { ...numbers.value, manoeuvred: readFlag(desk.input, 'manoeuvred') } });
}

function preview(desk: Desk, found: Read<Vessel>, send: (card: Message) => Reply): Answer {
  const order = readOrder(desk, found);
  if (!order.ok) return order;
  const { vessel, helm } = order.value;
  return ok(send(helmCard(desk.view, vessel, helm, plot(desk.field, vessel, helm))));
}

function lostMove(desk: Desk, id: number | null): Answer | null {
  return lostAnswer(desk, `move:${id}`, (event) => event.type === 'vesselMoved' && vesselMoved(desk.view, event));
}

function fly(desk: Desk, found: Read<Vessel>): Answer {
  const order = readOrder(desk, found);
  if (!order.ok) return order;
  const { vessel, helm } = order.value;
  const moved = { type: 'vesselMoved', vessel, flight: plot(desk.field, vessel, helm) } as const;
  return announce(desk, moved, (view) => vesselMoved(view, moved), `move:${vessel.id}`);
}

export function move(desk: Desk): Answer {
  const found = named(desk, 'name');
  if (readFlag(desk.input, 'preview')) return preview(desk, found, privately);
  // The move whose reply was lost may have taken the vessel off the chart.
  const id = found.ok ? found.value.id : lastIdNamed(desk.input('name') ?? '', desk.register);
  return lostMove(desk, id) ?? fly(desk, found);
}

function flyPreviewed(desk: ControlDesk, { vessel }: { vessel: number }): Answer {
  const lost = lostMove(desk, vessel);
  if (lost) return lost;
  const found = withId(desk, vessel);
  return desk.since.some(({ event }) => disturbs(event, vessel))
    ? preview(desk, found, (card) => privately(prefaced(PREVIEW_OUTDATED, card)))
    : fly(desk, found);
}

export const moveControls = [
  handle(PICK_VESSEL, (desk) => preview(desk, withId(desk, desk.picked), privately)),
  handle(TAKE_HELM, (desk, { vessel }) => preview(desk, withId(desk, vessel), privately)),
  handle(PLOT, (desk, { vessel }) => preview(desk, withId(desk, vessel), inPlace)),
  handle(ASK_COURSE, (desk, args) => {
    const vessel = commanded(desk, withId(desk, args.vessel));
    return vessel.ok ? ok(ask(courseForm(COURSE_FORM.id(args), vessel.value, args))) : vessel;
  }),
  handle(COURSE_FORM, (desk, { vessel }) => preview(desk, withId(desk, vessel), inPlace)),
  handle(FLY, flyPreviewed),
];
