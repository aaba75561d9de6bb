import { expect } from 'vitest';
import { tray } from '../../src/rules/dice.ts';
import { modelGroupsOf } from '../../src/rules/units/model-groups.ts';

export const FIELD = { turn: 3, dark: false, hull: false, quake: false };
export const QUAKE = { ...FIELD, quake: true };
const STATS = { M: 7, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, Ld: 7, Sv: '3+' };

export function gun(type, more = {}) {
  return { name: type, range: '24"', strength: '4', ap: '5', type, ...more };
}

export function blade(rules = '', more = {}) {
  return { name: `Blade ${rules}`, range: '-', strength: 'User', ap: '-', type: `Melee, ${rules}`, ...more };
}

export const BOLTER = gun('Rapid Fire', { name: 'Bolter' });
export const PISTOL = gun('Pistol 1', { name: 'Pistol', range: '12"' });
export const FIST = blade('Unwieldy', { strength: '8', ap: '2' });

/** Ten plain models unless told otherwise. Each of `kinds` has its `count`, `type`, `rules`, `weapons` and characteristics. */
export function troop(kinds = {}, state = {}) {
  const all = [kinds]
    .flat()
    .map(({ count = 10, type = 'Infantry', rules = [], weapons = [], slain = 0, wounded = 0, ...own }) => {
      const stats = Object.fromEntries(
        Object.entries({ ...STATS, ...own }).map(([stat, value]) => [stat, String(value)]),
      );
      return { kind: { name: 'Model', count, type, rules: [rules].flat(), stats }, weapons, slain, wounds: wounded };
    });
  const weapons = all.flatMap(({ kind, weapons }, bearer) =>
    weapons.map(({ each = 1, ...weapon }) => ({ ...weapon, bearer, count: each * kind.count })),
  );
  const card = { kinds: all.map(({ kind }) => kind), weapons, rules: [] };
  const losses = all.map(({ slain, wounds }, kind) => ({ unit: 1, kind, slain, wounds }));
  const groups = modelGroupsOf(() => ({ revision: 0, card }), { army: 0, losses }, [
    { id: 1, role: 'unit', models: null },
  ]);
  return { groups, ...state };
}

export function planned(result) {
  expect(result.refusal).toBeUndefined();
  return result.value;
}

/** Rolls with exactly these faces. */
export function withDice(faces, roll) {
  const dice = tray(() => expect.unreachable('The rule asked for too many dice'), faces);
  const result = roll(dice);
  expect(dice.leftOver()).toEqual([]);
  return result;
}

/** The measures whose mean over `samples` strays from what is `expected` by more than five standard errors. */
export function strays(samples, expected) {
  return Object.keys(samples[0]).filter((measure) => {
    const mean = samples.reduce((total, each) => total + each[measure], 0) / samples.length;
    const variance = samples.reduce((total, each) => total + (each[measure] - mean) ** 2, 0) / samples.length;
    return !(Math.abs(mean - expected[measure]) <= 5 * Math.sqrt(variance / samples.length) + 3 / samples.length);
  });
}
