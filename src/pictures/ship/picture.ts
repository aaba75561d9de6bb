import { type Ending, missionCount } from '../../rules/campaign/ships.ts';
import { ENDING_NAMES, SHIP_NAMES, SIDE_NAMES } from '../../rules/campaign/terms.ts';
import { clip, tidyName } from '../../rules/names.ts';
import type { Side } from '../../rules/side.ts';
import { drawableName } from '../lettering.ts';
import { COLOURS, canvas, label, type Picture, tag, WIDTH } from '../svg.ts';
import { CARDS, card, finaleCard, leader, siteCard } from './cards.ts';
import { pin } from './marks.ts';
import { nameplate } from './nameplate.ts';
import { BRASS, path, repeat, trim } from './parts.ts';
import { isDestroyed, type ShipView, SITES } from './progress.ts';
import { scene, whereIs } from './scene.ts';

const CENTRE = WIDTH / 2;
const [SCORE, FOOT] = [676, 800];
const BANNER = 104;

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

/** Who got away is left to the count, which any of these endings may follow. */
const FATES: Readonly<Record<Ending, string>> = {
  triumphantEscape: 'The ship dies, and the raid is won.',
  pyrrhicVictory: 'The ship dies, but the raid is lost.',
  fightingRetreat: 'The ship lives. The raid is called off.',
  huntedDown: 'The ship lives. The raid is broken.',
  killingStroke: 'One cut through the hull, and the ship dies.',
  castIntoTheVoid: 'The ship lives. The raid has failed.',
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
  const title = name === null ? null : drawableName(name);
  const kicker = title ? `Hit & Run · ${SHIP_NAMES[ship]}` : 'Hit & Run';
  return [
    label(CENTRE, 42, kicker.toUpperCase(), { 'font-size': 24, 'letter-spacing': 4, fill: BRASS }),
    nameplate(title ?? SHIP_NAMES[ship], 88),
    trim(`M28 34h124l7 -6l7 6l-7 6l-7 -6M${WIDTH - 28} 34h-124l-7 -6l-7 6l7 6l7 -6`, 1.5),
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
    tag('rect', { y: SCORE - 8, width: WIDTH, height: FOOT - SCORE + 8, fill: COLOURS.void }),
    trim(`M0 ${SCORE - 8}H${WIDTH}`, 1.5),
    card(finaleCard(view), [CENTRE, SCORE + 19]),
    score(view, 'attacker'),
    score(view, 'defender'),
    view.ending ? banner(view.ending, isDestroyed(view) ? 'attacker' : 'defender') : '',
  );
  return { name: 'ship.png', alt: describe(view), svg };
}
