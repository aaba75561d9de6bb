import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seeded, tray } from '../../src/rules/dice.ts';
import { bestGroups } from '../../src/rules/gravity/grouping.ts';
import { hitChances, shotOdds } from '../../src/rules/gravity/odds.ts';
import { aim, rollShot } from '../../src/rules/gravity/shot.ts';
import { body, PLANET, SEEDED } from './pieces.ts';

const sum = (faces: readonly number[]) => faces.reduce((total, face) => total + face, 0);

/** For every subset of the dice, the most groups and then the largest remainder over every order of taking them. */
function bruteForce(faces: number[], needs: number): number {
  const best = new Int32Array(2 ** faces.length);
  for (let used = 0; used < best.length; used++) {
    for (const [die, face] of faces.entries()) {
      const after = best[used] + Math.min(face, needs - (best[used] % needs));
      if (!(used & (1 << die))) best[used | (1 << die)] = Math.max(best[used | (1 << die)], after);
    }
  }
  return Math.floor(best[best.length - 1] / needs);
}

function everyRoll(dice: number): number[][] {
  if (dice === 0) return [[]];
  return everyRoll(dice - 1).flatMap((rest) => Array.from({ length: 12 }, (_, face) => [face + 1, ...rest]));
}

const roll = (needs: number, fired: number[], defended: number[]) =>
  rollShot(needs, { firepower: fired.length, defence: defended.length }, tray(seeded(1), [...fired, ...defended]));

describe('measuring', () => {
  test('rounds the range up, but not an exact one', () => {
    expect(aim({ x: 0.1, y: 0.2 }, { x: 3.1, y: 4.2 }, 3, [])).toMatchObject({ range: 5, needs: 8 });
    expect(aim({ x: 0, y: 0 }, { x: 5.001, y: 0 }, 3, [])).toMatchObject({ range: 6, needs: 9 });
    expect(aim({ x: 1, y: 1 }, { x: 1, y: 1 }, 0, []).needs).toBe(1);
  });

  test("adds 2 for the target's well only, and once however many there are", () => {
    const [inside, outside] = [
      { x: 24, y: 33 },
      { x: 24, y: 45 },
    ];
    expect(aim(outside, inside, 3, [PLANET])).toMatchObject({ base: 15, needs: 17 });
    expect(aim(inside, outside, 3, [PLANET]).needs).toBe(15);
    expect(aim(outside, inside, 3, [PLANET, body(5, 2, 28, 33, 2)]).needs).toBe(17);
  });

  test('is not blocked by a body', () => {
    expect(aim({ x: 24, y: 14 }, { x: 24, y: 34 }, 0, [PLANET]).needs).toBe(20);
  });
});

describe('the dice', () => {
  test('cancel one for one, and only on the same face', () => {
    expect(roll(17, [9, 9, 8, 3], [9, 12])).toMatchObject({ cancelled: [9], hits: [[9, 8]], unused: [3] });
    expect(roll(5, [9, 9], [9, 9, 9])).toMatchObject({ cancelled: [9, 9], hits: [], unused: [] });
  });

  test('hit on the number needed, and not one under', () => {
    expect(roll(17, [9, 8], []).hits).toHaveLength(1);
    expect(roll(18, [9, 8], []).hits).toHaveLength(0);
  });

  test('are split better than highest first', () => {
    expect(bestGroups([12, 11, 10, 5, 4, 3], 15)).toEqual([
      [12, 3],
      [11, 4],
      [10, 5],
    ]);
  });

  test.each([
    [11, 2500],
    [16, 40],
  ])('give as many hits as brute force, up to %d dice', (most, numRuns) => {
    const faces = fc.array(fc.noBias(fc.integer({ min: 1, max: 12 })), { minLength: most - 8, maxLength: most });
    const property = fc.property(faces, fc.noBias(fc.integer({ min: 1, max: 36 })), (rolled, needs) => {
      const groups = bestGroups(rolled, needs);
      expect(groups.length).toBe(bruteForce(rolled, needs));
      expect(groups.every((group) => sum(group) >= needs)).toBe(true);
      const times = (all: readonly number[], face: number) => all.filter((each) => each === face).length;
      expect(groups.flat().every((face) => times(groups.flat(), face) <= times(rolled, face))).toBe(true);
    });
    fc.assert(property, { ...SEEDED, numRuns });
  });
});

describe('the odds', () => {
  test('of two dice are counted by hand', () => {
    // Of 144 rolls, 55 total 15 or more and 36 total 17 or more.
    expect(hitChances(15, { firepower: 2, defence: 0 })).toEqual({
      open: expect.closeTo(55 / 144, 12),
      well: expect.closeTo(36 / 144, 12),
    });
  });

  test.each([
    [3, 1, 15],
    [2, 2, 7],
    [1, 3, 11],
    [4, 0, 9],
  ])('of F%d against D%d needing %d agree with every possible roll', (firepower, defence, base) => {
    const odds = shotOdds(base, { firepower, defence });
    for (const { needs, chance, averageHits } of [odds.open, odds.well]) {
      const hits = everyRoll(firepower + defence).map(
        (faces) => roll(needs, faces.slice(0, firepower), faces.slice(firepower)).hits.length,
      );
      expect(chance).toBeCloseTo(hits.filter(Boolean).length / hits.length, 12);
      expect(Math.abs(averageHits - sum(hits) / hits.length)).toBeLessThan(0.1);
    }
  });

  test('are nil beyond the reach of the dice, and whole below it', () => {
    expect(hitChances(25, { firepower: 2, defence: 0 })).toEqual({ open: 0, well: 0 });
    expect(hitChances(24, { firepower: 2, defence: 0 }).well).toBe(0);
    expect(hitChances(1, { firepower: 16, defence: 15 }).open).toBeCloseTo(1, 12);
  });
});
