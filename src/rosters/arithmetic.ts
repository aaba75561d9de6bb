import { checkPoints, naming, type RosterWarning, sumKnown } from './list.ts';
import type { OutlineLine } from './outline.ts';
import { BATTLE_SIZE, UNIT_WORD, WARGEAR } from './vocabulary.ts';

/** Games are agreed in round numbers, and a list is built to within a tenth of its limit. */
function isLimit(points: number, counted: number): boolean {
  return points % 250 === 0 && counted <= points && counted >= 0.9 * points;
}

function statedIn(entries: readonly OutlineLine[], counted: number): number | null {
  const total = entries.findLast(({ kind }) => kind === 'total')?.points;
  const titles = entries.flatMap(({ kind, points, name }) =>
    kind === 'title' && points && !BATTLE_SIZE.test(name) ? [points] : [],
  );
  return (
    total ??
    titles.find((points) => points === counted) ??
    titles.find((points) => counted > 0 && !isLimit(points, counted)) ??
    null
  );
}

/** Holds a list against its own total. If the priced units make it up, an unpriced line that looks like none is none. */
export function checkSum(entries: readonly OutlineLine[]): {
  entries: readonly OutlineLine[];
  points: number | null;
  warnings: RosterWarning[];
  /** The list states a total, and its prices bear it out. */
  addsUp?: true;
} {
  const units = entries.filter(({ kind }) => kind === 'unit');
  const counted = sumKnown(units.map(({ points }) => points));
  const unpriced = units.filter(({ points }) => points === null);
  const stated = statedIn(entries, counted);
  const strays = unpriced.filter(
    ({ marks, name }) => marks.length === 0 && (!UNIT_WORD.test(name) || /^\W*led by /i.test(name)),
  );
  const apart = (kind: OutlineLine['kind'], lines: readonly OutlineLine[]): OutlineLine[] =>
    entries.map((entry) => (lines.includes(entry) ? { ...entry, kind } : entry));
  if (stated === null && units.length - unpriced.length > 1 && strays.length > 0) {
    // Among units with prices, a line with none is wargear if it reads so, and otherwise in doubt.
    const gear = strays.filter(({ name }) => WARGEAR.test(name) || UNIT_WORD.test(name));
    const doubtful = strays.filter((line) => !gear.includes(line)).map(({ text }) => text);
    return {
      entries: apart('wargear', gear),
      points: gear.length === unpriced.length ? counted : null,
      warnings: naming('doubtfulLines', doubtful),
    };
  }
  if (stated === null || counted === 0)
    return { entries, points: stated ?? (unpriced.length > 0 ? null : counted), warnings: [] };

  // "2x Rhino, 70 pts" could price each or both, and priced wargear may or may not be in its unit's price already.
  const gear = sumKnown(entries.map(({ kind, points }) => (kind === 'wargear' ? points : 0)));
  const each = sumKnown(units.map(({ points, copies }) => (points ?? 0) * copies));
  const addsUp = (sum: number): boolean => sum === stated || sum + gear === stated;
  if (addsUp(counted) || addsUp(each)) {
    const priced = apart('heading', strays).map((entry) =>
      addsUp(counted) ? entry : { ...entry, points: entry.points && entry.points * entry.copies },
    );
    return { entries: priced, points: stated, warnings: [], addsUp: true };
  }
  const gap = Math.abs(stated - counted);
  const suspects = entries.filter(({ kind, points }) => kind !== 'total' && kind !== 'title' && points === gap);
  const doubtful = [...suspects, ...unpriced].map(({ text }) => text);
  return { entries, points: stated, warnings: [...checkPoints(stated, counted), ...naming('doubtfulLines', doubtful)] };
}
