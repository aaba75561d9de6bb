import { describe, expect, test } from 'vitest';
import { doorThatWouldHelp, floorOf } from '../../src/rules/deck/floor.ts';
import { importPlan } from '../../src/rules/deck/import.ts';
import { areaAt, distanceToDoor, doorwayAt, spotAtDoor, spotInArea } from '../../src/rules/deck/places.ts';
import { routeTowards } from '../../src/rules/geometry/advance.ts';
import { isClear, nearestClear } from '../../src/rules/geometry/clearance.ts';
import { fieldOfView } from '../../src/rules/geometry/field-of-view.ts';
import { route } from '../../src/rules/geometry/route.ts';
import { NIGHT_RANGE, seenAlong, sees } from '../../src/rules/geometry/sight.ts';
import { bareTable, CHAIN, LOOP, must } from '../deck/plans.ts';
import { EXAMPLE } from '../support/counters.ts';

const PLAN = must(importPlan(EXAMPLE));
const BARE = must(importPlan(bareTable(48)));

function at(inches) {
  const [x, y] = inches.split(',').map((part) => Math.round(10 * Number(part)));
  return { x, y };
}
const spots = (inches) => inches.split(' ').map(at);
const opened = (...doors) => ({ doors: Object.fromEntries(doors.map((door) => [door, 'open'])), vented: [] });
const withOpen = (...doors) => floorOf(PLAN, opened(...doors));
/** A 24" deck whose northern rows are these, and the rest bare. */
const drawn = (...rows) =>
  must(importPlan(['Deck 24 x 24', ...rows, ...Array(12 - rows.length).fill('.'.repeat(24))].join('\n')));

describe('the worked examples', () => {
  test.each([
    ['4,5', '20,5', [], '16.0', true],
    ['4,9', '20,9', [], '17.8', false],
    ['4,9', '4,20', [], null, false],
    ['4,9', '4,20', [2], '11.1', false],
    ['5,9', '5,20', [2], '11.0', true],
    ['4,9', '20,20', [1, 2, 3], '22.0', false],
    ['6,8', '14,4', [], '9.0', false],
    ['8,7', '14,3', [], '7.4', true],
  ])('%s to %s with doors %j open: a move of %s, sight %s', (from, to, doors, inches, sight) => {
    const floor = withOpen(...doors);
    for (const [a, b] of [spots(`${from} ${to}`), spots(`${to} ${from}`)]) {
      const path = route(floor, a, b);
      expect(path && (path.length / 10).toFixed(1)).toBe(inches);
      expect(sees(floor, a, b)).toBe(sight);
    }
  });

  test('the way round the wall bends twice', () => {
    expect(route(withOpen(), at('4,9'), at('20,9')).points).toEqual(spots('4,9 9.5,5.5 12.5,5.5 20,9'));
  });

  test('the refusal names door 2', () => {
    expect(doorThatWouldHelp(PLAN, opened(), at('4,9'), at('4,20'))).toBe(2);
  });

  test('half an inch from a wall is legal, and a tenth nearer is not', () => {
    expect(spots('9.5,9 9.6,9').map((spot) => isClear(withOpen(), spot))).toEqual([true, false]);
  });

  test('a counter that crosses the gap is seen there, and at neither end', () => {
    const [floor, enemy] = [withOpen(), at('20,5')];
    expect(spots('4,9 4,1').map((end) => sees(floor, enemy, end))).toEqual([false, false]);
    expect(seenAlong(floor, route(floor, at('4,9'), at('4,1')).points, [at('20,20'), enemy])).toEqual([1]);
  });
});

