import { spotWords } from '../../../messages/counters/words.ts';
import { deckScene } from '../../../messages/deck/blocks.ts';
import { pixelOf, watchedBy } from '../../../pictures/deck/counters.ts';
import { boxOf, type DeckFrame, frameOf, RIM } from '../../../pictures/deck/frame.ts';
import { deckGround } from '../../../pictures/deck/picture.ts';
import type { DeckScene } from '../../../pictures/deck/scene.ts';
import { doorLeaf, marker, markerBox } from '../../../pictures/deck/tokens.ts';
import type { Changes } from '../../../rules/attacks/order.ts';
import { areaAt } from '../../../rules/deck/places.ts';
import type { Plan } from '../../../rules/deck/plan.ts';
import { doorState } from '../../../rules/deck/state.ts';
import { cornerOf } from '../../../rules/deck/table.ts';
import { centreOf, SQUARE } from '../../../rules/geometry/grid.ts';
import { INCH, roundedSpot, type Spot } from '../../../rules/geometry/spot.ts';
import type { Point } from '../../../rules/gravity/geometry.ts';
import { opposite, type Side } from '../../../rules/side.ts';
import { sightRange } from '../../../rules/skirmish/sight.ts';
import type { StructureRef } from '../../../rules/skirmish/status.ts';
import type { ListedOrder } from '../../../views/orders.ts';
import type { DeckMap } from '../../deck-map.ts';
import type { Query } from '../../orders.ts';
import type { Line } from '../line.ts';
import type { Scenery } from '../stage.tsx';

export interface AtCounter {
  readonly kind: 'counter';
  readonly side: Side;
  readonly number: number;
  readonly to?: Spot;
  readonly via?: readonly Spot[];
}

export interface Attacking {
  readonly kind: 'attack';
  readonly side: Side;
  readonly number: number;
  readonly target?: number;
  readonly weapon?: string;
  readonly changes: Changes;
  readonly dice?: string;
}

/** A whole unit's order, which is previewed and then rolled. */
export interface Ordering {
  readonly kind: 'order';
  readonly order: ListedOrder;
  readonly dice?: string;
}

export interface Reading {
  readonly kind: 'result';
  readonly of: Query & { readonly type: 'dice' | 'hits' };
  /** The viewer's own, if it has just acted. */
  readonly blip?: number;
  readonly showsDice?: boolean;
}

/** With no `blip` they are the army's. */
export interface SettingOrders {
  readonly kind: 'standing';
  readonly blip: number | null;
}

export interface Picking {
  readonly kind: 'vent' | 'quadrant' | 'objectives';
  readonly picks: readonly string[];
}

export interface Templating {
  readonly kind: 'templates';
  readonly spots: readonly Spot[];
}

/** What the player is in the middle of. */
export type DeckTask =
  | AtCounter
  | Attacking
  | Picking
  | Templating
  | Ordering
  | Reading
  | SettingOrders
  | StructureRef
  | { readonly kind: 'reserve' }
  | null;

export interface Laid {
  readonly scene: DeckScene;
  readonly frame: DeckFrame;
  readonly scenery: Scenery;
  /** The nearest on the table. */
  spotAt(at: Point): Spot;
  pixel(spot: Spot): Point;
}

export interface DeckTable extends Laid {
  readonly map: DeckMap;
  /** The side that the viewer may act for. */
  readonly player: Side | null;
  readonly line: Line;
  begin(task: DeckTask): void;
  drawTable(): void;
}

/** The doors and objectives, and where each is in the picture. */
export function structuresOf({ scene: { plan, objectives }, frame }: Laid): (StructureRef & { readonly at: Point })[] {
  const doors = plan.doors.map(
    (door) => ({ kind: 'door', number: door.number, at: centreOf(boxOf(frame, door)) }) as const,
  );
  const markers = objectives?.markers.map(
    (each) =>
      ({ kind: 'objective', number: each.number, at: centreOf(markerBox(frame, objectives.goal, each)) }) as const,
  );
  return [...doors, ...(markers ?? [])];
}

function spotOf(plan: Plan, { table, scale }: DeckFrame, { x, y }: Point): Spot {
  const [corner, tenths] = [cornerOf(plan), (SQUARE * INCH) / scale];
  const within = (value: number, most: number): number => Math.max(0, Math.min(most, value * tenths));
  return roundedSpot(within(x - table.x, corner.x), within(table.y + table.height - y, corner.y));
}

export function sceneryOf(plan: Plan, frame: DeckFrame, ground: string): Scenery {
  const { table, scale } = frame;
  const describe = (at: Point): string => {
    const spot = spotOf(plan, frame, at);
    return `${spotWords(spot)} ${areaAt(plan, spot) ?? ''}`.trim();
  };
  return { top: table.y - RIM, bottom: table.y + table.height + RIM, inch: scale / SQUARE, ground, describe };
}

/** The deck as the pictures draw it, less whatever moves or must keep its size. Null if there is no plan. */
export function lay(map: DeckMap): Laid | null {
  const scene = deckScene(map);
  if (!scene) return null;
  const { plan, state, objectives } = scene;
  const frame = frameOf(plan);
  const { side } = map;
  const own = side && {
    side,
    names: [],
    preview: null,
    watched: watchedBy(scene, opposite(side), sightRange(map.mission), map.farSighted[opposite(side)]),
  };
  const counters = { placed: [], sightLines: [], templates: [] };
  const ground = [
    deckGround({ ...scene, counters, own: own ?? undefined }, frame),
    ...plan.doors.map((door) => doorLeaf(frame, door, doorState(state, door.number))),
    ...(objectives?.markers.map((each) =>
      marker(frame, objectives.goal, each, objectives.destroyed.includes(each.number)),
    ) ?? []),
  ].join('');
  return {
    scene,
    frame,
    scenery: sceneryOf(plan, frame, ground),
    spotAt: (at) => spotOf(plan, frame, at),
    pixel: (spot) => pixelOf(frame, spot),
  };
}
