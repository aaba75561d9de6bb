// A club event's picture: the ship, and under it a mark for each table.

import { missionCount } from '../../rules/campaign/ships.ts';
import { SHIP_NAMES, scenarioName } from '../../rules/campaign/terms.ts';
import { clip } from '../../rules/names.ts';
import type { Winner } from '../../rules/side.ts';
import type { EventView, RoundView, TableView } from '../../views/club.ts';
import { heightOf } from '../gallery.ts';
import { drawableName } from '../lettering.ts';
import { canvas, label, type Picture, tag, WIDTH } from '../svg.ts';
import { colourOf, mark } from './marks.ts';
import { BRASS, trim } from './parts.ts';
import { shipPicture } from './picture.ts';

const MARGIN = 28;
const IN_ROW = 8;
const GAP = 8;
const TILE = { width: (WIDTH - 2 * MARGIN - (IN_ROW - 1) * GAP) / IN_ROW, height: 48 };
const HEADING = 52;
/** How much of the ship's picture its name takes up. */
const NAMEPLATE = 128;
const MAX_NAME_IN_STRIP = 24;
const TALLIED: readonly Winner[] = ['defender', 'draw', 'attacker'];

function tile({ number, result }: TableView, top: number): string {
  const x = MARGIN + ((number - 1) % IN_ROW) * (TILE.width + GAP);
  const y = top + Math.floor((number - 1) / IN_ROW) * (TILE.height + GAP);
  const status = { kind: result?.winner ?? 'now' } as const;
  const colour = colourOf(status);
  return [
    tag('rect', { x, y, ...TILE, rx: 6, fill: colour, 'fill-opacity': result ? 0.2 : 0.04, stroke: colour }),
    label(x + 24, y + 34, String(number), { 'font-size': 28, 'font-weight': 700 }),
    mark(status, [x + 62, y + TILE.height / 2]),
  ].join('');
}

function heightOfRound({ tables }: RoundView): number {
  return HEADING + Math.ceil(tables.length / IN_ROW) * (TILE.height + GAP) + GAP;
}

/** How many tables each side has won, from the right-hand edge. It is also the key to the tiles' marks. */
function tally({ won }: RoundView, top: number): string[] {
  return TALLIED.flatMap((kind, index) => {
    const x = WIDTH - MARGIN - 50 - index * 84;
    const style = { 'text-anchor': 'start', 'font-size': 30, 'font-weight': 700, fill: colourOf({ kind }) };
    return [mark({ kind }, [x, top + 28], 0.9), label(x + 18, top + 39, String(won[kind]), style)];
  });
}

function strip(round: RoundView, heading: string, top: number): string {
  return [
    trim(`M0 ${top}H${WIDTH}`, 1.5),
    label(MARGIN, top + 38, heading, { 'text-anchor': 'start', 'font-size': 27, 'font-weight': 700, fill: BRASS }),
    ...tally(round, top),
    ...round.tables.map((table) => tile(table, top + HEADING)),
  ].join('');
}

function describe({ ship }: EventView, { number, tables, won }: RoundView): string {
  const playing = tables.filter(({ result }) => !result).length;
  const counts = `Attackers ${won.attacker}, Defenders ${won.defender}, drawn ${won.draw}`;
  return `Tables in round ${number} of ${missionCount(ship)}: ${counts}${playing > 0 ? `, still playing ${playing}` : ''}.`;
}

function shipOf(view: EventView): Picture {
  const { ship, name, fought, points, finish, end } = view;
  const latest = view.rounds.at(-1);
  const current = !end && latest && latest.winner === null ? latest.mission.scenario : null;
  return shipPicture({ ship, name, fought, points, current, ending: finish?.ending ?? null });
}

function altOf(view: EventView, ship: Picture, rounds: readonly RoundView[]): string {
  return clip([ship.alt, ...rounds.map((round) => describe(view, round))].join(' '), 1024);
}

/** The ship, with the tables of every round so far. */
export function eventPicture(view: EventView): Picture {
  const ship = shipOf(view);
  const strips: string[] = [];
  let bottom = heightOf(ship);
  for (const round of view.rounds) {
    strips.push(strip(round, `Round ${round.number} · ${scenarioName(round.mission.scenario)}`, bottom));
    bottom += heightOfRound(round);
  }
  return { name: 'event.png', alt: altOf(view, ship, view.rounds), svg: canvas(bottom, ship.svg, ...strips) };
}

/** The ship and one round's tables. The nameplate is cut off, to leave a phone room for the list of tables. */
export function roundPicture(view: EventView, round: RoundView): Picture {
  const ship = shipOf(view);
  const name = clip(drawableName(view.name ?? '') ?? SHIP_NAMES[view.ship], MAX_NAME_IN_STRIP);
  const bottom = heightOf(ship) - NAMEPLATE;
  const raised = tag('g', { transform: `translate(0 ${-NAMEPLATE})` }, ship.svg);
  const svg = canvas(bottom + heightOfRound(round), raised, strip(round, name, bottom));
  return { name: 'event.png', alt: altOf(view, ship, [round]), svg };
}
