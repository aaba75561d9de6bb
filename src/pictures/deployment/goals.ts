import type { Goal } from '../../rules/deck/goals.ts';
import { COLOURS } from '../svg.ts';
import { box, type DiagramPoint, disc, type Key, measure, note, shape, TILE_INCHES } from './table.ts';

const SOLID = { fill: COLOURS.warning, stroke: COLOURS.void, 'stroke-width': 0.25 };
const LINE = { stroke: COLOURS.warning, 'stroke-width': 0.4 };

export function marker([x, y]: DiagramPoint): string {
  return shape(`M${x} ${y - 1.5}l1.5 1.5l-1.5 1.5l-1.5 -1.5z`, SOLID);
}

function arch([x, y]: DiagramPoint): string {
  return shape(`M${x - 1.3} ${y + 1.2}v-1.2a1.3 1.3 0 0 1 2.6 0v1.2h-0.8v-1.2a0.5 0.5 0 0 0 -1 0v1.2z`, SOLID);
}

function lift([x, y]: DiagramPoint, side = 2.2): string {
  const [left, top] = [x - side / 2, y - side / 2];
  const cross = `M${left} ${top}l${side} ${side}m0 ${-side}l${-side} ${side}`;
  return shape(box([left, top], side) + cross, { ...SOLID, 'stroke-linejoin': 'round' });
}

function throne(spot: DiagramPoint): string {
  return shape(disc(spot, 1), SOLID);
}

function tileAbout([x, y]: DiagramPoint): string {
  return shape(box([x - TILE_INCHES / 2, y - TILE_INCHES / 2], TILE_INCHES), {
    ...LINE,
    fill: COLOURS.void,
    'fill-opacity': 0.55,
  });
}

interface Sketch extends Pick<Key, 'symbol'> {
  /** `rolled` is the number of objectives, once it is known. */
  words(rolled?: number): string;
  /** `tile` is the centre of a tile that is clear of other labels. */
  draw(tile: DiagramPoint, rolled?: number): string;
}

// Each has room for the most that can be rolled, and any first few of its places make a legal layout.
// biome-ignore format: a table
const DRIVES: readonly DiagramPoint[] = [[6, 18], [18, 30], [30, 18], [42, 30], [6, 30]];
// biome-ignore format: a table
const ARRAYS: readonly DiagramPoint[] = [[-3.4, -3.4], [3.4, 3.4], [3.4, -3.4], [-3.4, 3.4], [0, 0]];
// biome-ignore format: a table
const SUSTAINERS: readonly DiagramPoint[] = [[7, 16], [7, 32], [41, 32], [41, 16], [17.9, 10.5], [30.1, 37.5], [30.1, 10.5], [17.9, 37.5]];

/** One legal way to set out each goal's objectives. */
export const SKETCHES: Readonly<Record<Goal, Sketch>> = {
  drives: {
    symbol: marker,
    words: (rolled) => `${rolled ?? 'D3+2'} markers, each near the centre of its own tile`,
    draw: (_, rolled = 4) => DRIVES.slice(0, rolled).map(marker).join(''),
  },
  augurs: {
    symbol: arch,
    words: (rolled) => `${rolled ?? 'D3+2'} arched wall sections, all on one tile`,
    draw: ([x, y], rolled = 4) =>
      tileAbout([x, y]) +
      ARRAYS.slice(0, rolled)
        .map(([dx, dy]) => arch([x + dx, y + dy]))
        .join(''),
  },
  batteries: {
    symbol: lift,
    words: () => 'One ammunition lift, 4" square',
    draw: ([x, y]: DiagramPoint): string =>
      lift([x, y], 4) + measure([x - 2, y + 3], [x + 2, y + 3], '4"', [x, y + 4.7]),
  },
  sustainers: {
    symbol: marker,
    words: (rolled) => `${rolled ?? 'D6+2'} markers, over 6" from an edge and 12" apart`,
    draw: (_, rolled = 6) =>
      SUSTAINERS.slice(0, rolled).map(marker).join('') +
      measure([7, 17.6], [7, 30.4], 'over 12"', [11.4, 21.6]) +
      measure([42.6, 32], [48, 32], 'over 6"', [44.2, 29.2]),
  },
  bridge: {
    symbol: throne,
    words: () => 'A 2" throne at the centre of the command deck’s tile',
    draw: ([x, y]: DiagramPoint): string =>
      tileAbout([x, y]) + throne([x, y]) + note([x, y - 3.4], 'Command') + note([x, y + 3.2], 'deck'),
  },
};
