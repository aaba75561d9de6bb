import { type Answer, type Call, on, privately, type Reply, redrawPrivately } from '../../src/discord/command.ts';
import { ATTACK_CONTROLS } from '../../src/messages/attacks/controls.ts';
import { hazardQuestion, hazardsDone, hitCountQuestion } from '../../src/messages/blips/own/hazard.ts';
import { hiddenHitsMessage } from '../../src/messages/blips/own/hits.ts';
import { ORDER_CONTROLS } from '../../src/messages/orders/controls.ts';
import type { Hazard } from '../../src/rules/attacks/hazards.ts';
import { hazardOf } from '../../src/rules/damage/hidden-hits.ts';
import { blipsOwedHits } from '../../src/rules/damage/hits.ts';
import { atArmoury } from '../attack/armoury.ts';
import { peek, play, refused, withKey } from '../play.ts';

/** Rolls for every unit of theirs that this turn's result caught. Null if none is waiting, or none has a card to roll from. */
export function rollOwedHits(call: Call, source: Hazard): Answer | null {
  const armoury = peek(call)?.armoury();
  const seen = armoury?.observation();
  const owed = seen && hazardOf(seen.mission) === source ? blipsOwedHits(seen, seen.side) : [];
  if (!owed.some((blip) => armoury?.canTakeHits(blip))) return null;
  return play(call, { type: 'sufferHazards' }, ({ views }) =>
    withKey(call, views, (own) => redrawPrivately(call, hazardsDone(own, source, owed))),
  );
}

export const HIT_DICE = on(ORDER_CONTROLS.hitDice, (call) =>
  atArmoury(call, (own) => {
    const blip = own.key.blips[Number(call.values[0]) - 1];
    return blip?.hit ? privately(hiddenHitsMessage(own, blip, false)) : refused(call, { reason: 'outdated' });
  }),
);

/** Null unless this turn's result may have hit a blip of theirs whose cards have the numbers. */
export function askWhoWasHit(call: Call, source: Hazard): Reply | null {
  const views = peek(call);
  const keyed = views?.keyed();
  const armoury = views?.armoury();
  if (!keyed?.ok || !armoury || hazardOf(keyed.value.mission) !== source) return null;
  const { key, mission, side } = keyed.value;
  const caught = mission.ground.caught?.[side];
  const blips = key.blips.filter(
    ({ number, inReserve }) => !inReserve && (caught?.includes(number) ?? true) && armoury.canTakeHits(number),
  );
  return blips.length > 0
    ? redrawPrivately({ ...call, source: null }, hazardQuestion(keyed.value, source, blips))
    : null;
}

export const PICK_HIT = on(ATTACK_CONTROLS.pickHit, (call, { source }) =>
  atArmoury(call, (own) => redrawPrivately(call, hitCountQuestion(own, source, Number(call.values[0])))),
);
