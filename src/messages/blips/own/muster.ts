import { SIDE_NAMES } from '../../../rules/campaign/terms.ts';
import type { Side } from '../../../rules/side.ts';
import { MAX_NAME } from '../../../rules/units/army.ts';
import type { PublicView } from '../../../views/public.ts';
import type { OwnUnit, SideView } from '../../../views/side.ts';
import { bareTitle } from '../../campaign/panel.ts';
import { BLIP_CONTROLS } from '../../controls.ts';
import type { Secret } from '../../message.ts';
import { type Choice, type Form, type FormField, menu, secret } from '../../message.ts';
import { MENU_SIZE } from '../../pages.ts';
import { small } from '../../text.ts';
import { FORCE_CHOICES } from '../forces.ts';

const TYPED_LIST: FormField = {
  kind: 'paragraph',
  id: 'list',
  label: 'Type or paste your units',
  hint: 'One to a line. (IC) marks an Independent Character; 2x in front repeats a unit.',
  placeholder: 'Praetor (IC)\n2x Tactical Squad\nContemptor Dreadnought',
};

/** Game 0 stands for whichever game the form is sent in, since opening a form must not start one. */
export function musterForm(game: number, earlier: readonly Choice[]): Form {
  const hint = 'From BattleScribe or New Recruit: .rosz, .ros, .json or .txt';
  const fields: FormField[] = [
    { ...TYPED_LIST, optional: true },
    { kind: 'file', id: 'file', label: 'Or upload your list', hint, optional: true },
    { kind: 'menu', id: 'force', label: 'Or take a ready-made force', choices: FORCE_CHOICES, optional: true },
  ];
  if (earlier.length > 0) {
    fields.push({ kind: 'menu', id: 'earlier', label: 'Or use an army that I have', choices: earlier, optional: true });
  }
  return { id: BLIP_CONTROLS.list.id({ game }), title: 'Muster your army', fields };
}

export function addUnitsForm({ id, army }: SideView): Form {
  return { id: BLIP_CONTROLS.addUnits.id({ game: id, army }), title: 'Add units', fields: [TYPED_LIST] };
}

export function renameForm({ id, army }: SideView, unit: OwnUnit): Form {
  const hint = 'The enemy reads this name when the unit is revealed.';
  return {
    id: BLIP_CONTROLS.rename.id({ game: id, army, unit: unit.id }),
    title: 'Rename',
    fields: [{ kind: 'line', id: 'name', label: 'Name', hint, value: unit.name, maxLength: MAX_NAME }],
  };
}

export const MUSTER_REFUSALS = {
  nothing: 'That form was empty. Type your units, or upload your list.',
  both: 'That is more than one list. Send one of them: a file, typed units, a ready-made force or an earlier army.',
  downloadFailed: 'I could not download that file from Discord. Send it again.',
  kept: small('Your draft is as it was.'),
} as const;

export function whichGameMessage(id: string, games: readonly Choice[]): Secret {
  return secret(
    'neutral',
    '### Which game?\nYou have a seat in more than one.',
    menu(id, 'Pick the game…', games.slice(0, MENU_SIZE)),
  );
}

export function gameChoice(view: PublicView, side: Side | null): Choice {
  const where = view.channelName === null ? '' : `#${view.channelName} · `;
  return {
    value: String(view.id),
    label: `${where}${bareTitle(view)}`,
    description: side ? SIDE_NAMES[side] : undefined,
  };
}
