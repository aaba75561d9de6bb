import { ENDING_NAMES, GOAL_NAMES, MISSION_NAMES, SHIP_NAMES, SIDE_NAMES } from '../messages/terms.ts';
import { clip, tidyName } from '../rules/names.ts';
import { type Ending, missionCount } from '../rules/ships.ts';
import type { Side } from '../rules/side.ts';
import { colourOf, isMuted, mark, pin } from './ship/marks.ts';
import { drawable, nameplate } from './ship/nameplate.ts';
import { type Point, path, repeat, trim } from './ship/parts.ts';
import { finale, isDestroyed, type ShipView, SITES, type Site, type Status, siteStatus } from './ship/progress.ts';
import { scene, whereIs } from './ship/scene.ts';
import { COLOURS, canvas, label, type Picture, tag, WIDTH } from './svg.ts';

const CENTRE = WIDTH / 2;
const CARD = { width: 232, height: 78 };
const [ABOVE, BELOW, SCORE, FOOT] = [142, 574, 672, 796];
const BANNER = 104;

/** The middle of each card's top edge. They run from stern to prow, so no two leader lines cross. */
const CARDS: Readonly<Record<Site, Point>> = {
  bridge: [144, ABOVE],
  sustainers: [CENTRE, ABOVE],
  augurs: [636, ABOVE],
  drives: [144, BELOW],
  batteries: [CENTRE, BELOW],
  voidstrike: [636, BELOW],
};

const VERDICTS = {
  system: { attacker: 'Wrecked', defender: 'Held' },
  voidstrike: { attacker: 'Breached', defender: 'Held' },
  finale: { attacker: 'Attacker won', defender: 'Defender won' },
} as const;

function statusWords(status: Status, verdicts: Readonly<Record<Side, string>>): string {
  switch (status.kind) {
    case 'attacker':
    case 'defender':
      return verdicts[status.kind];
    case 'ahead':
      return `Mission ${status.mission}`;
    case 'candidate':
      return `On a ${status.faces.join(' or ')}`;
    default:
      return { draw: 'Drawn', now: 'Fighting now', offRoute: 'Not a target', bypassed: 'Bypassed' }[status.kind];
  }
}

interface Card {
  readonly title: string;
  readonly status: Status;
  readonly words: string;
}

function siteCard(view: ShipView, site: Site): Card {
  const status = siteStatus(view, site);
  return site === 'voidstrike'
    ? { title: MISSION_NAMES[site], status, words: statusWords(status, VERDICTS.voidstrike) }
    : { title: GOAL_NAMES[site], status, words: statusWords(status, VERDICTS.system) };
}

function finaleCard(view: ShipView): Card {
  const { type, status } = finale(view);
  return { title: MISSION_NAMES[type], status, words: statusWords(status, VERDICTS.finale) };
}

function card({ title, status, words }: Card, [x, y]: Point): string {
  const { width, height } = CARD;
  const left = x - width / 2;
  const colour = colourOf(status);
  const open = status.kind === 'ahead' || status.kind === 'candidate' || isMuted(status);
  const outline = `M${left + 10} ${y}h${width - 10}v${height - 10}l-10 10H${left}V${y + 10}z`;
  return [
    path(outline, { fill: COLOURS.void, 'fill-opacity': 0.9 }),
    path(outline, {
      fill: colour,
      'fill-opacity': open ? 0.05 : 0.13,
      stroke: isMuted(status) ? COLOURS.line : colour,
      'stroke-width': status.kind === 'now' ? 4 : open ? 1.2 : 2,
      'stroke-dasharray': status.kind === 'candidate' ? '7 5' : undefined,
    }),
    label(left + 14, y + 32, title, {
      'text-anchor': 'start',
      'font-size': 27,
      'font-weight': 700,
      fill: isMuted(status) ? colour : COLOURS.text,
    }),
    mark(status, [left + 27, y + 56]),
    label(left + 48, y + 65, words, { 'text-anchor': 'start', fill: colour, 'font-weight': open ? 500 : 700 }),
  ].join('');
}

function leader(status: Status, [cardX, top]: Point, [x, y]: Point): string {
  const start = top === ABOVE ? top + CARD.height : top;
  // It leaves its card squarely, as near to the system as the card reaches.
  const from = Math.min(Math.max(x, cardX - 96), cardX + 96);
  const bend = y - Math.sign(y - start) * Math.abs(x - from);
  return path(`M${from} ${start}V${bend}L${x} ${y}`, {
    fill: 'none',
    stroke: isMuted(status) ? COLOURS.line : colourOf(status),
    'stroke-width': status.kind === 'now' ? 3 : 1.6,
    'stroke-dasharray': status.kind === 'candidate' ? '7 5' : undefined,
  });
}

