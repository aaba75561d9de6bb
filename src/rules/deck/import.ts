import { DOOR, FLOOR, SQUARE, WALL } from '../geometry/grid.ts';
import { clip } from '../names.ts';
import { ok, type Result, refuse } from '../result.ts';
import { type Area, areaCalled, MAX_DOORS, type Plan } from './plan.ts';
import { type Flaw, survey } from './survey.ts';
import { TILE } from './tiles.ts';

/** Inches along a side of the table, which is made of whole tiles. */
export const SIDE_LIMITS = { least: 24, most: 96 } as const;

/** Four times the largest plan, which leaves room for notes. */
export const MAX_PLAN_TEXT = 20_000;

export type Mistake =
  | Flaw
  | { readonly reason: 'planTextTooLong'; readonly most: number }
  | { readonly reason: 'noHeading' }
  | { readonly reason: 'tableTooLarge' | 'tableTooSmall' | 'notWholeTiles'; readonly inches: number }
  | { readonly reason: 'unknownSquare' | 'unknownAreaName'; readonly typed: string }
  | { readonly reason: 'badDoorNumber'; readonly typed: string; readonly most: number }
  /** `wrongRowLength` counts characters and `wrongRowCount` rows. */
  | { readonly reason: 'wrongRowLength' | 'wrongRowCount'; readonly found: number; readonly expected: number };

/** `line` and `column` count from 1, as an editor does. */
export type ImportRefusal = Mistake & { readonly line: number; readonly column: number };

/** A line's characters that count, and the column where each one stood. */
interface Line {
  readonly number: number;
  readonly text: string;
  readonly columns: readonly number[];
}

interface Heading {
  readonly hull: boolean;
  readonly width: number;
  readonly height: number;
}

interface Row {
  readonly marks: readonly string[];
  readonly names: readonly { readonly x: number; readonly area: Area }[];
}

type Read<T> = Result<T, ImportRefusal>;

const START: Line = { number: 1, text: '', columns: [] };

export function importPlan(text: string): Read<Plan> {
  if (text.length > MAX_PLAN_TEXT) return mistake(START, 0, { reason: 'planTextTooLong', most: MAX_PLAN_TEXT });
  const [first = START, ...lines] = linesOf(text);
  const heading = readHeading(first);
  if (!heading.ok) return heading;
  const { hull, width, height } = heading.value;

  const rows: Row[] = [];
  for (const line of lines.slice(0, height)) {
    const row = readRow(line, width);
    if (!row.ok) return row;
    rows.push(row.value);
  }
  if (lines.length !== height) {
    const line = lines[height] ?? lines.at(-1) ?? first;
    return mistake(line, 0, { reason: 'wrongRowCount', found: lines.length, expected: height });
  }

  const names = rows.flatMap((row, y) => row.names.map((name) => ({ ...name, y })));
  const plan = survey({ hull, grid: rows.map((row) => row.marks), names });
  if (plan.ok) return plan;
  const { square, flaw } = plan.refusal;
  return mistake(lines[square.y] ?? first, 2 * square.x, flaw);
}

function mistake(line: Line, index: number, what: Mistake): Read<never> {
  return refuse({ ...what, line: line.number, column: line.columns[index] ?? (line.columns.at(-1) ?? 0) + 1 });
}

/** Spacing means nothing, so no editor can spoil it. NFKC turns a phone's `…` back into three dots. */
function linesOf(text: string): Line[] {
  return text
    .replace(/^\ufeff/, '')
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map((written, index) => {
      const kept = [...written.replace(/\/\/.*|^\s*(?:```|~~~)\w*\s*$/, '')].flatMap((character, offset) =>
        character
          .normalize('NFKC')
          .replace(/[\s\p{C}`]/gu, '')
          .split('')
          .map((unit) => ({ unit, column: offset + 1 })),
      );
      return { number: index + 1, text: kept.map(({ unit }) => unit).join(''), columns: kept.map((k) => k.column) };
    })
    .filter((line) => line.text !== '');
}

function readHeading(line: Line): Read<Heading> {
  const match = /^\W*(?:outer)?(deck|hull)(?:plan)?\W*(\d+)(?:\W|in|inches)*(?:x|×|by)(\d+)(?:\W|in|inches)*$/di.exec(
    line.text,
  );
  if (match === null) return mistake(line, 0, { reason: 'noHeading' });
  for (const group of [2, 3]) {
    const inches = Number(match[group]);
    const index = match.indices?.[group]?.[0] ?? 0;
    if (inches > SIDE_LIMITS.most) return mistake(line, index, { reason: 'tableTooLarge', inches });
    if (inches < SIDE_LIMITS.least) return mistake(line, index, { reason: 'tableTooSmall', inches });
    if (inches % (TILE * SQUARE) !== 0) return mistake(line, index, { reason: 'notWholeTiles', inches });
  }
  const hull = match[1]?.toLowerCase() === 'hull';
  return ok({ hull, width: Number(match[2]) / SQUARE, height: Number(match[3]) / SQUARE });
}

function readRow(line: Line, width: number): Read<Row> {
  const names: { x: number; area: Area }[] = [];
  for (const { 0: word, index } of line.text.matchAll(/[a-z]+/gi)) {
    const area = areaCalled(word);
    if (area === undefined) return mistake(line, index, { reason: 'unknownAreaName', typed: clip(word, 20) });
    names.push({ x: Math.floor(index / 2), area });
  }

  const found = line.text.length;
  const expected = 2 * width;
  const marks: string[] = [];
  for (const { 0: pair, index } of line.text.replace(/[a-z]/gi, FLOOR).matchAll(/../g)) {
    if (/^\d\d$/.test(pair)) {
      const inRange = Number(pair) >= 1 && Number(pair) <= MAX_DOORS;
      if (!inRange) return mistake(line, index, { reason: 'badDoorNumber', typed: pair, most: MAX_DOORS });
      marks.push(pair);
    } else {
      const mark = [WALL, FLOOR, DOOR].find((known) => pair === known.repeat(2));
      // A character dropped or doubled puts the pairs out of step here.
      if (mark === undefined && found !== expected && /^[#.+\d]+$/.test(pair)) {
        return mistake(line, index, { reason: 'wrongRowLength', found, expected });
      }
      if (mark === undefined) {
        const typed = [...line.text.slice(index)].slice(0, 2).join('');
        return mistake(line, index, { reason: 'unknownSquare', typed });
      }
      marks.push(mark);
    }
  }

  if (found !== expected) return mistake(line, expected, { reason: 'wrongRowLength', found, expected });
  return ok({ marks, names });
}
