import { SIDE_NAMES, zoneName } from '../../rules/campaign/terms.ts';
import type { Goal } from '../../rules/deck/goals.ts';
import {
  BANDS,
  EDGES,
  EDGES_OF,
  type Edge,
  OPPOSITE_EDGE,
  type Quadrant,
  type Zone,
} from '../../rules/geometry/compass.ts';
import type { Scenario } from '../../rules/mission/scenario.ts';
import { type BySide, SIDES, type Side } from '../../rules/side.ts';
import { COLOURS } from '../svg.ts';
import { SKETCHES } from './goals.ts';
import { allOrNothing } from './hull.ts';
import {
  banner,
  box,
  type Diagram,
  type DiagramPoint,
  disc,
  edgeArrows,
  ground,
  measure,
  note,
  SIZE,
  shape,
  TILE_INCHES,
  way,
} from './table.ts';

export type Zones = BySide<Zone | null>;

function quarterOf(zone: Zone | null): Quadrant | null {
  return typeof zone === 'string' ? zone : null;
}

/** Quarters are drawn as the north-west one, then reflected. */
function reflect(quarter: Quadrant, [x, y]: DiagramPoint): DiagramPoint {
  return [quarter.endsWith('e') ? SIZE - x : x, quarter.startsWith('s') ? SIZE - y : y];
}

function reflection(quarter: Quadrant): string {
  const [x, y] = reflect(quarter, [0, 0]);
  return `translate(${x} ${y}) scale(${x ? -1 : 1} ${y ? -1 : 1})`;
}

function placed(zones: Zones): string {
  const each = (side: Side, zone: Zone | null): string =>
    `The ${SIDE_NAMES[side]} ${zone === null ? 'has no zone yet' : `deploys in ${zoneName(zone)}`}.`;
  return SIDES.map((side) => each(side, zones[side])).join(' ');
}

function voidStrike(zones: Zones): Diagram {
  const bands = SIDES.flatMap((side) => {
    const zone = zones[side];
    return typeof zone === 'number' ? [{ side, top: (zone - 1) * TILE_INCHES }] : [];
  });
  const home: Edge = zones.attacker === 1 ? 'north' : 'south';
  return {
    floor: bands.map(({ side, top }) => ground(side, box([0, top], SIZE, TILE_INCHES))),
    marks: [
      ...BANDS.flatMap((band) => [
        note([4.5, band * TILE_INCHES - 6.4], String(band), { 'font-size': 44, dy: 10 }),
        measure([45.5, (band - 1) * TILE_INCHES], [45.5, band * TILE_INCHES], '12"', [42.6, band * TILE_INCHES - 6]),
      ]),
      ...bands.map(({ side, top }) => banner(side, [24, top + 6.2])),
      ...EDGES.map((edge) => edgeArrows(edge, edge === home ? 'attacker' : 'defender')),
    ],
    keys: [
      way('attacker', 'Attacking reserves: the Attacker’s own edge'),
      way('defender', 'Defending reserves: any other edge'),
    ],
    summary: `Four bands of 12", numbered from the north. ${placed(zones)}`,
  };
}

function wrecking(goal: Goal, zones: Zones, named: Edge | null, rolled?: number): Diagram {
  const taken = SIDES.flatMap((side) => {
    const quarter = quarterOf(zones[side]);
    return quarter ? [{ side, quarter }] : [];
  });
  const home = quarterOf(zones.attacker);
  const entries = named ? [named] : home ? EDGES_OF[home] : [];
  const sketch = SKETCHES[goal];
  return {
    floor: taken.map(({ side, quarter }) => ground(side, 'M0 0H24V18A6 6 0 0 0 18 24H0z', reflection(quarter))),
    marks: [
      shape(disc([24, 24], 6), {
        fill: COLOURS.deck,
        stroke: COLOURS.text,
        'stroke-width': 0.15,
        'stroke-dasharray': '0.7 0.5',
      }),
      measure([24, 24], [30, 24], '6"', [26.4, 22.2]),
      ...taken.map(({ side, quarter }) => banner(side, reflect(quarter, [12, 6.2]))),
      sketch.draw(reflect(quarterOf(zones.defender) ?? 'ne', [6, 18]), rolled),
      ...EDGES.filter((edge) => edge !== named).map((edge) => edgeArrows(edge, 'defender')),
      ...entries.map((edge) => edgeArrows(edge, 'attacker')),
    ],
    keys: [
      way('attacker', `Attacking reserves: ${named ? `the ${named} edge` : 'one named edge of their quarter'}`),
      way('defender', 'Defending reserves: any other edge'),
      { symbol: sketch.symbol, words: sketch.words(rolled) },
      { words: 'Objectives are a sketch: the Defender places them' },
    ],
    summary: `${placed(zones)} A circle marks 6" from the centre.`,
  };
}

function salvation(quarter: Quadrant, named: Edge | null): Diagram {
  const at = (...spot: DiagramPoint): DiagramPoint => reflect(quarter, spot);
  const [x, y] = at(33, 30);
  const exits = (named ? [named] : EDGES_OF[quarter]).map((edge) => OPPOSITE_EDGE[edge]);
  return {
    floor: [
      ground('attacker', 'M0 0H24V6H6V24H0z', reflection(quarter)),
      ground('defender', 'M36 0V6A12 12 0 0 1 24 18H18V24A12 12 0 0 1 6 36H0V48H48V0z', reflection(quarter)),
    ],
    marks: [
      banner('attacker', at(13, 3.1)),
      banner('defender', [x, y - 1.7]),
      note([x, y + 1.7], 'over 12" from every Attacker', { 'font-weight': 500, 'font-size': 24 }),
      measure(at(0, 20), at(6, 20), '6"', at(3, 18)),
      measure(at(6, 20), at(18, 20), '12"', at(12, 18)),
      ...EDGES.map((edge) => edgeArrows(edge, 'defender')),
      ...exits.map((edge) => edgeArrows(edge, 'escape')),
    ],
    keys: [
      way(
        'escape',
        `Escape: the ${named ? `${OPPOSITE_EDGE[named]} edge` : 'edge opposite the one the Attacker names'}`,
      ),
      way('defender', 'Defending reserves: any edge'),
    ],
    summary: `The Attacker deploys within 6" of the two table edges of ${zoneName(quarter)}, and the Defender over 12" from every Attacker. The way out is ${exits.join(' or ')}.`,
  };
}

/** With no zones chosen, an example. */
export function planOf(scenario: Scenario, zones: Zones | null, named: Edge | null, rolled?: number): Diagram {
  if (scenario.goal) return wrecking(scenario.goal, zones ?? { attacker: 'sw', defender: 'ne' }, named, rolled);
  if (scenario.type === 'voidstrike') return voidStrike(zones ?? { attacker: 4, defender: 1 });
  return scenario.type === 'salvation' ? salvation(quarterOf(zones?.attacker ?? null) ?? 'sw', named) : allOrNothing();
}
