import { expect, test } from 'vitest';
import { CLEAR } from '../../src/rules/attacks/attack.ts';
import { typedAttack, unappliedIn } from '../../src/rules/attacks/typed.ts';
import { readTypeLine } from '../../src/rules/attacks/weapon-rules.ts';
import { rulesOfModel } from '../../src/rules/units/model-rules.ts';
import { effectsOf, nameOf, readRule, readUnitType } from '../../src/rules/units/reading.ts';
import { RULES } from '../../src/rules/units/table.ts';

test.each([
  ['Large (5") Blast', 'Large Blast (5")'],
  ['Large Blast (5”)', 'Large Blast (5")'],
  ['5" blast', 'Blast (5")'],
  ['Ordinance 1', 'Ordnance (1)'],
  ['Ordnance D6', 'Ordnance'],
  ['Heavy 2. Twin–linked', 'Heavy (2), Twin-linked'],
  ['†Shred, Sunder*, Gets Hot!', 'Shred, Sunder, Gets Hot'],
  ['rending6+, Breaching (4), Poison', 'Rending (6+), Breaching (4+), Poisoned (4+)'],
  ['Armorbane (melee)', 'Armourbane (Melee)'],
  ['Heavy Beam, Rocket Barrage, Heat Blast, Achean Force, Rending (X), Rending (7+), Assault 2D6, Pinning 2', ''],
])('%s is read as: %s', (line, names) => {
  expect(readTypeLine(line).held.map(nameOf).join(', ')).toBe(names);
});

test.each([
  ['Infantry (Heavy, Line)', ['Heavy']],
  ['Heavy Infantry', ['Heavy']],
  ['Vehicle (Super-heavy)', ['Vehicle']],
  ['Cavalry (Antigrav), Character', ['Cavalry', 'Antigrav']],
  ['Daemon Primarch (Unique)', ['Daemon Primarch']],
  ['Dreadnought (Corrupted Engine)', ['Dreadnought', 'Corrupted Engine']],
])('the unit type %s has %j', (type, names) => {
  expect(readUnitType(type).held.map(nameOf)).toEqual(names);
});

test('every row is found by its own name, and grants only other rows', () => {
  const found = (row) => readRule(row.value ? `${row.name} (2)` : row.name, ({ of }) => of === row.of)?.row;
  expect(RULES.filter((row) => found(row) !== row)).toEqual([]);
  expect(RULES.flatMap(({ grants = [] }) => grants).filter((name) => !readRule(name))).toEqual([]);
});

test('what a type grants is put down to that type', () => {
  expect(effectsOf(readUnitType('Primarch').held).sources.eternalWarrior).toEqual(['Primarch']);
});

test('a type that a list repeats among the unit’s rules stays with the models that have it', () => {
  const kinds = ['Infantry (Heavy)', 'Infantry'].map((type) => ({ type, rules: [] }));
  const unit = { kinds, weapons: [], rules: ['Heavy Sub-type'] };
  expect(kinds.map((kind) => rulesOfModel(unit, kind).held.length)).toEqual([1, 0]);
});

test('a typed line is shared out between the weapon, the attackers and the target', () => {
  const rules = 'Heavy 2, Night Vision, Heavy Sub-type, Primarch, Armourbane (Melta), half range, Keelhaul';
  const typed = { count: 1, skill: 4, strength: 4, toughness: 4, against: null, rules };
  expect(typedAttack(typed, CLEAR).value).toMatchObject({
    rules: { shots: 2, ignoresShrouded: true, armourbane: true },
    target: { rules: { heavy: true, eternalWarrior: true, neverPinned: true } },
  });
  expect(unappliedIn(`${rules}, Heavy`)).toEqual(['Keelhaul', 'Heavy']);
});
