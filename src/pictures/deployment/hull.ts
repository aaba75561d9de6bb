import { EDGES } from '../../rules/geometry/compass.ts';
import { CONTROL_INCHES } from '../../rules/mission/compendium.ts';
import { CENTRE_ZONE_INCHES } from '../../rules/skirmish/zones.ts';
import { COLOURS } from '../svg.ts';
import { marker } from './goals.ts';
import {
  banner,
  type Diagram,
  type DiagramPoint,
  disc,
  edgeArrows,
  ground,
  measure,
  note,
  SIZE,
  shape,
  way,
} from './table.ts';

const MIDDLE = SIZE / 2;
const CENTRE: DiagramPoint = [MIDDLE, MIDDLE];

export function allOrNothing(): Diagram {
  const rivets = [1, 11, 13, 23, 25, 35, 37, 47].map((y) => `M0.85 ${y}H${SIZE}`).join('');
  const ring = { fill: COLOURS.deck, stroke: COLOURS.warning, 'stroke-width': 0.25, 'stroke-dasharray': '0.7 0.5' };
  return {
    floor: [
      shape(rivets, { stroke: COLOURS.line, 'stroke-width': 0.3, 'stroke-dasharray': '0.3 1.7' }),
      ground('attacker', disc(CENTRE, CENTRE_ZONE_INCHES)),
    ],
    marks: [
      shape(disc(CENTRE, CONTROL_INCHES), ring),
      measure(CENTRE, [MIDDLE + CENTRE_ZONE_INCHES, MIDDLE], `${CENTRE_ZONE_INCHES}"`, [34, 22.2]),
      marker(CENTRE),
      note([MIDDLE, 29], `Control: ${CONTROL_INCHES}"`, { fill: COLOURS.warning }),
      banner('attacker', [MIDDLE, 15]),
      note([MIDDLE, 45], 'OUTER HULL', { 'letter-spacing': 3, fill: COLOURS.steel }),
      ...EDGES.map((edge) => edgeArrows(edge, 'defender')),
    ],
    keys: [
      way('defender', 'The Defender’s whole army: a random edge for each unit'),
      { symbol: marker, words: 'The objective, at the table’s centre' },
      { words: 'All is Cold Void, with terrain on a quarter at most' },
    ],
    summary: `The Attacker deploys within ${CENTRE_ZONE_INCHES}" of the objective, and a ring marks the ${CONTROL_INCHES}" that control it.`,
  };
}
