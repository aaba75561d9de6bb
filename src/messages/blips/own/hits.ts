import type { Hazard } from '../../../rules/attacks/hazards.ts';
import { summaryOf } from '../../../rules/attacks/roll.ts';
import { hazardOf } from '../../../rules/damage/hidden-hits.ts';
import { surroundingsOf } from '../../../rules/damage/ship-state.ts';
import type { HiddenHits } from '../../../rules/skirmish/blip.ts';
import type { KeyedView, OwnBlip } from '../../../views/side.ts';
import { ATTACK_CONTROLS } from '../../attacks/controls.ts';
import { noteLines } from '../../attacks/needs.ts';
import { outcomeWords } from '../../attacks/outcome.ts';
import { rollLines } from '../../attacks/rolls.ts';
import { now } from '../../controls.ts';
import { COUNTER_CONTROLS } from '../../counters/controls.ts';
import { hitsButton } from '../../damage/follow-ups.ts';
import { hitsMessage } from '../../damage/hits.ts';
import type { Block, Choice, Secret } from '../../message.ts';
import { button, row, secret } from '../../message.ts';
import { MENU_SIZE } from '../../pages.ts';
import { lines, small } from '../../text.ts';
import { dealSlots } from './attack.ts';
import { blipChoice } from './key.ts';

/** Those that this turn's result may have hit unseen: the ones that it caught, if the bot can tell. */
export function hiddenTargets({ side, key, mission }: KeyedView, source: Hazard): Choice[] {
  if (hazardOf(mission) !== source) return [];
  const caught = mission.ground.caught?.[side];
  return key.blips
    .filter(({ number, state, inReserve }) => state === 'hidden' && !inReserve && (caught?.includes(number) ?? true))
    .slice(0, MENU_SIZE - 1)
    .map((blip) => ({
      ...blipChoice(blip),
      description: blip.hit ? 'Rolled already' : 'In private, with the bot’s dice',
    }));
}

function rolledBlocks({ mission }: KeyedView, hit: HiddenHits): readonly Block[] {
  const { roll, byCard } = hit;
  if (byCard) {
    const notes = noteLines({ reasons: roll.reasons, notApplied: [] });
    return [
      `## ${outcomeWords(summaryOf(roll, true))}`,
      lines(rollLines(roll), notes, small('The losses are recorded on its card.')),
    ];
  }
  return hitsMessage(hit.hits, roll, surroundingsOf(mission)).blocks;
}

export function hiddenHitsMessage(view: KeyedView, blip: OwnBlip, again: boolean): Secret {
  const rolled = blip.hit ? rolledBlocks(view, blip.hit) : [];
  return secret(
    view.side,
    again &&
      `**Blip ${blip.number}’s hits have been rolled already, and that result stands.** Another roll needs the other side’s Accept.`,
    ...rolled,
    !blip.hit?.inSight &&
      small(
        `Blip ${blip.number} stays hidden. The table is told only that its hits were rolled, and these dice go with your sealed note.`,
      ),
    row(
      blip.hit && hitsButton(blip.hit.hits.source, 'Another unit'),
      blip.hit?.byCard &&
        button(ATTACK_CONTROLS.card.id({ ...dealSlots(view), blip: blip.number, unit: 0 }), 'Its card'),
      again && button(COUNTER_CONTROLS.hitAgain.id({ ...now(view), blip: blip.number }), 'Ask to roll again', 'danger'),
    ),
  );
}
