import { POINTS } from './line.ts';
import { UNIT_WORD, WARGEAR } from './vocabulary.ts';

export const LINE_BREAK = /\r{0,2}\n|[\r\v\f\u0085\u2028\u2029]/;

/** Not one in brackets, in "1,000", or between a unit and its points. */
const COMMA = /,(?!\d{2,4}\b| \d{2,4}(?: ?pts?)?(?:,|$))(?![^()[\]]{0,80}[)\]])/;
const SEMICOLON = /;(?!(?:\d{2,4}|points|pts|cost)$)(?![^()[\];]{0,80}[)\]])/i;

/** The lines, less any margin that they all share. */
export function linesOf(text: string, limit: number): string[] {
  const lines = text
    .replace(/^\ufeff/, '')
    .replaceAll('\u00a0', ' ')
    .split(LINE_BREAK, limit);
  const margin = Math.min(...lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0));
  return lines.map((line) => line.slice(margin).trimEnd());
}

export function splitLine(line: string, limit: number): string[] {
  const indent = line.slice(0, Math.min(line.length - line.trimStart().length, 40));
  return line.split(SEMICOLON, limit).map((part) => indent + part.trim());
}

/** A list that is all on one line may use slashes, bars or commas instead. */
export function splitOnlyLine(line: string, limit: number): string[] {
  return line.split(line.includes(';') ? SEMICOLON : / [/|] /.test(line) ? / [/|] / : COMMA, limit);
}

const EXPORT_MARK = /^\+\+|\+\+ Total|# \+\+/;
/** Bullets, numbering or a spreadsheet's cells in the middle of a line. */
const LAYOUT = [
  /^([-*]) .+ \1 \D/,
  /\S [•◦▪‣]|\S \. \S/,
  /^1[.)] .+ 2[.)] /,
  /[,;\t]"?\d+"? "?\p{L}.*[,;\t]"?\d/u,
  /^"?(?:unit|name)s?"?[,;\t]"?\p{L}+"?[,;\t ]/iu,
];
/** Signs of a second unit in what should be one. */
const RUNS_ON = [
  /\p{L} \d{2,3} \p{Lu}.*\p{L} \d{2,3}\b/u,
  /\S \((?:IC|Warlord)\) (?:\d+x )?\p{Lu}\p{L}+ \S/u,
  /\bSquad (?:[([][^)\]]*[)\]] )?(?:\d+x )?\p{Lu}.* Squad\b/u,
  new RegExp(`${POINTS.source}.*${POINTS.source}`, 'i'),
];

/** A slash option turns pasted lines into one, and then nothing says where one unit ends and the next begins. */
export function hasLostLines(line: string, parts: readonly string[]): boolean {
  const start = line.slice(0, 1000);
  if (EXPORT_MARK.test(start) && POINTS.test(start)) return true;
  if (LAYOUT.some((sign) => sign.test(start))) return true;
  const runsOn = (part: string, index: number): boolean => {
    const text = part.trim().slice(0, 300);
    const goesOn = /^\p{Ll}/u.test(text) && / with |: /.test(parts[index - 1] ?? '');
    const isWargear =
      index > 0 &&
      (goesOn || WARGEAR.test(text.split(/ with | w\/|[([]/)[0] ?? '')) &&
      !UNIT_WORD.test(text.split(' ', 4).join(' '));
    return isWargear || RUNS_ON.some((sign) => sign.test(text));
  };
  return !line.includes(';') && parts.slice(0, 60).some(runsOn);
}
