import { floorOf } from '../../rules/deck/floor.ts';
import { type Plan, sizeOf } from '../../rules/deck/plan.ts';
import { fieldOfView } from '../../rules/geometry/field-of-view.ts';
import { gridDistance, grow, overlaps, SQUARE, type Square } from '../../rules/geometry/grid.ts';
import { INCH, type Spot } from '../../rules/geometry/spot.ts';
import { clip } from '../../rules/names.ts';
import { opposite, SIDES, type Side } from '../../rules/side.ts';
import { drawableName } from '../lettering.ts';
import { COLOURS, label, tag, WIDTH } from '../svg.ts';
import type { DeckFrame } from './frame.ts';
import { boxAround, d, joinedPath, RIM } from './frame.ts';
import type { CounterScene, DeckScene, OwnScene } from './scene.ts';
import { star } from './tokens.ts';

const RADIUS = 18;
/** Between the middles of two tokens that just clear each other. */
export const TOKEN_GAP = 2 * RADIUS + 6;
/** Of enemy counters, whose fields of view each cost a sweep of the plan. */
const MOST_SHADED = 40;
const MOST_LINES = 60;
/** Inches between the numbers of the scale. */
const GRADUATION = 6;
const TEMPLATE_RADIUS = 2.5;
const NAME_ROW = 34;
const MOST_NAMES = 30;

/** Where to try a token, nearest first, when its own spot is taken. */
const NUDGES: readonly Square[] = [
  { x: 0, y: 0 },
  ...[1, 2].flatMap((ring) =>
    [0, 4, 2, 6, 1, 5, 3, 7].map((eighth) => ({
      x: ring * (TOKEN_GAP + 1) * Math.sin((eighth * Math.PI) / 4),
      y: -ring * (TOKEN_GAP + 1) * Math.cos((eighth * Math.PI) / 4),
    })),
  ),
];

function perInch({ scale }: DeckFrame): number {
  return scale / SQUARE;
}

export function pixelOf(frame: DeckFrame, { x, y }: Spot): Square {
  const { table } = frame;
  return { x: table.x + (x / INCH) * perInch(frame), y: table.y + table.height - (y / INCH) * perInch(frame) };
}

export function trace(frame: DeckFrame, spots: readonly Spot[]): string {
  return `M${spots
    .map((spot) => pixelOf(frame, spot))
    .map(({ x, y }) => d`${x} ${y}`)
    .join('L')}`;
}

/** A disc for the Attacker and a hexagon for the Defender: dark while it is a blip, and lit once it is revealed. */
export function counterToken({ x, y }: Square, side: Side, revealed: boolean, text: string): string {
  const paint = revealed
    ? { fill: COLOURS[side], stroke: COLOURS.text, 'stroke-width': 3 }
    : { fill: COLOURS.void, stroke: COLOURS[side], 'stroke-width': 5 };
  const shape =
    side === 'attacker'
      ? tag('circle', { cx: x, cy: y, r: RADIUS, ...paint })
      : joinedPath([star({ x, y }, [RADIUS + 3], 6)], paint);
  const size = text.length > 2 ? 17 : 24;
  return (
    shape +
    label(x, y + size / 3 + 0.5, text, {
      'font-size': size,
      'font-weight': 700,
      fill: revealed ? COLOURS.void : COLOURS[side],
    })
  );
}

/** It lies under the token of a unit that is locked in combat. */
export function combatMark(centre: Square): string {
  return joinedPath([star(centre, [RADIUS + 11, RADIUS + 5], 24)], { fill: COLOURS.warning });
}

/** A token that would cover another, or a door, stands aside and points at its spot. */
export function counterTokens(frame: DeckFrame, { placed, locked }: CounterScene, doors: readonly Square[]): string {
  const taken: Square[] = [];
  const within = grow(frame.table, RADIUS / 2);
  const isFree = (centre: Square): boolean =>
    overlaps(boxAround(centre, 1, 1), within) &&
    doors.every((door) => gridDistance(door, centre) >= 2 * RADIUS - 8) &&
    taken.every((other) => Math.hypot(other.x - centre.x, other.y - centre.y) >= TOKEN_GAP);
  const take = (centre: Square): Square => {
    taken.push(centre);
    return centre;
  };
  // Those that have room are placed first, so that one which stands aside never pushes another off its spot.
  const settled = placed.map(({ spot }) => isFree(pixelOf(frame, spot)) && take(pixelOf(frame, spot)));
  const drawn = placed.map(({ side, number, state, spot }, index) => {
    const home = pixelOf(frame, spot);
    const aside = NUDGES.map(({ x, y }) => ({ x: home.x + x, y: home.y + y }));
    const centre = settled[index] || take(aside.find(isFree) ?? home);
    const moved = gridDistance(centre, home) > 0;
    const pointer =
      joinedPath([d`M${home.x} ${home.y}L${centre.x} ${centre.y}`], { stroke: COLOURS[side], 'stroke-width': 3 }) +
      tag('circle', { cx: home.x, cy: home.y, r: 5, fill: COLOURS[side] });
    const under = (locked?.[side].includes(number) ? combatMark(centre) : '') + (moved ? pointer : '');
    return { under, token: counterToken(centre, side, state === 'revealed', String(number)) };
  });
  return [...drawn.map(({ under }) => under), ...drawn.map(({ token }) => token)].join('');
}

