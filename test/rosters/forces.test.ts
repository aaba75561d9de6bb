import { expect, test } from 'vitest';
import { readyMade } from '../../src/rosters/forces.ts';
import { numberIn, strengthOf, unappliedOn } from '../../src/rules/units/card.ts';
import { FORCES } from '../../src/rules/units/forces.ts';

test.each(FORCES)('%s is a whole force, with nothing left to ask or to apply by hand', (force) => {
  const { units, warnings } = readyMade(force);
  const cards = units.map(({ card }) => card);
  const blips = units.filter(({ retinueOf }) => retinueOf === null);
  expect(warnings).toEqual([]);
  expect(blips.length).toBeGreaterThanOrEqual(5);
  expect(blips.length).toBeLessThanOrEqual(7);
  expect(units.filter(({ warlord }) => warlord)).toHaveLength(1);
  expect(cards.filter(({ kinds }) => kinds.every(({ type }) => type.includes('Line'))).length).toBeGreaterThan(1);
  expect(cards.flatMap(({ doubts }) => doubts)).toEqual([]);
  expect(cards.flatMap(unappliedOn)).toEqual([]);

  // An objective's Armour Value is 11, which a D6 reaches from Strength 5.
  const strengths = cards.flatMap(({ kinds, weapons }) =>
    weapons.map(({ strength, bearer }) => strengthOf(strength, numberIn(kinds[bearer].stats.S))),
  );
  expect(strengths).not.toContain(null);
  expect(Math.max(...strengths)).toBeGreaterThanOrEqual(8);
});
