import { floorOf } from '../deck/floor.ts';
import { NIGHT_RANGE, seenAlong, sees } from '../geometry/sight.ts';
import type { Spot } from '../geometry/spot.ts';
import { type BySide, bySide, opposite, type Side } from '../side.ts';
import type { Cards } from '../units/card.ts';
import { modelGroupsOf, seesInTheDark } from '../units/model-groups.ts';
import type { Battle } from './battle.ts';
import { seenIn } from './blip.ts';
import { type Board, isDark } from './board.ts';
import { type Party, spotOfParty } from './party.ts';
import { bothHavePlaced, type PlacedCounter, placedOn, type Tabletop, tabletopOf } from './tabletop.ts';

// Who sees whom. The referee and every preview ask here, so that they cannot disagree.

/** A tabletop, with the counters that the dark does not blind. That is public, since only revealed ones count. */
export interface SightTable extends Tabletop {
  readonly farSighted: BySide<readonly number[]>;
}

type Eye = Pick<PlacedCounter, 'number' | 'spot'>;

/** Two enemies, of whom `both` are seen by the other, or only the one of that side. */
export type SightLine = BySide<Eye> & { readonly seen: Side | 'both' };

const NOBODY: SightTable['farSighted'] = bySide(() => []);

/** Sight is first checked when Turn 1 begins. */
export function isSightChecked(mission: Board): boolean {
  return mission.turn > 0 && bothHavePlaced(mission);
}

export function sightRange(mission: Board): number {
  return isDark(mission) ? NIGHT_RANGE : Infinity;
}

/** A hidden blip with Night Vision is not among them, since that would tell what it is. */
export function farSightedIn(
  { mission, deals }: Pick<Battle, 'mission' | 'deals'>,
  cards: Cards,
): BySide<readonly number[]> {
  if (!isDark(mission)) return NOBODY;
  return bySide((side) => {
    const deal = deals[side];
    if (!deal) return [];
    return deal.blips
      .filter((blip) => seesInTheDark(modelGroupsOf(cards, deal, seenIn(deal, blip))))
      .map(({ number }) => number);
  });
}

export function sightTableOf(battle: Battle, cards: Cards): SightTable {
  return { ...tabletopOf(battle), farSighted: farSightedIn(battle, cards) };
}

/** The enemies that one of `side`'s counters sees, or is seen by, at any point of a path. */
export function sightLinesAlong(
  table: SightTable,
  side: Side,
  blip: number,
  path: readonly Spot[],
  enemies: readonly Eye[] = placedOn(table, opposite(side)),
): SightLine[] {
  const { mission, farSighted } = table;
  const end = path.at(-1);
  if (!mission.deck || !end) return [];
  const floor = floorOf(mission.deck.plan, mission.deck.state);
  const isInView = (spot: Spot, within: number): boolean =>
    path.length === 1 ? sees(floor, end, spot, within) : seenAlong(floor, path, [spot], within).length > 0;
  const own = { number: blip, spot: end };
  const ownSeesFar = farSighted[side].includes(blip);
  const enemiesFar = farSighted[opposite(side)];
  const range = sightRange(mission);
  const lines: SightLine[] = [];
  for (const enemy of enemies) {
    const enemySeesFar = enemiesFar.includes(enemy.number);
    const isMutual = isInView(enemy.spot, ownSeesFar && enemySeesFar ? Infinity : range);
    const isOneWay = !isMutual && ownSeesFar !== enemySeesFar && isInView(enemy.spot, Infinity);
    if (!isMutual && !isOneWay) continue;
    const seen = isMutual ? 'both' : enemySeesFar ? side : opposite(side);
    lines.push(
      side === 'attacker' ? { attacker: own, defender: enemy, seen } : { attacker: enemy, defender: own, seen },
    );
  }
  return lines;
}

/** Between counters where they stand. */
export function sightLinesOf(table: SightTable): SightLine[] {
  if (!isSightChecked(table.mission)) return [];
  const defenders = placedOn(table, 'defender');
  return placedOn(table, 'attacker').flatMap(({ number, spot }) =>
    sightLinesAlong(table, 'attacker', number, [spot], defenders),
  );
}

/** Each pair of enemies who see each other without the help of Night Vision. */
export function sightLines({ mission, counters }: Tabletop): SightLine[] {
  return sightLinesOf({ mission, counters, farSighted: NOBODY });
}

export function isSeen({ seen }: SightLine, side: Side): boolean {
  return seen === 'both' || seen === side;
}

/** The numbers of the enemy counters that would see that blip at any point of a path. */
export function watchersOf(table: SightTable, side: Side, blip: number, path: readonly Spot[]): number[] {
  return sightLinesAlong(table, side, blip, path)
    .filter((line) => isSeen(line, side))
    .map((line) => line[opposite(side)].number);
}

/** Attacking reveals a unit, so its Night Vision counts even if it was hidden. False unless both are on the plan. */
export function isOutOfSight(mission: Board, firers: Party, enemy: Party): boolean {
  const from = spotOfParty(mission, firers);
  const to = spotOfParty(mission, enemy);
  if (!mission.deck || !from || !to) return false;
  const floor = floorOf(mission.deck.plan, mission.deck.state);
  return !sees(floor, from, to, sightRange(mission)) && !(sees(floor, from, to) && seesInTheDark(firers.groups));
}
