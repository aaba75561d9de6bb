import { describe, expect, test } from 'vitest';
import { abandon, allSeenBy, keyOf, lockArmy, whispered } from '../support/blips.ts';
import { diceIn, headline, MINUTE, openGame, pointsIn, refused, words } from '../support/boarding.ts';
import { openClub } from '../support/club.ts';

async function loseReply(club, act) {
  club.tolerate('silence');
  club.fail('callback', 10062);
  await act();
}

describe('Go ahead', () => {
  test.each([
    ['/gravity add category:3', /3 of 16/, /6 of 16/],
    ['/damage hits source:quake count:2 toughness:4', /`1` `2`/, /`5` `5`/],
  ])('after %s was shown again does it once more, for its sender alone, once', async (line, first, second) => {
    const club = await openClub();
    const { attacker, defender } = club;
    club.loadDice(1, 2);
    await loseReply(club, () => attacker.run(line));
    club.loadDice(5, 5);
    const shown = await attacker.run(line);
    expect([shown.private, shown.text]).toEqual([false, expect.stringMatching(first)]);

    await club.restart();
    expect(await defender.press(/^Go ahead/, shown)).toMatchObject(whispered(/whoever sent/));
    const replies = await Promise.all([attacker.press(/^Go ahead/, shown), attacker.press(/^Go ahead/, shown)]);
    expect(replies.filter((reply) => !reply.private).map(({ text }) => text)).toEqual([expect.stringMatching(second)]);
  });

  test('after a form was shown again sends the same answers', async () => {
    const club = await openClub();
    const { attacker } = club;
    const roll = await attacker.run('/damage roll dice:4 4');
    const send = async (lose) => {
      const form = await attacker.press('Roll hits', roll);
      const submit = () => attacker.submit({ count: 3, target: 'Toughness 4' }, form);
      return lose ? loseReply(club, submit) : submit();
    };
    club.loadDice(1, 1, 1, 2, 2, 2);
    await send(true);
    expect(diceIn(await send(false))).toBe('1 1 1');
    expect(diceIn(await attacker.press(/^Go ahead/))).toBe('2 2 2');
  });

  test('after both typed undo takes back a second thing', async () => {
    const club = await openGame('/hitandrun start frigate');
    const { attacker, defender } = club;
    await defender.run('/mission conditions night:true');
    await attacker.run('/mission turn');
    await attacker.run('/hitandrun undo');
    const echo = await refused(club, /has just made the undo below[\s\S]*Turn 1/, () =>
      defender.run('/hitandrun undo'),
    );
    expect(words(await defender.press(/^Go ahead/, echo))).toMatch(/Undone.*Night Fighting/s);
  });

  test('after a late repeat of a result reports the next mission', async () => {
    const club = await openGame('/hitandrun start battleship');
    await club.attacker.run('/hitandrun result attacker');
    club.wait(62_000);
    const asked = await refused(club, /next mission has not begun/, () =>
      club.defender.run('/hitandrun result attacker'),
    );
    expect(pointsIn(await club.defender.press(/^Go ahead/, asked))).toEqual([2, 0]);
  });
});

test('any command at all shows that a named opponent is playing', async () => {
  const { attacker, defender } = await openClub();
  await attacker.run('/hitandrun start frigate side:attacker', { opponent: defender });
  await attacker.run('/damage roll');
  await defender.run('/help');
  expect(await attacker.run('/hitandrun undo')).toMatchObject({ buttons: ['Accept', 'Decline'], pings: [defender.id] });
});

test('a campaign that was abandoned and rolled over is one tap away, even for a player at the new table', async () => {
  const club = await openGame('/hitandrun start battleship name:Vigilant');
  const { attacker, defender } = club;
  await attacker.run('/hitandrun result defender');
  await abandon(attacker);
  await attacker.run('/damage roll');
  club.wait(2 * MINUTE);
  await defender.run('/damage roll');
  await defender.press(/^Reopen.*Vigilant/, await defender.run('/hitandrun status'));
  const reopened = await defender.press('Reopen the earlier game');
  expect([headline(reopened), pointsIn(reopened), words(reopened)]).toEqual([
    'Undone',
    [0, 1],
    expect.stringContaining('set aside'),
  ]);
  expect(words(await attacker.run('/hitandrun status'))).toMatch(/Vigilant.*Mission 2/s);
});

