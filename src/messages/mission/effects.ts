import { SIDE_NAMES } from '../../rules/campaign/terms.ts';
import { hasRule } from '../../rules/mission/compendium.ts';
import { afterThisTurn, objectiveCount, wreckedCount } from '../../rules/mission/mission.ts';
import { isDark } from '../../rules/skirmish/board.ts';
import type { PublicView } from '../../views/public.ts';
import { vacuumWords } from '../counters/words.ts';
import { termsWords } from '../damage/roll.ts';
import { count, lines, plain } from '../text.ts';

const MOST_AREAS = 10;

export function vented({ vents, mission }: PublicView): string | false {
  const named = vents.flatMap(({ name }) => (name === null ? [] : [plain(name)]));
  // This turn's roll asks for its own.
  const unnamed = vents.filter(({ awaited, turn }) => awaited && turn !== mission.turn).length;
  const areas = [
    ...(mission.deck?.state.vented ?? []),
    ...named,
    ...(unnamed > 0 ? [mission.deck ? `${count(unnamed, 'area')} to pick` : count(unnamed, 'unnamed area')] : []),
    ...(mission.earlierVents > 0 && !mission.deck ? [count(mission.earlierVents, 'earlier area')] : []),
  ];
  return (
    areas.length > 0 &&
    `Vented, Cold Void: ${areas.slice(-MOST_AREAS).join(', ')}${areas.length > MOST_AREAS ? ` and ${areas.length - MOST_AREAS} more` : ''}`
  );
}

function objectives({ mission }: PublicView): string | false {
  const placed = objectiveCount(mission);
  const wrecked = wreckedCount(mission);
  if (wrecked === 0) return false;
  return `Objectives destroyed: ${wrecked}${placed === null ? '' : ` of ${placed}`} (no. ${mission.wrecked.join(', ')})`;
}

function nextRoll({ mission, terms }: PublicView): string | false {
  // Under this turn's roll, "another 2D6" goes without saying.
  const isNews = mission.damage === null || terms.cargo || terms.modifiers.length > 0;
  return (
    mission.conditions.damage &&
    afterThisTurn(mission) !== 'score' &&
    isNews &&
    `Next damage roll: ${termsWords(terms)}`
  );
}

/** The rules that last beyond this turn's roll, and that no plan can show. */
export function rulesInForce({ mission }: PublicView): string[] {
  const { conditions, scenario, lead } = mission;
  const rules = [
    conditions.night && (isDark(mission) ? 'Night Fighting' : 'Night Fighting returns next turn'),
    conditions.hull && 'Outer hull: Cold Void, and blasts throw models off',
    conditions.coldVoid && !conditions.hull && 'Cold Void on the whole table',
    hasRule(scenario, 'augurExload') &&
      'Augur Ex-load: Infantry at an uncontested array have Night Vision, Sniper and Split Fire',
    hasRule(scenario, 'commandThrone') &&
      'Command Throne: with the defending Warlord at it, friends on that tile have Fearless and Counter-attack',
    lead && `The ${SIDE_NAMES[lead]}’s Infantry have Fleet and Fearless`,
  ];
  return rules.filter((rule): rule is string => Boolean(rule));
}

function lastingEffects(view: PublicView): string[] {
  const effects = [...rulesInForce(view), vented(view), vacuumWords(view), objectives(view), nextRoll(view)];
  return effects.filter((effect): effect is string => Boolean(effect));
}

export function inForce(view: PublicView): string | false {
  const effects = lastingEffects(view);
  return effects.length > 0 && lines('**In force**', ...effects.map((effect) => `- ${effect}`));
}
