import { liveBattle, yetToActivate } from '../../rules/gravity/battle.ts';
import type { Vessel } from '../../rules/gravity/field.ts';
import { playersOn } from '../../rules/gravity/players.ts';
import type { FieldView } from '../../views/gravity.ts';
import { control } from '../control.ts';
import { type Block, type Button, button, type Choice, menu, row } from '../message.ts';
import { MENU_SIZE } from '../pages.ts';
import { course } from './words.ts';

// `seen` is the field's revision when the control was posted. A 'word' holds a number, or nothing for "as it stands".
const ON_VESSEL = { seen: 'number', vessel: 'number' } as const;
const HELM = { ...ON_VESSEL, manoeuvred: ['yes', 'no'], heading: 'word', speed: 'word' } as const;
const SHOT = { ...ON_VESSEL, target: 'number', firepower: 'word', defence: 'word' } as const;
const READING = { base: 'number', distance: 'word', category: 'number', firepower: 'word', defence: 'word' } as const;

export const FIELD_CONTROLS = {
  showChart: control('gravity-chart', {}),
  turnPage: control('gravity-page', { page: 'number' }),
  generate: control('gravity-generate', {}),
  askBody: control('gravity-ask-body', {}),
  bodyForm: control('gravity-body-form', {}),
  removeBody: control('gravity-remove-body', { seen: 'number' }),
  clearVessels: control('gravity-clear-vessels', { seen: 'number', whose: ['mine', 'all'] }),
  undo: control('gravity-undo', { seen: 'number' }),
  answerUndo: control('gravity-answer-undo', {
    seen: 'number',
    asker: 'number',
    answer: ['accept', 'decline'],
  }),
  askRoll: control('gravity-ask-roll', READING),
  rollForm: control('gravity-roll-form', { category: 'number' }),
  askDrift: control('gravity-ask-drift', {
    category: 'number',
    diameter: 'word',
    distance: 'word',
    angle: 'word',
    speed: 'word',
  }),
  driftForm: control('gravity-drift-form', { category: 'number', diameter: 'word' }),
  askVessel: control('gravity-ask-vessel', {}),
  vesselForm: control('gravity-vessel-form', {}),
  pickVessel: control('gravity-pick-vessel', { seen: 'number', part: 'number' }),
  takeHelm: control('gravity-helm', ON_VESSEL),
  plot: control('gravity-plot', HELM),
  askCourse: control('gravity-ask-course', HELM),
  courseForm: control('gravity-course-form', ON_VESSEL),
  fly: control('gravity-fly', HELM),
  askEdit: control('gravity-ask-edit', ON_VESSEL),
  editForm: control('gravity-edit-form', ON_VESSEL),
  removeVessel: control('gravity-remove-vessel', ON_VESSEL),
  pickTarget: control('gravity-pick-target', { ...ON_VESSEL, part: 'number' }),
  aim: control('gravity-aim', { ...ON_VESSEL, target: 'number' }),
  fire: control('gravity-fire', SHOT),
  askDice: control('gravity-ask-dice', SHOT),
  diceForm: control('gravity-dice-form', { ...ON_VESSEL, target: 'number' }),
  odds: control('gravity-odds', { base: 'number', well: ['yes', 'no'], firepower: 'number', defence: 'number' }),
  askFleet: control('gravity-ask-fleet', {}),
  fleetForm: control('gravity-fleet-form', {}),
  bridge: control('gravity-bridge', {}),
  flyAndFire: control('gravity-fly-fire', { ...HELM, part: 'number' }),
  mark: control('gravity-mark', { ...ON_VESSEL, activated: ['yes', 'no'] }),
  startRound: control('gravity-round', { seen: 'number', round: 'number' }),
  askEnd: control('gravity-ask-end', {}),
  end: control('gravity-end', { seen: 'number', part: 'number' }),
  dispute: control('gravity-dispute', { seen: 'number' }),
  confirmDispute: control('gravity-confirm-dispute', { seen: 'number', asOf: 'number' }),
  details: control('gravity-details', {}),
  log: control('gravity-log', {}),
  logPage: control('gravity-log-page', { page: 'number' }),
} as const;

export function slot(number: number | undefined): string {
  return number === undefined ? '' : String(number);
}

export function onVessel(view: FieldView, vessel: Vessel): { seen: number; vessel: number } {
  return { seen: view.revision, vessel: vessel.id };
}

/** As many menus as the vessels need, each saying which numbers it holds. */
export function vesselMenus(
  view: FieldView,
  vessels: readonly Vessel[],
  prompt: string,
  id: (part: number) => string,
  describe: (vessel: Vessel) => string,
): (Block | null)[] {
  const parts = Math.ceil(vessels.length / MENU_SIZE);
  return Array.from({ length: parts }, (_, part) => {
    const held = vessels.slice(part * MENU_SIZE, (part + 1) * MENU_SIZE);
    const choices = held.map(
      (vessel): Choice => ({
        value: String(vessel.id),
        label: `${vessel.mark} · ${view.nameOf(vessel)}`,
        description: describe(vessel),
      }),
    );
    return menu(id(part), parts > 1 ? `${prompt} (${held[0]?.mark} to ${held.at(-1)?.mark})` : prompt, choices);
  });
}

export function helmMenus(
  view: FieldView,
  vessels = view.vessels,
  prompt = 'Move or fire a vessel',
  describe = course,
): (Block | null)[] {
  const id = (part: number): string => FIELD_CONTROLS.pickVessel.id({ seen: view.revision, part });
  return vesselMenus(view, vessels, prompt, id, describe);
}

export const chartButton = button(FIELD_CONTROLS.showChart.id({}), 'Chart');
export const addBodyButton = button(FIELD_CONTROLS.askBody.id({}), 'Add body');
export const placeVesselButton = button(FIELD_CONTROLS.askVessel.id({}), 'Place vessel');
export const enterFleetButton = button(FIELD_CONTROLS.askFleet.id({}), 'Enter fleet');
export const bridgeButton = button(FIELD_CONTROLS.bridge.id({}), 'My fleet', 'primary');
export const detailsButton = button(FIELD_CONTROLS.details.id({}), 'Details');
export const logButton = button(FIELD_CONTROLS.log.id({}), 'Log');
export const endButton = button(FIELD_CONTROLS.askEnd.id({}), 'End battle');

/** It starts a battle once there are two fleets, and the next round at any time. */
export function roundButton(view: FieldView): Button | false {
  const round = (liveBattle(view)?.round ?? 0) + 1;
  const id = FIELD_CONTROLS.startRound.id({ seen: view.revision, round });
  if (round === 1) return playersOn(view).length > 1 && button(id, 'Start battle', 'success');
  return button(id, `Start round ${round}`, yetToActivate(view).length === 0 ? 'success' : 'secondary');
}

export function undoButton({ revision }: FieldView): Button | null {
  return revision > 0 ? button(FIELD_CONTROLS.undo.id({ seen: revision }), 'Undo') : null;
}

/** What follows every change to the field. */
export function nextSteps(view: FieldView, ...first: readonly (Button | false)[]): (Block | null)[] {
  if (liveBattle(view)) return [row(bridgeButton, ...first, undoButton(view))];
  return [...helmMenus(view), row(roundButton(view), ...first, chartButton, undoButton(view))];
}
