import { expect, test } from 'vitest';
import { MISSION_RULES } from '../../src/rules/units/mission-rules.ts';
import {
  fearOf,
  isMoraleDue,
  planTest,
  rollFallBack,
  rollMorale,
  rollRegeneration,
  rollTest,
} from '../../src/rules/units/morale.ts';
import { chargeBarOf, chargeDistance, paceOf, planCharge, rollCharge } from '../../src/rules/units/movement.ts';
import { aurasOf } from '../../src/rules/units/troop-rules.ts';
import { FIELD, planned, QUAKE, troop, withDice } from './troops.ts';

const legion = (name) => ({ rules: `Legiones Astartes (${name})` });
const charge = (own, field = FIELD, foe = troop(), walk = 9) =>
  planned(planCharge(troop(own), foe, field, chargeDistance(walk)));

test.each([
  [7, FIELD, 7, 58],
  [8, FIELD, 6, 72],
  [7, QUAKE, 9, 28],
])('with Move %i and markers 9" apart in %j, a charge needs %i: %i in 100', (M, field, needs, percent) => {
  const planned = charge({ M }, field);
  expect([planned.needs, Math.round(100 * planned.chance)]).toEqual([needs, percent]);
});

test('the lowest Move changes the roll, and no charge is longer than 12"', () => {
  expect([4, 5, 7, 8, 10, 11, 12, 13].map((M) => charge([{ M }, { M: 14 }]).modifier)).toEqual([
    -1, 0, 0, 1, 1, 2, 2, 3,
  ]);
  expect([14, 14.1].map((walk) => charge({ M: 13 }, FIELD, troop(), walk).chance)).toEqual([
    expect.closeTo(10 / 36),
    0,
  ]);
});

test('a failed charge moves half the roll, rounded up', () => {
  expect(withDice([2, 3], (dice) => rollCharge(dice, charge({})))).toMatchObject({ reached: false, surge: 3 });
  expect(withDice([4, 3], (dice) => rollCharge(dice, charge({})))).toMatchObject({ reached: true, surge: 0 });
});

test.each([
  [{ rules: 'Fleet (2)' }, FIELD, troop(), 5],
  [[{ rules: 'Fleet (2)' }, {}], FIELD, troop(), 7],
  [{ rules: 'Move Through Cover' }, QUAKE, troop(), 7],
  [{ rules: 'Legio Custodes' }, FIELD, troop({ WS: 5 }), 6],
  [{ rules: 'Legio Custodes' }, FIELD, troop(), 7],
  [{ rules: 'Bloody Murder' }, FIELD, troop({}, { pinned: true }), 6],
  [{ rules: '+1 to charge' }, FIELD, troop(), 6],
  [legion('White Scars'), FIELD, troop(), 6],
  [{}, FIELD, troop(legion('Alpha Legion')), 9],
])('a charge by %j', (own, field, foe, needs) => {
  expect(charge(own, field, foe).needs).toBe(needs);
});

test.each([
  [[{}, { M: 8, I: 5 }], {}, FIELD, { move: 7, run: 4, reaction: 5, consolidate: 4, mayReact: true }],
  [{}, {}, QUAKE, { move: 5, slowed: true }],
  [{}, { pinned: true }, FIELD, { move: 0, run: 0, mayReact: false }],
  [{}, { regrouped: true }, FIELD, { move: 4, run: 0 }],
  [{ M: '*' }, {}, FIELD, { move: null }],
  [{ type: 'Infantry (Heavy)' }, {}, FIELD, { run: 0, reaction: 3, changedBy: ['Heavy'] }],
  [{ type: 'Infantry (Close-order)' }, {}, FIELD, { run: 0, reaction: 3 }],
  [{ type: 'Infantry (Light)', rules: 'Fleet (2)' }, {}, FIELD, { run: 7, reaction: 7 }],
  [{ type: 'Automata' }, {}, FIELD, { mayReact: false }],
  [{ rules: 'Slow and Purposeful' }, {}, FIELD, { run: 0, mayReact: false }],
  ...['Cavalry', 'Infantry (Assassin)', 'Infantry (Antigrav)'].map((type) => [{ type }, {}, QUAKE, { move: 7 }]),
  [legion('Death Guard'), { pinned: true }, QUAKE, { move: 7, run: 0 }],
  [legion('Death Guard'), {}, QUAKE, { move: 7, run: 2 }],
  [legion('White Scars'), {}, FIELD, { move: 8 }],
  [{ rules: ['Ravenwing', '+1 to Run', '-1 Move'] }, {}, FIELD, { move: 6, run: 6 }],
  [{ rules: 'Legion Warhawk Jump Pack' }, { packsLit: true }, QUAKE, { move: 12 }],
  [{}, { granted: MISSION_RULES.salvation }, FIELD, { run: 5, changedBy: ['Fleet (1)'] }],
])('the pace of %j that is %j', (own, state, field, pace) => {
  expect(paceOf(troop(own, state), field)).toMatchObject(pace);
});