/** Last moves, sight lines and templates, which lie under the tokens. */
export function counterMarks(frame: DeckFrame, { placed, sightLines, templates }: CounterScene): string {
  const trails = SIDES.map((side) => {
    const paths = placed
      .filter((counter) => counter.side === side && counter.path.length > 1)
      .map(({ path }) => trace(frame, path));
    return joinedPath(paths, {
      stroke: COLOURS[side],
      'stroke-width': 6,
      'stroke-dasharray': '1 11',
      'stroke-linecap': 'round',
    });
  });
  const lines = sightLines
    .slice(0, MOST_LINES)
    .map(({ attacker, defender }) => trace(frame, [attacker.spot, defender.spot]));
  const flames = templates
    .map(({ landed }) => pixelOf(frame, landed))
    .filter((centre) => overlaps(boxAround(centre, 1, 1), grow(frame.table, RIM / 2)))
    .map(({ x, y }) =>
      tag('circle', {
        cx: x,
        cy: y,
        r: TEMPLATE_RADIUS * perInch(frame),
        fill: COLOURS.danger,
        'fill-opacity': 0.4,
        stroke: COLOURS.danger,
        'stroke-width': 3,
      }),
    );
  return [...flames, ...trails, joinedPath(lines, { stroke: COLOURS.text, 'stroke-width': 2.5 })].join('');
}

/** Those that are `farSighted` see to any `range`. */
export function watchedBy(
  { plan, state, counters }: DeckScene,
  side: Side,
  range: number,
  farSighted: readonly number[] = [],
): OwnScene['watched'] {
  const watchers = (counters?.placed ?? []).filter((counter) => counter.side === side).slice(0, MOST_SHADED);
  return watchers.map(({ number, spot }) =>
    fieldOfView(floorOf(plan, state), spot, farSighted.includes(number) ? Infinity : range),
  );
}

/** One even tint, however many see a place. */
export function watchedGround(frame: DeckFrame, { side, watched }: OwnScene): string {
  return joinedPath(
    watched.map((polygon) => `${trace(frame, polygon)}z`),
    { fill: COLOURS[opposite(side)], 'fill-opacity': 0.3 },
  );
}

export function previewedPath(frame: DeckFrame, { preview }: OwnScene): string {
  const end = preview?.at(-1);
  if (!preview || !end) return '';
  const { x, y } = pixelOf(frame, end);
  const line = (stroke: string, width: number): string =>
    joinedPath([trace(frame, preview), d`M${x - 11} ${y - 11}l22 22m0 -22l-22 22`], {
      stroke,
      'stroke-width': width,
      'stroke-linejoin': 'round',
      'stroke-linecap': 'round',
    });
  return line(COLOURS.void, 11) + line(COLOURS.safe, 6);
}

/** Inches from the bottom left corner, on the rim. */
export function inchScale(plan: Plan, frame: DeckFrame): string {
  const [{ width, length }, { table }] = [sizeOf(plan), frame];
  const marks = (inches: number): number[] =>
    Array.from({ length: inches / GRADUATION - 1 }, (_, index) => (index + 1) * GRADUATION);
  const style = { 'font-size': 24, fill: COLOURS.text };
  return [
    ...marks(width).map((inch) =>
      label(table.x + inch * perInch(frame), table.y + table.height + 28, String(inch), style),
    ),
    ...marks(length).map((inch) =>
      label(table.x - 19, table.y + table.height - inch * perInch(frame) + 8, String(inch), style),
    ),
  ].join('');
}

export function nameRows({ names }: OwnScene): number {
  return Math.ceil(Math.min(names.length, MOST_NAMES) / 2) * NAME_ROW;
}

export function nameList({ side, names }: OwnScene, top: number): string {
  const shown = names.slice(0, MOST_NAMES);
  const rows = Math.ceil(shown.length / 2);
  return shown
    .map(({ number, name }, index) => {
      const [x, y] = [56 + Math.floor(index / rows) * (WIDTH / 2 - 10), top + ((index % rows) + 0.7) * NAME_ROW];
      return (
        label(x, y, String(number), { 'text-anchor': 'end', 'font-weight': 700, fill: COLOURS[side] }) +
        label(x + 10, y, clip(drawableName(name) ?? '…', 26), { 'text-anchor': 'start', 'font-size': 24 })
      );
    })
    .join('');
}
