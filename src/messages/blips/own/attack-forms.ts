import type { AttackOrder, Change } from '../../../rules/attacks/order.ts';
import { clip } from '../../../rules/names.ts';
import { MAX_NAME } from '../../../rules/units/army.ts';
import { type Kind, MAX_TYPE_LINE, type Weapon } from '../../../rules/units/card.ts';
import type { OwnWeapon } from '../../../views/armoury.ts';
import type { KeyedView } from '../../../views/side.ts';
import { profileLine, statsLine } from '../../attacks/card.ts';
import { ATTACK_CONTROLS, type OrderSlots } from '../../attacks/controls.ts';
import { changeWords } from '../../attacks/needs.ts';
import type { Form, FormField } from '../../message.ts';
import { orderSlots } from './attack.ts';

/** By field, the changes that it takes. */
export const CHANGE_FIELDS = {
  attack: ['models', 'hits', 'dice', 'extra', 'skill', 'strength', 'ap'],
  target: ['weaponSkill', 'toughness', 'wounds', 'leadership', 'armour'],
  saves: ['save', 'invulnerable', 'cover', 'feelNoPain', 'shrouded'],
} as const satisfies Record<string, readonly Change[]>;

export function line(
  id: string,
  label: string,
  value: string | number | null,
  more: Partial<FormField & { kind: 'line' }> = {},
): FormField {
  return {
    kind: 'line',
    id,
    label,
    maxLength: 150,
    ...(value === null || value === '' ? {} : { value: String(value) }),
    ...more,
  };
}

/** It shows only what was typed before, never the enemy's card. */
export function changeForm(view: KeyedView, order: AttackOrder): Form {
  const field = (id: keyof typeof CHANGE_FIELDS, label: string, placeholder: string, hint: string): FormField =>
    line(id, label, changeWords(order.changes, CHANGE_FIELDS[id]), { placeholder, hint, optional: true });
  return {
    id: ATTACK_CONTROLS.change.id(orderSlots(view, order)),
    title: 'Numbers for this attack',
    fields: [
      field(
        'attack',
        'Your attack',
        'Models 5, S6, AP3',
        'Any of: models, dice, hits (under a Blast), extra (attacks each), skill, S, AP.',
      ),
      field('target', 'The target', 'T4 W1', 'Any of: WS, T, W, ld, AV (an Armour Value).'),
      field('saves', 'Its saves', 'Sv3+ Inv5+', 'Any of: sv, inv, cover, FNP, shrouded. A dash means none.'),
    ],
  };
}

export function kindFields(kind: Kind | undefined): FormField[] {
  return [
    line('count', 'Models at full strength', kind?.count ?? null, { maxLength: 10 }),
    line('stats', 'Characteristics', kind ? statsLine(kind) : null, {
      maxLength: 300,
      placeholder: 'M7 WS4 BS4 S4 T4 W1 A1 Ld7 Sv3+',
      hint: 'Invulnerable saves: `Inv5+`, `InvMelee4+`, `InvShooting4+`. A vehicle has `Front12` and `HP3`.',
    }),
  ];
}

export function weaponFields(weapon: Weapon | undefined): FormField[] {
  return [
    line('weapon', 'Weapon', weapon?.name ?? null, { maxLength: MAX_NAME }),
    line('profile', 'Its range, Strength, AP and type', weapon ? profileLine(weapon) : null, {
      maxLength: MAX_TYPE_LINE + 50,
      placeholder: '24" S4 AP5 Rapid Fire',
      hint: 'For close combat, such as `S+1 AP3 Melee, Shred`.',
    }),
  ];
}

export function fillForm(view: KeyedView, order: AttackOrder, { kind, weapon, index }: OwnWeapon): Form {
  return {
    id: ATTACK_CONTROLS.fill.id(orderSlots(view, order)),
    title: kind.name ? clip(`Fill in: ${kind.name}`, 45) : 'Fill in the card',
    fields: [...kindFields(kind), ...(index === null ? [] : weaponFields(weapon))],
  };
}

export function diceForm(slots: OrderSlots & { after: number }): Form {
  const hint = 'To hit, to wound, saves, then tests, each followed by its re-rolls. I roll any still needed.';
  return {
    id: ATTACK_CONTROLS.roll.id(slots),
    title: 'Your own dice',
    fields: [{ kind: 'paragraph', id: 'dice', label: 'Faces rolled on the table', hint, maxLength: 2000 }],
  };
}
