import { describe, expect, test } from 'vitest';
import { openClub } from '../support/club.ts';

const BLUE = ['Hawk', 'Kite', 'Owl', 'Tern'];
const ORANGE = ['Wren', 'Lark', 'Rook', 'Swift'];

/** Abreast, 10" apart. */
const fleet = (names, y, heading) =>
  names.map((name, index) => `${index + 1}. ${name} ${9 + 10 * index} ${y} H${heading} S4 A1 F2 D1`).join('\n');

/** The fleets face each other, 14" apart. */
async function openBattle(lists = [fleet(BLUE, 17, 0), fleet(ORANGE, 31, 180)]) {
  const club = await openClub();
  await club.attacker.run('/gravity show');
  for (const [index, player] of [club.attacker, club.defender].entries()) {
    await player.press('Enter fleet');
    await player.submit({ fleet: lists[index] });
  }
  await club.defender.press('Start battle');
  const charts = () => club.spectator.sees().filter(({ text }) => text.startsWith('## Round'));
  return { ...club, charts, posts: () => club.spectator.sees() };
}

test('a round of four vessels a side, each flown and fired, takes 11 taps and one chart', async () => {
  const { attacker, defender, posts, charts } = await openBattle();
  const [before, taps] = [posts().length, []];
  for (const [player, targets] of [
    [attacker, ORANGE],
    [defender, BLUE],
  ]) {
    taps.push(await player.press('My fleet'));
    const { id, menus } = taps.at(-1);
    expect(menus.at(-1).choices.map(({ label }) => label.slice(4))).toEqual(targets);
    for (const target of targets) {
      taps.push(await player.pick(/then fire at/, new RegExp(target)));
      expect(taps.at(-1)).toMatchObject({ id, kind: 'update', private: true });
    }
  }
  expect(charts().map(({ text }) => text.split('\n')[0])).toEqual(['## Round 1 · all activated']);
  taps.push(await defender.press('Start round 2', taps.at(-1)));

  const round = posts().slice(before);
  expect(taps).toHaveLength(11);
  // Eight shots, the call to the next round, and its chart. The fourth shot calls the other player.
  expect(round.map(({ pictures }) => pictures.length)).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
  expect(round.map(({ pings }) => pings.join())).toEqual(['', '', '', defender.id, '', '', '', '', attacker.id, '']);
  expect(charts().map(({ text }) => text.split('\n')[0])).toEqual([
    '## Round 1 · all activated',
    '## Round 2 · 0 of 8 activated',
  ]);
});

test('typed changes are private and show on the chart, and a shot is public with its odds behind a tap', async () => {
  const { attacker, defender, spectator, charts, posts } = await openBattle();
  const before = posts().length;
  for (const line of ['/vessel move name:Hawk', '/gravity add category:1 at:45,45', '/gravity undo']) {
    expect(await attacker.run(line)).toMatchObject({ private: true, pictures: [] });
  }
  expect((await attacker.complete('/vessel fire name:Hawk target:')).map(({ value }) => value)).toEqual(ORANGE);
  const shot = await attacker.run('/vessel fire name:Hawk target:Wren dice:11 12 1');
  expect(shot).toMatchObject({ private: false, pictures: [], text: expect.stringMatching(/^\*\*Needs 11: 2 hits/) });
  expect([/%|2016/.test(shot.text), posts().length]).toEqual([false, before + 1]);
  expect(await spectator.press('Odds')).toMatchObject({ private: true, text: expect.stringMatching(/\(11\).*2016/s) });
  expect(charts()[0].text).toMatch(/1 of 8 activated.*Hawk\s✓,.*Wren\s\(2\shits\)/s);

  await defender.press('My fleet');
  await defender.press('Edit');
  expect(await defender.submit({ hits: 1 })).toMatchObject({ kind: 'update', private: true });
  expect((await defender.press('Skip')).text).toContain('## Lark would end');
  expect(charts()[0].text).toMatch(/Wren\s✓\s\(1\shit\)/);
  expect((await spectator.press('Log')).text).toMatch(/~~Added Body A.*undone.*Hawk fires at Wren: 2 hits.*`11` `12`/s);
});

