import { ok, type Result, refuse } from '../result.ts';
import { type Battle, dealOf, type KeyHolder } from './battle.ts';
import { type Blip, type Deal, inPlay } from './blip.ts';
import type { SkirmishRefusal } from './refusal.ts';

export interface Picked {
  readonly deal: Deal;
  readonly blips: readonly Blip[];
}

/** One bad number refuses them all, so that a typing slip reveals nothing. */
export function blipsIn(deal: Deal | null, numbers: readonly number[]): Result<Picked, SkirmishRefusal> {
  if (!deal) return refuse({ reason: 'notLocked' });
  const blips: Blip[] = [];
  for (const number of numbers) {
    const blip = deal.blips[number - 1];
    if (!blip) return refuse({ reason: 'noSuchBlip', number, most: deal.blips.length });
    if (!inPlay(blip)) return refuse({ reason: 'blipIs', number, state: blip.state });
    blips.push(blip);
  }
  return ok({ deal, blips });
}

export function pickBlips(
  game: Battle,
  player: KeyHolder,
  numbers: readonly number[],
): Result<Picked, SkirmishRefusal> {
  return blipsIn(dealOf(game, player), numbers);
}
