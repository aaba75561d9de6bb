import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Body, needed, wellAt } from '../../src/rules/gravity/bodies.ts';
import { drift } from '../../src/rules/gravity/drift.ts';
import { curved, fly, staysOnChart } from '../../src/rules/gravity/flight.ts';
import { along } from '../../src/rules/gravity/path.ts';
import { between, body, PLANET, SEEDED, TABLE } from './pieces.ts';

function move(x: number, y: number, heading: number, speed: number, manoeuvred = false, bodies = [PLANET]) {
  return fly({ at: { x, y }, heading, speed }, manoeuvred, bodies, TABLE);
}

const near = (x: number, y: number) => ({ x: expect.closeTo(x, 3), y: expect.closeTo(y, 3) });
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const gap = (each: Body, point) => apart(each.at, point) - each.diameter / 2;

describe('the worked examples', () => {
  test.each([
    ['curves along the circle', [24, 30, 90, 6, false], 29.049, 27.242, 147.3, 'flew'],
    ['is free to leave after a manoeuvre', [24, 30, 90, 6, true], 30, 30, 90, 'flew'],
    ['does not curve when it ends closer', [24, 32, 180, 3, false], 24, 29, 180, 'flew'],
    ['is pushed from 1" to 2"', [24, 32, 180, 5, false], 24, 28, 180, 'pushed'],
    ['is destroyed when its path crosses the body', [24, 32, 180, 14, true], 24, 26, 180, 'destroyed'],
    ['flies straight from outside the well', [24, 34, 0, 5, false], 24, 39, 0, 'flew'],
  ] as const)('a vessel %s', (_, order, x, y, heading, fate) => {
    const flight = move(...order);
    expect(flight.end).toEqual({ at: near(x, y), heading: expect.closeTo(heading, 1), speed: order[3] });
    expect(flight.fate.kind).toBe(fate);
  });
});

describe('the well', () => {
  test.each([
    ['shot', 7, 17],
    ['shot', 7.001, 15],
    ['shot', 0, 17],
    ['manoeuvre', 7, 16],
    ['manoeuvre', 7.001, 15],
  ] as const)('a %s of 15 at %d" from a category 7 body needs %d', (kind, range, needs) => {
    expect(needed(kind, { base: 15, range, category: 7 })).toBe(needs);
  });

  test('holds a vessel on its very edge, and none beyond', () => {
    expect(gap(PLANET, move(24, 33, 0, 5).end.at)).toBeCloseTo(7, 9);
    expect(move(24, 33.001, 0, 5).end.at).toEqual(near(24, 38.001));
  });

  test('keeps a vessel on its edge through a thousand orbits', () => {
    let course = { at: { x: 24, y: 33 }, heading: 90, speed: 7.3 };
    for (let turn = 0; turn < 1000; turn++) course = fly(course, false, [PLANET], TABLE).end;
    expect(gap(PLANET, course.at)).toBeCloseTo(7, 9);
  });

  test('of the highest category governs, then of the nearest body', () => {
    const [small, large, twin] = [body(4, 2, 20, 24, 1), body(6, 2, 30, 24, 2), body(6, 2, 24, 29, 3)];
    expect(wellAt([small, large], { x: 24, y: 24 })).toBe(large);
    expect(wellAt([small, large, twin], { x: 24, y: 24 })).toBe(twin);
  });
});

