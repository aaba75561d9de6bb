import { activationOf, hitsOn } from '../../rules/gravity/battle.ts';
import type { Vessel } from '../../rules/gravity/field.ts';
import { distance, type Point } from '../../rules/gravity/geometry.ts';
import type { FieldView } from '../../views/gravity.ts';
import { COLOURS, label, tag, WIDTH } from '../svg.ts';
import type { ChartFrame } from './frame.ts';
import { type Footprint, textWidth } from './labels.ts';
import { liveryOf } from './liveries.ts';
import { flownPoints, trace, VESSEL_RADIUS } from './shapes.ts';

const BADGE_RADIUS = 15;
/** Where a badge may stand, from its vessel. The first is on its right shoulder, so that its bow still shows. */
const OFFSETS: readonly Point[] = [
  { x: 30, y: -12 },
  { x: 30, y: 14 },
  { x: -30, y: 14 },
  { x: 0, y: 33 },
  { x: 0, y: -33 },
  { x: -30, y: -12 },
];
const KEY_ROW = 42;

/** That it has activated, or the hits that it has taken. */
type Mark = 'activated' | number;

function marksOn(view: FieldView, vessel: Vessel): Mark[] {
  const hits = hitsOn(view, vessel);
  return [...(activationOf(view, vessel) ? (['activated'] as const) : []), ...(hits > 0 ? [hits] : [])];
}

export function badgeShape(mark: Mark, { x, y }: Point): string {
  const edge = { stroke: COLOURS.void, 'stroke-width': 2 };
  if (mark === 'activated') {
    const tick = { points: '-7,0 -2,6 7,-6', transform: `translate(${x.toFixed(1)} ${y.toFixed(1)})`, fill: 'none' };
    const disc = tag('circle', { cx: x, cy: y, r: 13, fill: COLOURS.safe, ...edge });
    return disc + tag('polyline', { ...tick, ...edge, 'stroke-width': 4 });
  }
  const width = Math.max(28, textWidth(String(mark), 26));
  const plate = tag('rect', { x: x - width / 2, y: y - 14, width, height: 28, rx: 5, fill: COLOURS.danger, ...edge });
  return plate + label(x, y + 9, String(mark), { fill: COLOURS.void });
}

export interface Badge extends Footprint {
  readonly vessel: Vessel;
  readonly mark: Mark;
  /** From its vessel, before it is enlarged. */
  readonly offset: Point;
}

/**
 * Each badge takes the first place beside its vessel that is clear of every hull and every other badge, or else the
 * roomiest. `size` is how much larger than usual they are all drawn.
 */
export function placeBadges(view: FieldView, vessels: readonly Vessel[], { place }: ChartFrame, size = 1): Badge[] {
  const badges: Badge[] = [];
  for (const vessel of vessels) {
    const from = place(vessel.at);
    const hulls = vessels
      .filter(({ id }) => id !== vessel.id)
      .map(({ at }) => ({ at: place(at), radius: VESSEL_RADIUS * size }));
    const overlap = ({ at, radius }: Badge): number =>
      Math.max(0, ...[...hulls, ...badges].map((other) => radius + other.radius - distance(at, other.at)));
    for (const mark of marksOn(view, vessel)) {
      const places = OFFSETS.map(({ x, y }): Badge => {
        const offset = { x: mark === 'activated' ? -x : x, y };
        const at = { x: from.x + offset.x * size, y: from.y + offset.y * size };
        return { vessel, mark, offset, at, radius: BADGE_RADIUS * size };
      });
      badges.push(places.reduce((best, each) => (overlap(each) < overlap(best) ? each : best)));
    }
  }
  return badges;
}

/** The path that each vessel has flown this round, since no message shows it. */
export function wakes(view: FieldView, framed: ChartFrame): string {
  const paths = view.vessels.map((vessel) => {
    const flight = activationOf(view, vessel)?.flight;
    const style = { stroke: liveryOf(view.fleetOf(vessel)).colour, 'stroke-width': 4, 'stroke-opacity': 0.5 };
    return flight ? trace(framed, 'flown', [...flownPoints(flight), flight.end.at], style) : '';
  });
  return paths.join('');
}

/** A row from `top` down that explains whichever marks are on show. */
export function marksKey(view: FieldView, vessels: readonly Vessel[], top: number): { markup: string; height: number } {
  const shown = vessels.flatMap((vessel) => marksOn(view, vessel));
  const examples = [shown.find((mark) => mark === 'activated'), shown.find((mark) => mark !== 'activated')];
  const entries = examples
    .filter((mark) => mark !== undefined)
    .map((mark, side) => {
      const x = 40 + side * (WIDTH / 2 - 40);
      const y = top + KEY_ROW / 2;
      const words = mark === 'activated' ? 'Activated' : 'Hits taken';
      return (
        badgeShape(mark, { x: x + 16, y }) + label(x + 40, y + 10, words, { 'font-size': 28, 'text-anchor': 'start' })
      );
    });
  return { markup: entries.join(''), height: entries.length > 0 ? KEY_ROW : 0 };
}
