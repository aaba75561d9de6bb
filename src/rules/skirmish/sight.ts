import { floorOf } from '../deck/floor.ts';
import { NIGHT_RANGE, seenAlong, sees } from '../geometry/sight.ts';
import type { Spot } from '../geometry/spot.ts';
import { isDark, type Mission } from '../mission/mission.ts';
import { type BySide, opposite, type Side } from '../side.ts';
import { bothHavePlaced, type PlacedCounter, placedOn, type Tabletop } from './ground.ts';

/** Sight is first judged when Turn 1 begins. */
export function isSightChecked(mission: Mission): boolean {
  return mission.turn > 0 && bothHavePlaced(mission);
}

export function sightRange(mission: Mission): number {
  return isDark(mission) ? NIGHT_RANGE : Infinity;
}

/** The enemy counters that would see one of `side`'s at any point of a path. The dark does not blind the `farSighted`. */
export function watchersOf(
  table: Tabletop,
  side: Side,
  path: readonly Spot[],
  farSighted: readonly number[] = [],
): PlacedCounter[] {
  const { mission } = table;
  if (!mission.deck) return [];
  const enemies = placedOn(table, opposite(side));
  const floor = floorOf(mission.deck.plan, mission.deck.state);
  const seeing = seenAlong(
    floor,
    path,
    enemies.map(({ spot }) => spot),
    sightRange(mission),
  );
  return enemies.filter(
    ({ number, spot }, index) =>
      seeing.includes(index) || (farSighted.includes(number) && seenAlong(floor, path, [spot]).length > 0),
  );
}

/** Each pair of enemies who see each other where they stand. */
export function sightLines(table: Tabletop): BySide<PlacedCounter>[] {
  const { mission } = table;
  if (!mission.deck || !isSightChecked(mission)) return [];
  const [floor, range, defenders] = [
    floorOf(mission.deck.plan, mission.deck.state),
    sightRange(mission),
    placedOn(table, 'defender'),
  ];
  return placedOn(table, 'attacker').flatMap((attacker) =>
    defenders.filter(({ spot }) => sees(floor, attacker.spot, spot, range)).map((defender) => ({ attacker, defender })),
  );
}
