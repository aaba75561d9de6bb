import type { Plan } from '../../rules/deck/plan.ts';
import { quadrantOf } from '../../rules/deck/tiles.ts';
import { BANDS, type Quadrant } from '../../rules/geometry/compass.ts';
import { centreOf, grow, SQUARE } from '../../rules/geometry/grid.ts';
import { SIDES, type Side } from '../../rules/side.ts';
import { CENTRE_ZONE_INCHES } from '../../rules/skirmish/zones.ts';
import { COLOURS, label } from '../svg.ts';
import { type Box, boxOf, boxOutline, type DeckFrame, d, joinedPath } from './frame.ts';
import type { DeckZones } from './scene.ts';

/** Inches: from the centre in Wrecking, and from the edges in Salvation. */
const REACH = 6;

export interface ZoneShape {
  readonly side: Side;
  readonly shape: string;
  /** Its name, written on the rim beside it. */
  readonly tag: string;
}

const CIRCLE_CORNERS = 90;

/** The Attacker's circle about the centre, cut short where a small table ends. */
function centreZone({ table, scale }: DeckFrame): ZoneShape {
  const centre = centreOf(table);
  const radius = (CENTRE_ZONE_INCHES / SQUARE) * scale;
  const within = (offset: number, size: number): number => Math.max(-size / 2, Math.min(size / 2, offset));
  const corners = Array.from({ length: CIRCLE_CORNERS }, (_, index) => {
    const angle = (2 * Math.PI * index) / CIRCLE_CORNERS;
    const x = centre.x + within(radius * Math.cos(angle), table.width);
    const y = centre.y + within(radius * Math.sin(angle), table.height);
    return d`${x} ${y}`;
  });
  const style = { fill: COLOURS.attacker, 'font-weight': 700, 'font-size': 24 };
  const tag = label(centre.x, table.y - 12, `ATTACKER: WITHIN ${CENTRE_ZONE_INCHES}"`, style);
  return { side: 'attacker', shape: `M${corners.join('L')}z`, tag };
}

export function zonesOf(plan: Plan, frame: DeckFrame, zones: DeckZones): ZoneShape[] {
  if (zones.type === 'allornothing') return [centreZone(frame)];
  return SIDES.flatMap((side) => {
    const place = zones[side];
    if (place === null || (zones.type === 'salvation' && side === 'defender')) return [];
    const style = { fill: COLOURS[side], 'font-weight': 700, 'font-size': 24 };
    if (typeof place === 'number') {
      const box = band(frame, place);
      const tag = upright(frame.table.x - 12, centreOf(box).y, side.toUpperCase(), style);
      return [{ side, shape: boxOutline(grow(box, -2)), tag }];
    }
    const box = boxOf(frame, quadrantOf(plan, place));
    const y = place.startsWith('n') ? box.y - 12 : box.y + box.height + 28;
    const shape = quarter(box, place, (REACH / SQUARE) * frame.scale, zones.type === 'salvation');
    return [{ side, shape, tag: label(centreOf(box).x, y, side.toUpperCase(), style) }];
  });
}

export function tint({ side, shape }: ZoneShape): string {
  return joinedPath([shape], { fill: COLOURS[side], 'fill-opacity': 0.17 });
}

/** Solid for the Attacker and dotted for the Defender. */
export function border({ side, shape }: ZoneShape): string {
  return joinedPath([shape], {
    stroke: COLOURS[side],
    'stroke-width': 4,
    'stroke-dasharray': side === 'defender' ? '7 5' : undefined,
  });
}

/** All four bands, numbered on the east rim, whether or not anyone has chosen yet. */
export function bandMarks(frame: DeckFrame): string {
  return BANDS.map((number) => {
    const box = band(frame, number);
    const line = joinedPath([boxOutline(box)], { stroke: COLOURS.steel, 'stroke-width': 2, 'stroke-dasharray': '3 6' });
    return (
      line +
      upright(box.x + box.width + 28, centreOf(box).y, `BAND ${number}`, { fill: COLOURS.steel, 'font-size': 24 })
    );
  }).join('');
}

function band({ table }: DeckFrame, number: number): Box {
  const height = table.height / BANDS.length;
  return { ...table, y: table.y + (number - 1) * height, height };
}

function upright(x: number, y: number, words: string, style: Record<string, string | number>): string {
  return label(x, y, words, { ...style, transform: d`rotate(-90 ${x} ${y})` });
}

/** From the table's corner: a strip along both edges, or the whole quarter less a bite at the table's centre. */
function quarter(box: Box, quadrant: Quadrant, reach: number, edgesOnly: boolean): string {
  const [east, south] = [quadrant.endsWith('w') ? 1 : -1, quadrant.startsWith('n') ? 1 : -1];
  const corner = d`M${east > 0 ? box.x : box.x + box.width} ${south > 0 ? box.y : box.y + box.height}h${east * box.width}`;
  const [across, down] = [east * (box.width - reach), south * (box.height - reach)];
  if (edgesOnly) return corner + d`v${south * reach}h${-across}v${down}h${-east * reach}z`;
  const sweep = east === south ? 0 : 1;
  return corner + d`v${down}a${reach} ${reach} 0 0 ${sweep} ${-east * reach} ${south * reach}h${-across}z`;
}
