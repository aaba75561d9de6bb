import { expect, test } from 'vitest';
import { previewAttack } from '../../src/rules/attacks/preview.ts';
import { rollAttack } from '../../src/rules/attacks/roll.ts';
import { seeded, tray } from '../../src/rules/dice.ts';
import { ATTACK_RULES } from '../../src/rules/units/rows/attacks.ts';
import { THOROUGH } from '../support/thorough.ts';
import { attackWith } from './attacks.ts';

const printed = ({ name, value }) => (value ? `${name} (${value.unit === '+' ? 5 : 2})` : name);
const ROWS = ATTACK_RULES.map((row) =>
  row.of === 'weapon' ? { line: printed(row) } : { model: { is: printed(row) } },
);

const CASES = [
  ...ROWS,
  ...['Master-crafted', 'Preferred Enemy', '+1 to wound', '-1 to wound', '+1 to hit'].map((line) => ({ line })),
  { bearers: 2 },
  ...[{ skill: 7 }, { strength: 8 }, { halfRange: true }, { markers: 3 }, { line: 'Night Vision' }],
  ...[{ last: { save: 2, invulnerable: 4, wounds: 3, toughness: 3 } }, { model: { invulnerable: 5, wounds: 5 } }],
  ...[{ cover: 4 }, { armour: 11 }].map((target) => ({ target })),
  ...[{ dark: true }, { coldVoid: true }].map((conditions) => ({ conditions })),
];

function both(one, other) {
  return attackWith({
    ...{ count: 4, strength: 6, size: 2, ...one, ...other },
    ...Object.fromEntries(['target', 'conditions'].map((part) => [part, { ...one[part], ...other[part] }])),
    model: { wounds: 2, save: 4, ...one.model, ...other.model, is: [one.model?.is, other.model?.is].join() },
    line: [one.line, other.line].filter(Boolean).join(),
  });
}

/** The measures on which the roller strays from the preview by more than five standard errors. */
function strays(attack, rolls: number, seed: number): string[] {
  const [dice, preview] = [tray(seeded(seed)), previewAttack(attack)];
  const samples = Array.from({ length: rolls }, () => {
    const { unsaved, harm, overheating } = rollAttack(dice, attack);
    const wipedOut = Number(harm.slain === attack.target.models.length);
    return { unsaved, slain: harm.slain, wipedOut, overheats: overheating?.wounds ?? 0 };
  });
  return Object.keys(samples[0]).filter((measure) => {
    const mean = samples.reduce((total, each) => total + each[measure], 0) / rolls;
    const variance = samples.reduce((total, each) => total + (each[measure] - mean) ** 2, 0) / rolls;
    // A rare outcome may never come up, and then has no spread of its own.
    return Math.abs(mean - preview[measure]) > 5 * Math.sqrt(variance / rolls) + 5 / rolls;
  });
}

test('every row of the table by itself rolls as its preview says', () => {
  const wrong = CASES.filter((rule, seed) => strays(both(rule, {}), THOROUGH ? 1500 : 100, seed).length > 0);
  expect(wrong).toEqual([]);
}, 60_000);

test('so do pairs of them: all when thorough, and otherwise a sample', () => {
  const pairs = CASES.flatMap((one, index) => CASES.slice(index + 1).map((other) => [one, other]));
  const tried = pairs.filter((_, index) => THOROUGH || index % 7 === 0);
  // Among thousands of pairs a few stray by luck, so those are rolled again many more times.
  const suspects = tried.filter(([one, other], seed) => strays(both(one, other), THOROUGH ? 50 : 30, seed).length > 0);
  expect(suspects.filter(([one, other]) => strays(both(one, other), 4000, 0).length > 0)).toEqual([]);
}, 120_000);

test.each([
  { line: 'Murderous Strike (5+)', model: { wounds: 3, save: null } },
  { line: 'Murderous Strike (5+), Gets Hot, Blast', markers: 3, model: { wounds: 2, save: 5 }, last: { save: 2 } },
  { line: 'Murderous Strike (6+), Deflagrate', model: { wounds: 2, save: null }, last: { invulnerable: 3 } },
  { line: 'Deflagrate', model: { save: null }, last: { save: 2, wounds: 4 } },
  { line: 'Deflagrate, Gets Hot, Blast', markers: 2, model: { save: null }, last: { save: 2, wounds: 4 } },
  { line: 'Sunder', target: { armour: 9 }, model: { save: null }, last: { is: 'Shrouded (3+)', wounds: 3 } },
])('where the order of the wounds matters, $line rolls as its preview says', (given) => {
  expect(strays(attackWith({ count: 7, strength: 5, size: 3, ...given }), THOROUGH ? 20_000 : 1000, 1)).toEqual([]);
});

test('a preview names the attackers’ rules that changed a roll, and none of the target’s', () => {
  const attack = attackWith({ line: 'Heavy 2, Shred, Sunder, Rending (6+), Rending (5+)', model: { is: 'Shrouded' } });
  expect(previewAttack(attack).changedBy).toEqual(['Shred', 'Rending (5+)']);
});

test.each([
  { line: 'Brutal (2), Murderous Strike (6+)', size: 1, last: { save: 2, wounds: 1 } },
  { line: 'Deflagrate, Rending (6+)', size: 1, model: { wounds: 1, save: 4 }, last: { invulnerable: 4 } },
  { line: 'Murderous Strike (6+), Blast', count: 3, size: 2, model: { wounds: 2, save: null } },
  {
    line: 'Deflagrate, Blast',
    count: 2,
    size: 1,
    strength: 2,
    model: { save: null },
    last: { invulnerable: 4, wounds: 2 },
  },
  { line: 'Master-crafted', count: 2, model: { save: null } },
  { line: 'Haywire, Preferred Enemy', model: { is: 'Dreadnought', invulnerable: 5 } },
  { line: 'Gets Hot, Blast, Twin-linked', count: 2, markers: 2, model: { save: null } },
  { line: 'Sunder, Rending (6+)', target: { armour: 10 }, size: 1, model: { wounds: 1, invulnerable: 5 } },
])('over every fall of the dice, $line gives exactly its preview', (given) => {
  const attack = attackWith({ count: 1, model: { wounds: 2 }, ...given });
  const total = { unsaved: 0, slain: 0 };
  const follow = (faces) => {
    let short = false;
    const runOut = () => {
      short = true;
      return 0;
    };
    const { unsaved, harm } = rollAttack(tray(runOut, faces), attack);
    if (short) for (const face of [1, 2, 3, 4, 5, 6]) follow([...faces, face]);
    else
      Object.assign(total, {
        unsaved: total.unsaved + unsaved / 6 ** faces.length,
        slain: total.slain + harm.slain / 6 ** faces.length,
      });
  };
  follow([]);
  expect(previewAttack(attack)).toMatchObject({
    unsaved: expect.closeTo(total.unsaved, 10),
    slain: expect.closeTo(total.slain, 10),
  });
});

test('a long run of like models gives what the same models do when each is followed by itself', () => {
  const attack = attackWith({
    count: 30,
    size: 25,
    line: 'Brutal (2), Deflagrate, Murderous Strike (6+)',
    model: { wounds: 3 },
    last: { save: 2 },
  });
  const apart = {
    ...attack,
    target: { ...attack.target, models: attack.target.models.map((model) => ({ ...model })) },
  };
  expect(previewAttack(attack).slain).toBeCloseTo(previewAttack(apart).slain, 10);
  expect(strays(attack, 300, 1)).toEqual([]);
});
