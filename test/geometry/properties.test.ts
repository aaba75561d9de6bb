import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { doorThatWouldHelp, floorOf } from '../../src/rules/deck/floor.ts';
import { STYLES } from '../../src/rules/deck/generate.ts';
import { importPlan } from '../../src/rules/deck/import.ts';
import { areaAt, distanceToDoor, spotAtDoor, spotInArea } from '../../src/rules/deck/places.ts';
import { areasOf } from '../../src/rules/deck/plan.ts';
import { DOOR_STATES } from '../../src/rules/deck/state.ts';
import { routeTowards } from '../../src/rules/geometry/advance.ts';
import { isClear, nearestClear } from '../../src/rules/geometry/clearance.ts';
import { fieldOfView } from '../../src/rules/geometry/field-of-view.ts';
import { route } from '../../src/rules/geometry/route.ts';
import { seenAlong, sees } from '../../src/rules/geometry/sight.ts';
import { generated, must, orders } from '../deck/plans.ts';
import { referenceTable } from './reference.ts';

const RUNS = 5;

/** What no generator draws: squares that meet at corners, sealed pockets, and doors side by side. */
function rubble(seed) {
  const marks = fc.sample(fc.noBias(fc.constantFrom('..', '..', '..', '##')), { seed, numRuns: 108 });
  const rows = Array.from({ length: 9 }, (_, row) => marks.slice(12 * row, 12 * row + 12).join(''));
  const bulkhead = ['.'.repeat(24), '01##020203####04####0506', '.'.repeat(24)];
  return must(importPlan(['Deck 24 x 24', ...rows.toSpliced(4, 0, ...bulkhead)].join('\n')));
}

// A plan is met again with other doors, so whatever is kept between moves is tested too.
const PLANS = {
  ...Object.fromEntries(
    STYLES.map((style) => [
      style,
      orders(9)
        .filter((o) => o.style === style)
        .map(generated),
    ]),
  ),
  rubble: [1, 2, 3].map(rubble),
};

/** Half of the spots lie on half inches, where lines graze corners and run along faces. */
function scenes(plans) {
  return fc.constantFrom(...plans).chain((plan) => {
    const spotOn = (step) =>
      fc.record({
        x: fc.nat((plan.rows[0].length * 20) / step).map((steps) => steps * step),
        y: fc.nat((plan.rows.length * 20) / step).map((steps) => steps * step),
      });
    const doors = plan.doors.map(({ number }) => [number, fc.constantFrom('shut', ...DOOR_STATES)]);
    return fc.record({
      plan: fc.constant(plan),
      state: fc.record({ doors: fc.record(Object.fromEntries(doors)), vented: fc.constant([]) }),
      spots: fc.array(fc.oneof(spotOn(1), spotOn(1), spotOn(5), spotOn(20)), { minLength: 40, maxLength: 40 }),
      range: fc.constantFrom(undefined, 240),
      most: fc.nat(300),
    });
  });
}

const legs = (points) => points.slice(1).map((point, index) => [points[index], point]);

function inside(polygon, { x, y }) {
  const crossed = legs([...polygon, polygon[0]]).filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y),
  );
  return crossed.length % 2 === 1;
}

function distanceToEdge(polygon, spot) {
  const distances = legs([...polygon, polygon[0]]).map(([a, b]) => {
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const share = Math.min(1, Math.max(0, ((spot.x - a.x) * dx + (spot.y - a.y) * dy) / (dx * dx + dy * dy || 1)));
    return Math.hypot(a.x + share * dx - spot.x, a.y + share * dy - spot.y);
  });
  return Math.min(...distances);
}

