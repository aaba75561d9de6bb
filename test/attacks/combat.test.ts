import { expect, test } from 'vitest';
import { estimateCombat, planCombat } from '../../src/rules/attacks/combat.ts';
import { previewCombat } from '../../src/rules/attacks/combat-preview.ts';
import { rollCombat } from '../../src/rules/attacks/combat-roll.ts';
import { seeded, tray } from '../../src/rules/dice.ts';
import { THOROUGH } from '../support/thorough.ts';
import { blade, FIELD, FIST, PISTOL, planned, strays, troop, withDice } from './troops.ts';

const ours = (kinds, state = {}) => troop(kinds, { side: 0, ...state });
const theirs = (kinds, state = {}) => troop(kinds, { side: 1, ...state });
const combat = (...troops) => planned(planCombat(troops, FIELD));
const round = (faces, ...troops) => withDice(faces, (dice) => rollCombat(dice, combat(...troops)));
const ends = ({ fates }) => fates.map(({ end }) => end);
const ONE = { count: 1, Sv: '-' };
const TWO = { count: 2, Sv: '-' };
/** One quick model kills one of two, and the other misses. */
const WIN_BY_ONE = [6, 6, 1];
const QUICK = { ...ONE, I: 5 };

test.each([
  [4, { weapons: [blade()] }, '2.50', '0.83'],
  [5, { weapons: [blade()] }, '2.50', '0.63'],
  [4, { count: 5, A: 2, weapons: [FIST] }, '2.45', '2.12'],
])('ten chargers of Initiative %i against %j deal %s and take %s', (I, foe, dealt, taken) => {
  const fight = combat(ours({ I, weapons: [blade(), PISTOL] }, { charged: true }), theirs(foe));
  const preview = previewCombat(fight);
  expect(Math.abs(preview.dealt - dealt)).toBeLessThan(0.0051);
  expect(Math.abs(preview.taken - taken)).toBeLessThan(0.0051);
  expect(preview.strikes[0]).toMatchObject({ count: 30, reasons: ['charged', 'twoWeapons'] });
  expect(estimateCombat(fight)).toEqual([expect.closeTo(Number(taken), 0.9), expect.closeTo(Number(dealt), 0.9)]);
});

test('a model slain in a step still strikes in it, but not in a later one', () => {
  expect(ends(round([6, 6, 6, 6], ours(ONE), theirs(ONE)))).toEqual(['slain', 'slain']);
  expect(round([6, 6], ours(QUICK), theirs(ONE))).toMatchObject({
    winner: 0,
    fates: [{ end: 'free', consolidate: 5 }, { end: 'slain' }],
  });
});

test('a tie stays locked, and so does a loser who passes a check less the margin', () => {
  expect(round([1, 1], ours(ONE), theirs(ONE))).toMatchObject({
    winner: null,
    fates: [{ end: 'locked' }, { end: 'locked' }],
  });
  expect(round([...WIN_BY_ONE, 3, 3], ours(QUICK), theirs(TWO)).fates[1]).toMatchObject({
    end: 'locked',
    morale: { test: { leadership: 6, passed: true } },
  });
  expect(ends(round(WIN_BY_ONE, ours(QUICK), theirs(TWO, { braced: true })))).toEqual(['locked', 'locked']);
});

test('at equal Initiative a Sweeping Advance catches 15 in 36', () => {
  const fight = combat(ours(ONE), theirs(TWO));
  const caught = Array.from({ length: 36 }, (_, index) => {
    const faces = [6, 6, 1, 1, 6, 6, 1 + (index % 6), 1 + Math.floor(index / 6)];
    return rollCombat(tray(seeded(1), faces), fight).fates[1].end;
  });
  expect(['swept', 'fallsBack'].map((end) => caught.filter((each) => each === end).length)).toEqual([15, 21]);
});

test.each([
  ['Crusader keeps the better of two dice', { rules: 'Crusader' }, {}, [1, 6, 6], 'swept'],
  ['Cataphractii armour cannot sweep', { rules: 'Cataphractii Terminator Armour' }, {}, [2, 3], 'fallsBack'],
  ['Slow and Purposeful cannot sweep', { rules: 'Slow and Purposeful' }, {}, [2, 3], 'fallsBack'],
  ['Artillery is caught with no roll', {}, { type: 'Infantry (Artillery)' }, [1], 'swept'],
])('%s', (_, own, foe, faces, end) => {
  expect(
    round([...WIN_BY_ONE, 6, 6, ...faces], ours({ ...QUICK, ...own }), theirs({ ...TWO, ...foe })).fates[1].end,
  ).toBe(end);
});

test('a winner that is still locked does not sweep', () => {
  const roll = round([6, 6, 1, 1, 6, 6, 1, 1, 2, 3], ours(QUICK, { strikes: 1 }), theirs(TWO), theirs(ONE));
  expect(ends(roll)).toEqual(['locked', 'fallsBack', 'locked']);
  expect(roll.fates[1].fallBack.inches).toBe(5);
});

test.each([
  'Legion Vexilla',
  'Militia Vexilla',
  'Bloody-handed',
  'Golden Exemplar (Warlord Trait)',
  'Legiones Astartes (Word Bearers)',
  '+1 to combat results',
])('%s turns a tie into a win by 1', (rules) => {
  const roll = round([1, 1, 1, 1], ours({ ...ONE, rules }), theirs(ONE));
  expect(roll).toMatchObject({ winner: 0, margin: 1, wounds: [0, 0], changedBy: [expect.any(String)] });
});

