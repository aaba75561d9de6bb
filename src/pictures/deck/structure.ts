import { type WallPiece, wallPieces } from '../../rules/deck/pieces.ts';
import { type Plan, squaresOfArea } from '../../rules/deck/plan.ts';
import { quadrantOf, tilesOf } from '../../rules/deck/tiles.ts';
import { QUADRANTS } from '../../rules/geometry/compass.ts';
import { centreOf, grow, squaresMarked, squaresOf, WALL, wholeOf } from '../../rules/geometry/grid.ts';
import { COLOURS, label } from '../svg.ts';
import {
  type Box,
  boxOf,
  boxOutline,
  chamfered,
  type DeckFrame,
  d,
  joinedPath,
  RIM,
  rect,
  squareBox,
} from './frame.ts';
import type { DeckScene } from './scene.ts';

const LIT = {
  floor: '#222e3e',
  seam: '#2d3b4e',
  wall: '#66788f',
  column: '#8b9db5',
  detail: '#3a485b',
  crate: '#7d7a66',
};
const DARK = {
  floor: '#0d121b',
  seam: '#19212e',
  wall: '#3d4859',
  column: '#525f73',
  detail: '#b8433f',
  crate: '#4a483d',
};
const ARMOUR = '#161e2a';

/** The armoured rim, with each quadrant's name at its corner. */
export function rim(plan: Plan, frame: DeckFrame): string {
  const { table } = frame;
  const ribs = tilesOf(plan).flatMap((tile) => {
    const { x, y } = boxOf(frame, tile);
    return [
      tile.y === 0 && tile.x > 0 ? d`M${x} ${y - RIM + 4}v${table.height + 2 * RIM - 8}` : '',
      tile.x === 0 && tile.y > 0 ? d`M${x - RIM + 4} ${y}h${table.width + 2 * RIM - 8}` : '',
    ];
  });
  const names = QUADRANTS.map((quadrant) => {
    const x = quadrant.endsWith('w') ? table.x + 8 : table.x + table.width - 8;
    const y = quadrant.startsWith('n') ? table.y - 11 : table.y + table.height + 28;
    return label(x, y, quadrant.toUpperCase(), { 'font-weight': 700 });
  });
  return [
    joinedPath([chamfered(grow(table, RIM - 4), 26)], { fill: ARMOUR, stroke: COLOURS.line, 'stroke-width': 3 }),
    joinedPath(ribs, { stroke: COLOURS.line, 'stroke-width': 3 }),
    ...names,
  ].join('');
}

/** Hatching over black, which reads as vacuum without its colour. */
export function vacuum(boxes: readonly Box[]): string {
  const strokes = boxes.map(
    ({ x, y, width: side }) =>
      d`M${x} ${y + side / 2}l${side / 2} ${-side / 2}M${x} ${y + side}l${side} ${-side}` +
      d`M${x + side / 2} ${y + side}l${side / 2} ${-side / 2}`,
  );
  return (
    joinedPath(boxes.map(boxOutline), { fill: '#05030d' }) +
    joinedPath(strokes, { stroke: '#7a5fc4', 'stroke-width': 2 })
  );
}

/** Deck plates on the 2" grid, the joins between tiles, and the lines between quadrants. */
export function floor({ plan, state, dark }: DeckScene, frame: DeckFrame): string {
  const shade = dark ? DARK : LIT;
  const { table, scale } = frame;
  const whole = wholeOf(plan.rows);
  const seams = [
    ...squaresOf({ ...whole, height: 1 }).map(({ x }) => d`M${table.x + x * scale} ${table.y}v${table.height}`),
    ...squaresOf({ ...whole, width: 1 }).map(({ y }) => d`M${table.x} ${table.y + y * scale}h${table.width}`),
  ];
  const middle = boxOf(frame, quadrantOf(plan, 'se'));
  const quadrants = d`M${middle.x} ${table.y - RIM + 4}v${table.height + 2 * RIM - 8}M${table.x - RIM + 4} ${middle.y}h${table.width + 2 * RIM - 8}`;
  return [
    rect(table, { fill: shade.floor }),
    joinedPath(seams, { stroke: shade.seam, 'stroke-width': 1.5 }),
    vacuum(state.vented.flatMap((area) => squaresOfArea(plan, area)).map((square) => squareBox(frame, square))),
    joinedPath(
      tilesOf(plan).map((tile) => boxOutline(boxOf(frame, tile))),
      { stroke: '#4d607a', 'stroke-width': 2 },
    ),
    joinedPath([quadrants], { stroke: COLOURS.steel, 'stroke-width': 3, 'stroke-dasharray': '14 8' }),
  ].join('');
}

/** Drawn piece by piece, so that the picture is also the guide to building it. In the dark, columns show red lamps. */
export function walls({ plan, dark }: DeckScene, frame: DeckFrame): string {
  const shade = dark ? DARK : LIT;
  const { scale } = frame;
  const pieces = wallPieces(plan);
  const boxes = (...kinds: readonly WallPiece['kind'][]): Box[] =>
    pieces.filter(({ kind }) => kinds.includes(kind)).map((piece) => boxOf(frame, piece));
  const [columns, panels, crates] = [boxes('column'), boxes('short', 'long'), boxes('crate')];
  const bracing = ({ x, y, width: side }: Box): string => d`M${x} ${y}l${side} ${side}m0 ${-side}l${-side} ${side}`;
  const squares = squaresMarked(plan.rows, WALL).map((square) => squareBox(frame, square));
  const bolt = (box: Box): string => {
    const { x, y } = centreOf(box);
    const reach = scale / 7;
    return d`M${x - reach} ${y}l${reach} ${-reach}l${reach} ${reach}l${-reach} ${reach}z`;
  };
  return [
    joinedPath(
      squares.map((box) => boxOutline({ ...box, x: box.x + scale / 8, y: box.y + scale / 6 })),
      { fill: '#000', 'fill-opacity': 0.45 },
    ),
    joinedPath(squares.map(boxOutline), { fill: shade.wall }),
    joinedPath(
      panels.map((box) => boxOutline(grow(box, -scale / 4))),
      { fill: '#000', 'fill-opacity': 0.22 },
    ),
    joinedPath(
      columns.map((box) => chamfered(grow(box, -1), scale / 6)),
      { fill: shade.column },
    ),
    joinedPath(columns.map(bolt), { fill: shade.detail }),
    joinedPath(crates.map(boxOutline), { fill: shade.crate, stroke: COLOURS.void, 'stroke-width': 1.5 }),
    joinedPath(
      crates.map((box) => grow(box, -scale / 6)).map((box) => boxOutline(box) + bracing(box)),
      { stroke: '#000', 'stroke-opacity': 0.35, 'stroke-width': 2 },
    ),
  ].join('');
}
