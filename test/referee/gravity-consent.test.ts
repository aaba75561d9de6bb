import { describe, expect, test } from 'vitest';
import { openRefereed } from '../support/refereed.ts';
import { DAY, FORGET, happened, MINUTE } from './acts.ts';

const UNDO = { type: 'undoChange' } as const;
const body = (x) => ({ type: 'addBody', name: null, order: { category: 2, at: { x, y: 40 }, force: false } });
const vessel = (name, x) => ({ type: 'placeVessel', name, particulars: { at: { x, y: 5 }, firepower: 2 } });
const bodies = (person) => person.seesField().view.bodies.map(({ at }) => at.x);
const answer = (asker, accept) => ({ type: 'answerUndoChange', asker: asker.seesField().change().asker.pilot, accept });
const shotStands = (person) => person.seesField().change().change.type === 'vesselFired';

/** `first` names who flies Hawk, and Bob flies Wren. */
async function openFight(first = 'ann') {
  const table = openRefereed();
  await table[first].does(body(10));
  await table[first].does(vessel('Hawk', 10));
  await table.bob.does(vessel('Wren', 20));
  return { ...table, fire: () => table[first].does({ type: 'fire', vessel: 2, target: 3, pools: {} }) };
}

describe('a bystander', () => {
  test('cannot take the bodies of a field in play away', async () => {
    const { cat, organiser } = await openFight();
    for (const action of [{ type: 'generateField' }, { type: 'clearBodies' }, { type: 'removeBody', body: 1 }]) {
      expect(await cat.refusal(action)).toBe('fieldInPlay');
    }
    expect([bodies(cat), await organiser.refusal({ type: 'clearBodies' })]).toEqual([[10], null]);
  });

  test('has any other change taken back by a player, unasked', async () => {
    const { ann, cat } = await openFight();
    await cat.does(body(30));
    await ann.does(UNDO);
    expect(bodies(ann)).toEqual([10]);
  });

  test('cannot ask on the firer’s behalf', async () => {
    const { ann, cat, fire } = await openFight();
    await fire();
    await cat.does(UNDO);
    expect([await ann.refusal(answer(cat, true)), shotStands(ann)]).toEqual(['notAsked', true]);
  });
});

describe('an organiser', () => {
  test('with a vessel is a player, and stays one after being forgotten', async () => {
    const { organiser, bob, fire } = await openFight('organiser');
    await fire();
    expect(await organiser.refusal({ type: 'removeVessel', vessel: 3 })).toBe('notYours');
    for (const action of [UNDO, FORGET, UNDO]) await organiser.does(action);
    expect([await organiser.refusal(answer(organiser, true)), shotStands(bob)]).toEqual(['notAsked', true]);
  });

  test('with none cannot overturn a Decline', async () => {
    const { ann, bob, organiser, fire, wait } = await openFight();
    await fire();
    await ann.does(UNDO);
    await bob.does(answer(ann, false));
    expect(await organiser.refusal(UNDO)).toBe('declinedAlready');
    wait(10 * MINUTE);
    await organiser.does(UNDO);
    await ann.does(UNDO);
    expect([await organiser.refusal(answer(ann, true)), shotStands(bob)]).toEqual(['notAsked', true]);
  });
});

test('a stranger confirms before taking back a forgotten pilot’s change', async () => {
  const { ann, cat } = openRefereed();
  await ann.does(body(10));
  await ann.does(FORGET);
  expect([happened(await cat.does(UNDO)), cat.seesField().change().deciders]).toEqual([[], ['cat']]);
});

test('both typing undo for one mistake take back one change', async () => {
  const { ann, bob, wait } = await openFight();
  await bob.does(body(20));
  await ann.does(body(30));
  await ann.does(UNDO);
  expect([(await bob.does(UNDO)).repeat, bodies(bob)]).toMatchObject([{ by: 'ann' }, [10, 20]]);
  wait(MINUTE);
  await bob.does(UNDO);
  expect(bodies(bob)).toEqual([10]);
});

