import { summaryOf } from '../../rules/attacks/roll.ts';
import type { Tests } from '../../rules/attacks/void.ts';
import { DAMAGE_NAMES, SIDE_NAMES } from '../../rules/campaign/terms.ts';
import type { OpenRollEvent } from '../../rules/damage/events.ts';
import { outcomeWords } from '../attacks/outcome.ts';
import { handful } from '../attacks/rolls.ts';
import { count } from '../text.ts';

export function hitsEntry({ side, hits, roll }: OpenRollEvent & { type: 'hitsRolled' }): string {
  const { damage, forcedTest } = roll;
  const adrift = forcedTest.kind === 'strength' ? `, ${forcedTest.failed} lost to the void` : '';
  const rolled = count(hits.count, `${DAMAGE_NAMES[hits.source]} hit`);
  const harm = outcomeWords(summaryOf(roll, false));
  const dice =
    damage.kind === 'wounds'
      ? `To wound ${handful(damage.volleys.flatMap(({ rolls }) => rolls))}`
      : `To penetrate ${handful(damage.rolls)}`;
  return `${SIDE_NAMES[side]} rolled ${rolled}: ${harm}${adrift}. ${dice}`;
}

export function testsEntry(side: OpenRollEvent['side'], kind: string, { rolls, rerolls, failed }: Tests): string {
  const dice = `${handful(rolls)}${rerolls.length > 0 ? `, then ${handful(rerolls)}` : ''}`;
  return `${SIDE_NAMES[side]} took ${count(rolls.length, `${kind} test`)}: ${dice}. ${failed} lost to the void`;
}