describe('the curve', () => {
  test('turns the way the heading leans, and clockwise from dead outward', () => {
    expect(move(24, 30, 359, 6).end.at).toEqual(near(18.951, 27.242));
    expect(move(24, 30, 1, 6).end.at).toEqual(near(29.049, 27.242));
    expect(move(24, 30, 0, 6).end.at).toEqual(near(29.049, 27.242));
    expect(move(30, 24, 90, 6).end.at).toEqual(near(27.242, 18.951));
  });

  test('begins where the straight path is as far out as the start', () => {
    // A chord of 6" at 4" from the centre of a 5" circle, then a quarter of that circle.
    const flight = move(21, 28, 90, 6 + 2.5 * Math.PI);
    expect(flight.path.run).toBeCloseTo(6);
    expect(flight.end.at).toEqual(near(28, 21));
    expect(move(21, 28, 90, 6).path.orbit).toBeNull();
  });

  test('can carry a vessel into another body, or past one on the straight path', () => {
    const onCircle = body(1, 1, 30, 24, 2);
    expect(move(24, 30, 90, 12, false, [PLANET, onCircle]).fate).toEqual({ kind: 'destroyed', body: onCircle });
    expect(move(24, 30, 270, 12, false, [PLANET, onCircle]).fate.kind).toBe('flew');
    expect(move(24, 30, 90, 12, false, [PLANET, body(1, 1, 34, 30, 2)]).fate.kind).toBe('flew');
  });
});

describe('the end of a move', () => {
  test('is not pushed from exactly 2", and is from a hair nearer', () => {
    expect(move(24, 32, 180, 4).fate.kind).toBe('flew');
    expect(move(24, 32, 180, 4.001)).toMatchObject({ fate: { kind: 'pushed' }, end: { at: near(24, 28) } });
  });

  test('is a collision on touching or grazing the edge, and not just short of it', () => {
    expect(move(24, 32, 180, 6).fate.kind).toBe('destroyed');
    expect(move(24, 32, 180, 5.999).fate.kind).toBe('pushed');
    expect(move(26, 40, 180, 30).fate.kind).toBe('destroyed');
    expect(move(26.001, 40, 180, 30).fate.kind).toBe('flew');
  });

  test('is on the table at its edge, and off it beyond, unless a body came first', () => {
    expect(move(5, 40, 0, 8).fate.kind).toBe('flew');
    expect(move(5, 40, 0, 8.001).fate.kind).toBe('leftTable');
    expect(move(24, 10, 0, 99).fate.kind).toBe('destroyed');
  });

  test('stays on the table when only its curve went over the edge', () => {
    expect(move(4, 30, 270, 6 * Math.PI, false, [body(7, 4, 4, 24)]).end.at).toEqual(near(4, 18));
  });

  test('is pushed clear of two close bodies at once', () => {
    // Margins of radius 5 with centres 8" apart cross 3" to either side.
    const flight = move(24, 25, 0, 0, false, [body(1, 6, 20, 24, 1), body(1, 6, 28, 24, 2)]);
    expect(flight).toMatchObject({ end: { at: near(24, 27) }, fate: { push: { straight: false } } });
  });

  test('is never pushed off the table', () => {
    expect(move(0.5, 24.5, 0, 0, false, [body(1, 6, 4, 24)]).end.at).toEqual(near(0, 27));
  });

  test('stays put when the whole table is within 2" of a body', () => {
    const start = { at: { x: 0, y: 0 }, heading: 0, speed: 0 };
    expect(fly(start, false, [body(9, 14, 6, 6)], { width: 12, height: 12 }).end).toEqual(start);
  });
});