describe('standing', () => {
  test('the edge of the table is legal; beyond it and between tenths are not', () => {
    expect(spots('0,0 24,24').map((spot) => isClear(withOpen(), spot))).toEqual([true, true]);
    const illegal = [...spots('-0.1,3 3,24.1 11,0'), { x: 30.5, y: 30 }, { x: Number.NaN, y: 30 }];
    expect(illegal.filter((spot) => isClear(withOpen(), spot))).toEqual([]);
  });

  test('clearance is square at a corner', () => {
    expect(spots('9.6,5.6 9.5,5.6 9.6,5.5').map((spot) => isClear(withOpen(), spot))).toEqual([false, true, true]);
  });

  test('a 2" doorway leaves an inch of room', () => {
    const clear = spots('4.4,13 4.5,13 5.5,13 5.6,13').map((spot) => isClear(withOpen(2), spot));
    expect(clear).toEqual([false, true, true, false]);
  });

  test('a door that shuts puts a counter out on the nearer side, and southwards from its middle', () => {
    expect(spots('5,13.1 5,13').map((spot) => nearestClear(withOpen(), spot))).toEqual(spots('5,14.5 5,11.5'));
  });

  test('the nearest clear spot keeps to a condition, or there is none', () => {
    expect(nearestClear(withOpen(), at('9,9'), ({ x }) => x >= 100)).toEqual(at('12.5,9'));
    expect(nearestClear(withOpen(), at('9,9'), () => false)).toBeNull();
  });
});

describe('doors and walls', () => {
  test('a destroyed door is as good as an open one', () => {
    const floor = floorOf(PLAN, { doors: { 2: 'destroyed' }, vented: [] });
    expect([sees(floor, at('5,9'), at('5,20')), route(floor, at('5,9'), at('5,20')).length]).toEqual([true, 110]);
  });

  test('the floor is kept until a door moves', () => {
    const floor = withOpen(2);
    expect(floorOf(PLAN, { doors: { 2: 'open' }, vented: ['Annex'] })).toBe(floor);
    expect(withOpen(3)).not.toBe(floor);
  });

  test('nothing passes between squares that meet at a corner, or between a wall and the edge', () => {
    const plan = drawn('..##....................', '##......................');
    const floor = floorOf(plan, opened());
    for (const outside of spots('3,21 0,18 6,24')) {
      for (const inside of spots('1,23 0,24')) {
        expect([route(floor, inside, outside), sees(floor, inside, outside)]).toEqual([null, false]);
      }
    }
    expect(doorThatWouldHelp(plan, opened(), at('1,23'), at('3,21'))).toBeNull();
  });

  test('a path bends round the shut half of a double door', () => {
    const plan = drawn('........................', '####0102################');
    expect(route(floorOf(plan, opened(1)), at('12,19'), at('12,23')).points).toEqual(
      spots('12,19 5.5,19.5 5.5,22.5 12,23'),
    );
  });

  test('the door named is the first of those needed, and never a mere short cut', () => {
    expect(doorThatWouldHelp(CHAIN, opened(), at('5,23'), at('5,1'))).toBe(1);
    expect(doorThatWouldHelp(CHAIN, opened(), at('5,1'), at('5,23'))).toBe(3);
    expect(doorThatWouldHelp(CHAIN, opened(1), at('5,23'), at('5,1'))).toBe(2);
    // The straightest way is by doors 2 and 4, but door 3 alone is enough.
    expect(doorThatWouldHelp(LOOP, opened(1), at('6,15'), at('13,5'))).toBe(3);
    expect(doorThatWouldHelp(LOOP, opened(1, 3), at('6,15'), at('13,5'))).toBeNull();
  });

  test('a door is named for a spot in its doorway and for a waypoint behind it, but not for a wall', () => {
    expect(doorThatWouldHelp(PLAN, opened(), at('4,9'), at('19,13'))).toBe(3);
    expect(doorThatWouldHelp(PLAN, opened(), at('4,9'), at('4,1'), [at('4,20')])).toBe(2);
    expect(doorThatWouldHelp(PLAN, opened(), at('4,9'), at('11,23'))).toBeNull();
  });
});

