import { type Chance, shuffle } from '../dice.ts';
import { flip, type Rectangle } from '../geometry/grid.ts';
import { between, floorIn, type Space } from './spaces.ts';

/** The stretch of wall that two spaces share. */
interface Border {
  readonly spaces: readonly [Space, Space];
  readonly wall: Rectangle;
}

interface Link extends Border {
  /** Not needed to reach anywhere, so it may be too narrow for a Dreadnought. */
  readonly spare: boolean;
}

export interface Doorway extends Rectangle {
  readonly door: boolean;
}

/** Squares: 4", which takes a Dreadnought or a squad two abreast. */
export const WIDE = 2;

/** Spaces gathered into groups. */
class Groups {
  private readonly groups = new Map<Space, readonly Space[]>();

  with(space: Space): readonly Space[] {
    return this.groups.get(space) ?? [space];
  }

  parts({ spaces: [a, b] }: Border): boolean {
    return !this.with(a).includes(b);
  }

  join({ spaces }: Border): void {
    const group = spaces.flatMap((space) => this.with(space));
    for (const space of group) this.groups.set(space, group);
  }
}

/** The doors and archways that join every space, with at most `doors` doors. */
export function joinSpaces(spaces: readonly Space[], doors: number, hatches: boolean, chance: Chance): Doorway[] {
  const { links, areas } = rationDoors(chooseLinks(spaces, chance), doors);
  return links.map((link) => {
    const door = areas.parts(link);
    const length = floorIn(link.wall);
    if (door) return { ...gapIn(link.wall, hatches && link.spare && corridors(link) < 2 ? 1 : WIDE, chance), door };
    // Taking a whole wall out makes a junction, or a room that is no plain rectangle.
    const whole = isCorridorEnd(link) || (corridors(link) === 0 && length <= 3);
    return { ...gapIn(link.wall, whole ? length : WIDE, chance), door };
  });
}

function corridors({ spaces }: Border): number {
  return spaces.filter((space) => space.corridor).length;
}

function endsAt(space: Space, wall: Rectangle): boolean {
  const runsEast = space.width > space.height;
  return space.corridor && runsEast === (wall.width === 1);
}

function isCorridorEnd({ spaces, wall }: Border): boolean {
  return spaces.some((space) => endsAt(space, wall));
}

/** The wall on the east of `a` that has `b` behind it, if a wide door fits there. */
function wallBetween(a: Rectangle, b: Rectangle): Rectangle[] {
  const y = Math.max(a.y, b.y);
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return a.x + a.width + 1 === b.x && height >= WIDE ? [{ x: b.x - 1, y, width: 1, height }] : [];
}

function bordersOf(spaces: readonly Space[]): Border[] {
  return spaces.flatMap((a) =>
    spaces.flatMap((b) =>
      [...wallBetween(a, b), ...wallBetween(flip(a), flip(b)).map(flip)].map(
        (wall): Border => ({ spaces: [a, b], wall }),
      ),
    ),
  );
}

/** Joins everything up, corridors first, and then cuts through wherever the way round is long. */
function chooseLinks(spaces: readonly Space[], chance: Chance): Link[] {
  const borders = shuffle(bordersOf(spaces), chance).sort((a, b) => corridors(b) - corridors(a));
  const joined = new Groups();
  const links: Link[] = [];
  const unused: Border[] = [];
  for (const border of [...borders.filter(isCorridorEnd), ...borders.filter((other) => !isCorridorEnd(other))]) {
    const needed = joined.parts(border);
    if (needed) joined.join(border);
    if (needed || isCorridorEnd(border)) links.push({ ...border, spare: false });
    else unused.push(border);
  }
  const beyond = (space: Space): Space[] =>
    links.flatMap(({ spaces: [a, b] }) => (a === space ? [b] : b === space ? [a] : []));
  for (const border of unused) {
    const [a, b] = border.spaces;
    const deadEnd = beyond(a).length < 2 || beyond(b).length < 2;
    const nearby = [a, ...beyond(a)].flatMap(beyond).some((space) => space === b || beyond(b).includes(space));
    if (deadEnd || !nearby) links.push({ ...border, spare: true });
  }
  return links;
}

/**
 * Turns doors into archways until few enough are left, always making the smallest area that it can.
 * Where that would leave doors unused, it walls up a spare one instead.
 */
function rationDoors(wanted: readonly Link[], most: number): { links: readonly Link[]; areas: Groups } {
  let links = wanted;
  const areas = new Groups();
  const floorWith = (space: Space): number => areas.with(space).reduce((floor, each) => floor + floorIn(each), 0);
  const cost = (link: Link): number => (floorWith(link.spaces[0]) + floorWith(link.spaces[1])) * worthAsDoor(link);
  for (;;) {
    const doors = links
      .filter((link) => areas.parts(link))
      .map((link) => ({ link, cost: cost(link) }))
      .sort((a, b) => a.cost - b.cost)
      .map(({ link }) => link);
    const [cheapest] = doors;
    if (cheapest === undefined || doors.length <= most) return { links, areas };
    const merged = cheapest.spaces.flatMap((space) => areas.with(space));
    const lost = doors.filter(({ spaces }) => spaces.every((space) => merged.includes(space)));
    const spare = doors.length - lost.length < most && lost.find((link) => link.spare);
    if (spare) links = links.filter((link) => link !== spare);
    else areas.join(cheapest);
  }
}

/** A bulkhead across a corridor matters most: it breaks a line of fire, and keeps one breach from venting every route. */
function worthAsDoor(link: Link): number {
  if (corridors(link) === 0) return 1;
  const inLine = link.spaces.every((space) => endsAt(space, link.wall));
  return inLine ? 8 : corridors(link) === 2 ? 1.2 : 1.6;
}

/** Clear of the wall's ends where there is room, so that each side has a column to stand against. */
function gapIn(wall: Rectangle, length: number, chance: Chance): Rectangle {
  if (wall.width > wall.height) return flip(gapIn(flip(wall), length, chance));
  const slack = wall.height - length;
  const inset = slack >= 2 ? 1 : 0;
  return { ...wall, y: wall.y + between(chance, inset, slack - inset), height: length };
}