describe('any move', () => {
  const anyBody = fc.tuple(fc.integer({ min: 1, max: 9 }), between(1, 8), between(12, 36), between(12, 36));
  const situation = fc
    .record({
      bodies: fc
        .array(anyBody, { minLength: 1, maxLength: 4 })
        .map((all) => all.map((each, i) => body(...each, i + 1))),
      start: fc.record({
        at: fc.record({ x: between(10, 38), y: between(10, 38) }),
        heading: between(0, 359),
        speed: between(0, 25),
      }),
      manoeuvred: fc.boolean(),
    })
    .filter(({ bodies, start }) => bodies.every((each) => gap(each, start.at) > 0.01));
  const samples = (flight, count = 400) =>
    Array.from({ length: count + 1 }, (_, step) => along(flight.path, (flight.flown * step) / count).at);

  test('that starts unpowered in a well ends no farther out, but for the push', () => {
    const property = fc.property(situation, ({ bodies, start }) => {
      const { well, path, flown } = fly(start, false, bodies, TABLE);
      fc.pre(well !== null);
      expect(gap(well, along(path, flown).at)).toBeLessThan(gap(well, start.at) + 1e-6);
    });
    fc.assert(property, SEEDED);
  });

  test('leaves no survivor within 2" of a body or off the table, and pushes it no farther than it must', () => {
    const property = fc.property(situation, ({ bodies, start, manoeuvred }) => {
      const flight = fly(start, manoeuvred, bodies, TABLE);
      fc.pre(staysOnChart(flight));
      const clear = (point) => bodies.every((each) => gap(each, point) > 2 - 1e-6);
      const { at } = flight.end;
      expect(clear(at)).toBe(true);
      expect(Math.min(at.x, at.y, 48 - at.x, 48 - at.y)).toBeGreaterThan(-1e-6);
      const stop = along(flight.path, flight.flown).at;
      const shorter = apart(stop, at) - 0.01;
      const ring = Array.from({ length: shorter > 0 ? 360 : 0 }, (_, step) => ({
        x: stop.x + shorter * Math.cos(step),
        y: stop.y + shorter * Math.sin(step),
      }));
      expect(ring.filter(clear)).toEqual([]);
    });
    fc.assert(property, SEEDED);
  });

  test('flies a path as long as its speed, or as far as the first body that it touches', () => {
    const property = fc.property(situation, ({ bodies, start, manoeuvred }) => {
      const flight = fly(start, manoeuvred, bodies, TABLE);
      const points = samples(flight);
      const length = points.slice(1).reduce((sum, point, index) => sum + apart(point, points[index]), 0);
      expect(points.some((point) => bodies.some((each) => gap(each, point) < -1e-6))).toBe(false);
      if (flight.fate.kind === 'destroyed') expect(gap(flight.fate.body, flight.end.at)).toBeCloseTo(0, 5);
      else expect(Math.abs(length - start.speed)).toBeLessThan(0.07);
    });
    fc.assert(property, SEEDED);
  });

  test('turns with the whole table', () => {
    const property = fc.property(situation, between(0, 359), ({ bodies, start, manoeuvred }, angle) => {
      const [sin, cos] = [Math.sin((angle * Math.PI) / 180), Math.cos((angle * Math.PI) / 180)];
      const turn = ({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin });
      const flight = fly(start, manoeuvred, bodies, null);
      const turned = fly(
        { ...start, at: turn(start.at), heading: (start.heading + angle) % 360 },
        manoeuvred,
        bodies.map((each) => ({ ...each, at: turn(each.at) })),
        null,
      );
      expect(turned.fate.kind).toBe(flight.fate.kind);
      expect(apart(turned.end.at, turn(flight.end.at))).toBeLessThan(1e-5);
      expect(Math.cos(((turned.end.heading - flight.end.heading - angle) * Math.PI) / 180)).toBeCloseTo(1, 9);
    });
    fc.assert(property, SEEDED);
  });
});

describe('a drift from a tape measure', () => {
  const measured = (range: number, angle: number, speed: number) =>
    drift({ range, angle, speed, category: 7, diameter: 4 });

  test('gives the chord of the curve', () => {
    // One radian of a 6" circle: the chord is 12 sin ½, and it leans half a radian off the tangent.
    const { inches, bearing, turn, endRange, endAngle } = measured(4, 90, 6);
    expect([inches, bearing, turn, endRange, endAngle]).toEqual(
      [5.753, 61.352, -57.296, 4, 90].map((figure) => expect.closeTo(figure, 2)),
    );
  });

  test('mirrors an angle of over 180', () => {
    expect(measured(4, 270, 6).bearing).toBeCloseTo(-61.352);
  });

  test('is pushed, destroyed or left alone as on the chart', () => {
    expect(measured(6, 0, 5).inches).toBeCloseTo(4);
    expect(measured(6, 0, 14).flight.fate.kind).toBe('destroyed');
    expect(measured(8, 180, 5).endRange).toBeCloseTo(13);
    expect(curved(measured(8, 180, 5).flight)).toBe(0);
  });
});
