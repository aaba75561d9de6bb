import { deploymentPicture } from '../../pictures/deployment/picture.ts';
import { SIDE_NAMES } from '../../rules/campaign/terms.ts';
import { hasRule, isWonByControl, rulesOf, SECONDARIES, type SpecialRule } from '../../rules/mission/compendium.ts';
import { behemothIsDying } from '../../rules/mission/mission.ts';
import type { Scenario } from '../../rules/mission/scenario.ts';
import type { PublicView } from '../../views/public.ts';
import { missionTitle } from '../campaign/panel.ts';
import { type Block, type Message, message } from '../message.ts';
import { nextMoves } from '../next-moves.ts';
import { lines, small } from '../text.ts';
import {
  ALL_OR_NOTHING_STAKES,
  DEPLOYMENTS,
  GAME_LENGTH,
  placementWords,
  SCORING_RULES,
  SPECIAL_RULES,
} from './compendium.ts';

export function specialRule(rule: SpecialRule): string {
  return `- **${SPECIAL_RULES[rule].name}.** ${SPECIAL_RULES[rule].text}`;
}

export function howToWin(scenario: Scenario): string {
  const { scoring } = rulesOf(scenario);
  const unlessEscaped = scoring.includes('escape') ? ', unless it is the Attacker and some escaped (ruling)' : '';
  const wipeOut = `Wipe Out: a side with nothing left on the table loses${unlessEscaped}.`;
  const secondaries = scoring.filter((rule) => SECONDARIES.includes(rule)).map((rule) => SCORING_RULES[rule]);
  return lines(
    '### To win',
    ...scoring.filter((rule) => !SECONDARIES.includes(rule)).map((rule) => `- ${SCORING_RULES[rule]}`),
    small(`${secondaries.length > 0 ? `1 VP for ${secondaries.join(', and 1 for ')} (ruling). ` : ''}${wipeOut}`),
  );
}

export function howToDeploy(scenario: Scenario): string | null {
  const { deployment } = rulesOf(scenario);
  return deployment && lines('### Deployment', placementWords(scenario), DEPLOYMENTS[deployment]);
}

const TOLD_BY_CONDITIONS: readonly SpecialRule[] = ['deathOfABehemoth', 'outerHull', 'noDamage'];

/** The special rules that apply to this game, and none that only might have. */
export function rulesInForce({ mission, terms, rulings }: PublicView): string | false {
  const { scenario, lead, conditions } = mission;
  const own = rulesOf(scenario).special.filter((rule) => !TOLD_BY_CONDITIONS.includes(rule));
  const noDamage = hasRule(scenario, 'noDamage') && !conditions.damage;
  const carriedCargo = terms.cargo && !own.includes('explosiveCargo') && !noDamage;
  const rules = [
    ...own.map(specialRule),
    own.includes('explosiveCargo') &&
      rulings.cargo === 'campaign' &&
      '- That lasts for the rest of the campaign (ruling).',
    carriedCargo && '- **Explosive Cargo** still burns: damage is rolled on three dice, dropping the lowest (ruling).',
    behemothIsDying(mission)
      ? '- **Death of a Behemoth.** Catastrophic Damage is on from Turn 1, and the turn’s number is added to each roll.'
      : conditions.damage && '- **Catastrophic Damage** is on: one roll at the start of each turn.',
    lead && `- The ${SIDE_NAMES[lead]} leads, so their Infantry have **Fleet** and **Fearless**.`,
    conditions.hull && specialRule('outerHull'),
    noDamage && specialRule('noDamage'),
    conditions.coldVoid && !conditions.hull && '- **Cold Void** covers the table: see `/help cold void`.',
    conditions.night && '- **Night Fighting** is in effect.',
  ];
  return rules.some(Boolean) && lines('### Special rules', ...rules);
}

export function diagram({ mission }: PublicView): Block | null {
  const { zones, edge, objectives } = mission.setup;
  const picture = deploymentPicture(mission.scenario, zones, edge, objectives?.count);
  return picture && { picture };
}

export function briefing(view: PublicView): Message {
  const { scenario } = view.mission;
  const { points } = rulesOf(scenario);
  return message(
    'neutral',
    lines(
      `## ${missionTitle(view)}`,
      small(`Up to ${points.toLocaleString('en-GB')} points a side on a 48" table, with Zone Mortalis and Reserves.`),
      isWonByControl(scenario) && view.format.kind === 'campaign' && ALL_OR_NOTHING_STAKES,
    ),
    diagram(view),
    lines(howToDeploy(scenario), rulesInForce(view), howToWin(scenario), small(GAME_LENGTH)),
    ...nextMoves(view, 'other'),
  );
}
