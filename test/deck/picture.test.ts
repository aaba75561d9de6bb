import { expect, it } from 'vitest';
import { deckPicture } from '../../src/pictures/deck/picture.ts';
import { toPng } from '../../src/pictures/render.ts';
import { importPlan } from '../../src/rules/deck/import.ts';
import { areasOf } from '../../src/rules/deck/plan.ts';
import { SEALED } from '../../src/rules/deck/state.ts';
import { tilesOf } from '../../src/rules/deck/tiles.ts';
import { bareTable, generated, LOOP, must, orders } from './plans.ts';

const wordsIn = (svg) => [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, words]) => words);

const SCENE = {
  plan: LOOP,
  state: { doors: { 1: 'destroyed', 4: 'open' }, vented: ['Annex', 'Brig'] },
  dark: true,
  zones: { type: 'wrecking', attacker: 'nw', defender: 'se' },
  objectives: { goal: 'drives', markers: [{ number: 1, tile: 'A1', x: 5, y: 5 }], destroyed: [1] },
};

it('labels every tile, area and door in full, large enough for a phone', () => {
  for (const plan of orders(45).map(generated)) {
    const { svg } = deckPicture({ plan, state: SEALED });
    const labels = [
      ...tilesOf(plan).map(({ name }) => name),
      ...plan.doors.map(({ number }) => String(number)),
      ...(plan.hull ? [] : areasOf(plan)),
    ];
    expect(wordsIn(svg)).toEqual(expect.arrayContaining(labels));
    expect(Math.min(...[...svg.matchAll(/font-size="(\d+)"/g)].map(([, size]) => size))).toBeGreaterThanOrEqual(24);
  }
});

it('says in its alt text what it shows', () => {
  expect(deckPicture(SCENE).alt).toBe(
    'Plan of a deck, 24 by 24 inches, north at the top. Night Fighting is in effect. Areas with air: Crypt, Dock. ' +
      'Vented: Annex, Brig. Doors open: 4. Doors shut: 2, 3. Doors destroyed: 1. ' +
      'The Attacker deploys in the north-west quarter. The Defender deploys in the south-east quarter. ' +
      'Objectives: 1 on A1 (destroyed).',
  );
});

it('tells states apart without colour', () => {
  const states = [
    SEALED,
    { ...SEALED, doors: { 1: 'open' } },
    { ...SEALED, doors: { 1: 'destroyed' } },
    { ...SEALED, vented: ['Brig'] },
  ];
  const outlines = states.map((state) => deckPicture({ plan: LOOP, state }).svg.replace(/#[\da-f]{3,6}"/g, ''));
  expect(new Set(outlines).size).toBe(states.length);
});

it('numbers the bands before anyone has chosen one', () => {
  const words = wordsIn(deckPicture({ ...SCENE, zones: { type: 'voidstrike', attacker: null, defender: null } }).svg);
  expect(words).toEqual(expect.arrayContaining(['BAND 1', 'BAND 4']));
  expect(words).not.toContain('ATTACKER');
});

it.each([
  [24, 96],
  [96, 24],
  [96, 96],
])('draws a table of %i by %i', async (width, length) => {
  const { svg } = deckPicture({ ...SCENE, plan: must(importPlan(bareTable(width, length))) });
  expect(svg).not.toMatch(/NaN|undefined|Infinity/);
  expect(toPng(svg).readUInt32BE(16)).toBe(780);
});

it('has each word of its legend once', () => {
  const legend = wordsIn(deckPicture(SCENE).svg).filter((words) => /^(Destroyed|Wrecked)$/.test(words));
  expect(legend).toEqual(['Destroyed', 'Wrecked']);
});

it('stands the tokens of a combat clear of each other, and marks them', () => {
  const plan = must(importPlan(bareTable(48, 48)));
  const placed = [200, 220, 240].map((x, index) => {
    const [side, number] = index === 1 ? ['defender', 72] : ['attacker', 71 + index];
    return { side, number, state: 'revealed', spot: { x, y: 200 }, moved: 0, path: [] };
  });
  const counters = { placed, sightLines: [], templates: [], locked: { attacker: [71, 73], defender: [72] } };
  const { svg, alt } = deckPicture({ plan, state: SEALED, counters });
  const numerals = [...svg.matchAll(/<text x="([\d.]+)" y="([\d.]+)"[^>]*>7\d</g)];
  const gaps = numerals.flatMap(([, x, y], index) =>
    numerals.slice(0, index).map(([, otherX, otherY]) => Math.hypot(x - otherX, y - otherY)),
  );
  expect(gaps).toHaveLength(3);
  // A disc is 39 pixels across with its rim.
  expect(Math.min(...gaps)).toBeGreaterThan(39);
  expect(wordsIn(svg)).toContain('In combat');
  expect(alt).toContain('In combat: Attacker 71, Attacker 73, Defender 72.');
});
