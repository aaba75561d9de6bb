import { GOALS } from '../../rules/deck/goals.ts';
import { seeded } from '../../rules/dice.ts';
import { COLOURS, tag, WIDTH } from '../svg.ts';
import { burst, EMBER } from './fire.ts';
import { HULLS } from './hulls.ts';
import { PAINTS, path, plume, repeat, type ShipPoint } from './parts.ts';
import { isDestroyed, type ShipSite, type ShipView, siteStatus } from './progress.ts';

const KEEL = 440;
const LAMPLIGHT = '#ffd98a';

/** A hull is scaled about this point, and a destroyed one lists about it by `LIST` degrees. */
const MIDSHIPS = 450;
const LIST = 4;

function list(view: ShipView): number {
  return isDestroyed(view) ? LIST : 0;
}

/** Where a site is on the canvas. */
export function whereIs(view: ShipView, site: ShipSite): ShipPoint {
  const { breach, systems, scale } = HULLS[view.ship];
  const [along, down] = site === 'voidstrike' ? breach : systems[site].at;
  const [x, y] = [(along - MIDSHIPS) * scale, down * scale];
  const angle = (list(view) * Math.PI) / 180;
  return [MIDSHIPS + x * Math.cos(angle) - y * Math.sin(angle), KEEL + x * Math.sin(angle) + y * Math.cos(angle)];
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
  const planet = { cx: 610, cy: 720, r: 440 };
  const air = (stroke: string, width: number, opacity: number): string =>
    tag('circle', { ...planet, fill: 'none', stroke, 'stroke-width': width, 'stroke-opacity': opacity });
  // Flat discs, each a little lower than the last, shade the planet for far less work than a gradient.
  const shading = ['#1c4370', '#17365c', '#132b4a', '#10223b', '#0e1b2e'].map((fill, step) =>
    tag('circle', { cx: planet.cx, cy: planet.cy + step ** 2 * 2.5, r: planet.r - step ** 2 * 2, fill }),
  );
  return [
    stars,
    air('#2f7bff', 44, 0.05),
    air('#2f7bff', 20, 0.1),
    ...shading,
    air('#5cc2ff', 6, 0.2),
    air('#a8dcff', 1.5, 0.6),
  ].join('');
}

/** Assault boats on their way to the breach. */
function boats([x, y]: ShipPoint): string {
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
  const { scale, engines, body, systems } = HULLS[view.ship];
  const transform = `translate(${MIDSHIPS} ${KEEL}) rotate(${list(view)}) scale(${scale}) translate(${-MIDSHIPS})`;
  const dead = isDestroyed(view);
  const underWay = !dead && siteStatus(view, 'drives').kind !== 'attacker';
  const fitted = GOALS.map((goal) => {
    const { kind } = siteStatus(view, goal);
    const color = dead || kind === 'attacker' ? EMBER : kind === 'offRoute' ? COLOURS.line : undefined;
    return tag('g', { color }, ...systems[goal].art);
  });
  return tag(
    'g',
    { transform, color: dead ? EMBER : LAMPLIGHT },
    ...(underWay ? engines.map(plume) : []),
    ...body,
    ...fitted,
  );
}

/** The ship in orbit. */
export function scene(view: ShipView, height: number): string {
  return [
    tag('defs', {}, PAINTS),
    sky(height),
    warship(view),
    isDestroyed(view) ? burst([MIDSHIPS, KEEL]) : '',
    siteStatus(view, 'voidstrike').kind === 'now' ? boats(whereIs(view, 'voidstrike')) : '',
  ].join('');
}
