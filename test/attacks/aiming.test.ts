import { describe, expect, test } from 'vitest';
import { previewAttack } from '../../src/rules/attacks/preview.ts';
import { weaponGroupsOf } from '../../src/rules/attacks/weapon-groups.ts';
import { sufferHazard } from '../../src/rules/damage/hits.ts';
import { seeded, tray } from '../../src/rules/dice.ts';
import { giveOrder } from '../../src/rules/skirmish/actions.ts';
import { aim } from '../../src/rules/skirmish/aim.ts';
import { modelGroupsOf } from '../../src/rules/units/model-groups.ts';
import { aimingTable, model } from './aiming-table.ts';

function aimed({ changes = {}, manner = 'shoot', ...given }) {
  const { game, me, cards } = aimingTable(given);
  const deal = game.deals.attacker;
  const [{ key }] = weaponGroupsOf(modelGroupsOf(cards, deal, deal.units), manner);
  const order = { blip: 1, target: 1, weapon: key, changes };
  const { value, refusal } = aim(game, me, order, cards);
  const roll = (...faces) =>
    giveOrder({ type: 'attack', ...order }, { game, me, cards, dice: tray(expect.unreachable, faces) }).value;
  return { ...value, refusal, roll };
}

describe('range, for a 24" Rapid Fire weapon', () => {
  test.each([
    [11.9, 2, ['halfRange']],
    [12, 2, ['halfRange']],
    [12.1, 1, []],
    [24, 1, []],
    [24.1, 1, ['outOfRange']],
    [null, 1, ['rangeUnknown']],
  ])('at %s" it has %i shots, and the remarks %j', (apart, count, remarks) => {
    expect(aimed({ apart, weapon: { type: 'Rapid Fire' } })).toMatchObject({ attack: { count }, remarks });
  });

  test.each([
    [20, 1, 2],
    [5, 0, 1],
  ])('at %i", half range given as %i stands', (apart, halfRange, count) => {
    expect(aimed({ apart, weapon: { type: 'Rapid Fire' }, changes: { halfRange } }).attack.count).toBe(count);
  });

  test.each([
    [12, 2, ['halfRange', 'frontArmour']],
    [12.1, 1, ['frontArmour']],
  ])('Melta at %s" rolls %i dice against armour', (apart, dice, remarks) => {
    const melta = aimed({ apart, weapon: { type: 'Assault 1, Armourbane (Melta)' }, foes: [model({ Front: '12' })] });
    expect(previewAttack(melta.attack).damage.dice).toBe(dice);
    expect(melta.remarks).toEqual(remarks);
  });

  test.each([
    [6, []],
    [6.1, ['notInContact']],
  ])('a fight at %s" has the remarks %j', (apart, remarks) => {
    expect(aimed({ apart, manner: 'fight' }).remarks).toEqual(remarks);
  });
});

describe('the target', () => {
  const three = (stat, low, high, counts) => [
    model({ [stat]: low, count: counts[0] }),
    model({ [stat]: high, count: counts[1] }),
  ];
  test.each([
    [[3, 2], 4],
    [[2, 3], 5],
    [[2, 2], 5],
  ])('with %j models of 4 and 5, Toughness, Weapon Skill and Strength are %i, in either order', (counts, value) => {
    for (const [stat, field] of Object.entries({ T: 'toughness', WS: 'weaponSkill', S: 'strength' })) {
      const foes = three(stat, '4', '5', counts);
      expect([foes, foes.toReversed()].map((each) => aimed({ foes: each }).attack.target[field])).toEqual([
        value,
        value,
      ]);
    }
  });

  test('has the highest Leadership, and the dead count for nothing', () => {
    const foes = [model({ Ld: '7', count: 2 }), model({ Ld: '9', T: '5', count: 3 }), model({ Ld: '8' })];
    expect(aimed({ foes }).attack.target).toMatchObject({ leadership: 9, toughness: 5 });
    expect(aimed({ foes, slain: [0, 3, 0] }).attack.target).toMatchObject({ leadership: 8, toughness: 4 });
  });

  test('loses its rank and file before its leader', () => {
    const foes = [model({ Sv: '2+', type: 'Infantry (Character)' }), model({ count: 2 })];
    expect(aimed({ foes }).attack.target.models.map(({ save }) => save)).toEqual([3, 3, 2]);
  });

  test.each([
    ['Infantry (Heavy, Character)', 0, true],
    ['Infantry (Character)', 0, false],
    ['Infantry (Character)', 1, true],
  ])('of Heavy models and one %s, %i of those dead, re-rolls against a Blast: %s', (type, dead, reroll) => {
    const foes = [model({ type: 'Infantry (Heavy)', count: 4 }), model({ type })];
    const { attack } = aimed({ foes, slain: [0, dead], weapon: { type: 'Heavy 1, Blast' }, changes: { hits: 2 } });
    expect(previewAttack(attack).save.reroll).toBe(reroll);
  });

  test('has a medic’s Feel No Pain only while the medic lives', () => {
    const foes = [model({ count: 2 }), model({ rules: ['Feel No Pain (5+) for its unit'] })];
    const discount = (dead) => previewAttack(aimed({ foes, slain: [0, dead] }).attack).discount?.needs;
    expect([discount(0), discount(1)]).toEqual([5, undefined]);
  });

  test('is asked for what its card cannot say', () => {
    expect(aimed({ foes: [model({ T: '*', Sv: '*' })] }).refusal.changes).toEqual(['toughness', 'save']);
  });

  test.each([
    ['Daemon', [4, 5, 5, 4, 4, 3, 3, 2]],
    ['Daemon (Bound)', [4, 4, 4, 4, 4, 4, 4, 4]],
    ['Daemon (Gargantuan)', [4, 5, 5, 4, 4, 4, 4, 4]],
  ])('a %s of S4 and T4 has %j before the first turn and in turns 1 to 7', (type, values) => {
    const attacks = values.map(
      (_, turn) => aimed({ turn, manner: 'fight', firers: [model({ type })], foes: [model({ type })] }).attack,
    );
    expect(attacks.map(({ strength }) => strength)).toEqual(values);
    expect(attacks.map(({ target }) => target.toughness)).toEqual(values);
  });

  test.each([
    [{}, true],
    [{ type: 'Cavalry (Mechanised)' }, false],
    [{ type: 'Dreadnought' }, false],
    [{ M: '-' }, false],
    [{ type: 'Daemon (Gargantuan)' }, true],
  ])('Detonation against %j gets a remark: %s', (foe, remarked) => {
    const { remarks } = aimed({
      manner: 'fight',
      weapon: { range: '-', type: 'Melee, Detonation' },
      foes: [model(foe)],
    });
    expect(remarks.includes('notAMachine')).toBe(remarked);
  });
});

