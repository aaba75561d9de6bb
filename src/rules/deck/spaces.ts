import type { Chance } from '../dice.ts';
import { flip, grow, overlaps, type Rectangle } from '../geometry/grid.ts';

/** A rectangle of floor, with one square of wall between it and the next. */
export interface Space extends Rectangle {
  readonly corridor: boolean;
}

/** All in squares. */
export interface Proportions {
  readonly narrowestRoom: number;
  /** A room with more floor than this is divided. */
  readonly largestRoom: number;
  /** A room with more floor than this is divided by a corridor, if one fits. */
  readonly corridorAbove: number;
  /** The side of the chamber that some decks have at their heart. */
  readonly hub: number;
}

/** A longer corridor gets a bulkhead, so that no gun commands the whole table. */
const LONGEST_CORRIDOR = 16;

export function between(chance: Chance, least: number, most: number): number {
  return least + chance(most - least + 1);
}

export function floorIn({ width, height }: Rectangle): number {
  return width * height;
}

/** Divides the largest room again and again, until all are small enough or `walls` squares are spent. */
export function divide(table: Rectangle, proportions: Proportions, walls: number, chance: Chance): Space[] {
  const affordable = (spaces: readonly Space[]): boolean =>
    spaces.reduce((left, space) => left - floorIn(space), floorIn(table)) <= walls;
  const done: Space[] = [];
  const waiting = chance(5) < 2 ? pinwheel(table, proportions.hub, chance) : [{ ...table, corridor: false }];
  const hub = waiting.length > 1 ? waiting.splice(0, 1) : [];
  for (let room = waiting.shift(); room; room = waiting.shift()) {
    const wanted = !room.corridor && floorIn(room) > proportions.largestRoom;
    const options = wanted ? cuts(room, proportions, chance) : [];
    const parts = options.find((option) => affordable([...hub, ...done, ...waiting, ...option]));
    if (parts) waiting.push(...parts);
    else done.push(room);
    waiting.sort((a, b) => floorIn(b) - floorIn(a));
  }
  return [...hub, ...done.flatMap((space) => withBulkheads(space, done, chance))];
}

/** Four rooms: the least wall that gives a loop, and two ways in on every edge. */
export function quarter(table: Rectangle, chance: Chance): Space[] {
  const whole = { ...table, corridor: false };
  const row = table.height / 2 - chance(2);
  return slice(whole, table.width / 2 - chance(2), 0).flatMap((half) => slice(turn(half), row, 0).map(turn));
}

/** A central chamber, and then the four rooms that surround it. */
function pinwheel(table: Rectangle, hub: number, chance: Chance): Space[] {
  const side = (): number => Math.min(hub, table.width / 3) + chance(2);
  const width = side();
  const height = side();
  const x = Math.floor((table.width - width) / 2) + between(chance, -1, 1);
  const y = Math.floor((table.height - height) / 2) + between(chance, -1, 1);
  const east = x + width + 1;
  const south = y + height + 1;
  const mirrored = chance(2) === 0;
  return [
    { x, y, width, height },
    { x: 0, y: 0, width: east - 1, height: y - 1 },
    { x: east, y: 0, width: table.width - east, height: south - 1 },
    { x, y: south, width: table.width - x, height: table.height - south },
    { x: 0, y, width: x - 1, height: table.height - y },
  ].map((room) => ({ ...room, x: mirrored ? table.width - room.x - room.width : room.x, corridor: false }));
}

function turn(space: Space): Space {
  return { ...space, ...flip(space) };
}

/** The ways to divide a room across its longer side, best first. */
function cuts(room: Space, proportions: Proportions, chance: Chance): Space[][] {
  const turned = room.height + between(chance, -2, 2) > room.width;
  const lying = turned ? turn(room) : room;
  const corridor = lying.height > LONGEST_CORRIDOR ? 3 : 2;
  return (floorIn(room) > proportions.corridorAbove ? [corridor, 0] : [0]).flatMap((lane) => {
    const floor = lying.width - (lane > 0 ? lane + 2 : 1);
    const least = Math.max(proportions.narrowestRoom, Math.floor(floor / 3));
    if (floor < 2 * least) return [];
    const parts = slice(lying, between(chance, least, floor - least), lane);
    return [turned ? parts.map(turn) : parts];
  });
}

/** Cuts from north to south, `offset` squares in, with a wall, or with a walled corridor `lane` squares wide. */
function slice(space: Space, offset: number, lane: number): Space[] {
  const beyond = offset + (lane > 0 ? lane + 2 : 1);
  return [
    { ...space, width: offset },
    ...(lane > 0 ? [{ ...space, x: space.x + offset + 1, width: lane, corridor: true }] : []),
    { ...space, x: space.x + beyond, width: space.width - beyond },
  ];
}

function withBulkheads(space: Space, all: readonly Space[], chance: Chance): Space[] {
  if (!space.corridor || Math.max(space.width, space.height) <= LONGEST_CORRIDOR) return [space];
  if (space.height > space.width) return withBulkheads(turn(space), all.map(turn), chance).map(turn);
  const sideways = all.filter((other) => other.corridor && other.height > other.width);
  const offsets = Array.from({ length: space.width - 12 }, (_, index) => index + 6).filter((offset) =>
    sideways.every((other) => !overlaps(other, { ...grow(space, 2), x: space.x + offset, width: 1 })),
  );
  const offset = offsets[chance(offsets.length)];
  if (offset === undefined) return [space];
  return slice(space, offset, 0).flatMap((part) => withBulkheads(part, all, chance));
}
