import { expect, test } from 'vitest';
import { fieldPanel } from '../../src/messages/gravity/field.ts';
import { chart } from '../../src/pictures/gravity/chart.ts';
import { WIDTH } from '../../src/pictures/svg.ts';
import { EMPTY_FIELD, MAX_VESSELS } from '../../src/rules/gravity/field.ts';
import { viewField } from '../../src/views/gravity.ts';
import { openClub } from '../support/club.ts';
import { lacksGlyph, textSpan, textsOf } from './look.ts';

/** A field with a vessel for each entry of `pilots`, all called `name`. */
function fieldOf(pilots: number[], name = 'Hawk') {
  const vessels = pilots.map((pilot, index) => {
    const course = { at: { x: 10 + (index % 7) * 5, y: 10 + Math.floor(index / 7) * 5 }, heading: 0, speed: 0 };
    return { id: index + 1, mark: `${index + 1}`, pilot, ...course, armour: 0, firepower: 0, defence: 0 };
  });
  const names = new Map(vessels.map(({ id }) => [id, name]));
  const users = new Map(pilots.map((pilot) => [pilot, '9'.repeat(19)]));
  return { field: { ...EMPTY_FIELD, vessels }, register: { names, users }, revision: 1 };
}

const drawn = (stored) => chart(viewField(stored), '').svg;
const wordsOf = (svg: string) => textsOf(svg).map(({ words }) => words);
const keyOf = (svg: string) => wordsOf(svg).filter((words) => /^\w+ \w+:/.test(words));
const hullsOf = (svg: string) => [...svg.matchAll(/<path d="(.*?)".*?fill="(.*?)"/g)].map(([, d, fill]) => [d, fill]);

test('a player keeps their colour as others come and go, through an undo and a restart', async () => {
  const club = await openClub({ draw: async (svg) => Buffer.from(svg) });
  const { attacker, defender, spectator } = club;
  const svgOf = (reply) => reply.pictures[0].bytes.toString();
  await attacker.run('/vessel place name:Hawk at:4,4');
  const both = await defender.run('/vessel place name:Wren at:20,20 heading:90 speed:1');
  expect(keyOf(svgOf(both))).toEqual(['Blue dart: 1', 'Orange drop: 2']);
  expect(both.text).toContain(`🟦 Blue dart: ${attacker.mention}\n🟧 Orange drop: ${defender.mention}`);
  expect(both.pings).toEqual([]);
  const [, wren] = hullsOf(svgOf(both));

  const alone = svgOf(await attacker.run('/vessel remove name:Hawk'));
  // Once on the table, and once in the key.
  expect(hullsOf(alone)).toEqual([wren, wren]);
  const joined = await spectator.run('/vessel place name:Kite at:30,30');
  expect(keyOf(svgOf(joined))).toEqual(['Orange drop: 2', 'White arrow: 1']);
  expect(keyOf(svgOf(await spectator.run('/gravity undo')))).toEqual(['Orange drop: 2']);
  await club.restart();
  await attacker.run('/vessel place name:Owl at:4,4');
  const lost = await defender.run('/vessel move name:Wren speed:99');
  expect(keyOf(svgOf(lost))).toEqual(['Blue dart: 1', 'Orange drop: 2']);
  expect(lost.text).toContain(`Orange drop: ${defender.mention}`);
});

test('a pilot who has been forgotten, and has no vessel left, still holds their place', () => {
  expect(keyOf(drawn({ ...fieldOf([8]), pilots: [5, 8] }))).toEqual(['Orange drop: 1']);
});

test('six players differ in shape as well as colour, and 36 in one or the other', () => {
  const hulls = hullsOf(drawn(fieldOf([...Array(36).keys()]))).slice(0, 36);
  for (const part of [0, 1]) expect(new Set(hulls.slice(0, 6).map((hull) => hull[part])).size).toBe(6);
  expect(new Set(hulls.map(String)).size).toBe(36);
});

test.each([1, 2, MAX_VESSELS])('the key of a full field of %i players lists every vessel, and fits', (players) => {
  const pilots = Array.from({ length: MAX_VESSELS }, (_, index) => index % players);
  const stored = fieldOf(pilots, '*'.repeat(40));
  const svg = drawn(stored);
  const words = wordsOf(svg);
  const listed = words
    .slice(words.indexOf(keyOf(svg)[0]))
    .join(' ')
    .match(/\d+/g);
  expect(listed.map(Number).sort((a, b) => a - b)).toEqual(pilots.map((_, index) => index + 1));
  expect(textSpan(svg).right).toBeLessThan(WIDTH);
  expect(Math.max(...textsOf(svg).map(({ y }) => y))).toBeLessThan(Number(/height="(\d+)"/.exec(svg)[1]));
  const texts = fieldPanel(viewField(stored)).blocks.filter((block) => typeof block === 'string');
  expect(texts.join('').length).toBeLessThanOrEqual(4000);
});

test.each([
  ['Hawk 🚀', '1 Hawk'],
  ['👩‍🚀🏴‍☠️👩‍🚀 Red ❤️ Tear', '1 Red Tear'],
  ['Ștefan Đằng', '1 Ștefan Đằng'],
  ['Ἀργώ ϑ', '1 Ἀργώ ϑ'],
  ['Ґалаґан', '1 Ґалаґан'],
  ['Ḫatti 𝔊𝔯𝔦𝔪', '1 Hatti Grim'],
  ['Hawk 復讐 の魂 II', '1 Hawk … II'],
  ['<b>&amp;', '1 <b>&amp;'],
  ['復讐 🚀', '1'],
])('%s is on the chart as %j', (name, shown) => {
  expect(wordsOf(drawn(fieldOf([1], name)))).toContain(shown);
  expect(lacksGlyph(shown)).toBe(false);
});

test('a vessel carries its tick and its tally, and the key explains only those that show', () => {
  const stored = fieldOf([1, 2]);
  const battle = { round: 1, players: [], activations: [{ vessel: 1, flight: null, fired: true }], victor: null };
  const marks = (field) =>
    wordsOf(drawn({ ...stored, field: { ...stored.field, ...field } })).filter((words) => /^(17|Act|Hits)/.test(words));
  expect(marks({})).toEqual([]);
  expect(marks({ battle })).toEqual(['Activated']);
  expect(marks({ tallies: [{ vessel: 2, hits: 17 }] })).toEqual(['17', '17', 'Hits taken']);
});

test('hit badges cover no vessel of a squadron in close order, and are drawn under the hulls', () => {
  const { field, ...stored } = fieldOf([1, 1, 2, 2]);
  const vessels = field.vessels.map((vessel, index) => ({ ...vessel, at: { x: 20 + 2.5 * index, y: 20 } }));
  const tallies = vessels.map(({ id }) => ({ vessel: id, hits: id }));
  const svg = drawn({ ...stored, field: { ...field, vessels, tallies } });
  const hulls = [...svg.matchAll(/<path [^>]*translate\(([\d.]+) ([\d.]+)\) rotate/g)].slice(0, 4);
  const badges = [...svg.matchAll(/<rect x="([\d.]+)" y="([\d.]+)" width="28(?:\.0)?" height="28/g)].slice(0, 4);
  expect([hulls.length, badges.length]).toEqual([4, 4]);
  for (const badge of badges) {
    expect(badge.index).toBeLessThan(hulls[0].index);
    for (const [, x, y] of hulls) expect(Math.hypot(+badge[1] + 14 - +x, +badge[2] + 14 - +y)).toBeGreaterThan(30);
  }
});
