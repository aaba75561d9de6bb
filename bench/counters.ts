import { DISCORD_PAGING } from '../src/discord/authors/boarding.ts';
import { type Action, Referee } from '../src/referee/referee.ts';
import { readText } from '../src/rosters/typed.ts';
import { floorOf } from '../src/rules/deck/floor.ts';
import { generatePlan, STYLES } from '../src/rules/deck/generate.ts';
import { importPlan } from '../src/rules/deck/import.ts';
import type { Plan } from '../src/rules/deck/plan.ts';
import { type DeckState, doorState } from '../src/rules/deck/state.ts';
import { type Chance, seeded } from '../src/rules/dice.ts';
import { SQUARE_SIDE } from '../src/rules/geometry/box.ts';
import { isClear, nearestClear } from '../src/rules/geometry/clearance.ts';
import { fieldOfView } from '../src/rules/geometry/field-of-view.ts';
import type { Floor } from '../src/rules/geometry/floor.ts';
import { route } from '../src/rules/geometry/route.ts';
import { seenAlong, sees } from '../src/rules/geometry/sight.ts';
import type { Spot } from '../src/rules/geometry/spot.ts';
import type { Result } from '../src/rules/result.ts';
import { SIDES, type Side } from '../src/rules/side.ts';
import { openDatabase } from '../src/store/database.ts';
import { median, percentile, type Row, under } from './row.ts';

const MOVES = 60;
const DOOR_EVERY = 4;
const COLD_MOVES = 6;
const SLOWEST_MS = 500;

function planFrom(result: Result<Plan, { readonly reason: string }>): Plan {
  if (!result.ok) throw new Error(result.refusal.reason);
  return result.value;
}

function largest(squareAt: (x: number, y: number) => string): Plan {
  const rows = Array.from({ length: 48 }, (_, y) => Array.from({ length: 48 }, (_, x) => squareAt(x, y)).join(''));
  return planFrom(importPlan(['Deck 96 x 96', ...rows].join('\n')));
}

/** Thirty-six rooms strewn with columns, joined by arches and by all the doors that a plan may have. */
function denseDeck(chance: Chance): Plan {
  return largest((x, y) => {
    const [across, down] = [x % 8, y % 8];
    if (across === 7 && x < 47) return down !== 3 ? '##' : y < 40 ? '++' : '..';
    if (down === 7 && y < 47) return across === 3 && (x + y) % 16 === 10 ? '..' : '##';
    return across % 2 === 1 && down % 2 === 1 && chance(3) > 0 ? '##' : '..';
  });
}

/** The most corners that a plan can have. Columns that touched would make too many areas. */
function chequerboard(): Plan {
  return largest((x, y) => (x % 2 === 1 && y % 2 === 1 ? '##' : '..'));
}

/** One path must wind past every column. */
function maze(): Plan {
  return largest((x, y) => {
    if (y % 4 === 3) return x === (y % 8 === 3 ? 47 : 0) ? '..' : '##';
    return x % 2 === 1 && y % 4 === 1 ? '##' : '..';
  });
}

function allOpen(plan: Plan): DeckState {
  return { doors: Object.fromEntries(plan.doors.map(({ number }) => [number, 'open'])), vented: [] };
}

function anywhere(floor: Floor, chance: Chance): Spot {
  const spot = { x: chance(floor.columns * SQUARE_SIDE), y: chance(floor.rows * SQUARE_SIDE) };
  return isClear(floor, spot) ? spot : anywhere(floor, chance);
}

function armies(floor: Floor, counters: number, chance: Chance): [Spot[], Spot[]] {
  const army = (): Spot[] => Array.from({ length: counters / 2 }, () => anywhere(floor, chance));
  return [army(), army()];
}

/** In milliseconds, or null with no way: a refusal is quick, and would flatter the figures. */
function timeMove(plan: Plan, state: DeckState, own: Spot[], enemies: Spot[], mover: number, to: Spot): number | null {
  const start = performance.now();
  const floor = floorOf(plan, state);
  const path = route(floor, own[mover] ?? to, to);
  if (!path) return null;
  seenAlong(floor, path.points, enemies);
  own[mover] = to;
  for (const counter of own) for (const enemy of enemies) sees(floor, counter, enemy);
  return performance.now() - start;
}

/** Moves to anywhere on the table, starting with nothing worked out. */
function play(plan: Plan, counters: number, chance: Chance): number[] {
  // A copy does the setting up, so that each move is the first to meet its doors.
  const copy = { ...plan };
  let state = allOpen(plan);
  let [own, enemies] = armies(floorOf(copy, state), counters, chance);
  const times: number[] = [];
  while (times.length < MOVES) {
    const door = times.length % DOOR_EVERY === DOOR_EVERY - 1 && plan.doors[chance(plan.doors.length || 1)];
    if (door) {
      const moved = doorState(state, door.number) === 'open' ? 'shut' : 'open';
      state = { ...state, doors: { ...state.doors, [door.number]: moved } };
    }
    const floor = floorOf(copy, state);
    [own, enemies] = [enemies.map((spot) => nearestClear(floor, spot) ?? spot), own];
    const time = timeMove(plan, state, own, enemies, chance(own.length), anywhere(floor, chance));
    if (time !== null) times.push(time);
  }
  return times;
}