test('a vessel can fire first, with the table’s dice, and then fly, all in one message', async () => {
  const { attacker, posts } = await openBattle();
  const { id } = await attacker.press('My fleet');
  expect(await attacker.pick('Aim at a target', /Wren/)).toMatchObject({
    id,
    text: expect.stringContaining('Needs 15'),
  });
  await attacker.press('Fire with other dice');
  expect(await attacker.submit({ dice: '12 3 1' })).toMatchObject({
    id,
    text: expect.stringContaining('## Hawk would'),
  });
  expect(posts().at(-1).text).toMatch(/1 hit on Wren.*entered/s);
  const stale = attacker.sees().find((each) => each.id === id);
  expect(await attacker.press('Fly it')).toMatchObject({ id, text: expect.stringContaining('## Kite would') });
  expect(await attacker.press('Fly it', stale)).toMatchObject({
    id,
    text: expect.stringMatching(/^That is done, and it counts once\. Hawk ends at .*## Kite would/s),
  });
});

describe('the live chart', () => {
  test('is edited after a restart, and posted anew when deleted, throttled or asked for', async () => {
    const club = await openBattle();
    const { attacker, charts, posts } = club;
    const ids = [charts()[0].id];
    const after = async (line, standing) => {
      await attacker.run(line);
      expect(charts().map(({ text }) => text.split('\n')[0])).toEqual([`## Round 1 · ${standing} of 8 activated`]);
      ids.push(posts().at(-1).id);
    };
    await club.restart();
    await after('/vessel move name:Hawk', 1);
    club.standIn.messages.delete(ids[0]);
    await after('/vessel move name:Kite', 2);
    await after('/gravity show', 2);
    club.fail('edit', 30046);
    await after('/vessel move name:Owl', 3);
    expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 3, 4]);
  });

  test('and a shot’s dice catch up once, when the bot may post again', async () => {
    const club = await openBattle();
    const { attacker, world, table, bot, posts } = club;
    await attacker.press('My fleet');
    world.deny(table, bot, 'SendMessages');
    const fired = await attacker.pick(/then fire at/, /Wren/);
    expect(fired.followUps[0].text).toContain('Send Messages');
    await club.stop();
    world.deny(table, bot);
    await club.start();
    await club.pass(60_000);
    expect(posts().filter(({ text }) => text.includes('Needs 11'))).toHaveLength(1);
    expect(club.charts()[0].text).toContain('1 of 8');
  });

  test('loses the names of a player who is forgotten', async () => {
    const { attacker, charts, pass } = await openBattle();
    await attacker.run('/hitandrun forget');
    await attacker.press('Forget me');
    await pass(2000);
    expect(charts()[0].text).not.toMatch(new RegExp(`Hawk|${attacker.id}`));
  });

  test('and every other message hold 40 vessels of the longest names', async () => {
    const list = (from, to) =>
      Array.from({ length: to - from }, (_, n) => `${'*'.repeat(38)}${from + n} ${from + n - 9},9 F16 D16`).join('\n');
    const { attacker, defender, charts } = await openBattle([list(10, 49), list(49, 50)]);
    expect((await attacker.press('My fleet')).menus).toHaveLength(4);
    expect((await defender.press('My fleet')).menus).toHaveLength(4);
    await defender.pick(/then fire at \(26/, /^39 /);
    await attacker.run('/gravity show');
    expect(charts()[0].text).toMatch(/`39`\s\(\d+\shits\).*`40`\s✓/s);
    for (const label of ['Details', 'Log']) expect((await attacker.press(label)).text).toMatch(/^## /);
    expect((await attacker.press('Start round 2')).text).toContain('and 33 more had not activated');
  });
});

test('an ending calls the other player, who can dispute it, and the fleet is kept', async () => {
  const { attacker, defender, charts } = await openBattle();
  await attacker.press('End battle');
  const ended = await attacker.pick('How it ended', /I won/);
  expect(ended).toMatchObject({ private: false, pings: [defender.id] });
  expect(ended.text).toContain(`${attacker.mention} won`);
  expect(charts()).toMatchObject([{ buttons: ['Details', 'Log'] }]);
  expect((await attacker.press('Enter fleet')).form.fields[0].value).toBe(fleet(BLUE, 17, 0));
  expect(await attacker.submit({ fleet: 'Hawk 9,9\nKite' })).toMatchObject({
    private: true,
    text: expect.stringContaining('**Line 2**'),
  });
  expect(await defender.press('Dispute')).toMatchObject({ private: false, pings: [attacker.id] });
  expect(charts().at(-1).buttons).toContain('My fleet');
});

test('a bystander cannot join a battle, and a dispute asks before it sets the next one aside', async () => {
  const { attacker, defender, spectator } = await openBattle();
  for (const line of ['/vessel place name:Tug at:2,2', '/gravity generate']) {
    expect(await spectator.run(line)).toMatchObject({ private: true, text: expect.stringContaining('A battle is on') });
  }
  await attacker.press('End battle');
  const ended = await attacker.pick('How it ended', /I won/);
  await attacker.press('Start battle', await attacker.run('/gravity show'));
  const asked = await defender.press('Dispute', ended);
  expect(asked).toMatchObject({ private: true, text: expect.stringContaining('set aside the battle that is on now') });
  expect((await defender.press('Reopen the earlier battle', asked)).text).toContain('disputes the ending');
});

test('/hitandrun status, undo and log point a chart player to theirs', async () => {
  const { attacker, spectator } = await openBattle();
  for (const [asked, label] of Object.entries({ status: 'Chart', undo: 'Undo', log: 'Log' })) {
    expect(await attacker.run(`/hitandrun ${asked}`)).toMatchObject({ private: true, buttons: [label] });
  }
  await spectator.run('/hitandrun start frigate');
  expect((await attacker.run('/hitandrun log')).text).toContain('/gravity show');
  expect((await spectator.run('/hitandrun log')).text).not.toContain('/gravity show');
});
