import { SIDE_NAMES, zoneName } from '../../rules/campaign/terms.ts';
import type { Deck } from '../../rules/deck/deck.ts';
import type { PlanOrder, Style } from '../../rules/deck/generate.ts';
import { piecesNeeded } from '../../rules/deck/pieces.ts';
import { areasOf, type Door, type Plan, sizeOf } from '../../rules/deck/plan.ts';
import { type DeckChange, DOOR_STATES, type DoorState, doorState, ventableAreas } from '../../rules/deck/state.ts';
import { SIDES } from '../../rules/side.ts';
import { isDark } from '../../rules/skirmish/board.ts';
import type { PublicView } from '../../views/public.ts';
import { type Block, type Button, button, type Message, menu, message, row } from '../message.ts';
import { nextMoves } from '../next-moves.ts';
import { capital, count, lines, listOf, ranges, small } from '../text.ts';
import { doorPlace, onDeck, placementControls, planPicture } from './blocks.ts';
import { changeSentences } from './change.ts';
import { DECK_CONTROLS } from './controls.ts';

export const STYLE_NAMES: Readonly<Record<Style, string>> = {
  companionways: 'Companionways',
  cargo: 'Cargo bays',
  hull: 'Outer hull',
};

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
    placed &&
      (mission.scenario.goal === 'bridge'
        ? `**Command deck:** tile ${markers?.[0]?.tile}`
        : `**Objectives:** ${placed.join(', ')}`),
    zones.length > 0 && small(`**Zones:** ${zones.join(', ')}`),
    inFull && !plan.hull && sealed.length > 0 && small(`**Holding air:** ${sealed.join(', ')}`),
    ...DOOR_STATES.map(doors),
  );
}

function controls(view: PublicView, deck: Deck, extra: Button | false): (Block | null | false)[] {
  if (view.finish) return [];
  const at = onDeck(view, deck);
  const stateMenu = (to: DoorState, placeholder: string, doors: readonly Door[]): Block | null => {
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
    stateMenu('open', 'Open doors…', doorsIn(deck, 'shut')),
    stateMenu('shut', 'Shut doors…', doorsIn(deck, 'open')),
    stateMenu('destroyed', 'Destroy doors…', doorsIn(deck, 'open', 'shut')),
    menu(DECK_CONTROLS.vent.id(at), 'Vent an area…', areas),
    row(extra),
    ...nextMoves(view, 'deck'),
  ];
}

interface Showing {
  readonly heading: string;
  /** With the pieces to build it from. */
  readonly toBuild?: boolean;
  /** With every area, and where each door leads. */
  readonly inFull?: boolean;
  readonly extra?: Button | false;
}

function showing(view: PublicView, deck: Deck, { heading, toBuild, inFull = false, extra = false }: Showing): Message {
  const words = lines(toBuild && piecesWords(deck.plan), stateWords(view, deck, inFull));
  return message('neutral', heading, planPicture(view), words, ...controls(view, deck, extra));
}

/** Says what became of the plan before, if play had left any mark on it. */
function replacedNote(old: Deck | null, edited: boolean): string | false {
  const marked =
    old && (old.markers !== null || old.state.vented.length > 0 || Object.keys(old.state.doors).length > 0);
  const kept = edited
    ? 'Doors and vacuum that still fit are kept, and objectives must be placed again.'
    : 'Doors, vacuum and objectives start afresh.';
  return Boolean(marked) && `**${kept}** \`/hitandrun undo\` brings the old plan back as it was.`;
}

function exportButton(view: PublicView, deck: Deck): Button {
  return button(DECK_CONTROLS.export.id(onDeck(view, deck)), 'Export');
}

export function planMessage(view: PublicView): Message {
  const { deck, turn } = view.mission;
  if (!deck) return clearedMessage(view);
  const heading = `## Deck plan · ${sizeWords(deck.plan)}`;
  return showing(view, deck, { heading, toBuild: turn === 0, inFull: true, extra: exportButton(view, deck) });
}

export function importedMessage(view: PublicView, old: Deck | null): Message {
  const { deck } = view.mission;
  if (!deck) return clearedMessage(view);
  const heading = lines(`## Deck plan imported · ${sizeWords(deck.plan)}`, replacedNote(old, true));
  return showing(view, deck, { heading, toBuild: true, inFull: true, extra: exportButton(view, deck) });
}

export function generatedMessage(
  view: PublicView,
  { seed, style, size, walls, doors }: PlanOrder,
  old: Deck | null,
): Message {
  const { deck, turn } = view.mission;
  if (!deck) return clearedMessage(view);
  const heading = lines(
    `## ${STYLE_NAMES[style]} · ${sizeWords(deck.plan)}`,
    small(`Seed ${seed}: the same seed and options give this plan again.`),
    replacedNote(old, false),
  );
  const order = { ...onDeck(view, deck), style, size, walls: String(walls ?? ''), doors: String(doors ?? '') };
  const extra = turn === 0 && button(DECK_CONTROLS.another.id(order), 'Another plan');
  return showing(view, deck, { heading, toBuild: true, extra });
}

export function changeMessage(view: PublicView, change: DeckChange): Message {
  const { deck } = view.mission;
  if (!deck) return clearedMessage(view);
  const sentences = changeSentences(change);
  const [outcome] = change.vented.length > 0 ? changeSentences({ ...change, moved: [] }) : sentences;
  const heading = lines(`## ${outcome}`, sentences.length > 1 && `${sentences.join('. ')}.`);
  return { ...showing(view, deck, { heading }), tone: change.vented.length > 0 ? 'danger' : 'neutral' };
}

export function clearedMessage(view: PublicView): Message {
  const words =
    '## No deck plan\nPlay goes on without one. `/deck generate` draws another, and `/hitandrun undo` brings this one back.';
  return message('neutral', words, ...nextMoves(view, 'other'));
}
