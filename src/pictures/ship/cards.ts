import { GOAL_NAMES, MISSION_NAMES } from '../../rules/campaign/terms.ts';
import type { Side } from '../../rules/side.ts';
import { COLOURS, label } from '../svg.ts';
import { colourOf, isMuted, mark } from './marks.ts';
import { path, type ShipPoint } from './parts.ts';
import { finale, type ShipSite, type ShipView, type Status, siteStatus } from './progress.ts';

const CARD = { width: 232, height: 78 };
const [ABOVE, BELOW] = [142, 574];

/** The middle of each card's top edge. They run from stern to prow, so no two leader lines cross. */
export const CARDS: Readonly<Record<ShipSite, ShipPoint>> = {
  bridge: [144, ABOVE],
  sustainers: [390, ABOVE],
  augurs: [636, ABOVE],
  drives: [144, BELOW],
  batteries: [390, BELOW],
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

export function siteCard(view: ShipView, site: ShipSite): Card {
  const status = siteStatus(view, site);
  return site === 'voidstrike'
    ? { title: MISSION_NAMES[site], status, words: statusWords(status, VERDICTS.voidstrike) }
    : { title: GOAL_NAMES[site], status, words: statusWords(status, VERDICTS.system) };
}

export function finaleCard(view: ShipView): Card {
  const { type, status } = finale(view);
  return { title: MISSION_NAMES[type], status, words: statusWords(status, VERDICTS.finale) };
}

export function card({ title, status, words }: Card, [x, y]: ShipPoint): string {
  const { width, height } = CARD;
  const left = x - width / 2;
  const colour = colourOf(status);
  const open = status.kind === 'ahead' || status.kind === 'candidate' || isMuted(status);
  const outline = `M${left + 10} ${y}h${width - 10}v${height - 10}l-10 10H${left}V${y + 10}z`;
  return [
    path(outline, { fill: COLOURS.void }),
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

export function leader(status: Status, [cardX, top]: ShipPoint, [x, y]: ShipPoint): string {
  const start = top === ABOVE ? top + CARD.height : top;
  // It leaves its card squarely, as near to the system as the card reaches.
  const from = Math.min(Math.max(x, cardX - 96), cardX + 96);
  const infringement = y - Math.sign(y - start) * Math.abs(x - from);
  return path(`M${from} ${start}V${infringement}L${x} ${y}`, {
    fill: 'none',
    stroke: isMuted(status) ? COLOURS.line : colourOf(status),
    'stroke-width': status.kind === 'now' ? 3 : 1.6,
    'stroke-dasharray': status.kind === 'candidate' ? '7 5' : undefined,
  });
}
