import { type Answer, type Call, on, type Reply, redrawPrivately } from '../../src/discord/command.ts';
import { AS_USUAL, armyOrdersMessage, unitOrdersMessage } from '../../src/messages/blips/own/standing-orders.ts';
import { ORDER_CONTROLS } from '../../src/messages/orders/controls.ts';
import type { BoardingViews } from '../../src/referee/boarding/views.ts';
import type { BoardingAction } from '../../src/rules/campaign/actions.ts';
import { REACTIONS, standingOf } from '../../src/rules/skirmish/standing-orders.ts';
import { reactionsByHand } from '../../src/views/orders.ts';
import { look, play } from '../play.ts';
import { withObservation } from './armoury.ts';

/** Blip 0 stands for the whole army. */
function showOrders(call: Call, views: BoardingViews, number: number): Reply {
  return withObservation(call, views, (own, seen, armoury) => {
    const standing = standingOf(seen.deals[own.side]);
    const blip = own.key.blips[number - 1];
    if (!blip) return redrawPrivately(call, armyOrdersMessage(own, standing));
    const all = armoury.weaponGroups(number);
    const weapons = all.ok ? all.value.filter(({ manner, weapon }) => manner === 'fight' && weapon.name !== '') : [];
    return redrawPrivately(call, unitOrdersMessage(own, blip, standing, weapons, reactionsByHand(seen, number)));
  });
}

function change(call: Call, action: BoardingAction, blip: number): Answer {
  return play(call, action, ({ views }) => showOrders(call, views, blip));
}

export const STANDING_CONTROLS = [
  on(ORDER_CONTROLS.standing, (call, { blip }) => look(call, (views) => showOrders(call, views, blip))),
  on(ORDER_CONTROLS.pickStanding, (call) => look(call, (views) => showOrders(call, views, Number(call.values[0])))),
  on(ORDER_CONTROLS.reactions, (call, { blip }) => {
    const picked = REACTIONS.filter((reaction) => call.values.includes(reaction));
    const followsArmy = picked.length === 0 && call.values.includes(AS_USUAL);
    return change(
      call,
      { type: 'setStandingOrders', blip: blip || null, reactions: followsArmy ? null : picked },
      blip,
    );
  }),
  on(ORDER_CONTROLS.meleeWeapon, (call, { blip }) =>
    change(call, { type: 'chooseWeapons', blip, weapons: call.values.filter((key) => key !== AS_USUAL) }, blip),
  ),
];
