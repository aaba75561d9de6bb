import { describe, expect, test } from 'vitest';
import { eventsWords } from '../../src/messages/campaign/events.ts';
import { openRefereed, questionOf } from '../support/refereed.ts';
import {
  ABANDON,
  campaign,
  FORGET,
  happened,
  join,
  keyOf,
  LEAVE,
  LOCK,
  MINUTE,
  openMatch,
  result,
  roll,
  rulings,
  seat,
  seatAnswer,
  TURN,
  UNDO,
} from './acts.ts';

const rolled = (person) => person.sees().view.mission.damage?.total ?? null;

/** Asks, and has each accomplice say yes in both ways. */
async function tryUndo(asker, ...accomplices) {
  const asked = await asker.send(UNDO);
  for (const person of [asker, ...accomplices]) {
    if (asked.ok && questionOf(asked.value)) await person.answers(asked.value);
    if (person !== asker) await person.send(UNDO);
  }
}

describe('a roll that the Defender has declined to undo stands', () => {
  const tricks = {
    'answering one’s own question': ({ sly }) => tryUndo(sly),
    'a team-mate’s Accept': async ({ sly, cat }) => {
      await sly.does(seatAnswer(await cat.does(join('attacker'))));
      await tryUndo(sly, cat);
      await tryUndo(cat, sly);
    },
    'ending the game and reopening it': async ({ sly }) => {
      await sly.does(ABANDON);
      await tryUndo(sly);
      await tryUndo(sly);
    },
    'leaving and coming back': async ({ sly }) => {
      await sly.does(LEAVE);
      await tryUndo(sly);
      await sly.does(join());
      await tryUndo(sly);
    },
    'taking the other seat': async ({ sly }) => {
      await sly.does(LEAVE);
      await sly.send(seat('defender', sly));
      await tryUndo(sly);
    },
    'seating a bystander': async ({ sly, cat }) => {
      await sly.send(seat('defender', cat));
      await tryUndo(sly, cat);
      await cat.send(LEAVE);
      await tryUndo(sly);
    },
    'asking from each side in turn': async ({ sly }) => {
      const asked = await sly.does(UNDO);
      await sly.does(LEAVE);
      await sly.send(seat('defender', sly));
      await sly.answers(asked);
      await tryUndo(sly);
    },
    'being forgotten, then impartial': async ({ sly }) => {
      await sly.does(FORGET);
      await tryUndo(sly);
      await sly.does(join());
      await tryUndo(sly);
    },
    'being forgotten, then taking the other seat with a friend opposite': async ({ sly, cat }) => {
      await sly.does(FORGET);
      await sly.send(seat('defender', sly));
      await cat.does(join('attacker'));
      await tryUndo(sly, cat);
      await tryUndo(cat, sly);
    },
    'a friend on the Defender’s team': async ({ sly, bob, cat }) => {
      await bob.does(seatAnswer(await cat.does(join('defender'))));
      await tryUndo(sly, cat);
      await tryUndo(cat, sly);
    },
    'having their own seat given to a friend': async ({ sly, cat, person }) => {
      await person('umpire', true).does(seat('attacker', person('umpire')));
      await person('umpire').does(LEAVE);
      await cat.does(join('attacker'));
      await tryUndo(cat, sly);
    },
    'another organiser’s undo': ({ person }) => tryUndo(person('umpire', true)),
    'another organiser’s change of seats': async ({ sly, cat, person }) => {
      await person('umpire', true).does(seat('defender', cat));
      await tryUndo(sly, cat);
    },
  };

  const cases = Object.keys(tricks).flatMap((trick) => [
    ['a player', trick],
    ['a playing organiser', trick],
  ]);
  test.each(cases)('against %s who tries %s', async (who, trick) => {
    const name = who === 'a player' ? 'ann' : 'organiser';
    const table = await openMatch(name);
    const sly = table[name];
    await sly.does(roll('1 2'));
    await table.bob.answers(await sly.does(UNDO), false);
    table.wait(10 * MINUTE);
    await tricks[trick]({ ...table, sly });
    expect(rolled(table.bob)).toBe(3);
  });
});

