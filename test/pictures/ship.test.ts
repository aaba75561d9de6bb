import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawableName } from '../../src/pictures/lettering.ts';
import { toPng } from '../../src/pictures/render.ts';
import { nameplate } from '../../src/pictures/ship/nameplate.ts';
import { shipPicture } from '../../src/pictures/ship/picture.ts';
import type { ShipView } from '../../src/pictures/ship/progress.ts';
import { canvas, WIDTH } from '../../src/pictures/svg.ts';
import { SHIPS } from '../../src/rules/campaign/ships.ts';
import { GOALS } from '../../src/rules/deck/goals.ts';
import { lacksGlyph, textSpan, textsOf } from './look.ts';

const scenario = (name) => (GOALS.includes(name) ? { type: 'wrecking', goal: name } : { type: name, goal: null });

function draw(ship, results = {}, current = null, rest: Partial<ShipView> = {}) {
  const fought = Object.entries(results).map(([name, winner]) => ({ scenario: scenario(name), winner }));
  const view = { ship, name: null, points: { attacker: 0, defender: 0 }, ending: null };
  return shipPicture({ ...view, fought, current: current && scenario(current), ...rest });
}

const named = (name: string) => draw('cruiser', {}, 'voidstrike', { name });
const wordsOf = ({ svg }) => textsOf(svg).map(({ words }) => words);
const CARDS = ['Void Strike', 'Drives', 'Augur Arrays', 'Weapon Batteries', 'Life Sustainers', "Ship's Bridge"];

describe('each system is marked in words', () => {
  test.each([
    ['frigate', {}, 'voidstrike', 'Fighting now|On a 1 or 2|On a 3|On a 4|On a 5|On a 6', 'Salvation: Mission 3'],
    [
      'frigate',
      { voidstrike: 'draw' },
      'batteries',
      'Drawn|Not a target|Not a target|Fighting now|Not a target|Not a target',
      'Salvation: Mission 3',
    ],
    [
      'cruiser',
      { voidstrike: 'attacker' },
      'drives',
      'Breached|Fighting now|On a 1 or 2|On a 3 or 4|On a 5 or 6|Mission 4',
      'Salvation: Mission 5',
    ],
    [
      'cruiser',
      { voidstrike: 'defender', drives: 'attacker', sustainers: 'defender', bridge: 'draw' },
      'salvation',
      'Held|Wrecked|Not a target|Not a target|Held|Drawn',
      'Salvation: Fighting now',
    ],
    ['battleship', {}, null, 'Mission 1|Mission 2|Mission 3|Mission 4|Mission 5|Mission 6', 'Salvation: Mission 7'],
    [
      'battleship',
      { voidstrike: 'attacker', drives: 'defender' },
      'allornothing',
      'Breached|Held|Bypassed|Bypassed|Bypassed|Bypassed',
      'All or Nothing: Fighting now',
    ],
    [
      'frigate',
      { voidstrike: 'defender', bridge: 'defender', allornothing: 'attacker' },
      null,
      'Held|Not a target|Not a target|Not a target|Not a target|Held',
      'All or Nothing: Attacker won',
    ],
  ])('%s after %j, now at %s', (ship, results, current, statuses, finale) => {
    const picture = draw(ship, results, current);
    const expected = [...statuses.split('|').map((status, index) => `${CARDS[index]}: ${status}`), finale];
    for (const card of expected) {
      expect(wordsOf(picture).join(': ')).toContain(card);
      expect(picture.alt).toContain(card);
    }
  });
});

test('the Boarding Points stand on their own sides', () => {
  const picture = draw('battleship', {}, null, { points: { attacker: 4, defender: 1 } });
  const figures = textsOf(picture.svg).filter(({ words }) => /^\d$/.test(words));
  expect(figures.toSorted((a, b) => a.x - b.x).map(({ words }) => words)).toEqual(['4', '1']);
  expect(picture.alt).toContain('Attacker 4, Defender 1');
});

