import { type Dice, type Die, rollMany } from '../dice.ts';
import { rulesBehind } from '../units/effects.ts';
import { isVehicle, livingIn, type Troop } from '../units/troop.ts';
import { effectsOfTroop } from '../units/troop-rules.ts';
import { commonest } from './target.ts';

/** One unit's roll in a Sweeping Advance. */
export interface SweepRoll {
  /** The highest counts. There are none for a unit that cannot get away. */
  readonly rolls: readonly Die[];
  /** With its Initiative. */
  readonly total: number;
  readonly changedBy: readonly string[];
}

export function maySweep(troop: Troop): boolean {
  return !effectsOfTroop(troop).neverSweeps && !livingIn(troop).every(isVehicle);
}

export function rollSweep(dice: Dice, troop: Troop, as: 'winner' | 'loser'): SweepRoll {
  const rules = effectsOfTroop(troop);
  if (as === 'loser' && rules.alwaysCaught)
    return { rolls: [], total: 0, changedBy: rulesBehind(rules, ['alwaysCaught']) };
  const crusades = as === 'winner' && rules.crusader === true;
  const rolls = rollMany(dice, crusades ? 2 : 1);
  const total = Math.max(...rolls.map(({ face }) => face)) + (commonest(livingIn(troop), 'I', 0) ?? 0);
  return { rolls, total, changedBy: rulesBehind(rules, [crusades && 'crusader']) };
}
