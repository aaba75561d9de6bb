import { expect, test } from 'vitest';
import { planShooting } from '../../src/rules/attacks/shooting.ts';
import { estimateVolley, notAppliedIn, weaponsOffered } from '../../src/rules/attacks/volley.ts';
import { previewVolley } from '../../src/rules/attacks/volley-preview.ts';
import { rollVolley } from '../../src/rules/attacks/volley-roll.ts';
import { hullPointsLost, planWrecking, structureOf } from '../../src/rules/attacks/wrecking.ts';
import { seeded, tray } from '../../src/rules/dice.ts';
import { THOROUGH } from '../support/thorough.ts';
import { BOLTER, blade, FIELD, gun, PISTOL, planned, strays, troop, withDice } from './troops.ts';

const FLAMER = gun('Assault 1', { range: 'Template' });
const LEADER = { count: 1, type: 'Infantry (Character)', Ld: 9, Sv: '2+', W: 2 };

const plan = ({ own = {}, state = {}, foe = {}, foeState = {}, field = {}, ...order }) =>
  planShooting(troop(own, state), troop(foe, foeState), { ...FIELD, ...field }, { range: 18, ...order });
const preview = (given) => previewVolley(planned(plan(given)));
const fired = (given) => preview(given).weapons.map(({ weapon, count }) => [weapon, count]);

test('ten bolters at half range expect 2.22 unsaved wounds, and 1.67 in the dark', () => {
  const given = { own: { weapons: [PISTOL, BOLTER] }, range: 12 };
  expect(preview(given)).toMatchObject({ unsaved: expect.closeTo(20 / 9, 12), allowsCharge: false });
  expect(preview({ ...given, field: { dark: true } }).unsaved).toBeCloseTo(5 / 3, 12);
  expect(estimateVolley(planned(plan(given)))).toBeCloseTo(20 / 9, 12);
});

test.each([
  ['the most harmful weapon', { range: 12 }, [[1, 20]]],
  ['what still allows a charge', { range: 12, beforeCharge: true }, [[0, 10]]],
  ['the player’s pick', { range: 12, weapons: ['s1.0'] }, [[0, 10]]],
  ['their best, if the pick is out of range', { weapons: ['s1.0'] }, [[1, 10]]],
  ['only those not yet used', { used: [{ weapon: 's1.0', models: 4 }] }, [[1, 6]]],
])('the models fire %s', (_, order, expected) => {
  expect(fired({ own: { weapons: [PISTOL, BOLTER] }, ...order })).toEqual(expected);
});

test('like weapons of several kinds are rolled together, and offered once', () => {
  const own = [{ weapons: [BOLTER, PISTOL] }, { ...LEADER, weapons: [BOLTER] }];
  expect(fired({ own })).toEqual([[0, 11]]);
  const offers = weaponsOffered(planned(plan({ own, range: 6 })), 'shoot');
  expect(offers.map(({ key, chosen }) => [key, chosen])).toEqual([
    ['s1.0', true],
    ['s1.1', false],
  ]);
});

test.each([
  ['outOfRange', { own: { weapons: [PISTOL] } }],
  ['outOfRange', { own: { weapons: [FLAMER] }, range: 8.1 }],
  ['noWeapon', { own: { weapons: [blade()] } }],
  ['ran', { own: { weapons: [BOLTER] }, state: { ran: true } }],
  ['noSnapShots', { own: { weapons: [gun('Heavy 1, Blast')] }, state: { moved: true } }],
  ['noSnapShots', { own: { weapons: [gun('Ordnance 1')] }, state: { moved: true } }],
  ['barsCharge', { own: { weapons: [BOLTER] }, beforeCharge: true }],
  ['used', { own: { weapons: [BOLTER] }, used: [{ weapon: 's1.0' }] }],
  ['used', { own: { weapons: [gun('Assault 1, One Shot')] }, spent: ['s1.0'] }],
  ['unread', { own: { weapons: [gun('Heavy D6')] } }],
])('there is nothing to fire: %s', (because, given) => {
  expect(plan(given).refusal).toEqual({ reason: 'nothingToFire', because });
});

