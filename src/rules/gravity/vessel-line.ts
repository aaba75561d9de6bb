import { foldToAscii, parsePoint, readNumber } from '../geometry/measures.ts';
import { tidyName } from '../names.ts';
import { ok, type Result, refuse } from '../result.ts';
import type { Particulars } from './fleet.ts';
import { type MeasureRefusal, parseQuantity } from './measures.ts';
import type { Course } from './path.ts';

/** In the order that they are read when they carry no letters. */
const FIGURES = ['heading', 'speed', 'armour', 'firepower', 'defence'] as const;
const BARE_COUNTS = [0, 2, FIGURES.length];

const LIST_MARK = /^(?:[\p{Pd}•·◦▪‣●]\s*|[*+>]\s+|\(?\d{1,2}(?:\)\s*|\.(?!\d)\s*))/u;
/** `7½` or `7 1/2`, but not the `6 3/4` of a speed that is followed by the profile `3/4/2`. */
const FRACTION = /(?:\d+ ?)?[¼-¾⅐-⅞]|\d+ (?:1\/2|[13]\/4)(?![\d/])/g;
/** In `Hawk 2, 4,4` the point is the last two numbers. */
const COMMA_POINT = /(?<=^|[\s,;:@(])-?\d+(?:\.\d+)?,(?:-?\d[\d.]*|\s+\d[\d.]*(?![\d.]|,\d))/;
/** A comma is a decimal mark here only before a half or a quarter, or `4,14 45` would pass for a point. */
const SPACED_POINT = /(?<=^|[\s;:@(])-?\d+(?:\.\d+|,[27]?5)?["”]?\s+\d+(?:\.\d+|,[27]?5)?(?![\d.]|,\d)/;
const LETTERED =
  /(?<![a-z])(h|heading|s|speed|a|armou?r|f|firepower|d|defen[cs]e)\s*[:=]?\s*(-?\d+,\d+(?![\d.]|,\d)|-?[\d.]+)/g;

export type VesselLineRefusal = MeasureRefusal | { readonly reason: 'notAVessel' | 'unclearPoint' };

export interface Listed {
  readonly name: string;
  readonly particulars: Particulars & Pick<Course, 'at'>;
}

/** One way to cut a line into its name, its point and what follows. */
interface Reading {
  readonly head: string;
  readonly point: string;
  readonly tail: string;
  /** The figures that carry no letters. */
  readonly bare: readonly string[];
}

/** A comma between two digits is a decimal mark, unless the figures only come out right when it parts them. */
function bareFigures(tail: string): string[] {
  const words = tail.replace(LETTERED, ' ').match(/[^\s;/)°"”]+/g) ?? [];
  const parted = (word: string): string[] => word.split(',').filter(Boolean);
  const withDecimals = words.flatMap((word) => /^,?(\d+,\d+),?$/.exec(word)?.[1] ?? parted(word));
  return BARE_COUNTS.includes(withDecimals.length) ? withDecimals : words.flatMap(parted);
}

function readingAt(pattern: RegExp, line: string): Reading | null {
  const found = pattern.exec(line);
  if (!found) return null;
  const tail = line.slice(found.index + found[0].length).toLowerCase();
  const bare = bareFigures(tail);
  return BARE_COUNTS.includes(bare.length) ? { head: line.slice(0, found.index), point: found[0], tail, bare } : null;
}

function readingOf(line: string): Result<Reading, VesselLineRefusal> {
  const byComma = readingAt(COMMA_POINT, line);
  const bySpace = readingAt(SPACED_POINT, line);
  // In `Hawk 4 14 speed 7,5` the comma comes too late to be the point's.
  if (byComma && !(bySpace && SPACED_POINT.test(byComma.head))) {
    // `7,5 14,5` is one point, or a point with a heading and a speed.
    const isOnePoint = bySpace?.head === byComma.head && bySpace.point.split(',').length === 3;
    return isOnePoint ? refuse({ reason: 'unclearPoint' }) : ok(byComma);
  }
  if (!bySpace) return refuse({ reason: 'notAVessel' });
  // More likely a point with a figure missing, as in `Hawk 4,5 3 4 2` or `Hawk 4, 14 45`.
  const lacksFigure = /\s\d+,\s*$/.test(bySpace.head) || (/^\d+,/.test(bySpace.point) && bySpace.bare.length === 2);
  return lacksFigure ? refuse({ reason: 'unclearPoint' }) : ok(bySpace);
}

/** `Hawk 4,4 H45 S6 A3 F4 D2`, lettered in any order, or bare: heading and speed, or all five. */
export function parseVesselLine(typed: string): Result<Listed, VesselLineRefusal> {
  const line = typed.replace(LIST_MARK, '').replace(FRACTION, (fraction) => String(readNumber(foldToAscii(fraction))));
  const reading = readingOf(line);
  if (!reading.ok) return reading;
  const { head, point, tail, bare } = reading.value;
  const at = parsePoint(point);
  if (!at.ok) return at;

  const lettered = [...tail.matchAll(LETTERED)];
  const figures: Partial<Record<(typeof FIGURES)[number], number>> = {};
  for (const [index, figure] of FIGURES.entries()) {
    const given = lettered.filter(([, word]) => word?.[0] === figure[0]).map(([, , number]) => number);
    const [text, twice] = [...given, bare[index]];
    if (twice !== undefined) return refuse({ reason: 'notAVessel' });
    const number = text === undefined ? null : parseQuantity(figure, text);
    if (number && !number.ok) return number;
    if (number) figures[figure] = number.value;
  }
  const name = tidyName(head.replace(/(?:\sat)?[\s,;:@(\p{Pd}]*$/iu, ''));
  return ok({ name, particulars: { ...figures, at: at.value } });
}
