import { describe, expect, test } from 'vitest';
import { type Hazard, resolveHits, type UnitProfile } from '../../src/rules/attacks/hazards.ts';
import { toWound } from '../../src/rules/attacks/needs.ts';
import { tray } from '../../src/rules/dice.ts';

const BLANK: UnitProfile = {
  toughness: null,
  armour: null,
  save: null,
  invulnerable: null,
  heavy: false,
  leadership: null,
  strength: null,
  packs: false,
  wounds: null,
};
const EVERY_FACE = [1, 2, 3, 4, 5, 6];

type Given = Partial<UnitProfile> & { hull?: boolean };

/** Fails unless the rule asks for exactly these dice. */
function resolve(source: Hazard, count: number, { hull = false, ...profile }: Given, faces: number[]) {
  const dice = tray(() => expect.unreachable('The rule asked for too many dice'), faces);
  const result = resolveHits(dice, { source, count, hull, profile: { ...BLANK, ...profile } });
  expect(dice.leftOver()).toEqual([]);
  return result.ok ? result.value : result.refusal;
}

describe('wounding', () => {
  test('the To Wound steps, for Strength 5 against Toughness 1 to 10', () => {
    const needs = Array.from({ length: 10 }, (_, index) => toWound(5, index + 1));
    expect(needs).toEqual([2, 2, 2, 3, 4, 5, 6, 6, null, null]);
  });

  test.each<[Hazard, number, number, number]>([
    ['quake', 3, 5, 1],
    ['quake', 4, 4, 1],
    ['wildfire', 5, 3, 1],
    ['wildfire', 6, 2, 1],
    ['wildfire', 8, 1, 1],
    ['quake', 9, 1, 1],
    ['collapse', 3, 4, 2],
    ['collapse', 4, 3, 2],
    ['collapse', 6, 2, 2],
    ['collapse', 8, 2, 2],
  ])('%s wounds Toughness %i on %i faces, %i of them Rending', (source, toughness, wounds, rending) => {
    expect(resolve(source, 6, { toughness }, EVERY_FACE)).toMatchObject({
      damage: { volleys: [{ wounds, piercing: rending }] },
      unsaved: wounds,
    });
  });
});

describe('saves, against Toughness 4', () => {
  test.each<[string, Hazard, Given, number[], number[], number]>([
    ['3+ armour stands against AP5', 'quake', { save: 3 }, [3, 4], [3, 2], 1],
    ['4+ armour stands against AP5', 'quake', { save: 4 }, [3, 4], [4, 4], 0],
    ['AP5 removes 5+ armour', 'quake', { save: 5 }, [3, 4], [], 2],
    ['AP5 removes 6+ armour', 'wildfire', { save: 6 }, [3], [], 1],
    ['a collapse has no AP', 'collapse', { save: 6 }, [4, 4], [6, 5], 1],
    ['a 1 fails the best armour', 'quake', { save: 2 }, [3, 3], [1, 2], 1],
    ['Rending removes 2+ armour', 'quake', { save: 2 }, [6], [], 1],
    ['a collapse rends on a 5', 'collapse', { save: 2 }, [5, 4], [2], 1],
    ['an invulnerable save stands against Rending', 'quake', { save: 2, invulnerable: 4 }, [6, 6], [4, 3], 1],
    ['an invulnerable save stands against AP5', 'quake', { save: 5, invulnerable: 6 }, [3, 6], [6, 5], 1],
    ['a better invulnerable save is preferred', 'quake', { save: 4, invulnerable: 3 }, [3], [3], 0],
    ['ordinary wounds are saved before Rending ones', 'quake', { save: 2, invulnerable: 5 }, [6, 3], [2, 5], 0],
    ['Heavy re-rolls against Wildfire', 'wildfire', { save: 3, heavy: true }, [3, 3, 3], [1, 2, 3, 3, 2], 1],
    ['a quake is no Blast', 'quake', { save: 3, heavy: true }, [3], [1], 1],
    ['a collapse is no Blast', 'collapse', { save: 3, heavy: true }, [4], [1], 1],
    ['Heavy re-rolls no invulnerable save', 'wildfire', { save: 2, invulnerable: 4, heavy: true }, [6], [1], 1],
    ['re-rolls follow all saves', 'wildfire', { save: 2, invulnerable: 5, heavy: true }, [3, 6], [1, 5, 2], 0],
    // 4+ twice saves 27 in 36; 3+ once saves 24.
    ['a re-roll can make armour best', 'wildfire', { save: 4, invulnerable: 3, heavy: true }, [3], [3, 3], 1],
  ])('%s', (_, source, given, toWoundRolls, saves, unsaved) => {
    const outcome = resolve(source, toWoundRolls.length, { toughness: 4, ...given }, [...toWoundRolls, ...saves]);
    expect(outcome).toMatchObject({ unsaved });
  });
});

