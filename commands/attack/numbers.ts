import { type Answer, ask, type ControlCall, on } from '../../src/discord/command.ts';
import { ATTACK_CONTROLS, orderIn } from '../../src/messages/attacks/controls.ts';
import { CHANGE_LABELS } from '../../src/messages/attacks/needs.ts';
import { CHANGE_FIELDS, changeForm, diceForm, fillForm } from '../../src/messages/blips/own/attack-forms.ts';
import type { AttackOrder, Change, Changes } from '../../src/rules/attacks/order.ts';
import type { Refusal } from '../../src/rules/campaign/refusal.ts';
import { ok, type Result, refuse } from '../../src/rules/result.ts';
import { isNone, numberIn } from '../../src/rules/units/card.ts';
import { type Correction, readLabelled } from '../../src/rules/units/correction.ts';
import { answer, parseCount } from '../options.ts';
import { play, refused } from '../play.ts';
import { atArmoury, withArmoury } from './armoury.ts';
import { showPreview, weaponOfOrder } from './picks.ts';

/** The form's fields take the place of the changes that they cover. */
function changesIn(call: ControlCall, earlier: Changes): Result<Changes, Refusal> {
  const changes: Partial<Record<Change, number>> = { ...earlier };
  for (const [field, covered] of Object.entries(CHANGE_FIELDS)) {
    const labels = covered.map((change) => CHANGE_LABELS[change]);
    const typed = answer(call, field);
    const read = readLabelled(field === 'attack' ? typed.replace(/\b[BW]S/gi, CHANGE_LABELS.skill) : typed, labels);
    if (!read.ok) return read;
    for (const change of covered) {
      const printed = read.value[CHANGE_LABELS[change]];
      const value = isNone(printed) ? 0 : numberIn(printed);
      if (printed === undefined) delete changes[change];
      else if (value === null) return refuse({ reason: 'notNumbers', typed: printed, labels });
      else changes[change] = value;
    }
  }
  return ok(changes);
}

function fillCard(call: ControlCall, order: AttackOrder): Answer {
  return atArmoury(call, (_, armoury) => {
    const [weaponGroup, count] = [weaponOfOrder(armoury, order), parseCount(answer(call, 'count'))];
    if (!weaponGroup) return refused(call, { reason: 'noSuchWeapon' });
    if (!count.ok) return refused(call, count.refusal);
    const { index, kindIndex, weapon, unit } = weaponGroup;
    const corrections: Correction[] = [
      { of: 'kind', index: kindIndex, count: count.value, stats: answer(call, 'stats') },
    ];
    if (index !== null) {
      const typed = { name: answer(call, 'weapon'), profile: answer(call, 'profile') };
      corrections.push({
        of: 'weapon',
        index,
        bearer: kindIndex,
        count: weapon.name ? undefined : count.value,
        ...typed,
      });
    }
    return play(call, { type: 'fillBlank', blip: order.blip, unit, corrections }, ({ views }) =>
      withArmoury(call, views, (own, filled) => showPreview(call, own, filled, order)),
    );
  });
}

export const NUMBER_CONTROLS = [
  on(ATTACK_CONTROLS.ask, (call, slots) =>
    atArmoury(call, (own, armoury) => {
      const order = orderIn(slots);
      const weaponGroup = weaponOfOrder(armoury, order);
      if (!weaponGroup) return refused(call, { reason: 'noSuchWeapon' });
      return ask(slots.form === 'fill' ? fillForm(own, order, weaponGroup) : changeForm(own, order));
    }),
  ),
  on(ATTACK_CONTROLS.askDice, (call, slots) => atArmoury(call, () => ask(diceForm(slots)))),
  on(ATTACK_CONTROLS.change, (call, slots) => {
    const order = orderIn(slots);
    const changes = changesIn(call, order.changes);
    if (!changes.ok) return refused(call, changes.refusal);
    return atArmoury(call, (own, armoury) => showPreview(call, own, armoury, { ...order, changes: changes.value }));
  }),
  on(ATTACK_CONTROLS.fill, (call, slots) => fillCard(call, orderIn(slots))),
];
