import type { Marker } from '../deck/objectives.ts';
import { type Plan, sizeOf } from '../deck/plan.ts';
import { tableCentre } from '../deck/table.ts';
import { distanceBetween, INCH, type Spot } from '../geometry/spot.ts';
import { CONTROL_INCHES, isWonByControl } from './compendium.ts';
import type { Mission } from './mission.ts';

/** Those on the plan. An objective that is fought over needs no placing, since it is always at the centre. */
export function markersOf({ deck, scenario }: Mission): readonly Marker[] {
  if (!deck || !isWonByControl(scenario)) return deck?.markers ?? [];
  const { width, length } = sizeOf(deck.plan);
  return [{ number: 1, tile: 'the table’s centre', x: width / 2, y: length / 2 }];
}

/** In a straight line, whatever terrain lies between. */
export function isAtObjective(plan: Plan, spot: Spot): boolean {
  return distanceBetween(tableCentre(plan), spot) <= CONTROL_INCHES * INCH;
}
