import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MINUTE, openGame, pointsIn, query, refused, withoutPictures, words } from '../support/boarding.ts';

/** Which of these are anywhere in the database's files, free pages and the write-ahead log included. */
function onDisk({ databasePath }, texts) {
  const files = [databasePath, `${databasePath}-wal`].filter(existsSync).map((path) => readFileSync(path));
  return texts.filter((text) => files.some((bytes) => bytes.includes(text)));
}

async function forget(player, label = /Forget me/) {
  await player.run('/hitandrun forget');
  return player.press(label);
}

async function playedCampaign() {
  const club = withoutPictures(await openGame('/hitandrun start battleship name:Vigilant'));
  const { attacker, defender } = club;
  await attacker.run('/blip muster', { list: 'Breachers; Veterans' });
  await attacker.run('/blip lock');
  await attacker.run('/hitandrun result attacker');
  await attacker.run('/blip lock');
  await attacker.run('/blip reveal', { numbers: '1 2' });
  await attacker.run('/damage roll dice:5 6 2 1');
  await attacker.press(/vented area/);
  await attacker.submit({ area: 'Arboretum' });
  await defender.run('/blip muster', { list: 'Armsmen' });
  await defender.run('/blip lock');
  return club;
}

describe('a player who is forgotten', () => {
  test('leaves no id, army or typed name on the disk, in any server', async () => {
    const club = await playedCampaign();
    const { attacker, defender } = club;
    const elsewhere = club.channel('general', club.world.addServer('Another club'));
    await attacker.in(elsewhere).run('/blip muster', { list: 'Destroyers' });
    const traces = [attacker.id, 'Breachers', 'Veterans', 'Destroyers', 'Vigilant', 'Arboretum'];
    await refused(club, /cannot be undone/, () => attacker.run('/hitandrun forget'));
    expect(onDisk(club, traces)).toEqual(traces);

    expect((await attacker.press(/Forget me/)).private).toBe(true);
    expect(onDisk(club, [...traces, defender.id, 'Armsmen'])).toEqual([defender.id, 'Armsmen']);
  });

  test('leaves the results, and a game that others can play on', async () => {
    const club = await playedCampaign();
    const { attacker, defender, spectator } = club;
    await forget(attacker);
    const shown = [];
    for (const line of ['status', 'log', 'overview']) shown.push(await defender.run(`/hitandrun ${line}`));
    shown.push(await defender.run('/blip board'));
    expect(pointsIn(shown[0])).toEqual([1, 0]);
    expect(shown.map(words).join()).not.toMatch(
      new RegExp(`${attacker.id}|Breachers|Vigilant|Arboretum|null|undefined`),
    );
    await refused(club, /seated/, () => attacker.run('/mission turn'));
    expect((await spectator.run('/hitandrun join')).buttons).not.toContain('Accept');
    expect((await defender.run('/blip list')).text).toContain('Armsmen');
    club.wait(2 * MINUTE);
    expect(pointsIn(await spectator.run('/hitandrun result attacker'))).toEqual([2, 0]);
  });

  test('leaves a team-mate their shared army', async () => {
    const club = await playedCampaign();
    await club.spectator.run('/hitandrun join attacker');
    await club.attacker.press('Accept');
    await forget(club.attacker);
    expect((await club.spectator.run('/blip list')).text).toContain('Breachers');
    await forget(club.spectator);
    expect(onDisk(club, [club.attacker.id, club.spectator.id, 'Breachers'])).toEqual([]);
  });

  test('is not mistaken for a lost reply by the next to report a result', async () => {
    const club = withoutPictures(await openGame('/hitandrun start frigate'));
    await club.attacker.run('/hitandrun result attacker');
    await forget(club.attacker);
    const echo = await refused(club, /Attacker wins/, () => club.defender.run('/hitandrun result attacker'));
    expect(echo.text).not.toMatch(/reply was lost/);
  });

  test('is not seated by a request that they had made', async () => {
    const club = withoutPictures(await openGame('/hitandrun start frigate'));
    const asked = await club.spectator.run('/hitandrun join attacker');
    await forget(club.spectator);
    await refused(club, /out of date/, () => club.attacker.press('Accept', asked));
  });
});

test('an organiser, and nobody else, deletes one channel’s games whole', async () => {
  const club = await playedCampaign();
  const { attacker, defender, spectator, organiser } = club;
  await spectator.in(club.channel('table-2')).run('/blip muster', { list: 'Destroyers' });
  expect((await attacker.run('/hitandrun forget')).buttons).toEqual(['Forget me']);
  const deleted = await forget(organiser, /Delete/);
  expect([deleted.private, deleted.text]).toEqual([false, expect.stringContaining(organiser.mention)]);
  const traces = [attacker.id, defender.id, 'Breachers', 'Armsmen', 'Vigilant', 'battleship', 'Destroyers'];
  expect(onDisk(club, traces)).toEqual(['Destroyers']);
  expect(query(club, 'SELECT DISTINCT game_id FROM moves')).toHaveLength(1);
  await refused(club, /no game/, () => attacker.run('/hitandrun status'));
  await attacker.run('/hitandrun start battleship');
  await refused(club, /out of date/, () => attacker.press(/Turn 1/, club.opening));
});
