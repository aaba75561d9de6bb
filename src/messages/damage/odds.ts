import { DAMAGE_NAMES } from '../../rules/campaign/terms.ts';
import { type DamageTerms, damageOdds, damageTable } from '../../rules/damage/table.ts';
import { DAMAGE_RESULTS, type DamageResult } from '../../rules/skirmish/board.ts';
import { type Message, message } from '../message.ts';
import { lines, small } from '../text.ts';
import { termsWords } from './roll.ts';

const SUMMARIES: Readonly<Record<DamageResult, string>> = {
  stable: 'No effect.',
  surge: 'Night Fighting starts or stops for the turn. Each door opens or shuts on 5+.',
  quake:
    'This turn, clear ground is Difficult and Difficult Terrain is Dangerous. Terrain that was already Dangerous explodes.',
  wildfire: 'The winner of a roll-off places 2D6 Large Blasts, which scatter 3D6".',
  depressurization: 'The winner of a roll-off vents an enclosed area for the rest of the mission.',
  collapse: 'The winner of a roll-off picks a quadrant. Every model in it is hit, and an area vents.',
};

function sevenNote({ seven }: DamageTerms): string {
  return small(`A 7 is read as ${DAMAGE_NAMES[seven]} (ruling). \`/hitandrun rulings\` changes that.`);
}

export function tableMessage(terms: DamageTerms): Message {
  const highest = damageTable(terms.seven);
  const rows = DAMAGE_RESULTS.map((result, index) => {
    const below = DAMAGE_RESULTS[index - 1];
    const [low, high] = [below ? highest[below] + 1 : 2, highest[result]];
    const band = Number.isFinite(high) ? [...new Set([low, high])].join('–') : `${low}+`;
    return `**${band} ${DAMAGE_NAMES[result]}**\n${SUMMARIES[result]}`;
  });
  return message(
    'neutral',
    lines('## Catastrophic Damage', `Next roll: ${termsWords(terms)}`),
    lines(...rows),
    sevenNote(terms),
  );
}

export function oddsMessage(terms: DamageTerms, turn: number | null): Message {
  const { outOf, ways } = damageOdds(terms);
  const rows = DAMAGE_RESULTS.map(
    (result) =>
      `- ${DAMAGE_NAMES[result]}: **${((100 * ways[result]) / outOf).toFixed(1)}%** (${ways[result]}/${outOf})`,
  );
  const heading = turn === null ? '## Damage odds' : `## Damage odds for Turn ${turn}`;
  return message('neutral', lines(heading, termsWords(terms), ...rows), sevenNote(terms));
}
