import { type Line, readLine } from './line.ts';
import { sum } from './list.ts';
import { SETTING_LINE, SLOT_HEADING, SURE_UNIT, TITLE_WORD, TOTAL_LINE, UNIT_WORD } from './vocabulary.ts';

/** A line of a typed list, and the part it plays there. */
export interface Entry extends Line {
  readonly kind: 'unit' | 'title' | 'heading' | 'total' | 'wargear';
  /** The unit that it is indented or bulleted under. */
  readonly under: Line | null;
}

/** No one unit in a boarding action costs this much, so a first line that does is the army's title. */
const ARMY_POINTS = 500;
const DECORATION = /^[#*_=+~[\s-]+|[#*_=+~\]:\s-]+$/g;
const RULE = /^[-=_*~+#`.•—–\s]*$|^```\w+$/;
const BANNER = /^#{1,3} |^([=+~-])\1.*\1\1$/;

/** Tells a list's units from its title, headings, totals and wargear. Empty lines and ruled lines are dropped. */
export function outline(typed: readonly string[], multiline: boolean): Entry[] {
  const all = typed.map(readLine);
  const lines = all.filter((line) => !RULE.test(line.text));
  const kinds = lines.map((line) => kindOf(line, multiline));
  const flat = lines.map((line, index): Entry => ({ ...line, kind: kinds[index] ?? 'unit', under: null }));
  if (!multiline) return flat;
  const titles = titleLength(flat, standsApart(all));
  return nest(
    flat.map((entry, index) => (index < titles && entry.kind === 'unit' ? { ...entry, kind: 'title' } : entry)),
  );
}

function kindOf(line: Line, multiline: boolean): Entry['kind'] {
  const bare = line.name.replace(DECORATION, '').replace(/ ?\([\d/ -]*\)$/, '');
  if (TOTAL_LINE.test(bare) || (bare === '' && line.points !== null)) return 'total';
  if (SETTING_LINE.test(line.text.replace(/[*_]/g, '')) || bare === '') return 'heading';
  if (!multiline || line.marks.length > 0) return 'unit';
  const announces = (BANNER.test(line.text) || line.text.endsWith(':')) && !looksLikeUnit(line);
  return SLOT_HEADING.test(bare) || announces ? 'heading' : 'unit';
}

function looksLikeUnit(line: Line): boolean {
  const priced = line.points !== null && line.points < ARMY_POINTS;
  return priced || line.marks.length > 0 || line.copies > 1 || line.models !== null || UNIT_WORD.test(line.name);
}

/** Whether a gap follows the first line, in a list that does not put one after every line. */
function standsApart(all: readonly Line[]): boolean {
  const shape = all.map((line) => (RULE.test(line.text) ? ' ' : 'x')).join('');
  return shape.trim().startsWith('x ') && shape.includes('xx');
}

function titleLength(entries: readonly Entry[], apart: boolean): number {
  const [first, ...rest] = entries;
  const units = rest.filter((entry) => entry.kind === 'unit');
  if (first === undefined || units.length === 0) return 0;
  const heading = entries.findIndex((entry) => entry.kind === 'heading' && !BANNER.test(entry.text.slice(0, 2)));
  const preamble = entries.slice(0, Math.max(heading, 0));
  if (heading > 0 && heading <= 3 && !preamble.some((entry) => entry.bulleted || looksLikeUnit(entry))) return heading;
  if (first.bulleted || first.marks.length > 0) return 0;
  const counted = sum(units.map((unit) => unit.points));
  const coversAll = first.points !== null && units.length > 1 && first.points === counted;
  const named = TITLE_WORD.test(first.name) && !SURE_UNIT.test(first.name);
  const grand = first.points !== null && first.points >= Math.max(ARMY_POINTS, counted);
  return named || (coversAll && !UNIT_WORD.test(first.name)) || ((apart || grand) && !looksLikeUnit(first)) ? 1 : 0;
}

/** A line with others under it is either a unit with its wargear or a heading with its units. */
function nest(entries: readonly Entry[]): Entry[] {
  const families: { head: Entry; children: Entry[] }[] = [];
  for (const entry of entries) {
    const family = families.at(-1);
    if (family?.head.kind === 'unit' && entry.depth > family.head.depth) family.children.push(entry);
    else families.push({ head: entry, children: [] });
  }
  const listsWargear = families.some(({ head, children }) => children.length > 0 && looksLikeUnit(head));
  return families.flatMap(({ head, children }): Entry[] => {
    if (children.length === 0) return [head];
    const isHeading = !looksLikeUnit(head) && !head.bulleted && (!listsWargear || children.every(isSureUnit));
    if (isHeading) return [{ ...head, kind: 'heading' }, ...nest(children)];
    const under = children.map(
      (child): Entry => ({ ...child, under: head, kind: isSureUnit(child) ? 'unit' : 'wargear' }),
    );
    return [head, ...under];
  });
}

function isSureUnit(entry: Entry): boolean {
  return entry.kind === 'unit' && (entry.marks.length > 0 || SURE_UNIT.test(entry.name));
}
