import type { Answer, Call, CommandCall, Handler, Reply } from '../../src/discord/command.ts';
import { on, redrawPrivately } from '../../src/discord/command.ts';
import { ATTACK_CONTROLS, orderIn, unpackChanges } from '../../src/messages/attacks/controls.ts';
import {
  attackDone,
  lackQuestion,
  previewMessage,
  targetQuestion,
  weaponChoice,
  weaponQuestion,
} from '../../src/messages/blips/own/attack.ts';
import type { AttackOrder } from '../../src/rules/attacks/order.ts';
import { typeLineOf } from '../../src/rules/attacks/weapon-groups.ts';
import { isMarker } from '../../src/rules/attacks/weapon-rules.ts';
import type { Refusal } from '../../src/rules/campaign/refusal.ts';
import { nameKey } from '../../src/rules/names.ts';
import { findEvent } from '../../src/rules/result.ts';
import type { Manner } from '../../src/rules/units/card.ts';
import type { Armoury, OwnWeapon } from '../../src/views/armoury.ts';
import type { KeyedView } from '../../src/views/side.ts';
import { answer } from '../options.ts';
import { type Played, play, refused } from '../play.ts';
import { atArmoury, withArmoury } from './armoury.ts';

function askOrRefuse(call: Call, own: KeyedView, order: AttackOrder, cause: Refusal): Reply {
  const asks = cause.reason === 'cardLacks' || cause.reason === 'attackLacks';
  return asks ? redrawPrivately(call, lackQuestion(own, order, cause)) : refused(call, cause);
}

export function showPreview(call: Call, own: KeyedView, armoury: Armoury, order: AttackOrder): Reply {
  const aimed = armoury.preview(order);
  return aimed.ok
    ? redrawPrivately(call, previewMessage(own, aimed.value))
    : askOrRefuse(call, own, order, aimed.refusal);
}

export function weaponOfOrder(armoury: Armoury, { blip, weapon }: AttackOrder): OwnWeapon | undefined {
  const weaponGroups = armoury.weaponGroups(blip);
  return weaponGroups.ok ? weaponGroups.value.find(({ key }) => key === weapon) : undefined;
}

function rollOrder(call: Call, order: AttackOrder, more: { dice: string | null; after?: number }): Answer {
  const done = ({ views, before, events }: Played): Reply =>
    withArmoury(call, views, (own, armoury) => {
      const made = views.ownAttack(findEvent(events, 'attackMade')?.step ?? 0);
      if (!made) return refused(call, { reason: 'outdated' }, views);
      return redrawPrivately(call, attackDone(own, made, weaponOfOrder(before.armoury() ?? armoury, order), events));
    });
  return play(call, { type: 'attack', ...order, ...more }, done, ({ cause, views }) =>
    views?.keyed().ok ? withArmoury(call, views, (own) => askOrRefuse(call, own, order, cause)) : null,
  );
}

function askTarget(call: Call, blip: number): Answer {
  return atArmoury(call, (own, armoury) => {
    const [weaponGroups, targets] = [armoury.weaponGroups(blip), armoury.targets(blip)];
    if (!weaponGroups.ok) return refused(call, weaponGroups.refusal);
    if (targets.length === 0) return refused(call, { reason: 'noTargetInSight' });
    return redrawPrivately(call, targetQuestion(own, blip, targets));
  });
}

function withWeapons(
  call: Call,
  blip: number,
  target: number,
  then: (own: KeyedView, weaponGroups: OwnWeapon[], armoury: Armoury) => Answer,
): Answer {
  return atArmoury(call, (own, armoury) => {
    const [weaponGroups, unfit] = [armoury.weaponGroups(blip), armoury.checkTarget(target)];
    if (!weaponGroups.ok) return refused(call, weaponGroups.refusal);
    if (weaponGroups.value.length === 0) return refused(call, { reason: 'noModelsLeft' });
    return unfit ? refused(call, unfit) : then(own, weaponGroups.value, armoury);
  });
}

