import { summaryOf } from '../../rules/attacks/roll.ts';
import type { Tests } from '../../rules/attacks/void.ts';
import { DAMAGE_NAMES, SIDE_NAMES } from '../../rules/campaign/terms.ts';
import type { OpenRollEvent } from '../../rules/damage/events.ts';
import { outcomeWords } from '../attacks/outcome.ts';
import { shownDice } from '../attacks/rolls.ts';
import { count } from '../text.ts';
import { type Line, line } from '../wording.ts';

export function hitsEntry({ side, hits, roll }: OpenRollEvent & { type: 'hitsRolled' }): Line {
  const { damage, forcedTest } = roll;
  const adrift = forcedTest.kind === 'strength' ? `, ${forcedTest.failed} lost to the void` : '';
  const rolled = count(hits.count, `${DAMAGE_NAMES[hits.source]} hit`);
  const harm = outcomeWords(summaryOf(roll, false));
  const dice =
    damage.kind === 'wounds'
      ? line`To wound ${shownDice(damage.volleys.flatMap(({ rolls }) => rolls))}`
      : line`To penetrate ${shownDice(damage.rolls)}`;
  return line`${SIDE_NAMES[side]} rolled ${rolled}: ${harm}${adrift}. ${dice}`;
}

export function testsEntry(side: OpenRollEvent['side'], kind: string, { rolls, rerolls, failed }: Tests): Line {
  const dice = line`${shownDice(rolls)}${rerolls.length > 0 && line`, then ${shownDice(rerolls)}`}`;
  return line`${SIDE_NAMES[side]} took ${count(rolls.length, `${kind} test`)}: ${dice}. ${failed} lost to the void`;
}
