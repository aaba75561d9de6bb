import { MAX_UNITS } from '../rules/army.ts';
import { refuse } from '../rules/result.ts';
import { readExport } from './exported.ts';
import { POINTS } from './line.ts';
import { armyList, checkPoints, type ListedUnit, MAX_TEXT, naming, type Reading, sum } from './list.ts';
import { type Entry, outline } from './outline.ts';
import { ATTACHMENT, RETINUE } from './vocabulary.ts';

/** Room for the most units, each with its wargear on lines of its own. */
const MAX_LINES = MAX_UNITS * 15;
/** From here up, "10x" was probably meant as the size of a squad. */
const SQUAD_SIZE = 5;

const LINK = /^<?(?:https?:\/\/|www\.)\S+$/i;
/** Commas and semicolons, but not those in brackets or in "1,000". */
const COMMA = /,(?!\d{3}\b)(?![^()[\]]{0,80}[)\]])/;
const SEMICOLON = /;(?![^()[\];]{0,80}[)\]](?<=[([][^()[\]]{0,160}.))/;

/** Reads a typed list or a list builder's text export. */
export function readText(text: string): Reading {
  if (text.length > MAX_TEXT) return refuse({ reason: 'textTooLong' });
  const trimmed = text.trim();
  if (LINK.test(trimmed)) return refuse({ reason: 'shareLink' });
  const lines = text.replace(/^\ufeff/, '').split(/\r\n|[\n\r\u2028\u2029]/, MAX_LINES + 1);
  const multiline = /[\n\r\u2028\u2029]/.test(trimmed);
  if (lines.length > MAX_LINES) return refuse({ reason: 'tooManyUnits' });
  const exported = multiline ? readExport(lines) : null;
  if (exported !== null) return exported;
  const parts = multiline
    ? lines.flatMap((line) => line.split(SEMICOLON).map((part, index) => (index > 0 ? part.trim() : part)))
    : trimmed.split(trimmed.includes(';') ? SEMICOLON : COMMA);
  if (parts.length > MAX_LINES) return refuse({ reason: 'tooManyUnits' });
  if (!multiline && hasLostLines(trimmed, parts)) return refuse({ reason: 'linesLost' });
  return readTyped(outline(parts, multiline));
}

/** A slash option turns pasted lines into one, and then nothing says where one unit ends and the next begins. */
function hasLostLines(text: string, parts: readonly string[]): boolean {
  const runsOn = (part: string): boolean =>
    part.split(new RegExp(POINTS, 'gi'), 5).length > 3 ||
    /^\s*(?:([-*•]) .+ \1 \D|1[.)] .+ 2[.)] )/.test(part.slice(0, 300));
  return (/^(?:# )?\+\+|# \+\+/.test(text) && POINTS.test(text)) || parts.some(runsOn);
}

function readTyped(entries: readonly Entry[]): Reading {
  const listed = entries.filter((entry) => entry.kind === 'unit');
  if (sum(listed.map((entry) => entry.copies)) > MAX_UNITS) return refuse({ reason: 'tooManyUnits' });
  const units: ListedUnit[] = [];
  for (const entry of listed) {
    const unit = unitOf(entry, units, entries);
    units.push(...Array.from({ length: entry.copies }, () => unit));
  }
  const texts = (wanted: (entry: Entry) => boolean): string[] => entries.filter(wanted).map((entry) => entry.text);
  const stated = entries.findLast((entry) => entry.kind === 'total')?.points ?? null;
  const priced = units.every((unit) => unit.points !== null);
  const counted = sum(units.map((unit) => unit.points));
  // Priced wargear may or may not be counted in its unit's price already.
  const checkable = priced && !entries.some((entry) => entry.kind === 'wargear' && entry.points !== null);
  return armyList(units, stated ?? (priced ? counted : null), [
    ...(checkable ? checkPoints(stated, counted) : []),
    ...naming(
      'skippedLines',
      texts((entry) => entry.kind !== 'unit' && entry.kind !== 'total'),
    ),
    ...naming(
      'manyCopies',
      texts((entry) => entry.kind === 'unit' && entry.copies >= SQUAD_SIZE),
    ),
    ...naming(
      'sizeNotCopies',
      texts((entry) => entry.kind === 'unit' && /[ ][x×] ?[2-4]$/i.test(entry.name)),
    ),
  ]);
}

function unitOf(entry: Entry, before: readonly ListedUnit[], entries: readonly Entry[]): ListedUnit {
  const isRetinue = entry.marks.includes('retinue') || (entry.under !== null && RETINUE.test(entry.name));
  const leader = isRetinue ? before.findLastIndex((unit) => unit.role === 'character') : -1;
  const crowned = entries.some((other) => other.under?.text === entry.text && /^warlord$/i.test(other.name));
  return {
    name: entry.name,
    role: entry.marks.includes('character') ? 'character' : ATTACHMENT.test(entry.name) ? 'attachment' : 'unit',
    retinueOf: leader < 0 ? null : leader,
    warlord: crowned || entry.marks.includes('warlord'),
    models: entry.models,
    // "2x Rhino, 70 pts" could price each or both.
    points: entry.copies === 1 ? entry.points : null,
  };
}