describe('waypoints', () => {
  test('each is visited in turn, even there and back', () => {
    const points = spots('2,2 2,8 2,4');
    expect(route(withOpen(), at('2,2'), at('2,4'), spots('2,8 2,8'))).toEqual({ points, length: 100 });
  });

  test('one in a wall leaves no way', () => {
    expect(route(withOpen(), at('2,2'), at('2,4'), [at('11,9')])).toBeNull();
  });

  test('a move that goes nowhere is one point, which can be seen', () => {
    expect(route(withOpen(), at('2,2'), at('2,2'))).toEqual({ points: [at('2,2')], length: 0 });
    expect(seenAlong(withOpen(), [at('2,2')], [at('4,4')])).toEqual([0]);
  });
});

test('at night 24" is in sight and a tenth more is not, standing or in passing', () => {
  const floor = floorOf(BARE, opened());
  const seen = spots('24,0 14.4,19.2 24.1,0 24,0.1').map((spot) => sees(floor, at('0,0'), spot, NIGHT_RANGE));
  expect(seen).toEqual([true, true, false, false]);
  expect(seenAlong(floor, spots('10,30 30,30'), spots('20,5.9 20,6'), NIGHT_RANGE)).toEqual([1]);
});

describe('moving towards a goal', () => {
  test.each([
    ['stops at the distance', '4,5', '20,5', 70, '4,5 11,5'],
    ['stops at the goal', '4,5', '20,5', 500, '4,5 20,5'],
    ['keeps its bends', '4,9', '20,9', 80, '4,9 9.5,5.5 10.9,5.5'],
    ['stays, with no distance', '4,5', '20,5', 0, '4,5'],
    ['goes up to a shut door', '5,3', '5,20', 500, '5,3 5,11.5'],
    ['goes to the door and not to the wall', '1,11.5', '1,15', 500, '1,11.5 4.5,11.5'],
    ['goes up to the wall that the goal is in', '1,3', '1,13.9', 500, '1,3 1,11.5'],
    ['goes to the door for a goal in a wall beyond it', '5.5,3', '9.9,22', 500, '5.5,3 5.5,11.5'],
    ['goes to the edge for a goal beyond it', '4,5', '-9,5', 500, '4,5 0,5'],
  ])('%s', (_, from, goal, most, points) => {
    expect(routeTowards(withOpen(), at(from), at(goal), most).points).toEqual(spots(points));
  });
});

describe('places', () => {
  const [one, two] = PLAN.doors;

  test('a doorway belongs to its door, and a threshold to its area', () => {
    const places = spots('4,20 24,24 5,14 5,13 11,23 25,3').map((spot) => [areaAt(PLAN, spot), doorwayAt(PLAN, spot)]);
    expect(places.map(([area, door]) => area ?? door?.number)).toEqual([
      'Annex',
      'Brig',
      'Annex',
      2,
      undefined,
      undefined,
    ]);
  });

  test('an area is entered to its middle', () => {
    expect([spotInArea(withOpen(), 'Brig'), spotInArea(withOpen(), 'Zenith')]).toEqual([at('18,19'), null]);
  });

  test('a door is measured to its nearest part', () => {
    expect(spots('5,10 9,8 5,13').map((spot) => distanceToDoor(PLAN, two, spot))).toEqual([20, 50, 0]);
  });

  test('a door is approached on the side that can be reached, even if the other is nearer', () => {
    expect(spots('20,3 4,20').map((from) => spotAtDoor(withOpen(), two, from))).toEqual(spots('5,11 5,15'));
    expect(spotAtDoor(withOpen(3), one, at('4,9'))).toEqual(at('13,19'));
  });
});

test('the field of view in a sealed room is the room', () => {
  expect(new Set(fieldOfView(withOpen(), at('4,20')))).toEqual(new Set(spots('0,14 10,14 10,24 0,24')));
});

test('at night the field of view from the edge of the table runs along that edge', () => {
  const polygon = fieldOfView(floorOf(BARE, opened()), at('0,10'), NIGHT_RANGE);
  expect(polygon).toEqual(expect.arrayContaining(spots('0,34 0,0 24,10')));
});
