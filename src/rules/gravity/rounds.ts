import { ok, type Result, refuse } from '../result.ts';
import { liveBattle } from './battle.ts';
import type { Victor } from './battle-state.ts';
import type { Field, FieldChange, FieldEvent } from './field.ts';
import { turnsTheRound } from './history.ts';
import { playersOn } from './players.ts';

export type RoundAction = Readonly<
  | { type: 'startBattle' }
  /** `round` is the one to begin, so that two taps begin one. */
  | { type: 'startRound'; round: number }
  | { type: 'endBattle'; victor: Victor }
>;

export interface RoundRefusal {
  readonly reason: 'noBattle' | 'noEnemy' | 'notInBattle' | 'roundOutdated';
}

/** Nothing here waits for a vessel to activate: the table leads. */
export function decideRound(
  field: Field,
  action: RoundAction,
  mayLead: boolean,
  unseen: readonly FieldEvent[],
): Result<FieldChange, RoundRefusal> {
  const battle = liveBattle(field);
  const players = playersOn(field);
  if (!battle && action.type !== 'startBattle') return refuse({ reason: 'noBattle' });
  if (!battle && players.length < 2) return refuse({ reason: 'noEnemy' });
  if (!mayLead) return refuse({ reason: 'notInBattle' });
  if (unseen.some(turnsTheRound)) return refuse({ reason: 'roundOutdated' });
  if (action.type === 'startBattle') {
    return battle ? refuse({ reason: 'roundOutdated' }) : ok({ type: 'battleStarted' });
  }
  if (action.type === 'startRound') {
    const { round } = action;
    return battle?.round === round - 1 ? ok({ type: 'roundStarted', round }) : refuse({ reason: 'roundOutdated' });
  }
  const { victor } = action;
  const known = typeof victor !== 'number' || players.includes(victor);
  return known ? ok({ type: 'battleEnded', victor }) : refuse({ reason: 'roundOutdated' });
}
