import { describe, expect, test, vi } from 'vitest';
import {
  allSeenBy,
  keyOf,
  linesOf,
  lockArmy,
  openCampaign,
  undoTogether,
  upTo,
  whispered,
  wordsOf,
} from '../support/blips.ts';
import { openClub } from '../support/club.ts';
import { openBoarding } from '../support/turns.ts';

const HOUR = 3_600_000;

/** Six reveals, two hides, a kill and two doors. Gives how many things the player had to send. */
const BUSY_TURNS = {
  async buttons({ attacker }) {
    const { id } = await attacker.press('My blips');
    const replies = [];
    const picks = [...upTo(6).map((blip) => ['Reveal…', blip]), ['Hide…', 1], ['Hide…', 2], ['Destroy…', 3]];
    for (const [menu, blip] of picks) replies.push(await attacker.pick(menu, String(blip)));
    for (const door of [1, 2]) replies.push(await attacker.pick('Open or shut a door…', `Open door ${door}`));
    // The console is still the last thing on the screen.
    expect([attacker.sees().at(-1).id, new Set(replies.map((reply) => reply.id))]).toEqual([id, new Set([id])]);
    await attacker.press('End my turn');
  },
  async 'typed commands'({ attacker }) {
    const lines = [...upTo(6).map((blip) => `/blip reveal ${blip}`), '/blip hide 1', '/blip hide 2', '/blip destroy 3'];
    for (const line of [...lines, '/deck door 1 open', '/deck door 2 open', '/mission done']) {
      expect((await attacker.run(line)).private, line).toBe(true);
    }
  },
};

test.each(Object.keys(BUSY_TURNS))(
  'a busy player turn by %s posts only the turn’s post, and the next one as a ping',
  async (way) => {
    const table = await openBoarding();
    const { attacker, defender, inChannel } = table;
    const before = inChannel().length;
    await attacker.press('Start Turn 1');
    await BUSY_TURNS[way](table);
    const [own, next, ...more] = inChannel().slice(before);
    expect([more, own.pings, next.pings]).toEqual([[], [], [defender.id]]);
    expect(next.notification).toMatch(/Your turn.*blip 6 revealed.*blip 2 hidden.*blip 3 destroyed.*Door 2 opens/s);
    expect(wordsOf(own) + next.notification).not.toContain('Squad');
    expect(next.text).toContain('Defender’s turn');
    expect([...linesOf(next)]).toEqual([4, 5, 6].map((blip) => [blip, keyOf(attacker).get(blip).split(' · ')[0]]));
    expect(next.pictures[0].alt).toMatch(/Doors open: 1, 2/);
  },
);

