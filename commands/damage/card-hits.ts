import { type Call, on, type Reply, redrawPrivately } from '../../src/discord/command.ts';
import { ATTACK_CONTROLS } from '../../src/messages/attacks/controls.ts';
import { hazardQuestion, hitCountQuestion } from '../../src/messages/blips/own/hazard.ts';
import type { Hazard } from '../../src/rules/attacks/hazards.ts';
import { hazardOf } from '../../src/rules/damage/hidden-hits.ts';
import { atArmoury } from '../attack/armoury.ts';
import { peek } from '../play.ts';

/** Null unless this turn's result may have hit a blip of theirs whose cards have the numbers. */
export function askWhoWasHit(call: Call, source: Hazard): Reply | null {
  const views = peek(call);
  const [keyed, armoury] = [views?.keyed(), views?.armoury()];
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
