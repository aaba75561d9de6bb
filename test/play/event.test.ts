import { MessageFlags } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { openClub } from '../support/club.ts';
import { openEvent } from '../support/event.ts';

const ATTACKER = 'Attacker wins';
const DEFENDER = 'Defender wins';
const DRAW = 'A draw';
const publicTexts = (person) => person.sees().flatMap((seen) => (seen.private ? [] : seen.text));

test('the worked example: a frigate on three tables ends in Pyrrhic Victory', async () => {
  const { club, host, players, call, report, post, table, threads } = await openEvent();
  await call();
  await report(1, ATTACKER, ATTACKER, DEFENDER);
  expect((await post()).text).toContain('Attackers **1**, Defenders **0**');

  const pairings = await host.run('/event round');
  expect(pairings).toMatchObject({ private: true, text: expect.not.stringContaining('rematch') });
  club.loadDice(3);
  await host.press('Call the round', pairings);
  for (const number of [1, 2, 3]) expect(table(2, number).opening.text).toContain('Wrecking: Augur Arrays');
  await report(2, ATTACKER, DEFENDER, DRAW);
  expect((await post()).text).toMatch(/no Boarding Point.*Attackers \*\*1\*\*, Defenders \*\*0\*\*/s);

  await call();
  expect((await post()).text).toContain('The ship is doomed');
  expect(table(3, 1).opening.text).toContain('The ship is doomed');
  expect(table(3, 1).opening.buttons).not.toContain('All or Nothing');
  await report(3, DEFENDER, DEFENDER, ATTACKER);
  expect(publicTexts(table(3, 3).defender).join()).toContain('The boarders of this table got away');

  await call();
  const { text, files, pictures } = await post();
  expect(text).toMatch(/Pyrrhic Victory.*The boarders of table 3 got away/s);
  expect(pictures[0].alt).toContain('Pyrrhic Victory');
  expect(files.map(({ name }) => name)).toEqual(['event-report.md', 'event-standings.csv', 'event-results.csv']);
  expect(files[2].text).toMatch(/^3,Salvation,3,\w+,\w+,Attacker,,,table,yes\r$/m);
  expect([1, 2, 3].map((round) => threads(round).length)).toEqual([3, 3, 3]);
  // A phone sounds once a round. Whoever did not report a result is told of it by a silent mention.
  const { defender } = table(3, 1);
  const told = defender.sees().find((seen) => seen.text.includes('Result reported'));
  expect(told).toMatchObject({ pings: [defender.id], silent: true });
  const calls = club.standIn.messages.all().filter(({ flags }) => !(flags & MessageFlags.SuppressNotifications));
  for (const { id } of players) expect(calls.filter(({ pings }) => pings.includes(id))).toHaveLength(3);
});

test('each of a battleship’s rounds pings its pair, and setting up leaves the result a tap away', async () => {
  const { call, table, post } = await openEvent({ players: 2, ship: 'battleship' });
  for (let round = 1; round <= 7; round++) {
    await call();
    const { opening, attacker } = table(round, 1);
    expect(opening.notification).toContain(`Round ${round}, table 1`);
    expect(opening.buttons).not.toContain('Same army, deal again');
    for (const label of round === 1 ? ['Set up', 'Briefing', 'Start Turn 1'] : []) await attacker.press(label, opening);
    await attacker.press(DEFENDER);
  }
  await call();
  expect((await post()).text).toMatch(/Hunted Down.*Defenders \*\*6\*\*.*No table’s boarders got away/s);
});