describe('the turn’s post', () => {
  test('is edited in place with what happened, by taps on it too, and uploads its picture only when that changes', async () => {
    const { attacker, defender, turnPost, standIn, inChannel } = await openBoarding();
    const { id } = await attacker.run('/damage roll dice:1 1');
    const uploads = () => standIn.requests.filter(({ route, uploads }) => route === 'edit' && uploads.size > 0).length;
    await attacker.run('/blip reveal 1');
    await defender.press(/^Ordnance/);
    expect(uploads()).toBe(0);
    await defender.pick('Open or shut a door…', 'Open door 3');
    await attacker.run('/mission conditions night:true');
    expect([turnPost().id, inChannel().at(-1).id, uploads()]).toEqual([id, id, 2]);
    expect(turnPost().text).toMatch(
      /Stable · Turn 1.*Night Fighting.*\+1 Ordnance.*Attacker’s turn.*Boarding Squad.*Door 3 opens/s,
    );
  });

  test('takes a run of changes in one edit', async () => {
    const { attacker, turnPost, standIn, club } = await openBoarding();
    const { id } = await attacker.press('Start Turn 1');
    const slow = club.fail('edit', 'hang', { when: ({ path }) => path.endsWith(id) });
    const reveals = upTo(6).map((blip) => attacker.run(`/blip reveal ${blip}`));
    await vi.waitUntil(() => attacker.sees().filter(({ command }) => command?.includes('reveal')).length === 6);
    slow.release();
    await Promise.all(reveals);
    expect(
      standIn.requests.filter(({ route, path }) => route === 'edit' && path.endsWith(id)).length,
    ).toBeLessThanOrEqual(2);
    expect(turnPost().text.match(/Boarding Squad/g)).toHaveLength(6);
  });

  test('is moved down by status, names and all, and goes on from there after a restart', async () => {
    const { attacker, spectator, inChannel, club } = await openBoarding();
    const { id } = await attacker.press('Start Turn 1');
    await attacker.run('/blip reveal 1 2');
    const status = await spectator.run('/hitandrun status');
    expect(inChannel().find((message) => message.id === id).text).toContain('moved down');
    expect([...linesOf(status).keys(), status.pictures.length]).toEqual([1, 2, 1]);
    expect(await spectator.press('The ship')).toMatchObject({
      private: true,
      pictures: [{ alt: expect.stringMatching(/cruiser/i) }],
    });
    await club.restart();
    await attacker.run('/blip hide 1');
    expect([inChannel().at(-1).id, ...linesOf(...inChannel()).keys()]).toEqual([status.id, 2]);
  });

  test('is posted anew when Discord throttles it for its age', async () => {
    const { attacker, inChannel, club } = await openBoarding();
    const { id } = await attacker.press('Start Turn 1');
    club.wait(2 * HOUR);
    for (const blip of upTo(4)) await attacker.run(`/blip reveal ${blip}`);
    expect([inChannel().some((message) => message.id === id), linesOf(inChannel().at(-1)).size]).toEqual([false, 4]);
  });

  test('is all that an outage leaves to catch up on', async () => {
    const { attacker, defender, inChannel, club } = await openBoarding();
    const before = inChannel().length;
    const outage = club.fail('send', 'longLimit', { times: 9999 });
    for (const verb of ['reveal', 'hide']) for (const blip of upTo(10)) await attacker.run(`/blip ${verb} ${blip}`);
    for (const blip of upTo(3)) await defender.run(`/blip reveal ${blip}`);
    outage.release();
    await club.pass(HOUR);
    expect(inChannel().slice(before)).toMatchObject([
      { text: expect.stringMatching(/Crew Squad.*hitandrun log.*blip 3 revealed/s) },
    ]);
    expect(allSeenBy(defender)).not.toContain('Boarding Squad');
  });

  test('follows an undo back into the last mission, names and all', async () => {
    const { attacker, defender, inChannel } = await openBoarding();
    await attacker.press('Start Turn 1');
    await attacker.run('/blip reveal 1');
    await attacker.run('/hitandrun result draw');
    expect(linesOf(...inChannel()).size).toBe(0);
    await undoTogether(attacker, defender);
    expect([...linesOf(...inChannel()).keys()]).toEqual([1]);
  });
});

describe('a call', () => {
  test('goes to the first player once both have played, with the tap that starts the next turn', async () => {
    const { attacker, defender, inChannel, turnPost } = await openBoarding();
    await attacker.press('Start Turn 1');
    expect(await defender.run('/mission done')).toMatchObject(whispered(/Attacker’s turn/));
    const first = turnPost();
    await attacker.press('End Attacker’s turn');
    expect(await attacker.press('End Attacker’s turn', first)).toMatchObject(whispered(/out of date/));
    await defender.run('/blip reveal 4');
    await defender.run('/mission done');
    const call = inChannel().at(-1);
    expect([call.pings, call.notification]).toEqual([
      [attacker.id],
      expect.stringMatching(/Start Turn 2\*\*\n- Defender’s blip 4 revealed\.$/),
    ]);
    expect((await attacker.press('Start Turn 2', call)).text).toMatch(/Turn 2.*Attacker’s turn.*Crew Squad/s);
  });

  test.each([
    ['4 5 1 6', /templates/],
    ['5 6 1 6', /area that vents/],
    ['6 6 1 6', /quadrant/],
  ])('goes to the other side when %s leaves it a question', async (dice, words) => {
    const { attacker, defender, inChannel } = await openBoarding();
    await attacker.run('/damage roll', { dice });
    expect(inChannel().at(-1)).toMatchObject({ pings: [defender.id], notification: expect.stringMatching(words) });
  });

  test('is not made at a table that only rolls, nor to whoever has just acted', async () => {
    const { attacker, spectator } = await openClub();
    for (const dice of ['6 6 1 6', '1 1', '4 5 6 1']) await attacker.run('/damage roll', { dice });
    expect(
      spectator.sees().map(({ pings, buttons }) => [pings, buttons.some((label) => label.startsWith('End'))]),
    ).toEqual(Array(3).fill([[], false]));
  });
});

