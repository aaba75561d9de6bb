import type { GameEvent } from '../campaign/events.ts';
import { evolve, type Game } from '../campaign/game.ts';
import { caughtBy } from '../damage/templates.ts';
import { floorOf } from '../deck/floor.ts';
import { isClear, nearestClear } from '../geometry/clearance.ts';
import { endsPlayerTurn } from '../mission/player-turns.ts';
import { findEvent } from '../result.ts';
import { type BySide, bySide, SIDES, type Side } from '../side.ts';
import { hasUnseen } from './blip-actions.ts';
import { hasPlaced, placedOn } from './ground.ts';
import { isSightChecked, sightLines, watchersOf } from './sight.ts';
import { tabletopOf } from './tabletop.ts';

// What follows from a move by itself: counters pushed clear of a wall, hidden at a turn's end, caught, or seen.

const CHANGE_SIGHT: readonly GameEvent['type'][] = [
  ...(['countersPlaced', 'counterMoved', 'characterJoined', 'characterLeft'] as const),
  ...(['doorsMoved', 'areaVented', 'planLaid', 'conditionsSet', 'turnStarted', 'damageRolled'] as const),
];

function displaced(game: Game): GameEvent[] {
  const { deck } = game.mission;
  if (!deck) return [];
  const floor = floorOf(deck.plan, deck.state);
  return SIDES.flatMap((side): GameEvent[] => {
    const placings = placedOn(tabletopOf(game), side)
      .filter(({ spot }) => !isClear(floor, spot))
      .map(({ number, spot }) => ({ blip: number, spot: nearestClear(floor, spot) ?? spot }));
    return placings.length > 0 ? [{ type: 'countersDisplaced', side, placings }] : [];
  });
}

/** A counter is seen in passing too, even as it leaves the table. */
function inSight(game: Game, events: readonly GameEvent[]): BySide<number>[] {
  const [table, moved] = [tabletopOf(game), findEvent(events, 'counterMoved')];
  const passing = (moved ? watchersOf(table, moved.side, moved.path) : []).map(({ side, number }) =>
    bySide((each) => (each === side ? number : (moved?.blip ?? 0))),
  );
  return [...passing, ...sightLines(table).map((line) => bySide((side) => line[side].number))];
}

function faded(before: Game, pairs: readonly BySide<number>[]): GameEvent[] {
  return SIDES.flatMap((side): GameEvent[] => {
    const [contacts, seen] = [before.mission.ground.contacts[side], new Set(pairs.map((pair) => pair[side]))];
    const blips = (before.deals[side]?.blips ?? [])
      .filter(({ number, state }) => state === 'revealed' && !contacts[number] && !seen.has(number))
      .map(({ number }) => number);
    return blips.length > 0 ? [{ type: 'blipsHidden', side, blips, remembered: before.rulings.memory === 'bot' }] : [];
  });
}

function sighted(game: Game, earlier: Game, pairs: readonly BySide<number>[], reveals: boolean): GameEvent[] {
  const numbers = bySide((side) => [...new Set(pairs.map((pair) => pair[side]))].sort((a, b) => a - b));
  const isUnseen = (side: Side, number: number): boolean => {
    const [now, was] = [game.deals[side]?.blips[number - 1], earlier.deals[side]?.blips[number - 1]];
    const blip = now?.state === 'escaped' ? was : now;
    return reveals && blip !== undefined && hasUnseen(blip);
  };
  const unseen = bySide((side) => numbers[side].filter((number) => isUnseen(side, number)));
  const seen = bySide((side) => numbers[side].filter((number) => !game.mission.ground.contacts[side][number]));
  if (SIDES.every((side) => unseen[side].length + seen[side].length === 0)) return [];
  const reasons = SIDES.flatMap((side) =>
    unseen[side].flatMap((number) => pairs.find((pair) => pair[side] === number) ?? []),
  );
  return [
    { type: 'sightJudged', seen, pairs: [...new Set(reasons)] },
    ...SIDES.filter((side) => unseen[side].length > 0).map(
      (side): GameEvent => ({ type: 'blipsRevealed', side, blips: unseen[side], step: game.step + 1 }),
    ),
  ];
}

export function withConsequences(before: Game, events: readonly GameEvent[]): readonly GameEvent[] {
  const usesCounters = SIDES.some((side) => hasPlaced(before.mission, side));
  if (!usesCounters || findEvent(events, 'resultReported')) return events;
  const played = events.reduce(evolve, before);
  const pushed = played.mission.deck === before.mission.deck ? [] : displaced(played);
  const game = pushed.reduce(evolve, played);
  if (!isSightChecked(game.mission)) return [...events, ...pushed];

  const ends = events.some((event) => endsPlayerTurn(before.mission, event));
  const changes = events.some(({ type }) => CHANGE_SIGHT.includes(type));
  const pairs = ends || changes ? inSight(game, events) : [];
  const leaving = events.filter(({ type }) => type === 'blipsEscaped');
  return [
    ...events.filter((event) => !leaving.includes(event)),
    ...pushed,
    ...sighted(game, before, pairs, changes),
    ...(ends ? faded(before, pairs) : []),
    ...caughtBy(game, events),
    ...leaving,
  ];
}
