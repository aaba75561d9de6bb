import { describe, expect, test } from 'vitest';
import { openRefereed, questionOf } from '../support/refereed.ts';
import {
  ABANDON,
  agreeing,
  campaign,
  draftOf,
  happened,
  join,
  LEAVE,
  MINUTE,
  oneOff,
  openMatch,
  result,
  roll,
  rulings,
  seat,
  seatAnswer,
  TURN,
  UNDO,
} from './acts.ts';

const inPlay = (person) => !person.sees().view.finish && person.sees().view.id;
const NIGHT = { type: 'setConditions', conditions: { night: true } } as const;

/** Ann has named her friend Cat as her opponent, and Bob, who really is, has joined Cat's team. */
async function planted(first = async (_) => {}) {
  const table = openRefereed();
  await table.ann.does(campaign(table.cat));
  await first(table);
  await table.cat.does(seatAnswer(await table.bob.does(join('defender'))));
  return table;
}

describe('a decoy game does not bar a dispute', () => {
  test.each([
    ['when the loser abandons it', ({ bob }) => bob.does(ABANDON)],
    [
      'when the loser declines something in it',
      async ({ ann, bob }) => {
        await ann.does({ type: 'proposeAllOrNothing' });
        await bob.does({ type: 'answerAllOrNothing', accept: false });
      },
    ],
  ])('%s', async (_, refuse) => {
    const table = await openMatch();
    await table.ann.does(ABANDON);
    await table.ann.does(campaign(table.bob));
    await refuse(table);
    await agreeing(table.bob, UNDO, { game: 1 });
    expect(inPlay(table.bob)).toBe(1);
  });
});

test('two undos for one mistake do not reopen the game before', async () => {
  const { ann, bob, wait } = await openMatch('ann', oneOff());
  await ann.does(result('attacker'));
  wait(60 * MINUTE);
  await ann.does(campaign(bob));
  await ann.does(NIGHT);
  await ann.does(UNDO);
  expect([(await bob.does(UNDO)).repeat?.by, inPlay(bob)]).toEqual(['ann', 2]);
});

test('an undo retyped after its Accept’s reply was lost takes back one thing', async () => {
  const { ann, bob } = await openMatch();
  await ann.does(NIGHT);
  await ann.does(roll());
  await bob.doesUnheard({ type: 'answerQuestion', question: questionOf(await ann.does(UNDO)).id, accept: true });
  expect([(await ann.does(UNDO)).repeat?.lost, ann.sees().view.mission.conditions.night]).toEqual([true, true]);
});

describe('a Decline stands', () => {
  test('against a team-mate, on either side', async () => {
    const { ann, bob, cat, wait } = await planted();
    await ann.does(roll());
    await bob.answers(await ann.does(UNDO), false);
    wait(10 * MINUTE);
    const again = await ann.does(UNDO);
    expect((await cat.answers(again)).ok).toBe(false);
    await cat.does(LEAVE);
    await ann.does(seatAnswer(await cat.does(join('attacker'))));
    expect((await cat.answers(again)).ok).toBe(false);
    expect((await bob.answers(again)).ok).toBe(true);
  });

  test('of a ruling, against whoever an organiser seats', async () => {
    const { ann, bob, cat, organiser } = await openMatch();
    await ann.does(TURN);
    await bob.answers(await ann.does(rulings({ memory: 'bot' })), false);
    await organiser.does(seat('defender', cat));
    expect(questionOf(await ann.does(rulings({ memory: 'bot' }))).deciders).toEqual(['bob']);
  });
});

test('a friend who has crossed to the asker’s side gives no consent', async () => {
  const { ann, cat } = await planted();
  await ann.does(roll());
  await cat.does(LEAVE);
  await ann.does(seatAnswer(await cat.does(join('attacker'))));
  expect(questionOf(await ann.does(UNDO)).deciders).toEqual(['bob']);
});

test('a named friend who has played can neither remove the army’s owner nor replace the army', async () => {
  const { bob, cat } = await planted(({ cat }) => cat.does(NIGHT));
  await bob.musters('Armsmen');
  const units = [{ name: 'Grot', role: 'unit', retinueOf: null, warlord: false, models: null, points: null }];
  expect([await cat.refusal({ type: 'muster', units }), draftOf(bob)]).toEqual(['armyIsOwned', ['Armsmen']]);
  expect([bob, cat].map((person) => person.sees().team()[0].removable)).toEqual([true, false]);
});

describe('an ending is disputed from outside', () => {
  test('by a player whose seat stood empty', async () => {
    const { ann, bob } = await openMatch();
    await bob.does(LEAVE);
    await ann.does(ABANDON);
    await bob.does(UNDO);
    expect([inPlay(bob), happened(await bob.does(join()))]).toEqual([1, ['seatTaken']]);
  });

  test('by one whose seat the organiser took', async () => {
    const { bob, organiser } = await openMatch();
    await organiser.does(seat('defender', organiser));
    await organiser.does(ABANDON);
    await bob.does(UNDO);
    expect(inPlay(bob)).toBe(1);
  });

  test('but not by one whose seat another had filled', async () => {
    const { ann, bob, cat } = await openMatch();
    await bob.does(LEAVE);
    await cat.does(join());
    await ann.does(ABANDON);
    expect(await bob.refusal(UNDO)).toBe('notSeated');
  });
});

test('a player who is refused a new game cannot stand up and start it', async () => {
  const { ann, bob, wait } = await openMatch('ann', oneOff());
  await ann.does(result('draw'));
  wait(2 * MINUTE);
  await ann.locks('Breachers');
  await bob.locks('Armsmen');
  await bob.answers(await ann.does(campaign()), false);
  await ann.does(LEAVE);
  expect(await ann.refusal(campaign())).toBe('freeTableInUse');
});