test('one phone ends both sides’ turns', async () => {
  const { attacker } = await openCampaign();
  await attacker.press('Start Turn 1');
  await attacker.press('End Attacker’s turn');
  await attacker.press('End Defender’s turn');
  await attacker.press('Start Turn 2');
  expect(attacker.sees().at(-1).text).toMatch(/Turn 2.*Attacker’s turn/s);
});

test('reserves are listed, rolled for and brought on from the console', async () => {
  const { attacker, turnPost, club } = await openBoarding();
  await attacker.press('My reserve', await attacker.run('/mission setup'));
  await attacker.submit({ blips: ['7', '8', '9'] });
  expect((await attacker.press('Start Turn 1')).text).toContain('Attacker in reserve: 7–9.');
  club.loadDice(2, 3, 1);
  expect((await attacker.press('Start Turn 2')).text).toContain(
    'blip 8 arrives from reserve (needing 3+, blip 7 rolled `2`, blip 8 rolled `3`, blip 9 rolled `1`). Still in reserve: 7, 9.',
  );
  await attacker.press('My blips');
  await attacker.pick('Bring on from reserve…', '9');
  expect(turnPost().text).toMatch(/Still in reserve: 7\..*blip 9 brought on/s);
});

test('the next mission deals the same army again in one tap, corrections and all', async () => {
  const { attacker, defender } = await openCampaign();
  await lockArmy(attacker, 'Chaplain (IC); Breachers; Contemptor', { Chaplain: 'Breachers' });
  const result = await defender.run('/hitandrun result draw');
  const refused = await attacker.run('/blip reveal 1');
  expect([refused.text.includes('muster'), refused.buttons[0]]).toEqual([false, 'Same army, deal again']);
  const dealt = await attacker.press('Same army, deal again', result);
  expect([dealt.private, [...linesOf(dealt).values()].sort()]).toEqual([
    true,
    ['Breachers + Chaplain (IC)', 'Contemptor'],
  ]);
});

describe('a name in the turn’s post', () => {
  async function revealed() {
    const table = await openBoarding();
    const { id } = await table.attacker.press('Start Turn 1');
    await table.attacker.run('/blip reveal 1 2');
    return { ...table, id, named: () => [...linesOf(...table.inChannel()).keys()] };
  }

  test('comes back in a new post when somebody deletes the old', async () => {
    const { attacker, standIn, id, named } = await revealed();
    standIn.messages.delete(id);
    await attacker.run('/blip hide 1');
    expect(named()).toEqual([2]);
  });

  test('goes when the channel’s games are deleted', async () => {
    const { organiser, club, named } = await revealed();
    await organiser.press(/^Delete/, await organiser.run('/hitandrun forget'));
    await club.pass(2000);
    expect(named()).toEqual([]);
  });

  test('goes while its game is set aside', async () => {
    const { attacker, defender, inChannel } = await revealed();
    await attacker.press(/^Abandon/, await attacker.run('/hitandrun end'));
    await lockArmy(attacker, 'Newer Squad');
    await attacker.run('/blip reveal 1');
    await defender.press('Reopen the earlier game', await defender.run('/hitandrun undo'));
    expect(wordsOf(...inChannel())).not.toContain('Newer');
  });

  test('does not wait behind an edit that hangs', async () => {
    const { attacker, club, id, named } = await revealed();
    const hang = club.fail('edit', 'hang', { when: ({ path }) => path.endsWith(id) });
    const door = attacker.run('/deck door 1 open');
    await hang.hit;
    const hide = attacker.run('/blip hide 1');
    await vi.waitUntil(() => attacker.sees().some(({ command }) => command?.includes('hide')));
    club.tick(2000);
    await vi.waitUntil(() => !named().includes(1));
    hang.release();
    await Promise.all([door, hide, club.pass(HOUR)]);
    expect(named()).toEqual([2]);
  });
});

test('the first player is called when the second starts the next turn, and is told all that they missed', async () => {
  const { attacker, defender, inChannel } = await openBoarding();
  await attacker.press('Start Turn 1');
  await attacker.run('/blip reveal 1');
  await defender.run('/blip destroy 5');
  await attacker.run('/mission done');
  expect(inChannel().at(-1).notification).toMatch(/Attacker’s blip 1 revealed\.$/);
  await defender.press('Start Turn 2');
  expect(inChannel().at(-1).pings).toEqual([attacker.id]);
});