test('one tap signs up, changes team or leaves, and the post follows', async () => {
  const { club, signUp, post } = await openEvent({ players: 0 });
  const { attacker, defender, spectator } = club;
  expect(await attacker.press('Attackers', signUp)).toMatchObject({ private: true });
  expect((await defender.press('Either team', signUp)).text).toContain('You are with the Defenders');
  await spectator.run('/event join side:defender');
  await spectator.press('Change to the Attackers');
  await attacker.press('Leave', signUp);
  expect((await post()).text).toContain('**Attackers (1)** Spectator\n**Defenders (1)** Defender');
  expect((await attacker.run('/event round')).text).toContain('Only a host');
  expect((await attacker.run('/event start cruiser')).text).toContain('already has an event');
  await attacker.run('/event status');
  await club.idle();
  expect(attacker.sees().filter(({ buttons }) => buttons.includes('Either team'))).toHaveLength(1);
});

describe('an untidy day', () => {
  test('of two hosts who call a round at once, one does', async () => {
    const { club, host, threads } = await openEvent({ players: 4 });
    const shown = [await host.run('/event round'), await club.organiser.run('/event round')];
    const replies = await Promise.all([
      host.press('Call the round', shown[0]),
      club.organiser.press('Call the round', shown[1]),
    ]);
    expect(replies.map(({ text }) => text)).toEqual([
      expect.stringContaining('Round 1 is called'),
      expect.stringContaining('called already'),
    ]);
    expect(threads(1)).toHaveLength(2);
  });

  test('a host sees the pairings again if someone has come since, and can swap, seat and drop', async () => {
    const { club, host, players, table } = await openEvent({ players: 2 });
    const stale = await host.run('/event round');
    for (const late of [club.attacker, club.spectator]) await late.run('/event join side:attacker');
    expect((await host.press('Call the round', stale)).text).toMatch(/has changed.*Sitting out/s);
    await host.pick(/Swap, seat/, 'Spectator');
    const dropped = await host.press('Drop from the event');
    expect(host.sees().at(-1).pings).toEqual([club.spectator.id]);
    if (!dropped.text.includes('Table 1: Ann')) {
      await host.pick(/Swap, seat/, 'Ann');
      await host.pick('Swap places with…', 'Attacker');
    }
    await host.pick(/Swap, seat/, 'Attacker');
    expect((await host.pick(/Share/, /Table 1/)).text).toContain('Table 1: Ann & Attacker v Bob');
    await host.press('Call the round');

    const { thread, attacker } = table(1, 1);
    expect(attacker.id).toBe(players[0].id);
    expect((await club.attacker.in(thread).press('Accept')).private).toBe(true);
    expect((await attacker.press('Accept')).text).toContain('share one army');
  });

  test('a host who is still playing needs their opponent’s Accept to count the table drawn', async () => {
    const { host, players, call, post, table } = await openEvent({ players: 1 });
    const [ann] = players;
    await host.run('/event join');
    await call();
    await host.press('Host’s tools');
    expect((await host.pick('Enter a result…', /Table 1/)).text).toContain('only a player');
    expect((await call()).text).toContain('Table 1 has not finished');
    expect((await host.press('Count drawn and call')).text).toMatch(/^\*\*Waiting/);
    expect(ann.sees().at(-1).pings).toEqual([ann.id]);
    expect((await host.press('Accept')).text).toContain('Only the host’s opponent');
    await ann.press('Accept');
    expect((await post()).text).toContain('Round 2 of 3');
    expect(publicTexts(table(1, 1).attacker).at(-1)).toContain('counts as drawn');
  });

  test('a result follows an undo until the next round, and after that an organiser corrects it in the open', async () => {
    const { club, call, report, post, table } = await openEvent({ players: 2 });
    await call();
    await report(1, ATTACKER);
    const { attacker, defender } = table(1, 1);
    await defender.run('/hitandrun undo');
    expect((await post()).text).toContain('Ann v Bob');
    await attacker.run('/hitandrun result attacker');
    await call(club.organiser);
    club.wait(61_000);
    await defender.run('/hitandrun undo');
    expect(publicTexts(defender).at(-1)).toContain('changes nothing in the event');
    expect((await post()).text).toContain('Attackers **1**, Defenders **0**');

    const { organiser } = club;
    await organiser.press('Host’s tools');
    await organiser.pick('Another round…', /Round 1/);
    await organiser.pick('Enter a result…', /Table 1/);
    await organiser.press('With Victory Points');
    expect((await organiser.submit({ winner: 'defender', attacker: 'two', defender: 5 })).buttons).toContain(
      'Try again',
    );
    await organiser.press('With Victory Points');
    await organiser.submit({ winner: 'defender', attacker: 2, defender: 5 });
    expect(club.spectator.sees().at(-1)).toMatchObject({
      text: expect.stringContaining('Ann lost to **Bob** 2–5'),
      pings: [attacker.id, defender.id],
    });
    expect((await post()).text).toContain('Attackers **0**, Defenders **1**');
    expect((await club.spectator.press('Standings')).text).toContain('**1.** Bob · Defenders · 1–0–0 · +3 VP');
  });

  test('a deleted thread is replaced, and a locked one can be left, with the game as it stood', async () => {
    const { club, players, call, post, table } = await openEvent({ players: 2 });
    await call();
    await table(1, 1).attacker.press('Start Turn 1');
    club.world.deleteChannel(table(1, 1).thread);
    await club.idle();
    const { thread, attacker } = table(1, 1);
    expect((await attacker.press('Status')).text).toContain('Turn 1');
    expect((await post()).text).toContain(`/${thread.id}): Ann v Bob · Turn 1`);

    club.world.setThread(thread, 'locked');
    const bob = players[1].in(club.channel('spare'));
    await bob.press('Bring it here', await bob.run('/event table'));
    await bob.run('/hitandrun result defender');
    expect((await post()).text).toContain('Ann lost to **Bob**');
  });

  test('the only host’s own result waits for their opponent, who can still dispute it in the next round', async () => {
    const { club, host, players, call, threads, post } = await openEvent({ players: 1 });
    const [ann] = players;
    await host.run('/event join');
    await call();
    await host.in(threads(1)[0]).press(DEFENDER);
    expect((await call()).text).toMatch(/^\*\*Waiting/);
    expect(ann.sees().at(-1)).toMatchObject({ text: expect.stringContaining('Ann lost to **Host**'), pings: [ann.id] });
    expect((await call()).text).toContain('10 minutes');
    club.wait(10 * 60_000);
    await call();
    expect((await post()).text).toMatch(/Round 2 of 3.*Attackers \*\*0\*\*, Defenders \*\*1\*\*/s);

    for (const label of ['Standings', 'Correct my result']) await ann.press(label);
    await ann.pick('What really happened…', 'Round 1: Ann beat Host');
    const request = host.sees().at(-1);
    expect(request).toMatchObject({ text: expect.stringContaining('counts as: Ann drew with Host'), pings: [host.id] });
    expect((await post()).text).toContain('Attackers **0**, Defenders **0**');
    expect(publicTexts(ann).join()).toContain('Ann drew with Host · disputed');
    expect((await ann.press('Accept', request)).text).toContain('for your opponent to accept');
    await host.press('Accept', request);
    expect(publicTexts(ann).at(-1)).toContain('corrected round 1, table 1: **Ann** beat Host');
    expect((await post()).text).toContain('Attackers **1**, Defenders **0**');
  });

  test('a thread that is deleted while the bot is off is replaced, and an archived one is not', async () => {
    const { club, call, table, threads } = await openEvent({ players: 4 });
    await call();
    await table(1, 1).attacker.press('Start Turn 1');
    const kept = table(1, 2).thread;
    await club.stop();
    club.world.deleteChannel(table(1, 1).thread);
    club.world.setThread(kept, 'archived');
    await club.start();
    expect((await table(1, 1).attacker.press('Status')).text).toContain('Turn 1');
    expect(threads(1)).toHaveLength(2);
    expect(table(1, 2).thread).toBe(kept);
  });

  test('a thread archives itself after a quiet week, and its table can be reopened, moved or counted drawn', async () => {
    const { club, host, call, table, post } = await openEvent();
    await call();
    const [reopened, moved, left] = [1, 2, 3].map((number) => table(1, number));
    await club.pass(6 * 24 * 60 * 60_000);
    await reopened.attacker.press('Start Turn 1');
    await club.pass(24 * 60 * 60_000);
    await expect(async () => left.attacker.press(DRAW)).rejects.toThrow('archived');
    expect(reopened.thread.state).toBe('open');
    await club.pass(6 * 24 * 60 * 60_000);
    await host.run('/event status');
    expect(reopened.thread.state).toBe('archived');

    club.world.setThread(reopened.thread, 'open');
    await reopened.attacker.run('/hitandrun result attacker');
    const player = moved.attacker.in(club.channel('spare'));
    await player.press('Bring it here', await player.run('/event table'));
    await player.run('/hitandrun result defender');
    expect((await post()).text).toMatch(/ beat .* lost to .*set-up/s);
    await call();
    await host.press('Count drawn and call');
    expect(left.attacker.sees().at(-1)).toMatchObject({
      text: expect.stringContaining('counts as drawn'),
      buttons: ['Correct my result'],
    });
  });

  test('an event that is called off keeps its results, and frees the channel', async () => {
    const { host, call, report } = await openEvent({ players: 2 });
    await call();
    await report(1, DEFENDER);
    for (const label of ['Host’s tools', 'Call off the event', 'Call it off']) await host.press(label);
    expect((await host.run('/event status')).text).toMatch(/Called off.*Bob · Defenders · 1–0–0/s);
    expect((await host.run('/event start cruiser')).text).toContain('5 rounds');
  });
});

