import { DAMAGE_NAMES, GOAL_NAMES, MISSION_NAMES } from '../../rules/campaign/terms.ts';
import type { ReportedMission } from '../../views/report.ts';
import { winnerWords } from './endings.ts';
import { againstTheCount, totalsWords } from './victory.ts';

export function missionName({ type, goal }: Pick<ReportedMission, 'type' | 'goal'>): string {
  return goal ? GOAL_NAMES[goal] : MISSION_NAMES[type];
}

/** The result is the table's word, so it says when the figures do not bear it out. */
export function outcomeWords({ winner, score }: ReportedMission): string {
  if (winner === null) return 'Not decided';
  const result = `**${winnerWords(winner)}**`;
  const figures = againstTheCount(score, winner) ?? (score?.counted && totalsWords(score));
  return figures ? `${result} · ${figures}` : result;
}

/** Each result of the damage table that did something, with how often. */
export function damageSummary(missions: readonly ReportedMission[]): string {
  const results = missions.flatMap(({ turns }) => turns.map(({ damage }) => damage?.result));
  return Object.entries(DAMAGE_NAMES)
    .flatMap(([result, name]) => {
      const times = results.filter((each) => each === result).length;
      return result === 'stable' || times === 0 ? [] : `${name}${times > 1 ? ` ×${times}` : ''}`;
    })
    .join(', ');
}
