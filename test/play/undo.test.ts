import { expect, test } from 'vitest';
import { headline, openGame, pointsIn, refused, withoutPictures, words } from '../support/boarding.ts';
import { openClub } from '../support/club.ts';

const battleship = async () => withoutPictures(await openGame('/hitandrun start battleship'));
const status = async ({ spectator }) => words(await spectator.run('/hitandrun status'));

test('a player’s own moves without dice are taken back at once, into an earlier mission with its key', async () => {
  const club = await battleship();
  const { attacker } = club;
  await refused(club, /nothing to undo/, () => attacker.run('/hitandrun undo'));
  await attacker.run('/blip muster', { list: 'Breachers; Veterans; Scouts; Terminators' });
  await attacker.run('/blip lock');
  await attacker.run('/mission turn');
  const [panel, key] = [await status(club), (await attacker.run('/blip list')).text];
  await attacker.run('/hitandrun result attacker');
  await attacker.run('/mission turn');

  await attacker.run('/hitandrun undo');
  const undone = await attacker.run('/hitandrun undo');
  expect([undone.private, headline(undone), pointsIn(undone)]).toEqual([false, 'Undone', [0, 0]]);
  expect([await status(club), (await attacker.run('/blip list')).text]).toEqual([panel, key]);
});

test('a roll needs the other side’s consent, and the log keeps both', async () => {
  const club = await battleship();
  const { attacker, defender } = club;
  await attacker.run('/damage roll dice:5 6 2 1');
  const question = await attacker.run('/hitandrun undo');
  expect([question.pings, question.text]).toEqual([[defender.id], expect.stringContaining('Depressurization')]);
  expect(await status(club)).toMatch(/Cold Void[\s\S]*Awaiting.*undo/);
  await refused(club, /Defender/, () => attacker.press('Accept'));
  await refused(club, /seated/, () => club.spectator.press('Accept'));
  await club.restart();
  await defender.press('Accept');
  await refused(club, /out of date/, () => defender.press('Accept', question));
  expect(await status(club)).not.toMatch(/Cold Void|Awaiting/);
  expect(headline(await attacker.run('/damage roll dice:1 1'))).toMatch(/Stable.*Turn 1/);
  expect(words(await defender.run('/hitandrun log'))).toMatch(/~~.*Depressurization.*~~[\s\S]*undone[\s\S]*Stable/);
});

test('the other side’s move needs consent, and stands if that is declined', async () => {
  const club = await battleship();
  await club.attacker.run('/hitandrun result attacker');
  await club.defender.run('/hitandrun undo');
  const declined = await club.attacker.press('Decline');
  expect([pointsIn(declined), declined.buttons.includes('Accept')]).toEqual([[1, 0], false]);
});

test('both typing it takes back one roll', async () => {
  const club = await battleship();
  await club.attacker.run('/damage roll dice:4 4');
  await club.attacker.run('/damage roll dice:1 1');
  await Promise.all([club.attacker, club.defender].map((each) => each.run('/hitandrun undo')));
  expect(await status(club)).toMatch(/Hull Quake.*Turn 1/);
});

test('a question that play has passed over lapses', async () => {
  const club = await battleship();
  await club.attacker.run('/damage roll');
  const asked = await club.attacker.run('/hitandrun undo');
  await club.attacker.run('/damage roll');
  await refused(club, /out of date/, () => club.defender.press('Accept', asked));
  expect(await status(club)).not.toMatch(/Awaiting/);
});

test.each([
  ['is empty', () => ({})],
  ['holds a player who has not yet acted', ({ defender }) => ({ opponent: defender })],
])('the asker confirms while the other seat %s', async (_name, options) => {
  const club = withoutPictures(await openClub());
  await club.attacker.run('/hitandrun start frigate side:attacker', options(club));
  await club.attacker.run('/damage roll dice:4 4');
  await club.attacker.run('/hitandrun undo');
  expect(await status(club)).toMatch(/Hull Quake/);
  await club.attacker.press('Confirm');
  expect(await status(club)).not.toMatch(/Hull Quake/);
});

test('an ending and an abandonment can be taken back', async () => {
  const club = withoutPictures(await openGame('/mission start voidstrike'));
  const { attacker, defender } = club;
  await attacker.run('/hitandrun result defender');
  await defender.press('Accept', await attacker.run('/hitandrun undo'));
  await attacker.run('/hitandrun end');
  await defender.press('Undo', await attacker.press(/Abandon/));
  expect(headline(await attacker.run('/hitandrun result attacker'))).toMatch(/Attacker wins/);
});