test('a key that is no weapon, and a card with no count or Wounds, are refused', () => {
  const own = { weapons: [BOLTER] };
  expect(plan({ own, weapons: ['s1.9'] }).refusal.reason).toBe('noSuchWeapon');
  expect(plan({ own, foe: { count: null, W: '*' } }).refusal).toMatchObject({ troop: 1, stats: ['count', 'W'] });
});

test.each([
  [{ moved: true }, 'Heavy 1', 6],
  [{ moved: true }, 'Rapid Fire', 3],
  [{ pinned: true }, 'Assault 1', 6],
  [{ regrouped: true }, 'Assault 1', 6],
])('with %j, %s hits on %i+', (state, line, on) => {
  expect(preview({ own: { weapons: [gun(line)] }, state }).weapons[0].hit.on).toBe(on);
});

test('Suppress fires Snap Shots with Pinning, which the dark does not worsen', () => {
  const { weapons } = preview({ own: { weapons: [BOLTER] }, suppress: true, field: { dark: true } });
  expect(weapons[0]).toMatchObject({ hit: { on: 6 }, test: 'pinning', reasons: ['snapShots'] });
});

test.each([
  [gun('Heavy 1, Blast (3")'), 10, 2],
  [gun('Heavy 2, Large Blast'), 10, 8],
  [gun('Heavy 1, Blast (5")'), 3, 3],
  [gun('Heavy 1, Massive Blast (7")'), 10, 6],
  [FLAMER, 10, 4],
  [gun('Heavy 1', { range: 'Hellstorm' }), 10, 6],
])('$type against so many models scores so many hits', (weapon, count, hits) => {
  expect(fired({ own: { count: 1, weapons: [weapon] }, foe: { count }, range: 8 })).toEqual([[0, hits]]);
});

test('Wall of Death scores D3 hits for each Template', () => {
  const volley = planned(plan({ own: { count: 2, weapons: [FLAMER] }, range: 8, suppress: true }));
  expect(previewVolley(volley).unsaved).toBeCloseTo(4 / 6, 12);
  expect(withDice([1, 6, 1, 1, 1, 1], (dice) => rollVolley(dice, volley)).weapons[0].roll.hits).toBe(4);
});

test('two weapons that pin call for one test, less Shell Shock, and One Use is spent', () => {
  const weapons = [
    gun('Assault 1, Pinning, One Use', { ap: '2' }),
    gun('Assault 1, Pinning, Shell Shock (1)', { ap: '2' }),
  ];
  const volley = planned(plan({ own: { count: 1, type: 'Dreadnought', weapons } }));
  expect(withDice([6, 6, 6, 6, 3, 4], (dice) => rollVolley(dice, volley))).toMatchObject({
    slain: 2,
    losses: [{ unit: 1, kind: 0, slain: 2, wounds: 0 }],
    pinning: { leadership: 6, passed: false },
    spent: ['s1.0'],
  });
  expect(previewVolley(volley).pinned).toBeCloseTo((1 - (2 / 3) ** 2) * (21 / 36), 12);
});

test('a Sniper’s wounds fall on the leader, and the others on the rank and file', () => {
  const own = [gun('Heavy 1, Sniper', { ap: '2' }), gun('Assault 1', { ap: '2' })].map((each) => ({
    count: 1,
    weapons: [each],
  }));
  const { losses } = withDice([6, 6, 6, 6], (dice) => rollVolley(dice, planned(plan({ own, foe: [{}, LEADER] }))));
  expect(losses).toMatchObject([
    { kind: 0, slain: 1 },
    { kind: 1, slain: 0, wounds: 1 },
  ]);
});

test('Gets Hot costs the firer, and Concussive tests even for a saved wound', () => {
  const volley = planned(plan({ own: { count: 2, weapons: [gun('Assault 1, Gets Hot, Concussive (2)')] } }));
  expect(withDice([1, 6, 6, 6, 1, 6, 6], (dice) => rollVolley(dice, volley))).toMatchObject({
    slain: 0,
    ownLosses: [{ slain: 1 }],
    concussion: { lost: 2 },
  });
});

