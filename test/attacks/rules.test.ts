import { describe, expect, test } from 'vitest';
import { checkDice } from '../../src/rules/attacks/attack.ts';
import { toHitInCombat } from '../../src/rules/attacks/needs.ts';
import { previewAttack } from '../../src/rules/attacks/preview.ts';
import { rollAttack } from '../../src/rules/attacks/roll.ts';
import { readTypeLine } from '../../src/rules/attacks/weapon-rules.ts';
import { tray } from '../../src/rules/dice.ts';
import { strengthOf } from '../../src/rules/units/card.ts';
import { attackWith, modelWith } from './attacks.ts';

const [DARK, VOID] = [{ dark: true }, { coldVoid: true }];
const FIRER = { victim: modelWith({}), vehicle: false };
const PLASMA = { count: 5, strength: 7, ap: 4, line: 'Breaching (4+)' };

test.each([
  [{ count: 20 }, '2.22'],
  [{ count: 20, conditions: DARK }, '1.67'],
  [PLASMA, '2.04'],
  [{ ...PLASMA, conditions: VOID }, '2.38'],
  [{ ...PLASMA, conditions: VOID, model: { save: 2 } }, '1.85'],
  [{ count: 12, skill: 5, ap: null, line: 'Melee, Shred' }, '2.00'],
  [
    {
      count: 8,
      strength: 6,
      ap: 4,
      line: 'Rending (6+), Twin-linked',
      target: { toughness: 7 },
      model: { save: 2, invulnerable: 5 },
    },
    '0.99',
  ],
])('the worked example %j leaves %s unsaved wounds', (given, expected) => {
  expect(previewAttack(attackWith(given)).unsaved.toFixed(2)).toBe(expected);
});

