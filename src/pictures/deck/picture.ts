import { SIDE_NAMES } from '../../rules/campaign/terms.ts';
import { sizeOf } from '../../rules/deck/plan.ts';
import { doorState } from '../../rules/deck/state.ts';
import { tilesOf } from '../../rules/deck/tiles.ts';
import { centreOf, grow, type Square } from '../../rules/geometry/grid.ts';
import { opposite, SIDES } from '../../rules/side.ts';
import { COLOURS, canvas, label, type Picture, tag, WIDTH } from '../svg.ts';
import { altText } from './alt.ts';
import {
  combatMark,
  counterMarks,
  counterToken,
  counterTokens,
  inchScale,
  nameList,
  nameRows,
  previewedPath,
  watchedGround,
} from './counters.ts';
import { type Box, boxAround, boxOf, type DeckFrame, d, frameOf, joinedPath, RIM, rect } from './frame.ts';
import { placeNames } from './names.ts';
import type { DeckScene, Objectives } from './scene.ts';
import { floor, rim, vacuum, walls } from './structure.ts';
import { doorToken, drawDoor, marker, markerBox, markerToken, TOKEN } from './tokens.ts';
import { bandMarks, border, tint, zonesOf } from './zones.ts';

const MARKER_NAMES: Readonly<Record<Objectives['goal'], string>> = {
  control: 'Objective',
  drives: 'Drive',
  augurs: 'Augur array',
  batteries: 'Lift',
  sustainers: 'Sustainer',
  bridge: 'Throne',
};

const KEY_ROW = 52;
const KEY_COLUMNS = 4;

type KeyEntry = readonly [words: string, draw: (centre: Square) => string];

function tokenBoxes({ plan, objectives }: DeckScene, frame: DeckFrame): Box[] {
  return [
    ...plan.doors.map((shown) => boxAround(centreOf(boxOf(frame, shown)), TOKEN + 4, TOKEN + 4)),
    ...(objectives?.markers.map((shown) => markerBox(frame, objectives.goal, shown)) ?? []),
  ];
}

/** All that lies under the doors, markers and counters. */
export function deckGround(scene: DeckScene, frame: DeckFrame): string {
  const { plan, objectives, counters, own } = scene;
  const zones = scene.zones ? zonesOf(plan, frame, scene.zones) : [];
  return [
    rim(plan, frame),
    floor(scene, frame),
    ...(own?.watched.length ? [watchedGround(frame, own)] : zones.map(tint)),
    walls(scene, frame),
    scene.zones?.type === 'voidstrike' ? bandMarks(frame) : '',
    ...zones.map((zone) => border(zone) + (counters ? '' : zone.tag)),
    counters ? inchScale(plan, frame) : '',
    objectives?.goal === 'bridge' ? commandDeck(scene, objectives, frame) : '',
    tag('g', { class: 'places' }, placeNames(scene, frame, tokenBoxes(scene, frame))),
  ].join('');
}

export function deckPicture(scene: DeckScene): Picture {
  const { plan, state, objectives, counters, own } = scene;
  const frame = frameOf(plan);
  const entries = keyEntries(scene);
  const foot = frame.table.y + frame.table.height + RIM + 6;
  const keyEnd = foot + Math.ceil(entries.length / KEY_COLUMNS) * KEY_ROW + 4;
  const svg = canvas(
    Math.ceil(keyEnd + (own ? nameRows(own) + 8 : 0)),
    header(scene),
    deckGround(scene, frame),
    counters ? counterMarks(frame, counters) : '',
    ...plan.doors.map((shown) => drawDoor(frame, shown, doorState(state, shown.number))),
    ...(objectives?.markers.map((shown) =>
      marker(frame, objectives.goal, shown, objectives.destroyed.includes(shown.number)),
    ) ?? []),
    counters ? counterTokens(frame, counters, tokenBoxes(scene, frame).map(centreOf)) : '',
    own ? previewedPath(frame, own) + nameList(own, keyEnd) : '',
    key(entries, foot),
  );
  return { name: 'deck.png', alt: altText(scene), svg };
}

function header({ plan, dark }: DeckScene): string {
  const { width, length } = sizeOf(plan);
  const title = `${plan.hull ? 'OUTER HULL, COLD VOID' : 'DECK PLAN'}  ${width}" × ${length}"`;
  const night =
    joinedPath([d`M${WIDTH - 222} 16a15 15 0 1 0 15 21a13 13 0 0 1 -15 -21z`], { fill: COLOURS.warning }) +
    label(WIDTH - 16, 40, 'NIGHT FIGHTING', { 'text-anchor': 'end', 'font-weight': 700, fill: COLOURS.warning });
  return label(16, 40, title, { 'text-anchor': 'start', 'font-size': 30, 'font-weight': 700 }) + (dark ? night : '');
}

/** The throne's whole tile scores. */
function commandDeck({ plan }: DeckScene, { markers }: Objectives, frame: DeckFrame): string {
  return tilesOf(plan)
    .filter(({ name }) => markers.some(({ tile }) => tile === name))
    .map((tile) => rect(grow(boxOf(frame, tile), 1), { fill: 'none', stroke: COLOURS.text, 'stroke-width': 3 }))
    .join('');
}

function keyEntries({ plan, state, objectives, counters, own }: DeckScene): KeyEntry[] {
  const entries: KeyEntry[] = [];
  if (counters) {
    const line = ({ x, y }: Square): string =>
      joinedPath([d`M${x - 18} ${y + 9}l36 -18`], { stroke: COLOURS.text, 'stroke-width': 2.5 });
    entries.push(
      ...SIDES.map((side): KeyEntry => [SIDE_NAMES[side], (centre) => counterToken(centre, side, false, '')]),
      ['Revealed', (centre) => counterToken(centre, 'attacker', true, '')],
      ['Sight', line],
    );
  }
  if (SIDES.some((side) => counters?.locked?.[side].length)) {
    entries.push(['In combat', (centre) => combatMark(centre) + counterToken(centre, 'attacker', true, '')]);
  }
  if (own?.watched.length) {
    const tinted = { fill: COLOURS[opposite(own.side)], 'fill-opacity': 0.45 };
    entries.push(['Enemy sees', (centre) => rect(boxAround(centre, TOKEN, TOKEN), tinted)]);
  }
  if (plan.doors.length > 0) {
    entries.push(
      ['Shut door', (centre) => doorToken(centre, 'shut', '')],
      ['Open door', (centre) => doorToken(centre, 'open', '')],
      ['Destroyed', (centre) => doorToken(centre, 'destroyed', '')],
    );
  }
  if (state.vented.length > 0) entries.push(['Vented', (centre) => vacuum([boxAround(centre, TOKEN, TOKEN)])]);
  if (objectives?.markers.length) {
    entries.push([MARKER_NAMES[objectives.goal], (centre) => markerToken(centre, false, '')]);
  }
  if (objectives?.destroyed.length) entries.push(['Wrecked', (centre) => markerToken(centre, true, '')]);
  return entries;
}

function key(entries: readonly KeyEntry[], top: number): string {
  return entries
    .map(([words, draw], index) => {
      const x = 42 + (index % KEY_COLUMNS) * 192;
      const y = top + (Math.floor(index / KEY_COLUMNS) + 0.5) * KEY_ROW;
      return draw({ x, y }) + label(x + 32, y + 9, words, { 'text-anchor': 'start', 'font-size': 24 });
    })
    .join('');
}