test('a horde of 120 fires whole, and more than 1,200 dice are refused', () => {
  const own = (line) => ({ count: 120, weapons: [gun(line)] });
  expect(preview({ own: own('Assault 10'), foe: { count: 120 } }).unsaved).toBeCloseTo(1200 / 9, 8);
  expect(plan({ own: own('Assault 11') }).refusal).toEqual({ reason: 'tooManyOrderDice', count: 1320 });
});

test('only what could have changed the order is named as not applied', () => {
  const rules = ['Loyalist', 'Power Armour', 'Iron Halo', 'Infiltrate', 'Precision Strikes (5+)', 'Keelhaul'];
  const volley = planned(plan({ own: { rules, weapons: [gun('Heavy 1, Blind, Sniper'), blade('Rad-phage')] } }));
  expect(notAppliedIn(volley.troop, volley.chosen, 'shoot')).toEqual(['Blind', 'Keelhaul']);
});

test.each([
  ['mixed weapons', [gun('Assault 2, Deflagrate'), gun('Heavy 1, Brutal (2), Murderous Strike (5+)', { ap: '2' })]],
  [
    'Pinning and Snipers',
    [gun('Heavy 1, Sniper, Pinning', { ap: '2' }), gun('Assault 2, Pinning'), gun('Assault 1, Gets Hot')],
  ],
  ['Master-crafted', [gun('Assault 2, Master-crafted, Gets Hot, Rending (5+)'), gun('Heavy 1, Blast, Gets Hot')]],
  ['Wall of Death', [{ ...FLAMER, type: 'Assault 1, Gets Hot' }, BOLTER], { suppress: true }],
])(
  'with %s, a volley rolls as its preview says',
  (_, weapons, order = {}) => {
    const own = weapons.map((weapon) => ({ count: 3, weapons: [weapon] }));
    const volley = planned(plan({ own, foe: [{ count: 3, Sv: '5+' }, LEADER], range: 8, ...order }));
    const dice = tray(seeded(1));
    const samples = Array.from({ length: THOROUGH ? 10_000 : 300 }, () => {
      const { unsaved, slain, wipedOut, pinning, weapons } = rollVolley(dice, volley);
      const overheats = weapons.reduce((total, { roll }) => total + (roll.overheating?.wounds ?? 0), 0);
      return { unsaved, slain, overheats, wipedOut: Number(wipedOut), pinned: Number(pinning?.passed === false) };
    });
    expect(strays(samples, previewVolley(volley))).toEqual([]);
  },
  60_000,
);

test('ten krak grenades destroy a whole objective 70% of the time', () => {
  const volley = planned(planWrecking(troop({ rules: 'Krak Grenades' }), structureOf('objective'), FIELD));
  expect(previewVolley(volley).wipedOut).toBeCloseTo(0.7, 2);
});

test('a breacher charge opens a door on 3+, and blows need no roll to hit', () => {
  const door = (own) => planned(planWrecking(troop({ count: 1, ...own }), structureOf('door'), FIELD));
  expect(previewVolley(door({ rules: ['Krak Grenades', 'Breacher Charge'] })).wipedOut).toBeCloseTo(4 / 6, 12);
  const roll = withDice([4, 5], (dice) => rollVolley(dice, door({ A: 2, weapons: [blade('', { strength: '8' })] })));
  expect([roll.wipedOut, hullPointsLost('door', 0, roll)]).toEqual([true, 1]);
});

test('a damaged objective can be shot down, and a Blast hits it once', () => {
  const own = troop({ count: 1, weapons: [gun('Heavy 1, Blast', { strength: '8' })] });
  const volley = planned(planShooting(own, structureOf('objective', 2), FIELD, { range: 10 }));
  expect(previewVolley(volley).wipedOut).toBeCloseTo(4 / 6, 12);
});
