import {
  at,
  boundsOf,
  DOOR,
  FLOOR,
  flip,
  type Grid,
  isFloor,
  type Patch,
  paint,
  patchesOf,
  type Rectangle,
  type Square,
  squaresMarked,
  squaresOf,
  WALL,
  wholeOf,
} from '../geometry/grid.ts';
import { ok, type Result, refuse } from '../result.ts';
import { AREAS, type Area, type Door, initialOf, MAX_DOORS, type Plan } from './plan.ts';

/** A plan as it is drawn, before its areas and doors are worked out. */
export interface Sketch {
  readonly hull: boolean;
  /** `#` wall, `.` floor, and for a door its two digits, or `+` to be given the next free number. */
  readonly grid: readonly (readonly string[])[];
  /** An area without a name is given the next free one. */
  readonly names: readonly (Square & { readonly area: Area })[];
}

export type Flaw =
  | { readonly reason: 'tooManyAreas' | 'tooManyDoors'; readonly most: number }
  | { readonly reason: 'areaNamedTwice'; readonly areas: readonly [Area, Area] }
  | { readonly reason: 'areaNameTaken'; readonly area: Area }
  | { readonly reason: 'doorNumberTaken'; readonly door: number }
  | { readonly reason: 'doorNotInWall' | 'doorOnHull' | 'noFloor' }
  | { readonly reason: 'hullTooCovered'; readonly walls: number; readonly most: number };

type Surveyed<T> = Result<T, { readonly flaw: Flaw; readonly square: Square }>;

function flawed(square: Square, flaw: Flaw): Surveyed<never> {
  return refuse({ flaw, square });
}

export function survey({ hull, grid, names }: Sketch): Surveyed<Plan> {
  const patches = patchesOf(grid);
  const floors = patches.filter(({ mark }) => mark === FLOOR);
  const doorways = patches.filter(({ mark }) => mark !== FLOOR && mark !== WALL);
  const table = wholeOf(grid);
  if (floors.length === 0) return flawed(table, { reason: 'noFloor' });
  if (hull) {
    if (doorways[0]) return flawed(doorways[0].start, { reason: 'doorOnHull' });
    const walls = squaresMarked(grid, WALL);
    const most = (table.width * table.height) / 4;
    if (walls[most]) return flawed(walls[most], { reason: 'hullTooCovered', walls: walls.length, most });
  }

  const areas = nameAreas(floors, names);
  if (!areas.ok) return areas;
  const marks = grid.map((row) => [...row]);
  for (const [{ squares }, area] of areas.value) paint(marks, squares, initialOf(area));
  for (const { squares } of doorways) paint(marks, squares, DOOR);
  const rows = marks.map((row) => row.join(''));
  const doors = hangDoors(doorways, rows);
  return doors.ok ? ok({ hull, rows, doors: doors.value }) : doors;
}

function nameAreas(floors: readonly Patch[], names: Sketch['names']): Surveyed<Map<Patch, Area>> {
  const areas = new Map<Patch, Area>();
  const free = AREAS.filter((area) => names.every((name) => name.area !== area));
  for (const floor of floors) {
    const written = names.filter((name) => floor.squares.some(({ x, y }) => x === name.x && y === name.y));
    const area = written[0]?.area ?? free.shift();
    if (area === undefined) return flawed(floor.start, { reason: 'tooManyAreas', most: AREAS.length });
    const rival = written.find((name) => name.area !== area);
    if (rival) return flawed(rival, { reason: 'areaNamedTwice', areas: [area, rival.area] });
    if ([...areas.values()].includes(area)) return flawed(written[0] ?? floor.start, { reason: 'areaNameTaken', area });
    areas.set(floor, area);
  }
  return ok(areas);
}

function hangDoors(doorways: readonly Patch[], rows: Grid): Surveyed<Door[]> {
  const doors: Door[] = [];
  const numbers = Array.from({ length: MAX_DOORS }, (_, index) => index + 1);
  const free = numbers.filter((number) => doorways.every(({ mark }) => Number(mark) !== number));
  for (const { mark, start, squares } of doorways) {
    const number = mark === DOOR ? free.shift() : Number(mark);
    if (number === undefined) return flawed(start, { reason: 'tooManyDoors', most: MAX_DOORS });
    if (doors.some((door) => door.number === number)) return flawed(start, { reason: 'doorNumberTaken', door: number });
    const block = boundsOf(squares);
    const joins =
      areasAcross(block, (square) => at(rows, square)) ??
      areasAcross(flip(block), ({ x, y }) => at(rows, { x: y, y: x }));
    if (joins === null) return flawed(start, { reason: 'doorNotInWall' });
    doors.push({ number, ...block, joins });
  }
  return ok(doors.toSorted((a, b) => a.number - b.number));
}

/** The areas north and south of a door that fills a gap in a wall running west to east; otherwise null. */
function areasAcross(door: Rectangle, markAt: (square: Square) => string | undefined): Area[] | null {
  const ends = [door.x - 1, door.x + door.width].map((x) => markAt({ x, y: door.y }));
  const faces = [door.y - 1, door.y + 1].flatMap((y) => squaresOf({ ...door, y })).map(markAt);
  const blocked = faces.some((mark) => mark === WALL || mark === DOOR);
  if (door.height > 1 || ends.some(isFloor) || blocked) return null;
  return AREAS.filter((area) => faces.includes(initialOf(area)));
}
