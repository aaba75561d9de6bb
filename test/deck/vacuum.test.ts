import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { importPlan } from '../../src/rules/deck/import.ts';
import { areasOf } from '../../src/rules/deck/plan.ts';
import {
  applyChange,
  DOOR_STATES,
  doorState,
  powerSurge,
  SEALED,
  setDoors,
  ventArea,
  ventableAreas,
} from '../../src/rules/deck/state.ts';
import { seeded, tray } from '../../src/rules/dice.ts';
import { bareTable, CHAIN, generated, LOOP, must, orders } from './plans.ts';

const deck = (doors, ...vented) => ({ doors, vented });
const move = (door, to) => ({ door, to });
const faces = (...entered) => tray(seeded(1), entered);

describe('a chain of rooms', () => {
  it("shuts the vented room's doors and no others", () => {
    const state = deck({ 1: 'open', 2: 'open', 3: 'open' });
    expect(must(ventArea(CHAIN, state, 'Brig'))).toEqual({ moved: [], vented: ['Brig'], slammed: [1, 2] });
  });

  it('vents one room further when a door opens, and leaves that door open', () => {
    const state = deck({ 2: 'open', 3: 'open' }, 'Annex');
    const change = must(setDoors(CHAIN, state, [move(1, 'open')]));
    expect(change).toEqual({ moved: [move(1, 'open')], vented: ['Brig'], slammed: [2] });
    expect(applyChange(state, change)).toEqual(deck({ 1: 'open', 2: 'shut', 3: 'open' }, 'Annex', 'Brig'));
  });

  it('restores nothing when the door shuts again', () => {
    const state = deck({ 1: 'open' }, 'Annex', 'Brig');
    expect(applyChange(state, must(setDoors(CHAIN, state, [move(1, 'shut')]))).vented).toEqual(['Annex', 'Brig']);
  });

  it('vents nothing between two sealed rooms', () => {
    expect(must(setDoors(CHAIN, deck({}, 'Annex'), [move(3, 'destroyed')])).vented).toEqual([]);
  });
});

describe('a loop', () => {
  it('slams the doors of a room that vents, and leaves the far side open', () => {
    const state = deck({ 3: 'open', 4: 'open' }, 'Annex');
    expect(must(setDoors(LOOP, state, [move(1, 'open')]))).toMatchObject({ vented: ['Brig'], slammed: [3] });
  });

  it('spreads both ways round at once', () => {
    const change = must(setDoors(LOOP, deck({ 3: 'open', 4: 'open' }, 'Annex'), [move(2, 'open'), move(1, 'open')]));
    expect(change).toMatchObject({ vented: ['Brig', 'Crypt'], slammed: [3, 4] });
  });

  it('leaves open both doors that let vacuum into one room', () => {
    const change = must(setDoors(LOOP, deck({}, 'Brig', 'Crypt'), [move(3, 'open'), move(4, 'open')]));
    expect(change).toMatchObject({ vented: ['Dock'], slammed: [] });
  });

  it('finds the areas that touch a quadrant, by as little as one square', () => {
    expect(ventableAreas(LOOP, SEALED, 'nw')).toEqual(['Annex']);
    expect(ventableAreas(LOOP, SEALED, 'ne')).toEqual(['Annex', 'Brig']);
    expect(ventableAreas(LOOP, SEALED, 'sw')).toEqual(['Crypt']);
    expect(ventableAreas(LOOP, deck({}, 'Dock'), 'se')).toEqual([]);
    expect(ventableAreas(LOOP, deck({}, 'Dock'))).toEqual(['Annex', 'Brig', 'Crypt']);
  });
});

