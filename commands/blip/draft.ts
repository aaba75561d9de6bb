import type { Answer, Call, ControlCall, Reply } from '../../src/discord/command.ts';
import { ask, on, redrawPrivately, refusal } from '../../src/discord/command.ts';
import { draftMessage, pageOfUnit, unitPanel } from '../../src/messages/blips/own/draft.ts';
import { addUnitsForm, MUSTER_REFUSALS, renameForm } from '../../src/messages/blips/own/muster.ts';
import { rosterRefusal } from '../../src/messages/blips/roster.ts';
import { BLIP_CONTROLS } from '../../src/messages/controls.ts';
import type { Secret } from '../../src/messages/message.ts';
import { type ArmyList, naming, type RosterRefusal, unreadLines } from '../../src/rosters/list.ts';
import { readText } from '../../src/rosters/typed.ts';
import type { BoardingAction } from '../../src/rules/campaign/actions.ts';
import type { UnitEdit } from '../../src/rules/units/army.ts';
import type { OwnUnit, SideView } from '../../src/views/side.ts';
import { answer } from '../options.ts';
import { look, play, refused } from '../play.ts';

/** `show` is given the side as it is now, and as it was. */
export function changeDraft(
  call: Call,
  action: BoardingAction,
  show: (own: SideView, before: SideView) => Reply,
): Promise<Reply> {
  return play(call, action, ({ views, before }) => {
    const [own, was] = [views.own(), before.own()];
    if (!own || !was) return refused(call, { reason: 'notSeated' }, views);
    return own.key ? refused(call, { reason: 'alreadyLocked' }) : show(own, was);
  });
}

const NOTHING_READ: ArmyList = { units: [], points: null, warnings: [] };

/** Shows a draft that has taken the place of another, with a way back to that one. */
export function replaceDraft(
  call: Call,
  action: BoardingAction,
  show: (draft: Secret) => Reply,
  list = NOTHING_READ,
): Promise<Reply> {
  return changeDraft(call, action, (own, replaced) => show(draftMessage(own, 0, { ...list, replaced })));
}

function addUnits(call: ControlCall, list: ArmyList): Answer {
  return changeDraft(call, { type: 'addUnits', units: list.units, unread: unreadLines(list) }, (own, before) => {
    const hadWarlord = before.draft.flat().some(({ warlord }) => warlord);
    const uncrowned = list.units.filter(({ warlord }) => warlord && hadWarlord).map(({ name }) => name);
    const warnings = [...list.warnings, ...naming('secondWarlord', uncrowned)];
    return redrawPrivately(call, draftMessage(own, Infinity, { ...list, warnings }));
  });
}

function atDraft(call: Call, show: (own: SideView) => Reply): Answer {
  return changeDraft(call, { type: 'sitIn' }, show);
}

function withUnit(call: Call, own: SideView, id: number, show: (unit: OwnUnit) => Reply): Reply {
  const unit = own.draft.flat().find((each) => each.id === id);
  return unit ? show(unit) : look(call, (views) => refused(call, { reason: 'outdated' }, views));
}

function showUnit(call: ControlCall, own: SideView, id: number): Reply {
  return withUnit(call, own, id, (unit) => redrawPrivately(call, unitPanel(own, unit)));
}

/** Changes one unit, then goes back to its page of the draft, or stays on it when more changes are likely. */
function change(call: ControlCall, unit: number, edit: UnitEdit): Answer {
  return changeDraft(call, { type: 'editUnit', unit, edit }, (own, before) =>
    edit.kind === 'role'
      ? showUnit(call, own, unit)
      : redrawPrivately(call, draftMessage(own, pageOfUnit(before, unit))),
  );
}

export const DRAFT_CONTROLS = [
  on(BLIP_CONTROLS.draft, (call, { page }) => atDraft(call, (own) => redrawPrivately(call, draftMessage(own, page)))),
  on(BLIP_CONTROLS.askUnits, (call) => atDraft(call, (own) => ask(addUnitsForm(own)))),
  on(BLIP_CONTROLS.addUnits, (call) => {
    const list = readText(call.fields.list?.[0] ?? '');
    if (!list.ok) return atDraft(call, () => unreadList(list.refusal));
    return addUnits(call, list.value);
  }),
  on(BLIP_CONTROLS.answerList, (call, { doubt, first, below, answer }) =>
    changeDraft(call, { type: 'answerList', doubt, first, below, yes: answer === 'yes' }, (own) =>
      redrawPrivately(call, draftMessage(own)),
    ),
  ),
  on(BLIP_CONTROLS.restoreDraft, (call, { nextId }) =>
    replaceDraft(call, { type: 'restoreDraft', nextId }, (draft) => redrawPrivately(call, draft)),
  ),
  on(BLIP_CONTROLS.pickUnit, (call) => atDraft(call, (own) => showUnit(call, own, Number(call.values[0])))),
  on(BLIP_CONTROLS.role, (call, { unit }) => {
    const role = (['character', 'attachment'] as const).find((each) => each === call.values[0]) ?? 'unit';
    return change(call, unit, { kind: 'role', role });
  }),
  on(BLIP_CONTROLS.attach, (call, { unit }) => change(call, unit, { kind: 'attach', to: Number(call.values[0]) })),
  on(BLIP_CONTROLS.retinue, (call, { unit }) => change(call, unit, { kind: 'retinue', to: Number(call.values[0]) })),
  on(BLIP_CONTROLS.rename, (call, { unit }) => change(call, unit, { kind: 'rename', name: answer(call, 'name') })),
  on(BLIP_CONTROLS.editUnit, (call, { unit, edit }) => {
    switch (edit) {
      case 'warlord':
      case 'no-warlord':
        return change(call, unit, { kind: 'warlord', warlord: edit === 'warlord' });
      case 'detach':
        return change(call, unit, { kind: 'detach' });
      case 'remove':
        return change(call, unit, { kind: 'dismiss' });
      case 'rename':
        return atDraft(call, (own) => withUnit(call, own, unit, (found) => ask(renameForm(own, found))));
      case 'back':
        return atDraft(call, (own) => redrawPrivately(call, draftMessage(own, pageOfUnit(own, unit))));
    }
  }),
];

export function unreadList(cause: RosterRefusal): Reply {
  return refusal(rosterRefusal(cause), MUSTER_REFUSALS.kept);
}
