import type { Floor } from '../rules/geometry/floor.ts';
import { sees } from '../rules/geometry/sight.ts';
import { distanceBetween, INCH, type Spot } from '../rules/geometry/spot.ts';
import { rulesOf } from '../rules/mission/compendium.ts';
import { opposite } from '../rules/side.ts';
import { isQuaking } from '../rules/skirmish/board.ts';
import { sightRange } from '../rules/skirmish/sight.ts';
import { chargeDistance } from '../rules/units/movement.ts';
import { remembered } from '../rules/units/remembered.ts';
import { assignmentsOn, prospectOf } from './assignments.ts';
import { sumOf } from './best.ts';
import { strengthOf } from './guesses.ts';
import { chanceOfBreaking, chanceOfCharge, roundAfterCharge } from './profiles.ts';
import type { Counter, Table } from './table.ts';

// What harm to a unit is worth, in Victory Points.

interface UnitWorth {
  /** Lost bit by bit with its Wounds: the harm that it would have done in the turns to come. */
  readonly strength: number;
  /** Lost only with its last model: what the mission gives for it, and what it was on course to win. */
  readonly life: number;
}

/** Of an ordinary squad, for each turn that is left. */
const STRENGTH_IN_A_TURN = 0.3;
/** The Bridge's D6 changes hands when the Defender's Warlord is slain. */
const BRIDGE_SWING = 7;
/** The share of a unit that is as good as lost once it breaks, whether it is caught or falls back. */
const LOST_BY_BREAKING = 0.65;
/** A friend that could join in a charge may have better things to do. */
const HELP_GIVEN = 0.7;
/** Units that are locked with each other stand within this. */
const ARMS_LENGTH = 2.5 * INCH;

function pointsForKilling({ mission, seen, counters }: Table, counter: Counter): number {
  const { scoring } = rulesOf(mission.scenario);
  const points = {
    unitsDestroyed: 1,
    firstBlood: seen.firstBlood === null ? 1 : 0,
    slayTheWarlord: counter.isWarlord ? 1 : 0,
    commandDeck: counter.isWarlord && counter.side === 'defender' ? BRIDGE_SWING : 0,
    // An Attacker that is still aboard at the end scores for the Defender, and a dead one does not.
    escape: counter.side === 'attacker' ? -0.5 : 0,
  };
  const wipeOut = counters[counter.side].length === 1 && !mission.escapes ? BRIDGE_SWING : 0;
  return Object.entries(points).reduce(
    (sum, [rule, value]) => sum + (scoring.some((each) => each === rule) ? value : 0),
    wipeOut,
  );
}

const unitWorthOn = remembered((table: Table) =>
  remembered((counter: Counter): UnitWorth => {
    const assignment = assignmentsOn(table).get(counter);
    const prospect = assignment?.goal ? Math.max(0, prospectOf(table, counter, assignment)) : 0;
    const turns = Math.min(4, table.turnsLeft[counter.side] + 0.3);
    const health = counter.wounds / counter.profile.wounds;
    const strength = STRENGTH_IN_A_TURN * turns * strengthOf(counter.profile) * health;
    // Fewer models wreck less, but one is enough to hold a place or to escape.
    const gradual = assignment?.goal?.kind === 'wreck' ? prospect : 0;
    return { strength: strength + gradual, life: Math.max(0, pointsForKilling(table, counter) + prospect - gradual) };
  }),
);

export function wholeWorthOf(table: Table, counter: Counter): number {
  const { strength, life } = unitWorthOn(table)(counter);
  return strength + life;
}

/** That something is destroyed, when the harm to expect is this many times what it has left. */
export function chanceOfDestroying(times: number): number {
  const cubed = 1.3 * times * times * times;
  return cubed / (1 + cubed);
}

