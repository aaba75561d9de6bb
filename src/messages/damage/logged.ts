import type { Tests } from '../../rules/attacks/void.ts';
import { DAMAGE_NAMES, SIDE_NAMES } from '../../rules/campaign/terms.ts';
import type { OpenRollEvent } from '../../rules/damage/open-rolls.ts';
import { outcomeWords } from '../attacks/outcome.ts';
import { handful } from '../attacks/rolls.ts';
import { count } from '../text.ts';

export function hitsEntry({ side, hits, outcome }: OpenRollEvent & { type: 'hitsRolled' }): string {
  const forcedTest = outcome.kind === 'wounds' ? outcome.forcedTest : null;
  const pinned = forcedTest?.kind === 'pinning' && forcedTest.pinned;
  const adrift = forcedTest?.kind === 'strength' ? `, ${forcedTest.failed} lost to the void` : '';
  const rolled = count(hits.count, `${DAMAGE_NAMES[hits.source]} hit`);
  const harm = outcomeWords({ unsaved: outcome.unsaved, slain: null, pinned });
  const dice = `${outcome.kind === 'wounds' ? 'To wound' : 'To penetrate'} ${handful(outcome.rolls)}`;
  return `${SIDE_NAMES[side]} rolled ${rolled}: ${harm}${adrift}. ${dice}`;
}

export function testsEntry(side: OpenRollEvent['side'], kind: string, { rolls, rerolls, failed }: Tests): string {
  const dice = `${handful(rolls)}${rerolls.length > 0 ? `, then ${handful(rerolls)}` : ''}`;
  return `${SIDE_NAMES[side]} took ${count(rolls.length, `${kind} test`)}: ${dice}. ${failed} lost to the void`;
}
