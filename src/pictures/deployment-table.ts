import type { Side } from '../rules/side.ts';
import { type Attributes, COLOURS, label, tag, WIDTH } from './svg.ts';

/* The drawing kit for a table seen from above. Positions are in inches from its north-west corner. */

export const SIZE = 48;
export const TILE = 12;
const SCALE = 12;
const LEFT = (WIDTH - SIZE * SCALE) / 2;
const TOP = 168;
export const BOTTOM = TOP + SIZE * SCALE;

export type Spot = readonly [x: number, y: number];

export const EDGES = ['north', 'east', 'south', 'west'] as const;
export type Edge = (typeof EDGES)[number];

function pixels([x, y]: Spot): Spot {
  return [LEFT + x * SCALE, TOP + y * SCALE];
}

/** A path in inches; its stroke's width is in inches too. */
export function shape(d: string, attributes: Attributes): string {
  return tag(
    'g',
    { transform: `translate(${LEFT} ${TOP}) scale(${SCALE})` },
    tag('path', { d, fill: 'none', ...attributes }),
  );
}

export function box([x, y]: Spot, width: number, height = width): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

export function disc([x, y]: Spot, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

/** Words centred on a spot, with a dark rim that lifts them off any hatching. */
export function note(spot: Spot, words: string, attributes: Attributes = {}): string {
  const [x, y] = pixels(spot);
  const rim = { stroke: COLOURS.void, 'stroke-width': 6, 'stroke-linejoin': 'round', 'paint-order': 'stroke' };
  return label(x, y + 9, words, { 'font-weight': 700, ...rim, ...attributes });
}

export function deck(): string {
  return shape(box([0, 0], SIZE), { fill: COLOURS.deck });
}

export function tiles(): string {
  const seams = [12, 24, 36].map((at) => `M${at} 0V${SIZE}M0 ${at}H${SIZE}`).join('');
  return (
    shape(seams, { stroke: COLOURS.steel, 'stroke-opacity': 0.5, 'stroke-width': 0.12 }) +
    shape(box([0, 0], SIZE), { stroke: COLOURS.steel, 'stroke-width': 0.25 })
  );
}

/** The Attacker's ground is striped and the Defender's dotted. */
function texture(side: Side): string {
  const steps = Array.from({ length: SIZE }, (_, index) => index * 2);
  return side === 'attacker'
    ? shape(steps.map((at) => `M${at} 0l${-SIZE} ${SIZE}`).join(''), { stroke: COLOURS[side], 'stroke-width': 0.22 })
    : shape(steps.map((at) => (at < SIZE ? `M1 ${at + 1}H${SIZE}` : '')).join(''), {
        stroke: COLOURS[side],
        'stroke-width': 0.4,
        'stroke-dasharray': '0.4 1.6',
      });
}

export function ground(side: Side, outline: string, transform = ''): string {
  const placed = `translate(${LEFT} ${TOP}) scale(${SCALE}) ${transform}`;
  const area = { d: outline, transform: placed };
  return [
    tag('clipPath', { id: side }, tag('path', area)),
    tag('g', { 'clip-path': `url(#${side})`, 'stroke-opacity': 0.45 }, texture(side)),
    tag('path', { ...area, fill: COLOURS[side], 'fill-opacity': 0.18, stroke: COLOURS[side], 'stroke-width': 0.3 }),
  ].join('');
}

/** A dimension line, with its figure at `at`. */
export function measure([x1, y1]: Spot, [x2, y2]: Spot, figure: string, at: Spot): string {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const transform = `translate(${x1} ${y1}) rotate(${(Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI})`;
  const d = `M0 0H${length}M0.9 -0.55L0.1 0l0.8 0.55M${length - 0.9} -0.55l0.8 0.55l-0.8 0.55`;
  return shape(d, { transform, stroke: COLOURS.text, 'stroke-width': 0.2 }) + note(at, figure);
}

export type Way = Side | 'escape';

/** About the origin, 1" each way, pointing down the page into the table; the escape's points out. */
const ARROWS: Readonly<Record<Way, Attributes>> = {
  attacker: { d: 'M-1.2 -0.9h2.4l-1.2 2z', fill: COLOURS.attacker },
  defender: { d: 'M-1 -0.7h2l-1 1.6z', stroke: COLOURS.defender, 'stroke-width': 0.3 },
  escape: { d: 'M-1.1 0.1l1.1 -1.1l1.1 1.1M-1.1 1.2l1.1 -1.1l1.1 1.1', stroke: COLOURS.safe, 'stroke-width': 0.4 },
};

export function arrow(way: Way, transform: string): string {
  return shape('', { ...ARROWS[way], transform });
}

/** Arrows outside an edge. Each way has places of its own, so an edge can carry several. */
export function along(edge: Edge, way: Way): string {
  const places = way === 'defender' ? [6, 18, 30, 42] : [12, 24, 36];
  return places.map((at) => arrow(way, `rotate(${EDGES.indexOf(edge) * 90} 24 24) translate(${at} -1.9)`)).join('');
}

export interface Key {
  /** Draws the symbol about a spot. */
  readonly symbol: (spot: Spot) => string;
  readonly words: string;
}

export const KEY_ROW = 38;

export function legend(keys: readonly Key[]): string {
  return keys
    .map(({ symbol, words }, row) => {
      const y = SIZE + (72 + row * KEY_ROW) / SCALE;
      return symbol([-4.6, y]) + label(76, pixels([0, y])[1] + 9, words, { 'text-anchor': 'start' });
    })
    .join('');
}
