import { scenarioName } from '../../rules/campaign/terms.ts';
import type { Edge } from '../../rules/geometry/compass.ts';
import type { Scenario } from '../../rules/mission/scenario.ts';
import { COLOURS, canvas, label, type Picture, tag, WIDTH } from '../svg.ts';
import { planOf, type Zones } from './plans.ts';
import { BOTTOM, diagramLegend, KEY_ROW, tileGrid, tiles } from './table.ts';

function stamp(example: boolean): string {
  const colour = example ? COLOURS.warning : COLOURS.safe;
  const outline = { fill: 'none', stroke: colour, 'stroke-width': 3, 'stroke-dasharray': example ? '9 6' : undefined };
  return (
    tag('rect', { x: WIDTH - 196, y: 26, width: 168, height: 46, rx: 6, ...outline }) +
    label(WIDTH - 112, 58, example ? 'EXAMPLE' : 'THIS GAME', { fill: colour, 'font-weight': 700, 'letter-spacing': 2 })
  );
}

/** The Attacker chooses first in Void Strike and alone in Salvation; All or Nothing leaves nothing to choose. */
function isChosen({ type }: Scenario, { attacker, defender }: Zones): boolean {
  return type === 'allornothing' || attacker !== null || (type === 'wrecking' && defender !== null);
}

/**
 * The table from above: this game's zones, or an example until one is chosen. `edge` is the edge of their quarter
 * that the Attacker has named, and `rolled` the number of objectives. A free table has no deployment.
 */
export function deploymentPicture(
  scenario: Scenario,
  zones: Zones,
  edge: Edge | null = null,
  rolled?: number,
): Picture | null {
  if (scenario.type === 'free') return null;
  const example = !isChosen(scenario, zones);
  const { floor, marks, keys, summary } = planOf(scenario, example ? null : zones, example ? null : edge, rolled);
  const title = scenarioName(scenario);
  const svg = canvas(
    BOTTOM + 66 + keys.length * KEY_ROW,
    label(30, 62, title, { 'text-anchor': 'start', 'font-size': 42, 'font-weight': 700 }),
    label(30, 100, '48" square, 16 tiles of 12". North is up.', { 'text-anchor': 'start', fill: COLOURS.steel }),
    stamp(example),
    tileGrid(),
    ...floor,
    tiles(),
    ...marks,
    diagramLegend(keys),
  );
  const opening = `${title}: ${example ? 'an example' : 'this game’s'} deployment on a 48" table of 16 tiles.`;
  return { name: 'deployment.png', alt: [opening, summary, ...keys.map(({ words }) => `${words}.`)].join(' '), svg };
}
