import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { trace } from '../../../pictures/deck/counters.ts';
import { joinedPath } from '../../../pictures/deck/frame.ts';
import { COLOURS, tag } from '../../../pictures/svg.ts';
import { floorOf } from '../../../rules/deck/floor.ts';
import { groundWithin } from '../../../rules/geometry/reachable.ts';
import { opposite, type Side } from '../../../rules/side.ts';
import { placedOn } from '../../../rules/skirmish/tabletop.ts';
import { Markup } from '../markup.tsx';
import { unitOf } from './offers.tsx';
import type { AtCounter, DeckTable } from './table.ts';

/** Dark enough for the enemy's sight to show through. */
const MOVE_FLOOR = '#17603a';
const RUN_FLOOR = '#5c4d17';

function shading({ map, scene, frame }: DeckTable, side: Side, number: number): string {
  const reach = unitOf(map, side, number)?.reach;
  const spot = map.mission.ground.positions[side][number]?.spot;
  if (!reach || !spot) return '';
  const floor = floorOf(scene.plan, scene.state);
  const enemies = placedOn(map, opposite(side)).map((enemy) => enemy.spot);
  const ground = (most: number, stroke: string, fill: string): string => {
    const shapes = groundWithin(floor, spot, most, enemies).map((polygon) => `${trace(frame, polygon)}z`);
    // The fill goes over the stroke, which leaves a line round the whole and none between its parts.
    return joinedPath(shapes, { fill, stroke, 'stroke-width': 7, 'stroke-linejoin': 'round', 'paint-order': 'stroke' });
  };
  const run = reach.run > reach.move ? ground(reach.run, COLOURS.warning, RUN_FLOOR) : '';
  return tag('g', { opacity: 0.55 }, run, ground(reach.move, COLOURS.safe, MOVE_FLOOR));
}

/** Where a unit may still move to, and Run to. */
export function Reach({ table, task: { side, number } }: { table: DeckTable; task: AtCounter }): JSX.Element {
  return <Markup svg={useMemo(() => shading(table, side, number), [table.map, side, number])} />;
}