test('Fear comes only from those that it is locked with, and earlier single-weapon wounds count', () => {
  const roll = round([1, 1, 1, 1], ours({ ...ONE, rules: 'Fear (1)' }), theirs(ONE, { feared: 3, lostAlready: 2 }));
  expect(roll.fates[1].morale.test).toMatchObject({ leadership: 4, lowered: { fear: 1, penalty: 2 } });
});

test('Instant Death counts all the Wounds that the model had left', () => {
  expect(round([6, 6], ours({ ...QUICK, S: 8 }), theirs({ ...ONE, W: 3 })).wounds).toEqual([3, 0]);
});

test('a unit strikes the foe that it can harm most, of those that it is locked with', () => {
  const foes = [
    theirs({ Sv: '2+' }),
    theirs({ Sv: '6+' }, { lockedWith: [0] }),
    theirs({ Sv: '-' }, { lockedWith: [4] }),
  ];
  const { fighters } = combat(ours({}, { lockedWith: [1, 2] }), ...foes, ours({}, { lockedWith: [3] }));
  expect(fighters.map(({ strikes }) => strikes)).toEqual([2, 0, 0, 4, 3]);
});

test('the default weapon is the most harmful, grenades included, unless another is picked', () => {
  const own = { rules: 'Krak Grenades', weapons: [blade(), blade('Detonation, Unwieldy', { strength: '8', ap: '1' })] };
  const used = (kinds, foe, state) =>
    previewCombat(combat(ours(kinds, state), theirs(foe)))
      .strikes.filter(({ by }) => by === 0)
      .map(({ weapon, count, step }) => [weapon, count, step]);
  const dreadnought = { count: 1, type: 'Dreadnought', T: 7, W: 6, Sv: '2+' };
  expect(used(own, {})).toEqual([[0, 10, 4]]);
  expect(used(own, dreadnought, { charged: true })).toEqual([[1, 10, 1]]);
  expect(used({ rules: 'Krak Grenades' }, dreadnought)).toEqual([['krakGrenades', 10, 1]]);
  expect(used(own, dreadnought, { weapons: ['krakGrenades'] })).toEqual([['krakGrenades', 10, 1]]);
  expect(used(own, {}, { used: [{ weapon: 'f1.0', models: 3 }] })).toEqual([[0, 7, 4]]);
});

test('a card with no Initiative is refused, with what it lacks', () => {
  expect(planCombat([ours({}), theirs({ I: '' })], FIELD).refusal).toMatchObject({ troop: 1, kind: 0, stats: ['I'] });
});

const squad = (count, W) => [
  { count, W, A: 2, weapons: [blade('Shred'), PISTOL] },
  { count: 2, W, weapons: [{ ...FIST, type: 'Melee, Unwieldy, Brutal (2)' }], rules: 'Legion Vexilla' },
  {
    count: 1,
    W: 3,
    I: 5,
    A: 3,
    Sv: '2+',
    type: 'Character',
    weapons: [blade('Master-crafted, Murderous Strike (6+)', { ap: '2' })],
  },
];

test.each([
  ['two small units', () => [ours(squad(2, 1), { charged: true }), theirs(squad(3, 1))]],
  ['twenty a side', () => [ours(squad(17, 2), { charged: true }), theirs(squad(17, 2))]],
  [
    'four units',
    () => [
      ours(squad(7, 1), { charged: true }),
      ours(squad(4, 2), { strikes: 3 }),
      theirs(squad(7, 2)),
      theirs(squad(3, 1), { strikes: 1 }),
    ],
  ],
])(
  'a round of %s rolls as its preview says, which is the same each time',
  (_, troops) => {
    const fight = combat(...troops());
    const preview = previewCombat(fight);
    const dice = tray(seeded(2));
    const samples = Array.from({ length: THOROUGH ? 5000 : 100 }, () => {
      const { wounds, winner, fates } = rollCombat(dice, fight);
      return { dealt: wounds[0], taken: wounds[1], won: Number(winner === 0), slain: fates[0].slain };
    });
    expect(strays(samples, { ...preview, won: preview.wins[0], slain: preview.losses[0].slain })).toEqual([]);
    expect(previewCombat(combat(...troops()))).toEqual(preview);
  },
  120_000,
);

test.each([1, 2])('between equal sides of %i units, the preview favours neither by 1 in 100', (units) => {
  const side = (make) => Array.from({ length: units }, () => make(squad(20 / units - 3, 2)));
  const { dealt, taken, wins } = previewCombat(combat(...side(ours), ...side(theirs)));
  expect(Math.abs(dealt / taken - 1)).toBeLessThan(0.01);
  expect(Math.abs(wins[0] - wins[1]) / 2).toBeLessThan(0.01);
});

test('two hordes of 120 fight whole', () => {
  const fight = combat(ours({ count: 120, weapons: [blade(), PISTOL] }, { charged: true }), theirs({ count: 120 }));
  expect(previewCombat(fight)).toMatchObject({ dealt: expect.closeTo(30, 2), taken: expect.closeTo(10, 2) });
  const roll = rollCombat(tray(seeded(1)), fight);
  expect(roll.strikes[0].roll.toHit.rolls).toHaveLength(360);
  expect(JSON.parse(JSON.stringify(roll))).toEqual(roll);
});