test('a unit that ran cannot charge, but for the Space Wolves, and Artillery never can', () => {
  const troops = [troop({}, { ran: true }), troop(legion('Space Wolves'), { ran: true }), troop({ type: 'Artillery' })];
  expect(troops.map(chargeBarOf)).toEqual(['ran', null, 'neverCharges']);
});

test.each([
  [{}, {}, 2],
  [{ rules: 'Stubborn' }, {}, 7],
  [{ rules: 'Inexorable' }, {}, 5],
  [[{ rules: 'Inexorable' }, {}], {}, 2],
  [{ rules: 'Nuncio-Vox' }, {}, 3],
  [{ rules: 'Preysight' }, {}, 3],
  [{ rules: 'Cognis-signum' }, {}, 3],
  [{ rules: 'Legion Standard' }, {}, 5],
  [{ rules: '+1 Leadership' }, {}, 3],
  [[{}, { count: 1, Ld: 9 }], {}, 4],
  [legion('Word Bearers'), {}, 6],
  [{ type: 'Infantry (Corrupted)' }, {}, 4],
  [{ rules: 'Heart of the Legion' }, { nearObjective: true }, 7],
  [{ rules: 'Heart of the Legion' }, {}, 2],
])('in the dark, with Fear (2) and a margin of 2, %j %j checks against %i', (own, state, leadership) => {
  expect(planTest(troop(own, { feared: 2, ...state }), { ...FIELD, dark: true }, 'morale', 2).leadership).toBe(
    leadership,
  );
});

test.each([
  [{}, {}, 'regroup', 21 / 36],
  [{ Ld: 1 }, {}, 'morale', 1 / 36],
  [{ rules: 'Fearless' }, {}, 'morale', 1],
  [{}, { granted: MISSION_RULES.commandThrone }, 'regroup', 1],
  [{ type: 'Monstrous' }, {}, 'pinning', 1],
  [{ type: 'Daemon' }, {}, 'regroup', 1],
  [{ type: 'Infantry (Militia)', slain: 5 }, {}, 'regroup', 21 / 36],
  [{ type: 'Infantry (Militia)', slain: 6 }, {}, 'regroup', 0],
])('%j %j passes a test of %s', (own, state, kind, chance) => {
  expect(planTest(troop(own, state), FIELD, kind).chance).toBeCloseTo(chance, 12);
});

test('a double 1 passes, and a quarter lost calls for a check', () => {
  expect(withDice([1, 1], (dice) => rollTest(dice, planTest(troop(), FIELD, 'morale', 9))).passed).toBe(true);
  expect([7, 6, 0].map((left) => isMoraleDue(8, left))).toEqual([false, true, false]);
});

test('Daemons who fail suffer D3 wounds and stand', () => {
  expect(withDice([6, 6, 5], (dice) => rollMorale(dice, troop({ type: 'Daemon', W: 2 }), FIELD))).toMatchObject({
    breaks: false,
    crumbling: { losses: [{ slain: 1, wounds: 1 }] },
  });
});

test.each([
  [{}, false, [3, 4], false],
  [{}, true, [3], true],
  [{ rules: 'Legion Vexilla' }, false, [3], true],
  [{ type: 'Cavalry' }, false, [1, 1, 1], false],
])('%j falls back (bracing: %s) with the dice %j', (own, bracing, faces, staysOnTable) => {
  const inches = faces.reduce((a, b) => a + b);
  expect(withDice(faces, (dice) => rollFallBack(dice, troop(own), bracing))).toMatchObject({ inches, staysOnTable });
});

test.each([
  [{ rules: 'It Will Not Die (5+)' }, 5],
  [{ type: 'Primarch' }, 5],
  [legion('Salamanders'), 6],
])('%j regains a lost Wound on %i+', (own, needs) => {
  const regained = (face, wounded) =>
    withDice(face, (dice) => rollRegeneration(dice, troop({ ...own, W: 3, wounded }))).losses;
  expect([regained([needs], 1), regained([needs - 1], 1), regained([], 0)]).toMatchObject([[{ wounds: -1 }], [], []]);
});

test('who causes Fear, and who lends a rule to friends nearby', () => {
  const kinds = [
    {},
    { rules: 'Trophies of Judgement' },
    { rules: 'Flaymaster' },
    { type: 'Daemon' },
    { type: 'Daemon Primarch' },
  ];
  expect(kinds.map((own) => fearOf(troop(own)))).toEqual([0, 1, 1, 1, 2]);
  expect(aurasOf(troop({ rules: 'Legion Standard' }))).toEqual([{ rule: 'Legion Standard', inches: 6 }]);
});