describe('a destroyed door', () => {
  it('joins rooms, so that they vent together', () => {
    const state = deck({ 1: 'destroyed', 2: 'destroyed', 3: 'open' });
    expect(must(ventArea(CHAIN, state, 'Annex'))).toMatchObject({ vented: ['Annex', 'Brig', 'Crypt'], slammed: [3] });
  });

  it('carries vacuum on past the room that was opened', () => {
    const change = must(setDoors(CHAIN, deck({ 2: 'destroyed', 3: 'open' }, 'Annex'), [move(1, 'destroyed')]));
    expect(change).toMatchObject({ vented: ['Brig', 'Crypt'], slammed: [3] });
  });

  it('cannot shut', () => {
    const { refusal } = setDoors(CHAIN, deck({ 2: 'destroyed' }), [move(1, 'open'), move(2, 'shut')]);
    expect(refusal).toEqual({ reason: 'doorDestroyed', door: 2 });
  });
});

describe('a Power Surge', () => {
  it('that opens two doors in a row vents one room, and the second door slams', () => {
    const state = deck({}, 'Annex');
    const surge = powerSurge(CHAIN, state, faces(5, 6, 4));
    expect(surge).toMatchObject({ moved: [move(1, 'open'), move(2, 'open')], vented: ['Brig'], slammed: [2] });
    expect(applyChange(state, surge)).toEqual(deck({ 1: 'open', 2: 'shut' }, 'Annex', 'Brig'));
  });

  it('rolls for working doors only, and shuts an open one', () => {
    const dice = faces(5, 4, 6);
    const surge = powerSurge(CHAIN, deck({ 1: 'open', 2: 'destroyed' }), dice);
    expect(surge.rolls.map(({ door, die }) => [door, die.face])).toEqual([
      [1, 5],
      [3, 4],
    ]);
    expect(surge.moved).toEqual([move(1, 'shut')]);
    expect(dice.leftOver()).toEqual([6]);
  });
});

it('refuses what would change nothing', () => {
  const hull = must(importPlan(bareTable(48, 48, 'Hull')));
  expect(ventableAreas(hull, SEALED)).toEqual([]);
  expect(ventArea(hull, SEALED, 'Annex').refusal.reason).toBe('nothingToVent');
  expect(ventArea(CHAIN, SEALED, 'Vault').refusal.reason).toBe('noSuchArea');
  expect(ventArea(CHAIN, deck({}, 'Brig'), 'Brig').refusal.reason).toBe('alreadyVented');
  expect(setDoors(CHAIN, SEALED, [move(9, 'open')]).refusal).toEqual({ reason: 'noSuchDoor', door: 9 });
  expect(setDoors(CHAIN, SEALED, [move(1, 'shut')]).refusal.reason).toBe('doorsUnchanged');
});

it('never recedes, never passes a shut door, and never rests at an open one', () => {
  const plans = orders(45)
    .filter(({ style }) => style !== 'hull')
    .map(generated);
  const step = fc.oneof(
    fc.record({ vent: fc.nat() }),
    fc.record({ surge: fc.integer() }),
    fc.record({ doors: fc.array(fc.tuple(fc.nat(), fc.constantFrom(...DOOR_STATES)), { maxLength: 4 }) }),
  );
  fc.assert(
    fc.property(fc.constantFrom(...plans), fc.array(step, { minLength: 5, maxLength: 15 }), (plan, steps) => {
      let state = SEALED;
      for (const { vent, surge, doors } of steps) {
        const picked = areasOf(plan)[vent % areasOf(plan).length];
        const moves = doors?.map(([index, to]) => move(1 + (index % plan.doors.length), to));
        const byHand = picked ? ventArea(plan, state, picked) : moves && setDoors(plan, state, moves);
        const change = byHand ? byHand.value : powerSurge(plan, state, tray(seeded(surge)));
        if (!change) continue;

        const next = applyChange(state, JSON.parse(JSON.stringify(change)));
        const ways = plan.doors.filter(({ number }) => doorState(next, number) !== 'shut');
        const reached = new Set([...state.vented, ...(picked ? [picked] : [])]);
        for (const area of reached) {
          for (const { joins } of ways) if (joins.includes(area)) for (const other of joins) reached.add(other);
        }
        expect(next.vented).toEqual([...reached].sort());
        state = next;
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});
