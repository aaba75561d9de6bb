import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseAst } from 'vitest/node';
import { GLOSSARY } from '../src/messages/help/glossary.ts';
import { searchIn } from '../src/messages/help/search.ts';
import { TOPICS } from '../src/messages/help/topics.ts';
import { DAMAGE_NAMES, ENDING_NAMES, GOAL_NAMES, MISSION_NAMES } from '../src/rules/campaign/terms.ts';

const RULES = GLOSSARY.flatMap(({ rules }) => rules);
const EXPLAINED = RULES.flatMap(({ name, aliases }) => [name, ...aliases]);
/** Each has a page of its own. */
const MISSIONS = [...Object.values(MISSION_NAMES), ...Object.values(GOAL_NAMES), 'Drive', 'Bridge'];
const NOT_RULES =
  `Attacker, Defender, Turn, Hit, Wound, Accept, Always, Decline, Undo, False, Discord, Attach Files, Manage Server,
  View Channel, Send Messages, Create Public, Threads, BattleScribe, New Recruit, Blood in the Void, Horus Heresy, Horizon Wars,
  Infinite Dark, Heavenly Bodies, Tactical Squad, Contemptor Dreadnought, Rhino, Heading, Speed, Move, Ld7, Sv3`.split(
    /,\s+/,
  );

const KNOWN = new RegExp(
  `\\b(?:${[...EXPLAINED, ...MISSIONS, ...NOT_RULES].sort((a, b) => b.length - a.length).join('|')})s?\\b`,
  'g',
);

function stringsIn(source: string): string[] {
  const strings = [];
  JSON.stringify(parseAst(source, { lang: 'ts' }), (_key, node) => {
    if (node?.type === 'Literal' && typeof node.value === 'string') strings.push(node.value);
    if (node?.type === 'TemplateLiteral') strings.push(node.quasis.map(({ value }) => value.cooked).join('…'));
    return typeof node === 'bigint' ? null : node;
  });
  return strings;
}

/** A rule's name gives itself away by a capital within a sentence. Bold words that are also a label are a control. */
function unexplained(strings: string[]): string[] {
  return strings.flatMap((text) => {
    const rest = text
      .replace(/\*\*(.+?)\*\*/g, (bold, words) => (strings.some((label) => label.startsWith(words)) ? '…' : bold))
      .replace(KNOWN, 'x');
    return rest.match(/(?<=[\w,] \**)[A-Z][a-z][\w-]*(?: [A-Z][\w-]+)*/g) ?? [];
  });
}

test('every rule that a message names is in the glossary, and any other name in NOT_RULES', () => {
  const files = readdirSync('src/messages', { recursive: true, encoding: 'utf8' });
  const sources = files
    .filter((name) => name.endsWith('.ts'))
    .map((name) => readFileSync(`src/messages/${name}`, 'utf8'));
  expect(unexplained(sources.flatMap(stringsIn))).toEqual([]);
  expect(EXPLAINED).toEqual(expect.arrayContaining([DAMAGE_NAMES, ENDING_NAMES].flatMap(Object.values)));
});

test('a rule with no entry is caught, even beside one that has', () => {
  const source = "const words: string[] = ['They have Fleet and Crusader.', `It gains **Hammer Blow**`]; // A Comment";
  expect(unexplained(stringsIn(source))).toEqual(['Crusader', 'Hammer Blow']);
});

test('asking for a rule by any of its names opens its line, or the guide that is about it', () => {
  const find = searchIn(TOPICS);
  const guides = {
    'Catastrophic Damage': 'damage',
    'Cold Void': 'coldvoid',
    'Enemy Unknown': 'blips',
    'Outer hull': 'hull',
    Firepower: 'shooting',
    Defence: 'shooting',
  };
  for (const { name, aliases } of RULES) {
    for (const typed of [name, ...aliases]) expect(find(typed)[0].name, typed).toBe(guides[name] ?? name.toLowerCase());
  }
  expect(new Set(TOPICS.map(({ name }) => name)).size).toBe(TOPICS.length);
});
