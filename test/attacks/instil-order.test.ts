import { expect, test } from 'vitest';
import { diceAccount } from '../../src/messages/orders/dice.ts';
import { markdownOf } from '../../src/messages/wording.ts';
import { rollMoraleCheck } from '../../src/rules/attacks/instil-order.ts';
import { planTest } from '../../src/rules/units/morale.ts';
import { FIELD, troop, withDice } from './troops.ts';

const MASTER = { count: 1, rules: 'Instil Order' };
const LEVY = { Sv: '5+' };
const checked = (kinds, faces) => withDice(faces, (dice) => rollMoraleCheck(dice, troop(kinds), FIELD));

test('a check that is passed costs nothing', () => {
  expect(checked([LEVY, MASTER], [3, 4])).toMatchObject({ breaks: false, crumbling: null });
});

test.each([
  [[3, 4], false],
  [[4, 4], true],
])('a failed check is taken again with %j, for D3 wounds that may be saved', (again, breaks) => {
  expect(checked([LEVY, MASTER], [6, 6, ...again, 6, 5, 4, 1])).toMatchObject({
    breaks,
    test: { passed: !breaks, changedBy: ['Instil Order'] },
    crumbling: { losses: [{ kind: 0, slain: 2 }] },
  });
});

test('the wounds spare the model with the rule', () => {
  const { crumbling } = checked([MASTER, { ...LEVY, count: 1 }], [6, 6, 1, 1, 6, 1]);
  expect(crumbling.losses).toMatchObject([{ kind: 1, slain: 1 }]);
});

test('the re-roll counts in the chance of a Morale check, and of no other test', () => {
  const chanceOf = (kind) => planTest(troop([LEVY, MASTER]), FIELD, kind).chance;
  expect(chanceOf('morale')).toBeCloseTo(1 - (15 / 36) ** 2, 12);
  expect(chanceOf('pinning')).toBeCloseTo(21 / 36, 12);
});

test('its dice are told apart', () => {
  const check = checked([LEVY, MASTER], [6, 6, 3, 4, 1, 5]);
  const taken = { type: 'testTaken', side: 'attacker', blip: 1, cause: 'morale', fallBack: null };
  const { groups } = diceAccount({ ...taken, test: check.test, crumbling: check.crumbling.die });
  expect(markdownOf(groups.flat(), 2000)).toMatch(
    /= 12, and again .* = 7 → passed\n.*costs a D3.*1 wound\. Saves: .*5/,
  );
});
