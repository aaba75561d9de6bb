import type { Vessel } from '../../rules/gravity/field.ts';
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

export const SHOW_CHART = control('gravity-chart', {});
export const TURN_PAGE = control('gravity-page', { page: 'number' });
export const GENERATE = control('gravity-generate', {});
export const ASK_BODY = control('gravity-ask-body', {});
export const BODY_FORM = control('gravity-body-form', {});
export const REMOVE_BODY = control('gravity-remove-body', { seen: 'number' });
export const CLEAR_VESSELS = control('gravity-clear-vessels', { seen: 'number', whose: ['mine', 'all'] });
export const UNDO = control('gravity-undo', { seen: 'number' });
export const ANSWER_UNDO = control('gravity-answer-undo', {
  seen: 'number',
  asker: 'number',
  answer: ['accept', 'decline'],
});

export const ASK_ROLL = control('gravity-ask-roll', READING);
export const ROLL_FORM = control('gravity-roll-form', { category: 'number' });
export const ASK_DRIFT = control('gravity-ask-drift', {
  category: 'number',
  diameter: 'word',
  distance: 'word',
  angle: 'word',
  speed: 'word',
});
export const DRIFT_FORM = control('gravity-drift-form', { category: 'number', diameter: 'word' });

export const ASK_VESSEL = control('gravity-ask-vessel', {});
export const VESSEL_FORM = control('gravity-vessel-form', {});
export const PICK_VESSEL = control('gravity-pick-vessel', { seen: 'number', part: 'number' });
export const TAKE_HELM = control('gravity-helm', ON_VESSEL);
export const PLOT = control('gravity-plot', HELM);
export const ASK_COURSE = control('gravity-ask-course', HELM);
export const COURSE_FORM = control('gravity-course-form', ON_VESSEL);
export const FLY = control('gravity-fly', HELM);
export const ASK_EDIT = control('gravity-ask-edit', ON_VESSEL);
export const EDIT_FORM = control('gravity-edit-form', ON_VESSEL);
export const REMOVE_VESSEL = control('gravity-remove-vessel', ON_VESSEL);
export const PICK_TARGET = control('gravity-pick-target', { ...ON_VESSEL, part: 'number' });
export const AIM = control('gravity-aim', { ...ON_VESSEL, target: 'number' });
export const FIRE = control('gravity-fire', SHOT);
export const ASK_DICE = control('gravity-ask-dice', SHOT);
export const DICE_FORM = control('gravity-dice-form', { ...ON_VESSEL, target: 'number' });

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

export function helmMenus(view: FieldView): (Block | null)[] {
  const id = (part: number): string => PICK_VESSEL.id({ seen: view.revision, part });
  return vesselMenus(view, view.vessels, 'Move or fire a vessel', id, course);
}

export const chartButton = button(SHOW_CHART.id({}), 'Chart');
export const addBodyButton = button(ASK_BODY.id({}), 'Add body');
export const placeVesselButton = button(ASK_VESSEL.id({}), 'Place vessel');

export function undoButton({ revision }: FieldView): Button | null {
  return revision > 0 ? button(UNDO.id({ seen: revision }), 'Undo') : null;
}

/** What follows every change to the field. */
export function nextSteps(view: FieldView, ...first: readonly (Button | false)[]): (Block | null)[] {
  return [...helmMenus(view), row(...first, chartButton, undoButton(view))];
}
