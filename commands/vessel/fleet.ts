import { ask } from '../../src/discord/command.ts';
import {
  ASK_EDIT,
  ASK_VESSEL,
  CLEAR_VESSELS,
  EDIT_FORM,
  REMOVE_VESSEL,
  VESSEL_FORM,
} from '../../src/messages/gravity/controls.ts';
import { editForm, vesselForm } from '../../src/messages/gravity/forms.ts';
import { vesselSet, vesselsRemoved } from '../../src/messages/gravity/vessels.ts';
import type { Vessel } from '../../src/rules/gravity/field.ts';
import { editVessel, type Particulars, placeVessel } from '../../src/rules/gravity/fleet.ts';
import { parseProfile } from '../../src/rules/gravity/measures.ts';
import { parseNewName } from '../../src/rules/gravity/register.ts';
import { ok, refuse } from '../../src/rules/result.ts';
import { enrol, saveName } from '../../src/store/fields.ts';
import { type Answer, announce, type ControlDesk, type Desk, handle } from '../gravity/desk.ts';
import { type Input, type Read, readNumbers, readPoint } from '../gravity/input.ts';
import { commanded, named, withId } from './find.ts';

function readParticulars(input: Input): Read<Particulars> {
  const at = readPoint(input);
  if (!at.ok) return at;
  const numbers = readNumbers(input, [], ['heading', 'speed', 'armour', 'firepower', 'defence']);
  if (!numbers.ok) return numbers;
  const typed = input('profile');
  const profile = typed === null ? ok({}) : parseProfile(typed);
  return profile.ok ? ok({ at: at.value, ...numbers.value, ...profile.value }) : profile;
}

export function place(desk: Desk): Answer {
  const { call, field, register, input } = desk;
  const name = parseNewName(input('name') ?? '', field, register);
  if (!name.ok) return name;
  const particulars = readParticulars(input);
  if (!particulars.ok) return particulars;
  const { at } = particulars.value;
  if (!at) return refuse({ reason: 'missing', option: 'at' });
  const placed = placeVessel(field, enrol(call), { ...particulars.value, at });
  if (!placed.ok) return placed;
  const { vessel } = placed.value;
  saveName(call, vessel.id, name.value);
  return announce(desk, placed.value, (view) => vesselSet(view, vessel, 'placed'));
}

function editFound(desk: Desk, found: Read<Vessel>): Answer {
  const vessel = commanded(desk, found);
  if (!vessel.ok) return vessel;
  const particulars = readParticulars(desk.input);
  if (!particulars.ok) return particulars;
  const edited = editVessel(desk.field, vessel.value, particulars.value);
  return edited.ok ? announce(desk, edited.value, (view) => vesselSet(view, edited.value.vessel, 'edited')) : edited;
}

export function edit(desk: Desk): Answer {
  return editFound(desk, named(desk, 'name'));
}

/** An organiser may remove anyone's vessel, so that none is stuck on the chart. */
function removeAll(desk: Desk, found: readonly Read<Vessel>[]): Answer {
  const vessels: Vessel[] = [];
  for (const each of found) {
    const vessel = desk.call.organiser ? each : commanded(desk, each);
    if (!vessel.ok) return vessel;
    vessels.push(vessel.value);
  }
  if (vessels.length === 0) return refuse({ reason: 'noVessels' });
  return announce(desk, { type: 'vesselsRemoved', vessels }, (view) => vesselsRemoved(view, vessels));
}

export function remove(desk: Desk): Answer {
  return removeAll(desk, [named(desk, 'name')]);
}

function clearVessels(desk: ControlDesk, { whose }: { whose: 'mine' | 'all' }): Answer {
  const { call, view, since } = desk;
  // One player's clearing must not outdate the button for the other.
  if (since.some(({ event }) => event.type !== 'vesselsRemoved')) return refuse({ reason: 'fieldChanged' });
  const vessels = view.vessels.filter((vessel) => whose === 'all' || view.ownerOf(vessel) === call.userId);
  return removeAll(desk, vessels.map(ok));
}

export const fleetControls = [
  handle(ASK_VESSEL, () => ok(ask(vesselForm))),
  handle(VESSEL_FORM, place),
  handle(ASK_EDIT, (desk, args) => {
    const vessel = commanded(desk, withId(desk, args.vessel));
    return vessel.ok ? ok(ask(editForm(EDIT_FORM.id(args), vessel.value))) : vessel;
  }),
  handle(EDIT_FORM, (desk, { vessel }) => editFound(desk, withId(desk, vessel))),
  handle(REMOVE_VESSEL, (desk, { vessel }) => removeAll(desk, [withId(desk, vessel)])),
  handle(CLEAR_VESSELS, clearVessels),
];
