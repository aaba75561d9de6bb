import { describe, expect, test } from 'vitest';
import { openRefereed, questionOf } from '../support/refereed.ts';
import {
  ABANDON,
  agreeing,
  campaign,
  DAY,
  draftOf,
  FORGET,
  happened,
  join,
  keyOf,
  LEAVE,
  LOCK,
  MINUTE,
  oneOff,
  openMatch,
  result,
  roll,
  rulings,
  seatAnswer,
  TURN,
  UNDO,
} from './acts.ts';

const PUBLISH = { type: 'publishNotes' } as const;
const now = (person) => {
  const { id, finish } = person.sees().view;
  return { id, over: finish !== null };
};
const IN_PLAY = { id: 1, over: false };

/** Both have locked, and Ann has reported the last result in her own favour. */
async function wronglyEnded(ending = result('attacker')) {
  const table = await openMatch('ann', oneOff());
  await table.ann.locks('Breachers');
  await table.bob.locks('Armsmen');
  await table.ann.does(ending);
  table.wait(2 * MINUTE);
  return table;
}

describe.each([
  ['a wrong last result', result('attacker')],
  ['an abandonment', ABANDON],
])('%s', (_, ending) => {
  test.each([
    ['nothing', () => {}],
    ['the reporter’s roll', ({ ann }) => ann.does(roll())],
    ['the reporter’s rulings', ({ ann }) => ann.does(rulings({ seven: 'surge' }))],
    ['a watcher’s plan', ({ cat }) => cat.does({ type: 'generatePlan', order: {} })],
    ['a free table for two', async ({ ann, cat }) => [await ann.locks('Scouts'), await cat.locks('Ogryns')]],
    [
      'a new campaign that names the loser',
      async ({ ann, bob }) => [await ann.does(campaign(bob)), await ann.does(roll())],
    ],
    [
      'one game after another',
      async ({ ann }) => {
        for (const action of [campaign(), ABANDON, roll(), ABANDON, oneOff()]) await ann.does(action);
      },
    ],
    ['Publish', async ({ ann }) => ann.answers(await ann.does(PUBLISH, { game: 1 }))],
    ['the reporter being forgotten', ({ ann }) => ann.does(FORGET)],
  ])('is reopened by the other side alone, with its key, after %s', async (_, since) => {
    const table = await wronglyEnded(ending);
    await since(table);
    table.wait(7 * DAY - 5 * MINUTE);
    await table.restart();
    await (now(table.cat).id === 1 ? table.bob.does(UNDO) : agreeing(table.bob, UNDO));
    expect([now(table.cat), keyOf(table.bob)]).toEqual([IN_PLAY, ['Armsmen']]);
  });

  test('needs an Accept for its reporter, which a free table does not outdate', async () => {
    const { ann, bob, cat } = await wronglyEnded(ending);
    const asked = await ann.does(UNDO);
    await cat.does(TURN);
    expect((await ann.answers(asked)).ok).toBe(false);
    await agreeing(bob, { type: 'answerQuestion', question: questionOf(asked).id, accept: true }, { game: 1 });
    expect(now(cat)).toEqual(IN_PLAY);
  });

  test('needs an Accept for either side after seven days', async () => {
    const { bob, wait } = await wronglyEnded(ending);
    wait(7 * DAY);
    expect(happened(await bob.does(UNDO))).toEqual(['consentAsked']);
  });

  test('stands once both sides of a new campaign have acted', async () => {
    const { ann, bob, cat } = await wronglyEnded(ending);
    await ann.does(campaign());
    await cat.does(join());
    expect([await bob.refusal(UNDO, { game: 1 }), await bob.refusal(UNDO)]).toEqual(['cannotReopen', 'notSeated']);
  });
});