describe('the test after three hits on Toughness 4 with no save', () => {
  const ONE_WOUND = [3, 1, 1];
  const HULL = { hull: true, leadership: 8, strength: 4 };

  test.each<[string, Hazard, Given, number[], object]>([
    ['equal to Leadership passes', 'quake', { leadership: 8 }, [...ONE_WOUND, 4, 4], { pinned: false }],
    ['over Leadership is Pinned', 'wildfire', { leadership: 8 }, [...ONE_WOUND, 4, 5], { pinned: true }],
    ['one test, however many wounds', 'quake', { leadership: 8 }, [3, 3, 3, 6, 6], { pinned: true }],
    ['no wound, no test', 'quake', { leadership: 8 }, [1, 1, 1], { kind: 'none' }],
    ['a saved wound calls for none', 'quake', { leadership: 8, save: 3 }, [...ONE_WOUND, 3], { kind: 'none' }],
    ['a collapse has no Pinning', 'collapse', { leadership: 8 }, [4, 4, 4], { kind: 'none' }],
    ['without Leadership it is left to the table', 'quake', {}, ONE_WOUND, { kind: 'pinningDue' }],
    ['on the hull two survivors test Strength', 'wildfire', HULL, [...ONE_WOUND, 4, 5], { failed: 1 }],
    ['packs re-roll that', 'wildfire', { ...HULL, packs: true }, [...ONE_WOUND, 4, 5, 2], { failed: 0 }],
    ['a wounded survivor tests too', 'wildfire', { ...HULL, wounds: 2 }, [...ONE_WOUND, 6, 6, 6], { failed: 3 }],
    ['no Pinning test to replace, no Strength test', 'wildfire', HULL, [1, 1, 1], { kind: 'none' }],
    ['no survivor, no Strength test', 'wildfire', HULL, [3, 3, 3], { kind: 'none' }],
    ['without Strength the survivors are counted', 'wildfire', { hull: true }, ONE_WOUND, { survivors: 2 }],
    ['a quake on the hull still pins', 'quake', HULL, [...ONE_WOUND, 6, 6], { pinned: true }],
    ['a collapse on the hull calls for nothing', 'collapse', HULL, [4, 1, 1], { kind: 'none' }],
  ])('%s', (_, source, given, faces, forcedTest) => {
    expect(resolve(source, 3, { toughness: 4, ...given }, faces)).toMatchObject({ forcedTest });
  });
});

describe('Armour Values', () => {
  test.each<[string, Hazard, number, Given, number[], number, number]>([
    ['5 + 5 glances 10; a 6 penetrates', 'quake', 6, { armour: 10 }, [...EVERY_FACE, 1], 1, 1],
    ['5 + 6 + 1 glances 12', 'wildfire', 1, { armour: 12 }, [6, 2], 1, 0],
    ['5 + 6 + 2 penetrates 12', 'wildfire', 1, { armour: 12 }, [6, 3], 0, 1],
    ['only the highest D3 glances 14', 'quake', 3, { armour: 14 }, [6, 5, 6, 4, 5], 1, 0],
    ['nothing harms 15', 'quake', 1, { armour: 15 }, [6, 6], 0, 0],
    ['a collapse glances 14 on 4+', 'collapse', 6, { armour: 14 }, EVERY_FACE, 3, 0],
    ['a collapse never penetrates', 'collapse', 6, { armour: 9 }, EVERY_FACE, 3, 0],
    ['glancing hits are saved first', 'quake', 2, { armour: 10, invulnerable: 5 }, [6, 5, 1, 5, 4], 0, 1],
  ])('%s', (_, source, count, given, faces, glancing, penetrating) => {
    expect(resolve(source, count, given, faces)).toMatchObject({ damage: { unsaved: { glancing, penetrating } } });
  });
});

test.each<[Given, object]>([
  [{ save: 3 }, { reason: 'noTarget' }],
  [{ toughness: 4, armour: 12 }, { reason: 'twoTargets' }],
  [
    { toughness: 4, armour: 3 },
    { reason: 'saveAsArmour', armour: 3 },
  ],
  [{ armour: 6 }, { reason: 'saveAsArmour', armour: 6 }],
  [
    { armour: 12, save: 3, heavy: true },
    { reason: 'notForVehicles', options: ['save', 'heavy'] },
  ],
])('%j is refused before any die is rolled', (given, refusal) => {
  expect(resolve('quake', 1, given, [])).toEqual(refusal);
});

test.each([
  [false, false],
  [true, true],
])('with Night Fighting %s, an 8 against Leadership 8 is Pinned: %s', (dark, pinned) => {
  const hits = { source: 'quake', count: 1, hull: false, dark, profile: { ...BLANK, toughness: 4, leadership: 8 } };
  expect(resolveHits(tray(expect.unreachable, [4, 4, 4]), hits).value.forcedTest.pinned).toBe(pinned);
});
