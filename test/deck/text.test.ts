import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { exportPlan } from '../../src/rules/deck/export.ts';
import { importPlan } from '../../src/rules/deck/import.ts';
import { AREAS, areasOf, findArea, findDoor } from '../../src/rules/deck/plan.ts';
import { findTile } from '../../src/rules/deck/tiles.ts';
import { bareTable, LOOP, LOOP_TEXT, must } from './plans.ts';

/** Types over the text, from a line and column. */
function overtype(line, column, typed, text = LOOP_TEXT) {
  const lines = text.split('\n');
  const old = lines[line - 1];
  return lines.with(line - 1, old.slice(0, column - 1) + typed + old.slice(column - 1 + typed.length)).join('\n');
}

it('works out what each door joins', () => {
  expect(LOOP.doors.map(({ number, joins }) => `${number} ${joins}`)).toEqual([
    '1 Annex,Brig',
    '2 Annex,Crypt',
    '3 Brig,Dock',
    '4 Crypt,Dock',
  ]);
});

describe('however it was saved', () => {
  const text = exportPlan(LOOP);
  it.each(
    Object.entries({
      CRLF: text.replaceAll('\n', '\r\n'),
      CR: text.replaceAll('\n', '\r'),
      BOM: `\ufeff${text}`,
      trimmed: text.trim(),
      'blank lines': `\n \n${text.replaceAll('\n', '\n\n')}`,
      'tabs and spaces': text.replace(/^|$/gm, '\t\u00a0 '),
      'code fence': `\`\`\`text\n${text}\`\`\``,
      'tight code fence': `\`\`\`${text.trim()}\`\`\``,
      'lower case': text.toLowerCase(),
      'upper case': text.toUpperCase(),
      ellipses: text.replaceAll('...', '…'),
      'smart heading': text.replace('Deck 24 x 24', 'Deck – 24” × 24”'),
      'wordy heading': text.replace('Deck 24 x 24', 'Deck plan: 24in by 24 inches'),
      'full width': text.replaceAll('#', '＃'),
      'smart dashes in a note': `${text}// lift — north–south`,
    }),
  )('%s', (_, saved) => {
    expect(importPlan(saved)).toEqual({ ok: true, value: LOOP });
  });
});

