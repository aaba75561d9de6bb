import { describe, expect, test } from 'vitest';
import { planCombat } from '../../src/rules/attacks/combat.ts';
import { previewCombat } from '../../src/rules/attacks/combat-preview.ts';
import { planShooting } from '../../src/rules/attacks/shooting.ts';
import { previewVolley } from '../../src/rules/attacks/volley-preview.ts';
import { MISSION_RULES } from '../../src/rules/units/mission-rules.ts';
import { nameOf, readRule } from '../../src/rules/units/reading.ts';
import { BOLTER, blade, FIELD, FIST, gun, PISTOL, planned, QUAKE, troop } from './troops.ts';

const legion = (name) => `Legiones Astartes (${name})`;
const CHARGED = { charged: true };
const DREADNOUGHT = { count: 1, type: 'Dreadnought', T: 7, W: 6, Sv: '2+' };
const TANK = { count: 1, type: 'Vehicle', Front: 14, HP: 3 };
const hits = (on, more = {}) => ({ hit: { on, ...more } });
const wounds = (on, more = {}) => ({ damage: { on, ...more } });

describe('in close combat, five plain models hit and wound five on 4+ with five blows at step 4, but for', () => {
  test.each([
    ['two weapons', { weapons: [blade(), PISTOL] }, { count: 10 }],
    ['a pistol alone', { weapons: [PISTOL] }, { count: 5 }],
    [
      'Two-handed',
      { weapons: [blade('Two-handed', { ap: '2' }), blade(), PISTOL] },
      { count: 5, changedBy: ['Two-handed'] },
    ],
    ['one Specialist Weapon', { weapons: [blade('Specialist Weapon', { ap: '2' }), PISTOL] }, { count: 5 }],
    ['two Specialist Weapons', { weapons: [blade('Specialist Weapon', { each: 2 })] }, { count: 10 }],
    [
      'a shield',
      { rules: 'Boarding Shield', weapons: [blade(), PISTOL] },
      { count: 5, changedBy: ['Boarding Shield'] },
    ],
    [
      'a shield with a Two-handed weapon',
      { rules: 'Praesidium Shield', weapons: [blade('Two-handed', { ap: '2' })] },
      { weapon: 'bareHands' },
    ],
    [
      'Cumbersome',
      { A: 3, state: { weapons: ['f1.0'] }, weapons: [blade('Cumbersome', { strength: '8', ap: '2' })] },
      { count: 5, ...hits(6) },
    ],
    ['Unwieldy', { weapons: [FIST] }, { step: 1, changedBy: ['Unwieldy'] }],
    ['Unwieldy on a Monstrous model', { type: 'Monstrous', weapons: [FIST] }, { step: 4 }],
    ['Reach', { weapons: [blade('Reach (1)')] }, { step: 5 }],
    ['Sudden Strike', { weapons: [blade('Sudden Strike (2)')], state: CHARGED }, { step: 6 }],
    ['Sudden Strike with no charge', { weapons: [blade('Sudden Strike (2)')] }, { step: 4 }],
    ['Reaping Blow', { weapons: [blade('Reaping Blow (1)')] }, { count: 10 }],
    ['Reaping Blow against one', { weapons: [blade('Reaping Blow (1)')], foe: { count: 1 } }, { count: 5 }],
    ['Master-crafted', { rules: 'Master-crafted' }, hits(4, { oneEach: true })],
    ['Rage', { rules: 'Rage (2)', state: CHARGED }, { count: 15, changedBy: ['Rage (2)'] }],
    ['Rampage', { rules: 'Rampage (2)', foe: { count: 3, rules: 'Bulky (2)' } }, { count: 15 }],
    ['Rampage at even numbers', { rules: 'Rampage (2)' }, { count: 5, changedBy: [] }],
    ['Counter-Attack', { rules: 'Counter-Attack (2)', state: { wasCharged: true } }, { count: 15 }],
    [
      'Counter-Attack when locked',
      { rules: 'Counter-Attack', state: { wasCharged: true, wasLocked: true } },
      { count: 5 },
    ],
    ['the Command Throne', { state: { wasCharged: true, granted: MISSION_RULES.commandThrone } }, { count: 10 }],
    ['Furious Charge', { rules: 'Furious Charge (1)', state: CHARGED }, wounds(3)],
    [
      'Hammer of Wrath',
      { rules: ['Hammer of Wrath (2)', 'Furious Charge (2)'], state: CHARGED },
      { step: 10, count: 10, hit: null, ...wounds(4) },
    ],
    ['Hatred', { rules: 'Hatred (Everything)', state: CHARGED }, hits(4, { again: 4 })],
    ['Hatred in a later round', { rules: 'Hatred' }, hits(4, { again: null })],
    [
      'Hatred of Traitors',
      { rules: 'Hatred (Traitors)', state: CHARGED, foe: { rules: 'Traitor' } },
      hits(4, { again: 4 }),
    ],
    [
      'Hatred of others',
      { rules: 'Hatred (Traitors)', state: CHARGED, foe: { rules: 'Loyalist' } },
      hits(4, { again: null }),
    ],
    [
      'Preferred Enemy',
      { rules: 'Preferred Enemy (Infantry)' },
      { ...hits(4, { onlyOnes: true }), ...wounds(4, { rerollsOnes: true }) },
    ],
    ['Monster Hunter', { rules: 'Monster Hunter', foe: DREADNOUGHT }, wounds(6, { rerollsFailures: true })],
    ['a Hull Quake', { state: CHARGED, field: QUAKE }, { step: 1, reasons: ['charged', 'difficultGround'] }],
    [
      'Frag Grenades',
      { rules: 'Frag Grenades', state: CHARGED, field: QUAKE },
      { step: 4, changedBy: ['Frag Grenades'] },
    ],
    ['Cybernetica', { type: 'Automata (Cybernetica)', state: CHARGED, field: QUAKE }, { step: 4 }],
    ['a Pinned foe in a Hull Quake', { state: CHARGED, field: QUAKE, foeState: { pinned: true } }, { step: 4 }],
    ['Rad Grenades', { rules: 'Rad Grenades', state: CHARGED }, wounds(3)],
    ['a concussed foe', { foeState: { concussed: 1 } }, hits(3)],
    ['being concussed', { state: { concussed: 1 } }, hits(5)],
    [
      'the Blood Angels',
      { rules: legion('Blood Angels'), weapons: [blade('Rending (6+)')], state: CHARGED },
      wounds(3, { piercesOn: 6 }),
    ],
    ['the Emperor’s Children', { rules: legion("Emperor's Children"), weapons: [FIST], state: CHARGED }, { step: 2 }],
    [
      'the Night Lords',
      { rules: legion('Night Lords'), weapons: [blade('Rending (6+)')], foe: { count: 4 } },
      { ...wounds(3, { piercesOn: 5 }), changedBy: ['Rending (6+)', legion('Night Lords')] },
    ],
    [
      'the Night Lords against the Bulky',
      { rules: legion('Night Lords'), foe: { count: 2, rules: 'Bulky (3)' } },
      wounds(4),
    ],
    ['the Night Lords against the Pinned', { rules: legion('Night Lords'), foeState: { pinned: true } }, wounds(3)],
    [
      'the Raven Guard’s Falcons',
      { rules: [legion('Raven Guard'), 'Tartaros Terminator Armour'], state: CHARGED },
      wounds(4, { rerollsOnes: true }),
    ],
    [
      'the Sons of Horus',
      { foe: { rules: legion('Sons of Horus') }, foeState: { wasCharged: true } },
      { ...wounds(5), resistedBy: [legion('Sons of Horus')] },
    ],
    ['the Iron Hands, who gain nothing', { foe: { rules: legion('Iron Hands') } }, wounds(4)],
    [
      'Space Wolves who cannot Run',
      { rules: legion('Space Wolves'), type: 'Infantry (Heavy)', state: CHARGED },
      hits(3),
    ],
    ['the World Eaters', { rules: legion('World Eaters'), state: CHARGED }, { count: 15 }],
    ['the Custodes against a Nemesis', { rules: 'Legio Custodes', foe: { WS: 6 } }, { count: 10, ...hits(4) }],
    ['the Custodes against others', { rules: 'Legio Custodes' }, { count: 5 }],
    ['Deathwing', { rules: 'Deathwing', weapons: [blade('', { name: 'Power Sword' })] }, hits(3)],
    ['Firewing', { rules: 'Firewing', foe: { rules: 'Independent Character' } }, wounds(3)],
    ['Bloody Murder', { rules: 'Bloody Murder', state: CHARGED, foeState: { fallingBack: true } }, { count: 15 }],
    ['Spite of the Legion', { rules: 'Spite of the Legion', state: CHARGED }, { count: 15 }],
    [
      'Spite against Chosen Warriors',
      { rules: 'Spite of the Legion', state: CHARGED, foe: { rules: 'Chosen Warriors' } },
      { count: 10 },
    ],
    [
      'standing changes',
      { rules: ['+1 to wound in close combat', '+1 to hit when shooting', '+1 Attack', '-1 Initiative'] },
      { ...wounds(3), ...hits(4), count: 10, step: 3 },
    ],
  ])('%s', (_, { state, foe, foeState, field = FIELD, ...own }, expected) => {
    const troops = [
      troop({ count: 5, ...own }, { side: 0, ...state }),
      troop({ count: 5, ...foe }, { side: 1, ...foeState }),
    ];
    expect(previewCombat(planned(planCombat(troops, field))).strikes.find(({ by }) => by === 0)).toMatchObject(
      expected,
    );
  });
});

