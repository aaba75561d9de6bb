import { type Hits, resolveHits } from '../attacks/hazards.ts';
import { packTests, strengthTests } from '../attacks/void.ts';
import type { Dice } from '../dice.ts';
import { ok } from '../result.ts';
import type { KeyHolder } from '../skirmish/battle.ts';
import { isDark } from '../skirmish/board.ts';
import type { DamageDecision } from './refusal.ts';
import type { ShipState } from './ship-state.ts';

export interface BlastOrder {
  readonly models: number;
  readonly strength: number;
  readonly packs: boolean;
}

export function takeHits(mission: ShipState, { side }: KeyHolder, typed: Hits, dice: Dice): DamageDecision {
  const hits = { ...typed, dark: isDark(mission) };
  const roll = resolveHits(dice, hits);
  return roll.ok ? ok([{ type: 'hitsRolled', side, hits, roll: roll.value }]) : roll;
}

export function testBlast({ side }: KeyHolder, { models, strength, packs }: BlastOrder, dice: Dice): DamageDecision {
  return ok([{ type: 'blastTested', side, tests: strengthTests(dice, models, strength, packs) }]);
}

export function testJump({ side }: KeyHolder, models: number, dice: Dice): DamageDecision {
  return ok([{ type: 'jumpTested', side, tests: packTests(dice, models) }]);
}
