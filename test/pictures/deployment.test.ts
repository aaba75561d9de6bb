import { expect, test } from 'vitest';
import { deploymentPicture } from '../../src/pictures/deployment/picture.ts';
import { toPng } from '../../src/pictures/render.ts';
import { WIDTH } from '../../src/pictures/svg.ts';
import { GOALS } from '../../src/rules/deck/goals.ts';
import type { Scenario } from '../../src/rules/mission/scenario.ts';
import { lacksGlyph, textSpan, textsOf } from './look.ts';

const mission = (type): Scenario => ({ type, goal: null });
const wrecking = (goal): Scenario => ({ type: 'wrecking', goal });
const UNCHOSEN = { attacker: null, defender: null };
const wordsOf = ({ svg }) => textsOf(svg).map(({ words }) => words);

/** The tile under a side's name, as column and row from the north-west. */
function tileOf({ svg }, side: string) {
  const name = textsOf(svg).find(({ words }) => words === side);
  const [, left, top, scale] = svg.match(/translate\((\d+) (\d+)\) scale\((\d+)\)/).map(Number);
  return name && { column: Math.ceil((name.x - left) / scale / 12), row: Math.ceil((name.y - top) / scale / 12) };
}

function quarterOf(picture, side: string) {
  const tile = tileOf(picture, side);
  return tile ? (tile.row <= 2 ? 'n' : 's') + (tile.column <= 2 ? 'w' : 'e') : null;
}

test('All or Nothing has one deployment, with its two distances', () => {
  const picture = deploymentPicture(mission('allornothing'), UNCHOSEN);
  expect(wordsOf(picture)).toEqual(expect.arrayContaining(['THIS GAME', 'ATTACKER', '18"', 'Control: 3"']));
  expect(Math.min(...textsOf(picture.svg).map(({ size }) => size))).toBeGreaterThanOrEqual(24);
  expect(textSpan(picture.svg).right).toBeLessThan(WIDTH);
});

test('a free table has no diagram', () => {
  expect(deploymentPicture(mission('free'), UNCHOSEN)).toBeNull();
});

test.each([
  [mission('voidstrike'), '12"'],
  [wrecking('drives'), 'D3+2 markers'],
  [wrecking('augurs'), 'D3+2 arched'],
  [wrecking('batteries'), '4" square'],
  [wrecking('sustainers'), 'D6+2 markers'],
  [wrecking('bridge'), '2" throne'],
  [mission('salvation'), 'over 12"'],
])('%j starts as a marked example that a phone can read', async (scenario, fact) => {
  const picture = deploymentPicture(scenario, UNCHOSEN);
  expect(wordsOf(picture)).toEqual(expect.arrayContaining(['EXAMPLE', expect.stringContaining(fact)]));
  expect(picture.alt).toContain('an example');
  expect(picture.alt.length).toBeLessThanOrEqual(1024);
  expect(Math.min(...textsOf(picture.svg).map(({ size }) => size))).toBeGreaterThanOrEqual(24);
  expect(lacksGlyph(wordsOf(picture).join(''))).toBe(false);
  expect(textSpan(picture.svg).right).toBeLessThan(WIDTH);
  expect(toPng(picture.svg).readUInt32BE(16)).toBe(WIDTH);
});

test.each([
  [1, 2],
  [1, 4],
  [4, 3],
  [4, null],
] as const)('Void Strike shows the Attacker in band %s and the Defender in %s', (attacker, defender) => {
  const picture = deploymentPicture(mission('voidstrike'), { attacker, defender });
  expect([tileOf(picture, 'ATTACKER').row, tileOf(picture, 'DEFENDER')?.row ?? null]).toEqual([attacker, defender]);
  expect(wordsOf(picture)).toContain('THIS GAME');
  expect(picture.alt).toContain(`Attacker deploys in band ${attacker}`);
});

test.each([
  ['nw', 'se'],
  ['ne', 'nw'],
  ['sw', null],
  [null, 'se'],
] as const)('Wrecking shows the Attacker in %s and the Defender in %s', (attacker, defender) => {
  for (const goal of GOALS) {
    const picture = deploymentPicture(wrecking(goal), { attacker, defender });
    expect([quarterOf(picture, 'ATTACKER'), quarterOf(picture, 'DEFENDER')]).toEqual([attacker, defender]);
    expect(wordsOf(picture)).toContain('THIS GAME');
  }
});

test('Wrecking gives the edge that the Attacker named', () => {
  const picture = deploymentPicture(wrecking('drives'), { attacker: 'nw', defender: 'se' }, 'west');
  expect(wordsOf(picture)).toContain('Attacking reserves: the west edge');
});

test.each([
  ['nw', null, 'se', 'south or east'],
  ['se', null, 'nw', 'north or west'],
  ['ne', 'east', 'sw', 'west'],
  ['sw', 'south', 'ne', 'north'],
] as const)('Salvation from %s with edge %s: the Defender is %s and escape is %s', (attacker, edge, far, exit) => {
  const picture = deploymentPicture(mission('salvation'), { attacker, defender: null }, edge);
  expect([quarterOf(picture, 'ATTACKER'), quarterOf(picture, 'DEFENDER')]).toEqual([attacker, far]);
  expect(picture.alt).toContain(`The way out is ${exit}.`);
});

test.each([
  ['drives', [3, 4, 5], /l1\.5 1\.5l-1\.5 1\.5/g],
  ['augurs', [3, 4, 5], /a1\.3 1\.3/g],
  ['sustainers', [3, 4, 5, 6, 7, 8], /l1\.5 1\.5l-1\.5 1\.5/g],
])('%s is drawn with as many objectives as were rolled, and one more in the key', (goal, counts, marker) => {
  const drawn = (rolled) => deploymentPicture(wrecking(goal), UNCHOSEN, null, rolled).svg.match(marker).length - 1;
  expect(counts.map(drawn)).toEqual(counts);
});
