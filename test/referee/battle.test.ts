import { describe, expect, test } from 'vitest';
import { hitsOn, yetToActivate } from '../../src/rules/gravity/battle.ts';
import { openRefereed } from '../support/refereed.ts';
import { FORGET, happened, MINUTE } from './acts.ts';

const WEEK = 7 * 24 * 60 * MINUTE;
const [HAWK, KITE, WREN] = [1, 2, 3];
const FLEET = 'Hawk 10,10 H0 S4 F2\nKite 20,10 H180 S20 F1';
const helm = { manoeuvred: false };
const UNDO = { type: 'undoChange' };
const START = { type: 'startBattle' };
const deploy = (list) => ({ type: 'deployFleet', list });
const move = (vessel) => ({ type: 'moveVessel', vessel, helm });
const accept = (asker) => ({ type: 'answerUndoChange', asker: asker.seesField().pilot(), accept: true });
// Hawk ends 6" from Wren, whose Armour is 1, so each 7 is a hit.
const STRIKE = { type: 'flyAndFire', vessel: HAWK, helm, target: WREN, dice: '7 7' };

async function openBattle() {
  const table = openRefereed();
  await table.ann.does(deploy(FLEET));
  await table.bob.does(deploy('Wren 10,20 H90 S2 A1 F1'));
  await table.ann.does(START);
  const view = () => table.cat.seesField().view;
  return {
    ...table,
    view,
    names: () => view().vessels.map(view().nameOf),
    waiting: () => yetToActivate(view()).map(({ id }) => id),
    hits: () => hitsOn(view(), { id: WREN }),
    /** Gives the action that disputes it. */
    async end(person = table.ann) {
      await person.does({ type: 'endBattle', victor: person.seesField().pilot() ?? 'nobody' });
      return { type: 'disputeEnding', asOf: view().revision };
    },
  };
}

describe('a fleet', () => {
  test.each([
    ['Owl 1,1\n\nowl 2,2', 3, 'listedTwice'],
    ['Owl 1,1\nWren 2,2', 2, 'nameTaken'],
    ['Owl 1,49', 1, 'offTable'],
    ['1,1', 1, 'blankName'],
    [Array.from({ length: 38 }, (_, n) => `Owl ${n} 1,${n}`).join('\n'), 38, 'tooManyVessels'],
  ])('with a bad line places nothing and is not kept, %#', async (list, line, reason) => {
    const { cat, names, end } = await openBattle();
    await end();
    expect((await cat.send(deploy(list))).refusal.cause).toMatchObject({ line, cause: { reason } });
    expect([names(), cat.seesField().keptFleet()]).toEqual([['Hawk', 'Kite', 'Wren'], null]);
  });

  test('is added to in a battle, replaced after it, and brought back by one undo', async () => {
    const { ann, names, end } = await openBattle();
    await ann.does(deploy('Owl 1,1'));
    expect([names(), ann.seesField().keptFleet()]).toEqual([['Hawk', 'Kite', 'Wren', 'Owl'], FLEET]);
    await end();
    await ann.does(deploy('Hawk 5,5\nTern 6,6'));
    expect(names()).toEqual(['Hawk', 'Tern', 'Wren']);
    await ann.does(UNDO);
    expect(names()).toEqual(['Hawk', 'Kite', 'Wren', 'Owl']);
  });

  test('is kept for other channels until its player is forgotten', async () => {
    const { ann, referee, place, db } = await openBattle();
    const elsewhere = () => referee().lookAtField(ann.actor, { place: { ...place, channelId: 'other' } }).value;
    expect(elsewhere().keptFleet()).toBe(FLEET);
    await ann.does(FORGET);
    expect(db.all('SELECT user_id FROM kept_fleets')).toEqual([{ user_id: 'bob' }]);
  });

  test('makes an organiser a player', async () => {
    const { organiser } = await openBattle();
    await organiser.does(deploy('Owl 1,1'));
    expect(await organiser.refusal({ type: 'removeVessel', vessel: WREN })).toBe('notYours');
  });
});

