import { SIDE_NAMES } from '../../rules/campaign/terms.ts';
import type { Side } from '../../rules/side.ts';
import type { PublicEvent, RecentMove } from '../../views/log.ts';
import { eventsLine } from '../campaign/events.ts';
import { type Message, message } from '../message.ts';
import { apartFrom } from '../mission/turn-post.ts';
import { lines, small } from '../text.ts';
import { line, markdownOf, textOf } from '../wording.ts';

/** A message holds 4,000 characters. */
const ROOM = 3600;

/** The heading says as much. */
const UNTOLD: readonly PublicEvent['type'][] = ['turnStarted', 'playerTurnEnded'];

/** The whole of a player turn, in order. It gives blips by number, so it never has to be taken down. */
export function computerTurnPost(side: Side, turn: number, moves: readonly RecentMove[]): Message {
  const standing = moves.filter(({ undone, undoable }) => undoable && !undone);
  const told = apartFrom(UNTOLD, standing).map(
    (move) =>
      line`- ${move.side !== side && move.step === moves[0]?.step ? 'As its turn began: ' : ''}${eventsLine(move.entries)}`,
  );
  const shown = told.filter((_, index) => markdownOf(told.slice(0, index + 1)).length <= ROOM);
  const isCut = shown.length < told.length;
  return message(
    side,
    lines(
      `## The computer’s Turn ${turn}`,
      small(`It is the ${SIDE_NAMES[side]}. Places are inches from the bottom left corner.`),
      markdownOf(shown),
      told.length === 0 && 'It holds its ground.',
      isCut && small('The whole turn is in this file, and in `/hitandrun log`.'),
    ),
    isCut && { file: { name: `turn-${turn}.txt`, text: lines(...told.map(textOf)) } },
  );
}
