import { describe, expect, test } from 'vitest';
import { questionOf } from '../support/refereed.ts';
import {
  ABANDON,
  campaign,
  DAY,
  FORGET,
  happened,
  join,
  keyOf,
  LEAVE,
  LOCK,
  oneOff,
  openMatch,
  result,
  roll,
  seat,
  seatAnswer,
  TURN,
  UNDO,
} from './acts.ts';

const PUBLISH = { type: 'publishNotes' } as const;
const PRAETOR = 1;
const BREACHERS = 2;
const VETERANS = 3;
const joinTo = (unit) => ({ type: 'joinUnit', character: PRAETOR, unit });
const changes = (notes) => notes.flatMap((note) => note.changes.map(({ kind }) => kind));

/** Cat holds the Attacker's key beside Ann, and sees the Praetor join the Breachers. */
async function team(start = oneOff()) {
  const table = await openMatch('ann', start);
  const { ann, bob, cat } = table;
  await ann.locks('Praetor (IC); Breachers; Veterans');
  await bob.locks('Armsmen');
  await ann.does(seatAnswer(await cat.does(join('attacker'))));
  await ann.does(TURN);
  await ann.does(joinTo(BREACHERS));
  return table;
}

/** Each gives the former member, and whoever now holds the key. */
const PARTINGS = {
  async left({ ann, cat }) {
    await cat.does(LEAVE);
    return { former: cat, holder: ann };
  },
  async 'was removed'({ ann, cat }) {
    await ann.does({ type: 'removeTeamMate', player: ann.sees().team()[0].player });
    return { former: cat, holder: ann };
  },
  async 'owned the army and left'({ ann, cat }) {
    await ann.does(LEAVE);
    return { former: ann, holder: cat };
  },
  async 'was reseated'({ ann, cat, organiser, person }) {
    await ann.does(seatAnswer(await organiser.does(seat('attacker', person('dan')))));
    return { former: cat, holder: person('dan') };
  },
  async 'handed the army over'({ ann, cat, person }) {
    for (const each of [cat, ann]) await each.does(LEAVE);
    await ann.does(seatAnswer(await person('dan').does(join())));
    return { former: ann, holder: person('dan') };
  },
};

describe.each(Object.keys(PARTINGS))('a member who %s', (parting) => {
  async function parted() {
    const table = await team();
    const { former, holder } = await PARTINGS[parting](table);
    const before = former.sees().notes();
    await holder.does({ type: 'leaveUnit', character: PRAETOR });
    await holder.does(joinTo(VETERANS));
    return { ...table, former, holder, before };
  }

  test('keeps the note as they saw it, and learns nothing that followed', async () => {
    const { former, holder, before } = await parted();
    expect([changes(before), former.sees().notes()]).toEqual([['characterJoined'], before]);
    expect(changes(holder.sees().notes())).toEqual(['characterJoined', 'characterLeft', 'characterJoined']);
    expect([former.sees().own(), former.sees().armoury(), former.sees().armySize()]).toEqual([null, null, 0]);
  });

  test('cannot publish, so the side can still dispute the ending', async () => {
    const { former, holder, bob, wait } = await parted();
    await bob.does(result('defender'));
    expect(await former.refusal(PUBLISH)).toBe('notYourNotes');
    wait(DAY);
    expect(happened(await holder.does(UNDO))).toEqual(['undone']);
    await bob.does(ABANDON);
    wait(7 * DAY);
    expect(await former.refusal(PUBLISH)).toBe('notYourNotes');
    await holder.does(PUBLISH);
    expect(changes(former.sees().publishedNotes())).toHaveLength(3);
  });
});

describe('a former team-mate', () => {
  test('who takes the seat once it is empty gets neither the rest of the note nor the right to publish it', async () => {
    const { ann, cat } = await team();
    await cat.does(LEAVE);
    await ann.does(joinTo(VETERANS));
    await ann.does(LEAVE);
    for (const action of [join(), ABANDON]) await cat.does(action);
    expect([changes(cat.sees().notes()), await cat.refusal(PUBLISH)]).toEqual([['characterJoined'], 'notYourNotes']);
  });

  test('who is accepted again knows all that the side does', async () => {
    const { ann, cat } = await team();
    await cat.does(LEAVE);
    await ann.does(joinTo(VETERANS));
    await ann.does(seatAnswer(await cat.does(join('attacker'))));
    expect(cat.sees().notes()).toEqual(ann.sees().notes());
  });

  test('who has changed sides publishes only the new side’s notes, in the report too', async () => {
    const { ann, bob, cat, wait } = await team(campaign());
    await cat.does(LEAVE);
    await ann.does(result('draw'));
    await bob.does(seatAnswer(await cat.does(join('defender'))));
    for (const action of [LOCK, ABANDON]) await bob.does(action);
    wait(7 * DAY);
    await cat.does(PUBLISH);
    const views = bob.sees();
    expect(views.publishedNotes().map(({ side }) => side)).toEqual(['defender']);
    expect(JSON.stringify(views.chronicle())).not.toMatch(/Praetor|Breachers|Veterans/);
  });

  test('who once gave the side a list has no claim to the one that replaced it', async () => {
    const { ann, cat } = await openMatch();
    await ann.does(seatAnswer(await cat.does(join('attacker'))));
    await cat.musters('Scouts');
    await cat.does(LEAVE);
    await ann.locks('Breachers');
    await ann.does(LEAVE);
    await cat.does(join());
    expect([keyOf(cat), cat.sees().notes()]).toEqual([null, []]);
  });

  test('cannot hand over the army of an owner who was put out with them', async () => {
    const { cat, organiser, person } = await team();
    expect(await cat.refusal(seatAnswer(await organiser.does(seat('attacker', person('dan')))))).toBe('notYourArmy');
  });

  test('does not speak for the side once its seat is empty', async () => {
    const { ann, bob, cat } = await team();
    await bob.does({ ...roll(), anyway: true });
    for (const each of [cat, ann]) await each.does(LEAVE);
    expect(questionOf(await bob.does(UNDO)).deciders).toEqual(['ann']);
  });

  test('does not learn, by being forgotten, that the side has mustered since', async () => {
    const { ann, cat } = await openMatch();
    await ann.does(seatAnswer(await cat.does(join('attacker'))));
    await cat.does(LEAVE);
    await ann.musters('Breachers');
    expect(await cat.does(FORGET)).toBe(false);
  });

  test('cannot use the army again elsewhere, or set a watcher’s table aside unasked', async () => {
    const { ann, cat, person } = await team();
    await cat.does(LEAVE);
    await ann.does(ABANDON);
    expect(await cat.refusal({ type: 'reuseArmy', game: 1 })).toBe('outdated');
    await person('dan').does(TURN);
    expect(await cat.refusal(campaign())).toBe('changesGame');
  });
});