describe('a table over a finished game', () => {
  test('is set aside by the reopening, and is its player’s again once the channel is free', async () => {
    const { bob, cat } = await wronglyEnded();
    await cat.locks('Ogryns');
    expect((await agreeing(bob, UNDO)).table).toBe('displaced');
    expect(await cat.refusal(TURN, { game: 2 })).toBe('outdated');
    await bob.does(result('defender'));
    expect((await agreeing(cat, TURN)).table).toBe('resumed');
    expect([now(bob), keyOf(cat)]).toEqual([{ id: 2, over: false }, ['Ogryns']]);
  });

  test('that the loser opened is undone first, and then the ending', async () => {
    const { bob } = await wronglyEnded();
    for (const action of [TURN, UNDO]) await bob.does(action);
    await agreeing(bob, UNDO);
    expect(now(bob)).toEqual(IN_PLAY);
  });

  test('that a watcher opened does not block the players’ next campaign, or lend it its rulings', async () => {
    const { ann, cat, organiser, wait } = await wronglyEnded();
    await cat.does(rulings({ seven: 'surge' }));
    wait(30 * DAY);
    expect(await organiser.refusal(campaign())).toBe('changesGame');
    expect(await agreeing(ann, campaign())).toMatchObject({
      table: 'displaced',
      views: { view: { rulings: { seven: 'quake' } } },
    });
  });
});

describe('a campaign that has just begun', () => {
  async function begun() {
    const table = await wronglyEnded();
    await table.bob.does(campaign(table.ann));
    return table;
  }

  test.each([
    ['a typed undo by the side that may dispute', 'bob', {}],
    ['one by the side that needs an Accept', 'ann', {}],
    ['the old game’s Undo button', 'bob', { game: 1 }],
  ])('is not set aside unasked by %s', async (_, name, moment) => {
    const table = await begun();
    const { cause } = (await table[name].send(UNDO, moment)).refusal;
    expect(cause).toMatchObject({ reason: 'changesGame', returning: 1, setAside: 2 });
    expect(now(table.cat)).toEqual({ id: 2, over: false });
    expect(table.referee().reopenable(table.bob.actor, table.place).questions()).toEqual([]);
  });

  test('loses no move to an agreement that was given before it', async () => {
    const { bob } = await begun();
    const { agreement } = (await bob.send(UNDO)).refusal.cause;
    await bob.does(TURN);
    expect([await bob.refusal(UNDO, { agreed: agreement }), bob.sees().view.mission.turn]).toEqual(['outdated', 1]);
  });

  test('is not covered by an agreement to set another game aside', async () => {
    const { bob } = await begun();
    const { agreement } = (await bob.send(UNDO)).refusal.cause;
    for (const action of [ABANDON, oneOff()]) await bob.does(action);
    expect(await bob.refusal(UNDO, { game: 1, agreed: agreement })).toBe('changesGame');
  });
});

describe('a bystander', () => {
  test('cannot set a table for two aside on the strength of a campaign that they began and ended alone', async () => {
    const { ann, bob, cat } = openRefereed();
    for (const action of [campaign(), ABANDON]) await cat.does(action);
    await ann.locks('Breachers');
    await bob.locks('Armsmen');
    expect(await cat.refusal(UNDO, { game: 1 })).toBe('cannotReopen');
    expect([await cat.refusal(campaign()), await cat.refusal(ABANDON)]).toEqual(['freeTableInUse', 'notSeated']);
  });

  test.each([{ type: 'clearPlan' }, { type: 'generatePlan', order: {} }])(
    'who takes an open seat by $type has that undone with no Accept, until the other has played on',
    async (action) => {
      const { ann, cat, wait } = openRefereed();
      await ann.does({ type: 'generatePlan', order: {} });
      const { deck } = ann.sees().view.mission;
      await cat.does(action);
      await ann.does(UNDO);
      expect(ann.sees().view.mission.deck).toEqual(deck);
      await ann.does(TURN);
      await cat.does(action);
      wait(2 * MINUTE);
      expect(happened(await ann.does(UNDO))).toEqual(['consentAsked']);
    },
  );

  test('who takes an open seat and ends the game has it reopened with no Accept', async () => {
    const { ann, cat } = openRefereed();
    await ann.locks('Breachers');
    for (const action of [TURN, ABANDON]) await cat.does(action);
    await ann.does(UNDO);
    expect([now(ann), keyOf(ann)]).toEqual([IN_PLAY, ['Breachers']]);
  });
});

describe('publishing', () => {
  const published = (person) =>
    person
      .sees()
      .publishedNotes()
      .map(({ text }) => /1: (.*)/.exec(text)[1]);

  test('waits for one Accept, after which the game is closed and the other side need not ask', async () => {
    const { ann, bob, cat } = await wronglyEnded();
    const asked = await ann.does(PUBLISH);
    expect(published(cat)).toEqual([]);
    await bob.answers(asked);
    expect([published(cat), await bob.refusal(UNDO)]).toEqual([['Breachers'], 'notesPublished']);
    await bob.does(PUBLISH);
    expect(published(cat)).toEqual(['Armsmen']);
  });

  test('or for seven days', async () => {
    const { ann, cat, wait } = await wronglyEnded();
    wait(7 * DAY);
    await ann.does(PUBLISH);
    expect(published(cat)).toEqual(['Breachers']);
  });
});

