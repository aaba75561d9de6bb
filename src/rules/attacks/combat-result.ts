import { rulesBehind } from '../units/effects.ts';
import { modelsIn, type Troop } from '../units/troop.ts';
import { effectsOfTroop } from '../units/troop-rules.ts';
import type { Combatant, CombatSide } from './combat.ts';

/** What one combatant's survivors bring to the result. */
export interface Standing {
  readonly side: CombatSide;
  readonly alive: boolean;
  /** Its own, which add to its friends'. */
  readonly bonus: number;
  /** A Warlord's, which counts once for the whole side. */
  readonly inspired: number;
  readonly winsDraws: boolean;
  readonly changedBy: readonly string[];
}

export function standingOf({ side }: Combatant, survivors: Troop): Standing {
  const alive = modelsIn(survivors) > 0;
  const rules = alive ? effectsOfTroop(survivors) : {};
  const { addsResult: bonus = 0, inspires: inspired = 0, winsDraws = false } = rules;
  return { side, alive, bonus, inspired, winsDraws, changedBy: rulesBehind(rules, ['addsResult', 'inspires']) };
}

export interface CombatResult {
  /** For each side, the Wounds that it took from the other, and the same with its bonuses. */
  readonly wounds: readonly [number, number];
  readonly scores: readonly [number, number];
  /** Null for a draw. A side that is wiped out loses, whatever the scores. */
  readonly winner: CombatSide | null;
  readonly margin: number;
}

/** `lost` has the Wounds that each combatant has lost in this round. */
export function resultOf(standings: readonly Standing[], lost: readonly number[]): CombatResult {
  const tally = (side: CombatSide): { wounds: number; score: number; alive: boolean; winsDraws: boolean } => {
    const own = standings.filter((each) => each.side === side);
    const wounds = standings.reduce((all, each, place) => all + (each.side === side ? 0 : (lost[place] ?? 0)), 0);
    const bonus = own.reduce((all, each) => all + each.bonus, Math.max(0, ...own.map((each) => each.inspired)));
    const alive = own.some((each) => each.alive);
    return { wounds, score: wounds + bonus, alive, winsDraws: own.some((each) => each.winsDraws) };
  };
  const first = tally(0);
  const second = tally(1);
  const lead = first.score - second.score || Number(first.winsDraws) - Number(second.winsDraws);
  const ahead = first.alive && second.alive ? lead : Number(first.alive) - Number(second.alive);
  return {
    wounds: [first.wounds, second.wounds],
    scores: [first.score, second.score],
    winner: ahead === 0 ? null : ahead > 0 ? 0 : 1,
    margin: Math.max(0, Math.sign(ahead) * lead),
  };
}