describe('a bystander who places a vessel', () => {
  const START = { type: 'startBattle' };
  const END = { type: 'endBattle', victor: 'draw' };
  const CLEAR = { type: 'clearBodies' };
  const FLEET = { type: 'deployFleet', list: 'Barge 30,8' };
  const TUG = 4;

  test('gains no power over the fight, even when its players enter their fleets again', async () => {
    const { ann, cat } = await openFight();
    await cat.does(vessel('Tug', 30));
    await ann.does({ type: 'deployFleet', list: 'Kite 10,5' });
    for (const action of [CLEAR, { type: 'generateField' }, { type: 'removeBody', body: 1 }]) {
      expect(await cat.refusal(action)).toBe('fieldInPlay');
    }
    expect(await cat.refusal(START)).toBe('notInBattle');
    expect(await cat.refusal({ type: 'clearVessels', whose: 'all' })).toBe('notYours');
    expect([bodies(ann), await ann.refusal(CLEAR)]).toEqual([[10], null]);
  });

  test('can be sent away by either player, or taken into their battle', async () => {
    const { ann, bob, cat } = await openFight();
    await cat.does(vessel('Tug', 30));
    await bob.does({ type: 'removeVessel', vessel: TUG });
    await cat.does(FLEET);
    await ann.does(START);
    expect(await bob.refusal({ type: 'removeVessel', vessel: TUG + 1 })).toBe('notYours');
    expect([await cat.refusal(END), await cat.refusal(START)]).toEqual([null, null]);
  });

  test.each([
    ['both players', () => {}],
    ['a player whose opponent was forgotten', ({ bob }) => bob.does(FORGET)],
    ['a player who has lost every vessel', ({ bob }) => bob.does({ type: 'clearVessels', whose: 'mine' })],
  ])('is kept out of a battle that has %s', async (_, since) => {
    const table = await openFight();
    const { ann, cat } = table;
    await ann.does(START);
    await since(table);
    const resize = { type: 'resizeTable', size: { width: 60, height: 60 } };
    for (const action of [vessel('Tug', 30), FLEET, body(30), resize, CLEAR, { type: 'generateField' }]) {
      expect(await cat.refusal(action), action.type).toBe('battleInPlay');
    }
    for (const action of [END, { type: 'startRound', round: 2 }]) expect(await cat.refusal(action)).toBe('notInBattle');
    expect(await ann.refusal(FLEET)).toBeNull();
  });

  test('may join a battle once it has been left alone for seven days', async () => {
    const { ann, cat, wait } = await openFight();
    await ann.does(START);
    wait(7 * DAY - 1);
    expect(await cat.refusal(FLEET)).toBe('battleInPlay');
    wait(1);
    expect(await cat.refusal(FLEET)).toBeNull();
  });

  test('beside one player has a clearing of the field taken back unasked', async () => {
    const { ann, cat } = openRefereed();
    for (const action of [body(10), vessel('Hawk', 10)]) await ann.does(action);
    for (const action of [vessel('Tug', 30), CLEAR]) await cat.does(action);
    await ann.does(UNDO);
    expect(bodies(ann)).toEqual([10]);
  });
});

test('a latecomer’s vessel and dice do not shield their body from the two who were fighting', async () => {
  const { ann, bob, cat } = await openFight();
  await cat.does(vessel('Tug', 30));
  await cat.does(body(30));
  await cat.does({ type: 'editVessel', vessel: 4, particulars: { speed: 3 } });
  await cat.does({ type: 'fire', vessel: 4, target: 2, pools: {} });
  for (const _ of ['shot', 'edit']) {
    expect(happened(await ann.does(UNDO))).toEqual([]);
    await bob.does(answer(ann, true));
  }
  await ann.does(UNDO);
  expect(bodies(ann)).toEqual([10]);
});

test('an undo retyped after its Accept’s reply was lost takes back one thing', async () => {
  const { ann, bob, fire } = await openFight();
  await fire();
  await ann.does(UNDO);
  await bob.doesUnheard(answer(ann, true));
  expect([(await ann.does(UNDO)).repeat?.lost, ann.seesField().view.vessels.length]).toEqual([true, 2]);
});

test('an organiser who is flying cannot delete the fight until it has lain still for seven days', async () => {
  const { organiser, wait } = await openFight('organiser');
  expect(await organiser.refusal({ type: 'deleteChannel' })).toBe('notImpartial');
  wait(7 * 24 * 60 * MINUTE);
  expect(await organiser.refusal({ type: 'deleteChannel' })).toBeNull();
});

test('nobody can accept an undo that was never asked for, or was withdrawn', async () => {
  const { ann, bob, fire } = await openFight();
  await fire();
  expect(await ann.refusal(answer(bob, true))).toBe('undoOutdated');
  await bob.does(UNDO);
  await bob.does(answer(bob, false));
  expect([await ann.refusal(answer(bob, true)), shotStands(ann)]).toEqual(['undoOutdated', true]);
  expect(ann.seesField().undoAsked()).toBeNull();
});

test('a pilot whose opponent has been forgotten is not alone', async () => {
  const { ann, bob, fire } = await openFight();
  await fire();
  await bob.does(FORGET);
  expect(await ann.refusal(UNDO)).toBe('nobodyToAsk');
});

test('an organiser needs consent to take back dice that they rolled themselves', async () => {
  const { organiser } = await openFight();
  const reading = { base: 9, range: 1, category: 3 };
  await organiser.does({ type: 'shoot', reading, pools: { firepower: 2, defence: 0 } });
  expect(happened(await organiser.does(UNDO))).toEqual([]);
  expect(organiser.seesField().undoAsked().deciders).toEqual(['ann', 'bob']);
});
