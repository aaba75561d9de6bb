import { readdirSync, readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readTypeLine } from '../../src/rules/attacks/weapon-rules.ts';
import { readUnitType, splitRules } from '../../src/rules/units/reading.ts';
import { RULES } from '../../src/rules/units/table.ts';

const shared = new URL('../../../shared/', import.meta.url);
const rosters = readdirSync(new URL('rosters/', shared)).filter((name) => name.startsWith('hh2'));
const TEXT = ['rules/source/heresy-2e.gst', ...rosters.map((name) => `rosters/${name}`)]
  .map((path) => readFileSync(new URL(path, shared)))
  .map((bytes) => (bytes[0] === 0x50 ? strFromU8(Object.values(unzipSync(bytes))[0]) : bytes.toString()))
  .join('');

function printed(characteristic) {
  const pattern = new RegExp(`<characteristic name="${characteristic}"[^>/]*>([^<]+)<`, 'g');
  return [...new Set([...TEXT.matchAll(pattern)].map(([, value]) => value.replaceAll('&quot;', '"')))];
}

const named = (text, of) =>
  RULES.filter((row) => row.of === of && new RegExp(`\\b${row.name.split(' (')[0]}\\b`, 'i').test(text));

test('on every real weapon’s line, whatever holds the name of a row is read, but for other rules and a footnoted number', () => {
  const rules = [...new Set(printed('Type').flatMap(splitRules))];
  expect(rules.length).toBeGreaterThan(100);
  const unread = rules.filter((rule) => named(rule, 'weapon').length > 0 && readTypeLine(rule).held.length === 0);
  expect(unread.sort()).toEqual(['Achean Force', 'Assault 2*', 'Heavy Beam', 'Malignant Force', 'Rocket Barrage']);
});

test('every real unit type has the rows that it names, and no others', () => {
  const types = printed('Unit Type');
  expect(types.length).toBeGreaterThan(25);
  for (const type of types)
    expect(new Set(readUnitType(type).held.map(({ row }) => row))).toEqual(new Set(named(type, 'type')));
});
