import type { Deck } from '../rules/deck/deck.ts';
import { floorOf } from '../rules/deck/floor.ts';
import type { Floor } from '../rules/geometry/floor.ts';
import { INCH, type Spot } from '../rules/geometry/spot.ts';
import type { Mission } from '../rules/mission/mission.ts';
import { isLine } from '../rules/mission/standing.ts';
import { type BySide, bySide, opposite, type Side } from '../rules/side.ts';
import { cardsIn } from '../rules/skirmish/battle.ts';
import { type Blip, inPlay } from '../rules/skirmish/blip.ts';
import type { Observation } from '../rules/skirmish/observe.ts';
import { foesOf, partyOf } from '../rules/skirmish/party.ts';
import { firstSide } from '../rules/skirmish/sequence.ts';
import { statusOf } from '../rules/skirmish/status.ts';
import { isAlive, seesInTheDark } from '../rules/units/model-groups.ts';
import { paceOf } from '../rules/units/movement.ts';
import { remembered } from '../rules/units/remembered.ts';
import { modelsIn } from '../rules/units/troop.ts';
import { guessAt, longestMoveOf, mayBeWarlord } from './guesses.ts';
import { type Habits, habitsOf } from './levels.ts';
import { type Profile, profileOf, woundsIn } from './profiles.ts';
import type { Situation } from './situation.ts';
import { type Grid, gridOf } from './squares.ts';

// The table as the computer takes it to be: what it can see, with guesses in the hidden blips.

export interface Counter {
  readonly side: Side;
  readonly blip: number;
  /** Null until it is on the plan. */
  readonly spot: Spot | null;
  readonly profile: Profile;
  readonly wounds: number;
  /** The share of its models that it has left. */
  readonly share: number;
  /** In tenths, in a turn with nothing to slow it. */
  readonly move: number;
  readonly run: number;
  readonly isHidden: boolean;
  readonly isLine: boolean;
  readonly isWarlord: boolean;
  readonly isLocked: boolean;
  /** It is Pinned or falling back. */
  readonly isShaken: boolean;
  readonly seesInTheDark: boolean;
}

export type Placed = Counter & { readonly spot: Spot };

export interface Table {
  readonly seen: Observation<Mission>;
  readonly mission: Mission;
  readonly deck: Deck;
  readonly grid: Grid;
  readonly floor: Floor;
  readonly habits: Habits;
  readonly seed: number;
  readonly counters: BySide<readonly Counter[]>;
  /** Those on the plan. */
  readonly friends: readonly Placed[];
  readonly enemies: readonly Placed[];
  /** The player turns that each side has yet to begin. A sixth that is still to be rolled for counts for a little. */
  readonly turnsLeft: BySide<number>;
}

const USUAL_TURNS = 5;
const UNSURE_SIXTH = 0.3;
const USUAL_MOVE = 6;

const traitsOf = remembered((profile: Profile) => {
  const { move, run } = paceOf(profile.troop, { turn: 1, dark: false, hull: false, quake: false });
  return {
    move: (move ?? USUAL_MOVE) * INCH,
    run: ((move ?? USUAL_MOVE) + (run ?? 0)) * INCH,
    seesInTheDark: seesInTheDark(profile.troop.groups),
    mayBeLine: profile.troop.groups.some(({ kind }) => /\bline\b/i.test(kind.type)),
    mayBeWarlord: mayBeWarlord(profile),
  };
});

function counterOf({ seen, shown }: Situation, side: Side, blip: Blip): Counter {
  const { number } = blip;
  const party = partyOf(seen, side, number, cardsIn(seen));
  const groups = party.ok ? party.value.groups : [];
  const isKnown = groups.length > 0;
  const profile = isKnown ? profileOf([...new Set(groups.map(({ card }) => card))]) : guessAt(shown, number);
  const traits = traitsOf(profile);
  const { pinned, fallingBack } = statusOf(blip);
  return {
    side,
    blip: number,
    spot: seen.mission.ground.positions[side][number]?.spot ?? null,
    profile,
    wounds: isKnown ? Math.max(1, woundsIn(groups)) : profile.wounds,
    share: isKnown ? modelsIn({ groups }) / profile.models : 1,
    move: traits.move,
    run: isKnown ? traits.run : Math.max(traits.run, longestMoveOf(shown, number)),
    isHidden: blip.state === 'hidden',
    isLine: traits.mayBeLine || (blip.state === 'revealed' && isLine(seen, side, number, cardsIn(seen)) === true),
    isWarlord: isKnown ? groups.some((group) => group.unit.warlord && isAlive(group)) : traits.mayBeWarlord,
    isLocked: foesOf(seen, side, blip).length > 0,
    isShaken: pinned || fallingBack,
    seesInTheDark: traits.seesInTheDark,
  };
}

export function isPlaced(counter: Counter): counter is Placed {
  return counter.spot !== null;
}

function turnsLeftTo(mission: Mission, side: Side): number {
  const { turn, sixthTurn, playerTurnsEnded } = mission;
  const last = USUAL_TURNS + (sixthTurn ? Number(sixthTurn.granted) : UNSURE_SIXTH);
  const isYetToPlay = turn > 0 && playerTurnsEnded === 0 && side !== firstSide(mission);
  return Math.max(0, last - turn) + Number(isYetToPlay);
}

/** Null without a plan. */
export function tableOf(situation: Situation): Table | null {
  const { seen, level, budget, seed } = situation;
  const { mission } = seen;
  const { deck } = mission;
  if (!deck) return null;
  const counters = bySide((side) =>
    (seen.deals[side]?.blips ?? []).filter(inPlay).map((blip) => counterOf(situation, side, blip)),
  );
  return {
    seen,
    mission,
    deck,
    grid: gridOf(deck.plan),
    floor: floorOf(deck.plan, deck.state),
    habits: habitsOf(level, budget),
    seed,
    counters,
    friends: counters[seen.side].filter(isPlaced),
    enemies: counters[opposite(seen.side)].filter(isPlaced),
    turnsLeft: bySide((side) => turnsLeftTo(mission, side)),
  };
}
