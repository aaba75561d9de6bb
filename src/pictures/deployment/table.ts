import { SIDE_NAMES } from '../../rules/campaign/terms.ts';
import { EDGES, type Edge } from '../../rules/geometry/compass.ts';
import type { BySide, Side } from '../../rules/side.ts';
import { type Attributes, COLOURS, label, tag, WIDTH } from '../svg.ts';

/* The drawing kit for a table seen from above. Positions are in inches from its north-west corner. */

export const SIZE = 48;
export const TILE_INCHES = 12;
const SCALE = 12;
const LEFT = (WIDTH - SIZE * SCALE) / 2;
const TOP = 168;
export const BOTTOM = TOP + SIZE * SCALE;

export type DiagramPoint = readonly [x: number, y: number];

function pixels([x, y]: DiagramPoint): DiagramPoint {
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

export function box([x, y]: DiagramPoint, width: number, height = width): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

export function disc([x, y]: DiagramPoint, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

/** Words centred on a spot, with a dark rim that lifts them off any hatching. */
export function note(spot: DiagramPoint, words: string, attributes: Attributes = {}): string {
  const [x, y] = pixels(spot);
  const rim = { stroke: COLOURS.void, 'stroke-width': 6, 'stroke-linejoin': 'round', 'paint-order': 'stroke' };
  return label(x, y + 9, words, { 'font-weight': 700, ...rim, ...attributes });
}

export function banner(side: Side, spot: DiagramPoint): string {
  return note(spot, SIDE_NAMES[side].toUpperCase(), { 'font-size': 34, 'letter-spacing': 2, fill: COLOURS[side] });
}

export function tileGrid(): string {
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
const TEXTURES: BySide<string> = {
  attacker: tag('path', { d: 'M0 1.8L1.8 0H2v0.2L0.2 2H0zM0 0h0.2L0 0.2zM2 2h-0.2L2 1.8z' }),
  defender: tag('circle', { cx: 1, cy: 1, r: 0.24 }),
};

export function ground(side: Side, outline: string, transform?: string): string {
  const weave = tag(
    'pattern',
    { id: side, width: 2, height: 2, patternUnits: 'userSpaceOnUse', fill: COLOURS[side] },
    tag('rect', { width: 2, height: 2, 'fill-opacity': 0.18 }),
    tag('g', { 'fill-opacity': 0.4 }, TEXTURES[side]),
  );
  return weave + shape(outline, { transform, fill: `url(#${side})`, stroke: COLOURS[side], 'stroke-width': 0.3 });
}

/** A dimension line, with its figure at `at`. */
export function measure([x1, y1]: DiagramPoint, [x2, y2]: DiagramPoint, figure: string, at: DiagramPoint): string {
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

function arrow(kind: Way, transform: string): string {
  return shape('', { ...ARROWS[kind], transform });
}

/** Arrows outside an edge. Each way has places of its own, so an edge can carry several. */
export function edgeArrows(edge: Edge, kind: Way): string {
  const places = kind === 'defender' ? [6, 18, 30, 42] : [12, 24, 36];
  return places.map((at) => arrow(kind, `rotate(${EDGES.indexOf(edge) * 90} 24 24) translate(${at} -1.9)`)).join('');
}

export interface Key {
  /** Draws the symbol about a spot. */
  readonly symbol?: (spot: DiagramPoint) => string;
  readonly words: string;
}

export function way(kind: Way, words: string): Key {
  return { symbol: ([x, y]: DiagramPoint): string => arrow(kind, `translate(${x} ${y})`), words };
}

export interface Diagram {
  /** Beneath the tiles' seams, and above them. */
  readonly floor: readonly string[];
  readonly marks: readonly string[];
  readonly keys: readonly Key[];
  /** Who deploys where, for the alt text. */
  readonly summary: string;
}

export const KEY_ROW = 38;

export function diagramLegend(keys: readonly Key[]): string {
  return keys
    .map(({ symbol, words }, row) => {
      const y = SIZE + (72 + row * KEY_ROW) / SCALE;
      return (symbol?.([-4.6, y]) ?? '') + label(76, pixels([0, y])[1] + 9, words, { 'text-anchor': 'start' });
    })
    .join('');
}
