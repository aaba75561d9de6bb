import { type Chance, seeded } from '../../rules/dice.ts';
import { GOALS } from '../../rules/missions.ts';
import { COLOURS, tag, WIDTH } from '../svg.ts';
import { HULLS } from './hulls.ts';
import { PAINTS, type Point, path, plume, repeat } from './parts.ts';
import { isDestroyed, type ShipView, SITES, type Site, siteStatus } from './progress.ts';

const KEEL = 440;
const LAMPLIGHT = '#ffd98a';
const EMBER = '#c2381f';

/** A destroyed ship's back breaks here, and each half tilts about it by `TILT` degrees. */
const BREAK = 450;
const TILT = 5;
const GAP = 10;

/** Where a site is on the canvas. */
export function whereIs(view: ShipView, site: Site): Point {
  const hull = HULLS[view.ship];
  const [x, y] = site === 'voidstrike' ? hull.breach : hull.systems[site].at;
  if (!isDestroyed(view)) return [x, KEEL + y];
  const half = Math.sign(x - BREAK);
  const [sin, cos] = [Math.sin((half * TILT * Math.PI) / 180), Math.cos((TILT * Math.PI) / 180)];
  return [BREAK + half * GAP + (x - BREAK) * cos - y * sin, KEEL - 12 + (x - BREAK) * sin + y * cos];
}

function sky(height: number): string {
  const chance = seeded(30_000);
  const stars = repeat(130, () =>
    tag('circle', {
      cx: chance(WIDTH),
      cy: 130 + chance(height - 130),
      r: 0.6 + chance(10) ** 2 / 70,
      fill: '#cfe0ff',
      'fill-opacity': 0.25 + chance(6) / 10,
    }),
  );
  const limb = (r: number, stroke: string, width: number, opacity: number): string =>
    tag('circle', { cx: 640, cy: 1330, r, fill: 'none', stroke, 'stroke-width': width, 'stroke-opacity': opacity });
  return [
    stars,
    tag('circle', { cx: 640, cy: 1330, r: 900, fill: '#0e1b2c' }),
    limb(902, '#2f7bff', 44, 0.05),
    limb(900, '#2f7bff', 20, 0.1),
    limb(900, '#5cc2ff', 7, 0.16),
    limb(900, '#a8dcff', 1.5, 0.55),
  ].join('');
}

/** A ragged star about the origin. */
function shard(chance: Chance, r: number, points: number): string {
  const corners = repeat(points * 2, (index) => {
    const reach = r * (index % 2 === 0 ? 0.75 + chance(35) / 100 : 0.42 + chance(15) / 100);
    const angle = (index * Math.PI) / points;
    return ` ${(reach * Math.cos(angle)).toFixed(1)} ${(reach * Math.sin(angle)).toFixed(1)}`;
  });
  return `M${corners}z`;
}

function fire([x, y]: Point, r: number): string {
  const chance = seeded(Math.round(x));
  const sparks = repeat(Math.round(r / 2), () => {
    const size = 1.5 + chance(3);
    return `M${r - chance(r * 3.4)} ${r * 0.6 - chance(r * 2.6)}l${size} -1l-1 ${size + 1}z`;
  });
  return tag(
    'g',
    { transform: `translate(${x} ${y})` },
    path(shard(chance, r * 1.25, 8), { fill: '#0a0709' }),
    tag('circle', { r: r * 2.3, fill: 'url(#blaze)' }),
    path(shard(chance, r, 9), { fill: '#ff6a2a' }),
    path(shard(chance, r * 0.68, 7), { fill: COLOURS.warning }),
    path(shard(chance, r * 0.36, 6), { fill: '#fffbe8' }),
    path(sparks, { fill: '#ffb45c' }),
  );
}

/** Assault boats on their way to the breach. */
function boats([x, y]: Point): string {
  const boat = (dx: number, dy: number): string =>
    tag(
      'g',
      { transform: `translate(${x + dx} ${y + dy}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})` },
      path('M8 -2l34 2l-34 2z', { fill: COLOURS.attacker, 'fill-opacity': 0.65 }),
      path('M-11 0l8 -4h9l4 -3v14l-4 -3h-9z', { fill: COLOURS.text, stroke: COLOURS.void }),
    );
  return boat(-22, 54) + boat(-58, 62) + boat(58, 60);
}

function warship(view: ShipView): string {
  const { engines, body, systems } = HULLS[view.ship];
  const dead = isDestroyed(view);
  const underWay = !dead && siteStatus(view, 'drives').kind !== 'attacker';
  const fitted = GOALS.map((goal) => {
    const { kind } = siteStatus(view, goal);
    const color = dead || kind === 'attacker' ? EMBER : kind === 'offRoute' ? COLOURS.line : undefined;
    return tag('g', { color }, ...systems[goal].art);
  });
  return tag(
    'g',
    { id: 'ship', color: dead ? EMBER : LAMPLIGHT },
    ...(underWay ? engines.map(plume) : []),
    ...body,
    ...fitted,
  );
}

function brokenInTwo(ship: string): string {
  const crack = `M${BREAK} -220v150l-12 24l18 20l-16 26l14 22l-12 26l10 22v80`;
  const half = (side: -1 | 1): string =>
    tag('clipPath', { id: `half${side}` }, path(`${crack}h${side * WIDTH}V-220z`, {})) +
    tag('use', {
      href: '#ship',
      'clip-path': `url(#half${side})`,
      transform: `translate(${side * GAP} ${KEEL - 12}) rotate(${side * TILT} ${BREAK} 0)`,
    });
  return [
    tag('defs', {}, ship),
    tag('circle', { cx: BREAK, cy: KEEL - 20, r: 190, fill: 'url(#blaze)' }),
    half(-1),
    half(1),
    fire([BREAK, KEEL - 8], 42),
  ].join('');
}

/** The ship in orbit, with the damage that it has taken. */
export function scene(view: ShipView, height: number): string {
  const ship = warship(view);
  const fires = SITES.filter((site) => siteStatus(view, site).kind === 'attacker');
  return [
    tag('defs', {}, PAINTS),
    sky(height),
    isDestroyed(view) ? brokenInTwo(ship) : tag('g', { transform: `translate(0 ${KEEL})` }, ship),
    ...fires.map((site) => fire(whereIs(view, site), 24)),
    siteStatus(view, 'voidstrike').kind === 'now' ? boats(whereIs(view, 'voidstrike')) : '',
  ].join('');
}
