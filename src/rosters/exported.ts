import { ok } from '../rules/result.ts';
import { comesApart, type Row, selectionOf, sizedUnit, unitOf } from './exported-units.ts';
import { POINTS, pointsIn } from './line.ts';
import { type ListReading, naming, shortLine, sumKnown } from './list.ts';
import { LEAST_PRICE } from './prices.ts';
import type { Selection } from './selection.ts';
import { findUnits } from './units.ts';
import { FIRST_SLOT, SETTING_LINE, SURE_UNIT, UNIT_WORD } from './vocabulary.ts';

const FORCE = /^# \+\+ |^\+\+ (?!Total\b).*[)\]] \+\+$/;
const TOURNAMENT_HEADER = /^\+ (?:FACTION KEYWORD|TOTAL ARMY POINTS):/;
const SLOT = /^(?:\+ (.+) \+$|## (.+))/;
const BULLETS = /^\s*(?:(?:\. )+|[•◦-]\s)/;
const SQUARE_COST = new RegExp(String.raw` ?\[[^[\]]{0,30}?${POINTS.source}[^[\]]{0,30}\]`, 'i');
const ROUND_COST = new RegExp(String.raw` ?\(${POINTS.source}\)`, 'i');
const CONFIGURATION = /configuration|allegiance|rite of war|army list|provenance|stratagem|have moved/i;
/** Headings whose own choices have a price. */
const PRICED_CHOICES = /provenance|stratagem/i;
const MAX_BULLETS = 8;

/** Reads BattleScribe's and New Recruit's text exports, or gives null if the lines are neither. */
export function readExport(typed: readonly string[]): ListReading | null {
  const lines = typed.map((line) => line.slice(0, 400)).filter((line) => line !== '');
  const sized = lines.some((line) => TOURNAMENT_HEADER.test(line)) || isSizedWithoutHeader(lines);
  // Players often copy an export from its first unit down.
  const headless =
    lines.some((line) => SQUARE_COST.test(line) && line.includes(']:')) || lines.some((line) => line.startsWith('. '));
  const force = lines.findIndex((line) => FORCE.test(line));
  // The first force's heading may be lost, and a later one's kept.
  const hasUnitsAbove = lines.slice(1, Math.max(force, 0)).some((line) => SQUARE_COST.test(line));
  const start = sized || (headless && (force < 0 || hasUnitsAbove)) ? 0 : force;
  if (start < 0 || !(sized || lines.some((line) => /^[^\s+#.•*-]/.test(line) && SQUARE_COST.test(line)))) return null;

  const selections: Selection[] = [];
  // New Recruit prints one line of title above the first force.
  const skipped = lines.slice(1, start).map(shortLine);
  const doubtful: string[] = [];
  for (const { row, line, slot } of topRows(lines.slice(start), sized ? ROUND_COST : SQUARE_COST)) {
    if (isSetting(row, line, slot)) {
      selections.push(selectionOf(row, 'upgrade', []));
      if (mayBeUnit(row) && !SETTING_LINE.test(shortLine(line))) skipped.push(row.name);
    } else if (row.points !== null) {
      // Units that follow the army's choices with no heading of their own are its first, and so its leaders.
      const unit = sized ? sizedUnit(row) : unitOf(row, FIRST_SLOT.test(slot) || CONFIGURATION.test(slot));
      selections.push(unit);
      const hidesMembers = comesApart(row) && (sized || unit.children.length === 0);
      if (hidesMembers) doubtful.push(row.name);
    } else if (!sized || line !== line.toUpperCase()) skipped.push(row.name);
  }
  const list = findUnits(selections, statedTotal(lines), [
    { reason: 'textExport' },
    ...naming('skippedLines', skipped),
    ...naming('doubtfulLines', doubtful),
  ]);
  if (!list.ok) return list;
  // Text seldom prices what is listed under a unit, and that does not make it free.
  return ok({ ...list.value, units: list.value.units.map((unit) => ({ ...unit, points: unit.points || null })) });
}

/** The lines that stand under no other, each with the heading that it follows. */
function topRows(lines: readonly string[], cost: RegExp): { row: Row; line: string; slot: string }[] {
  const rows: ReturnType<typeof topRows> = [];
  let slot = '';
  let open: Row[] = [];
  for (const line of lines) {
    const heading = SLOT.exec(line);
    if (heading || FORCE.test(line)) {
      slot = heading?.[1] ?? heading?.[2] ?? '';
      open = [];
    }
    const isGroupName = /^\s\s/.test(line) && !BULLETS.test(line) && !cost.test(line);
    if (/^[+#&`]/.test(line) || isGroupName) continue;
    const row = readRow(line, cost);
    open = open.filter((parent) => parent.depth < row.depth);
    const parent = open.at(-1);
    if (parent) parent.rows.push(row);
    else rows.push({ row, line, slot });
    open.push(row);
  }
  return rows;
}

/** Nobody types "1x" before a unit and bullets with a count under it, except a list builder. */
function isSizedWithoutHeader(lines: readonly string[]): boolean {
  const units = lines.filter((line) => ROUND_COST.test(line) && !BULLETS.test(line));
  const counted = units.length > 0 && units.every((line) => /^(?:Char\d+: )?\d+x /.test(line));
  return counted && lines.some((line) => /^• \d+x |^Char\d+: /.test(line));
}

function mayBeUnit({ name, points }: Row): boolean {
  return (points ?? 0) >= LEAST_PRICE || (UNIT_WORD.test(name) && !CONFIGURATION.test(name));
}

/** An export leaves out some slots' headings, so units can stand under the heading of the army's choices. */
function isSetting(row: Row, line: string, slot: string): boolean {
  if (SETTING_LINE.test(shortLine(line))) return true;
  if (!CONFIGURATION.test(slot) || SURE_UNIT.test(row.name)) return false;
  if (CONFIGURATION.test(row.name) || !row.points) return true;
  return !UNIT_WORD.test(row.name) && (row.points < LEAST_PRICE || PRICED_CHOICES.test(slot));
}

function statedTotal(lines: readonly string[]): number | null {
  const total = lines.find((line) => /^\+\+? Total\b/i.test(line));
  if (total !== undefined) return pointsIn(total);
  const forces = lines.filter((line) => FORCE.test(line)).map(pointsIn);
  if (forces.every((points) => points === null)) return null;
  // A force may hold the others, and then its points are theirs over again.
  const title = FORCE.test(lines[0] ?? '') ? null : pointsIn(lines[0] ?? '');
  const sum = sumKnown(forces);
  const nests = forces.length > 1 && forces[0] === sum / 2 && title !== sum;
  return nests && (title !== null || !hasOwnUnits(lines)) ? sum / 2 : sum;
}

function hasOwnUnits(lines: readonly string[]): boolean {
  const [first = 0, second] = lines.flatMap((line, index) => (FORCE.test(line) ? [index] : []));
  return lines.slice(first + 1, second).some((line) => SQUARE_COST.test(line));
}

function readRow(line: string, cost: RegExp): Row {
  const bullets = BULLETS.exec(line)?.[0] ?? '';
  const text = shortLine(line.slice(bullets.length)).replace(/^Char\d+: /, '');
  const count = /^(\d{1,3})x /.exec(text);
  const priced = cost.exec(text);
  const colon = text.search(/:(?: |$)/);
  // A unit's own name may hold a colon, but a model's points come before its options.
  const end = priced && (bullets === '' || colon < 0 || priced.index < colon) ? priced.index : colon;
  const label = end < 0 ? text : text.slice(0, end);
  return {
    name: label.slice(count?.[0].length).replace(/^\d+\) /, ''),
    count: count && Number(count[1]),
    points: priced?.index === end ? pointsIn(priced[0]) : null,
    options: text
      .slice(label.length)
      .replace(new RegExp(cost, 'gi'), '')
      .split(/[:,] (?![^()]*\))/)
      .filter(Boolean),
    depth: Math.min(Math.ceil(bullets.length / 2), MAX_BULLETS),
    rows: [],
  };
}
