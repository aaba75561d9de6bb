import { expect, test } from 'vitest';
import { importPlan } from '../../src/rules/deck/import.ts';
import { comesNear, routeAround } from '../../src/rules/geometry/detour.ts';
import { floorWithShut } from '../../src/rules/geometry/floor.ts';
import { legsOf } from '../../src/rules/geometry/path.ts';
import { groundWithin } from '../../src/rules/geometry/reachable.ts';
import { EXAMPLE, spot } from '../support/counters.ts';

const plan = importPlan(EXAMPLE).value;

function holds(polygon, { x, y }) {
  const crossed = legsOf([...polygon, polygon[0]]).filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y),
  );
  return crossed.length % 2 === 1;
}

test.each([
  ['shut doors', plan.doors, []],
  ['open doors', [], []],
  ['an enemy in the way', [], [spot([6, 5])]],
])('with %s, the shaded ground is where a walk of 11" can end', (_, shut, enemies) => {
  const floor = floorWithShut(plan, shut);
  const from = spot([7, 9]);
  const ground = groundWithin(floor, from, 110, enemies);
  const isInReach = (to) => {
    const path = routeAround(floor, from, to, [], enemies);
    return path !== null && path.length <= 110 && !enemies.some((enemy) => comesNear(path.points, enemy));
  };
  const wrong = [];
  for (let x = 3; x < 240; x += 7) {
    for (let y = 3; y < 240; y += 7) {
      const isShaded = ground.some((polygon) => holds(polygon, { x: x + 0.01, y: y + 0.02 }));
      // An edge may be drawn up to 0.3" out.
      const nearby = [0, -3, 3].flatMap((east) => [0, -3, 3].map((north) => ({ x: x + east, y: y + north })));
      if (!nearby.some((to) => isInReach(to) === isShaded)) wrong.push({ x, y, isShaded });
    }
  }
  expect(wrong).toEqual([]);
});
