import { type Effect, type Effects, rulesBehind } from './effects.ts';

export type TestKind = 'morale' | 'pinning' | 'regroup' | 'concussion';

/** What may lower a unit's Leadership in one test. */
export interface Pressure {
  readonly dark: boolean;
  readonly fear?: number;
  /** The margin of a lost combat, or Shell Shock. */
  readonly penalty?: number;
}

export interface Leadership {
  /** The most that 2D6 may come to. A double 1 always passes. */
  readonly leadership: number;
  /** What was in fact taken off, for each cause. */
  readonly lowered: { readonly dark: number; readonly fear: number; readonly penalty: number };
  readonly changedBy: readonly string[];
}

export function leadershipUnder(printed: number, rules: Effects, kind: TestKind, pressure: Pressure): Leadership {
  const steadied = kind === 'morale' || kind === 'pinning';
  const changed: Effect[] = [];
  const unless = (amount: number, ...guards: (Effect | false)[]): number => {
    const guard = guards.find((effect) => effect && rules[effect]);
    if (guard && amount > 0) changed.push(guard);
    return guard ? 0 : amount;
  };
  const stubborn = steadied && 'keepsLeadership';
  const inexorable = steadied && 'inexorable';
  const lowered = {
    dark: unless(
      Number(pressure.dark),
      'keepsLeadership',
      'seesInTheDark',
      'steadyInTheDark',
      'unweakened',
      inexorable,
    ),
    fear: unless(kind === 'concussion' ? 0 : (pressure.fear ?? 0), stubborn, 'ignoresFear', 'unweakened'),
    penalty: unless(pressure.penalty ?? 0, stubborn, inexorable),
  };
  const own = Math.min(Math.max(10, printed), printed + (rules.addsLeadership ?? 0));
  const base = Math.max(own, steadied ? (rules.setsLeadership ?? 0) : 0);
  const modified = base - lowered.dark - lowered.fear - lowered.penalty;
  const leadership = Math.max(modified, Math.min(base, rules.leastLeadership ?? 0));
  const raised = [own !== printed && 'addsLeadership', base > own && 'setsLeadership'] as const;
  return {
    leadership,
    lowered,
    changedBy: rulesBehind(rules, [...raised, ...changed, leadership > Math.max(0, modified) && 'leastLeadership']),
  };
}
