import { point } from '../../../messages/gravity/words.ts';
import { captionsOf } from '../../../pictures/gravity/chart.ts';
import { axes, type ChartFrame, frame, gridded } from '../../../pictures/gravity/frame.ts';
import { captions } from '../../../pictures/gravity/labels.ts';
import { type Livery, liveryOf } from '../../../pictures/gravity/liveries.ts';
import { type Badge, placeBadges, wakes } from '../../../pictures/gravity/marks.ts';
import { bodyShapes, legend } from '../../../pictures/gravity/shapes.ts';
import { tag } from '../../../pictures/svg.ts';
import type { Vessel } from '../../../rules/gravity/field.ts';
import type { Point } from '../../../rules/gravity/geometry.ts';
import type { FieldView } from '../../../views/gravity.ts';
import type { ChartMap } from '../../chart-map.ts';
import { nearest, type Scenery } from '../stage.tsx';

const CAPTION_SIZE = 22;
/** How much larger than the picture's a token is drawn when a phone shows the whole chart. */
const TOKEN_SIZE = 1.15;

export interface ChartScene {
  readonly map: ChartMap;
  readonly view: FieldView;
  readonly framed: ChartFrame;
  readonly scenery: Scenery;
  readonly badges: readonly Badge[];
  /** To a tenth of an inch. */
  onTable(at: Point): Point;
  vesselAt(at: Point, reach: number): Vessel | undefined;
  livery(vessel: Vessel): Livery;
}

export const toTenth = (number: number): number => Math.round(number * 10) / 10;

/** A night side for each body. */
function lit({ place, scale }: ChartFrame, bodies: FieldView['bodies']): string {
  const stops = ['#dfe8f5', '#7d91ac', '#1c2738'].map((colour, index) =>
    tag('stop', { offset: index / 2, 'stop-color': colour }),
  );
  const globes = bodies.map(({ at, diameter }) =>
    tag('circle', { cx: place(at).x, cy: place(at).y, r: (diameter / 2) * scale, fill: 'url(#lit)' }),
  );
  return tag('radialGradient', { id: 'lit', cx: 0.32, cy: 0.3, r: 0.8 }, ...stops) + globes.join('');
}

export function chartScene(map: ChartMap): ChartScene {
  const view: FieldView = {
    ...map,
    nameOf: ({ id, mark }) => map.names[id]?.name ?? mark,
    isNamed: ({ id }) => map.names[id]?.typed ?? false,
    ownerOf: () => null,
    fleetOf: ({ pilot }) => map.fleets[pilot] ?? 0,
  };
  const framed = frame({ x: 0, y: 0, ...map.table });
  const { box, scale } = framed;
  const foot = box.y + box.height;
  const onTable = ({ x, y }: Point): Point => ({ x: toTenth((x - box.x) / scale), y: toTenth((foot - y) / scale) });
  const badges = placeBadges(view, view.vessels, framed, TOKEN_SIZE);
  const ground = [
    tag('rect', { ...box, fill: '#080d15' }),
    gridded(framed, bodyShapes(framed, view.bodies), lit(framed, view.bodies), wakes(view, framed)),
    tag('g', { class: 'marginal' }, axes(framed), legend(foot + 66, ['well', 'margin'])),
    captions(captionsOf(view, framed, view.vessels), badges, box, CAPTION_SIZE),
  ].join('');
  return {
    map,
    view,
    framed,
    badges,
    scenery: { top: 0, bottom: foot + 84, inch: scale, ground, describe: (at) => point(onTable(at)) },
    onTable,
    vesselAt: (at, reach) => nearest(view.vessels, (vessel) => framed.place(vessel.at), at, reach),
    livery: (vessel) => liveryOf(view.fleetOf(vessel)),
  };
}