describe('one die at BS4 S4 against T4 and no save, which wounds one time in three', () => {
  const is = (rules) => ({ model: { save: null, is: rules } });
  const machine = is('Dreadnought');
  test.each<[string, object, number]>([
    ['BS6 re-rolls a miss on 6+', { skill: 6 }, (5 / 6 + 1 / 36) / 2],
    ['BS7 on 5+', { skill: 7 }, (5 / 6 + 2 / 36) / 2],
    ['BS6 in the dark is BS5', { skill: 6, conditions: DARK }, 5 / 12],
    ['BS1 in the dark cannot hit', { skill: 1, conditions: DARK }, 0],
    ['no die is re-rolled twice', { skill: 7, line: 'Twin-linked' }, 35 / 72],
    ['Night Vision ignores the dark', { line: 'Night Vision', conditions: DARK }, 1 / 3],
    ['so does close combat', { line: 'Melee', conditions: DARK }, 1 / 4],
    ['a Blast needs no roll', { line: 'Blast (3")' }, 1 / 2],
    ['a Twin-linked Template re-rolls wounds', { line: 'Template, Twin-linked' }, 3 / 4],
    ['Shred and Cold Void re-roll once', { strength: 6, line: 'Shred', conditions: VOID }, (2 / 3) * (35 / 36)],
    ['Cold Void spares Strength 5', { strength: 5, conditions: VOID }, 4 / 9],
    ['and Heavy models', { strength: 6, conditions: VOID, model: { save: null, is: 'Heavy' } }, 5 / 9],
    ['Breaching wounds nothing more', { line: 'Breaching (2+)', model: { save: 2 } }, 1 / 3],
    ['Rending wounds any Toughness', { line: 'Rending (5+)', target: { toughness: 10 } }, 2 / 9],
    ['Fleshbane', { line: 'Fleshbane', target: { toughness: 10 } }, 5 / 9],
    ['Poisoned keeps a better roll', { line: 'Poisoned (5+)' }, 1 / 3],
    ['a machine makes poison re-roll its successes', { line: 'Poisoned (3+)', ...machine }, (2 / 3) ** 3],
    ['Armourbane re-rolls wounds on a machine', { line: 'Armourbane', ...machine }, 1 / 2],
    ['Melta does not at long range', { line: 'Armourbane (Melta)', ...machine }, 1 / 3],
    ['but does at half', { line: 'Armourbane (Melta)', halfRange: true, ...machine }, 1 / 2],
    ['Deflagrate adds one round of hits', { line: 'Deflagrate' }, 1 / 3 + 1 / 6],
    ['Brutal multiplies wounds', { line: 'Brutal (3)' }, 1],
    [
      'only the better of Feel No Pain and Shrouded',
      { model: { save: null, is: 'Feel No Pain (5+), Shrouded (4+)' } },
      1 / 6,
    ],
    ['no Feel No Pain against double Strength', { strength: 8, model: { save: null, is: 'Feel No Pain (4+)' } }, 5 / 9],
    [
      'Shrouded stands against Instant Death',
      { line: 'Instant Death', model: { save: null, is: 'Shrouded (4+)' } },
      1 / 6,
    ],
    ['but not against Night Vision', { line: 'Night Vision', model: { save: null, is: 'Shrouded (4+)' } }, 1 / 3],
    [
      'or Ignores Cover',
      { line: 'Ignores Cover', model: { save: null, is: 'Shrouded (4+)' }, target: { cover: 4 } },
      1 / 3,
    ],
    ['or in close combat', { line: 'Melee', model: { save: null, is: 'Shrouded (4+)' } }, 1 / 4],
    ['or for the Fearless', is('Shrouded (4+), Fearless'), 1 / 3],
    ['such as Dreadnoughts', is('Shrouded (4+), Dreadnought'), 1 / 3],
    ['a Daemon Primarch is not Fearless', is('Shrouded (4+), Daemon Primarch'), 1 / 6],
    ['Shrouded with no number is 6+', is('Shrouded'), 5 / 18],
    [
      'Shrouded protects a vehicle, and Feel No Pain does not',
      { ...is('Shrouded (4+), Feel No Pain (2+)'), target: { armour: 10 } },
      1 / 18,
    ],
    ['Battle-Hardened keeps Feel No Pain', { strength: 8, ...is('Battle-Hardened (1), Feel No Pain (4+)') }, 5 / 18],
    ['Poisoned with no number is 4+', { line: 'Poisoned', target: { toughness: 9 } }, 1 / 3],
    ['Poisoned re-rolls in close combat when it is stronger', { line: 'Melee, Poisoned (4+)', strength: 5 }, 4 / 9],
    ['or its wielder is', { line: 'Melee, Poisoned (4+)', ownStrength: 5 }, 3 / 8],
    ['not when they are equal', { line: 'Melee, Poisoned (4+)' }, 1 / 4],
    ['nor in shooting', { line: 'Poisoned (4+)', strength: 5 }, 4 / 9],
    ['the Mechanised resist poison', { line: 'Poisoned (3+)', ...is('Mechanised') }, (2 / 3) ** 3],
    ['and fear Armourbane', { line: 'Armourbane', ...is('Mechanised') }, 1 / 2],
    ['the Gargantuan resist Fleshbane', { line: 'Fleshbane', ...is('Gargantuan') }, (2 / 3) * (25 / 36)],
    ['and do not fear Armourbane', { line: 'Armourbane', ...is('Gargantuan') }, 1 / 3],
    ['or Psychic Focus', { line: 'Psychic Focus', ...is('Gargantuan') }, 0],
    [
      'a rule given twice takes the better value',
      { line: 'Rending (4+), Rending (6+)', target: { toughness: 10 } },
      1 / 3,
    ],
    ['Brutal too', { line: 'Brutal (3), Brutal (2)' }, 1],
    ['and both forms of Armourbane stand', { line: 'Armourbane (Ranged), Armourbane (Melee)', ...machine }, 1 / 2],
    ['a Heavy unit re-rolls against a Blast', { line: 'Blast', model: { is: 'Heavy' } }, 1 / 18],
    ['not with one other model in it', { line: 'Blast', model: { is: 'Heavy' }, last: { is: '' } }, 1 / 6],
    ['a Gets Hot Blast fires five times in six', { line: 'Blast, Gets Hot' }, 5 / 12],
    ['Skirmish improves cover', { ...is('Skirmish'), target: { cover: 5 } }, 1 / 6],
    ['Antigrav has none', { ...is('Antigrav'), target: { cover: 4 } }, 1 / 3],
    ['cover is a save', { target: { cover: 4 } }, 1 / 6],
    ['Armour 10 is glanced on a 6', { target: { armour: 10 } }, 1 / 9],
    ['Sunder tries again', { line: 'Sunder', target: { armour: 10 } }, (2 / 3) * (11 / 36)],
    ['Ordnance takes the higher of two', { line: 'Ordnance 1', target: { armour: 9 } }, (2 / 3) * (20 / 36)],
    ['Armourbane adds a die', { line: 'Armourbane', target: { armour: 14 } }, (2 / 3) * (6 / 36)],
  ])('%s', (_, given, expected) => {
    expect(previewAttack(attackWith({ count: 1, model: { save: null }, ...given })).unsaved).toBeCloseTo(expected, 12);
  });
});

test('Weapon Skill 1 to 9 against 4', () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8, 9].map((skill) => toHitInCombat(skill, 4))).toEqual([6, 6, 5, 4, 3, 3, 3, 2, 2]);
});

