import { isWonByControl, rulesOf } from '../rules/mission/compendium.ts';
import { awaitsControl, type Battlefield, bridgeDieIsDue, type Score, score } from '../rules/mission/score.ts';

/** A mission's victory points. Its `winner` is the one that they give, which the table is free to overrule. */
export interface Sheet extends Omit<Score, 'questions'> {
  /** The players gave their counts in the last turn, or none were needed. Otherwise it is only what the bot knew. */
  readonly counted: boolean;
}

/** Null for a mission that has no points, or that the bot saw nothing of. */
export function sheetOf(battlefield: Battlefield): Sheet | null {
  const { mission } = battlefield;
  if (rulesOf(mission.scenario).scoring.length === 0 || (mission.turn === 0 && !mission.tally)) return null;
  // Under 0.2.0 no army was held back whole, and the players chose an objective of their own.
  const unrefereed = isWonByControl(mission.scenario) && !mission.tally && mission.setup.reserves.defender === null;
  if (unrefereed || awaitsControl(battlefield)) return null;
  const { questions, ...sheet } = score(battlefield);
  const asks = questions.counts.length + questions.facts.length > 0 || bridgeDieIsDue(mission);
  return { ...sheet, counted: mission.talliedOn === mission.turn || !asks };
}
