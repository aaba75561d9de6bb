import { expect, test } from 'vitest';
import { abandon } from '../support/blips.ts';
import { openClub } from '../support/club.ts';
import { lengthenField, lengthenGame } from '../support/long-game.ts';

test('a game too long to read on the main thread still has its undo, log, report and notes', async () => {
  const club = await openClub();
  const { attacker, defender } = club;
  for (const player of [attacker, defender]) {
    await player.run('/blip muster list:Breachers; Ogryns');
    await player.run('/blip lock');
  }
  lengthenGame(club.databasePath, club.table.id, 600);

  expect((await defender.press('Accept', await attacker.run('/hitandrun undo'))).text).toContain('Undone');
  const log = await attacker.run('/hitandrun log');
  expect(log).toMatchObject({ private: true, text: expect.stringContaining('(undone)') });
  const earlier = await attacker.press('Earlier', log);
  expect(earlier).toMatchObject({ id: log.id, text: expect.not.stringContaining('(undone)') });
  expect(await attacker.run('/hitandrun report')).toMatchObject({ private: false, files: [{}, {}] });

  await abandon(attacker);
  const notes = await attacker.run('/blip verify');
  expect(notes).toMatchObject({ private: true, files: [{ text: expect.stringContaining('Ogryns') }, {}] });
  const request = await attacker.press(/^Publish/, notes);
  const refused = await club.spectator.press('Accept', request);
  expect(refused).toMatchObject({ text: request.text, followUps: [{ private: true }] });
  expect(await defender.press('Accept', request)).toMatchObject({
    id: request.id,
    files: notes.files.map(({ text }) => ({ text })),
  });
});

test('so has a gravity field its undo and its log', async () => {
  const club = await openClub();
  const { attacker, defender } = club;
  await attacker.run('/vessel place name:Hawk at:20,20');
  await defender.run('/vessel place name:Wren at:4,4');
  lengthenField(club.databasePath, club.table.id, 512);

  const undone = await attacker.press('Accept', await defender.run('/gravity undo'));
  expect(undone.text).toContain('Undone: the move of Hawk');
  expect(undone.text).toContain('20, 21');
  const log = await attacker.press('Log', await attacker.run('/hitandrun log'));
  expect(log).toMatchObject({ private: true, text: expect.stringContaining('(undone)') });
  const earlier = await attacker.press('Earlier', log);
  expect(earlier).toMatchObject({ id: log.id, text: expect.not.stringContaining('(undone)') });
});
