import {
  MAX_BYTES,
  MAX_DEPTH,
  MAX_LIST_TEXT,
  MAX_SELECTIONS,
  type RosterRefusal,
  type RosterWarning,
} from '../../rosters/list.ts';
import { MAX_UNITS } from '../../rules/units/army.ts';
import type { Doubt } from '../../rules/units/open-lines.ts';
import { count, listOf, quoted, worded } from '../text.ts';

const SEND = 'Send the `.rosz` or `.ros` file from BattleScribe or New Recruit';
const AGAIN = 'Export the list again and send the new `.rosz` file.';

export const rosterRefusal = worded<RosterRefusal>({
  listTooLarge: `That file is too large: I read up to ${MAX_BYTES / 1024 / 1024} MB, zipped or unzipped. ${SEND}, with one army in it.`,
  textTooLong: `That text is too long for an army list: I read up to ${MAX_LIST_TEXT.toLocaleString('en-GB')} characters. ${SEND}, or type just the units.`,
  nestedTooDeep: `That file is nested more than ${MAX_DEPTH} levels deep, which no army list is. ${AGAIN}`,
  tooManyUnits: `That list has more than ${MAX_UNITS} units, which is my limit. Send only the units in this mission.`,
  tooManySelections: `That roster has more than ${MAX_SELECTIONS.toLocaleString('en-GB')} selections, wargear included, which is my limit. Send only the army in this mission.`,
  emptyList:
    'That list has no units in it. Add some and send it again, or type them like this: `Praetor (IC); 2x Tactical Squad`.',
  pdfExport: `That is a PDF, which I cannot read. ${SEND} instead.`,
  htmlExport: `That is an HTML page, which I cannot read. ${SEND} instead.`,
  shareLink:
    'That is a link, and I do not open links. Open the list in your list builder, export it as a `.rosz` file and send that.',
  catalogue:
    'That is a catalogue (the data your list builder uses), not your roster. Send the `.rosz` or `.ros` file of your own list.',
  brokenZip: `That zip file is cut short, damaged or locked with a password. ${AGAIN}`,
  zipWithoutList: `That is a zip archive or office document with no roster in it. ${SEND}, just as it was saved.`,
  severalLists:
    'That zip holds more than the one list. Send only the `.rosz` or `.ros` file of the army you are playing.',
  brokenRoster: `That file is cut short or damaged, so I cannot read it to the end. ${AGAIN}`,
  notARoster: `That file is not an army list in a format I know. ${SEND}, or a plain \`.txt\` list.`,
  notText: `I cannot read that file’s encoding: it is not UTF-8 text, or it is cut short. Save a typed list as UTF-8 plain text. ${SEND} if you have one.`,
  pastedRoster:
    'That is the inside of a roster file, copied as text. Attach the file itself, just as your list builder saved it.',
  linesLost:
    'That list lost its line breaks, so I cannot tell its units from their wargear. Run `/blip muster` with no options and paste it into the form, or put `;` between the units.',
});

export const rosterWarning = worded<RosterWarning>({
  otherEdition: ({ system }) =>
    `This list is for ${system ? quoted(system) : 'an unnamed game'}, not Horus Heresy 2nd edition. Check its units and characters.`,
  pointsDiffer: ({ stated, counted }) =>
    `The list says ${count(stated, 'point')}, but what I read adds up to ${counted}. Check that no unit is missing or doubled.`,
  textExport:
    'A text export does not give its edition or mark Independent Characters, and it can hide transports and retinues, so check the draft. The `.rosz` file is more exact.',
  skippedLines: ({ names }) =>
    `Skipped as titles, headings or wargear: ${some(names)}. If one is really a unit, add it.`,
  doubtfulLines: ({ names }) =>
    `Check ${names.length === 1 ? 'this doubtful line' : 'these doubtful lines'}: ${some(names)}.`,
  guessedCharacters: ({ names }) =>
    `I took ${some(names)} to be ${names.length === 1 ? 'an Independent Character' : 'Independent Characters'}, though the list does not say so.`,
  manyCopies: ({ names }) =>
    `I read ${some(names)} as that many separate units. For one squad, put its size last: \`Tactical Squad x10\`.`,
  retinueAlone: ({ names }) =>
    `I could not make ${some(names)} a retinue: that takes a unit, and a leader marked \`(IC)\`. **Change a unit** can set both.`,
  sharedPoints: ({ names }) =>
    `I took the points in ${some(names)} to be for the whole line. For the price of one, write \`35 pts each\`.`,
  secondWarlord: ({ names }) =>
    `An army has one Warlord, so I kept the first and did not mark ${some(names)}. **Change a unit** can move the mark.`,
  sizeNotCopies: ({ names }) =>
    `I read ${some(names)} as one unit of that many models. For separate units, put the number first: \`2x Rhino\`.`,
});

export function cardQuestionsNote(names: readonly string[]): string {
  return `The list is unclear about a weapon or a save for ${some(names)}. Once you lock, **Cards and losses…** asks about it.`;
}

/** The question, then the answer that it is read by until there is one, and the other. */
export function doubtWords(
  doubt: Doubt,
  names: readonly string[],
): readonly [question: string, no: string, yes: string] {
  return {
    counts: [
      `**Do the numbers count models** in ${some(names)}? For now each is that many separate units.`,
      'Separate units',
      'They count models',
    ] as const,
    copies: [
      `**Do the numbers mean separate units** in ${some(names)}? For now each is one unit.`,
      'They count models',
      'Separate units',
    ] as const,
    transports: [
      `**Does each transport get a blip of its own:** ${some(names)}? For now none does.`,
      'No blips for them',
      'A blip for each',
    ] as const,
  }[doubt];
}

const QUOTE_ROOM = 170;

/** As many names as leave the warning short enough for a phone, and how many more there are. */
function some(names: readonly string[]): string {
  const all = [...new Set(names)];
  const shown: string[] = [];
  for (const name of all) {
    if (shown.length > 0 && [...shown, quoted(name)].join(', ').length > QUOTE_ROOM) break;
    shown.push(quoted(name));
  }
  return listOf(shown.length < all.length ? [...shown, `${all.length - shown.length} more`] : shown);
}
