import type { Order, Style } from '../../rules/deck/generate.ts';
import { piecesNeeded } from '../../rules/deck/pieces.ts';
import { areasOf, type Door, type Plan, sizeOf } from '../../rules/deck/plan.ts';
import { type DeckChange, DOOR_STATES, type DoorState, doorState, ventableAreas } from '../../rules/deck/state.ts';
import { type Deck, isDark } from '../../rules/mission.ts';
import { SIDES } from '../../rules/side.ts';
import type { PublicView } from '../../views/public.ts';
import { type Block, type Button, button, type Message, menu, message, row } from '../message.ts';
import { advanceButton, statusButton } from '../next-moves.ts';
import { SIDE_NAMES, zoneName } from '../terms.ts';
import { capital, count, lines, listOf, ranges, small } from '../text.ts';
import { onDeck, placementControls, planPicture } from './blocks.ts';
import { changeSentences } from './change.ts';
import { DECK_CONTROLS } from './controls.ts';

export const STYLE_NAMES: Readonly<Record<Style, string>> = {
  companionways: 'Companionways',
  cargo: 'Cargo bays',
  hull: 'Outer hull',
};

export function doorPlace({ joins }: Door): string {
  return joins.join('–');
}

function sizeWords(plan: Plan): string {
  const { width, length } = sizeOf(plan);
  return `${width}" × ${length}"`;
}

function piecesWords(plan: Plan): string {
  const { walls, columns, shortWalls, longWalls, crates, doors } = piecesNeeded(plan);
  const kinds = [
    longWalls > 0 && count(longWalls, 'long wall'),
    shortWalls > 0 && count(shortWalls, 'short wall'),
    columns > 0 && count(columns, 'column'),
    crates > 0 && `${count(crates, 'square')} of cover`,
  ].filter(Boolean);
  return lines(
    '**To build**',
    `- ${count(walls, 'square')} of wall, 2" each${kinds.length > 0 ? `: ${kinds.join(', ')}` : ''}`,
    doors.length > 0 &&
      `- ${count(plan.doors.length, 'door')}: ${doors.map(({ inches, count }) => `${count} of ${inches}"`).join(', ')}`,
  );
}

function doorsIn({ plan, state }: Deck, ...states: readonly DoorState[]): Door[] {
  return plan.doors.filter(({ number }) => states.includes(doorState(state, number)));
}

/** The picture's facts, in words. */
function stateWords({ mission }: PublicView, deck: Deck, inFull: boolean): string {
  const { plan, state, markers } = deck;
  const doors = (wanted: DoorState): string | false => {
    const found = doorsIn(deck, wanted);
    const listed = inFull
      ? found.map((door) => `${door.number} ${doorPlace(door)}`).join(', ')
      : ranges(found.map(({ number }) => number));
    return found.length > 0 && small(`**${capital(wanted)} doors:** ${listed}`);
  };
  const sealed = areasOf(plan).filter((area) => !state.vented.includes(area));
  const zones = SIDES.flatMap((side) =>
    mission.setup.zones[side] ? [`${SIDE_NAMES[side]} in ${zoneName(mission.setup.zones[side])}`] : [],
  );
  const placed = markers?.map(
    ({ number, tile }) => `${number} on ${tile}${mission.wrecked.includes(number) ? ' (destroyed)' : ''}`,
  );
  return lines(
    plan.hull && 'The whole hull is **Cold Void**, with no doors.',
    isDark(mission) && '**Night Fighting** this turn.',
    state.vented.length > 0 && `**Vented, Cold Void:** ${listOf(state.vented)}`,
    placed && `**Objectives:** ${placed.join(', ')}`,
    zones.length > 0 && small(`**Zones:** ${zones.join(', ')}`),
    inFull && !plan.hull && sealed.length > 0 && small(`**Holding air:** ${sealed.join(', ')}`),
    ...DOOR_STATES.map(doors),
  );
}

function controls(view: PublicView, deck: Deck, extra: Button | false): (Block | null)[] {
  if (view.finish) return [];
  const at = onDeck(view, deck);
  const doorMenu = (to: DoorState, placeholder: string, doors: readonly Door[]): Block | null => {
    const choices = doors.map((door) => ({
      value: String(door.number),
      label: `Door ${door.number}`,
      description: doorPlace(door),
    }));
    return menu(DECK_CONTROLS.doors.id({ ...at, to }), placeholder, choices, true);
  };
  const areas = ventableAreas(deck.plan, deck.state).map((area) => ({ value: area, label: area }));
  return [
    ...placementControls(view, 'deck'),
    doorMenu('open', 'Open doors…', doorsIn(deck, 'shut')),
    doorMenu('shut', 'Shut doors…', doorsIn(deck, 'open')),
    doorMenu('destroyed', 'Destroy doors…', doorsIn(deck, 'open', 'shut')),
    menu(DECK_CONTROLS.vent.id(at), 'Vent an area…', areas),
    row(advanceButton(view), extra, statusButton(view.id)),
  ];
}

function showing(
  view: PublicView,
  heading: (deck: Deck) => string,
  inFull: boolean,
  extra: (deck: Deck) => Button | false,
): Message {
  const { deck } = view.mission;
  if (!deck) return PLAN_CLEARED;
  const words = lines(inFull && piecesWords(deck.plan), stateWords(view, deck, inFull));
  return message('neutral', heading(deck), planPicture(view), words, ...controls(view, deck, extra(deck)));
}

export function planMessage(view: PublicView, imported = false): Message {
  return showing(
    view,
    ({ plan }) => `## Deck plan${imported ? ' imported' : ''} · ${sizeWords(plan)}`,
    true,
    (deck) => button(DECK_CONTROLS.export.id(onDeck(view, deck)), 'Export'),
  );
}

export function generatedMessage(view: PublicView, { seed, style, size, walls, doors }: Order): Message {
  const order = { style, size, walls: String(walls ?? ''), doors: String(doors ?? '') };
  return showing(
    view,
    ({ plan }) =>
      lines(
        `## ${STYLE_NAMES[style]} · ${sizeWords(plan)}`,
        small(`Seed ${seed}: the same seed and options give this plan again.`),
      ),
    true,
    (deck) =>
      view.mission.turn === 0 && button(DECK_CONTROLS.another.id({ ...onDeck(view, deck), ...order }), 'Another plan'),
  );
}

export function changeMessage(view: PublicView, change: DeckChange): Message {
  const [first, ...rest] = changeSentences(change);
  const heading = lines(`## ${first}`, rest.length > 0 && `**${rest.join('. ')}.**`);
  return {
    ...showing(
      view,
      () => heading,
      false,
      () => false,
    ),
    tone: change.vented.length > 0 ? 'danger' : 'neutral',
  };
}

export const PLAN_CLEARED = message(
  'neutral',
  '## No deck plan\nPlay goes on without one. `/deck generate` draws another.',
);
