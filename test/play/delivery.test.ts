import { describe, expect, test, vi } from 'vitest';
import { lockArmy, lockedClub, namesInChannel, numberOf } from '../hosting/locked-club.ts';
import { openClub } from '../support/club.ts';

const inDm = (club) => ({ times: 999, when: ({ path }) => !path.includes(club.table.id) });
const until = (holds: () => boolean) => vi.waitUntil(holds, { timeout: 10_000, interval: 5 });
const routes = (club, route) => club.standIn.requests.filter((request) => request.route === route);

async function revealed() {
  const club = await lockedClub();
  await club.attacker.run('/blip reveal 1 2');
  return { club, hide: () => club.attacker.run(`/blip hide ${numberOf(club, 'Ashguard')}`) };
}

describe('a name comes down', () => {
  test.each([
    ['every DM edit hangs', (club) => club.fail('edit', 'hang', inDm(club))],
    ['every send hangs', (club) => club.fail('send', 'hang', { times: 999 })],
    ['the reply hangs', (club) => club.fail('callback', 'hang')],
  ])('while %s', async (_, stall) => {
    const { club, hide } = await revealed();
    const stalled = stall(club);
    const earlier = club.attacker.run('/blip lookup 1');
    const hiding = hide();
    await until(() => namesInChannel(club).length === 1);
    stalled.release();
    await Promise.all([earlier, hiding]);
    expect(namesInChannel(club)).toEqual(['Bilgerats']);
  });

  test('while DMs are under a long rate limit, which is not waited out', async () => {
    const { club, hide } = await revealed();
    const limit = club.fail('edit', 'longLimit', inDm(club));
    await hide();
    expect([namesInChannel(club), club.attacker.dms()[0].text.match(/revealed/g).length]).toEqual([['Bilgerats'], 2]);
    limit.release();
    await club.pass(10_000);
    expect(club.attacker.dms()[0].text.match(/revealed/g)).toHaveLength(1);
  });

  test('with its post, if Discord throttles the edit, and those still in sight are posted anew', async () => {
    const { club, hide } = await revealed();
    const old = club.spectator.sees().at(-1).id;
    club.fail('edit', 30046, { times: 999, when: ({ path }) => path.endsWith(old) });
    await hide();
    expect([club.standIn.messages.find(old), namesInChannel(club)]).toEqual([undefined, ['Bilgerats']]);
  });
});

test('a throttled edit that takes no name down deletes nothing, and is made later', async () => {
  const club = await lockedClub();
  await club.defender.run('/blip board');
  const throttle = club.fail('edit', 30046, { times: 999 });
  await club.attacker.run('/blip reveal 1');
  throttle.release();
  await club.pass(10_000);
  expect([routes(club, 'delete'), namesInChannel(club).length]).toEqual([[], 1]);
});

test('a DM channel is opened once, restarts included', async () => {
  const club = await lockedClub();
  await club.restart();
  for (const line of ['/blip lookup 1', '/blip list', '/blip lookup 2', '/blip list']) await club.attacker.run(line);
  expect([routes(club, 'openDm').length, club.attacker.dms().filter((dm) => !dm.private).length]).toEqual([1, 5]);
});

test('in a private thread it asks for an @mention, and catches up on getting one', async () => {
  const club = await openClub();
  const thread = club.world.addPrivateThread('Secret boarding', club.table);
  const { followUps } = await lockArmy(club.attacker.in(thread));
  expect(followUps).toMatchObject([{ private: true, text: expect.stringContaining('@mention me') }]);
  await club.attacker.in(thread).run('/blip reveal 1');
  club.world.mentionBot(thread);
  await club.idle();
  expect(namesInChannel(club, thread)).toHaveLength(1);
});

test('a question’s ping says what is asked, and its answer takes its place', async () => {
  const { attacker, defender } = await openClub();
  await attacker.run('/damage roll');
  await defender.run('/mission conditions night:true');
  const asked = await attacker.run('/hitandrun undo');
  expect([asked.pings, asked.notification]).toEqual([[defender.id], expect.stringContaining('Attacker asks to undo')]);
  const answered = await defender.press('Accept', asked);
  expect([answered.id, answered.text.includes('asks to undo')]).toEqual([asked.id, false]);
});

