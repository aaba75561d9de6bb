import { GOAL_NAMES, MISSION_NAMES, SIDE_NAMES } from '../messages/terms.ts';
import type { Goal, Scenario } from '../rules/missions.ts';
import { type BySide, SIDES, type Side } from '../rules/side.ts';
import type { Zone } from '../rules/zones.ts';
import { SKETCHES } from './deployment-goals.ts';
import {
  along,
  arrow,
  BOTTOM,
  box,
  deck,
  disc,
  EDGES,
  type Edge,
  ground,
  KEY_ROW,
  type Key,
  legend,
  measure,
  note,
  SIZE,
  type Spot,
  shape,
  TILE,
  tiles,
  type Way,
} from './deployment-table.ts';
import { COLOURS, canvas, label, type Picture, tag, WIDTH } from './svg.ts';

type Zones = BySide<Zone | null>;
type Quarter = Extract<Zone, string>;

interface Plan {
  /** Beneath the tiles' seams, and above them. */
  readonly floor: readonly string[];
  readonly marks: readonly string[];
  readonly keys: readonly Key[];
  /** Who deploys where, for the alt text. */
  readonly summary: string;
}

const QUARTERS: Readonly<Record<Quarter, readonly [Edge, Edge]>> = {
  nw: ['north', 'west'],
  ne: ['north', 'east'],
  sw: ['south', 'west'],
  se: ['south', 'east'],
};

function quarterOf(zone: Zone | null): Quarter | null {
  return typeof zone === 'string' ? zone : null;
}

/** Quarters are drawn as the north-west one, then reflected. */
function reflect(quarter: Quarter, [x, y]: Spot): Spot {
  return [quarter.endsWith('e') ? SIZE - x : x, quarter.startsWith('s') ? SIZE - y : y];
}

function reflection(quarter: Quarter): string {
  const [x, y] = reflect(quarter, [0, 0]);
  return `translate(${x} ${y}) scale(${x ? -1 : 1} ${y ? -1 : 1})`;
}

function banner(side: Side, spot: Spot): string {
  return note(spot, SIDE_NAMES[side].toUpperCase(), { 'font-size': 34, 'letter-spacing': 2, fill: COLOURS[side] });
}

function way(kind: Way, words: string): Key {
  return { symbol: ([x, y]: Spot): string => arrow(kind, `translate(${x} ${y})`), words };
}

function placed(zones: Zones, where: (zone: Zone) => string): string {
  const each = (side: Side, zone: Zone | null): string =>
    `The ${SIDE_NAMES[side]} ${zone === null ? 'has no zone yet' : `deploys in ${where(zone)}`}.`;
  return SIDES.map((side) => each(side, zones[side])).join(' ');
}

function quarterName(zone: Zone): string {
  return `the ${QUARTERS[quarterOf(zone) ?? 'nw'].join('-')} quarter`;
}

function voidStrike(zones: Zones): Plan {
  const bands = SIDES.flatMap((side) => {
    const zone = zones[side];
    return typeof zone === 'number' ? [{ side, top: (zone - 1) * TILE }] : [];
  });
  const home: Edge = zones.attacker === 1 ? 'north' : 'south';
  return {
    floor: bands.map(({ side, top }) => ground(side, box([0, top], SIZE, TILE))),
    marks: [
      ...[1, 2, 3, 4].flatMap((band) => [
        note([4.5, band * TILE - 6.4], String(band), { 'font-size': 44, 'dominant-baseline': 'auto', dy: 10 }),
        measure([45.5, (band - 1) * TILE], [45.5, band * TILE], '12"', [42.6, band * TILE - 6]),
      ]),
      ...bands.map(({ side, top }) => banner(side, [24, top + 6.2])),
      ...EDGES.map((edge) => along(edge, edge === home ? 'attacker' : 'defender')),
    ],
    keys: [
      way('attacker', 'Attacking reserves: the Attacker’s own edge'),
      way('defender', 'Defending reserves: any other edge'),
    ],
    summary: `Four bands of 12", numbered from the north. ${placed(zones, (zone) => `band ${zone}`)}`,
  };
}

function wrecking(goal: Goal, zones: Zones): Plan {
  const taken = SIDES.flatMap((side) => {
    const quarter = quarterOf(zones[side]);
    return quarter ? [{ side, quarter }] : [];
  });
  const home = quarterOf(zones.attacker);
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
      sketch.draw(reflect(quarterOf(zones.defender) ?? 'ne', [6, 18])),
      ...(home ? EDGES.map((edge) => along(edge, 'defender')) : []),
      ...(home ? QUARTERS[home].map((edge) => along(edge, 'attacker')) : []),
    ],
    keys: [
      way('attacker', 'Attacking reserves: the Attacker names one of these edges'),
      way('defender', 'Defending reserves: any edge but the one named'),
      sketch,
      { symbol: (): string => '', words: 'Objectives are a sketch: the Defender places them' },
    ],
    summary: `${placed(zones, quarterName)} A circle marks 6" from the centre.`,
  };
}