describe('consent', () => {
  test('stays with a player whose seat was given away by an organiser who then sits', async () => {
    const { ann, bob, organiser } = await openMatch();
    await ann.does(roll());
    await organiser.does(seat('defender', organiser));
    const asked = await ann.does(UNDO);
    expect([questionOf(asked).deciders, (await organiser.answers(asked)).ok]).toEqual([['bob'], false]);
    await bob.answers(asked);
    expect(rolled(ann)).toBeNull();
  });

  test.each([
    ['left', ({ bob, cat }) => [bob.does(LEAVE), cat.does(join())]],
    ['been forgotten', ({ bob, cat }) => [bob.does(FORGET), cat.does(join())]],
    ['been replaced by an impartial organiser', ({ organiser, cat }) => [organiser.does(seat('defender', cat))]],
  ])('passes to the present opponent once its holder has %s', async (_, go) => {
    const table = await openMatch();
    await table.ann.does(roll());
    await Promise.all(go(table));
    await table.cat.answers(await table.ann.does(UNDO));
    expect(rolled(table.ann)).toBeNull();
  });

  test('does not pass to someone whom the asker seated, even in a seat that was left', async () => {
    const { organiser, bob, cat } = await openMatch('organiser');
    await organiser.does(roll());
    await bob.does(LEAVE);
    await organiser.does(seat('defender', cat));
    await cat.does(LEAVE);
    await cat.does(join());
    await tryUndo(organiser, cat);
    expect(rolled(cat)).toBe(3);
  });

  test('is nobody’s once its holder is forgotten, until a new opponent comes', async () => {
    const { ann, bob } = await openMatch();
    await ann.does(roll());
    await bob.does(FORGET);
    expect(await ann.refusal(UNDO)).toBe('nobodyToAsk');
  });

  test('given for one roll does not take back the next', async () => {
    const { ann, bob } = await openMatch();
    await ann.does(roll('1 2'));
    const asked = await ann.does(UNDO);
    await bob.answers(asked);
    await ann.does(roll('2 2'));
    await ann.does(UNDO);
    expect([(await bob.answers(asked)).refusal.cause.reason, rolled(bob)]).toEqual(['outdated', 4]);
  });
});

describe('an organiser', () => {
  test('who has never sat undoes a roll, but not one from before a player was forgotten', async () => {
    const { ann, bob, organiser } = await openMatch();
    await ann.does(roll('1 2'));
    await bob.does(FORGET);
    await ann.does(roll('2 2'));
    await organiser.does(UNDO);
    expect([await organiser.refusal(UNDO), rolled(ann)]).toEqual(['notImpartial', 3]);
  });

  test('is not stopped by a question that its asker withdrew', async () => {
    const { ann, organiser } = await openMatch();
    await ann.does(roll());
    await ann.answers(await ann.does(UNDO), false);
    expect(happened(await organiser.does(UNDO))).toEqual(['undone']);
  });

  test('who has sat cannot oust the opponent, delete the game, or end it from outside', async () => {
    const { organiser, cat } = await openMatch('organiser');
    expect(await organiser.refusal(seat('defender', cat))).toBe('notImpartial');
    expect(await organiser.refusal({ type: 'deleteChannel' })).toBe('notImpartial');
    await organiser.does(LEAVE);
    expect(await organiser.refusal(ABANDON)).toBe('notImpartial');
    await organiser.does(FORGET);
    expect(await organiser.refusal({ type: 'deleteChannel' })).toBe('notImpartial');
  });

  test('who plays can still replace an opponent who never came', async () => {
    const { organiser, bob, cat } = openRefereed();
    await organiser.does(campaign(bob));
    expect((await organiser.does(seat('defender', cat))).views.view.seats.defender).toEqual(['cat']);
  });
});

