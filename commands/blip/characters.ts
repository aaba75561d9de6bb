import type { Answer, Call, CommandCall, CompletionCall, ControlCall, Handlers } from '../../src/discord/command.ts';
import { on, privately, redrawPrivately } from '../../src/discord/command.ts';
import { draftMessage, pageOfUnit } from '../../src/messages/blips/own/draft.ts';
import { characterPanel } from '../../src/messages/blips/own/key.ts';
import { BLIP_CONTROLS } from '../../src/messages/controls.ts';
import type { Choice } from '../../src/messages/message.ts';
import type { BoardingViews } from '../../src/referee/boarding/views.ts';
import type { BoardingAction } from '../../src/rules/campaign/actions.ts';
import { nameKey } from '../../src/rules/names.ts';
import type { UnitEdit } from '../../src/rules/units/army.ts';
import { isBody } from '../../src/rules/units/army.ts';
import type { Placed } from '../../src/views/find-unit.ts';
import { findUnit, unitsInPlay } from '../../src/views/find-unit.ts';
import type { SideView } from '../../src/views/side.ts';
import { look, peek, refused } from '../play.ts';
import { atKey, playFromConsole, playTyped } from './counters.ts';
import { changeDraft } from './draft.ts';
import { askWhichGame } from './which-game.ts';

const isCharacter = ({ unit }: Placed): boolean => !isBody(unit);

function withCharacter(call: CommandCall, then: (own: SideView, character: number) => Answer): Answer {
  const found = (views: BoardingViews): Answer => {
    const own = views.asPlayer();
    if (!own.ok) return refused(call, own.refusal, views);
    if (!own.value.key && own.value.draft.length === 0) return refused(call, { reason: 'noArmy' });
    const character = findUnit(unitsInPlay(own.value), call.options.text('character') ?? '', isCharacter);
    return character.ok ? then(own.value, character.value.unit.id) : refused(call, character.refusal);
  };
  return askWhichGame(call) ?? look(call, found);
}

function inDraft(call: Call, unit: number, edit: UnitEdit): Answer {
  return changeDraft(call, { type: 'editUnit', unit, edit }, (own) =>
    privately(draftMessage(own, pageOfUnit(own, unit))),
  );
}

export const CHARACTER_HANDLERS: Handlers = {
  join: (call) =>
    withCharacter(call, (own, character) => {
      const host = findUnit(unitsInPlay(own), call.options.text('unit') ?? '', ({ unit }) => unit.id !== character);
      if (!host.ok) return refused(call, host.refusal);
      const { id } = host.value.unit;
      return own.key
        ? playTyped(call, { type: 'joinUnit', character, unit: id })
        : inDraft(call, character, { kind: 'attach', to: id });
    }),
  leave: (call) =>
    withCharacter(call, (own, character) =>
      own.key ? playTyped(call, { type: 'leaveUnit', character }) : inDraft(call, character, { kind: 'detach' }),
    ),
  slain: (call) => withCharacter(call, (_own, character) => playTyped(call, { type: 'slay', character })),
};

/** Only ever from the asker's own side. */
export function completeUnit(call: CompletionCall): Choice[] {
  const own = peek(call, 'game')?.own();
  return (own ? unitsInPlay(own) : [])
    .filter((placed) => (call.option === 'character' ? isCharacter(placed) : placed.unit.role !== 'attachment'))
    .map(({ unit, blip }) => ({
      value: unit.label,
      label: blip === null ? unit.label : `${unit.label} · blip ${blip}`,
    }))
    .filter(({ label }) => nameKey(label).includes(nameKey(call.typed)));
}

function fromPanel(
  call: ControlCall,
  character: number,
  action: (placed: readonly Placed[]) => BoardingAction,
): Answer {
  return atKey(call, (own) => {
    const placed = unitsInPlay(own);
    return playFromConsole(call, action(placed), placed.find(({ unit }) => unit.id === character)?.blip ?? 1);
  });
}

export const CHARACTER_CONTROLS = [
  on(BLIP_CONTROLS.pickCharacter, (call) =>
    atKey(call, (own) => {
      const placed = unitsInPlay(own).find(({ unit }) => String(unit.id) === call.values[0]);
      const blip = own.key.blips.find(({ number }) => number === placed?.blip);
      return placed && blip
        ? redrawPrivately(call, characterPanel(own, blip, placed.unit))
        : refused(call, { reason: 'notInPlay' });
    }),
  ),
  on(BLIP_CONTROLS.joinBlip, (call, { unit: character }) =>
    fromPanel(call, character, (placed) => {
      const host = placed.find(({ blip }) => String(blip) === call.values[0]);
      return { type: 'joinUnit', character, unit: host?.unit.id ?? 0 };
    }),
  ),
  on(BLIP_CONTROLS.character, (call, { unit: character, does }) =>
    fromPanel(call, character, () => ({ type: does === 'leave' ? 'leaveUnit' : 'slay', character })),
  ),
];
