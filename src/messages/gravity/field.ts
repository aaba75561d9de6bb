import { liveBattle } from '../../rules/gravity/battle.ts';
import { type Body, wellAt } from '../../rules/gravity/bodies.ts';
import type { Vessel } from '../../rules/gravity/field.ts';
import type { FieldView } from '../../views/gravity.ts';
import { type Block, button, type Message, menu, message, row } from '../message.ts';
import { count, lines, small } from '../text.ts';
import { keyedChart } from './chart.ts';
import {
  addBodyButton,
  enterFleetButton,
  FIELD_CONTROLS,
  helmMenus,
  logButton,
  nextSteps,
  placeVesselButton,
  roundButton,
  undoButton,
} from './controls.ts';
import {
  activity,
  bodyFacts,
  bodyLine,
  budget,
  course,
  dotted,
  name,
  owner,
  point,
  profile,
  size,
  tally,
} from './words.ts';

/** In characters. Even in a script of three bytes a letter, a page stays well inside what Discord takes. */
const PAGE_LENGTH = 2000;

function census({ bodies, vessels }: FieldView): string {
  return `${count(bodies.length, 'body', 'bodies')} and ${count(vessels.length, 'vessel')}`;
}

export function chartAlt(view: FieldView): string {
  return `Chart of the ${size(view.table)} table on an inch grid, with ${census(view)}. Each body is ringed by its 2" margin and its well.`;
}

/** For the message that tells of a change. In a battle, the live chart shows it instead. */
export function chartBlocks(view: FieldView): Block[] {
  return liveBattle(view) ? [] : keyedChart(view, chartAlt(view));
}

function vesselLines(view: FieldView, vessel: Vessel): string {
  const well = wellAt(view.bodies, vessel.at);
  const notes = [
    profile(vessel),
    tally(view, vessel),
    activity(view, vessel),
    well && `in the well of ${well.mark}`,
    `obeys ${owner(view, vessel)}`,
  ];
  return lines(`\`${vessel.mark}\` **${name(view, vessel)}** at ${course(vessel)}`, small(dotted(...notes)));
}

function paginate(entries: readonly string[]): string[] {
  const pages: string[] = [];
  for (const entry of entries) {
    const fits = (pages.at(-1)?.length ?? PAGE_LENGTH) + entry.length < PAGE_LENGTH;
    pages.push(fits ? `${pages.pop()}\n${entry}` : entry);
  }
  return pages;
}

/** The chart, and everything on it in words. */
export function fieldPanel(view: FieldView, wantedPage = 0): Message {
  const { bodies, vessels, revision: seen } = view;
  const pages = paginate([
    ...bodies.map((body) => bodyLine(view, body)),
    ...vessels.map((vessel) => vesselLines(view, vessel)),
  ]);
  const page = Math.min(wantedPage, pages.length - 1);
  const removable = bodies.map((body) => ({
    value: String(body.id),
    label: `${body.mark} · ${view.nameOf(body)}`,
    description: bodyFacts(body),
  }));
  return message(
    'neutral',
    lines(
      `## ${pages.length > 0 ? census(view) : 'The field is empty'}`,
      `${budget(view)} Table: ${size(view.table)}.`,
    ),
    ...keyedChart(view, chartAlt(view)),
    pages[page] ??
      'Generate a field of planets and asteroids, or add these bodies one by one. If you play with a tape measure, `/gravity shoot` works without them.',
    pages.length > 1 && small(`Page ${page + 1} of ${pages.length}`),
    row(
      page > 0 && button(FIELD_CONTROLS.turnPage.id({ page: page - 1 }), 'Previous page'),
      page < pages.length - 1 && button(FIELD_CONTROLS.turnPage.id({ page: page + 1 }), 'Next page'),
    ),
    ...helmMenus(view),
    menu(FIELD_CONTROLS.removeBody.id({ seen }), 'Remove a body', removable),
    row(
      bodies.length === 0 && button(FIELD_CONTROLS.generate.id({}), 'Generate', 'primary'),
      addBodyButton,
      enterFleetButton,
      placeVesselButton,
    ),
    row(roundButton(view), seen > 0 && logButton, undoButton(view)),
  );
}

export function bodyAdded(view: FieldView, body: Body, given: { at: boolean; diameter: boolean }): Message {
  return message(
    'safe',
    lines(
      `## ${name(view, body)} is at ${point(body.at)}`,
      bodyLine(view, body),
      `Its well reaches ${body.category}" from its edge.`,
      budget(view),
      !given.at && small('I chose the place. Give `at` to choose it yourself.'),
      !given.diameter && small('Ruling: with no `diameter`, a body is as many inches across as its category.'),
    ),
    ...chartBlocks(view),
    ...nextSteps(view, addBodyButton, placeVesselButton),
  );
}

export function bodyRemoved(view: FieldView, body: Body): Message {
  return message(
    'neutral',
    lines(`## Removed ${name(view, body)}`, budget(view)),
    ...chartBlocks(view),
    ...nextSteps(view, addBodyButton),
  );
}

export function fieldCleared(view: FieldView, bodies: readonly Body[]): Message {
  const { vessels } = view;
  return message(
    'neutral',
    lines(
      `## Cleared ${count(bodies.length, 'body', 'bodies')}`,
      budget(view),
      vessels.length > 0 && `Still on the chart: ${count(vessels.length, 'vessel')}.`,
    ),
    clearVesselsRow(view),
    row(button(FIELD_CONTROLS.generate.id({}), 'Generate', 'primary'), addBodyButton, undoButton(view)),
  );
}

export function clearVesselsRow({ vessels, revision: seen }: FieldView): Block | null {
  if (vessels.length === 0) return null;
  return row(
    button(FIELD_CONTROLS.clearVessels.id({ seen, whose: 'mine' }), 'Remove my vessels', 'danger'),
    button(FIELD_CONTROLS.clearVessels.id({ seen, whose: 'all' }), 'Remove all vessels', 'danger'),
  );
}

export function fieldGenerated(view: FieldView, seed: number, replaced: number): Message {
  return message(
    'safe',
    lines(
      `## A field of ${count(view.bodies.length, 'body', 'bodies')}, from seed ${seed}`,
      ...view.bodies.map((body) => bodyLine(view, body)),
      budget(view),
      `Measure to each centre from the bottom left corner of a ${size(view.table)} table: across, then up.`,
      replaced > 0 && small(`This replaces ${count(replaced, 'body', 'bodies')}. Undo brings the old field back.`),
      view.vessels.length > 0 &&
        small('I kept the bodies clear of the vessels, so this seed may give another layout on an empty table.'),
    ),
    ...chartBlocks(view),
    ...nextSteps(view, enterFleetButton, placeVesselButton),
  );
}

export function tableResized(view: FieldView): Message {
  return message(
    'neutral',
    lines(`## The table is ${size(view.table)}`, 'Points are inches across, then up, from the bottom left corner.'),
    ...chartBlocks(view),
    ...nextSteps(view, addBodyButton, placeVesselButton),
  );
}