describe('at 18", five bolters fire five shots that hit on 3+ and wound on 4+, but for', () => {
  const HEAVY = { weapons: [gun('Heavy 1')], state: { moved: true } };
  const THREE = { count: 1, weapons: [gun('Assault 1'), gun('Assault 2'), gun('Assault 3')] };
  test.each([
    ['Relentless', { ...HEAVY, rules: 'Relentless' }, { ...hits(3), allowsCharge: true, changedBy: ['Relentless'] }],
    ...['Dreadnought', 'Monstrous', 'Mechanised', 'Paragon', 'Gargantuan', 'Vehicle'].map((type) => [
      type,
      { ...THREE, type },
      { pools: 3 },
    ]),
    ['Firing Protocols', { ...THREE, rules: 'Firing Protocols (2)' }, { pools: 2, count: 3 }],
    ['a Suspensor Web', { ...HEAVY, rules: 'Suspensor Web', order: { range: 12 } }, { ...hits(3), allowsCharge: true }],
    ['a Primarch’s Snap Shots', { type: 'Primarch', order: { suppress: true } }, hits(3)],
    ['Light models who ran', { type: 'Infantry (Light)', state: { ran: true } }, hits(6)],
    ['Space Wolves who ran', { rules: legion('Space Wolves'), state: { ran: true } }, hits(6)],
    ['the Death Guard', { ...HEAVY, rules: legion('Death Guard') }, { ...hits(3), allowsCharge: false }],
    ['Fury of the Legion', { rules: 'Fury of the Legion' }, { count: 10, changedBy: ['Fury of the Legion'] }],
    ['Fury after a move', { rules: 'Fury of the Legion', state: { moved: true } }, { count: 5 }],
    [
      'Fury with a combi-bolter',
      { rules: 'Fury of the Legion', weapons: [{ ...BOLTER, name: 'Combi-bolter' }] },
      { count: 5 },
    ],
    [
      'Heart of the Legion',
      { foe: { rules: 'Heart of the Legion' }, foeState: { nearObjective: true } },
      { discount: { needs: 6 }, resistedBy: ['Heart of the Legion'] },
    ],
    [
      'Heart with a medic',
      {
        foe: [{ rules: 'Heart of the Legion' }, { rules: 'Feel No Pain (5+) for its unit' }],
        foeState: { nearObjective: true },
      },
      { discount: { needs: 4 } },
    ],
    ['the Imperial Fists', { rules: legion('Imperial Fists') }, hits(2)],
    ['the Ultramarines', { rules: legion('Ultramarines'), order: { supported: true } }, hits(2)],
    ['the Iron Hands', { foe: { rules: legion('Iron Hands') } }, wounds(5)],
    ['the Iron Warriors', { rules: legion('Iron Warriors'), foe: { ...DREADNOUGHT, T: 5 } }, wounds(4)],
    [
      'the Salamanders',
      { weapons: [gun('Assault 1', { name: 'Volkite Charger' })], foe: { rules: legion('Salamanders') } },
      wounds(5),
    ],
    [
      'the Raven Guard’s Talons',
      { foe: { rules: legion('Raven Guard') } },
      { discount: { kind: 'shrouded', needs: 6 } },
    ],
    ['the Alpha Legion', { foe: { rules: legion('Alpha Legion') }, order: { range: 11 } }, { count: 5 }],
    ['Shroud Bombs', { foe: { rules: 'Shroud Bombs' }, order: { range: 7 } }, { count: 5 }],
    ['a Trajector Auspex Array', { rules: 'Trajector Auspex Array', field: { ...FIELD, dark: true } }, hits(3)],
    [
      'Augur Ex-load',
      {
        state: { granted: MISSION_RULES.augurExload },
        field: { ...FIELD, dark: true },
        foe: [{}, { type: 'Character', Sv: '2+' }],
      },
      { ...hits(3), save: { needs: 2 } },
    ],
    ['Ironwing', { rules: 'Ironwing', foe: TANK }, hits(3, { onlyOnes: true })],
    ['Lance', { weapons: [gun('Heavy 1, Lance', { strength: '8' })], foe: TANK }, wounds(4)],
    ['Haywire against a vehicle', { weapons: [gun('Assault 1, Haywire')], foe: TANK }, wounds(2, { penetratesOn: 6 })],
    [
      'Haywire against a Dreadnought',
      { weapons: [gun('Assault 1, Haywire')], foe: { ...DREADNOUGHT, Inv: '5+' } },
      { unsaved: expect.closeTo(5 * (2 / 3) * (11 / 18), 10) },
    ],
    [
      'a Synaptic Disruptor',
      { weapons: [gun('Assault 1, Synaptic Disruptor', { strength: '1' })], foe: { T: 8 } },
      { unsaved: expect.closeTo(5 * (2 / 3) * (1 / 6), 10) },
    ],
    ['Torrent', { count: 1, weapons: [gun('Heavy 1, Torrent (12")', { range: 'Template' })] }, { count: 4 }],
    [
      'standing changes',
      { rules: ['−1 to hit', '+1 Strength when shooting'] },
      { ...hits(4), ...wounds(3), changedBy: expect.arrayContaining(['−1 to hit']) },
    ],
  ])('%s', (_, { state, foe, foeState, field = FIELD, order, ...own }, expected) => {
    const firers = troop({ count: 5, weapons: [BOLTER], ...own }, state);
    const { weapons, allowsCharge } = previewVolley(
      planned(planShooting(firers, troop(foe, foeState), field, { range: 18, ...order })),
    );
    expect({ ...weapons[0], allowsCharge, pools: weapons.length }).toMatchObject(expected);
  });
});

test.each([
  ['+1 To Wound in melee', '+1 to wound in close combat'],
  ['- 2 to hit', '−2 to hit'],
  ['4+ to hit', null],
  ['Hatred (Thallax)', null],
  ['Rampage (D3)', null],
])('%s is read as %s', (written, name) => {
  const rule = readRule(written);
  expect(rule && nameOf(rule)).toBe(name);
});