describe('an edit', () => {
  it('keeps the labels written, and hands free ones to the rest', () => {
    const plan = must(
      importPlan(
        LOOP_TEXT.replace('Annex', 'Vault').replace('Brig', '....').replace('0202', '++++').replace('03', '17'),
      ),
    );
    expect(areasOf(plan)).toEqual(['Annex', 'Crypt', 'Dock', 'Vault']);
    expect(findDoor(plan, '2').joins).toEqual(['Crypt', 'Vault']);
    expect(findDoor(plan, '17').joins).toEqual(['Annex', 'Dock']);
    expect(must(importPlan(exportPlan(plan)))).toEqual(plan);
  });

  it("may put an airlock on the table's edge", () => {
    const plan = must(importPlan(overtype(2, 1, '##09##', bareTable(24))));
    expect(plan.doors).toEqual([{ number: 9, x: 1, y: 0, width: 1, height: 1, joins: ['Annex'] }]);
  });

  it('may be 96" a side', () => {
    expect(must(importPlan(bareTable(96))).rows).toHaveLength(48);
  });

  it('of any kind is refused with a place, or survives export', () => {
    const typed = fc.constantFrom('##', '..', '++', '01', '09', 'Ke', 'Br', '#', '?', '😀', '\n');
    const edit = fc.tuple(fc.integer({ min: 2, max: 13 }), fc.nat(11), typed);
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 4 }), (edits) => {
        const text = edits.reduce((old, [line, x, pair]) => overtype(line, 2 * x + 1, pair, old), LOOP_TEXT);
        const plan = importPlan(text);
        if (plan.ok) expect(importPlan(exportPlan(plan.value))).toEqual(plan);
        else expect(text.split('\n')[plan.refusal.line - 1].length + 1).toBeGreaterThanOrEqual(plan.refusal.column);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe('a mistake', () => {
  const cells = `Deck 24 x 24\n${`${'..##'.repeat(6)}\n${'##'.repeat(12)}\n`.repeat(6)}`;
  const doors = `Deck 24 x 24\n${`${'..'.repeat(12)}\n${'++##'.repeat(6)}\n`.repeat(6)}`;
  const crowded = `Hull 24 x 24\n${`${'##'.repeat(12)}\n`.repeat(3)}##${'..'.repeat(11)}\n${`${'..'.repeat(12)}\n`.repeat(8)}`;
  it.each([
    ['noHeading', '', 1, 1],
    ['noHeading', LOOP_TEXT.replace('Deck 24 x 24', ''), 2, 1],
    ['tableTooLarge', 'Deck 48 x 108', 1, 11],
    ['tableTooSmall', 'Deck 12 x 48', 1, 6],
    ['notWholeTiles', 'Deck 44 x 60', 1, 6],
    ['planTextTooLong', '.'.repeat(20_001), 1, 1],
    ['unknownSquare', overtype(5, 3, '??'), 5, 3],
    ['unknownSquare', overtype(5, 3, '#'), 5, 3],
    ['unknownSquare', overtype(5, 23, '😀'), 5, 23],
    ['unknownSquare', overtype(5, 3, '——'), 5, 3],
    ['unknownSquare', overtype(5, 7, '??').replaceAll('...', '…'), 5, 3],
    ['unknownSquare', `\r\n${overtype(5, 3, '??').replaceAll('\n', '\r\n\t')}`, 6, 4],
    ['unknownAreaName', overtype(3, 3, 'Attic'), 3, 3],
    ['badDoorNumber', overtype(7, 19, '26'), 7, 19],
    ['wrongRowLength', overtype(5, 25, '..'), 5, 25],
    ['wrongRowLength', LOOP_TEXT.replace('Brig..', 'Brig'), 3, 23],
    ['wrongRowCount', `${LOOP_TEXT}${'.'.repeat(24)}`, 14, 1],
    ['wrongRowCount', LOOP_TEXT.slice(0, -25), 12, 1],
    ['areaNamedTwice', overtype(5, 15, '..').replaceAll('01', '##'), 3, 19],
    ['areaNameTaken', LOOP_TEXT.replace('Dock', 'Brig'), 10, 17],
    ['doorNumberTaken', overtype(7, 19, '02'), 7, 19],
    ['doorNotInWall', overtype(5, 5, '++'), 5, 5],
    ['doorNotInWall', overtype(7, 15, '++'), 7, 15],
    ['doorOnHull', LOOP_TEXT.replace('Deck', 'Hull'), 3, 15],
    ['hullTooCovered', crowded, 5, 1],
    ['noFloor', bareTable(24).replaceAll('.', '#'), 2, 1],
    ['tooManyAreas', cells, 10, 1],
    ['tooManyDoors', doors, 11, 5],
  ])('%s (%#)', (reason, text, line, column) => {
    expect(importPlan(text).refusal).toMatchObject({ reason, line, column });
  });
});

describe('labels', () => {
  it('are found as they are typed', () => {
    for (const typed of ['3', '03', ' Door 3', '#3', 'door3']) expect(findDoor(LOOP, typed).number).toBe(3);
    for (const typed of ['Brig', ' the BRIG ', 'br', 'area brig.']) expect(findArea(LOOP, typed)).toBe('Brig');
    for (const typed of ['B2', 'b 2', 'Tile b-2']) expect(findTile(LOOP, typed).name).toBe('B2');
  });

  it('are not taken for one another', () => {
    for (const typed of ['', 'D4', '9', '1 2', 'Dock']) expect(findDoor(LOOP, typed)).toBeUndefined();
    for (const typed of ['', 'B2', '2', 'Bridge', 'Vault']) expect(findArea(LOOP, typed)).toBeUndefined();
    expect(new Set(AREAS.map((area) => area[0])).size).toBe(AREAS.length);
  });
});