describe('a free table that holds the other side’s blips', () => {
  async function lockedTable() {
    const table = openRefereed();
    await table.ann.locks('Breachers');
    await table.bob.locks('Armsmen');
    return { ...table, asked: await table.ann.does(campaign(table.bob, { name: 'Iron Psalm' })) };
  }

  test('is not replaced unasked', async () => {
    const { ann, bob, asked } = await lockedTable();
    await ann.answers(asked);
    await bob.answers(asked, false);
    expect([now(bob), keyOf(bob)]).toEqual([IN_PLAY, ['Armsmen']]);
  });

  test('makes way at one Accept for the game that was asked for, which cannot then be disputed alone', async () => {
    const { bob, asked } = await lockedTable();
    const { views } = (await bob.answers(asked)).value;
    expect(views.view).toMatchObject({ id: 2, name: 'Iron Psalm', seats: { attacker: ['ann'], defender: ['bob'] } });
    expect(questionOf(await agreeing(bob, UNDO)).deciders).toEqual(['ann']);
  });

  test('is replaced at once if the blips are the asker’s own', async () => {
    const { ann, bob } = openRefereed();
    await ann.locks('Breachers');
    await bob.does(TURN);
    expect((await ann.does(campaign())).views.view.id).toBe(2);
  });
});

describe('an army', () => {
  test.each([
    ['an empty one', () => {}],
    ['another', (ann) => ann.musters('Breachers')],
  ])('is not replaced by the handover of %s', async (_, prepare) => {
    const { ann, cat } = await openMatch();
    await prepare(ann);
    await ann.does(LEAVE);
    const seated = await cat.does(join());
    await cat.musters('Scouts');
    await ann.does(seatAnswer(seated));
    expect(draftOf(cat)).toEqual(['Scouts']);
  });

  test('is kept for the next mission by a newcomer who is handed this one’s key', async () => {
    const { ann, cat } = await openMatch();
    await ann.locks('Breachers');
    await ann.does(LEAVE);
    const seated = await cat.does(join());
    await cat.musters('Scouts');
    await ann.does(seatAnswer(seated));
    expect(keyOf(cat)).toEqual(['Breachers']);
    await cat.does(result('draw'));
    expect(draftOf(cat)).toEqual(['Scouts']);
  });

  async function team() {
    const table = await openMatch();
    await table.ann.locks('Breachers');
    await table.ann.does(seatAnswer(await table.cat.does(join('attacker'))));
    return table;
  }

  test('and its key wait for an owner who leaves before a team-mate does', async () => {
    const { ann, cat } = await team();
    await ann.does(LEAVE);
    await cat.does(LEAVE);
    expect([happened(await ann.does(join())), keyOf(ann)]).toEqual([['seatTaken'], ['Breachers']]);
  });

  test('does not wait for a team-mate who only edited it', async () => {
    const { ann, cat } = await team();
    await ann.does(result('draw'));
    await cat.does({ type: 'editUnit', unit: 1, edit: { kind: 'warlord', warlord: true } });
    await cat.does(LEAVE);
    await ann.does(LOCK);
    await ann.does(LEAVE);
    await cat.does(join());
    expect([keyOf(cat), cat.sees().notes().length]).toEqual([null, 1]);
  });

  test('of a forgotten player leaves no handover awaited', async () => {
    const { ann, cat } = await openMatch();
    await ann.locks('Breachers');
    await ann.does(LEAVE);
    await cat.does(join());
    await ann.does(FORGET);
    expect(cat.sees().view.seatRequests).toEqual([]);
    await cat.does(FORGET);
    expect((await ann.does(join())).views.view.seatRequests).toEqual([]);
  });

  test('outlives whoever is forgotten while another holds or owns it, and they are told so', async () => {
    const { ann, cat, bob } = await team();
    await ann.does(LEAVE);
    expect(await cat.does(FORGET)).toBe(true);
    await ann.does(join());
    expect([keyOf(ann), await ann.does(FORGET), await bob.does(FORGET)]).toEqual([['Breachers'], false, false]);
  });
});
