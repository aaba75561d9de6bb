import { describe, expect, test } from 'vitest';
import { headline, openGame, pointsIn, refused, withoutPictures, words } from '../support/boarding.ts';
import { openClub } from '../support/club.ts';

const frigate = async () => withoutPictures(await openGame('/hitandrun start frigate'));

async function seatsAt({ organiser }) {
  const { text } = await organiser.run('/hitandrun status');
  const idsAfter = (side) => new RegExp(`^${side}: .*`, 'm').exec(text)[0].match(/(?<=<@)\d+/g) ?? [];
  return [idsAfter('Attacker'), idsAfter('Defender')];
}

async function lockBlips(player) {
  await player.run('/blip muster', { list: 'Breachers; Veterans' });
  await player.run('/blip lock');
}

test('a watcher is refused every move, with a Join button while a seat is free', async () => {
  const club = withoutPictures(await openClub());
  const { attacker, spectator } = club;
  await attacker.run('/hitandrun start battleship side:attacker');
  await attacker.run('/hitandrun result draw');
  const moves = [
    ...['result draw', 'allornothing', 'undo', 'end', 'leave', 'rulings seven:surge'].map(
      (each) => `/hitandrun ${each}`,
    ),
    ...['setup', 'turn', 'objective 1', 'conditions night:true'].map((each) => `/mission ${each}`),
    '/damage roll',
  ];
  for (const line of moves) {
    expect((await refused(club, /seated/, () => spectator.run(line))).buttons, line).toEqual(['Join as Defender']);
  }
  expect((await spectator.press('Join as Defender')).private).toBe(false);
  expect(await seatsAt(club)).toEqual([[attacker.id], [spectator.id]]);
  expect((await refused(club, /seated/, () => club.defender.run('/damage roll'))).buttons).toEqual([]);
});

test('one seated player runs the whole public game', async () => {
  const club = withoutPictures(await openClub());
  const { defender } = club;
  await defender.run('/hitandrun start frigate side:defender', { opponent: club.attacker });
  await defender.run('/mission setup');
  await defender.press('Band 1');
  await defender.run('/damage roll dice:6 6 5 1');
  await defender.press('North-east');
  expect(pointsIn(await defender.run('/hitandrun result attacker'))).toEqual([1, 0]);
});

test('two who join at once get one seat between them', async () => {
  const club = withoutPictures(await openClub());
  await club.attacker.run('/hitandrun start frigate side:attacker');
  const replies = await Promise.all([club.defender, club.spectator].map((each) => each.run('/hitandrun join')));
  expect(replies.map((reply) => reply.private)).toEqual([false, true]);
  expect(await seatsAt(club)).toEqual([[club.attacker.id], [club.defender.id]]);
});

test('a seat that is left is free, and its player can come back to their key but not change sides', async () => {
  const club = await frigate();
  const { attacker, defender } = club;
  await refused(club, /already/, () => attacker.run('/hitandrun join defender'));
  await lockBlips(attacker);
  expect((await attacker.run('/hitandrun leave')).buttons).toEqual(['Join as Attacker']);
  expect(await seatsAt(club)).toEqual([[], [defender.id]]);
  await refused(club, /seated/, () => attacker.run('/mission turn'));
  await refused(club, /key/, () => attacker.run('/hitandrun join defender'));
  await attacker.run('/hitandrun join');
  expect((await attacker.run('/blip list')).text).toContain('Breachers');
});

describe('a team-mate', () => {
  test('needs the consent of that side, and then plays and shares its key', async () => {
    const club = await frigate();
    const { attacker, defender, spectator } = club;
    await lockBlips(attacker);
    await refused(club, /Both seats/, () => spectator.run('/hitandrun join'));
    expect((await spectator.run('/hitandrun join attacker')).pings).toEqual([attacker.id]);
    for (const other of [spectator, defender, club.organiser]) {
      await refused(club, /Attacker/, () => other.press('Accept'));
    }
    await attacker.press('Accept');
    expect(await seatsAt(club)).toEqual([[attacker.id, spectator.id], [defender.id]]);
    expect(spectator.dms().at(-1).text).toContain('Breachers');
    expect(headline(await spectator.run('/mission turn'))).toBe('Turn 1');
    await refused(club, /Turn 1/, () => attacker.run('/mission turn'));
  });

  test('who is declined stays a watcher', async () => {
    const club = await frigate();
    await club.spectator.run('/hitandrun join defender');
    await club.defender.press('Decline');
    await refused(club, /seated/, () => club.spectator.run('/mission turn'));
  });

  test('who is awaited shows on the panel', async () => {
    const club = await frigate();
    await club.spectator.run('/hitandrun join defender');
    expect(words(await club.attacker.run('/hitandrun status'))).toMatch(/Awaiting.*Defender/);
  });
});

describe('an organiser', () => {
  test.each([
    ['Accept', true],
    ['Decline', false],
  ])('replaces a player in the open, and on %s the army goes with the seat: %s', async (answer, handed) => {
    const club = await frigate();
    const { attacker, defender, spectator, organiser } = club;
    await lockBlips(attacker);
    await refused(club, /Manage Server/, () => defender.run('/hitandrun seat attacker', { player: spectator }));
    await refused(club, /already/, () => organiser.run('/hitandrun seat attacker', { player: defender }));
    const seated = await organiser.run('/hitandrun seat attacker', { player: spectator });
    expect([seated.private, seated.text]).toEqual([false, expect.stringContaining(organiser.mention)]);
    expect(await seatsAt(club)).toEqual([[spectator.id], [defender.id]]);
    await refused(club, /gave up the seat/, () => organiser.press('Accept'));
    await attacker.press(answer);
    expect((await spectator.run('/blip list')).text.includes('Breachers')).toBe(handed);
  });

  test('undoes a roll and ends a game in the open, but does not play', async () => {
    const club = await frigate();
    const { attacker, organiser } = club;
    await attacker.run('/damage roll');
    await refused(club, /seated/, () => organiser.run('/damage roll'));
    await refused(club, /seated/, () => organiser.run('/hitandrun result draw'));
    const undone = await organiser.run('/hitandrun undo');
    await organiser.run('/hitandrun end');
    const ended = await organiser.press(/Abandon/);
    for (const reply of [undone, ended]) {
      expect([reply.private, reply.text]).toEqual([false, expect.stringContaining(organiser.mention)]);
    }
    expect(words(await attacker.run('/hitandrun log'))).toMatch(/undone.*organiser[\s\S]*abandoned.*organiser/);
  });

  test('who is playing needs consent like anyone else', async () => {
    const club = await frigate();
    await club.organiser.run('/hitandrun seat attacker', { player: club.organiser });
    await club.organiser.run('/damage roll');
    expect((await club.organiser.run('/hitandrun undo')).buttons).toContain('Accept');
  });
});
