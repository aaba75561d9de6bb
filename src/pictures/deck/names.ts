import { type Area, areasOf, initialOf, type Plan, squaresOfArea } from '../../rules/deck/plan.ts';
import { type Tile, tilesOf } from '../../rules/deck/tiles.ts';
import {
  blockAt,
  boundsOf,
  centreOf,
  everyMark,
  gridDistance,
  grow,
  isFloor,
  overlaps,
  type Rectangle,
  type Square,
  squaresOf,
} from '../../rules/geometry/grid.ts';
import { COLOURS, label } from '../svg.ts';
import { type Box, boxAround, boxOf, type DeckFrame, d, rect, squareBox } from './frame.ts';
import type { DeckScene } from './scene.ts';

const SIZE = 25;
const LETTER = 12;
const LINE = 26;

/** The search for room is most of a picture's cost, and comes out the same from one move to the next. */
const lettered = new WeakMap<Plan, { readonly key: string; readonly markup: string }>();

export function placeNames(scene: DeckScene, frame: DeckFrame, tokens: readonly Box[]): string {
  const key = JSON.stringify([tokens, scene.state.vented]);
  const known = lettered.get(scene.plan);
  const markup = known?.key === key ? known.markup : letter(scene, frame, tokens);
  lettered.set(scene.plan, { key, markup });
  return markup;
}

/** Writes each area's name and then each tile's, clear of the walls, the `tokens` and one another. */
function letter({ plan, state }: DeckScene, frame: DeckFrame, tokens: readonly Box[]): string {
  const taken = [...tokens];
  const areas = (plan.hull ? [] : areasOf(plan)).map((area) => {
    const { box, words } = placeArea(plan, frame, area, taken);
    taken.push(grow(box, 3));
    const { x, y } = centreOf(box);
    const transform = box.height > LINE ? d`rotate(-90 ${x} ${y})` : undefined;
    const plate = rect(grow(box, 1), { fill: state.vented.includes(area) ? '#3d2a73' : '#141c28', rx: 4 });
    return plate + label(x, y + 8, words, { 'font-size': SIZE, 'font-weight': 700, transform });
  });
  const tiles = tilesOf(plan).map((tile) => {
    const { x, y } = centreOf(placeTile(plan, frame, tile, taken));
    return label(x, y + 8, tile.name, { 'font-size': 24, fill: COLOURS.steel });
  });
  return [...tiles, ...areas].join('');
}

/** Level if it fits, upright in a corridor, and cut short only in a cupboard. */
function placeArea(plan: Plan, frame: DeckFrame, area: Area, taken: readonly Box[]): { box: Box; words: string } {
  const [floor, initial] = [squaresOfArea(plan, area), initialOf(area)];
  const middle = centreOf(boxOf(frame, boundsOf(floor)));
  const points = pointsIn(frame, floor).sort((a, b) => gridDistance(a, middle) - gridDistance(b, middle));
  const length = area.length * LETTER + 6;
  const tries = [
    { words: area, width: length, height: LINE, margin: 8 },
    { words: area, width: length, height: LINE, margin: 0 },
    { words: area, width: LINE, height: length, margin: 0 },
    { words: area.slice(0, 2), width: LINE, height: LINE, margin: 0 },
  ];
  for (const { words, width, height, margin } of tries) {
    const point = points.find((centre) => {
      const box = grow(boxAround(centre, width, height), margin);
      return everyMark(plan.rows, under(frame, box), (mark) => mark === initial) && isFree(box, taken);
    });
    if (point) return { box: boxAround(point, width, height), words };
  }
  return { box: boxAround(points[0] ?? middle, LINE, LINE), words: area.slice(0, 2) };
}

/** As near the tile's north-west corner as there is bare floor. */
function placeTile(plan: Plan, frame: DeckFrame, tile: Tile, taken: readonly Box[]): Box {
  const bounds = boxOf(frame, tile);
  const home = { x: bounds.x + 2, y: bounds.y + 2, width: LINE, height: LINE - 2 };
  const boxes = squaresOf(tile)
    .map((square) => squareBox(frame, square))
    .map(({ x, y }) => blockAt({ x: x + 2, y: y + 2 }, home.width, home.height))
    .filter((box) => box.x + box.width <= bounds.x + bounds.width && box.y + box.height <= bounds.y + bounds.height)
    .sort((a, b) => gridDistance(a, home) - gridDistance(b, home));
  const bare = boxes.find((box) => everyMark(plan.rows, under(frame, box), isFloor) && isFree(box, taken));
  return bare ?? boxes.find((box) => isFree(box, taken)) ?? home;
}

function isFree(box: Box, taken: readonly Box[]): boolean {
  return taken.every((other) => !overlaps(box, other));
}

/** Each square's centre, and the points half a square east and south of it. */
function pointsIn(frame: DeckFrame, squares: readonly Square[]): Square[] {
  const half = frame.scale / 2;
  const points: Square[] = [];
  for (const square of squares) {
    const { x, y } = centreOf(squareBox(frame, square));
    points.push({ x, y }, { x: x + half, y }, { x, y: y + half }, { x: x + half, y: y + half });
  }
  return points;
}

function under({ table, scale }: DeckFrame, box: Box): Rectangle {
  const column = (x: number): number => Math.floor((x - table.x) / scale);
  const row = (y: number): number => Math.floor((y - table.y) / scale);
  const [x, y] = [column(box.x), row(box.y)];
  return { x, y, width: column(box.x + box.width) - x + 1, height: row(box.y + box.height) - y + 1 };
}
