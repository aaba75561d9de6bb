import type { Plan } from '../../rules/deck/plan.ts';
import { blockAt, type Rectangle, type Square, wholeOf } from '../../rules/geometry/grid.ts';
import { type Attributes, tag, WIDTH } from '../svg.ts';

/** A rectangle in pixels. */
export type Box = Rectangle;

/** Where the table lies in the picture. */
export interface DeckFrame {
  readonly table: Box;
  /** Pixels along one square. */
  readonly scale: number;
}

/** The armour round the table, which carries the quadrants' and bands' names. */
export const RIM = 42;
const HEADER = 56;
/** A long, narrow table is drawn smaller, so that a phone shows it whole. */
const TALLEST = 1044;

export function frameOf(plan: Plan): DeckFrame {
  const { width, height } = wholeOf(plan.rows);
  const scale = Math.min((WIDTH - 2 * RIM) / width, TALLEST / height);
  return {
    scale,
    table: { x: (WIDTH - width * scale) / 2, y: HEADER + RIM, width: width * scale, height: height * scale },
  };
}

export function boxOf({ table, scale }: DeckFrame, { x, y, width, height }: Rectangle): Box {
  return { x: table.x + x * scale, y: table.y + y * scale, width: width * scale, height: height * scale };
}

export function squareBox(frame: DeckFrame, square: Square): Box {
  return boxOf(frame, blockAt(square, 1, 1));
}

export function boxAround({ x, y }: Square, width: number, height: number): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function rect({ x, y, width, height }: Box, attributes: Attributes): string {
  return tag('rect', { x, y, width, height, ...attributes });
}

/** Path data, written as a template with its numbers rounded. */
export function d(words: TemplateStringsArray, ...numbers: readonly number[]): string {
  return String.raw(words, ...numbers.map((number) => Math.round(number * 10) / 10));
}

export function boxOutline({ x, y, width, height }: Box): string {
  return d`M${x} ${y}h${width}v${height}h${-width}z`;
}

/** Many shapes as one element, which draws far faster than one each. */
export function joinedPath(shapes: readonly string[], attributes: Attributes): string {
  return shapes.length === 0 ? '' : tag('path', { d: shapes.join(''), fill: 'none', ...attributes });
}

/** A rectangle with its corners cut off. */
export function chamfered({ x, y, width, height }: Box, cut: number): string {
  const [across, down] = [width - 2 * cut, height - 2 * cut];
  return d`M${x + cut} ${y}h${across}l${cut} ${cut}v${down}l${-cut} ${cut}h${-across}l${-cut} ${-cut}v${-down}z`;
}
