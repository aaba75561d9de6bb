import { describe, expect, test } from 'vitest';
import { coldVoidGains, packTests, strengthTests } from '../../src/rules/attacks/void.ts';
import { tray } from '../../src/rules/dice.ts';

const only = (...faces: number[]) => tray(() => expect.unreachable('The rule asked for too many dice'), faces);

describe('Strength tests on the hull', () => {
  test.each([
    [1, 5],
    [3, 3],
    [4, 2],
    [5, 1],
    [6, 1],
    [10, 1],
  ])('Strength %i fails on %i of the six faces', (strength, failed) => {
    expect(strengthTests(only(1, 2, 3, 4, 5, 6), 6, strength, false)).toMatchObject({ failed, rerolls: [] });
  });

  test.each([
    { faces: [4, 1, 2], rerolled: 0, failed: 0 },
    { faces: [5, 1, 6, 4, 3], rerolled: 2, failed: 0 },
    { faces: [5, 1, 6, 5, 3], rerolled: 2, failed: 1 },
    { faces: [6, 6, 6, 6, 6, 6], rerolled: 3, failed: 3 },
  ])('three Strength 4 packs re-roll each failure once: $faces', ({ faces, rerolled, failed }) => {
    const tests = strengthTests(only(...faces), 3, 4, true);
    expect([tests.rerolls.length, tests.failed]).toEqual([rerolled, failed]);
  });
});

test('lighting a pack fails on a 1 alone, with no re-roll', () => {
  expect(packTests(only(1, 2, 3, 4, 5, 6, 1), 7)).toMatchObject({ failed: 2, rerolls: [] });
});

test.each([
  // Strength, Blast, Heavy, save; Shred, Pinning
  [5, false, false, null, 'tooWeak', false],
  [5, true, false, 3, 'tooWeak', true],
  [6, false, false, null, 'gained', false],
  [6, false, false, 3, 'gained', false],
  [10, true, false, 6, 'gained', true],
  [6, false, true, 3, 'heavyTarget', false],
  [8, true, true, null, 'heavyTarget', true],
  [6, false, false, 2, 'bestSave', false],
  [8, true, false, 2, 'bestSave', true],
])('Cold Void at Strength %i, Blast %s, Heavy %s, save %s', (strength, blast, heavy, save, shred, pinning) => {
  expect(coldVoidGains({ strength, blast, heavy, save })).toEqual({ shred, pinning });
});
