import { isUndoable } from '../../rules/campaign/meanings.ts';
import { SIDE_NAMES } from '../../rules/campaign/terms.ts';
import { clip } from '../../rules/names.ts';
import { findEvent } from '../../rules/result.ts';
import type { BySide, Side } from '../../rules/side.ts';
import { bySide, SIDES } from '../../rules/side.ts';
import { isSightChecked } from '../../rules/skirmish/sight.ts';
import type { PublicEvent, RecentMove } from '../../views/log.ts';
import type { PublicView } from '../../views/public.ts';
import { eventsWords, eventWords } from '../campaign/events.ts';
import { panel } from '../campaign/panel.ts';
import type { Message } from '../message.ts';
import { followedBy, message } from '../message.ts';
import { diceMenu } from '../orders/dice-controls.ts';
import { lines, ranges, small } from '../text.ts';
import { briefTurnMessage, detailsMessage } from './brief-turn.ts';
import { SWITCHED_ON, turnMessage } from './turn.ts';

/** How many moves a post lists. */
const LATEST = 5;
/** The same, under a plan whose counters show where they have walked. */
const LATEST_WITH_COUNTERS = 2;
/** The same, once its player turn is over. */
const MOST_PAST = 12;
const LONGEST_LINE = 130;
const LONGEST_DETAIL = 180;
/** Enough to tell how a charge or a combat ended. */
const LONGEST_PAST_LINE = 260;
/** More units than this of one side run on in a paragraph, to keep the post short. */
const MOST_LINES = 4;

/** Enough moves to find the last few of a player turn, and those that died in it. */
export const LOOK_BACK = 40;

/** The moves since the post's player turn began, and whether it is the whole panel. */
export interface TurnSoFar {
  readonly moves: readonly RecentMove[];
  readonly panel: boolean;
}

/** Cut at a sentence or a word, so that no mark-up or mention is left open. */
export function shortened(words: string, longest = LONGEST_LINE): string {
  return words.length <= longest
    ? words
    : `${words
        .slice(0, longest)
        .replace(/\s+\S*$/, '')
        .replace(/\*\*/g, '')}…`;
}

/** Nothing came of it but a counter's new place or a door's new state, which the plan shows. */
function isQuiet({ entries, undone }: RecentMove): boolean {
  return !undone && entries.every(({ type }) => type === 'counterMoved' || type === 'doorsMoved');
}

function quietWords(moves: readonly RecentMove[]): string {
  const entries = moves.flatMap((move) => move.entries);
  const walks = SIDES.flatMap((side) => {
    const blips = entries.flatMap((entry) => (entry.type === 'counterMoved' && entry.side === side ? entry.blip : []));
    return blips.length > 0 ? `${SIDE_NAMES[side]} ${ranges([...new Set(blips)].sort((a, b) => a - b))} moved.` : [];
  });
  return shortened([...walks, ...(findEvent(entries, 'doorsMoved') ? ['Doors were opened or shut.'] : [])].join(' '));
}

/** As `moveLines`, but if there are too many, the walks and doors first give way to one line that sums them up. */
export function storyLines(moves: readonly RecentMove[], most: number, longest = LONGEST_LINE): string[] {
  const quiet = moves.filter(isQuiet);
  if (moves.length <= most || !quiet.some(({ entries }) => findEvent(entries, 'counterMoved'))) {
    return moveLines(moves, most, longest);
  }
  const eventful = moves.filter((move) => !isQuiet(move));
  return [quietWords(quiet), ...moveLines(eventful, most - 1, longest)];
}

/** The newest `most` of them, a line each, under a count of the rest. An undo is told by what it has struck out. */
function moveLines(moves: readonly RecentMove[], most: number, longest = LONGEST_LINE): string[] {
  const played = moves
    .filter(({ entries }) => isUndoable(entries) || findEvent(entries, 'cardCorrected'))
    .filter(({ entries }) => entries.some((entry) => eventWords(entry) !== ''));
  const shown = played.slice(-most).map(({ entries, undone }) => {
    const words = shortened(eventsWords(entries), longest);
    return undone ? `~~${words}~~ (undone)` : words;
  });
  return played.length > most ? ['Earlier moves are in `/hitandrun log`.', ...shown] : shown;
}