test('a typed undo in a campaign that has just begun says what it would set aside and reopen, and waits', async () => {
  const club = await openGame('/hitandrun start battleship name:Vigilant');
  const { attacker, defender } = club;
  await abandon(attacker);
  await defender.run('/hitandrun start frigate name:Lantern');
  const asked = await defender.run('/hitandrun undo');
  expect([asked.private, asked.buttons]).toEqual([true, ['Reopen the earlier game']]);
  expect(words(asked)).toMatch(/ending of an earlier game.*Vigilant.*Lantern.*would be set aside/s);
  expect(words(await club.spectator.run('/hitandrun status'))).toContain('Lantern');
  expect(headline(await defender.press('Reopen the earlier game', asked))).toBe('Undone');

  await abandon(defender);
  const rolled = await defender.run('/damage roll dice:1 2');
  expect(words(rolled)).toMatch(/Lantern.*set aside/s);
  expect(words(await defender.press('Resume the earlier game', rolled))).toContain('Turn 1');
});

test('a start over the other side’s blips is a question, and its Accept the campaign’s panel', async () => {
  const { attacker, defender } = await openClub();
  await lockArmy(attacker, 'Breachers');
  await lockArmy(defender, 'Armsmen');
  const asked = await attacker.run('/hitandrun start cruiser');
  expect([asked.pings, [...keyOf(defender).values()]]).toEqual([[defender.id], ['Armsmen']]);
  expect(await defender.press('Accept', asked)).toMatchObject({
    id: asked.id,
    text: expect.stringContaining('Hit & Run: Cruiser'),
  });
});

test('a Defender who joins a named friend is told who will see the key, and can put them out', async () => {
  const { attacker, defender, spectator: friend } = await openClub();
  await attacker.run('/hitandrun start frigate side:attacker', { opponent: friend });
  const asked = await defender.run('/hitandrun join defender');
  expect(asked.text).toContain(`${friend.mention} will see any list that you muster, and its key`);
  await friend.press('Accept', asked);
  const draft = await defender.run('/blip muster', { list: 'Armsmen' });
  expect(draft.text).toContain(`with ${friend.mention}`);
  const removed = await defender.press('Remove them', await defender.press('My team', draft));
  expect([removed.private, removed.pings]).toEqual([false, [friend.id]]);
  await defender.run('/blip lock');
  await friend.run('/blip list');
  expect(allSeenBy(friend)).not.toContain('Armsmen');
});

test('someone forgotten is told that a team-mate keeps their army', async () => {
  const { attacker, spectator } = await openGame('/hitandrun start frigate');
  await attacker.run('/blip muster', { list: 'Breachers' });
  await attacker.press('Accept', await spectator.run('/hitandrun join attacker'));
  const forget = async (person) => (await person.press('Forget me', await person.run('/hitandrun forget'))).text;
  expect([await forget(attacker), await forget(spectator)]).toEqual([
    expect.stringContaining('stays with them'),
    expect.stringContaining('Your armies and notes are erased'),
  ]);
});

test('a game that was set aside is resumed from the panel, and no turn starts', async () => {
  const club = await openClub();
  const { attacker, defender, spectator } = club;
  await attacker.run('/mission start voidstrike', { opponent: defender });
  await attacker.run('/hitandrun result winner:attacker');
  await spectator.run('/hitandrun start cruiser');
  await defender.press('Reopen the earlier game', await defender.run('/hitandrun undo'));
  await defender.run('/hitandrun result winner:draw');
  const resumed = await spectator.press(/^Resume/, await spectator.run('/hitandrun status'));
  expect(resumed.text).toMatch(/Mission 1 of.*Not begun/);
  expect((await attacker.run('/hitandrun status')).text).toContain('Mission 1 of');
});