describe('the attackers', () => {
  test.each([
    [{}, 4, 5],
    [{ type: 'Primarch' }, 3, 5],
    [{ type: 'Automata (Paragon)' }, 3, 5],
    [{ rules: ['Night Vision'] }, 3, undefined],
  ])('in the dark, %j hits on %i+ and leaves Shrouded at %s', (firer, on, shrouded) => {
    const { attack } = aimed({ firers: [model(firer)], foes: [model({ rules: ['Shrouded (5+)'] })] });
    const { hit, discount } = previewAttack({ ...attack, conditions: { dark: true } });
    expect([hit.on, discount?.needs]).toEqual([on, shrouded]);
  });

  test.each([
    ['Shred', 'fight', ['Shred']],
    ['Shred', 'shoot', []],
    ['Breaching (5+)', 'shoot', ['Breaching (5+)']],
  ])('a model’s own %s, when it is to %s, gives %j', (rule, manner, names) => {
    expect(previewAttack(aimed({ manner, firers: [model({ rules: [rule] })] }).attack).changedBy).toEqual(names);
  });

  test('a weapon’s rule that the list repeats for its bearer stays with that weapon', () => {
    const { attack } = aimed({
      manner: 'fight',
      weapon: { type: 'Assault 1, Shred' },
      firers: [model({ rules: ['Shred'] })],
    });
    expect(previewAttack(attack).changedBy).toEqual([]);
  });

  test('a Poisoned weapon with no Strength has 1', () => {
    expect(aimed({ weapon: { strength: '-', type: 'Assault 1, Poisoned (3+)' } }).attack.strength).toBe(1);
  });

  test.each([
    [[1, 1, 2, 2], 1],
    [[1, 2, 1, 2], 2],
  ])('two who roll %j with a weapon that Gets Hot lose %i', (faces, slain) => {
    const { roll } = aimed({ firers: [model({ count: 2 })], weapon: { ap: '2', type: 'Assault 2, Gets Hot' } });
    expect(roll(...faces).find(({ type }) => type === 'modelsLost').losses).toMatchObject([{ slain, wounds: 0 }]);
  });

  test('firers who outlive Gets Hot each keep their wound', () => {
    const firers = [model({ count: 3, W: '2' })];
    const { roll } = aimed({ firers, weapon: { ap: '2', type: 'Assault 1, Gets Hot' } });
    expect(roll(1, 1, 1).find(({ type }) => type === 'modelsLost').losses).toMatchObject([{ slain: 0, wounds: 3 }]);
  });

  test('a vehicle that Gets Hot loses a Hull Point', () => {
    const firers = [model({ Front: '12', HP: '3', W: undefined, Sv: undefined })];
    const { roll } = aimed({ firers, weapon: { type: 'Heavy 1, Gets Hot' } });
    expect(roll(1, 2).find(({ type }) => type === 'modelsLost').losses).toMatchObject([{ slain: 0, wounds: 1 }]);
  });
});

describe('against three models', () => {
  const foes = [model({ count: 3 })];
  test.each([
    [{ range: 'Template' }, 1, 3, 3],
    [{ range: 'Template' }, 1, 4, 3],
    [{ range: 'Template' }, 1, 150, 3],
    [{ range: 'Template' }, 2, 150, 6],
    [{ type: 'Heavy 2, Large (5") Blast' }, 2, 11, 11],
    [{ type: 'Heavy 2, Large (5") Blast' }, 2, 13, 12],
  ])('%j fired by %i, with %i hits given, scores %i', (weapon, count, hits, scored) => {
    const { attack, remarks } = aimed({ foes, weapon, firers: [model({ count })], changes: { hits } });
    expect([attack.count, remarks.includes('fewerModels')]).toEqual([scored, scored < hits]);
  });

  test.each([
    [{ result: 'quake' }, 3],
    [{ result: 'wildfire', templates: [{ face: 1 }, { face: 1 }] }, 6],
  ])('%j scores %i hits at most', (effect, most) => {
    const { game, me, cards } = aimingTable({ firers: foes });
    const struck = { ...game, mission: { ...game.mission, damage: { effect } } };
    const suffer = (count) =>
      sufferHazard(struck, me, { source: effect.result, blip: 1, count }, { cards, dice: tray(seeded(1)) });
    expect([suffer(most).ok, suffer(most + 1).refusal]).toMatchObject([true, { reason: 'outOfRange', most }]);
  });
});