const OPENINGS: readonly PublicEvent['type'][] = ['turnStarted', 'damageRolled', 'playerTurnEnded'];
/** The head of the post tells of these itself, and a lock has a notice of its own. */
const TOLD_ABOVE: readonly PublicEvent['type'][] = [
  ...OPENINGS,
  ...([
    'blipsLocked',
    'reservesRolled',
    'edgesRolled',
    'doorsRolled',
    'templatesScattered',
    'templatesLanded',
    'quadrantChosen',
    'countersCaught',
    'ventNamed',
  ] as const),
];

export function apartFrom(types: readonly PublicEvent['type'][], moves: readonly RecentMove[]): RecentMove[] {
  return moves
    .map((move) => ({
      ...move,
      entries: move.entries.filter(
        ({ type }) => !types.includes(type) && !(type === 'conditionsSet' && opensPost(move)),
      ),
    }))
    .filter(({ entries }) => entries.some((entry) => entry.type !== 'consentGiven' && eventWords(entry) !== ''));
}

export function opensPost({ entries }: RecentMove): boolean {
  return entries.some(({ type }) => OPENINGS.includes(type));
}

function inSightWords(
  { counters, mission }: PublicView,
  side: Side,
  named: ReadonlyMap<number, string>,
): string | false {
  const others = (counters[side] ?? []).flatMap(({ number, state }) =>
    state === 'revealed' && !named.has(number) ? number : [],
  );
  const heading = `${SIDE_NAMES[side]} in sight${others.length > 0 ? `: ${clip(ranges(others), 80)}` : ''}`;
  if (isSightChecked(mission) && named.size > 0 && others.length === 0) {
    return small(`${heading}: ${[...named.values()].join(', ')}`);
  }
  return (
    named.size + others.length > 0 &&
    lines(small(heading), [...named.values()].join(named.size > MOST_LINES ? ', ' : '\n'))
  );
}

/** The turn's post as it is first sent, naming nobody. The lines of `named` go in by an edit. */
export function veiledTurnPost(
  view: PublicView,
  { moves, panel: whole }: TurnSoFar,
  named: BySide<ReadonlyMap<number, string>> = bySide(() => new Map()),
): Message {
  const told = moveLines(apartFrom(TOLD_ABOVE, moves), LATEST);
  const latest = lines(...(isSightChecked(view.mission) ? told.slice(-LATEST_WITH_COUNTERS) : told).map(small));
  const story = lines(...SIDES.map((side) => inSightWords(view, side, named[side])), latest);
  if (whole) return followedBy(panel(view, story), diceMenu(view, moves));
  const opening = moves.find(opensPost)?.entries ?? [];
  return (isSightChecked(view.mission) ? briefTurnMessage : turnMessage)(
    view,
    findEvent(opening, 'conditionsSet') !== undefined && SWITCHED_ON,
    story,
    diceMenu(view, moves),
  );
}

/** What the post of a game with counters leaves out. */
export function turnDetails(view: PublicView, moves: readonly RecentMove[]): Message {
  return detailsMessage(view, lines(...moveLines(apartFrom(TOLD_ABOVE, moves), MOST_PAST, LONGEST_DETAIL).map(small)));
}

/** What is left of one that named units, once its player turn is over. */
export function pastTurnPost(view: PublicView, moves: readonly RecentMove[]): Message {
  const [first, ...rest] = moves;
  const opening = first && !first.undone && opensPost(first) ? eventsWords(first.entries) : null;
  return message(
    'neutral',
    lines(opening, ...storyLines(opening ? rest : moves, MOST_PAST, LONGEST_PAST_LINE).map(small)) ||
      small('Earlier in the game.'),
    view.mission.turn > 0 && diceMenu(view, moves),
  );
}

export const TURN_POST_MOVED = message('neutral', small('The turn’s post has moved down.'));

/** The private answer to a command whose outcome the table reads in the turn's post. */
export function notedMessage(entries: readonly PublicEvent[]): Message {
  return message('neutral', lines(eventsWords(entries), small('The turn’s post shows it.')));
}
