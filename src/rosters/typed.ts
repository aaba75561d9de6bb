import { nameKey } from '../rules/names.ts';
import { refuse } from '../rules/result.ts';
import { MAX_UNITS } from '../rules/units/army.ts';
import { checkSum } from './arithmetic.ts';
import { asOneSquad, mayCountModels, questionOf } from './doubts.ts';
import { readExport } from './exported.ts';
import type { Line } from './line.ts';
import { roleOf, shareOf } from './line.ts';
import { armyList, type ListedUnit, type ListReading, MAX_LIST_TEXT, naming, sumKnown } from './list.ts';
import { type OutlineLine, outline } from './outline.ts';
import { readWithBarePrices } from './prices.ts';
import { isBareHeader, readSheet } from './sheet.ts';
import { hasLostLines, LINE_BREAK, linesOf, splitLine, splitOnlyLine } from './split.ts';
import { RETINUE } from './vocabulary.ts';

/** Room for the most units, with their wargear on lines of its own. */
const MAX_LINES = MAX_UNITS * 10;
const LINK = /^<?(?:https?:\/\/|www\.)\S+$|^\[InternetShortcut\]/i;
const ROSTER_SOURCE = /<roster\s+\w+=|\{\s*"roster"\s*:/;

/** Reads a typed list or a list builder's text export. */
export function readText(text: string): ListReading {
  if (text.length > MAX_LIST_TEXT) return refuse({ reason: 'textTooLong' });
  const trimmed = text.trim();
  if (LINK.test(trimmed)) return refuse({ reason: 'shareLink' });
  if (ROSTER_SOURCE.test(trimmed)) return refuse({ reason: 'pastedRoster' });
  if (!LINE_BREAK.test(trimmed)) {
    if (isBareHeader(trimmed)) return refuse({ reason: 'emptyList' });
    const parts = splitOnlyLine(trimmed, MAX_LINES + 1);
    return hasLostLines(trimmed, parts) ? refuse({ reason: 'linesLost' }) : readLines(readWithBarePrices(parts), false);
  }
  const lines = linesOf(text.trimEnd(), MAX_LINES + 1);
  if (lines.length > MAX_LINES) return refuse({ reason: 'tooManyUnits' });
  const exported = readExport(lines);
  if (exported) return exported;
  const sheet = readSheet(trimmed.split(LINE_BREAK).join('\n'));
  if (sheet) return readLines(sheet, false);
  const parts = lines.flatMap((line) => splitLine(line, MAX_LINES + 1)).slice(0, MAX_LINES + 1);
  return readLines(readWithBarePrices(parts), true);
}

function readLines(lines: readonly Line[], hasLayout: boolean): ListReading {
  if (lines.length > MAX_LINES) return refuse({ reason: 'tooManyUnits' });
  const { entries, points, warnings, addsUp } = checkSum(outline(lines, hasLayout));
  const listed = withSquadsSettled(crowned(entries.filter(({ kind }) => kind === 'unit')));
  if (copiesIn(listed) > MAX_UNITS) return refuse({ reason: 'tooManyUnits' });
  const { units, leaderless } = unitsOf(listed);
  const isQuoted = ({ text }: Line): boolean => warnings.some((each) => 'names' in each && each.names.includes(text));
  const shared = listed.filter(
    (line) => line.copies > 1 && line.points !== null && !mayCountModels(line) && !/\beach\b/i.test(line.text),
  );
  return armyList(units, points, [
    ...warnings,
    ...naming('doubtfulLines', textsOf(listed.filter((line) => line.doubtful && !isQuoted(line)))),
    ...naming('skippedLines', textsOf(entries.filter(({ kind }) => kind !== 'unit' && kind !== 'total'))),
    ...naming('retinueAlone', textsOf(leaderless)),
    ...naming('sharedPoints', addsUp ? [] : textsOf(shared)),
  ]);
}

function copiesIn(lines: readonly Line[]): number {
  return sumKnown(lines.map(({ copies }) => copies));
}

function isRetinue({ marks, underCharacter, name }: OutlineLine): boolean {
  return marks.includes('retinue') || (underCharacter && RETINUE.test(name));
}

/** A number in front can only count models in a retinue, which is one unit, and in squads that are too many as copies. */
function withSquadsSettled(listed: readonly OutlineLine[]): OutlineLine[] {
  const tooMany = copiesIn(listed) > MAX_UNITS && listed.filter(mayCountModels).length > 1;
  return listed.map((line) =>
    mayCountModels(line) && (tooMany || isRetinue(line)) ? { ...line, ...asOneSquad(line) } : line,
  );
}

function textsOf(entries: readonly OutlineLine[]): string[] {
  return entries.map((entry) => entry.text);
}

/** "Warlord: Praetor" names a unit that is listed elsewhere, if there is one, and otherwise lists it. */
function crowned(listed: readonly OutlineLine[]): readonly OutlineLine[] {
  const notice = listed.find((entry) => /^warlord ?:/i.test(entry.text) && entry.points === null);
  const warlord = notice && listed.find((entry) => entry !== notice && nameKey(entry.name) === nameKey(notice.name));
  if (notice === undefined || warlord === undefined) return listed;
  return listed
    .filter((entry) => entry !== notice)
    .map((entry) => (entry === warlord ? { ...entry, marks: [...entry.marks, ...notice.marks] } : entry));
}

/** A retinue follows the last character before it or, with none there, the first after. */
function unitsOf(listed: readonly OutlineLine[]): { units: ListedUnit[]; leaderless: OutlineLine[] } {
  const entries = listed.flatMap((entry) => Array.from({ length: entry.copies }, (_, copy) => ({ ...entry, copy })));
  const characters = entries.flatMap((entry, index) => (roleOf(entry) === 'character' ? [index] : []));
  const units = entries.map((entry, index): ListedUnit => {
    const role = roleOf(entry);
    const leader = characters.findLast((each) => each < index) ?? characters[0] ?? null;
    const question = entry.copy === 0 && questionOf(entry);
    return {
      name: entry.name,
      role,
      retinueOf: role === 'unit' && isRetinue(entry) ? leader : null,
      warlord: entry.marks.includes('warlord'),
      models: entry.models,
      points: shareOf(entry.points, entry.copies, entry.copy),
      ...(question && { asks: { question, units: entry.copies } }),
    };
  });
  const leaderless = entries.filter(({ marks }, at) => marks.includes('retinue') && units[at]?.retinueOf === null);
  return { units, leaderless };
}
