import Papa from 'papaparse';
import { type Line, marksIn, readLine } from './line.ts';
import { shortLine } from './list.ts';
import { UNIT_WORD, WARGEAR } from './vocabulary.ts';

type Column = 'name' | 'total' | 'points' | 'models' | 'copies';

/** In the order that they are tried. */
const HEADINGS: Readonly<Record<Column, RegExp>> = {
  total: /^total(?: points| pts| cost)?$|^(?:points|pts|cost) total$/i,
  points: /\b(?:points?|pts|cost|price)\b/i,
  models: /\b(?:models|size|men|strength|model count)\b/i,
  copies: /^(?:qty|quantity|count|number|no\.? of|amount|copies|x)\b/i,
  name: /^(?:(?:unit|squad)s?(?: name)?|name|entry|selection|choice|datasheet|model)$/i,
};
const NUMBER = /^(\d{1,3}(?:[,. ]\d{3})+|\d+)(?:[.,]\d{1,2})? ?(?:x|pts?\.?|points?|models?)?$/i;
const DELIMITERS = ['\t', '|', ';', ','];
/** A title or two may stand above the header. */
const HEADER_WITHIN = 5;

function numberIn(cell = ''): number | null {
  const digits = NUMBER.exec(cell.normalize('NFKC'))?.[1];
  return digits === undefined ? null : Number(digits.replace(/\D/g, ''));
}

function columnsOf(header: readonly string[]): Partial<Record<Column, number>> {
  const kinds = header.map((cell) => (Object.keys(HEADINGS) as Column[]).find((kind) => HEADINGS[kind].test(cell)));
  // "Unit" is the better guess, beside a "Name" that the player gave it.
  const unit = header.findIndex((cell) => /^units?\b/i.test(cell) && HEADINGS.name.test(cell));
  const first = Object.fromEntries(kinds.map((kind, index) => [kind, index]).reverse());
  return unit < 0 ? first : { ...first, name: unit };
}

/** With no header, the words most like units are the names, and the largest numbers that are no running total the points. */
function guessColumns(rows: readonly string[][]): Partial<Record<Column, number>> {
  const width = rows[0]?.length ?? 0;
  const columns = Array.from({ length: width }, (_, index) => ({ index, cells: rows.map((row) => row[index] ?? '') }));
  const isNumeric = ({ cells }: { cells: string[] }): boolean =>
    cells.every((cell) => cell === '' || numberIn(cell) !== null);
  const weight = (cells: string[]): number => cells.reduce((sum, cell) => sum + (numberIn(cell) ?? 0), 0);
  const likeness = (cells: string[]): number =>
    new Set(cells).size +
    cells.filter((cell) => UNIT_WORD.test(cell)).length -
    cells.filter((cell) => WARGEAR.test(cell)).length;
  const [name] = columns.filter((each) => !isNumeric(each)).sort((a, b) => likeness(b.cells) - likeness(a.cells));
  const numeric = columns.filter((each) => isNumeric(each) && weight(each.cells) > 0);
  const [points, models] = numeric
    .filter((each) => numeric.every((other) => other === each || numberIn(each.cells.at(-1)) !== weight(other.cells)))
    .sort((a, b) => weight(b.cells) - weight(a.cells));
  const regular = rows.length > 1 && rows.every((row) => row.length === width);
  return regular && points ? { name: name?.index, points: points.index, models: models?.index } : {};
}

/** Mends a row that was typed into a saved sheet, with another delimiter or with a comma in its name. */
function fitted(row: readonly string[], width: number, name: number): readonly string[] {
  const resplit = DELIMITERS.map((delimiter) => row.join().split(delimiter).map(shortLine));
  if (row.length === 1) return resplit.find((cells) => cells.length === width) ?? row;
  const pieces = row.slice(name, name + 1 + row.length - width);
  const isCutName = width > 0 && pieces.length > 1 && pieces.every((cell) => cell !== '' && numberIn(cell) === null);
  return isCutName ? row.toSpliced(name, pieces.length, pieces.join(', ')) : row;
}

function rowsOf(text: string, delimiter: string): string[][] {
  const parse = (csv: string): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(csv, { delimiter, newline: '\n', skipEmptyLines: 'greedy' });
  const { data, errors } = parse(text);
  if (errors.length === 0) return data;
  // A quotation mark that is never closed would swallow every row after it.
  return text.split('\n').flatMap((line) => {
    const alone = parse(line);
    return (alone.errors.length === 0 ? alone : parse(line.replaceAll('"', ''))).data;
  });
}

function linesIn(rows: readonly string[][]): Line[] | null {
  const isHeader = (row: readonly string[]): boolean =>
    row.length > 1 && 'name' in columnsOf(row) && row.every((cell) => numberIn(cell) === null);
  const at = rows.slice(0, HEADER_WITHIN).findIndex(isHeader);
  // A header in another language still has no numbers.
  const body = rows.slice(
    at < 0 && rows.length > 2 && rows[0]?.every((cell) => cell !== '' && numberIn(cell) === null) ? 1 : at + 1,
  );
  const { name, total, points = total, models, copies } = at < 0 ? guessColumns(body) : columnsOf(rows[at] ?? []);
  if (name === undefined) return null;
  const header = rows[at] ?? [];
  // Sheets that are pasted one after another repeat their header.
  const entries = body.filter((row) => row.join() !== header.join());
  return entries.map((cells): Line => {
    const row = fitted(cells, header.length, name);
    const isUnread = (column = -1): boolean => /[\p{L}\d]/u.test(row[column] ?? '') && numberIn(row[column]) === null;
    const line = readLine(row[name] || (row.find((cell) => cell !== '' && numberIn(cell) === null) ?? ''));
    const number = (column = -1): number | null => numberIn(row[column]);
    const ticked = header.filter((_, index) => /^(?:y|yes|x|true|✓)$/i.test(row[index] ?? ''));
    return {
      ...line,
      points: number(total) ?? number(points) ?? line.points,
      models: number(models) ?? line.models,
      copies: number(copies) || line.copies,
      doubtful: [points, models, copies].some(isUnread),
      marks: [...line.marks, ...[...row.filter((_, index) => index !== name), ...ticked].flatMap(marksIn)],
    };
  });
}

/** Whether a lone line is a sheet's header. Rows that had run on after it would bring numbers, or at least a space. */
export function isBareHeader(line: string): boolean {
  if (/\d/.test(line)) return false;
  return DELIMITERS.some((delimiter) => {
    const cells = line.split(delimiter, 30).map((cell) => shortLine(cell.replaceAll('"', '')));
    const { name, total, points, models, copies } = columnsOf(cells);
    const hasNumberColumn = (total ?? points ?? models ?? copies) !== undefined;
    return cells.length > 1 && name !== undefined && (hasNumberColumn || !line.includes(' '));
  });
}

/** The rows of a spreadsheet as lines of a list, or null if the text is not one. */
export function readSheet(text: string): Line[] | null {
  for (const delimiter of DELIMITERS) {
    // A Markdown table has a ruled row, and bars at both ends of each.
    const bare = text.replace(/^sep=.\s+|^[|: -]+$|^\| ?| ?\|$/gm, '');
    const lines = linesIn(rowsOf(bare, delimiter).map((row) => row.slice(0, 30).map(shortLine)));
    if (lines) return lines;
  }
  return null;
}