function salvation(quarter: Quarter): Plan {
  const at = (x: number, y: number): Spot => reflect(quarter, [x, y]);
  const exits = EDGES.filter((edge) => !QUARTERS[quarter].includes(edge));
  return {
    floor: [
      ground('attacker', 'M0 0H24V6H6V24H0z', reflection(quarter)),
      ground('defender', 'M36 0V6A12 12 0 0 1 24 18H18V24A12 12 0 0 1 6 36H0V48H48V0z', reflection(quarter)),
    ],
    marks: [
      banner('attacker', at(13, 3.1)),
      banner('defender', at(33, 30)),
      note(at(33, 33.4), 'over 12" from every Attacker', { 'font-weight': 500, 'font-size': 24 }),
      measure(at(0, 20), at(6, 20), '6"', at(3, 18)),
      measure(at(6, 20), at(18, 20), '12"', at(12, 18)),
      ...EDGES.map((edge) => along(edge, 'defender')),
      ...exits.map((edge) => along(edge, 'escape')),
    ],
    keys: [
      way('escape', 'Escape: the edge opposite the one the Attacker names'),
      way('defender', 'Defending reserves: any edge'),
    ],
    summary: `The Attacker deploys within 6" of the two table edges of ${quarterName(quarter)}, and the Defender over 12" from every Attacker. The way out is ${exits.join(' or ')}.`,
  };
}

const STRUCTURES = [
  box([5, 6], 9, 5),
  box([33, 36], 10, 6),
  box([35, 15], 4, 9),
  box([9, 28], 4, 10),
  box([21, 40], 5, 4),
];
const GUN_TOWERS: readonly Spot[] = [
  [28, 8],
  [41, 6],
  [5, 19],
  [29, 33],
];
const METAL = { fill: COLOURS.line, stroke: COLOURS.steel, 'stroke-width': 0.25 };

function outerHull(): Plan {
  const rivets = [1, 11, 13, 23, 25, 35, 37, 47].map((y) => `M0.85 ${y}H${SIZE}`).join('');
  const barrels = GUN_TOWERS.map(([x, y]) => `M${x} ${y - 0.6}h5M${x} ${y + 0.6}h5`).join('');
  return {
    floor: [shape(rivets, { stroke: COLOURS.line, 'stroke-width': 0.3, 'stroke-dasharray': '0.3 1.7' })],
    marks: [
      shape(STRUCTURES.join(''), METAL),
      shape(barrels, { stroke: COLOURS.steel, 'stroke-width': 0.5 }),
      shape(GUN_TOWERS.map((spot) => disc(spot, 2.4)).join(''), METAL),
      shape(GUN_TOWERS.map((spot) => disc(spot, 1)).join(''), METAL),
      note([22, 20], 'OUTER HULL', { 'font-size': 44, 'letter-spacing': 3 }),
      note([22, 23.8], 'Cold Void everywhere', { fill: COLOURS.defender }),
      measure([0, -2], [SIZE, -2], '48"', [24, -2]),
      measure([-2, 0], [-2, TILE], '12"', [-4.6, 6]),
    ],
    keys: [
      {
        symbol: ([x, y]: Spot): string => shape(box([x - 1, y - 1], 2), METAL),
        words: 'Terrain covers a quarter of the table at most',
      },
      { symbol: (): string => '', words: 'Agree the zones and the objective between you' },
    ],
    summary: 'The outer hull, all of it Cold Void, with a few gun towers and blocks of machinery.',
  };
}

function planOf(scenario: Scenario, zones: Zones | null): Plan {
  if (scenario.type === 'wrecking') return wrecking(scenario.goal, zones ?? { attacker: 'sw', defender: 'ne' });
  if (scenario.type === 'voidstrike') return voidStrike(zones ?? { attacker: 4, defender: 1 });
  return scenario.type === 'salvation' ? salvation(quarterOf(zones?.attacker ?? null) ?? 'sw') : outerHull();
}

function stamp(example: boolean): string {
  const colour = example ? COLOURS.warning : COLOURS.safe;
  const outline = { fill: 'none', stroke: colour, 'stroke-width': 3, 'stroke-dasharray': example ? '9 6' : undefined };
  return (
    tag('rect', { x: WIDTH - 196, y: 26, width: 168, height: 46, rx: 6, ...outline }) +
    label(WIDTH - 112, 58, example ? 'EXAMPLE' : 'THIS GAME', { fill: colour, 'font-weight': 700, 'letter-spacing': 2 })
  );
}

/** The table from above: this game's zones, or an example until one is chosen. A free table has no deployment. */
export function deploymentPicture(scenario: Scenario, zones: Zones): Picture | null {
  if (scenario.type === 'free') return null;
  // Only the Attacker has a zone in Salvation, and nobody on the hull.
  const deciding = {
    voidstrike: [zones.attacker],
    wrecking: [zones.attacker, zones.defender],
    salvation: [zones.attacker],
    allornothing: [],
  };
  const example = deciding[scenario.type].every((zone) => zone === null);
  const { floor, marks, keys, summary } = planOf(scenario, example ? null : zones);
  const title = MISSION_NAMES[scenario.type] + (scenario.goal ? `: ${GOAL_NAMES[scenario.goal]}` : '');
  const svg = canvas(
    BOTTOM + 66 + keys.length * KEY_ROW,
    label(30, 62, title, { 'text-anchor': 'start', 'font-size': 42, 'font-weight': 700 }),
    label(30, 100, '48" square, 16 tiles of 12". North is up.', { 'text-anchor': 'start', fill: COLOURS.steel }),
    stamp(example),
    deck(),
    ...floor,
    tiles(),
    ...marks,
    legend(keys),
  );
  const opening = `${title}: ${example ? 'an example' : 'this game’s'} deployment on a 48" table of 16 tiles.`;
  return { name: 'deployment.png', alt: [opening, summary, ...keys.map(({ words }) => `${words}.`)].join(' '), svg };
}
