import { type Dice, type Die, rollMany, sum } from '../dice.ts';
import { leadershipUnder } from '../units/leadership.ts';
import type { Attack } from './attack.ts';
import { pins } from './needs.ts';
import { type StrengthTests, strengthTests } from './void.ts';

/** The test that unsaved wounds call for. Without the characteristic it is left to the table. */
export type ForcedTest =
  | { readonly kind: 'none' | 'pinningDue' }
  | { readonly kind: 'pinning'; readonly leadership: number; readonly rolls: readonly Die[]; readonly pinned: boolean }
  | { readonly kind: 'strengthDue'; readonly survivors: number }
  | ({ readonly kind: 'strength' } & StrengthTests);

export const NO_TEST: ForcedTest = { kind: 'none' };

export function testsStrength({ conditions, rules }: Attack): boolean {
  return conditions.hull && rules.blast === true;
}

/** After an unsaved wound. `survivors` are those still under a blast. */
export function rollForcedTest(dice: Dice, attack: Attack, survivors: number): ForcedTest {
  const { strength, rules } = attack.target;
  if (!pins(attack)) return NO_TEST;
  if (testsStrength(attack)) {
    if (survivors <= 0) return NO_TEST;
    return strength === null
      ? { kind: 'strengthDue', survivors }
      : { kind: 'strength', ...strengthTests(dice, survivors, strength, rules.packs === true) };
  }
  if (rules.neverPinned) return NO_TEST;
  if (attack.target.leadership === null) return { kind: 'pinningDue' };
  const pressure = { dark: attack.conditions.dark, penalty: attack.rules.shellShock };
  const { leadership } = leadershipUnder(attack.target.leadership, rules, 'pinning', pressure);
  const rolls = rollMany(dice, 2);
  // A double 1 always passes.
  return { kind: 'pinning', leadership, rolls, pinned: sum(rolls) > Math.max(2, leadership) };
}