/** Some models have nothing to fight with but a basic attack. */
function leavesSomeOut(weaponGroups: readonly OwnWeapon[]): boolean {
  const models = (bare: boolean): number =>
    weaponGroups
      .filter(({ index }) => (index === null) === bare)
      .reduce((total, weaponGroup) => total + weaponGroup.models, 0);
  return models(false) < models(true);
}

/** By its key, its name or a part of that. With nothing typed: the card's own weapons if they arm everyone, or else all. */
function weaponsCalled(weaponGroups: readonly OwnWeapon[], typed: string | null): readonly OwnWeapon[] {
  const wanted = nameKey(typed ?? '');
  const tests: ((weaponGroup: OwnWeapon) => boolean)[] =
    typed === null
      ? [({ index, weapon }) => index !== null && weapon.name !== '' && !leavesSomeOut(weaponGroups), () => true]
      : [
          (weaponGroup) => weaponGroup.key === typed || nameKey(weaponChoice(weaponGroup).label) === wanted,
          ({ weapon }) => nameKey(weapon.name) === wanted,
          ({ weapon }) => nameKey(weapon.name).includes(wanted),
          ({ weapon }) => weapon.name === '',
        ];
  return tests.map((test) => weaponGroups.filter(test)).find((found) => found.length > 0) ?? [];
}

export function attackBy(manner: Manner): Handler {
  return (call: CommandCall) => {
    const { options } = call;
    const blip = options.integer('number') ?? 0;
    const target = options.integer('target') ?? 0;
    const models = options.integer('models');
    return withWeapons(call, blip, target, (own, all, armoury) => {
      const weaponGroups = weaponsCalled(
        all.filter((weaponGroup) => weaponGroup.manner === manner),
        options.text('weapon'),
      );
      const [weaponGroup] = weaponGroups;
      if (!weaponGroup) return refused(call, { reason: 'noSuchWeapon' });
      if (weaponGroups.length > 1) return redrawPrivately(call, weaponQuestion(own, blip, target, weaponGroups));
      const changes =
        models === null ? {} : isMarker(typeLineOf(weaponGroup.weapon).rules) ? { hits: models } : { models };
      const order = { blip, target, weapon: weaponGroup.key, changes };
      return options.flag('preview')
        ? showPreview(call, own, armoury, order)
        : rollOrder(call, order, { dice: options.text('dice') });
    });
  };
}

export function askWeapon(call: Call, blip: number, target: number): Answer {
  return withWeapons(call, blip, target, (own, weaponGroups) =>
    redrawPrivately(call, weaponQuestion(own, blip, target, weaponGroups)),
  );
}

export const PICK_CONTROLS = [
  on(ATTACK_CONTROLS.pickUnit, (call) => askTarget(call, Number(call.values[0]))),
  on(ATTACK_CONTROLS.again, (call, { blip }) => askTarget(call, blip)),
  on(ATTACK_CONTROLS.pickTarget, (call, { blip }) => askWeapon(call, blip, Number(call.values[0]))),
  on(ATTACK_CONTROLS.pickWeapon, (call, { blip, target }) =>
    atArmoury(call, (own, armoury) =>
      showPreview(call, own, armoury, { blip, target, weapon: call.values[0] ?? '', changes: {} }),
    ),
  ),
  on(ATTACK_CONTROLS.adjust, (call, slots) => {
    const order = orderIn(slots);
    const changes = { ...order.changes, ...unpackChanges(call.values[0] ?? '') };
    return atArmoury(call, (own, armoury) => showPreview(call, own, armoury, { ...order, changes }));
  }),
  on(ATTACK_CONTROLS.roll, (call, slots) =>
    rollOrder(call, orderIn(slots), { dice: answer(call, 'dice') || null, after: slots.after }),
  ),
];