/** The whole action, from the order to the views, on a database in memory.  */
async function refereed(plan: Plan, counters: number, chance: Chance): Promise<number[]> {
  const db = openDatabase(':memory:');
  const referee = new Referee({ db, chance, now: Date.now, paging: DISCORD_PAGING, warn: console.error });
  const place = { guildId: 'club', channelId: 'table', channelName: null };
  let requests = 0;
  async function act(userId: Side, action: Action): Promise<number | null> {
    const [actor, id, start] = [{ userId, organiser: false }, String(++requests), performance.now()];
    const verdict = await referee.act(actor, { place }, action, id);
    const time = performance.now() - start;
    await referee.answered(actor, { place }, id, true);
    return verdict.ok ? time : null;
  }
  const army = readText(`${counters / 2}x Squad`);
  if (!army.ok) throw new Error(army.refusal.reason);
  const floor = floorOf(plan, allOpen(plan));
  for (const side of SIDES) await act(side, { type: 'join', side });
  await act('attacker', { type: 'importPlan', plan, quietly: false });
  await act('attacker', { type: 'moveDoors', moves: plan.doors.map(({ number }) => ({ door: number, to: 'open' })) });
  for (const side of SIDES) {
    for (const action of [
      { type: 'muster', units: army.value.units },
      { type: 'lock' },
      { type: 'deployCounters' },
    ] as const) {
      if ((await act(side, action)) === null) throw new Error(`${action.type} was refused`);
    }
  }
  await act('attacker', { type: 'nextTurn' });
  const times: number[] = [];
  while (times.length < MOVES) {
    const blip = chance(counters / 2) + 1;
    const time = await act(SIDES[times.length % 2] ?? 'attacker', {
      type: 'moveCounter',
      blip,
      to: anywhere(floor, chance),
      via: [],
    });
    if (time !== null) times.push(time);
  }
  db.close();
  return times;
}

/** The slowest of several moves between opposite corners, each on a plan that has not been met before. */
function coldest(plan: Plan, counters: number, chance: Chance): number {
  const state = allOpen(plan);
  const floor = floorOf(plan, state);
  const [east, north] = [floor.columns * SQUARE_SIDE, floor.rows * SQUARE_SIDE];
  const near = (spot: Spot): Spot => nearestClear(floor, spot) ?? spot;
  const times = Array.from({ length: COLD_MOVES }, (_, turn) => {
    const [own, enemies] = armies(floor, counters, chance);
    const x = (turn % 2) * east;
    own[0] = near({ x, y: 0 });
    return timeMove({ ...plan }, state, own, enemies, 0, near({ x: east - x, y: north })) ?? Number.NaN;
  });
  return Math.max(...times);
}

function shading(plan: Plan, counters: number, chance: Chance): number {
  const floor = floorOf(plan, allOpen(plan));
  const spots = Array.from({ length: counters }, () => anywhere(floor, chance));
  const start = performance.now();
  for (const spot of spots) fieldOfView(floor, spot);
  return performance.now() - start;
}

function spread(measure: string, times: readonly number[], limit: number): Row {
  const slow = percentile(times, 0.95);
  return {
    measure,
    value: `median ${median(times).toFixed(2)} ms, 95th percentile ${slow.toFixed(2)} ms`,
    target: `95th percentile under ${limit} ms`,
    met: slow < limit,
  };
}

export async function benchCounters(): Promise<Row[]> {
  const chance = seeded(1);
  const usual = STYLES.flatMap((style) =>
    [1, 2, 3].map((seed) => planFrom(generatePlan({ seed, style, size: '48x48' }))),
  );
  const dense = [1, 2, 3].map(() => denseDeck(chance));
  const moves = (plans: Plan[], counters: number): number[] => plans.flatMap((plan) => play(plan, counters, chance));
  const worst = (plans: Plan[], counters: number, time: typeof coldest): number =>
    Math.max(...plans.map((plan) => time(plan, counters, chance)));
  const whole = async (plans: Plan[], counters: number): Promise<number[]> => {
    const times: number[] = [];
    for (const plan of plans) times.push(...(await refereed(plan, counters, chance)));
    return times;
  };
  return [
    spread('The whole of a move, by the referee: 30 counters, 48" plan', await whole(usual, 30), 5),
    spread('The whole of a move, by the referee: 400 counters, dense 96" plan', await whole(dense, 400), 50),
    spread('Move and judge sight: 400 counters, 96" of columns', moves([chequerboard()], 400), SLOWEST_MS),
    under('Slowest first move: 48" plan', worst(usual, 30, coldest), 50),
    under('Slowest first move: dense 96" plan', worst(dense, 400, coldest), SLOWEST_MS),
    under('Slowest first move: 96" of columns', worst([chequerboard()], 400, coldest), SLOWEST_MS),
    under('Slowest first move: 96" maze', worst([maze()], 400, coldest), SLOWEST_MS),
    under('Fields of view: 15 counters, 48" plan', worst(usual, 15, shading), 50),
    under('Fields of view: 200 counters, 96" plan', worst([...dense, chequerboard()], 200, shading), SLOWEST_MS),
  ];
}
