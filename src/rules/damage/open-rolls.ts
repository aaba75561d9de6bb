import { type Hits, type Penetration, resolveHits, type Wounding } from '../attacks/hazards.ts';
import { packTests, type StrengthTests, strengthTests, type Tests } from '../attacks/void.ts';
import type { Decision } from '../campaign/events.ts';
import type { Seated } from '../campaign/seats.ts';
import type { Dice } from '../dice.ts';
import { isDark, type Mission } from '../mission/mission.ts';
import { ok } from '../result.ts';
import type { Side } from '../side.ts';

/** Dice that a player rolls in the open, on typed numbers. They change no blip: the table applies them. */
export type OpenRollEvent = Readonly<
  | { type: 'hitsRolled'; side: Side; hits: Hits; outcome: Wounding | Penetration }
  | { type: 'blastTested'; side: Side; tests: StrengthTests }
  | { type: 'jumpTested'; side: Side; tests: Tests }
>;

export interface BlastOrder {
  readonly models: number;
  readonly strength: number;
  readonly packs: boolean;
}

export function takeHits(mission: Mission, { side }: Seated, typed: Hits, dice: Dice): Decision {
  const hits = { ...typed, dark: isDark(mission) };
  const outcome = resolveHits(dice, hits);
  return outcome.ok ? ok([{ type: 'hitsRolled', side, hits, outcome: outcome.value }]) : outcome;
}

export function testBlast({ side }: Seated, { models, strength, packs }: BlastOrder, dice: Dice): Decision {
  return ok([{ type: 'blastTested', side, tests: strengthTests(dice, models, strength, packs) }]);
}

export function testJump({ side }: Seated, models: number, dice: Dice): Decision {
  return ok([{ type: 'jumpTested', side, tests: packTests(dice, models) }]);
}
