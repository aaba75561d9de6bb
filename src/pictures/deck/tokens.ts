import type { Marker } from '../../rules/deck/objectives.ts';
import type { Door } from '../../rules/deck/plan.ts';
import type { DoorState } from '../../rules/deck/state.ts';
import { centreOf, grow, SQUARE, type Square } from '../../rules/geometry/grid.ts';
import { CONTROL_INCHES } from '../../rules/mission/compendium.ts';
import { COLOURS, label, tag } from '../svg.ts';
import { type Box, boxAround, boxOf, type DeckFrame, d, joinedPath, rect } from './frame.ts';
import type { Objectives } from './scene.ts';

/** Pixels across a token, whatever the table's scale: its number has to be read. */
export const TOKEN = 34;

function numeral({ x, y }: Square, text: string, fill: string): string {
  return label(x, y + 8.5, text, { 'font-size': 24, 'font-weight': 700, fill });
}

export function star({ x, y }: Square, radii: readonly number[], corners: number): string {
  const points = Array.from({ length: corners }, (_, index) => {
    const [radius, angle] = [radii[index % radii.length] ?? 0, (2 * Math.PI * index) / corners];
    return d`${x + radius * Math.sin(angle)} ${y - radius * Math.cos(angle)}`;
  });
  return `M${points.join('L')}z`;
}

/** A solid block, an empty ring or a burst: the shape tells the state as well as the colour does. */
export function doorToken(centre: Square, state: DoorState, text: string): string {
  const edge = { stroke: COLOURS.void, 'stroke-width': 2 };
  switch (state) {
    case 'shut':
      return (
        rect(boxAround(centre, TOKEN - 2, TOKEN - 2), { fill: COLOURS.warning, rx: 3, ...edge }) +
        numeral(centre, text, COLOURS.void)
      );
    case 'open':
      return (
        tag('circle', {
          cx: centre.x,
          cy: centre.y,
          r: 17,
          fill: COLOURS.void,
          stroke: COLOURS.safe,
          'stroke-width': 3,
        }) + numeral(centre, text, COLOURS.safe)
      );
    case 'destroyed':
      return (
        joinedPath([star(centre, [25, 16], 18)], { fill: COLOURS.danger, ...edge }) +
        numeral(centre, text, COLOURS.void)
      );
  }
}

export function doorLeaf(frame: DeckFrame, shown: Door, state: DoorState): string {
  const box = boxOf(frame, shown);
  const { x, y } = centreOf(box);
  const leaf = box.width > box.height ? d`M${box.x} ${y}h${box.width}` : d`M${x} ${box.y}v${box.height}`;
  const stroke = { 'stroke-width': frame.scale * 0.55 };
  const hazard =
    joinedPath([leaf], { stroke: COLOURS.warning, ...stroke }) +
    joinedPath([leaf], { stroke: COLOURS.void, 'stroke-dasharray': '3 5', 'stroke-dashoffset': 4, ...stroke });
  return state === 'shut' ? hazard : '';
}

export function drawDoor(frame: DeckFrame, shown: Door, state: DoorState): string {
  return doorLeaf(frame, shown, state) + doorToken(centreOf(boxOf(frame, shown)), state, String(shown.number));
}

/** A diamond: solid while it stands, hollow and struck through once destroyed. */
export function markerToken(centre: Square, destroyed: boolean, text: string): string {
  const diamond = star(centre, [23], 4);
  if (!destroyed) {
    return (
      joinedPath([diamond], { fill: COLOURS.text, stroke: COLOURS.void, 'stroke-width': 3 }) +
      numeral(centre, text, COLOURS.void)
    );
  }
  const { x, y } = centre;
  return (
    joinedPath([d`M${x - 20} ${y - 20}l40 40m0 -40l-40 40`], { stroke: COLOURS.danger, 'stroke-width': 6 }) +
    joinedPath([diamond], { fill: COLOURS.void, stroke: COLOURS.danger, 'stroke-width': 3 }) +
    numeral(centre, text, COLOURS.text)
  );
}

export function markerBox(frame: DeckFrame, goal: Objectives['goal'], { x, y }: Marker): Box {
  const centre = boxOf(frame, { x: x / SQUARE, y: y / SQUARE, width: 0, height: 0 });
  const side = Math.max(TOKEN + 8, goal === 'batteries' ? 2 * frame.scale : 0);
  return boxAround(centre, side, side);
}

function controlRing(frame: DeckFrame, { x, y }: Square): string {
  const line = { fill: 'none', stroke: COLOURS.warning, 'stroke-width': 3, 'stroke-dasharray': '8 5' };
  return tag('circle', { cx: x, cy: y, r: (CONTROL_INCHES / SQUARE) * frame.scale, ...line });
}

/** The ammunition lift is drawn at its true 4", and an objective to control with the ring that reaches it. */
export function marker(frame: DeckFrame, goal: Objectives['goal'], shown: Marker, destroyed: boolean): string {
  const box = markerBox(frame, goal, shown);
  if (goal === 'control') return controlRing(frame, centreOf(box)) + markerToken(centreOf(box), false, '');
  const lift = rect(grow(box, -2), { fill: COLOURS.void, stroke: COLOURS.text, 'stroke-width': 3 });
  return (goal === 'batteries' ? lift : '') + markerToken(centreOf(box), destroyed, String(shown.number));
}