describe('a round', () => {
  test('needs two fleets, and is led by a player', async () => {
    const { ann } = openRefereed();
    await ann.does(deploy(FLEET));
    expect(await ann.refusal(START)).toBe('noEnemy');
    const { cat } = await openBattle();
    expect(await cat.refusal({ type: 'startRound', round: 2 })).toBe('notInBattle');
    expect(await cat.refusal({ type: 'endBattle', victor: 'draw' })).toBe('notInBattle');
  });

  test('marks and tallies, blocks nothing, and is taken back step by step', async () => {
    const { ann, bob, waiting, hits, view } = await openBattle();
    await ann.does(STRIKE);
    expect([waiting(), hits()]).toEqual([[KITE, WREN], 2]);
    await ann.does({ type: 'fire', vessel: HAWK, target: WREN, pools: {}, dice: '7 1' });
    await bob.does({ type: 'markVessel', vessel: WREN, activated: true });
    await bob.does({ type: 'startRound', round: 2 });
    expect([view().battle.round, waiting(), hits()]).toEqual([2, [HAWK, KITE, WREN], 3]);
    await bob.does(UNDO);
    expect([view().battle.round, waiting()]).toEqual([1, [KITE]]);
    await bob.does(UNDO);
    await bob.does(UNDO);
    expect([waiting(), hits()]).toEqual([[KITE, WREN], 3]);
    await ann.does(accept(bob));
    expect(hits()).toBe(2);
  });

  test('begins once when both tap, and outdates a preview from the round before', async () => {
    const { ann, bob, view } = await openBattle();
    const [seen, next] = [{ revision: view().revision }, { type: 'startRound', round: 2 }];
    await ann.does(next, seen);
    expect([await bob.refusal(next, seen), await bob.refusal(next)]).toEqual(['roundOutdated', 'roundOutdated']);
    expect(await bob.refusal(move(WREN), seen)).toBe('previewOutdated');
  });

  test('flies and fires once after a lost reply, and not at all if the move is fatal', async () => {
    const { ann, hits, view } = await openBattle();
    await ann.doesUnheard(STRIKE);
    expect([(await ann.does(STRIKE)).repeat.lost, hits(), view().vessels[0].at.y]).toEqual([true, 2, 14]);
    expect(await ann.refusal({ type: 'flyAndFire', vessel: KITE, helm, target: WREN })).toBe('lostInFlight');
    expect(view().vessels).toHaveLength(3);
  });

  test('lets only its player correct a tally, which the next battle wipes', async () => {
    const { ann, bob, hits, end, view } = await openBattle();
    const repair = { type: 'editVessel', vessel: WREN, particulars: { armour: 0 }, hits: 1 };
    await ann.does(STRIKE);
    expect(await ann.refusal(repair)).toBe('notYours');
    await bob.does(repair);
    expect([hits(), view().vessels[2].armour]).toEqual([1, 0]);
    await end();
    await ann.does(START);
    expect(hits()).toBe(0);
  });
});

describe('an ending', () => {
  test('is reopened with no Accept by a player who has lost every vessel, though the winner has set up again', async () => {
    const { ann, bob, cat, end, view, names, hits, waiting } = await openBattle();
    await ann.does(STRIKE);
    await bob.does({ type: 'removeVessel', vessel: WREN });
    const dispute = await end();
    await ann.does(deploy('Owl 1,1'));
    expect([await ann.refusal(dispute), await cat.refusal(dispute)]).toEqual(['ownEnding', 'notInBattle']);
    const agreed = { ...dispute, agreedUpTo: view().revision };
    expect(await bob.refusal(dispute)).toBe('setsAside');
    await ann.does(deploy('Owl 2,2'));
    expect(await bob.refusal(agreed)).toBe('setsAside');
    await bob.does({ ...dispute, agreedUpTo: view().revision });
    expect([view().battle.victor, names(), hits(), waiting()]).toEqual([null, ['Hawk', 'Kite'], 2, [KITE]]);
    expect(await bob.refusal(dispute)).toBe('notEnded');
    // What was set aside comes back, with consent.
    expect(happened(await ann.does(UNDO))).toEqual([]);
    await bob.does(accept(ann));
    expect(names()).toEqual(['Owl']);
  });

  test('is undone unasked by the other player for seven days, and by its reporter only with an Accept', async () => {
    const { ann, bob, end, view, wait } = await openBattle();
    await end();
    expect(happened(await ann.does(UNDO))).toEqual([]);
    wait(WEEK - 1);
    await bob.does(UNDO);
    expect(view().battle.victor).toBeNull();
    const dispute = await end();
    wait(WEEK);
    expect([await bob.refusal(dispute), happened(await bob.does(UNDO))]).toEqual(['disputeTooLate', []]);
  });

  test.each([
    [['ann'], null],
    [['ann', 'bob'], 'battleSince'],
  ])('after a new battle in which %s fought gives %s', async (fighters, refusal) => {
    const table = await openBattle();
    const dispute = await table.end();
    await table.ann.does(START);
    for (const name of fighters) await table[name].does(move(name === 'ann' ? HAWK : WREN));
    expect(await table.bob.refusal({ ...dispute, agreedUpTo: table.view().revision })).toBe(refusal);
  });

  test('cannot be deleted by an organiser who fought, while the loser may dispute it', async () => {
    const { ann, bob, organiser, end } = await openBattle();
    await organiser.does(deploy('Owl 1,1'));
    for (const loser of [ann, bob]) await loser.does({ type: 'clearVessels', whose: 'mine' });
    await end(organiser);
    expect(await organiser.refusal({ type: 'deleteChannel' })).toBe('notImpartial');
  });
});