describe('threads', () => {
  test('without Create Public Threads, each pair opens its table in a free channel, round after round', async () => {
    const before = (club) => club.world.deny(club.table, club.bot, 'CreatePublicThreads');
    const { club, host, players, call, post, threads } = await openEvent({ players: 2, before });
    const [ann, bob] = players.map((player) => player.in(club.channel('side')));
    await call();
    expect(host.sees().find(({ pings }) => pings.length > 0)).toMatchObject({
      text: expect.stringContaining('/event table'),
      pings: [ann.id, bob.id],
    });
    await bob.run('/damage roll');
    expect((await bob.run('/event table')).text).toContain('Another game is on');
    await ann.run('/event table');
    expect((await bob.run('/event table')).text).toContain('You are at [table 1]');
    await ann.press('Start Turn 1');
    await call();
    await host.press('Count drawn and call');
    await ann.run('/event table');
    await ann.press(ATTACKER);
    expect((await post()).text).toMatch(/Round 2.*\*\*Ann\*\* beat Bob/s);
    expect(threads(1)).toEqual([]);
  });

  test.each([
    ['announcements', 'Round 1, table 1'],
    ['voice', 'could not make threads'],
  ])('an event in a channel for %s', async (kind, words) => {
    const club = await openClub();
    const channel = club.world.addSpecialChannel('hall', club.server, kind);
    const [ann, bob] = [club.attacker.in(channel), club.defender.in(channel)];
    await ann.run('/event start frigate');
    for (const player of [ann, bob]) await player.press('Either team');
    await ann.press('Call the round', await ann.run('/event round'));
    const pings = club.standIn.messages.all().filter(({ pings }) => pings.includes(bob.id));
    expect(pings.map(({ content }) => content)).toEqual([expect.stringContaining(words)]);
  });

  test('64 players with the worst of names: through faults and a restart each pair gets one game and one thread', async () => {
    const names = Array.from({ length: 64 }, (_, index) => `=${index}`.padEnd(32, '*_@<#'));
    const { club, host, players, signUp, call, post, threads } = await openEvent({ players: 64, names });
    expect((await club.spectator.press('Either team', signUp)).text).toContain('full: it has 64 players');
    const at = (table) => ({ when: ({ body }) => body.name.includes(`table ${table}:`) });
    club.fail('startThread', 429, at(3));
    club.fail('startThread', 'lost', at(7));
    club.fail('startThread', 'longLimit', at(12));
    club.fail('startThread', 500, at(20));
    await call();
    expect(threads(1)).toHaveLength(7);
    await club.restart();
    for (const ms of [11_000, 2000]) await club.pass(ms);

    expect(new Set(threads(1).map(({ name }) => name.split(':')[0])).size).toBe(32);
    const openings = threads(1).flatMap((thread) => host.in(thread).sees());
    expect(openings.flatMap(({ pings }) => pings).sort()).toEqual(players.map(({ id }) => id).sort());
    expect(club.referee().gamesIn(club.server.id)).toHaveLength(32);
    const { text } = await post();
    for (const { id } of threads(1)) expect(text).toContain(`<#${id}>`);
    expect(text).not.toMatch(/[^\\][_@]/);

    // The next 32 are more than Discord allows in five minutes.
    await call();
    await host.press('Count drawn and call');
    expect(threads(2)).toHaveLength(18);
    await club.pass(5 * 60_000);
    expect(threads(2)).toHaveLength(32);
    expect((await host.press('Report')).files[1].text).not.toMatch(/(^|,)"?=/m);
    expect((await host.press('Standings')).buttons).toEqual(['Next page', 'Correct my result']);
  });
});

test('32 tables with everyday names each get a short link, and are named once', async () => {
  const { call, post, threads } = await openEvent({ players: 64, names: Array(64).fill('Maximilian Oakes') });
  await call();
  const { text } = await post();
  for (const { id } of threads(1)) expect(text).toContain(`/${id}) Maximilia… v Maximilia… · set-up`);
  expect(text).not.toContain('<#');
});

test('the event’s post is edited at most once in five seconds, and catches up', async () => {
  const { club, call, post, table } = await openEvent({ players: 4 });
  await call();
  const { id } = await post();
  const edits = () => club.standIn.requests.filter(({ route, path }) => route === 'edit' && path.endsWith(id)).length;
  const before = edits();
  for (const number of [1, 2]) await table(1, number).attacker.press('Start Turn 1');
  await club.pass(4999);
  expect(edits()).toBe(before);
  await club.pass(1);
  expect(edits()).toBe(before + 1);
  expect((await post()).text.match(/Turn 1/g)).toHaveLength(2);
});

test('an army carries over to its owner alone, and nothing of it reaches the event', async () => {
  const { club, host, players, call, report, post, table } = await openEvent({ players: 2 });
  await call();
  const first = table(1, 1).attacker;
  await first.run('/blip muster list:Zzyzx Veterans; Zzyzx Dreadnought');
  await first.run('/blip lock');
  await report(1, ATTACKER);
  await call();
  const { attacker, defender, thread } = table(2, 1);
  await attacker.press('Same army, deal again');
  expect((await attacker.run('/blip list')).text).toContain('Zzyzx Dreadnought');
  expect((await defender.press('Same army, deal again')).private).toBe(true);
  await post();
  const files = (await host.press('Report')).files.map(({ text }) => text);
  const seen = [host, host.in(thread), players[1], defender].flatMap((person) => person.sees().map(({ text }) => text));
  expect([...seen, ...files, ...club.logs].join()).not.toContain('Zzyzx');
});

test('forgetting takes a name out of the event’s posts, and leaves the result', async () => {
  const { host, players, call, report, post } = await openEvent({ players: 2 });
  await call();
  await report(1, ATTACKER);
  await players[0].press('Forget me', await players[0].run('/hitandrun forget'));
  expect((await post()).text).toContain('**A forgotten player** beat Bob');
  expect(publicTexts(host).join()).not.toContain('Ann');
});