describe('what a phone sends', () => {
  test('a suggestion’s label counts as its value', async () => {
    const { attacker } = await openClub();
    await attacker.run('/gravity add category:3 at:30,30', { name: 'Perdition (2)' });
    await attacker.run('/vessel place name:Hawk at:5,5');
    const [[body], [vessel]] = [
      await attacker.complete('/gravity remove body:Per'),
      await attacker.complete('/vessel edit name:Ha'),
    ];
    expect((await attacker.run('/vessel edit speed:4', { name: vessel.name })).private).toBe(false);
    expect((await attacker.run('/gravity remove', { body: body.name })).private).toBe(false);
    expect(await attacker.complete('/gravity remove body:Per')).toEqual([]);
  });

  test('a menu whose answer is a new message can be used again with the same option', async () => {
    const { attacker, spectator } = await openClub();
    await attacker.run('/vessel place name:Hawk at:5,5');
    const chart = await attacker.run('/gravity show');
    for (const person of [attacker, attacker, spectator, spectator]) {
      expect(await person.pick(/vessel/, /Hawk/, chart)).toMatchObject({ kind: 'message', private: true });
    }
  });

  test('a form whose text has changed has a new id', async () => {
    const { attacker } = await openClub();
    const offered = async (seed) => {
      await attacker.run('/deck generate', { seed });
      const [{ text }] = (await attacker.run('/deck export')).files;
      expect((await attacker.run('/deck import')).form.fields[0].value).toBe(text);
    };
    await offered(1);
    await offered(2);
    expect((await attacker.submit()).private).toBe(false);
  });

  test('a button from another release says that it is outdated, and offers the panel', async () => {
    const { attacker, standIn, table, world, idle } = await lockedClub();
    const source = standIn.messages.get((await attacker.run('/hitandrun status')).id);
    const data = { custom_id: 'undo:1:2:yes', component_type: 2 };
    standIn.interactions.begin({
      type: 3,
      user: world.users.get(attacker.id),
      channel: table,
      command: null,
      source,
      data,
    });
    await idle();
    const told = attacker.sees().find(({ text }) => text.includes('That control is outdated'));
    expect(told.private).toBe(true);
    expect((await attacker.press(/Show the panel/, told)).text).toMatch(/Attacker/);
  });

  test('a form that lacks its fields is refused in words', async () => {
    const { attacker, standIn, table, world, idle, spectator } = await lockedClub();
    const source = standIn.messages.get((await attacker.run('/vessel place name:Hawk at:5,5')).id);
    const ids = [
      'deck-import',
      'list:1',
      'hits:quake:leadership',
      'doors:1:1:0',
      'tally:1:1',
      'gravity-edit-form:1:1',
      'gravity-course-form:1:1',
    ];
    const sent = ids.map((custom_id) =>
      standIn.interactions.begin({
        type: 5,
        user: world.users.get(attacker.id),
        channel: table,
        command: null,
        source,
        data: { custom_id, components: [] },
      }),
    );
    await idle();
    expect(sent.filter(({ answer }) => !answer)).toEqual([]);
    expect([...attacker.sees(), ...spectator.sees()].map(({ text }) => text).join()).not.toMatch(
      /went wrong|do not know|is outdated,/,
    );
  });
});

test('plans asked for at once are all acknowledged first, and a refusal among them is still private', async () => {
  const club = await openClub();
  await club.attacker.run('/hitandrun start frigate', { opponent: club.defender });
  const asking = [club.attacker.in(club.channel('table-2')), club.attacker, club.spectator];
  const replies = await Promise.all(asking.map((person) => person.run('/deck generate')));
  expect(replies.map((reply) => [reply.private, reply.pictures.length])).toEqual([
    [false, 1],
    [false, 1],
    [true, 0],
  ]);
  expect(club.defender.sees().filter(({ text }) => /watching|^$/.test(text))).toEqual([]);
});
