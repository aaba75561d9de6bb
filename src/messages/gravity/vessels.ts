import { liveBattle } from '../../rules/gravity/battle.ts';
import { MARGIN, withinMargin } from '../../rules/gravity/bodies.ts';
import type { Vessel } from '../../rules/gravity/field.ts';
import type { Helm } from '../../rules/gravity/fleet.ts';
import { type Flight, staysOnChart } from '../../rules/gravity/flight.ts';
import type { FieldView } from '../../views/gravity.ts';
import { type Block, type Button, button, type Message, message, row } from '../message.ts';
import { count, lines, small } from '../text.ts';
import { markdownOf } from '../wording.ts';
import { keyedChart } from './chart.ts';
import { enterFleetButton, FIELD_CONTROLS, nextSteps, onVessel, placeVesselButton, slot } from './controls.ts';
import { chartBlocks } from './field.ts';
import { FATE_TONES, flightReasons, flightRulings } from './flight.ts';
import { targetMenus } from './shots.ts';
import {
  course,
  dotted,
  givenInches,
  heading,
  name,
  named,
  names,
  owner,
  point,
  profile,
  tally,
  whereabouts,
} from './words.ts';

function helmButton(view: FieldView, vessel: Vessel, label: string): Button {
  return button(FIELD_CONTROLS.takeHelm.id(onVessel(view, vessel)), label, 'primary');
}

export function vesselSet(view: FieldView, vessel: Vessel, how: 'placed' | 'edited'): Message {
  const crowding = view.bodies.find((body) => withinMargin(body, vessel.at));
  return message(
    'safe',
    lines(
      `## ${name(view, vessel)} ${how === 'placed' ? `is at ${point(vessel.at)}` : 'is updated'}`,
      `\`${vessel.mark}\` At ${course(vessel)}, ${dotted(profile(vessel), tally(view, vessel))}. It obeys ${owner(view, vessel)}.`,
      markdownOf([whereabouts(view, vessel.at)]),
      crowding && `A move that ends this close to ${name(view, crowding)} is pushed out to ${MARGIN}".`,
    ),
    ...chartBlocks(view),
    ...nextSteps(view, placeVesselButton),
  );
}

export function fleetDeployed(view: FieldView, vessels: readonly Vessel[], replaced: number): Message {
  const [flagship] = vessels;
  return message(
    'safe',
    lines(
      `## ${count(vessels.length, 'vessel')} deployed`,
      flagship && `${names(view, vessels)}, under ${owner(view, flagship)}.`,
      replaced > 0 && small(`This replaces ${count(replaced, 'vessel')}. Undo brings the old fleet back.`),
    ),
    ...chartBlocks(view),
    ...nextSteps(view, enterFleetButton),
  );
}

export function vesselsRemoved(view: FieldView, vessels: readonly Vessel[]): Message {
  return message(
    'neutral',
    lines(`## Removed ${names(view, vessels)}`, `${count(view.vessels.length, 'vessel')} left on the chart.`),
    ...chartBlocks(view),
    ...nextSteps(view, placeVesselButton),
  );
}

export function flightAlt(view: FieldView, vessel: Vessel, { path, end }: Flight): string {
  return `Chart of the move of ${view.nameOf(vessel)} from ${point(path.start.at)} to ${point(end.at)}, with its straight path dotted and the path flown solid.`;
}

function flightBlocks(view: FieldView, vessel: Vessel, flight: Flight): (Block | false)[] {
  const { start } = flight.path;
  const altered = start.heading !== vessel.heading || start.speed !== vessel.speed;
  return [
    lines(
      `From ${course({ ...vessel, ...start })}.`,
      altered && small(`Changed from heading ${heading(vessel.heading)}, speed ${givenInches(vessel.speed)}.`),
      markdownOf(flightReasons(flight, (body) => named(view, body))),
    ),
    staysOnChart(flight) &&
      `Ends on heading ${heading(flight.end.heading)}. ${markdownOf([whereabouts(view, flight.end.at)])}`,
    ...(liveBattle(view) ? [] : keyedChart(view, flightAlt(view, vessel, flight), { move: { vessel, flight } })),
    flightRulings(flight),
  ];
}

export const ENDINGS = {
  flew: ['ends at', 'would end at'],
  pushed: ['ends at', 'would end at'],
  destroyed: ['is destroyed at', 'would be destroyed at'],
  leftTable: ['leaves the table for', 'would leave the table for'],
} as const;

export function vesselMoved(view: FieldView, { vessel, flight }: { vessel: Vessel; flight: Flight }): Message {
  const [ends] = ENDINGS[flight.fate.kind];
  return message(
    FATE_TONES[flight.fate.kind],
    `## ${name(view, vessel)} ${ends} ${point(flight.end.at)}`,
    ...flightBlocks(view, vessel, flight),
    ...nextSteps(view, staysOnChart(flight) && helmButton(view, vessel, 'Move or fire it')),
  );
}

export function helmSlots(view: FieldView, vessel: Vessel, helm: Helm): Parameters<typeof FIELD_CONTROLS.fly.id>[0] {
  const manoeuvred = helm.manoeuvred ? 'yes' : 'no';
  return { ...onVessel(view, vessel), manoeuvred, heading: slot(helm.heading), speed: slot(helm.speed) };
}

export function helmRow(view: FieldView, vessel: Vessel, helm: Helm, flight: Flight, label = 'Fly it'): Block | null {
  const order = helmSlots(view, vessel, helm);
  const otherwise = { ...order, manoeuvred: helm.manoeuvred ? 'no' : 'yes' } as const;
  return row(
    button(FIELD_CONTROLS.fly.id(order), label, staysOnChart(flight) ? 'success' : 'danger'),
    button(FIELD_CONTROLS.plot.id(otherwise), `Manoeuvred: ${order.manoeuvred}`),
    button(FIELD_CONTROLS.askCourse.id(order), 'Change course'),
  );
}

export function upkeepButtons(view: FieldView, vessel: Vessel): Button[] {
  const own = onVessel(view, vessel);
  return [
    button(FIELD_CONTROLS.askEdit.id(own), 'Edit'),
    button(FIELD_CONTROLS.removeVessel.id(own), 'Remove', 'danger'),
  ];
}

/** A private preview of a vessel's move, with all else that it can do. */
export function helmCard(view: FieldView, vessel: Vessel, helm: Helm, flight: Flight): Message {
  const [, wouldEnd] = ENDINGS[flight.fate.kind];
  return message(
    FATE_TONES[flight.fate.kind],
    lines(
      `## ${name(view, vessel)} ${wouldEnd} ${point(flight.end.at)}`,
      small(`This is a preview: nothing has moved. ${profile(vessel)}.`),
    ),
    ...flightBlocks(view, vessel, flight),
    helmRow(view, vessel, helm, flight),
    ...targetMenus(view, vessel),
    row(...upkeepButtons(view, vessel)),
  );
}
