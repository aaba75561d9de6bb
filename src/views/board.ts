import { type BySide, bySide } from '../rules/side.ts';
import type { Blip, Deal } from '../rules/skirmish/blip.ts';
import { type Directory, ERASED } from './directory.ts';
import type { Counter } from './public.ts';
import { counterOf } from './public.ts';
import type { GameRecord } from './record.ts';

export interface Sighted extends Counter {
  readonly sighting: {
    readonly step: number;
    readonly units: readonly { readonly name: string; readonly warlord: boolean }[];
  } | null;
}

/** The counters with the names that are in sight. Only a post that the bot can edit later may show it. */
export type BoardView = BySide<readonly Sighted[] | null>;

function sightingOf(deal: Deal, { sighting }: Blip, directory: Directory): Sighted['sighting'] {
  if (!sighting) return null;
  // The bare name: the letter that tells two squads apart would say that there is a second.
  const units = sighting.units
    .flatMap((id) => deal.units.filter((unit) => unit.id === id))
    .map(({ name, warlord }) => ({ name: directory.name(deal.army, name) ?? ERASED, warlord }));
  return { step: sighting.step, units };
}

export function boardView({ game, directory }: GameRecord, inPlay = true): BoardView {
  return bySide((side) => {
    const deal = game.deals[side];
    // A name stands only while its mission does.
    const sighted = (blip: Blip): Sighted['sighting'] =>
      deal && inPlay && !game.finish ? sightingOf(deal, blip, directory) : null;
    return deal?.blips.map((blip) => ({ ...counterOf(game, side, blip), sighting: sighted(blip) })) ?? null;
  });
}