describe('with these very dice', () => {
  const sturdy = { wounds: 3 };
  const harm = (slain, wounds) => ({ harm: { slain, wounds } });
  const pinning = { count: 1, line: 'Pinning', conditions: DARK };
  test.each<[string, object, number[], object]>([
    ['hits, wounds, then saves', { count: 3 }, [3, 2, 6, 4, 4, 2, 3], { hits: 2, unsaved: 1, ...harm(1, 0) }],
    [
      'Brutal does not spill over',
      { count: 1, line: 'Brutal (3)', model: { wounds: 2 } },
      [3, 4, 1, 1, 1],
      { unsaved: 3, ...harm(1, 0) },
    ],
    ['Brutal is saved one by one', { count: 1, line: 'Brutal (3)', model: sturdy }, [3, 4, 1, 6, 1], harm(0, 2)],
    [
      'Murderous Strike kills on its roll',
      { count: 2, line: 'Murderous Strike (6+)', model: sturdy },
      [3, 3, 6, 5, 1, 1],
      harm(1, 1),
    ],
    [
      'an Eternal Warrior loses one Wound',
      { count: 1, line: 'Instant Death', model: { ...sturdy, is: 'Eternal Warrior' } },
      [3, 4, 1],
      harm(0, 1),
    ],
    [
      'a deflector makes each Instant Death into D3 Wounds',
      { count: 2, line: 'Instant Death', model: { wounds: 6, is: 'Atomantic Deflector' } },
      [3, 3, 4, 4, 1, 1, 2, 6],
      harm(0, 4),
    ],
    ['Deflagrate’s hits cause no more', { count: 1, line: 'Deflagrate' }, [3, 4, 1, 4, 1], { unsaved: 2 }],
    ['each model saves with its own armour', { count: 2, size: 1, last: { save: 2 } }, [3, 3, 4, 4, 2, 2], harm(1, 0)],
    [
      'Gets Hot counts a 1 after the re-roll',
      { count: 2, line: 'Gets Hot, Twin-linked', ap: 3, firers: [FIRER] },
      [1, 2, 2, 1],
      { overheating: { wounds: 1, unsaved: 1 } },
    ],
    [
      'a Blast that rolls a 1 for it is not fired',
      { count: 5, markers: 2, line: 'Gets Hot, Blast' },
      [1, 2, 1, 1],
      { hits: 2, overheating: { unfired: 1, wounds: 1, unsaved: null } },
    ],
    [
      'Twin-linked re-rolls that die',
      { count: 1, line: 'Gets Hot, Blast, Twin-linked' },
      [1, 2, 1],
      { hits: 1, overheating: { wounds: 0 } },
    ],
    [
      'so does BS6',
      { count: 1, skill: 6, line: 'Gets Hot, Template' },
      [1, 1],
      { hits: 0, overheating: { wounds: 1 } },
    ],
    ['but not in the dark', { count: 1, skill: 6, line: 'Gets Hot, Template', conditions: DARK }, [1], { hits: 0 }],
    [
      'a vehicle that Gets Hot is glanced on a 1 or 2',
      { count: 2, line: 'Gets Hot', firers: [{ victim: modelWith({ save: null }), vehicle: true }] },
      [1, 1, 2, 3],
      { overheating: { wounds: 1, unsaved: 1 } },
    ],
    [
      'each firer takes its own wounds, with Feel No Pain and no Shrouded',
      {
        count: 4,
        line: 'Gets Hot',
        ap: 2,
        firers: [{ victim: modelWith({ is: 'Shrouded (2+), Feel No Pain (6+)' }) }, FIRER],
      },
      [1, 1, 2, 2, 5, 5],
      { overheating: { byFirer: [2, 0] } },
    ],
    [
      'Murderous Strike’s wounds are saved first',
      { count: 2, line: 'Murderous Strike (6+)', model: sturdy },
      [3, 3, 5, 6, 1, 6],
      harm(1, 0),
    ],
    ['and fall first', { count: 2, line: 'Murderous Strike (6+)', model: sturdy }, [3, 3, 5, 6, 1, 1], harm(1, 1)],
    [
      'Deflagrate’s hits wait for the others',
      { count: 2, line: 'Deflagrate', size: 1, last: { save: 2 } },
      [3, 3, 4, 4, 1, 6, 1],
      { unsaved: 1 },
    ],
    ...[
      ['Battle-Hardened', 8, harm(0, 1)],
      ['Battle-Hardened (1)', 9, harm(0, 1)],
      ['Battle-Hardened (1)', 10, harm(1, 0)],
      ['Battle-Hardened (1), Battle-Hardened (2)', 11, harm(0, 1)],
      ['', 7, harm(0, 1)],
      ['', 8, harm(1, 0)],
      ['Primarch', 8, harm(0, 1)],
      ['Daemon Primarch', 8, harm(0, 1)],
      ['Gargantuan', 8, harm(0, 1)],
    ].map(([is, strength, outcome]) => [
      `Strength ${strength} on a T4 model of ${is || 'no rules'}`,
      { count: 1, strength, model: { ...sturdy, is } },
      [3, 4, 1],
      outcome,
    ]),
    [
      'Instant Death goes by the model’s own Toughness',
      { count: 1, strength: 8, model: { ...sturdy, toughness: 5 } },
      [3, 4, 1],
      harm(0, 1),
    ],
    ['Force slays a Daemon', { count: 1, line: 'Force', model: { ...sturdy, is: 'Daemon' } }, [3, 4, 1], harm(1, 0)],
    [
      'Psychic Focus does not',
      { count: 1, line: 'Psychic Focus', model: { ...sturdy, is: 'Daemon' } },
      [3, 4, 1],
      harm(0, 1),
    ],
    [
      'but costs a Corrupted Engine D3',
      { count: 1, line: 'Psychic Focus', model: { ...sturdy, is: 'Corrupted Engine' } },
      [3, 4, 1, 3],
      harm(0, 2),
    ],
    ...['Monstrous', 'Cavalry', 'Daemon', 'Daemon Primarch', 'Primarch', 'Gargantuan', 'Dreadnought'].map((is) => [
      `one ${is} model spares its unit a Pinning test`,
      { ...pinning, target: { leadership: 8 }, last: { is } },
      [4, 4, 1],
      { forcedTest: { kind: 'none' } },
    ]),
    [
      'Mechanised models take it',
      { ...pinning, model: { is: 'Mechanised' } },
      [4, 4, 1],
      { forcedTest: { kind: 'pinningDue' } },
    ],
    ['nobody does in close combat', { count: 1, line: 'Melee, Pinning' }, [4, 4, 1], { forcedTest: { kind: 'none' } }],
    [
      'a double 1 passes',
      { ...pinning, target: { leadership: 2 } },
      [4, 4, 1, 1, 1],
      { forcedTest: { pinned: false } },
    ],
    [
      'a Third-line vehicle is never glanced',
      { count: 1, model: { save: null, is: 'Third-line' }, target: { armour: 10 } },
      [3, 6],
      { damage: { unsaved: { glancing: 0, penetrating: 1 } } },
    ],
    [
      'the dark takes 1 from Leadership',
      { ...pinning, target: { leadership: 8 } },
      [4, 4, 1, 4, 4],
      { forcedTest: { pinned: true } },
    ],
    [
      'unless the unit is Stubborn',
      { ...pinning, target: { leadership: 8 }, model: { is: 'Stubborn' } },
      [4, 4, 1, 4, 4],
      { forcedTest: { pinned: false } },
    ],
    [
      'the Fearless pass',
      { ...pinning, target: { leadership: 8 }, model: { is: 'Fearless' } },
      [4, 4, 1],
      { forcedTest: { kind: 'none' } },
    ],
    [
      'so do machines',
      { ...pinning, target: { leadership: 8 }, model: { is: 'Automata' } },
      [4, 4, 1],
      { forcedTest: { kind: 'none' } },
    ],
    [
      'Cold Void makes a Blast pin',
      { count: 1, line: 'Blast', conditions: VOID },
      [4, 1],
      { forcedTest: { kind: 'pinningDue' } },
    ],
    [
      'on the hull its survivors test Strength',
      { count: 3, line: 'Blast', conditions: { ...VOID, hull: true }, target: { strength: 4 } },
      [4, 1, 1, 1, 4, 5],
      harm(2, 0),
    ],
  ])('%s', (_, given, faces, outcome) => {
    const dice = tray(() => expect.unreachable('The rule asked for too many dice'), faces);
    expect(rollAttack(dice, attackWith(given))).toMatchObject(outcome);
    expect(dice.leftOver()).toEqual([]);
  });
});

test('a rule that is unknown, or whose number cannot be read, is named and not guessed', () => {
  expect(readTypeLine('Heavy D6, Rapid-fire, twin linked, Rending, Brutal (D3), Sniper')).toMatchObject({
    rules: { rapidFire: true, rerollsHits: true },
    notApplied: ['Heavy D6', 'Rending', 'Brutal (D3)', 'Sniper'],
  });
});

test('a weapon’s Strength in the hands of a Strength 4 model', () => {
  const printed = ['5', 'User', '+1', '-1', 'x2', '2x', '*', 'D6', '-', ''];
  expect(printed.map((each) => strengthOf(each, 4))).toEqual([5, 4, 5, 3, 8, 8, null, null, null, null]);
});

test('200 dice are the most in a roll, Brutal’s saves among them', () => {
  const counts = [{ count: 200 }, { count: 201 }, { count: 101, line: 'Brutal (2)' }];
  expect(counts.map((given) => checkDice(attackWith(given))?.count)).toEqual([undefined, 201, 202]);
});
