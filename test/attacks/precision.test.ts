import { expect, test } from 'vitest';
import { planCombat } from '../../src/rules/attacks/combat.ts';
import { previewCombat } from '../../src/rules/attacks/combat-preview.ts';
import { rollCombat } from '../../src/rules/attacks/combat-roll.ts';
import { planShooting } from '../../src/rules/attacks/shooting.ts';
import { notAppliedIn } from '../../src/rules/attacks/volley.ts';
import { previewVolley } from '../../src/rules/attacks/volley-preview.ts';
import { rollVolley } from '../../src/rules/attacks/volley-roll.ts';
import { seeded, tray } from '../../src/rules/dice.ts';
import { THOROUGH } from '../support/thorough.ts';
import { blade, FIELD, FIST, gun, planned, strays, troop, withDice } from './troops.ts';

const LEADER = { count: 1, type: 'Infantry (Character)', Ld: 9, Sv: '2+' };
const SAMPLES = THOROUGH ? 10_000 : 300;
const volley = (own, foe, state = {}) => planned(planShooting(troop(own, state), troop(foe), FIELD, { range: 12 }));
const combat = (own, foe) => planned(planCombat([troop(own, { side: 0 }), troop(foe, { side: 1 })], FIELD));
const marksman = (line, more = {}) => ({ count: 1, weapons: [gun(`${line}, Precision Shots (5+)`, more)] });

test('a Precision Shot falls on the leader, and another hit on the rank and file', () => {
  const shots = volley(marksman('Assault 2', { ap: '2' }), [{}, LEADER]);
  const { losses, weapons } = withDice([4, 5, 6, 6], (dice) => rollVolley(dice, shots));
  expect(losses).toMatchObject([
    { kind: 0, slain: 1 },
    { kind: 1, slain: 1 },
  ]);
  expect(weapons).toMatchObject([{ changedBy: ['Precision Shots (5+)'], roll: { hits: 2, unsaved: 2 } }]);
  expect(notAppliedIn(shots.troop, shots.chosen, 'shoot')).toEqual([]);
});

test('a Snap Shot is never precise', () => {
  const shots = volley(marksman('Assault 1', { ap: '2' }), [{}, LEADER], { pinned: true });
  expect(withDice([6, 6], (dice) => rollVolley(dice, shots)).losses).toMatchObject([{ kind: 0, slain: 1 }]);
});

test.each([
  ['Assault 1', 1],
  ['Assault 1, Master-crafted', 4 / 3],
])('with %s, half of the hits meet the leader’s save', (line, tries) => {
  const { slain } = previewVolley(volley(marksman(line), [{ Sv: '-' }, LEADER]));
  expect(slain).toBeCloseTo(tries * (1 / 2) * (1 / 3 + (1 / 3) * (1 / 6)), 12);
});

test('a leader who is slain by a Precision Strike does not strike later', () => {
  const own = { count: 1, I: 5, weapons: [blade('Precision Strikes (6+)', { ap: '2' })] };
  const fight = combat(own, [{ count: 1 }, { ...LEADER, weapons: [FIST] }]);
  const { strikes, fates } = withDice([6, 6, 1, 1, 1], (dice) => rollCombat(dice, fight));
  expect(strikes.map(({ step }) => step)).toEqual([5, 4]);
  expect(fates[1].losses).toMatchObject([{ kind: 1, slain: 1 }]);
  // The first blow slays the leader 1 time in 12, and the trooper 1 in 6.
  const byTrooper = (5 / 6) * (1 / 12);
  const byLeader = (11 / 12) * (5 / 12);
  const byBoth = (3 / 4) * (1 / 12) * (5 / 12);
  expect(previewCombat(fight).taken).toBeCloseTo(byTrooper + byLeader - byBoth, 6);
});

test('a volley with Precision Shots rolls as its preview says', () => {
  const own = [
    { count: 3, weapons: [gun('Assault 2, Precision Shots (4+), Pinning, Deflagrate')] },
    { count: 2, BS: 6, weapons: [gun('Assault 2, Precision Shots (6+), Master-crafted, Rending (5+)')] },
    { count: 1, weapons: [gun('Heavy 1, Sniper')] },
    { count: 2, weapons: [gun('Assault 1')] },
  ];
  const shots = volley(own, [
    { count: 4, Sv: '5+' },
    { ...LEADER, W: 2 },
  ]);
  const dice = tray(seeded(1));
  const samples = Array.from({ length: SAMPLES }, () => {
    const { unsaved, slain, wipedOut, pinning } = rollVolley(dice, shots);
    return { unsaved, slain, wipedOut: Number(wipedOut), pinned: Number(pinning?.passed === false) };
  });
  expect(strays(samples, previewVolley(shots))).toEqual([]);
}, 60_000);

test('a round with Precision Strikes on both sides rolls as its preview says', () => {
  const side = (I, on) => [
    { count: 5, I, A: 2, Sv: '5+', weapons: [blade(`Precision Strikes (${on}+), Rending (6+)`)] },
    { ...LEADER, W: 2, A: 3, weapons: [FIST] },
  ];
  const fight = combat(side(5, 5), side(4, 6));
  const preview = previewCombat(fight);
  const dice = tray(seeded(2));
  const samples = Array.from({ length: SAMPLES }, () => {
    const { wounds, winner, fates } = rollCombat(dice, fight);
    return { dealt: wounds[0], taken: wounds[1], won: Number(winner === 0), slain: fates[0].slain };
  });
  expect(strays(samples, { ...preview, won: preview.wins[0], slain: preview.losses[0].slain })).toEqual([]);
}, 60_000);
