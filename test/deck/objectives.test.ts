import { describe, expect, it } from 'vitest';
import { importPlan } from '../../src/rules/deck/import.ts';
import { legalTiles, nearestMarker, placeMarkers, suggestTiles } from '../../src/rules/deck/objectives.ts';
import { sizeOf } from '../../src/rules/deck/plan.ts';
import { bareTable, generated, must, orders } from './plans.ts';

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const markAt = (plan, x, y) => plan.rows[Math.floor(y / 2)][Math.floor(x / 2)];
const tileCentre = (name) => ({ x: 12 * (name.charCodeAt(0) - 65) + 6, y: 12 * Number(name[1]) - 6 });

/** A1 is open, B1 has a 4" corridor, A2 a 2" crawlway, and B2 a column at its centre. */
const CRAMPED = must(
  importPlan(`Deck 24 x 24
    ............############
    ............############
    ........................
    ........................
    ............############
    ............############
    ##..####################
    ##..########............
    ##..########....##......
    ##......................
    ############............
    ############............`),
);

describe('on generated plans, the most markers that a goal can ask for', () => {
  const plans = orders(90).map(generated);
  const placed = (goal, count) =>
    plans.map((plan) => {
      const markers = must(placeMarkers(plan, goal, count, suggestTiles(plan, goal, count)));
      expect(markers.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8].slice(0, count));
      for (const { tile, x, y } of markers) {
        expect(Math.max(Math.abs(x - tileCentre(tile).x), Math.abs(y - tileCentre(tile).y))).toBeLessThan(6);
      }
      return { plan, markers };
    });

  it('Drives: on floor near the centres of different tiles', () => {
    for (const { plan, markers } of placed('drives', 5)) {
      expect(new Set(markers.map(({ tile }) => tile)).size).toBe(5);
      for (const marker of markers) {
        expect(markAt(plan, marker.x, marker.y)).toMatch(/[A-Z]/);
        expect(apart(marker, tileCentre(marker.tile))).toBeLessThan(4);
      }
    }
  });

  it('Augur Arrays: all on one tile', () => {
    for (const { markers } of placed('augurs', 5)) {
      expect(new Set(markers.map(({ tile }) => tile)).size).toBe(1);
      expect(new Set(markers.map(({ x, y }) => `${x},${y}`)).size).toBe(5);
    }
  });

  it.each(['batteries', 'bridge'])('%s: on a clear 4" square', (goal) => {
    for (const { plan, markers } of placed(goal, 1)) {
      const [{ x, y, tile }] = markers;
      expect([-1, 1].flatMap((i) => [-1, 1].map((j) => markAt(plan, x + i, y + j))).join('')).toMatch(/^[A-Z]{4}$/);
      if (goal === 'bridge') expect({ x, y }).toEqual(tileCentre(tile));
    }
  });

  it('Life Sustainers: over 6" from an edge and 12" apart, even on a 36" table', () => {
    for (const { plan, markers } of placed('sustainers', 8)) {
      const { width, length } = sizeOf(plan);
      for (const marker of markers) {
        expect(Math.min(marker.x, marker.y, width - marker.x, length - marker.y)).toBeGreaterThan(6);
        expect(markers.filter((other) => apart(marker, other) <= 12)).toEqual([marker]);
      }
    }
  });
});

it('suggests Life Sustainers on floor, or in the face of a wall, wherever a full table has room', () => {
  for (const plan of orders(30)
    .map(generated)
    .filter((each) => sizeOf(each).width >= 48 && sizeOf(each).length >= 48)) {
    for (const { x, y } of must(placeMarkers(plan, 'sustainers', 5, suggestTiles(plan, 'sustainers', 5)))) {
      const around = [-1.01, 0, 1].flatMap((i) => [-1.01, 0, 1].map((j) => markAt(plan, x + i, y + j)));
      expect(around.join('')).toMatch(/[^#]/);
    }
  }
});

describe('picks', () => {
  it('are offered only where the goal fits', () => {
    expect(legalTiles(CRAMPED, 'drives', 3)).toEqual(['A1', 'B2']);
    expect(legalTiles(CRAMPED, 'batteries', 1)).toEqual(['A1', 'B1', 'B2']);
    expect(legalTiles(CRAMPED, 'bridge', 1)).toEqual(['A1', 'B1']);
    expect(suggestTiles(CRAMPED, 'sustainers', 8)).toBeNull();
  });

  it.each([
    ['drives', 2, ['A1', 'B1'], { rule: 'clearNearCentre', tiles: ['B1'] }],
    ['augurs', 5, ['A2'], { rule: 'roomForSections', tiles: ['A2'] }],
    ['batteries', 1, ['A2'], { rule: 'roomForLift', tiles: ['A2'] }],
    ['bridge', 1, ['b2'], { rule: 'clearCentre', tiles: ['B2'] }],
    ['drives', 3, ['A1'], { reason: 'wrongTileCount', picked: 1, needed: 3 }],
    ['augurs', 3, ['A1', 'B1', 'B2'], { reason: 'wrongTileCount', picked: 3, needed: 1 }],
    ['drives', 2, ['A1', 'a1'], { reason: 'tilePickedTwice', tile: 'A1' }],
    ['bridge', 1, ['C1'], { reason: 'noSuchTile', typed: 'C1' }],
  ])('are refused: %s, %i on %j', (goal, count, picks, refusal) => {
    expect(placeMarkers(CRAMPED, goal, count, picks).refusal).toMatchObject(refusal);
  });

  it('are allowed side by side when Life Sustainers can zigzag', () => {
    expect(placeMarkers(must(importPlan(bareTable(48))), 'sustainers', 4, ['A1', 'B1', 'C1', 'D1']).ok).toBe(true);
  });

  it('that crowd each other are named, and no others', () => {
    // A square of under 12" is left inside the margins, and four points in it cannot be 12" apart.
    const table = must(importPlan(bareTable(24)));
    const { refusal } = placeMarkers(table, 'sustainers', 4, ['A1', 'B1', 'A2', 'B2']);
    expect(refusal).toMatchObject({ reason: 'placementBroken', rule: 'twelveApart' });
    for (const tile of refusal.tiles) {
      const others = refusal.tiles.filter((other) => other !== tile);
      expect(placeMarkers(table, 'sustainers', others.length, others).ok).toBe(true);
    }
  });
});

it('finds the nearest marker for a Cascade Failure, the lower number of two as near', () => {
  const [a, b, c, d] = [
    [18, 18],
    [42, 18],
    [18, 30],
    [6, 18],
  ].map(([x, y], index) => ({ number: index + 1, tile: '', x, y }));
  expect(nearestMarker(a, [d, c, b, a])).toBe(c);
  expect(nearestMarker(a, [b, d])).toBe(d);
  expect(nearestMarker(a, [a])).toBeUndefined();
});