function score({ ship, points }: ShipView, side: Side): string {
  const [edge, inwards] = side === 'attacker' ? [30, 1] : [WIDTH - 30, -1];
  const style = { 'text-anchor': side === 'attacker' ? 'start' : 'end', fill: COLOURS[side], 'font-weight': 700 };
  const pips = repeat(missionCount(ship) - 1, (index) =>
    path(`M${edge + inwards * (77 + index * 25)} ${SCORE + 44}l10 12l-10 12l-10 -12z`, {
      fill: index < points[side] ? COLOURS[side] : 'none',
      stroke: index < points[side] ? COLOURS[side] : COLOURS.line,
      'stroke-width': 2,
    }),
  );
  return [
    label(edge + inwards * 26, SCORE + 72, String(points[side]), {
      ...style,
      'text-anchor': 'middle',
      'font-size': 88,
    }),
    label(edge + inwards * 66, SCORE + 32, SIDE_NAMES[side].toUpperCase(), { ...style, 'letter-spacing': 2 }),
    pips,
    label(edge + inwards * 2, SCORE + 104, 'Boarding Points', {
      ...style,
      'font-weight': 500,
      'font-size': 24,
      fill: COLOURS.steel,
    }),
  ].join('');
}

const FATES: Readonly<Record<Ending, string>> = {
  triumphantEscape: 'The ship dies. The boarders get clear.',
  pyrrhicVictory: 'The ship dies, and the boarders with it.',
  fightingRetreat: 'The ship lives. The boarders get clear.',
  huntedDown: 'The ship lives. No boarder leaves it.',
  killingStroke: 'One cut through the hull, and the ship dies.',
  castIntoTheVoid: 'The ship lives. The void takes the boarders.',
};

function banner(ending: Ending, side: Side): string {
  const style = { fill: COLOURS.void, 'font-weight': 700 };
  return [
    tag('rect', { y: FOOT, width: WIDTH, height: BANNER, fill: COLOURS[side] }),
    label(CENTRE, FOOT + 52, ENDING_NAMES[ending].toUpperCase(), { ...style, 'font-size': 48, 'letter-spacing': 4 }),
    label(CENTRE, FOOT + 87, FATES[ending], { ...style, 'font-weight': 500, 'font-size': 27 }),
  ].join('');
}

function heading({ ship, name }: ShipView): string {
  const title = name === null ? null : drawable(name);
  const kicker = title ? `Hit & Run · ${SHIP_NAMES[ship]}` : 'Hit & Run';
  return [
    label(CENTRE, 42, kicker.toUpperCase(), { 'font-size': 24, 'letter-spacing': 4, fill: '#c9a45c' }),
    nameplate(title ?? SHIP_NAMES[ship], 88),
    trim(`M12 44V12h32M${WIDTH - 12} 44V12h-32M28 34h92M${WIDTH - 28} 34h-92`, 1.5),
  ].join('');
}

function describe(view: ShipView): string {
  const { ship, name, points, ending } = view;
  const cards = [...SITES.map((site) => siteCard(view, site)), finaleCard(view)];
  return [
    `${SHIP_NAMES[ship]}${name ? ` “${clip(tidyName(name), 120)}”` : ''}, seen from the side.`,
    ...cards.map(({ title, words }) => `${title}: ${words}.`),
    `Boarding Points: Attacker ${points.attacker}, Defender ${points.defender}.`,
    ...(ending ? [`${ENDING_NAMES[ending]}. ${FATES[ending]}`] : []),
  ].join(' ');
}

export function shipPicture(view: ShipView): Picture {
  const sites = SITES.map((site) => ({ ...siteCard(view, site), top: CARDS[site], at: whereIs(view, site) }));
  const svg = canvas(
    view.ending ? FOOT + BANNER : FOOT,
    scene(view, SCORE),
    heading(view),
    ...sites.map(({ status, top, at }) => leader(status, top, at) + pin(status, at)),
    ...sites.map((site) => card(site, site.top)),
    card(finaleCard(view), [CENTRE, SCORE + 14]),
    score(view, 'attacker'),
    score(view, 'defender'),
    view.ending ? banner(view.ending, isDestroyed(view) ? 'attacker' : 'defender') : '',
  );
  return { name: 'ship.png', alt: describe(view), svg };
}