export function worthOfHarm(table: Table, target: Counter, wounds: number): number {
  const { strength, life } = unitWorthOn(table)(target);
  const times = wounds / target.wounds;
  const share = Math.min(1, times);
  // While there are turns to come, a wounded unit is that much easier to finish.
  const later = Math.min(0.5, 0.15 + 0.15 * table.turnsLeft[opposite(target.side)]);
  return strength * share + life * (later * share + (1 - later) * chanceOfDestroying(times));
}

/** `lost` is what the unit itself loses. Its side loses `sideLost` in all, and deals `sideDealt`. */
function worthOfRound(table: Table, target: Counter, lost: number, sideLost: number, sideDealt: number): number {
  const harm = worthOfHarm(table, target, lost);
  // The dice can go either way, so a narrow lead wins little more than half the time.
  const loses = Math.min(1, Math.max(0, 0.4 + (sideLost - sideDealt) / (2 * Math.sqrt(sideLost + sideDealt + 1))));
  const breaks = loses * chanceOfBreaking(target.profile, Math.max(1, sideLost - sideDealt));
  return harm + breaks * LOST_BY_BREAKING * (wholeWorthOf(table, target) - harm);
}

/** That its charge would cover a range in tenths. */
export function chanceOfReaching({ mission }: Table, unit: Counter, range: number): number {
  return unit.isShaken ? 0 : chanceOfCharge(unit.profile, chargeDistance(range / INCH), isQuaking(mission));
}

/** The Wounds that the rest of its army can be expected to add to a combat with this target. */
function helpFor(table: Table, chargers: Counter, target: Counter): number {
  const { spot } = target;
  if (!table.habits.looksAhead || chargers.side !== table.seen.side || !spot) return 0;
  return sumOf(table.friends, (friend) => {
    const range = friend === chargers ? null : rangeInSight(table, table.floor, friend, friend.spot, spot);
    if (range === null || (friend.isLocked && range > ARMS_LENGTH)) return 0;
    const chance = chanceOfReaching(table, friend, range);
    return chance > 0 ? HELP_GIVEN * chance * friend.share * roundAfterCharge(friend.profile, target.profile).dealt : 0;
  });
}

/** A unit that is locked in combat cannot go about its assignment. */
function worthOfDelay(table: Table, counter: Counter): number {
  const assignment = assignmentsOn(table).get(counter);
  if (!assignment?.goal || counter.isLocked) return 0;
  const isThere = assignment.goal.kind === 'hold' && counter.spot && assignment.destination.holds(counter.spot);
  return isThere ? 0 : 0.35 * Math.max(0, prospectOf(table, counter, assignment));
}

const chargesOn = remembered((table: Table) =>
  remembered((chargers: Counter) =>
    remembered((target: Counter): number => {
      const round = roundAfterCharge(chargers.profile, target.profile);
      const own = round.dealt * chargers.share;
      const dealt = own + helpFor(table, chargers, target);
      const part = dealt > 0 ? own / dealt : 1;
      const taken = round.taken * target.share;
      // It strikes only one of the units that it is locked with.
      const struck = taken * Math.min(part, target.isLocked ? 0.5 : 1);
      const lasts = 1 - chanceOfDestroying(dealt / target.wounds);
      const delays = lasts * (worthOfDelay(table, target) - worthOfDelay(table, chargers));
      const gain = part * worthOfRound(table, target, dealt, dealt, taken);
      return gain - worthOfRound(table, chargers, struck, taken, dealt) + delays;
    }),
  ),
);

/** To the chargers' side, if the charge succeeds. It is below zero for a combat that they should keep out of. */
export function worthOfCharge(table: Table, chargers: Counter, target: Counter): number {
  return chargesOn(table)(chargers)(target);
}

/** In tenths. Null if a unit that stood there could not see the spot. */
export function rangeInSight({ mission }: Table, floor: Floor, counter: Counter, from: Spot, to: Spot): number | null {
  return sees(floor, from, to, counter.seesInTheDark ? Infinity : sightRange(mission))
    ? distanceBetween(from, to)
    : null;
}
