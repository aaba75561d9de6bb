import { expect, test } from 'vitest';
import { NEW_GAME } from '../../src/rules/campaign/game.ts';
import { hullPointsLeft } from '../../src/rules/skirmish/structures.ts';

test.each([
  ['drives', 3],
  ['sustainers', 3],
  ['augurs', 4],
  ['batteries', 14],
])('an objective of the %s has %i Hull Points, and a door has 1', (goal, whole) => {
  const mission = { ...NEW_GAME.mission, scenario: { type: 'wrecking', goal }, hullPointsLost: { 2: 2 } };
  expect(hullPointsLeft(mission, { kind: 'objective', number: 1 })).toBe(whole);
  expect(hullPointsLeft(mission, { kind: 'objective', number: 2 })).toBe(whole - 2);
  expect(hullPointsLeft(mission, { kind: 'door', number: 2 })).toBe(1);
});
