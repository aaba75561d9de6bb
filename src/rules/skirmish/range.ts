import { distanceBetween } from '../geometry/spot.ts';
import type { Mission } from '../mission/mission.ts';
import { opposite, type Side } from '../side.ts';

/** In tenths, between the markers. Null unless both stand on the plan. */
export function rangeBetween({ ground, deck }: Mission, side: Side, blip: number, target: number): number | null {
  const [from, to] = [ground.positions[side][blip], ground.positions[opposite(side)][target]];
  return deck && from && to ? Math.round(distanceBetween(from.spot, to.spot)) : null;
}
