import { describe, expect, test } from 'vitest';
import { headline, openGame, pointsIn, refused, withoutPictures, words } from '../support/boarding.ts';

const battleship = async () => withoutPictures(await openGame('/hitandrun start battleship'));
const outdated = (club, label, message) => refused(club, /out of date/, () => club.attacker.press(label, message));

describe('a button from', () => {
  test('an old turn explains itself and offers the current panel, which works', async () => {
    const club = await battleship();
    const first = await club.attacker.run('/damage roll dice:4 5 2 1 1 1');
    await club.attacker.run('/damage roll dice:4 5 2 1 1 1');
    await outdated(club, /Scatter/, first);
    await outdated(club, /Ordnance/, first);
    const panel = await outdated(club, /Turn 2/, first);
    const scattered = await club.attacker.press(/Scatter/, panel);
    expect([scattered.private, headline(scattered)]).toEqual([false, expect.stringMatching(/Wildfire.*Turn 2/)]);
    const next = await club.attacker.press(/Turn 3/, panel);
    expect([next.private, headline(next)]).toEqual([false, expect.stringMatching(/Turn 3/)]);
  });

  test('an old mission does not act on the same turn of the new one', async () => {
    const club = await battleship();
    const { attacker, opening } = club;
    const [setup, score, end] = [
      await attacker.run('/mission setup'),
      await attacker.run('/mission score'),
      await attacker.run('/hitandrun end'),
    ];
    await attacker.run('/hitandrun result draw');
    for (const label of [/Turn 1/, /Set up/, /Briefing/, /All or Nothing/]) await outdated(club, label, opening);
    await outdated(club, /Band 1/, setup);
    await outdated(club, /Abandon/, end);
    expect(words(await outdated(club, /Attacker wins/, score))).toContain('Drives');
  });

  test('an old game does not act on the new one, but still gives its own report', async () => {
    const club = await openGame('/mission start voidstrike');
    const { attacker, opening } = club;
    const score = await attacker.run('/mission score');
    const ending = await attacker.run('/hitandrun result defender');
    await refused(club, /over/, () => attacker.press(/Turn 1/, opening));
    await attacker.run('/mission start salvation side:attacker');
    await outdated(club, /Turn 1/, opening);
    await outdated(club, /Attacker wins/, score);
    await refused(club, /out of date/, () => club.spectator.press(/Join/, opening));
    expect(words(await attacker.press(/report/i, ending))).toMatch(/Void Strike[\s\S]*Defender wins/);
  });

  test('a turn that was undone is outdated, and the one before it works again', async () => {
    const club = await battleship();
    const first = await club.attacker.run('/mission turn');
    const second = await club.attacker.run('/mission turn');
    await club.attacker.run('/hitandrun undo');
    await outdated(club, /Turn 3/, second);
    expect(headline(await club.attacker.press(/Turn 2/, first))).toBe('Turn 2');
  });

  test('a mission that was undone stays outdated when that mission is reached again', async () => {
    const club = await battleship();
    const { attacker } = club;
    const undone = await attacker.run('/hitandrun result attacker');
    await attacker.run('/hitandrun undo');
    await outdated(club, /Turn 1/, undone);
    await attacker.run('/hitandrun result defender');
    expect(pointsIn(await outdated(club, /Turn 1/, undone))).toEqual([0, 1]);
  });

  test('a seat that has since been taken does not ask to join its team', async () => {
    const club = await battleship();
    await refused(club, /out of date/, () => club.spectator.press(/Join/, club.opening));
  });
});

test('a form sent after its turn has passed rolls nothing', async () => {
  const club = await battleship();
  await club.attacker.run('/damage roll dice:2 3');
  const form = await club.defender.press(/doors/);
  await club.attacker.run('/damage roll dice:2 3');
  await refused(club, /out of date/, () => club.defender.submit({ doors: 4 }, form));
});