describe.each(Object.keys(PLANS))('on %s plans', (style) => {
  function holds(name, check) {
    test(name, () => {
      const property = fc.property(fc.noBias(scenes(PLANS[style])), (scene) => {
        const reference = referenceTable(scene.plan, scene.state);
        const [from, ...others] = scene.spots.filter(reference.clear);
        check({ ...scene, floor: floorOf(scene.plan, scene.state), reference, from, others });
      });
      fc.assert(property, { seed: name.length, numRuns: RUNS, endOnFailure: true });
    });
  }

  function expectLegal(reference, { points, length }, from) {
    expect(points[0]).toEqual(from);
    expect(points.filter((p) => !(reference.clear(p) && Number.isInteger(p.x) && Number.isInteger(p.y)))).toEqual([]);
    expect(legs(points).filter(([a, b]) => !reference.walkable(a, b))).toEqual([]);
    expect(length).toBeCloseTo(
      legs(points).reduce((sum, [a, b]) => sum + reference.apart(a, b), 0),
      6,
    );
  }

  holds('sight agrees with the reference, both ways', ({ floor, reference, spots, range }) => {
    const pairs = spots.flatMap((a) => spots.map((b) => [a, b]));
    expect(pairs.filter(([a, b]) => sees(floor, a, b, range) !== reference.sees(a, b, range))).toEqual([]);
    expect(pairs.filter(([a, b]) => sees(floor, a, b, range) !== sees(floor, b, a, range))).toEqual([]);
  });

  holds('clear spots agree, and none is nearer than the nearest', ({ floor, reference, spots }) => {
    expect(spots.map((spot) => isClear(floor, spot))).toEqual(spots.map(reference.clear));
    for (const spot of spots.filter((spot) => !reference.clear(spot)).slice(0, 4)) {
      const nearest = nearestClear(floor, spot);
      const distance = reference.apart(spot, nearest);
      const steps = Array.from({ length: 2 * Math.floor(distance) + 1 }, (_, step) => step - Math.floor(distance));
      const around = steps.flatMap((dy) => steps.map((dx) => ({ x: spot.x + dx, y: spot.y + dy })));
      expect(around.find((other) => reference.apart(spot, other) <= distance && reference.clear(other))).toEqual(
        nearest,
      );
    }
  });

  holds(
    'a route exists just when the reference finds one, is clear and is as short',
    ({ floor, reference, from, others }) => {
      const walk = reference.walksFrom(from);
      for (const to of others) {
        const [path, shortest] = [route(floor, from, to), walk(to)];
        expect(path?.length ?? Infinity).toBeCloseTo(shortest, 6);
        if (!path) continue;
        expectLegal(reference, path, from);
        expect(path.points.at(-1)).toEqual(to);
      }
    },
  );

  holds('sight along a path agrees with the reference', ({ floor, reference, from, others, range }) => {
    const { points } = routeTowards(floor, from, others[0], 200);
    const watchers = others.slice(1, 16);
    const seen = (watcher) => legs([from, ...points]).some(([a, b]) => reference.seesWalking(watcher, a, b, range));
    expect(seenAlong(floor, points, watchers, range)).toEqual([...watchers.keys()].filter((i) => seen(watchers[i])));
  });

  holds('a move towards any goal is legal, and uses its distance', ({ floor, reference, from, spots, most }) => {
    for (const goal of spots.slice(-8)) {
      const [path, whole] = [routeTowards(floor, from, goal, most), route(floor, from, goal)];
      expectLegal(reference, path, from);
      expect(path.length).toBeLessThanOrEqual(most);
      if (!whole) continue;
      const left = route(floor, path.points.at(-1), goal).length;
      expect(left).toBeLessThan(Math.max(0, whole.length - most) + 2);
    }
  });

  holds('opening the doors named, in turn, gives a way if any doors would', ({ plan, state, from, others }) => {
    const allOpen = { doors: Object.fromEntries(plan.doors.map(({ number }) => [number, 'open'])), vented: [] };
    const opening = (now, door) => ({ ...now, doors: { ...now.doors, [door]: 'open' } });
    const hasWay = (now, to) => route(floorOf(plan, now), from, to) !== null;
    for (const to of others.slice(0, 4)) {
      let [now, named] = [state, 0];
      for (let door = doorThatWouldHelp(plan, now, from, to); door; door = doorThatWouldHelp(plan, now, from, to)) {
        expect([now.doors[door], hasWay(now, to)]).toEqual(['shut', false]);
        const stop = routeTowards(floorOf(plan, now), from, to, Infinity).points.at(-1);
        expect(
          distanceToDoor(
            plan,
            plan.doors.find(({ number }) => number === door),
            stop,
          ),
        ).toBeLessThan(10);
        [now, named] = [opening(now, door), named + 1];
      }
      expect(hasWay(now, to)).toBe(hasWay(allOpen, to));
      if (named > 1) expect(plan.doors.filter(({ number }) => hasWay(opening(state, number), to))).toEqual([]);
    }
  });

  holds('every area and door has a clear spot', ({ plan, floor, reference, from }) => {
    for (const area of areasOf(plan)) {
      const spot = spotInArea(floor, area);
      expect([reference.clear(spot), areaAt(plan, spot)]).toEqual([true, area]);
    }
    for (const door of plan.doors) {
      const spot = spotAtDoor(floor, door, from);
      const reached = door.joins.some((area) => route(floor, from, spotInArea(floor, area)));
      const found = [reference.clear(spot), distanceToDoor(plan, door, spot) <= 20, route(floor, from, spot) !== null];
      expect(found).toEqual([true, true, reached]);
    }
  });

  holds('the field of view is wrong only at its rim', ({ floor, reference, from, others, range }) => {
    for (const eye of [from, nearestClear(floor, { x: 0, y: reference.length }), ...others.slice(0, 4)]) {
      const polygon = fieldOfView(floor, eye, range);
      const wrong = others.filter((spot) => inside(polygon, spot) !== reference.sees(eye, spot, range));
      expect(wrong.filter((spot) => distanceToEdge(polygon, spot) > (range ? 5 : 1))).toEqual([]);
    }
  });
});
