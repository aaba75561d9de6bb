import { floorOf } from '../deck/floor.ts';
import { isClear, nearestClear } from '../geometry/clearance.ts';
import { bySide, SIDES, type Side } from '../side.ts';
import type { Cards } from '../units/card.ts';
import type { Battle } from './battle.ts';
import { hasUnseen } from './blip.ts';
import { isDark } from './board.ts';
import type { SkirmishEvent } from './events.ts';
import { evolveSkirmish } from './evolve.ts';
import { foesOf } from './party.ts';
import {
  isSeen,
  isSightChecked,
  type SightLine,
  type SightTable,
  sightLinesAlong,
  sightLinesOf,
  sightTableOf,
} from './sight.ts';
import { placedOn, tabletopOf } from './tabletop.ts';

// What follows from an action by itself: counters are pushed clear of a wall, seen, or hidden again as a turn ends.

/** What an action's events have done. */
export interface Upshot {
  readonly changesSight: boolean;
  readonly endsPlayerTurn: boolean;
}

type Walked = Extract<SkirmishEvent, { type: 'counterMoved' }>;

function displaced(battle: Battle): SkirmishEvent[] {
  const { deck } = battle.mission;
  if (!deck) return [];
  const floor = floorOf(deck.plan, deck.state);
  return SIDES.flatMap((side): SkirmishEvent[] => {
    const placings = placedOn(tabletopOf(battle), side)
      .filter(({ spot }) => !isClear(floor, spot))
      .map(({ number, spot }) => ({ blip: number, spot: nearestClear(floor, spot) ?? spot }));
    return placings.length > 0 ? [{ type: 'countersDisplaced', side, placings }] : [];
  });
}

/** Where the counters stand, and all along the walk that one has just made. */
function linesNow(table: SightTable, walked: Walked | undefined): SightLine[] {
  return [...(walked ? sightLinesAlong(table, walked.side, walked.blip, walked.path) : []), ...sightLinesOf(table)];
}

function numbersSeen(lines: readonly SightLine[], side: Side): number[] {
  const numbers = lines.filter((line) => isSeen(line, side)).map((line) => line[side].number);
  return [...new Set(numbers)].sort((a, b) => a - b);
}

function unseenAmong({ deals }: Battle, side: Side, numbers: readonly number[]): number[] {
  return numbers.filter((number) => deals[side]?.blips.slice(number - 1, number).some(hasUnseen));
}

function revealing({ step }: Battle, side: Side, blips: readonly number[]): SkirmishEvent[] {
  return blips.length > 0 ? [{ type: 'blipsRevealed', side, blips, step: step + 1 }] : [];
}

/** What comes of the lines along which two counters see each other. */
function seenBothWays(battle: Battle, all: readonly SightLine[], reveals: boolean): SkirmishEvent[] {
  const lines = all.filter(({ seen }) => seen === 'both');
  const numbers = bySide((side) => numbersSeen(lines, side));
  const unseen = bySide((side) => (reveals ? unseenAmong(battle, side, numbers[side]) : []));
  const seen = bySide((side) => numbers[side].filter((number) => !battle.mission.ground.contacts[side][number]));
  if (SIDES.every((side) => unseen[side].length + seen[side].length === 0)) return [];
  const reasons = SIDES.flatMap((side) =>
    unseen[side].flatMap((number) => lines.find((line) => line[side].number === number) ?? []),
  );
  const pairs = [...new Set(reasons)].map((line) => bySide((side) => line[side].number));
  return [{ type: 'sightJudged', seen, pairs }, ...SIDES.flatMap((side) => revealing(battle, side, unseen[side]))];
}

/** What comes of the lines along which only Night Vision sees. */
function seenOneWay(battle: Battle, all: readonly SightLine[]): SkirmishEvent[] {
  const lines = all.filter(({ seen }) => seen !== 'both');
  return SIDES.flatMap((side): SkirmishEvent[] => {
    const numbers = numbersSeen(lines, side);
    const unseen = unseenAmong(battle, side, numbers);
    const blips = numbers.filter((number) => unseen.includes(number) || !battle.mission.ground.contacts[side][number]);
    return blips.length > 0 ? [{ type: 'seenInTheDark', side, blips }, ...revealing(battle, side, unseen)] : [];
  });
}

/** It is in no combat, and has been neither seen nor destroyed as it fell back in the new turn. */
function isFreeToHide(battle: Battle, side: Side, number: number): boolean {
  const blip = battle.deals[side]?.blips[number - 1];
  const isSeenAgain = battle.mission.ground.contacts[side][number] !== undefined;
  return blip?.state === 'revealed' && !isSeenAgain && foesOf(battle, side, blip).length === 0;
}

/** A revealed counter becomes a blip again, unless it was seen in the player turn that has ended or is seen now. */
function hiddenAgain(before: Battle, after: Battle, lines: readonly SightLine[]): SkirmishEvent[] {
  return SIDES.flatMap((side): SkirmishEvent[] => {
    const contacts = before.mission.ground.contacts[side];
    const seen = numbersSeen(lines, side);
    const blips = (before.deals[side]?.blips ?? [])
      .filter(({ number, state }) => state === 'revealed' && !contacts[number] && !seen.includes(number))
      .filter(({ number }) => isFreeToHide(after, side, number))
      .map(({ number }) => number);
    return blips.length > 0 ? [{ type: 'blipsHidden', side, blips, remembered: before.rulings.memory === 'bot' }] : [];
  });
}

/** `after` is the battle once the action has been played on `before`. */
export function consequencesOf(
  before: Battle,
  after: Battle,
  cards: Cards,
  upshot: Upshot,
  walked?: Walked,
): SkirmishEvent[] {
  const events: SkirmishEvent[] = [];
  let battle = after;
  const add = (more: readonly SkirmishEvent[]): number => {
    battle = more.reduce(evolveSkirmish, battle);
    events.push(...more);
    return more.length;
  };
  if (after.mission.deck !== before.mission.deck) add(displaced(battle));
  if (!isSightChecked(after.mission) || !(upshot.changesSight || upshot.endsPlayerTurn)) return events;

  const lines = linesNow(sightTableOf(battle, cards), walked);
  add(seenBothWays(battle, lines, upshot.changesSight));
  if (upshot.endsPlayerTurn) add(hiddenAgain(before, after, lines));
  // Whoever has just been revealed may have Night Vision too, and see others in turn.
  for (let found = Number(isDark(battle.mission)); found > 0; ) {
    found = add(seenOneWay(battle, linesNow(sightTableOf(battle, cards), walked)));
  }
  return events;
}
