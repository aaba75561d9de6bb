import { eventTableOf, type Format } from '../../rules/campaign/format.ts';
import { scenarioName } from '../../rules/campaign/terms.ts';
import { score, sumOf } from '../../rules/mission/score.ts';
import { findEvent } from '../../rules/result.ts';
import { WINNERS, type Winner } from '../../rules/side.ts';
import type { LoggedMove } from '../../views/log.ts';
import type { PublicView } from '../../views/public.ts';
import type { Sheet } from '../../views/sheet.ts';
import { control } from '../control.ts';
import { CONTROLS, now } from '../controls.ts';
import { button, type Message, message, row } from '../message.ts';
import { lines, mention, small } from '../text.ts';
import { winnerWords } from './endings.ts';
import { againstTheCount, countWords, sheetLines } from './victory.ts';

/** Records a result that its sender has been warned about, as long as the count is still the one that they saw. */
export const CONFIRM_RESULT = control('confirm-result', {
  game: 'number',
  mission: 'number',
  winner: WINNERS,
  sum: 'word',
  faces: 'word',
});

/** `faces` are any that were typed with the result, packed for a button's id. */
export function countWarning(view: PublicView, sheet: Sheet, winner: Winner, faces: string): Message {
  const id = (chosen: Winner): string =>
    CONFIRM_RESULT.id({ ...now(view), winner: chosen, sum: sumOf(score(view)), faces });
  return message(
    'warning',
    lines(
      `## ${winnerWords(winner)}? That is against the count`,
      `${sheet.counted ? 'I count' : 'From what I have been told so far, I count'} ${countWords(sheet)}.`,
      ...sheetLines(sheet).map(small),
      'Nothing is recorded yet. If you go ahead, the log and the report will say that the count differs.',
    ),
    row(
      sheet.counted
        ? button(id(sheet.winner), `Record: ${winnerWords(sheet.winner)}`, 'success')
        : button(CONTROLS.score.id(now(view)), 'Finish the count', 'primary'),
      button(id(winner), `Go ahead: ${winnerWords(winner)}`, 'danger'),
    ),
  );
}

/**
 * Calls those who did not report a result, or abandon the game, to check it. Null if there is nobody to call. In a club
 * event a phone sounds only for a new round, so there the mention is a silent one.
 */
export function resultCall(users: readonly string[], { entries, sheet }: LoggedMove, format: Format): Message | null {
  if (users.length === 0) return null;
  const result = findEvent(entries, 'resultReported');
  const news = result
    ? `Result reported for ${scenarioName(result.scenario)}: ${winnerWords(result.winner)}`
    : 'The game has been abandoned';
  const against = result && againstTheCount(sheet, result.winner);
  const words = lines(
    `${users.map(mention).join(' ')} **${news}**${against ? `, ${against}` : ''}.`,
    small('If that is wrong, use `/hitandrun undo`.'),
  );
  return { ...message('neutral', words), pings: users, silent: eventTableOf(format) !== null };
}