describe('alone', () => {
  const hits = { type: 'rollJump', models: 2 } as const;

  test.each([
    ['mustered', (bob) => bob.musters('Armsmen')],
    ['only looked', (bob) => bob.glances()],
    ['been refused', (bob) => bob.refusal(LOCK)],
    ['rolled dice that no game records', (bob) => bob.does(hits)],
    ['been shown the roll', (bob) => bob.does(roll())],
    ['come and gone', (bob) => bob.does(LEAVE)],
  ])('ends once a named opponent has %s', async (_, act) => {
    const { ann, bob } = openRefereed();
    await ann.does(campaign(bob));
    await ann.does(roll());
    await act(bob);
    const asked = await ann.does(UNDO);
    expect(questionOf(asked)).toMatchObject({ alone: false, deciders: ['bob'] });
    expect((await ann.answers(asked)).ok).toBe(false);
  });

  test('ends between the question and its Confirm', async () => {
    const { ann, bob } = openRefereed();
    await ann.does(campaign(bob));
    await ann.does(roll());
    const asked = await ann.does(UNDO);
    bob.glances();
    expect((await ann.answers(asked)).ok).toBe(false);
  });

  test('ends at a free table once someone else has rolled in the open', async () => {
    const { ann, bob } = openRefereed();
    await ann.does(roll());
    await bob.does(hits);
    expect(questionOf(await ann.does(UNDO)).deciders).toEqual(['bob']);
  });

  test('outlasts a watcher and a team-mate, and the log says that nobody agreed', async () => {
    const { ann, bob, cat, organiser } = openRefereed();
    await ann.does(campaign(bob));
    await ann.does(seatAnswer(await cat.does(join('attacker'))));
    organiser.glances();
    await ann.does(roll());
    await ann.answers(await ann.does(UNDO));
    const lastLine = () => eventsWords(ann.sees().log().at(-1).entries);
    expect(lastLine()).toMatch(/undone\. Confirmed alone/);

    await ann.does(roll());
    bob.glances();
    await bob.answers(await ann.does(UNDO));
    expect(lastLine()).toMatch(/undone\. Accepted by the other side/);
  });

  test('is the only way for the Attacker to accept All or Nothing', async () => {
    const { ann, bob } = await openMatch();
    await bob.does(LEAVE);
    await ann.does({ type: 'proposeAllOrNothing' });
    expect(await ann.refusal({ type: 'answerAllOrNothing', accept: true })).toBe('notYourAnswer');
  });
});

describe('a second deal', () => {
  async function mustersAgain() {
    const table = await openMatch();
    const { ann } = table;
    await ann.locks('Breachers; Veterans; Scouts');
    await ann.does(TURN);
    await ann.does({ type: 'destroy', blips: [2] });
    await ann.does(FORGET);
    await ann.does(join());
    return { ...table, asked: await ann.locks('Breachers; Veterans; Scouts') };
  }
  const states = (person) => person.sees().view.counters.attacker.map(({ state }) => state);

  test('after being forgotten waits for the other side, and the dead stay dead', async () => {
    const { ann, bob, asked } = await mustersAgain();
    await ann.answers(asked);
    await bob.answers(asked, false);
    expect([states(bob), keyOf(ann)]).toEqual([['hidden', 'destroyed', 'hidden'], null]);
  });

  test('is made by their one Accept, which shows them nothing of it', async () => {
    const { ann, bob, asked } = await mustersAgain();
    const accepted = await bob.answers(asked);
    expect([states(bob), keyOf(ann).sort()]).toEqual([Array(3).fill('hidden'), ['Breachers', 'Scouts', 'Veterans']]);
    expect([keyOf(bob), bob.sees().notes(), JSON.stringify(accepted.value.events)]).toEqual([
      null,
      [],
      expect.not.stringContaining('units'),
    ]);
  });
});

