import type { Side } from '../side.ts';
import { rollRegeneration } from '../units/morale.ts';
import { hasUnseen, inPlay } from './blip.ts';
import { fightRemaining } from './combats.ts';
import { takeMoraleChecks } from './morale.ts';
import type { Resolution } from './resolution.ts';
import { statusOf } from './status.ts';
import { troopOf } from './troops.ts';

/** It Will Not Die. */
function regenerate(play: Resolution, side: Side): void {
  for (const blip of play.state.deals[side]?.blips ?? []) {
    const party = inPlay(blip) && statusOf(blip).mayBeHurt && play.party(side, blip.number);
    if (!party) continue;
    const { rolls, losses } = rollRegeneration(play.botsDice, troopOf(play.state, party));
    const inSight = !hasUnseen(blip);
    // A hidden unit's roll is recorded even with no dice, or whether an undo needs an Accept would tell of the rule.
    if (inSight && rolls.length === 0) continue;
    play.add({ type: 'woundsRegained', side, blip: blip.number, step: play.step, inSight, rolls });
    play.lose(side, blip.number, losses);
  }
}

/** All that is still due as a side's turn ends. Nothing here can be refused, so a turn can always be ended. */
export function resolveWhatIsDue(play: Resolution, side: Side): void {
  takeMoraleChecks(play);
  fightRemaining(play, side);
  regenerate(play, side);
}
