import { expect, test } from 'vitest';
import { openRefereed } from '../support/refereed.ts';
import { DAY, happened, MINUTE, openMatch, roll, UNDO } from './acts.ts';

/** In each game Ann has rolled dice against Bob. */
const GAMES = {
  async boarding() {
    const table = await openMatch();
    await table.ann.does(roll());
    const asks = async (asker, answerer, accept) => (await answerer.answers(await asker.does(UNDO), accept)).value;
    return { ...table, undo: UNDO, asks, undone: 'undone' };
  },
  async gravity() {
    const table = openRefereed();
    const vessel = (name, x) => ({ type: 'placeVessel', name, particulars: { at: { x, y: 5 }, firepower: 2 } });
    await table.ann.does(vessel('Hawk', 10));
    await table.bob.does(vessel('Wren', 20));
    await table.ann.does({ type: 'fire', vessel: 1, target: 2, pools: {} });
    const undo = { type: 'undoChange' };
    async function asks(asker, answerer, accept) {
      await asker.does(undo);
      return answerer.does({ type: 'answerUndoChange', asker: asker.seesField().pilot(), accept });
    }
    return { ...table, undo, asks, undone: 'changeUndone' };
  },
};

test.each(Object.keys(GAMES))(
  'in %s, a declined undo is asked once more, ten minutes on, and no more',
  async (game) => {
    const { ann, bob, wait, undo, asks, undone } = await GAMES[game]();
    const cause = async () => (await ann.send(undo)).refusal.cause;
    await asks(ann, bob, false);
    expect(await cause()).toEqual({ reason: 'declinedAlready', minutes: 10 });
    wait(10 * MINUTE - 1);
    expect(await cause()).toEqual({ reason: 'declinedAlready', minutes: 1 });
    wait(1);
    await asks(ann, bob, false);
    wait(DAY);
    expect(await cause()).toEqual({ reason: 'declinedAlready', minutes: null });
    expect(happened(await asks(bob, ann, true))).toContain(undone);
  },
);