describe('both keys', () => {
  async function lockedMatch() {
    const table = await openMatch();
    await table.ann.locks('Breachers');
    await table.bob.locks('Armsmen');
    return table;
  }

  test('are not had by a false draw and a spell on the enemy’s team', async () => {
    const { ann, bob, wait } = await lockedMatch();
    await ann.does(result('draw'));
    await ann.does(LEAVE);
    await bob.does(seatAnswer(await ann.does(join('defender'))));
    expect(
      ann
        .sees()
        .notes()
        .map(({ side }) => side),
    ).toEqual(['attacker']);
    await ann.does(LEAVE);
    await ann.does(FORGET);
    await ann.does(join());
    wait(2 * MINUTE);
    await tryUndo(ann);
    expect(bob.sees().view.mission.number).toBe(2);
  });

  test('nor by taking that draw back, after which the enemy’s note is still out of reach', async () => {
    const { ann, bob } = await lockedMatch();
    await ann.does(result('draw'));
    await ann.does(LEAVE);
    await bob.does(seatAnswer(await ann.does(join('defender'))));
    await tryUndo(ann, bob);
    expect(bob.sees().view.mission.number).toBe(2);
    await ann.does(LEAVE);
    await ann.does(join());
    await ann.does(UNDO);
    expect([
      keyOf(ann),
      ann
        .sees()
        .notes()
        .map(({ side }) => side),
    ]).toEqual([['Breachers'], ['attacker']]);
  });

  test('nor by a team-mate who is forgotten and comes back as a stranger', async () => {
    const { ann, bob, cat } = await lockedMatch();
    await ann.does(seatAnswer(await cat.does(join('attacker'))));
    await cat.does(FORGET);
    expect(await cat.refusal(join('defender'))).toBe('mayHaveSeenKey');
    await bob.does(result('draw'));
    await bob.does(seatAnswer(await cat.does(join('defender'))));
    expect(await bob.refusal(UNDO)).toBe('undoCrossesSides');
  });
});

describe('a friend named as opponent', () => {
  async function planted() {
    const table = openRefereed();
    const { ann, bob, cat: friend } = table;
    await ann.does(campaign(friend));
    await friend.does(seatAnswer(await bob.does(join('defender'))));
    return { ...table, friend, remove: (who) => ({ type: 'removeTeamMate', player: who.sees().team()[0].player }) };
  }

  test('is listed to the real Defender, who can remove them before the deal', async () => {
    const { bob, friend, remove } = await planted();
    await bob.musters('Armsmen');
    expect([bob.sees().own().teamMates, await friend.refusal(remove(friend))]).toEqual([['cat'], 'notYoursToRemove']);
    await friend.does(TURN);
    await bob.does(remove(bob));
    await bob.does(LOCK);
    await bob.does(LEAVE);
    await friend.does(join());
    expect([keyOf(friend), friend.sees().own().draft, friend.sees().notes()]).toEqual([null, [], []]);
  });

  test('who was already playing cannot be put out by a team-mate whom they let in', async () => {
    const { ann, bob, cat } = openRefereed();
    await ann.does(campaign(bob));
    await bob.does(TURN);
    await bob.does(seatAnswer(await cat.does(join('defender'))));
    expect([cat, bob].map((person) => person.sees().team()[0].removable)).toEqual([false, true]);
  });
});

describe('a ruling', () => {
  const memory = (person) => person.sees().view.rulings.memory;

  test.each([
    ['a blip is revealed', (bob) => bob.does({ type: 'reveal', blips: [1] })],
    ['a turn has begun', (bob) => bob.does(TURN)],
  ])('needs one Accept once %s', async (_, begin) => {
    const { ann, bob } = await openMatch();
    await bob.locks('Armsmen');
    await begin(bob);
    const asked = await ann.does(rulings({ memory: 'bot' }));
    await ann.answers(asked);
    expect(memory(bob)).toBe('players');
    await bob.answers(asked);
    expect(memory(bob)).toBe('bot');
    expect(happened(await bob.does(UNDO))).toEqual(['consentAsked']);
  });

  test('needs it from an organiser who plays and saves it for the server, too', async () => {
    const { organiser, bob, referee, place } = await openMatch('organiser');
    await bob.does(TURN);
    await organiser.does({ type: 'saveRulings', rulings: { memory: 'bot' } });
    expect([memory(bob), referee().rulingsIn(place).memory]).toEqual(['players', 'bot']);
  });

  test('needs none before the mission, or for someone alone', async () => {
    const [match, alone] = [await openMatch(), openRefereed()];
    await alone.ann.does(roll());
    for (const { ann } of [match, alone]) await ann.does(rulings({ memory: 'bot' }));
    expect([memory(match.ann), memory(alone.ann)]).toEqual(['bot', 'bot']);
  });
});
