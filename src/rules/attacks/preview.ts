import { rulesThatChange } from '../units/effects.ts';
import { type Attack, nextVictim } from './attack.ts';
import { type ExpectedHarm, expectHarm } from './expected-harm.ts';
import { testsStrength } from './forced-tests.ts';
import { expectedOverheats } from './gets-hot.ts';
import type { ArmourNeeds, HitNeeds, Reason, Save, WoundNeeds } from './needs.ts';
import { armourNeeds, discountAgainst, hitNeeds, pins, reasonsFor, saveAgainst, woundNeeds } from './needs.ts';

/** The rolls that an attack needs, and exactly what to expect of it. It holds no characteristic. */
export interface Preview extends ExpectedHarm {
  readonly count: number;
  readonly reasons: readonly Reason[];
  /** The attackers' rules that changed a roll. The target's would tell what it is. */
  readonly changedBy: readonly string[];
  readonly hit: HitNeeds | null;
  readonly damage: ({ readonly kind: 'wounds' } & WoundNeeds) | ({ readonly kind: 'armour' } & ArmourNeeds);
  /** Of the first model to be wounded. */
  readonly save: Save | null;
  readonly piercedSave: Save | null;
  readonly discount: Save | null;
  readonly test: 'pinning' | 'strength' | null;
  /** Wounds or glancing hits on the firers, before their saves. */
  readonly overheats: number;
}

function testOf(attack: Attack): Preview['test'] {
  const { armour, rules } = attack.target;
  if (armour !== null || !pins(attack)) return null;
  if (testsStrength(attack)) return 'strength';
  return rules.neverPinned ? null : 'pinning';
}

export type Rolls = Pick<Preview, 'hit' | 'damage' | 'save' | 'piercedSave' | 'discount' | 'test'>;

export function rollsOf(attack: Attack): Rolls {
  const first = nextVictim(attack.target, 0);
  const flesh = attack.target.armour === null;
  const damage: Preview['damage'] = flesh
    ? { kind: 'wounds', ...woundNeeds(attack) }
    : { kind: 'armour', ...armourNeeds(attack) };
  return {
    hit: hitNeeds(attack),
    damage,
    save: saveAgainst(attack, first, false),
    piercedSave: saveAgainst(attack, first, flesh),
    discount: discountAgainst(attack, first, attack.rules.killsOn === 1),
    test: testOf(attack),
  };
}

export function previewAttack(attack: Attack): Preview {
  return {
    ...rollsOf(attack),
    ...expectHarm(attack),
    count: attack.count,
    reasons: reasonsFor(attack),
    changedBy: rulesThatChange(attack.rules, (rules) => rollsOf({ ...attack, rules })),
    overheats: expectedOverheats(attack),
  };
}
