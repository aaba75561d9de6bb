import { cachedBy } from '../geometry/cache.ts';
import { comesNear } from '../geometry/detour.ts';
import { INCH, type Spot } from '../geometry/spot.ts';
import { opposite, type Side } from '../side.ts';
import type { ModelGroup } from '../units/model-groups.ts';
import { type Pace, paceOf } from '../units/movement.ts';
import type { Battle } from './battle.ts';
import type { Blip } from './blip.ts';
import { type Board, fieldOf, isQuaking } from './board.ts';
import { grantedAnywhere } from './mission-grants.ts';
import { foesOf, type Party } from './party.ts';
import { checkSequence } from './sequence.ts';
import { statusOf } from './status.ts';
import { placedOn, tabletopOf } from './tabletop.ts';
import { type Violation, violationOf } from './violation.ts';
import { LONGEST_MOVE, type Walk } from './walk.ts';

// How far a unit may go in its Movement phase, and whether it may go at all.

/** In tenths, for the whole player turn. To go further than `move` is to Run. */
export interface Reach {
  readonly move: number;
  readonly run: number;
}

const UNKNOWN_REACH: Reach = { move: LONGEST_MOVE, run: LONGEST_MOVE };

const paces = cachedBy((_: readonly ModelGroup[]) => new Map<string, Pace>());

/** Whatever the cards do not give is taken to be the most that any unit can do. */
export function reachOf(mission: Board, party: Party): Reach {
  const { groups } = party;
  const { regrouped } = statusOf(party.blip);
  const quake = isQuaking(mission);
  const granted = grantedAnywhere(mission, party);
  const key = `${quake},${regrouped},${granted.length}`;
  const pace = paces(groups).get(key) ?? paceOf({ groups, regrouped, granted }, fieldOf(mission));
  paces(groups).set(key, pace);
  if (pace.move === null) return UNKNOWN_REACH;
  const move = pace.move * INCH;
  if (move === 0 && !quake) return { move, run: 0 };
  return { move, run: pace.run === null ? Math.max(move, LONGEST_MOVE) : move + pace.run * INCH };
}

export function distanceMoved({ ground }: Board, { side, blip }: Party): number {
  return ground.positions[side][blip.number]?.moved ?? 0;
}

export function hasRun(mission: Board, party: Party): boolean {
  const moved = distanceMoved(mission, party);
  if (moved === 0) return false;
  const reach = reachOf(mission, party);
  return reach !== UNKNOWN_REACH && moved > reach.move;
}

/** What keeps a unit from moving, or from working a door. */
export function checkFreeToMove(battle: Battle, side: Side, blip: Blip): Violation[] {
  const { pinned, fallingBack } = statusOf(blip);
  const holds = { locked: foesOf(battle, side, blip).length > 0, pinned, fallingBack };
  return (['locked', 'pinned', 'fallingBack'] as const)
    .filter((rule) => holds[rule])
    .map((rule) => violationOf(blip, { rule, blip: blip.number }));
}

/** The rules that hold for any walk, whether from where a unit stands or from a table edge. */
export function checkWalk(battle: Battle, party: Party, { path, total }: Walk): Violation[] {
  const { side, blip } = party;
  const reach = reachOf(battle.mission, party);
  const tooFar = { rule: 'tooFar', blip: blip.number, total, most: reach.run } as const;
  return [
    ...checkSequence(battle.mission, side, 'movement'),
    ...checkFreeToMove(battle, side, blip),
    // A hidden blip's reason is secret even with no card, or the difference would tell whether it has one.
    ...(total > reach.run ? [violationOf(blip, tooFar)] : []),
    ...checkNearness(battle, side, blip.number, (enemy) => comesNear(path, enemy)),
  ];
}

/** A winner that is left with no foe may move in either side's turn, apart from its own Move. */
export function checkConsolidation(battle: Battle, { side, blip }: Party, { path, length }: Walk): Violation[] {
  const most = statusOf(blip).consolidate;
  return [
    ...(length > most ? [violationOf(blip, { rule: 'tooFar', blip: blip.number, total: length, most })] : []),
    ...checkNearness(battle, side, blip.number, (enemy) => comesNear(path, enemy)),
  ];
}

export function checkNearness(
  battle: Battle,
  side: Side,
  blip: number,
  isTooNear: (enemy: Spot) => boolean,
): Violation[] {
  return placedOn(tabletopOf(battle), opposite(side))
    .filter(({ spot }) => isTooNear(spot))
    .map(({ number }) => ({ rule: 'nearEnemy', blip, enemy: number, secret: false }));
}
