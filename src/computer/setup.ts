import type { PlayerAction } from '../rules/campaign/actions.ts';
import { gapTo } from '../rules/deck/table.ts';
import { seeded, shuffle } from '../rules/dice.ts';
import { EDGES_OF, type Edge, OPPOSITE_EDGE, OPPOSITE_ZONE, type Zone } from '../rules/geometry/compass.ts';
import { distanceBetween, INCH, type Spot } from '../rules/geometry/spot.ts';
import { isWonByControl } from '../rules/mission/compendium.ts';
import { nextSetupStep } from '../rules/mission/setup.ts';
import { opposite } from '../rules/side.ts';
import { check } from '../rules/skirmish/core.ts';
import { deploymentGround } from '../rules/skirmish/deploy.ts';
import { isClean } from '../rules/skirmish/orders/rule.ts';
import { isNotDue } from '../rules/skirmish/reserves.ts';
import { type Reaction, standingOf } from '../rules/skirmish/standing-orders.ts';
import { tabletopOf } from '../rules/skirmish/tabletop.ts';
import { zoneOf } from '../rules/skirmish/zones.ts';
import { assignmentsOn, wreckingPowerOf } from './assignments.ts';
import { bestOf, sumOf } from './best.ts';
import { bestStands } from './evaluation.ts';
import { type Destination, goalsOf, offBy } from './goals.ts';
import { strengthOf } from './guesses.ts';
import { NO_WAY, walkFrom } from './squares.ts';
import type { Counter, Table } from './table.ts';

// The choices that come before Turn 1.

/** With no zones to keep them apart, counters start at least this far from the enemy's. */
const STAND_OFF = 12 * INCH;

function needAtTheStart(table: Table, unit: Counter): number {
  const [goal] = goalsOf(table, unit.side);
  if (table.mission.scenario.goal === 'bridge' && unit.side === 'defender' && unit.isWarlord) return -1;
  if (goal?.kind === 'wreck') return wreckingPowerOf(unit) * unit.run;
  return strengthOf(unit.profile) + (goal?.kind === 'hold' && goal.others === 0 && unit.isLine ? 3 : 0);
}

/** Half of the army, as the missions ask: the half that is least needed at the start. */
export function chooseReserves(table: Table): PlayerAction | null {
  const own = table.counters[table.seen.side];
  const held = own.toSorted((a, b) => needAtTheStart(table, a) - needAtTheStart(table, b)).slice(0, own.length >> 1);
  return held.length > 0 ? { type: 'holdInReserve', blips: held.map(({ blip }) => blip).sort((a, b) => a - b) } : null;
}

/** The shortest walk to a destination from some ground. */
function walkTo({ grid }: Table, { distances }: Destination, isOnGround: (spot: Spot) => boolean): number {
  return grid.squares.reduce(
    (least, square) => (isOnGround(square.spot) ? Math.min(least, walkFrom(distances, square)) : least),
    NO_WAY,
  );
}

/** Both sides want to be near the Attacker's goals, whether to take them or to guard them. */
function walkToGoals(table: Table, isOnGround: (spot: Spot) => boolean): number {
  return sumOf(goalsOf(table, 'attacker'), ({ destination }) => walkTo(table, destination, isOnGround));
}

function walkToEscape(table: Table, zone: Zone, edge: Edge): number {
  const isInZone = zoneOf(tabletopOf(table.seen), 'attacker', zone);
  return isInZone ? walkTo(table, offBy(table, OPPOSITE_EDGE[edge]), isInZone) : NO_WAY;
}

export function chooseZone(table: Table): PlayerAction | null {
  const { mission, seen, seed } = table;
  const due = nextSetupStep(mission);
  if (due?.step !== 'zone') return null;
  const enemys = mission.setup.zones[opposite(due.side)];
  const worthOf = (zone: Zone): number => {
    if (typeof zone === 'number') return Number(enemys !== null && zone === OPPOSITE_ZONE[enemys]);
    if (!mission.escapes) return -walkToGoals(table, zoneOf(tabletopOf(seen), due.side, zone) ?? (() => true));
    const walk = Math.min(...EDGES_OF[zone].map((edge) => walkToEscape(table, zone, edge)));
    return seen.side === 'attacker' ? -walk : walk;
  };
  const zone = bestOf(shuffle(due.zones, seeded(seed)), worthOf);
  return zone === undefined ? null : { type: 'chooseZone', side: due.side, zone };
}

export function chooseEdge(table: Table): PlayerAction | null {
  const { mission, deck } = table;
  const due = nextSetupStep(mission);
  const zone = mission.setup.zones.attacker;
  if (due?.step !== 'edge' || zone === null) return null;
  const edge = bestOf(due.edges, (each) =>
    mission.escapes
      ? -walkToEscape(table, zone, each)
      : -walkToGoals(table, (spot) => gapTo(deck.plan, each, spot) <= INCH),
  );
  return edge ? { type: 'nameEdge', edge } : null;
}

/** Where only the end counts, the last move is worth more than the first. */
export function chooseToSeize({ mission }: Table): PlayerAction {
  return isWonByControl(mission.scenario) ? { type: 'declineToSeize' } : { type: 'rollSetup', roll: 'seize' };
}

export function deployNext(table: Table): PlayerAction | null {
  const { seen, mission, grid, floor, enemies } = table;
  const { side } = seen;
  const waiting = table.counters[side].filter(({ spot, blip }) => !spot && !isNotDue(mission, side, blip));
  const unit = bestOf(waiting, (each) => assignmentsOn(table).get(each)?.points ?? 0);
  if (!unit) return null;
  const { blip } = unit;
  const isOnGround = deploymentGround(tabletopOf(seen), side, blip);
  const isApart = (spot: Spot): boolean =>
    zoneOf(tabletopOf(seen), side) !== null || enemies.every((enemy) => distanceBetween(enemy.spot, spot) > STAND_OFF);
  const stands = grid.squares
    .filter(({ spot, door }) => !door && isOnGround(spot) && isApart(spot))
    .map((square) => ({ square, floor, spot: square.spot, gait: 'ran' as const, cost: 0 }));
  for (const { spot } of bestStands(table, unit, stands)) {
    if (isClean(check(seen, { type: 'deploy', side, placings: [{ blip, spot }] })))
      return { type: 'moveCounter', blip, to: spot, via: [] };
  }
  return { type: 'deployCounters' };
}

/** The veteran also steps out of a line of fire, unless that could take it off the ground that it has to hold. */
export function chooseStandingOrders(table: Table): PlayerAction | null {
  const { seen, habits, mission } = table;
  const displaces = habits.looksAhead && !isWonByControl(mission.scenario);
  const reactions: Reaction[] = displaces ? ['suppress', 'displace', 'brace'] : ['suppress', 'brace'];
  const { army } = standingOf(seen.deals[seen.side]);
  const isSet = army.length === reactions.length && reactions.every((reaction) => army.includes(reaction));
  return isSet ? null : { type: 'setStandingOrders', blip: null, reactions };
}