test.each([
  ['triumphantEscape', 'TRIUMPHANT ESCAPE', 'ship dies'],
  ['pyrrhicVictory', 'PYRRHIC VICTORY', 'ship dies'],
  ['fightingRetreat', 'FIGHTING RETREAT', 'ship lives'],
  ['huntedDown', 'HUNTED DOWN', 'ship lives'],
  ['killingStroke', 'KILLING STROKE', 'ship dies'],
  ['castIntoTheVoid', 'CAST INTO THE VOID', 'ship lives'],
] as const)('the ending %s is named', (ending, title, fate) => {
  const picture = draw('frigate', {}, null, { ending });
  expect(wordsOf(picture)).toEqual(expect.arrayContaining([title, expect.stringContaining(fate)]));
  expect(picture.svg.includes('url(#plume)')).toBe(fate === 'ship lives');
});

test.each(SHIPS)('the %s renders, in text that a phone can read and our font can draw', async (ship) => {
  const picture = draw(ship, { voidstrike: 'attacker', drives: 'draw' }, 'salvation', {
    name: 'Ash',
    ending: 'huntedDown',
  });
  expect(toPng(picture.svg).readUInt32BE(16)).toBe(WIDTH);
  expect(Math.min(...textsOf(picture.svg).map(({ size }) => size))).toBeGreaterThanOrEqual(24);
  expect(lacksGlyph(wordsOf(picture).join(''))).toBe(false);
});

describe('the name', () => {
  test.each([
    ['</text><script>&amp; "x"', '</text><script>&amp; "x"'],
    ['Мстительный Дух', 'Мстительный Дух'],
    ['Ἀργώ', 'Ἀργώ'],
    ['Ɗan Ḫatti ϗ', 'Ɗan Hatti ϗ'],
    ['HMS سيف', 'HMS …'],
    ['Bạch Đằng', 'Bạch Đằng'],
    ['Cafe\u0301', 'Café'],
    ['𝔊𝔯𝔦𝔪 Ｓｔａｒ', 'Grim Star'],
    ['☠️ Red 🚀 Tear', 'Red Tear'],
    ['Two\nlines\u0000', 'Two lines'],
    ['Red\u200bTear', 'RedTear'],
  ])('%j is drawn as %j', (name, shown) => {
    expect(wordsOf(named(name))).toContain(shown);
  });

  test.each(['復讐の魂', 'سيف الله', '🚀'])('%s is beyond the font, so the class stands in', (name) => {
    expect(wordsOf(named(name)).slice(0, 2)).toEqual(['HIT & RUN', 'Cruiser']);
    expect(named(name).alt).toContain(name);
  });

  const alphabet = [
    ...new Set(Array.from({ length: 0xa800 }, (_, code) => drawableName(String.fromCharCode(code))).join('')),
  ];

  test('holds only characters that the font has', () => {
    expect(lacksGlyph('魂')).toBe(true);
    expect(lacksGlyph(alphabet.join(''))).toBe(false);
  });

  test('stays on the canvas, even as 60 of any one character', () => {
    // A plate's two rows are alike, so only the first is set.
    const plates = alphabet.map((character) => nameplate(character.repeat(60), 50).match(/<text.*?<\/text>/)[0]);
    const { left, right } = textSpan(canvas(100, ...plates));
    expect([left > 0, right < WIDTH]).toEqual([true, true]);
  });

  test('never breaks the picture, whatever is typed', () => {
    const fits = (name: string) => {
      const { svg, alt } = named(name);
      expect(textsOf(svg).length).toBeGreaterThan(20);
      expect(textSpan(svg).left).toBeGreaterThan(0);
      expect(alt.length).toBeLessThanOrEqual(1024);
    };
    const names = fc.oneof(fc.string({ maxLength: 60, size: 'max' }), fc.string({ unit: 'binary', maxLength: 60 }));
    fc.assert(fc.property(names, fits), { seed: 4, numRuns: 40 });
  });
});
